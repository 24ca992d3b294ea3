//! Lanes for a floor that no street plan suits, such as one with margins a single cell wide.
//!
//! Cover the floor with [`loops`], and [`splice`] them into one. That loop is a set of lanes already.
//! Wherever it passes itself going the other way, two more links make a junction, and so a short cut.

mod loops;
mod net;
mod parts;
mod splice;

use snake_engine::SplitMix64;

use self::loops::Loops;
use self::net::Net;
use super::floor::{Floor, Spot};
use super::lanes::Lanes;
use super::table::Table;

/// How many cells the search may look at. Whether a floor can be filled is NP-hard, so it may fail.
const WORK: usize = 4_000_000;
/// About how many times the cells are looked at to make a net.
const PASSES_PER_NET: usize = 4;
/// With a choice of twins, one that leads nowhere must leave work for the others.
const SHIFTS_PER_NET: usize = 1_000;

pub fn lanes(floor: &Floor) -> Option<Lanes> {
    let (mut dice, mut allowance) = (SplitMix64::new(0), WORK);
    for net in Net::choices(floor) {
        allowance = allowance.checked_sub(PASSES_PER_NET * net.area())?;
        let Some(loops) = Loops::cover(&net, &mut allowance) else { continue };
        let shifts = SHIFTS_PER_NET.min(allowance / net.area());
        allowance -= shifts * net.area();
        if let Some(tour) = splice::into_one(&net, loops, shifts, &mut dice) {
            return Lanes::checked(floor, links(&net, &tour.successors(*net.spots.first()?)), net.twins);
        }
    }
    None
}

/// The links of a loop, and a junction in each square whose diagonals it leads from one to the other.
fn links(net: &Net, next: &Table<Spot>) -> Vec<(Spot, Spot)> {
    let mut links: Vec<_> = net.spots.iter().map(|&spot| (spot, next[spot])).collect();
    let mut has_two_exits = Table::new(next.len(), false);
    for [one, other] in net.squares.iter().flat_map(|&[a, b, c, d]| [[[a, d], [b, c]], [[b, c], [a, d]]]) {
        if one.iter().all(|&feeder| !has_two_exits[feeder] && other.contains(&next[feeder])) {
            links.extend([(one[0], next[one[1]]), (one[1], next[one[0]])]);
            (has_two_exits[one[0]], has_two_exits[one[1]]) = (true, true);
        }
    }
    links
}
