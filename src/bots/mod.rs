//! Pilots that are other programs. `docs/bots.md` describes what they read and write.
//!
//! A [`Program`] says what to run. A [`Bot`] is one running process, in one seat.

mod bot;
mod driver;
mod exchange;
mod failure;
mod family;
mod interpreter;
mod log;
mod pipes;
mod process;
mod program;
mod reply;
#[cfg(all(test, unix))]
mod tests;
mod turn;

pub use bot::{Answer, Bot};
pub use driver::Driver;
pub use failure::Failure;
pub use interpreter::Interpreter;
pub use log::Log;
pub use program::Program;
pub use reply::Reply;
pub use turn::{GoalFields, cause_name};
