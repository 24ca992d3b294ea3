//! Snake's levels: their text, goals, stars and par, with no window, clock or file in them.
//!
//! A [`Level`] is a [`Setup`](snake_engine::Setup) with a [`Goal`]. The rules of a step do not change,
//! so whoever plays one asks for its [`Status`] after each step, and stops at the goal.
//!
//! ```
//! use snake_levels::{Level, Status};
//! use snake_pilot::{Bfs, Pilot};
//!
//! let level = Level::built_in(1).expect("there is a first level");
//! let (mut game, mut pilot) = (level.start(), Bfs::new(0));
//! while level.status(&game) == Status::Playing {
//!     game.step(&[pilot.steer(game.view(0))]);
//! }
//! assert!(level.stars(&game) >= 1);
//! ```

#![warn(missing_docs)]

mod built_in;
mod code;
mod draft;
mod finish;
mod goal;
mod level;
mod origin;
mod solver;
mod stars;
mod terms;
mod text;
mod world;

pub use built_in::Chapter;
pub use code::CodeError;
pub use draft::{DraftBoard, Flaw, LevelDraft, Mirror};
pub use finish::Finish;
pub use goal::{Goal, Status};
pub use level::{Level, Writing};
pub use snake_engine::BoardPiece;
pub use solver::{Solvability, Solver};
pub use stars::{Gauge, Measure, StarLimits, daily_limits, daily_stars};
pub use terms::LevelTerms;
pub use text::{LevelError, LevelProblem};
pub use world::World;
