//! The tuned numbers. None of them bears on winning, only on how soon.

use super::position::Position;

/// What each term of the score is worth, in moves, and how hard to search.
#[derive(Clone, Copy, Debug)]
pub struct Weights<T = f32> {
    /// The mean distance to the next food.
    pub reach: T,
    /// The outline of the body.
    pub seam: T,
    /// Body that leaves this soon has no outline, in moves as a share of the floor.
    pub delay: T,
    /// A reward for body far from the centre.
    pub rim: T,
    /// How much worse a route the first sweep may accept.
    pub heat: T,
    /// The mean number of sweeps for one meal.
    pub sweeps: T,
}

/// A weight at evenly spaced fills, from an empty board to a full one.
type Curve = [f32; 6];

/// The sides of the two boards that were tuned for, by the steps of whole games. Others take a blend.
const SMALL_SIDE: f32 = 10.0;
const LARGE_SIDE: f32 = 30.0;

#[rustfmt::skip]
const SMALL: Weights<Curve> = Weights {
    reach:  [ 0.92,  0.77,  0.95,  1.43,  1.34,  1.85],
    seam:   [ 0.70,  1.92,  1.84,  1.12,  1.69,  0.55],
    delay:  [ 0.01,  0.10,  0.13,  0.18,  0.00,  0.08],
    rim:    [-0.24,  2.58,  0.94,  2.05,  0.56,  0.14],
    heat:   [ 3.42,  0.00,  4.90, 10.89, 15.04, 16.53],
    sweeps: [ 0.35,  1.18,  2.26,  2.68,  2.33,  1.58],
};

#[rustfmt::skip]
const LARGE: Weights<Curve> = Weights {
    reach:  [ 1.16,  1.02,  1.48,  1.44,  1.76,  1.12],
    seam:   [ 0.53,  2.84,  2.67,  2.22,  3.09,  1.32],
    delay:  [ 0.02,  0.05,  0.10,  0.04,  0.04,  0.01],
    rim:    [ 0.84,  2.82,  1.67,  1.07,  1.27, -0.63],
    heat:   [ 2.94,  8.94,  7.17, 10.54,  9.98,  5.64],
    sweeps: [ 0.60,  2.20,  3.60,  4.60,  3.40,  2.50],
};

impl Weights {
    pub fn new(position: &Position) -> Self {
        let size = position.floor_count as f32;
        let fill = position.body.len() as f32 / size;
        let largeness = ((size.sqrt() - SMALL_SIDE) / (LARGE_SIDE - SMALL_SIDE)).clamp(0.0, 1.0);
        let weight = |small, large| blend(read(small, fill), read(large, fill), largeness);
        // With more food the next piece is nearer, so the future matters less.
        let future = 1.0 / (position.food.len().max(1) as f32).sqrt();
        Self {
            reach: future * weight(SMALL.reach, LARGE.reach),
            seam: future * weight(SMALL.seam, LARGE.seam),
            delay: weight(SMALL.delay, LARGE.delay),
            rim: future * weight(SMALL.rim, LARGE.rim),
            heat: future * weight(SMALL.heat, LARGE.heat),
            sweeps: weight(SMALL.sweeps, LARGE.sweeps),
        }
    }
}

fn read(curve: Curve, fill: f32) -> f32 {
    let place = fill * (curve.len() - 1) as f32;
    let knot = (place as usize).min(curve.len() - 2);
    blend(curve[knot], curve[knot + 1], place - knot as f32)
}

fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
