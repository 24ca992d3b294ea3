//! Colours, fonts and icons.

mod fonts;
mod icons;
pub mod palette;
mod zoom;

pub use fonts::{Font, install_fonts};
pub use icons::Icon;
pub use palette::Palette;
pub use zoom::{LEAST_SIDES, unzoomed_size, zoom_for};
