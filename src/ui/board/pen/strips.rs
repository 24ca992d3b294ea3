//! Long shapes, woven from rows of points.

use std::f32::consts::PI;

use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Pos2, Vec2};

use super::{CLEAR, Pen};

/// A cut across a tube.
#[derive(Clone, Copy, Debug)]
pub struct Section {
    pub centre: Pos2,
    /// A unit vector across the tube.
    pub side: Vec2,
    pub radius: f32,
    pub colour: Color32,
}

impl Pen {
    /// An open-ended tube through `sections`.
    pub fn tube(&mut self, sections: impl ExactSizeIterator<Item = Section>) {
        let pixel = self.pixel;
        self.weave(sections.map(|Section { centre, side, radius, colour }| {
            let inner = (radius - pixel / 2.0).max(0.0);
            let (solid, clear) = (side * inner, side * (inner + pixel));
            [
                (centre - clear, CLEAR),
                (centre - solid, colour),
                (centre + solid, colour),
                (centre + clear, CLEAR),
            ]
        }));
    }

    /// Closes a tube with half a disc: at its last section if `outward` is 1, or at its first if it is -1.
    pub fn round_end(&mut self, end: Section, outward: f32) {
        let steps = self.corners(end.radius) / 2;
        let ribs = (0..steps + 1).map(|step| {
            let turn = Vec2::angled(PI * step as f32 / steps as f32);
            let way = end.side * turn.x + end.side.rot90() * turn.y * outward;
            (end.centre + way * end.radius, way, end.centre)
        });
        self.ribbon(ribs, end.colour);
    }

    /// A band with one soft side. Each rib is a point of that side, the way out, and a point of the hard side.
    pub fn ribbon(&mut self, ribs: impl ExactSizeIterator<Item = (Pos2, Vec2, Pos2)>, colour: Color32) {
        let half = self.pixel / 2.0;
        self.weave(ribs.map(|(soft, outward, hard)| {
            [(soft + outward * half, CLEAR), (soft - outward * half, colour), (hard, colour)]
        }));
    }

    /// Joins each row of points to the next.
    fn weave<const N: usize>(&mut self, rows: impl ExactSizeIterator<Item = [(Pos2, Color32); N]>) {
        let (first, count, width) = (self.mesh.vertices.len() as u32, rows.len() as u32, N as u32);
        self.mesh.reserve_vertices(rows.len() * N);
        self.mesh.reserve_triangles(rows.len() * N * 2);
        rows.for_each(|row| {
            self.mesh.vertices.extend(row.map(|(point, colour)| Vertex::untextured(point, colour)))
        });
        let quads: Vec<u32> =
            (0..width - 1).flat_map(|i| [i, i + 1, i + width + 1, i, i + width + 1, i + width]).collect();
        for row in 1..count {
            self.mesh.indices.extend(quads.iter().map(|index| first + (row - 1) * width + index));
        }
    }
}
