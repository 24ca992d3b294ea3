//! What the program does. Nothing here draws or reads a key.

mod launch;
mod platform;

pub use launch::{Launch, Opening};
pub use platform::{PadPress, Platform, Signal, Sound};
