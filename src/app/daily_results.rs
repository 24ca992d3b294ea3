//! How the player has done in the daily games. It is all worked out from the records.

use std::collections::HashSet;
use std::iter::successors;

use snake_levels::daily_stars;

use crate::session::{Day, daily};
use crate::settings::BoardChoice;
use crate::store::{self, League, RecordId, Store};

pub struct DailyResult {
    pub score: u32,
    pub stars: u8,
    pub id: RecordId,
}

/// A day counts as played once a ranked game of it has scored.
pub struct DailyResults {
    pub today: Day,
    played: HashSet<League>,
}

fn league_of(day: Day) -> Option<League> {
    daily::record(&day.to_string()).ok().map(|record| League::of(&record))
}

impl DailyResults {
    pub(super) fn load(store: &mut Store) -> Option<Self> {
        Some(Self { today: Day::parse(&store::today())?, played: store.records().leagues() })
    }

    fn was_played(&self, day: Day) -> bool {
        !self.played.is_empty() && league_of(day).is_some_and(|league| self.played.contains(&league))
    }

    fn backwards(&self) -> impl Iterator<Item = Day> {
        successors(Some(self.today), |day| Some(day.previous()))
    }

    /// The days in a row up to today. Until today is over, a streak that ends yesterday still stands.
    pub(super) fn streak(&self) -> usize {
        let days = self.backwards().skip(usize::from(!self.was_played(self.today)));
        days.take(self.played.len()).take_while(|&day| self.was_played(day)).count()
    }

    /// Whether each of the last seven days was played, today last.
    pub(super) fn week(&self) -> Vec<bool> {
        let mut week: Vec<bool> = self.backwards().take(7).map(|day| self.was_played(day)).collect();
        week.reverse();
        week
    }

    pub(super) fn best(&self, day: Day, store: &mut Store) -> Option<DailyResult> {
        let league = league_of(day).filter(|league| self.played.contains(league))?;
        let entry = store.records().top(&league, 1).pop()?;
        let BoardChoice::BuiltIn(board) = entry.board else { return None };
        Some(DailyResult { score: entry.score, stars: daily_stars(board, entry.score), id: entry.id })
    }
}
