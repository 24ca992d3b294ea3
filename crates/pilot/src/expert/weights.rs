//! The tuned numbers. None of them bears on winning, only on how soon.

use super::fitted::FITTED;
use super::position::Position;

/// What each term of the score is worth, in moves, and how hard to search.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// A move of the mean distance to the next food, up to the side of the board.
    pub near: f32,
    /// A move of it beyond that.
    pub far: f32,
    /// The outline of the body.
    pub seam: f32,
    /// Body that leaves this soon has no outline, in moves as a share of the floor.
    pub delay: f32,
    /// How much less the outline counts by the time that the tail is where the head is now.
    pub fade: f32,
    /// How much the outline of the body counts that was laid before this route.
    pub old_body: f32,
    /// A reward for body far from the centre.
    pub rim: f32,
    /// A reward for body beside a wall.
    pub wall: f32,
    /// A turn in the route.
    pub turn: f32,
    /// How much worse a route the first sweep may accept.
    pub heat: f32,
    /// The mean number of sweeps for one meal.
    pub sweeps: f32,
}

/// A weight at evenly spaced fills, from an empty board to a full one.
type Curve = [f32; 6];
/// A curve for each of the fitted [`Weights`], in their order.
pub type Curves = [Curve; 9];

// A harder search always saves steps, so these two are not fitted, but chosen for the time that they take.
const HEAT: Curve = [3.0, 9.0, 9.0, 11.0, 11.0, 8.0];
const SWEEPS: Curve = [0.6, 1.8, 2.8, 3.3, 2.7, 1.8];

/// A larger board takes too long to fit. These factors for each weight were chosen by whole games on one
/// of this side: there a badly laid body stays in the way for longer.
const HUGE: (usize, [f32; 9]) = (64, [1.2, 1.2, 1.6, 0.35, 1.0, 1.0, 1.5, 1.6, 1.6]);

/// The curves for a floor of this many cells: a blend of those for the nearest sizes.
pub fn curves_for(floor_count: usize) -> Curves {
    let ([(small_side, small), (large_side, large)], (huge_side, factors)) = (FITTED, HUGE);
    let side = (floor_count as f32).sqrt();
    let share = |from: usize, to: usize| ((side - from as f32) / (to - from) as f32).clamp(0.0, 1.0);
    let (largeness, hugeness) = (share(small_side, large_side), share(large_side, huge_side));
    std::array::from_fn(|term| {
        let factor = blend(1.0, factors[term], hugeness);
        std::array::from_fn(|knot| factor * blend(small[term][knot], large[term][knot], largeness))
    })
}

impl Weights {
    pub fn new(curves: &Curves, position: &Position) -> Self {
        let fill = position.body.len() as f32 / position.floor_count as f32;
        let [near, far, seam, delay, fade, old_body, rim, wall, turn] = curves.map(|curve| read(curve, fill));
        // With more food the next piece is nearer, so the future matters less.
        let future = 1.0 / (position.food.len().max(1) as f32).sqrt();
        let [near, far, seam, rim, wall, turn, heat] =
            [near.max(0.0), far.max(0.0), seam, rim, wall, turn, read(HEAT, fill)]
                .map(|weight| future * weight);
        Self { near, far, seam, delay, fade, old_body, rim, wall, turn, heat, sweeps: read(SWEEPS, fill) }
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
