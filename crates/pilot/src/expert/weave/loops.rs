//! Closed loops that between them visit every cell once.

use std::collections::VecDeque;

use super::graph::Graph;
use crate::expert::table::{Spot, Table};

/// The two cells that each cell is linked to. The cell itself stands in for a link that it lacks.
#[derive(Clone)]
pub struct Loops(Table<[Spot; 2]>);

impl Loops {
    /// A loop round each block, stretched to take in the other cells. `None` if there are no such loops,
    /// which proves that there is no single one, or if the `allowance` of cells to look at runs out.
    pub fn cover(graph: &Graph, allowance: &mut usize) -> Option<Self> {
        let mut loops = Self(Table::from_fn(graph.area(), |spot| [spot; 2]));
        for &[a, b, c, d] in &graph.blocks {
            [(a, b), (b, d), (d, c), (c, a)].into_iter().for_each(|(one, other)| loops.link(one, other));
        }
        let mut matcher = Matcher::new(graph);
        for &spot in &graph.spots {
            while loops.is_loose(spot) {
                let is_linked = matcher.add_link(&mut loops, spot, &[]);
                *allowance = allowance.checked_sub(matcher.reached.len())?;
                is_linked.then_some(())?;
            }
        }
        Some(loops)
    }

    pub fn of(&self, spot: Spot) -> [Spot; 2] {
        self.0[spot]
    }

    pub fn has(&self, a: Spot, b: Spot) -> bool {
        self.0[a].contains(&b)
    }

    fn is_loose(&self, spot: Spot) -> bool {
        self.has(spot, spot)
    }

    /// Both cells must have a loose end.
    pub fn link(&mut self, a: Spot, b: Spot) {
        self.replace(a, a, b);
        self.replace(b, b, a);
    }

    pub fn unlink(&mut self, a: Spot, b: Spot) {
        self.replace(a, b, a);
        self.replace(b, a, b);
    }

    fn replace(&mut self, spot: Spot, old: Spot, new: Spot) {
        let links = &mut self.0[spot];
        links[usize::from(links[0] != old)] = new;
    }

    /// The cell after each, going one way round the loop through `start`.
    pub fn successors(&self, start: Spot) -> Table<Spot> {
        let mut next = Table::from_fn(self.0.len(), |spot| spot);
        let (mut behind, mut spot) = (self.0[start][0], start);
        while next[spot] == spot {
            let [one, other] = self.0[spot];
            next[spot] = if one == behind { other } else { one };
            (behind, spot) = (spot, next[spot]);
        }
        next
    }
}

/// Ties up loose ends, by the search for an augmenting path that any bipartite matching uses.
pub struct Matcher<'a> {
    graph: &'a Graph,
    came_from: Table<Option<Spot>>,
    reached: Vec<Spot>,
}

impl<'a> Matcher<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, came_from: Table::new(graph.area(), None), reached: Vec::new() }
    }

    /// Gives `start` one more link. Its new partner drops one in turn, and the loose end moves on until
    /// it meets another. Two cells that are `fixed` keep the link between them.
    pub fn add_link(&mut self, loops: &mut Loops, start: Spot, fixed: &[Spot]) -> bool {
        self.reached.drain(..).for_each(|spot| self.came_from[spot] = None);
        self.reach(start, start);
        let mut waiting = VecDeque::from([start]);
        while let Some(loose) = waiting.pop_front() {
            for partner in self.graph.partners[loose] {
                if loops.has(loose, partner) || !self.reach(partner, loose) {
                    continue;
                }
                if loops.is_loose(partner) {
                    self.relink(loops, partner);
                    return true;
                }
                for dropped in loops.of(partner) {
                    if !(fixed.contains(&partner) && fixed.contains(&dropped)) && self.reach(dropped, partner)
                    {
                        waiting.push_back(dropped);
                    }
                }
            }
        }
        false
    }

    /// Says whether `spot` is new to this search.
    fn reach(&mut self, spot: Spot, from: Spot) -> bool {
        let is_new = self.came_from[spot].is_none();
        if is_new {
            self.came_from[spot] = Some(from);
            self.reached.push(spot);
        }
        is_new
    }

    /// Follows the path back from its `end`, making and dropping links by turns.
    fn relink(&self, loops: &mut Loops, mut end: Spot) {
        while let Some(loose) = self.came_from[end] {
            let Some(dropped) = self.came_from[loose].filter(|&from| from != loose) else {
                return loops.link(loose, end);
            };
            loops.unlink(loose, dropped);
            loops.link(loose, end);
            end = dropped;
        }
    }
}
