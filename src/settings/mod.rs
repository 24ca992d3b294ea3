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
use smart_default::SmartDefault;

/// Everything that the player can set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, SmartDefault)]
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
    #[default(true)]
    pub sound: bool,
    /// 0 to 100.
    #[default(70)]
    pub volume: u8,
    pub grid_lines: bool,
    pub food_preview: bool,
    #[default(true)]
    pub pilot_route: bool,
    /// Whether a pilot's distances or lanes are drawn also while the game runs.
    pub pilot_thinking: bool,
    pub keys: Keys,
    pub reduced_motion: bool,
    /// The size of the interface, from 75 to 200.
    #[default(100)]
    pub scale_percent: u16,
    pub direction_pad: bool,
    #[default(true)]
    pub vibration: bool,
}
