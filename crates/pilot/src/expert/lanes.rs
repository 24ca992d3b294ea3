//! One-way lanes, and the two conditions under which a snake that obeys them always wins.
//!
//! 1. **Junctions.** Links come in groups: one cell feeds one cell, or two cells both feed the same
//!    two. Only the other feeder can have filled an exit of the head, so one is free or is the tail.
//! 2. **Connected.** Every floor cell can be reached from every other.

use super::floor::Floor;
use super::table::{Spot, Table};

/// Up to two links for each cell. The cell itself stands in for a missing one.
pub type Links = Table<[Spot; 2]>;

/// Lanes that meet both conditions: there is no other way to make them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lanes {
    exits: Links,
    entries: Links,
}

/// Two diagonal neighbours, best in a corner, which share one place on the lanes.
///
/// No loop covers an odd number of cells, so a board with two odd sides needs such a pair.
#[derive(Clone, Copy, Debug)]
pub struct Twins {
    pub linked: Spot,
    pub left_out: Spot,
}

impl Lanes {
    /// The lanes made of `links`, if they meet the conditions.
    pub fn checked(
        floor: &Floor,
        links: impl IntoIterator<Item = (Spot, Spot)>,
        twins: Option<Twins>,
    ) -> Option<Self> {
        let unlinked = Table::from_fn(floor.area(), |spot| [spot; 2]);
        let mut lanes = Self { exits: unlinked.clone(), entries: unlinked };
        for (from, to) in links {
            lanes.link(floor, from, to)?;
        }
        let mut linked = floor.spots.iter().filter(|&&spot| twins.is_none_or(|twins| spot != twins.left_out));
        if !linked.all(|&spot| lanes.feeds_a_junction(spot)) {
            return None;
        }
        if let Some(twins) = twins {
            lanes.join(floor, twins)?;
        }
        (reaches_all(floor, &lanes.exits) && reaches_all(floor, &lanes.entries)).then_some(lanes)
    }

    /// The same lanes, run backwards. Both conditions are symmetric.
    pub fn reversed(&self) -> Self {
        Self { exits: self.entries.clone(), entries: self.exits.clone() }
    }

    pub fn exits(&self) -> &Links {
        &self.exits
    }

    pub fn entries(&self) -> &Links {
        &self.entries
    }

    pub fn leads(&self, from: Spot, to: Spot) -> bool {
        from != to && self.exits[from].contains(&to)
    }

    /// How many moves the tail must make before all of `body`, given tail first, lies on the lanes.
    pub fn moves_to_clear(&self, body: &[Spot]) -> usize {
        body.windows(2).rposition(|link| !self.leads(link[0], link[1])).map_or(0, |last| last + 1)
    }

    /// How many links of `body`, given tail first, lie off the lanes.
    pub fn stray_links(&self, body: &[Spot]) -> usize {
        body.windows(2).filter(|link| !self.leads(link[0], link[1])).count()
    }

    fn link(&mut self, floor: &Floor, from: Spot, to: Spot) -> Option<()> {
        floor.around(from).find(|&next| next == to)?;
        *self.exits[from].iter_mut().find(|exit| **exit == from)? = to;
        *self.entries[to].iter_mut().find(|entry| **entry == to)? = from;
        Some(())
    }

    fn feeds_a_junction(&self, spot: Spot) -> bool {
        let exits = || linked(&self.exits, spot);
        let size = exits().count();
        let is_alike =
            |feeder| linked(&self.exits, feeder).count() == size && exits().all(|to| self.leads(feeder, to));
        let feeders = |exit| linked(&self.entries, exit);
        size > 0 && exits().all(|exit| feeders(exit).count() == size && feeders(exit).all(is_alike))
    }

    /// Gives the twin that was left out the only entry and the only exit of the other.
    fn join(&mut self, floor: &Floor, twins: Twins) -> Option<()> {
        let only = |links: &Links| {
            let [first, second] = links[twins.linked];
            (second == twins.linked).then_some(first)
        };
        let (entry, exit) = (only(&self.entries)?, only(&self.exits)?);
        let is_unlinked = |links: &Links| linked(links, twins.left_out).next().is_none();
        (entry != exit && is_unlinked(&self.exits) && is_unlinked(&self.entries)).then_some(())?;
        self.link(floor, entry, twins.left_out)?;
        self.link(floor, twins.left_out, exit)
    }
}

/// The real links of `spot`.
pub fn linked(links: &Links, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
    links[spot].into_iter().filter(move |&other| other != spot)
}

fn reaches_all(floor: &Floor, links: &Links) -> bool {
    let mut seen = Table::new(floor.area(), false);
    let mut waiting: Vec<Spot> = floor.spots.first().copied().into_iter().collect();
    while let Some(spot) = waiting.pop() {
        if !std::mem::replace(&mut seen[spot], true) {
            waiting.extend(links[spot]);
        }
    }
    floor.spots.iter().all(|&spot| seen[spot])
}
