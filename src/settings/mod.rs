//! What the player has chosen. `store` keeps it between runs, under the names that the fields have here.

mod appearance;
mod choices;
mod keys;
mod language;

pub use appearance::*;
pub use choices::{BoardChoice, Change, Choices, Mode};
pub use keys::{Keys, Side};
pub use language::Language;
use serde::{Deserialize, Serialize};

/// Everything that the player can set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(flatten)]
    pub choices: Choices,
    /// `None` until the name has been asked for.
    pub name: Option<String>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub scenery: Scenery,
    pub skin: Skin,
    pub sound: bool,
    /// 0 to 100.
    pub volume: u8,
    pub grid_lines: bool,
    pub food_preview: bool,
    pub pilot_route: bool,
    /// Whether a pilot's distances or lanes are drawn also while the game runs.
    pub pilot_thinking: bool,
    pub keys: Keys,
    pub reduced_motion: bool,
    /// The size of the interface, from 75 to 200.
    pub scale_percent: u16,
    pub direction_pad: bool,
    pub vibration: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            choices: Choices::default(),
            name: None,
            language: None,
            theme: Theme::default(),
            scenery: Scenery::default(),
            skin: Skin::default(),
            sound: true,
            volume: 70,
            grid_lines: false,
            food_preview: false,
            pilot_route: true,
            pilot_thinking: false,
            keys: Keys::default(),
            reduced_motion: false,
            scale_percent: 100,
            direction_pad: false,
            vibration: true,
        }
    }
}
