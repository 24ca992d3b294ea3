//! The parts of sound and gamepads that the desktop and the browser share.

#[cfg(any(feature = "gamepad", not(target_os = "linux"), test))]
pub mod pads;
pub mod synth;
