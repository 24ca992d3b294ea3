//! What the program does. Nothing here draws or reads a key.
//!
//! Each screen owns its state, takes actions of its own type, and says where to go [`Next`]. [`App`]
//! hands each [`Command`] to the part that it is for.

mod bots;
mod command;
pub mod dialogs;
mod feedback;
mod incoming;
mod launch;
mod notices;
mod platform;
mod player_data;
mod router;
pub mod screens;
mod services;
pub mod text;

pub use bots::{Bots, Computer, Examination, Program};
pub use command::{Command, Control, Controller, DataAction, Deletable, Destination};
pub use dialogs::{Dialog, List, MenuId, Tab};
pub use feedback::{Cue, star_lands};
pub use launch::{Launch, Opening};
pub use platform::{Delivery, PadPress, Picture, Platform, Request, Signal, Sound};
pub use router::App;
pub use screens::{
    DailyAction, EditorAction, GameAction, HomeAction, LevelAction, LevelsAction, MyLevelsAction, Next,
    Place, ReplayAction, Screen,
};
pub use services::Services;
