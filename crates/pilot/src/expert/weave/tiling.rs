//! Tilings by dominoes, and how to cover one more cell.

use std::collections::VecDeque;

use crate::expert::floor::Spot;
use crate::expert::table::Table;

/// The other half of each cell's domino, or the cell itself if it has none yet.
pub type Tiling = Table<Spot>;

pub fn pair(tiling: &mut Tiling, a: Spot, b: Spot) {
    (tiling[a], tiling[b]) = (b, a);
}

/// The search for an augmenting path, as in any bipartite matching.
pub struct Cover {
    /// For each cell reached, the cell that wants it as its other half.
    suitors: Table<Option<Spot>>,
    reached: Vec<Spot>,
}

impl Cover {
    pub fn new(area: usize) -> Self {
        Self { suitors: Table::new(area, None), reached: Vec::new() }
    }

    /// Covers `start` by sliding a chain of dominoes towards another bare cell. `fixed` cells stay.
    pub fn extend(
        &mut self,
        tiling: &mut Tiling,
        partners: &Table<[Spot; 4]>,
        start: Spot,
        fixed: &[Spot],
    ) -> bool {
        self.reached.drain(..).for_each(|spot| self.suitors[spot] = None);
        let mut waiting = VecDeque::from([start]);
        while let Some(suitor) = waiting.pop_front() {
            for spot in partners[suitor] {
                if spot == suitor || self.suitors[spot].is_some() || fixed.contains(&spot) {
                    continue;
                }
                self.suitors[spot] = Some(suitor);
                self.reached.push(spot);
                if tiling[spot] == spot {
                    self.slide(tiling, spot);
                    return true;
                }
                waiting.push_back(tiling[spot]);
            }
        }
        false
    }

    /// How many cells the last search reached.
    pub fn work(&self) -> usize {
        self.reached.len()
    }

    fn slide(&self, tiling: &mut Tiling, mut bare: Spot) {
        while let Some(suitor) = self.suitors[bare] {
            let jilted = tiling[suitor];
            pair(tiling, suitor, bare);
            bare = jilted;
        }
    }
}
