//! The map of the levels, one chapter to a page.

use snake_engine::Direction;
use snake_levels::{Chapter, Level};

use super::{Next, Replay};
use crate::session::origin;
use crate::store::Store;

/// After this many tries at a level, a player may see how it is done.
const TRIES_BEFORE_PAR: usize = 3;

#[derive(Clone, Copy)]
pub enum LevelsAction {
    /// Picks a level by its number.
    Select(usize),
    /// Picks the next level with Up or Right, and else the one before.
    Step(Direction),
    WatchPar,
    WatchBest,
}

pub struct Levels {
    /// Each level's stars, in order.
    pub stars: Vec<u8>,
    /// The number of the level that the button would play.
    pub selected: usize,
    pub offers_par: bool,
    /// A bot may be set any level.
    are_all_open: bool,
}

impl Levels {
    pub(super) fn new(selected: Option<usize>) -> Self {
        Self { stars: Vec::new(), selected: selected.unwrap_or(0), offers_par: false, are_all_open: false }
    }

    pub fn stars_of(&self, number: usize) -> u8 {
        number.checked_sub(1).and_then(|index| self.stars.get(index)).copied().unwrap_or(0)
    }

    pub fn is_open(&self, number: usize) -> bool {
        self.are_all_open || Level::is_open(number, |other| self.stars_of(other) > 0)
    }

    /// The place in [`Chapter::ALL`] of the page that shows the selected level.
    pub fn page(&self) -> usize {
        Chapter::ALL.iter().position(|chapter| chapter.levels.contains(&self.selected)).unwrap_or(0)
    }

    /// The first level of the chapter that comes into view when the map is pushed this way, if there is one.
    pub fn after_swipe(&self, direction: Direction) -> Option<usize> {
        let other = match direction {
            Direction::Left => (self.page() + 1) % Chapter::ALL.len(),
            // The twists are open from the start, so the pages go round, and theirs lies just before the first.
            Direction::Right => self.page().checked_sub(1).unwrap_or(Chapter::ALL.len() - 1),
            Direction::Up | Direction::Down => return None,
        };
        Chapter::ALL.get(other).map(|chapter| *chapter.levels.start())
    }

    /// The first open level after the last one that is finished, or else the first that lacks a star.
    fn next_to_play(&self) -> usize {
        // The twists may be played at any time, so they count only while their page is on show.
        let is_in_view =
            |chapter: &&Chapter| !chapter.teaches_twists || chapter.levels.contains(&self.selected);
        let numbers = Chapter::ALL.iter().filter(is_in_view).flat_map(|chapter| chapter.levels.clone());
        let last = numbers.rev().find(|&number| self.stars_of(number) > 0).unwrap_or(0);
        let lacking = || (1..=Level::COUNT).min_by_key(|&number| self.stars_of(number)).unwrap_or(1);
        (last + 1..=Level::COUNT).find(|&number| self.stars_of(number) == 0).unwrap_or_else(lacking)
    }

    fn select(&mut self, number: usize, store: &mut Store) {
        self.selected = number.clamp(1, Level::COUNT);
        self.offers_par = Level::built_in(self.selected).is_some_and(|level| offers_par(level, store));
    }

    pub(in crate::app) fn apply(&mut self, action: LevelsAction, store: &mut Store) -> Next {
        let level = Level::built_in(self.selected);
        let mut to_watch = None;
        match action {
            LevelsAction::Select(number) => self.select(number, store),
            LevelsAction::Step(Direction::Up | Direction::Right) => self.select(self.selected + 1, store),
            LevelsAction::Step(Direction::Down | Direction::Left) => self.select(self.selected - 1, store),
            LevelsAction::WatchPar => to_watch = level.and_then(|level| origin::par(level, "")),
            LevelsAction::WatchBest => to_watch = level.and_then(|level| store.progress().best(level)),
        }
        to_watch.map_or(Next::Stay, |record| Replay::show(record, None, store))
    }

    pub(super) fn refresh(&mut self, are_all_open: bool, store: &mut Store) {
        let before = std::mem::replace(&mut self.stars, store.progress().stars());
        self.are_all_open = are_all_open;
        let finished = |stars: &[u8]| stars.iter().filter(|&&stars| stars > 0).count();
        let has_moved_on = !before.is_empty() && finished(&before) != finished(&self.stars);
        self.select(
            if self.selected == 0 || has_moved_on { self.next_to_play() } else { self.selected },
            store,
        );
    }
}

/// A built-in level's par is shown after a first finish, or several failures. Any other's is there for the asking.
pub(super) fn offers_par(level: &Level, store: &mut Store) -> bool {
    level.solution().is_some()
        && (level.id().is_none()
            || store.progress().ended_tries(level).len() >= TRIES_BEFORE_PAR
            || store.progress().best(level).is_some())
}
