//! Lanes for a floor that no street plan suits, such as one with margins a single cell wide.
//!
//! Cover the floor with [`loops`], and [`splice`] them into one. That loop is a set of lanes already.
//! Wherever it passes itself going the other way, two more links make a junction, and so a short cut.

mod graph;
mod loops;
mod splice;
mod union_find;

use snake_engine::SplitMix64;

use self::graph::Graph;
use self::loops::Loops;
use super::floor::Floor;
use super::lanes::Lanes;
use super::table::{Spot, Table};

/// How many cells the search may look at. Whether a floor can be filled is NP-hard, so it may fail.
const WORK: usize = 4_000_000;
/// About how many times the cells are looked at to make a graph.
const PASSES_PER_GRAPH: usize = 4;
/// The most shifts tried on one graph, so that a hopeless choice of twins leaves work for the others.
const SHIFTS_PER_GRAPH: usize = 1_000;

pub fn lanes(floor: &Floor) -> Option<Lanes> {
    let (mut dice, mut allowance) = (SplitMix64::new(0), WORK);
    for graph in Graph::choices(floor) {
        allowance = allowance.checked_sub(PASSES_PER_GRAPH * graph.area())?;
        let Some(loops) = Loops::cover(&graph, &mut allowance) else { continue };
        let shifts = SHIFTS_PER_GRAPH.min(allowance / graph.area());
        allowance -= shifts * graph.area();
        if let Some(tour) = splice::into_one(&graph, loops, shifts, &mut dice) {
            return Lanes::checked(
                floor,
                links(&graph, &tour.successors(*graph.spots.first()?)),
                graph.twins,
            );
        }
    }
    None
}

/// The links of a loop, and a junction in each square whose diagonals it leads from one to the other.
fn links(graph: &Graph, next: &Table<Spot>) -> Vec<(Spot, Spot)> {
    let mut links: Vec<_> = graph.spots.iter().map(|&spot| (spot, next[spot])).collect();
    let mut has_two_exits = Table::new(next.len(), false);
    for [one, other] in graph.squares.iter().flat_map(|&[a, b, c, d]| [[[a, d], [b, c]], [[b, c], [a, d]]]) {
        if one.iter().all(|&feeder| !has_two_exits[feeder] && other.contains(&next[feeder])) {
            links.extend([(one[0], next[one[1]]), (one[1], next[one[0]])]);
            (has_two_exits[one[0]], has_two_exits[one[1]]) = (true, true);
        }
    }
    links
}
