//! The menus and dialogs that can lie over a screen.

mod lists;
mod question;

pub use lists::{Leaderboard, List, SavedGame, Tab, Thumbnail};
pub use question::Question;
use snake_engine::Direction;
use strum::IntoStaticStr;

use super::screens::LevelCard;
use crate::settings::Side;
use crate::store::RecordId;

#[derive(Clone, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Dialog {
    Menu(MenuId),
    Leaderboard(Box<Leaderboard>),
    Boards(Vec<Thumbnail>),
    Unfinished(Vec<SavedGame>),
    /// A custom board's width and height.
    Size([usize; 2]),
    /// With the text in its field.
    Open(String),
    /// The name on a finished game, or with `None` on those to come.
    Name(Option<RecordId>, String),
    OwnMap,
    /// One of the player's levels.
    OwnLevel(Box<LevelCard>),
    /// Its new name, as far as it is typed.
    LevelName(Box<LevelCard>, String),
    NewLevel,
    /// The setup of the level in the editor.
    LevelSetup,
    /// With the direction whose new key it waits for.
    Keys(Option<(Side, Direction)>),
    OwnBot,
    Help,
    About,
    Question(Question),
    Message {
        title: &'static str,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "menu-")]
pub enum MenuId {
    /// The list of the other menus, for a window too narrow for a bar.
    Index,
    Game,
    Difficulty,
    Mode,
    Board,
    Options,
    Help,
    /// The sizes of the interface.
    Scale,
    /// What can be done with the replay on screen.
    Replay,
}

impl MenuId {
    pub const BAR: [Self; 6] =
        [Self::Game, Self::Difficulty, Self::Mode, Self::Board, Self::Options, Self::Help];
}

impl Dialog {
    /// What the status line, which tests read, calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Menu(menu) if *menu != MenuId::Index => menu.into(),
            Self::Question(question) => question.name,
            _ => self.into(),
        }
    }
}
