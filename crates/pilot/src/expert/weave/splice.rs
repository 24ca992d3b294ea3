//! Makes many loops into one.

use snake_engine::SplitMix64;

use super::loops::{Loops, Mender};
use super::net::Net;
use super::parts::Parts;
use crate::expert::floor::Spot;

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
pub fn into_one(net: &Net, loops: Loops, shifts: usize, dice: &mut SplitMix64) -> Option<Loops> {
    let (mut best, mut mender) = (join(net, loops), Mender::new(net));
    for _ in 0..shifts {
        let Some(&(a, b)) = best.gaps.get(dice.below(best.gaps.len())) else { break };
        // Half of the shifts are made beside the gap, where they may clear the way for another.
        let beside = |spot: Spot, side: usize| (spot, net.partners[spot][side]);
        let (a, b) = if dice.below(2) == 0 { (a, b) } else { beside([a, b][dice.below(2)], dice.below(4)) };
        if a == b || best.loops.has(a, b) {
            continue;
        }
        let mut loops = best.loops.clone();
        let [loose, other] = [a, b].map(|spot| loops.of(spot)[dice.below(2)]);
        loops.unlink(a, loose);
        loops.unlink(b, other);
        loops.link(a, b);
        if mender.mend(&mut loops, loose, &[a, b]) {
            let shifted = join(net, loops);
            if shifted.count <= best.count + usize::from(dice.below(ODDS_OF_WORSE) == 0) {
                best = shifted;
            }
        }
    }
    (best.count == 1).then_some(best.loops)
}

/// Where two loops run along opposite sides of a square, taking its other two sides makes them one.
fn join(net: &Net, mut loops: Loops) -> Joined {
    let mut parts = Parts::new(net.area());
    for &spot in &net.spots {
        loops.of(spot).into_iter().for_each(|linked| parts.join(spot, linked));
    }
    for [a, b, c, d] in net.squares.iter().flat_map(|&[a, b, c, d]| [[a, b, c, d], [a, c, b, d]]) {
        if loops.has(a, b) && loops.has(c, d) && parts.root(a) != parts.root(c) {
            loops.unlink(a, b);
            loops.unlink(c, d);
            loops.link(a, c);
            loops.link(b, d);
            parts.join(a, c);
        }
    }
    let neighbours = net.spots.iter().flat_map(|&a| net.partners[a].map(|b| (a, b)));
    let gaps = neighbours.filter(|&(a, b)| a < b && parts.root(a) != parts.root(b)).collect();
    Joined { loops, count: net.spots.iter().filter(|&&spot| parts.root(spot) == spot).count(), gaps }
}
