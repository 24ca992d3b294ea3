//! The rules of Snake, with no window, clock, file or float in them.
//!
//! A [`Map`] and some [`Rules`] make a [`Setup`]. A setup starts a [`Game`], which moves on one
//! [`Game::step`] at a time. The same setup and moves give the same game on every machine, and
//! that pair is a [`Record`]. A game without its seed is a [`Position`], in which anyone may try moves.
//!
//! ```
//! use snake_engine::{Direction::*, Game, Setup};
//!
//! let mut game = Game::new(Setup::new("4x4".parse()?).seed(7))?;
//! game.step(&[Up]);
//! game.step(&[Right]);
//! assert_eq!(game.to_string(), "....\n..>1\n..^*\n....");
//! # Ok::<(), snake_engine::MapError>(())
//! ```
//!
//! # Stability
//!
//! Stored games depend on every rule here, so none changes. A new rule is an option that is off by
//! default.

#![warn(missing_docs)]

mod board;
mod contents;
mod direction;
mod events;
mod food;
mod game;
mod grid;
mod map;
mod position;
mod random;
mod record;
mod rules;
mod setup;
mod snake;
mod speed;
mod step;
mod twists;
mod view;

pub use board::{Board, Tile};
pub use contents::{Content, Contents};
pub use direction::Direction;
pub use events::{Events, Happening, Outcome};
pub use game::Game;
pub use grid::{Cell, Grid};
pub use map::{BoardPiece, BuiltIn, Location, Map, MapError, MapFix, MapProblem, Tidied, tidy_map};
pub use position::{Bonus, Position};
pub use random::SplitMix64;
pub use record::{
    Help, Moves, Notes, Origin, Record, RecordError, Recorder, SnakeResult, Steerer, Timestamp, Verdict,
};
pub use rules::{Rule, Rules};
pub use setup::Setup;
pub use snake::{Cause, Crash, Segment, Snake};
pub use speed::{Speed, SpeedError};
pub use twists::{FoodCourse, Shift};
pub use view::View;

/// The most snakes that one game holds.
pub const MAX_SNAKES: usize = 4;
