//! Gets a body that someone else laid onto the lanes.
//!
//! The body cannot jump, so the head must keep to the lanes until the tail has drawn in the last
//! stray link. The old body is often in the way of that. Until it is not, the snake drifts: it makes
//! moves that keep its tail in reach, and prefers those that lead on along the lanes.

use snake_engine::SplitMix64;

use super::floor::Floor;
use super::lanes::{Lanes, linked};
use super::position::{Position, Time};
use super::search::Search;
use super::table::{Spot, Table};

/// How many moves one depth-first search may try: this many, and more for each cell of the snake.
const BASE_TRIES: usize = 2_000;
const TRIES_PER_CELL: usize = 6;

/// A run along some lanes after which the whole body lies on them.
pub struct Ramp {
    pub route: Vec<Spot>,
    /// A meal on the way brings new food, which may spoil the rest.
    pub eats: bool,
}

/// Finds a ramp onto one of `choices`, with no meal on it if there is such a one.
pub fn ramp(choices: &[Lanes], position: &Position) -> Option<Ramp> {
    [false, true].into_iter().find_map(|may_eat| {
        choices.iter().find_map(|lanes| {
            // One move more shows that the head has a way on.
            let goal = lanes.moves_to_clear(&position.body) as Time + 1;
            let mut run = Run::new(lanes, position, may_eat);
            (run.explore(goal) >= goal).then(|| run.ramp())
        })
    })
}

/// The next move while there is no ramp, if any move keeps the tail in reach.
pub fn drift(floor: &Floor, choices: &[Lanes], position: &Position, dice: &mut SplitMix64) -> Option<Spot> {
    // The nearest lanes stay the nearest as the snake drifts towards them.
    let lanes = choices.iter().min_by_key(|lanes| lanes.stray_links(&position.body))?;
    // Without a rare move at random, the same lap could repeat for ever.
    let strays = dice.below(2 * position.body.len()) == 0;
    let mut search = Search::new(floor.area());
    let open = floor.around(position.head).filter(|&spot| position.gates[spot] <= 1);
    let best = open.filter_map(|spot| {
        let next = position.after(spot);
        let gap = moves_to_own_trail(floor, &next, &mut search)?;
        let run = if strays { 0 } else { Run::new(lanes, &next, true).explore(next.length) };
        let bonus = if !strays && lanes.leads(position.head, spot) { next.length / 4 + 4 } else { 0 };
        let noise = dice.below(if strays { floor.area() } else { 4 });
        Some(((run + bonus, !position.has_food[spot], gap + noise), spot))
    });
    best.max().map(|(_, spot)| spot)
}

/// How soon the head can enter a cell that the tail has left. From there it can circle for ever.
fn moves_to_own_trail(floor: &Floor, position: &Position, search: &mut Search) -> Option<usize> {
    let (mut route, gates) = (Vec::new(), &position.gates);
    let is_found =
        search.extend(&mut route, (position.head, 0), &floor.neighbours, gates, |spot| gates[spot] > 0);
    let tail_moves = route.iter().filter(|&&spot| !position.has_food[spot]).count();
    (is_found && tail_moves as Time >= gates[*route.last()?]).then_some(route.len())
}

/// A depth-first search for a long run on the lanes. Its clock counts the tail's moves, so a meal takes no time.
struct Run<'a> {
    lanes: &'a Lanes,
    position: &'a Position,
    may_eat: bool,
    gates: Table<Time>,
    trail: Vec<Step>,
}

struct Step {
    spot: Spot,
    clock: Time,
    old_gate: Time,
    /// The exits still to try, the next one last.
    untried: [Option<Spot>; 2],
}

impl<'a> Run<'a> {
    fn new(lanes: &'a Lanes, position: &'a Position, may_eat: bool) -> Self {
        Self { lanes, position, may_eat, gates: position.gates.clone(), trail: Vec::new() }
    }

    /// The most moves that the tail was seen to make. If that is `goal`, the trail holds the run.
    fn explore(&mut self, goal: Time) -> Time {
        let mut best = 0;
        self.enter(self.position.head, 0);
        for _ in 0..BASE_TRIES + TRIES_PER_CELL * self.position.body.len() {
            let Some(step) = self.trail.last_mut() else { break };
            best = best.max(step.clock);
            if best >= goal {
                break;
            }
            let Step { spot, clock, old_gate, .. } = *step;
            match step.untried.iter_mut().rev().find_map(Option::take) {
                Some(exit) if self.is_meal(exit) => self.enter(exit, clock),
                Some(exit) => self.enter(exit, clock + 1),
                None => {
                    self.gates[spot] = old_gate;
                    self.trail.pop();
                }
            }
        }
        best
    }

    fn enter(&mut self, spot: Spot, clock: Time) {
        let gate = self.position.length + self.trail.len() as Time;
        let old_gate = std::mem::replace(&mut self.gates[spot], gate);
        let is_open = |exit: Spot, by: Time| self.gates[exit] <= by && (self.may_eat || !self.is_meal(exit));
        let mut untried = self.lanes.exits()[spot].map(|exit| is_open(exit, clock + 1).then_some(exit));
        // Tight places come first: filling them uses up time and leaves the room for later.
        let room = |exit| linked(self.lanes.exits(), exit).filter(|&next| is_open(next, clock + 2)).count();
        if untried[0].map(room) < untried[1].map(room) {
            untried.swap(0, 1);
        }
        self.trail.push(Step { spot, clock, old_gate, untried });
    }

    fn is_meal(&self, spot: Spot) -> bool {
        self.position.has_food[spot] && self.gates[spot] == 0
    }

    fn ramp(&self) -> Ramp {
        let route: Vec<Spot> = self.trail.iter().skip(1).map(|step| step.spot).collect();
        Ramp { eats: route.iter().any(|&spot| self.position.has_food[spot]), route }
    }
}
