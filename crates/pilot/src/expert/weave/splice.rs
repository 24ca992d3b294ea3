//! Makes many loops into one.

use snake_engine::SplitMix64;

use super::graph::Graph;
use super::loops::{Loops, Matcher};
use super::union_find::UnionFind;
use crate::expert::table::Spot;

/// To get out of a dead end, one shift in this many may leave one loop more.
const ODDS_OF_WORSE: usize = 20;

/// Loops that can be joined no further as they lie.
struct Joined {
    loops: Loops,
    count: usize,
    /// The neighbours that lie on different loops.
    gaps: Vec<(Spot, Spot)>,
}

/// Joins what can be joined. Then forces links across the gaps, and keeps those that add no loop.
pub fn into_one(graph: &Graph, loops: Loops, shifts: usize, dice: &mut SplitMix64) -> Option<Loops> {
    let (mut best, mut matcher) = (join(graph, loops), Matcher::new(graph));
    for _ in 0..shifts {
        let Some(&(a, b)) = best.gaps.get(dice.below(best.gaps.len())) else { break };
        // Half of the shifts are made beside the gap, where they may clear the way for another.
        let beside = |spot: Spot, side: usize| (spot, graph.partners[spot][side]);
        let (a, b) = if dice.below(2) == 0 { (a, b) } else { beside([a, b][dice.below(2)], dice.below(4)) };
        if a == b || best.loops.has(a, b) {
            continue;
        }
        let mut loops = best.loops.clone();
        let [loose, other] = [a, b].map(|spot| loops.of(spot)[dice.below(2)]);
        loops.unlink(a, loose);
        loops.unlink(b, other);
        loops.link(a, b);
        if matcher.add_link(&mut loops, loose, &[a, b]) {
            let shifted = join(graph, loops);
            if shifted.count <= best.count + usize::from(dice.below(ODDS_OF_WORSE) == 0) {
                best = shifted;
            }
        }
    }
    (best.count == 1).then_some(best.loops)
}

/// Where two loops run along opposite sides of a square, taking its other two sides makes them one.
fn join(graph: &Graph, mut loops: Loops) -> Joined {
    let mut parts = UnionFind::new(graph.area());
    for &spot in &graph.spots {
        loops.of(spot).into_iter().for_each(|linked| parts.join(spot, linked));
    }
    for [a, b, c, d] in graph.squares.iter().flat_map(|&[a, b, c, d]| [[a, b, c, d], [a, c, b, d]]) {
        if loops.has(a, b) && loops.has(c, d) && parts.root(a) != parts.root(c) {
            loops.unlink(a, b);
            loops.unlink(c, d);
            loops.link(a, c);
            loops.link(b, d);
            parts.join(a, c);
        }
    }
    let neighbours = graph.spots.iter().flat_map(|&a| graph.partners[a].map(|b| (a, b)));
    let gaps = neighbours.filter(|&(a, b)| a < b && parts.root(a) != parts.root(b)).collect();
    Joined { loops, count: graph.spots.iter().filter(|&&spot| parts.root(spot) == spot).count(), gaps }
}
