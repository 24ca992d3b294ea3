//! What the program does. Nothing here draws or reads a key.
//!
//! Each screen owns its state, takes [`Command`]s, and says where to go [`Next`]. [`App`] only routes.

mod autosave;
mod command;
pub mod dialogs;
mod feedback;
mod launch;
mod name_prompt;
mod notices;
mod opening;
mod origin;
mod platform;
mod preview;
mod round;
mod router;
pub mod screens;
mod services;
pub mod text;

pub use command::{Command, MenuId, Page, Tab};
pub use dialogs::Dialog;
pub use feedback::Cue;
pub use launch::{Launch, Opening};
pub use name_prompt::NamePrompt;
pub use origin::Origin;
pub use platform::{PadPress, Platform, Signal, Sound};
pub use preview::Preview;
pub use round::Round;
pub use router::App;
pub use screens::{Next, Place, Screen};
pub use services::Services;
