//! The tuned numbers. None of them bears on winning, only on how soon.

/// What each term of the score is worth, and how hard to search, at one fill of the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weights {
    /// The mean distance to the next food.
    pub reach: f32,
    pub close: f32,
    pub far: f32,
    /// Differences in age between neighbouring cells.
    pub seam: f32,
    /// Differences in age between the two exits of a junction.
    pub pair: f32,
    /// Cells that open within this share of the floor's size, in moves, count as free for the shape.
    pub delay: f32,
    pub rim: f32,
    pub edge: f32,
    /// How much worse a route the first sweep may accept.
    pub heat: f32,
    /// How many sweeps to make.
    pub sweeps: f32,
}

/// The weights at evenly spaced fills, from an empty board to a full one.
type Curve = [f32; 4];

const REACH: Curve = [1.3, 1.65, 1.85, 1.5];
const CLOSE: Curve = [0.0, -0.5, 0.2, 0.5];
const FAR: Curve = [0.0, 0.0, 0.2, 0.15];
const SEAM: Curve = [0.8, 1.8, 2.7, 2.0];
const PAIR: Curve = [0.0, -0.5, 2.0, 0.2];
const DELAY: Curve = [0.03, 0.12, 0.03, 0.03];
const RIM: Curve = [0.5, 2.4, 0.0, 0.0];
const EDGE: Curve = [0.4, 1.1, -0.5, 0.0];
const HEAT: Curve = [3.5, 9.0, 7.0, 8.0];
const SWEEPS: Curve = [0.0, 2.0, 2.4, 2.0];

impl Weights {
    /// The weights when the snake covers the share `fill` of the floor.
    pub fn at(fill: f32) -> Self {
        let read = |curve: Curve| {
            let place = fill * (curve.len() - 1) as f32;
            let knot = (place as usize).min(curve.len() - 2);
            curve[knot] + (curve[knot + 1] - curve[knot]) * (place - knot as f32)
        };
        Self {
            reach: read(REACH),
            close: read(CLOSE),
            far: read(FAR),
            seam: read(SEAM),
            pair: read(PAIR),
            delay: read(DELAY),
            rim: read(RIM),
            edge: read(EDGE),
            heat: read(HEAT),
            sweeps: read(SWEEPS),
        }
    }
}
