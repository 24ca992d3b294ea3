//! A match is one game together with whoever steers its snakes: people, built-in pilots and bots.
//!
//! A [`Match`] asks each of them for a move, plays the step, and says who has won. It has no window, clock
//! or pipe, so every front plays the same match. They differ only in who keeps the time, and in what carries
//! a [`Bot`]'s lines.
//!
//! ```
//! use snake_engine::{Record, Setup, Verdict};
//! use snake_match::{Match, Terms};
//! use snake_pilot::Kind;
//!
//! let mut record = Record::new(Setup::new("garden".parse()?).snakes(2).seed(7))?;
//! record.notes.steered_by = vec![Kind::Champion.into(), Kind::Random.into()];
//! let mut duel: Match = Match::new(record, Terms::for_players(2));
//! duel.play_out(&[], |_| true);
//! assert_eq!(duel.results()[0].result, Verdict::Win);
//! # Ok::<(), snake_engine::MapError>(())
//! ```

#![warn(missing_docs)]

mod bot;
mod play;
mod referee;
mod reply;
mod review;
mod standings;
mod turn;

pub use bot::{Answer, Bot, Failure, Log, Report};
pub use play::{Delay, Match, ThinkingTime};
pub use referee::{Ending, Referee, Terms};
pub use reply::Reply;
pub use review::{Opinion, Retrace, Workings};
pub use standings::{DEATHS, Merit, Standing, death, rounds};
pub use turn::{GameEnd, Turn, cause_name};
