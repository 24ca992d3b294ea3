//! The tuned numbers. None of them bears on winning, only on how soon.
//!
//! They were fitted to whole games on 30×30, and serve on every board.

/// What each term of the score is worth, and how hard to search, at one fill of the board.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// The mean distance to the next food.
    pub reach: f32,
    /// How much more the first stretch of that distance counts, up to the side of the board.
    pub close: f32,
    /// The outline of the body.
    pub seam: f32,
    /// Junctions with one exit free and one covered.
    pub pair: f32,
    /// Body that leaves this soon has no outline, in moves as a share of the floor.
    pub delay: f32,
    /// A reward for body far from the centre.
    pub rim: f32,
    /// A reward for body beside a wall.
    pub edge: f32,
    /// How much worse a route the first sweep may accept.
    pub heat: f32,
    /// The mean number of sweeps for one meal.
    pub sweeps: f32,
}

/// A weight at evenly spaced fills, from an empty board to a full one.
type Curve = [f32; 6];

const REACH: Curve = [1.17, 1.12, 1.76, 1.82, 1.87, 1.19];
const CLOSE: Curve = [-0.14, -0.15, -0.62, 0.22, 0.58, 0.82];
const SEAM: Curve = [0.56, 2.1, 2.7, 2.57, 2.46, 1.92];
const PAIR: Curve = [-0.35, -0.72, -0.34, 1.73, 0.78, -0.22];
const DELAY: Curve = [0.028, 0.063, 0.106, 0.038, 0.017, 0.025];
const RIM: Curve = [0.74, 2.48, 1.65, 1.48, 0.91, -0.8];
const EDGE: Curve = [0.72, 1.31, 1.29, -0.29, 0.23, 0.93];
const HEAT: Curve = [2.5, 8.5, 7.7, 11.7, 10.8, 8.2];
const SWEEPS: Curve = [0.3, 1.2, 2.3, 2.7, 2.3, 1.6];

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
