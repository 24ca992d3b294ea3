//! Colours, fonts and icons.

mod fonts;
mod icons;
mod palette;

pub use fonts::{Font, install_fonts};
pub use icons::Icon;
pub use palette::{Palette, Skin};
