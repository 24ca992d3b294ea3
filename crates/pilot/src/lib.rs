//! Computer players for Snake, behind one [`Pilot`] trait.
//!
//! A pilot is shown a [`View`] of the game and answers with a direction. [`Kind`] names the built-in
//! ones. None of them uses a clock, a thread or a file, so a game repeats exactly.
//!
//! ```
//! use snake_engine::{Game, Setup};
//! use snake_pilot::{Bfs, Champion, Pilot};
//!
//! let mut game = Game::new(Setup::new("garden".parse()?).snakes(2).seed(7))?;
//! let (mut champion, mut bfs) = (Champion::new(), Bfs::new(1));
//! while !game.is_over() {
//!     game.step(&[champion.steer(game.view(0)), bfs.steer(game.view(1))]);
//! }
//! assert!(game.snakes()[0].is_alive());
//! # Ok::<(), snake_engine::MapError>(())
//! ```

#![warn(missing_docs)]

mod bfs;
mod expert;
mod kind;
mod random;
mod rivals;
mod search;
mod twists;
mod way_out;

pub use bfs::Bfs;
pub use expert::Expert;
pub use kind::{Kind, UnknownPilot};
pub use random::Random;
pub use rivals::{Champion, Grandmaster, Hunter, Rookie};
pub use way_out::way_out;

use snake_engine::{Cell, Direction, View};

/// Something that steers a snake.
pub trait Pilot {
    /// The direction for the next step. The position need not follow from the last answer.
    fn steer(&mut self, view: View<'_>) -> Direction;

    /// Tells it what the match adds to the rules for its next step. A pilot that is not told assumes nothing.
    fn hear(&mut self, _stakes: Stakes) {}

    /// The cells that it plans to enter, starting with the target of its last answer.
    fn route(&self) -> &[Cell] {
        &[]
    }

    /// The length that it can prove, as of its last answer, that its snake will reach.
    ///
    /// A win is certain if this is the board's [`floor_count`](snake_engine::Board::floor_count).
    fn certain_length(&self) -> Option<usize> {
        None
    }

    /// What a window may draw of its thinking about `view`, besides the route.
    ///
    /// Marks are worked out only when they are asked for, and asking never changes the play.
    fn marks(&self, _view: View<'_>) -> Vec<(Cell, Mark)> {
        Vec::new()
    }
}

/// What a duel between computers adds to the rules. The default is a game with a person, which adds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    /// Whether the higher score wins if the last snakes crash in one step. If not, that is a draw.
    pub score_breaks_ties: bool,
    /// Within how many steps the pilot's snake must eat, if it must.
    pub starves_in: Option<u64>,
}

/// Something that a window may draw on a cell. See [`Pilot::marks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A search reached the cell in this many moves from the head.
    Distance(u32),
    /// A one-way lane leaves the cell in this direction. A cell may have several.
    Lane(Direction),
    /// The snake with this index can reach the cell before any other.
    Territory(usize),
}

/// So that what [`Kind::pilot`] makes serves wherever a pilot does.
impl<P: Pilot + ?Sized> Pilot for Box<P> {
    fn steer(&mut self, view: View<'_>) -> Direction {
        (**self).steer(view)
    }

    fn hear(&mut self, stakes: Stakes) {
        (**self).hear(stakes);
    }

    fn route(&self) -> &[Cell] {
        (**self).route()
    }

    fn certain_length(&self) -> Option<usize> {
        (**self).certain_length()
    }

    fn marks(&self, view: View<'_>) -> Vec<(Cell, Mark)> {
        (**self).marks(view)
    }
}
