//! Bots as processes on this computer. `docs/bots/bots.md` describes what they read and write.
//!
//! A [`Program`] says what to run. A [`RunningBot`] is one process of it, which a match can seat.

mod activity;
mod computer;
mod exchange;
mod interpreter;
mod java;
mod pipes;
mod process;
/// A bot's process and all that it starts. They end together, and at the latest with this program,
/// however that ends.
#[cfg_attr(unix, path = "process_group/unix.rs")]
#[cfg_attr(windows, path = "process_group/windows.rs")]
mod process_group;
mod program;
mod review;
mod running;
mod sandbox;
#[cfg(all(test, unix))]
mod tests;

pub use computer::Computer;
pub use exchange::Leaving;
pub use interpreter::{Interpreter, is_virtual_environment};
pub use java::JAVA_TURN;
pub use program::Program;
pub use review::review;
pub use running::{RunningBot, wait_for_dropped_bots};
pub use sandbox::{Belongings, Protection, Room, Sandbox, Tenant, protection};
