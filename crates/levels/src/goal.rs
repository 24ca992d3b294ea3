//! What a level asks of the player, who is always the first snake.

use std::fmt;

use serde::Serialize;
use snake_engine::Game;

/// What finishes a level. It prints as in a level's text: `eat 15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", content = "count", rename_all = "lowercase")]
pub enum Goal {
    /// Eat this many apples. A bonus is not one.
    Eat(u32),
    /// Cover the whole floor.
    Fill,
    /// Be alive when the game ends.
    Outlast,
}

/// How a position stands against a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Neither met nor failed.
    Playing,
    /// The goal is met. Play stops here, even if the rules would go on.
    Finished,
    /// The player has crashed. Play stops here, even if rivals are left.
    Failed,
}

impl Goal {
    /// How much is done, and out of how much: apples eaten, cells covered, or rivals gone.
    pub fn progress(self, game: &Game) -> (u32, u32) {
        let (player, rivals) = (&game.snakes()[0], &game.snakes()[1..]);
        match self {
            Self::Eat(count) => (player.meals().min(count), count),
            Self::Fill => (player.length() as u32, game.floor_left() as u32),
            Self::Outlast => {
                (rivals.iter().filter(|rival| !rival.is_alive()).count() as u32, rivals.len() as u32)
            }
        }
    }

    /// How `game` stands against it.
    pub fn status(self, game: &Game) -> Status {
        let (done, needed) = self.progress(game);
        if !game.snakes()[0].is_alive() {
            Status::Failed
        } else if done == needed || game.is_over() {
            // Rivals can also end a game by helping to fill the board.
            Status::Finished
        } else {
            Status::Playing
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Eat(count) => f.pad(&format!("eat {count}")),
            Self::Fill => f.pad("fill"),
            Self::Outlast => f.pad("outlast"),
        }
    }
}
