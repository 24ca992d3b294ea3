//! Turns the setup options into a game that is known to start.

use std::path::Path;

use snake_engine::{Game, MAX_SNAKES, MapError, Setup};

use super::args::SetupOptions;
use super::files;
use super::terminal::Failure;
use crate::settings::Choices;

impl SetupOptions {
    /// The board and the speed come from `usual` when they are not given. All else has its default.
    pub fn choices(&self, usual: Choices) -> Result<Choices, Failure> {
        let mut choices = Choices {
            board: self.board.as_deref().map_or(Ok(usual.board), files::board)?,
            speed: self.speed.or(usual.speed),
            players: self.players.map_or(1, usize::from),
            rivals: self.rivals.map_or(self.rival.is_some().into(), usize::from),
            ..Choices::default()
        };
        choices.rival = self.rival.unwrap_or(choices.rival);
        choices.rules.wrap = self.wrap;
        choices.rules.food = self.food.unwrap_or(choices.rules.food);
        choices.rules.bonus = self.bonus;
        choices.rules.rush = self.rush;
        if choices.rivals > choices.max_rivals() {
            let Choices { players, rivals, .. } = choices;
            let cause =
                format!("--players {players} and --rivals {rivals} make more than {MAX_SNAKES} snakes");
            return Err(Failure::Refused(cause));
        }
        Ok(choices)
    }

    /// The setup of `choices`, and its first position.
    pub fn start(&self, choices: &Choices, seed: u64) -> Result<(Setup, Game), Failure> {
        let refuse = |error: MapError| self.refuse_board(choices, &error.to_string());
        let setup = choices.setup(seed).map_err(refuse)?;
        Ok((setup.clone(), Game::new(setup).map_err(refuse)?))
    }

    pub fn refuse_board(&self, choices: &Choices, cause: &str) -> Failure {
        let stored = format!("{} (the board chosen last time)", choices.board.name());
        Failure::bad_file(self.board.as_deref().unwrap_or(Path::new(&stored)), cause)
    }

    /// Whether the snakes are split into players and rivals. If not, `run` treats them all alike.
    pub fn has_sides(&self) -> bool {
        self.players.is_some() || self.rivals.is_some() || self.rival.is_some()
    }
}
