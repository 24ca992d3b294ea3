//! Colours, fonts and icons.

mod fonts;
mod icons;
mod palette;
mod zoom;

pub use fonts::{Font, install_fonts};
pub use icons::Icon;
pub use palette::{Palette, Skin};
pub use zoom::{LEAST_SIDES, zoom_for};
