//! Gets a body that someone else laid onto the lanes.

use super::floor::Spot;
use super::lanes::Lanes;
use super::position::{Position, Time};

/// A lane route that lasts until the whole body lies on `lanes`, if a short search finds one.
pub fn way_on(lanes: &Lanes, position: &Position) -> Option<Vec<Spot>> {
    let needed = lanes.moves_to_clear(&position.body);
    let mut gates = position.gates.clone();
    let mut trail: Vec<(Spot, Time, usize)> = vec![(position.head, 0, 0)];
    for _ in 0..20_000 {
        let time = trail.len() as Time;
        if trail.len() > needed {
            return Some(trail[1..].iter().map(|step| step.0).collect());
        }
        let (spot, old_gate, tried) = trail.last_mut()?;
        let Some(&exit) = lanes.exits()[*spot].get(*tried) else {
            gates[*spot] = *old_gate;
            trail.pop();
            continue;
        };
        *tried += 1;
        if gates[exit] <= time && !position.has_food[exit] {
            trail.push((exit, std::mem::replace(&mut gates[exit], time + position.length), 0));
        }
    }
    None
}
