//! How a session ends. The rules say only `crashed` or `won`; players want to know more.

use snake_engine::{Cause, Game, Snake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The only player crashed. Rivals may live on, but nobody is made to watch them.
    Crashed(Cause),
    /// Snakes cover all the floor.
    Filled,
    /// This player outlived every other snake.
    Survived(usize),
    /// The last two players crashed in one step.
    Draw,
    /// Both players crashed, and a rival outlived them.
    RivalsWon,
    /// A level's goal is met.
    GoalMet,
    GaveUp,
}

impl Ending {
    /// How `game` has ended for its first `players` snakes, if it has.
    pub(super) fn of(game: &Game, players: usize) -> Option<Self> {
        let (players, rivals) = game.snakes().split_at(players);
        let living = game.snakes().iter().filter(|snake| snake.is_alive()).count();
        match (players.iter().position(Snake::is_alive), players) {
            (Some(_), _) if !game.is_over() => None,
            (Some(player), _) if living == 1 && game.snakes().len() > 1 => Some(Self::Survived(player)),
            (Some(_), _) => Some(Self::Filled),
            (None, [player]) => player.crash().map(|crash| Self::Crashed(crash.cause)),
            (None, _) if rivals.iter().any(Snake::is_alive) => Some(Self::RivalsWon),
            (None, _) => Some(Self::Draw),
        }
    }

    pub fn is_win(self) -> bool {
        matches!(self, Self::Filled | Self::Survived(_) | Self::GoalMet)
    }
}
