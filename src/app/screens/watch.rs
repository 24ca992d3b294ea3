//! The choice of a pilot to watch.

use snake_pilot::Kind;

use super::{Behaviour, Next, Place};
use crate::app::{Bots, Command, Services};
use crate::settings::Choices;

pub struct Watch;

impl Watch {
    /// A game of `pilot` on the chosen board, alone or against a `rival`. The settings stay as they are.
    pub fn game(pilot: Kind, rival: Option<Kind>, usual: &Choices) -> Place {
        let (rivals, rival) = (usize::from(rival.is_some()), rival.unwrap_or(usual.rival));
        Place::Game(
            Choices { pilot: Some(pilot), players: 1, rivals, rival, ..usual.clone() },
            Bots::default(),
        )
    }
}

impl Behaviour for Watch {
    fn apply(&mut self, command: Command, services: &mut Services) -> Next {
        match command {
            Command::Primary => Self::game(Kind::Expert, None, &services.settings.choices).open(services),
            other => super::apply_anywhere(self, other, services),
        }
    }
}
