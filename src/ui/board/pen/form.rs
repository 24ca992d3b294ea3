//! Drawings as data. Their unit is one cell, with x forward (or right) and y to the right of that (or down).

use eframe::egui::{Color32, Pos2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form<'a> {
    /// A centre and two radii.
    Oval([f32; 2], [f32; 2]),
    /// Points and a width. Ends and joints are round.
    Line(&'a [[f32; 2]], f32),
    /// A clockwise polygon, all of which can be seen from the mean of its corners.
    Patch(&'a [[f32; 2]]),
}

impl Form<'_> {
    pub const fn dot(x: f32, y: f32, radius: f32) -> Self {
        Self::Oval([x, y], [radius, radius])
    }
}

/// Forms from the bottom one to the top one.
pub type Drawing<'a> = &'a [(Color32, Form<'a>)];

/// Where a drawing goes, which way it faces and how large it is.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Pos2,
    /// Where one unit of x leads.
    pub forward: Vec2,
}

impl Frame {
    pub fn upright(origin: Pos2, size: f32) -> Self {
        Self { origin, forward: Vec2::X * size.max(0.01) }
    }

    pub fn point(self, [x, y]: [f32; 2]) -> Pos2 {
        self.origin + self.forward * x - self.forward.rot90() * y
    }

    pub fn scale(self) -> f32 {
        self.forward.length_sq().sqrt()
    }

    /// A frame inside this one, at `origin` and `scale` times as large.
    pub fn within(self, origin: [f32; 2], scale: f32) -> Self {
        Self { origin: self.point(origin), forward: self.forward * scale.max(0.001) }
    }
}
