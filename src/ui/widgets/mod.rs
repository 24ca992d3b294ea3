//! The controls, drawn in the game's own style on rectangles that the screens lay out.

mod buttons;
mod canvas;
mod fields;
mod layout;
mod rows;
mod stars;
mod text;

use std::fmt::Debug;
use std::hash::Hash;

pub use buttons::{Button, button_row, tile};
pub use canvas::Canvas;
use eframe::egui::{Id, Rect};
pub use fields::{name_field, scrolled, slider, slider_ticks, text_field};
pub use layout::{Cut, columns, grid};
pub use rows::{Picker, Row, action, bare_row, choice, picker_tile, row, switch};
pub use stars::{star_count, star_row};

use crate::app::Command;

/// The least side of anything that a finger must hit.
pub const TARGET: f32 = 44.0;
pub const GAP: f32 = 8.0;

/// A named rectangle on the screen.
#[derive(Clone, Debug)]
pub struct NamedRect {
    pub name: String,
    pub rect: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opener {
    Keys,
    Pointer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The one thing to do next.
    Primary,
    Plain,
    /// A large surface, in the colour of a card.
    Tile,
    /// No surface until the pointer is on it.
    Quiet,
}

/// What one frame of drawing leaves behind.
#[derive(Default)]
pub struct FrameReport {
    pub commands: Vec<Command>,
    /// Every control that can be used, by its accessible name.
    pub controls: Vec<NamedRect>,
    /// The text of the topmost layer, as shown.
    pub texts: Vec<NamedRect>,
    /// Where the board of a game in play lies.
    pub board: Option<Rect>,
    /// Where the direction pad lies, if it is shown.
    pub direction_pad: Option<Rect>,
    /// Which of the texts lie in an area that scrolls.
    pub scrolling_texts: std::ops::Range<usize>,
    /// Left or right, until a focused control takes it.
    pub nudge: i32,
    /// How the dialog was opened, in the one frame in which it is new.
    pub opened_by: Option<Opener>,
    /// Whether the dialog is one that the player has come back to, and stays scrolled as it was.
    pub keeps_place: bool,
    /// Names the layer, so that the focus never passes from one to the next by its place in the order.
    layer: Option<Id>,
    count: usize,
}

impl FrameReport {
    pub fn new(nudge: i32, opened_by: Option<Opener>) -> Self {
        Self { nudge, opened_by, ..Self::default() }
    }

    pub fn begin_layer(&mut self, name: impl Hash + Debug) {
        (self.layer, self.count) = (Some(Id::unique(name)), 0);
    }
}
