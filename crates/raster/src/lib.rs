//! Turns egui's triangles into pixels as a graphics card would, and pixels into PNG and GIF files.
//!
//! It knows nothing of Snake. It is a crate of its own so that it is optimised in a debug build too.

#![warn(missing_docs)]

mod animation;
mod image;

pub use animation::{Animation, ColourTable};
pub use image::Image;
