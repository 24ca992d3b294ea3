//! The board, the speed and the rules of the next game.

use snake_engine::{BuiltIn, Game};
use snake_levels::Level;

use super::{Behaviour, Next, Place};
use crate::app::{Command, Services};
use crate::settings::BoardChoice;

#[derive(Default)]
pub struct Setup {
    /// The chosen game before its first step.
    pub preview: Option<Game>,
    /// What the picker steps through: the built-in boards, the player's maps, and a custom size.
    pub boards: Vec<BoardChoice>,
}

impl Behaviour for Setup {
    fn apply(&mut self, command: Command, services: &mut Services) -> Next {
        match command {
            Command::Primary => Place::NewGame.open(services),
            other => super::apply_anywhere(self, other, services),
        }
    }

    fn refresh(&mut self, services: &mut Services) -> bool {
        let choices = &services.settings.choices;
        self.preview = choices.record(3).ok().map(|record| record.start());
        let is_plain = |board: &BoardChoice| {
            let is_level = matches!(board, BoardChoice::Drawn { text, .. } if Level::is_level_text(text));
            !is_level && (choices.rules.wrap || board.map().is_ok_and(|map| !map.needs_wrap()))
        };
        let size = self.boards.pop().filter(|last| matches!(last, BoardChoice::Size { .. }));
        let own = services.store.maps().all().into_iter().filter(is_plain);
        self.boards = BuiltIn::all().map(BoardChoice::BuiltIn).chain(own).collect();
        self.boards.extend(if self.boards.contains(&choices.board) {
            size
        } else {
            Some(choices.board.clone())
        });
        true
    }
}
