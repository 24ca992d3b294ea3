//! The tuned numbers. None of them bears on winning, only on how soon.

use super::fitted::FITTED;
use super::timetable::Timetable;

/// What each term of the score is worth, in moves, and how hard to search.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// A move of the mean distance to the next food, up to the side of the board.
    pub near: f32,
    /// A move of it beyond that.
    pub far: f32,
    /// A move by which those distances differ. Where they do, the meal after next is far too.
    pub spread: f32,
    /// The outline of the body.
    pub seam: f32,
    /// How much less the outline counts in a corner than at the centre.
    pub outskirts: f32,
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
    /// How much worse a route the first sweep may accept.
    pub heat: f32,
    /// The mean number of sweeps for one meal.
    pub sweeps: f32,
}

/// A weight at evenly spaced fills, from an empty board to a full one.
type Curve = [f32; 6];
/// A curve for each of the fitted [`Weights`], in their order.
pub type Curves = [Curve; 10];

// A harder search always saves steps, so these two are not fitted, but chosen for the time that they take.
const HEAT: Curve = [1.5, 5.0, 5.0, 6.0, 6.0, 4.5];
// A sweep is cheap on a full board, where one bad route can cost a whole lap.
const SWEEPS: Curve = [0.4, 1.9, 4.3, 5.6, 6.0, 4.5];

/// A large board has this side or more. Its games are too long for the tuner.
const LARGE_SIDE: usize = 64;
/// So it has the curves of the largest fitted board, each times one factor.
const LARGE_FACTORS: [f32; 10] = [1.4, 1.45, 1.4, 1.9, 1.0, 0.35, 1.0, 0.9, 0.55, 1.9];
/// And it gets this many times the sweeps, as a badly laid body stays in the way for longer there.
const LARGE_EFFORT: f32 = 2.4;

/// The curves for a floor of this many cells: a blend of those for the nearest sizes.
pub fn curves_for(floor_count: usize) -> Curves {
    let ([(_, small), (_, middle)], [low, high]) = (FITTED, size_shares(floor_count));
    std::array::from_fn(|term| {
        std::array::from_fn(|knot| {
            blend(small[term][knot], middle[term][knot], low) * blend(1.0, LARGE_FACTORS[term], high)
        })
    })
}

/// How far a floor's size lies from each fitted one towards the next size, from 0 to 1.
fn size_shares(floor_count: usize) -> [f32; 2] {
    let side = (floor_count as f32).sqrt();
    let sides = [FITTED[0].0, FITTED[1].0, LARGE_SIDE].map(|side| side as f32);
    [0, 1].map(|index| ((side - sides[index]) / (sides[index + 1] - sides[index])).clamp(0.0, 1.0))
}

impl Weights {
    pub fn new(curves: &Curves, effort: f32, timetable: &Timetable) -> Self {
        let fill = timetable.body.len() as f32 / timetable.floor_count as f32;
        let [near, far, spread, seam, outskirts, delay, fade, old_body, rim, wall] =
            curves.map(|curve| read(curve, fill));
        // With more food the next piece is nearer, so the future matters less.
        let future = 1.0 / (timetable.food.len().max(1) as f32).sqrt();
        let [near, far, spread] = [near, far, spread].map(|weight| future * weight.max(0.0));
        let [seam, rim, wall, heat] = [seam, rim, wall, read(HEAT, fill)].map(|weight| future * weight);
        let sweeps =
            effort * blend(1.0, LARGE_EFFORT, size_shares(timetable.floor_count)[1]) * read(SWEEPS, fill);
        Self { near, far, spread, seam, outskirts, delay, fade, old_body, rim, wall, heat, sweeps }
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
