//! The top ten for the game on screen, and the latest games of every kind.

use snake_engine::Record;

use crate::app::Tab;
use crate::steering::{Lineup, Steerer};
use crate::store::{Entry, League, Store};

pub const TOP: usize = 10;
const GAMES_PER_PAGE: usize = 30;

pub struct Leaderboard {
    pub tab: Tab,
    /// A game of the table that the top ten shows.
    pub table: Option<Record>,
    pub entries: Vec<Entry>,
    /// How many pages of the recent games are listed, and whether more follow.
    pub pages: usize,
    pub has_more: bool,
}

impl Leaderboard {
    pub(super) fn load(tab: Tab, pages: usize, on_screen: Option<&Record>, store: &mut Store) -> Self {
        let most = pages * GAMES_PER_PAGE;
        let table = on_screen.filter(|_| tab == Tab::TopTen).cloned();
        let mut entries = match &table {
            Some(record) => store.records().top(&players_league(record), TOP),
            None => store.records().recent(most + 1),
        };
        let has_more = entries.len() > most;
        entries.truncate(most);
        Self { tab, table, entries, pages, has_more }
    }
}

/// The league of a person who plays this record's setup, whoever steers it now.
fn players_league(record: &Record) -> League {
    let mut record = record.clone();
    Lineup::of(&record).led_by(Steerer::Player).write_to(&mut record.notes);
    League::of(&record)
}

pub fn best_score(store: &mut Store, record: &Record) -> Option<u32> {
    store.records().top(&players_league(record), 1).first().map(|entry| entry.score)
}
