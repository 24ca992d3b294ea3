//! Smooth-edged shapes with a colour at each end, gathered in one mesh.
//!
//! egui's own lines have one width and no round joins, and a full board needs thousands of them.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Mesh, Pos2, Shape, Vec2};

/// A round cross-section of a body.
#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub centre: Pos2,
    pub radius: f32,
    pub colour: Color32,
}

pub struct SoftMesh {
    mesh: Mesh,
    /// Edges fade out over this width: one pixel.
    feather: f32,
    /// The corners of the polygon that stands for a circle.
    ring: Vec<Vec2>,
}

impl SoftMesh {
    /// A mesh whose discs look round up to `radius`.
    pub fn new(radius: f32, pixel: f32) -> Self {
        let corners = ((radius / pixel).sqrt() * 6.0).clamp(6.0, 48.0) as usize;
        let ring = (0..corners).map(|corner| Vec2::angled(TAU * corner as f32 / corners as f32)).collect();
        Self { mesh: Mesh::default(), feather: pixel, ring }
    }

    pub fn disc(&mut self, knot: Knot) {
        let first = self.mesh.vertices.len() as u32;
        let corners = self.ring.len() as u32;
        for corner in 0..corners {
            self.edge(knot, self.ring[corner as usize]);
            let (this, next) = (first + 2 * corner, first + 2 * ((corner + 1) % corners));
            self.mesh.add_triangle(first, this, next);
            self.quad(this, next);
        }
    }

    /// The straight, open-ended stretch between two knots.
    pub fn band(&mut self, from: Knot, to: Knot) {
        let side = (to.centre - from.centre).normalized().rot90();
        let first = self.mesh.vertices.len() as u32;
        for (knot, outward) in [(from, side), (to, side), (from, -side), (to, -side)] {
            self.edge(knot, outward);
        }
        self.quad(first, first + 2);
        self.quad(first + 4, first + 6);
        self.mesh.add_triangle(first, first + 2, first + 4);
        self.mesh.add_triangle(first + 2, first + 4, first + 6);
    }

    /// Adds a solid vertex just inside the knot's rim, and a clear one just outside.
    fn edge(&mut self, knot: Knot, outward: Vec2) {
        let inner = (knot.radius - self.feather / 2.0).max(0.0);
        self.mesh.colored_vertex(knot.centre + outward * inner, knot.colour);
        self.mesh.colored_vertex(knot.centre + outward * (inner + self.feather), Color32::TRANSPARENT);
    }

    /// Joins two pairs of vertices from [`edge`](Self::edge).
    fn quad(&mut self, one: u32, other: u32) {
        self.mesh.add_triangle(one, one + 1, other);
        self.mesh.add_triangle(one + 1, other, other + 1);
    }

    pub fn into_shape(self) -> Shape {
        Shape::mesh(self.mesh)
    }
}
