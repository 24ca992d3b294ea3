//! The interface: input becomes a [`Command`](crate::app::Command), and an [`App`](crate::app::App)
//! becomes a picture.

pub mod board;
mod dialogs;
mod input;
pub mod look;
mod motion;
mod outbox;
mod rules;
mod screens;
mod status;
mod widgets;
mod window;

pub use outbox::Outbox;
pub use window::Window;
