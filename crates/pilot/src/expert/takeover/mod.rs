//! Gets a body that someone else laid onto the lanes.
//!
//! The body cannot jump, so the head must keep to the lanes until the tail has drawn in the last
//! stray link. The old body is often in the way of that. Until it is not, the snake drifts: it makes
//! moves that keep its tail in reach, and prefers those that lead on along the lanes.

mod lean_run;
mod long_run;

use snake_engine::{Direction, SplitMix64, View};

use self::lean_run::lean_run;
use self::long_run::LongRun;
use super::floor::{Floor, Spot};
use super::lanes::Lanes;
use super::search::Search;
use super::timetable::{Time, Timetable};

/// A run along some lanes after which the whole body lies on them.
pub struct Ramp {
    pub route: Vec<Spot>,
    /// Each meal on the way brings new food, which may spoil the rest.
    pub meals: usize,
}

/// Finds a ramp onto one of `choices`, with as few meals on it as it can.
pub fn ramp(choices: &[Lanes], timetable: &Timetable) -> Option<Ramp> {
    if let Some(route) = clear_ramp(choices, timetable, &[]) {
        return Some(Ramp { route, meals: 0 });
    }
    let routes = choices.iter().filter_map(|lanes| {
        let goal = goal(lanes, timetable);
        lean_run(lanes, timetable, goal).or_else(|| LongRun::new(lanes, timetable, true).find(goal))
    });
    let ramps = routes
        .map(|route| Ramp { meals: route.iter().filter(|&&spot| timetable.has_food[spot]).count(), route });
    ramps.min_by_key(|ramp| ramp.meals)
}

/// Finds a ramp that has no food on it. Where it has a choice, it keeps off the `shunned` cells.
pub fn clear_ramp(choices: &[Lanes], timetable: &Timetable, shunned: &[Spot]) -> Option<Vec<Spot>> {
    choices.iter().find_map(|lanes| {
        LongRun::new(lanes, timetable, false).shunning(shunned).find(goal(lanes, timetable))
    })
}

/// How many moves the tail must make on a ramp. The last one shows that the head has a way on.
fn goal(lanes: &Lanes, timetable: &Timetable) -> Time {
    lanes.moves_to_clear(&timetable.body) as Time + 1
}

/// The next move while there is no ramp, if any move keeps the tail in reach.
pub fn drift(floor: &Floor, choices: &[Lanes], view: View<'_>, timetable: &Timetable) -> Option<Spot> {
    let mut dice = SplitMix64::new(view.steps());
    // The nearest lanes stay the nearest as the snake drifts towards them.
    let lanes = choices.iter().min_by_key(|lanes| lanes.stray_links(&timetable.body))?;
    // Without a rare move at random, the same lap could repeat for ever.
    let is_random = dice.below(2 * timetable.body.len()) == 0;
    let mut search = Search::new(floor.area());
    let best = Direction::ALL.into_iter().filter_map(|direction| {
        let spot = floor.next(timetable.head, direction).filter(|&spot| timetable.gates[spot] <= 1)?;
        let mut after = view.alone();
        after.step(&[direction]);
        let next = Timetable::new(after.view(0));
        let gap = moves_to_own_trail(floor, &next, &mut search)?;
        let run = if is_random { 0 } else { LongRun::new(lanes, &next, true).explore(next.length) };
        let bonus = if !is_random && lanes.leads(timetable.head, spot) { next.length / 4 + 4 } else { 0 };
        let noise = dice.below(if is_random { floor.area() } else { 4 });
        Some(((run + bonus, !timetable.has_food[spot], gap + noise), spot))
    });
    best.max().map(|(_, spot)| spot)
}

/// How soon the head can enter a cell that the tail has left. From there it can circle for ever.
fn moves_to_own_trail(floor: &Floor, timetable: &Timetable, search: &mut Search) -> Option<usize> {
    let (mut route, gates) = (Vec::new(), &timetable.gates);
    let is_found =
        search.extend(&mut route, (timetable.head, 0), &floor.neighbours, gates, |spot| gates[spot] > 0);
    let tail_moves = route.iter().filter(|&&spot| !timetable.has_food[spot]).count();
    (is_found && tail_moves as Time >= gates[*route.last()?]).then_some(route.len())
}
