//! The start screen.

use super::{Behaviour, Next, Place, Playing};
use crate::app::preview::Preview;
use crate::app::{Command, Services};
use crate::settings::{BoardChoice, Choices};

pub struct Home {
    pub preview: Option<Preview>,
    pub has_saved_game: bool,
    /// The last custom size or map that was chosen, so that the picker can go back to it.
    pub own_board: Option<BoardChoice>,
}

impl Home {
    pub(in crate::app) fn new(services: &mut Services) -> Self {
        let mut home = Self { preview: None, has_saved_game: false, own_board: None };
        home.refresh(services);
        home
    }
}

impl Behaviour for Home {
    fn apply(&mut self, command: Command, services: &mut Services) -> Next {
        match command {
            Command::Primary => Place::NewGame.open(services),
            Command::Turn { by, direction } => Playing::start_with_turn(by, direction, services),
            Command::Choose(change) => services.choose(&change).err().unwrap_or_else(|| {
                self.refresh(services);
                Next::Stay
            }),
            _ => Next::Stay,
        }
    }

    fn refresh(&mut self, services: &mut Services) -> bool {
        self.has_saved_game = services.store.saves().latest().is_some();
        let preview = Preview::of(&services.settings.choices).or_else(|error| {
            // Stored choices can be edited, or merged from two windows, into ones that do not fit.
            services.notices.say(services.words().say(&error));
            services.settings.choices = Choices::default();
            Preview::of(&services.settings.choices)
        });
        self.preview = preview.ok();
        if !matches!(services.settings.choices.board, BoardChoice::BuiltIn(_)) {
            self.own_board = Some(services.settings.choices.board.clone());
        }
        true
    }
}
