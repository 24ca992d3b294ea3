//! Finished games and the leaderboard.

use std::cmp::Reverse;

use snake_engine::{Game, Notes, Record};

use super::card::{Card, DRAWER};
use super::clerk::Action;
use super::{League, Store, catalogue};

/// Names one finished game in a store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RecordId(String);

/// One row of the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: RecordId,
    /// The best score of a snake that a player steered, or else snake 1's.
    pub score: u32,
    pub notes: Notes,
}

/// Picks games from the catalogue, which lists the best first, in the order wanted.
type Choice<'a> = &'a dyn Fn(&[(String, Card)]) -> Vec<&(String, Card)>;

impl Store {
    /// Keeps a finished game. `end` is the position after all its moves.
    pub fn keep(&mut self, record: &Record, end: &Game) -> RecordId {
        let key = Card::of(record, end).key();
        self.write_record(key.clone(), record.to_json());
        RecordId(key)
    }

    /// The best ranked games of a league: best first, and the earlier first on a tie.
    pub fn top(&mut self, league: &League, count: usize) -> Vec<Entry> {
        self.entries(count, &|games| games.iter().filter(|(_, card)| card.league == Some(*league)).collect())
    }

    /// The latest finished games, ranked or not, newest first.
    pub fn recent(&mut self, count: usize) -> Vec<Entry> {
        self.entries(count, &|games| {
            let mut newest: Vec<_> = games.iter().collect();
            newest.sort_by_key(|(_, card)| Reverse(card.time));
            newest
        })
    }

    /// Reads every finished game, and lists what `describe` makes of each and its path, best first.
    pub fn all_games<T>(&mut self, describe: impl Fn(Entry, &Record, String) -> T) -> Vec<T> {
        let mut games = Vec::new();
        for key in self.clerk.keys(DRAWER) {
            if let Some((record, card)) = catalogue::read(&mut self.clerk, &key) {
                let entry =
                    Entry { id: RecordId(key.clone()), score: card.score, notes: record.notes.clone() };
                let place = self.place(&entry.id);
                games.push(((card.rank(), key), describe(entry, &record, place)));
            }
        }
        games.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        games.into_iter().map(|(_, described)| described).collect()
    }

    pub fn load(&mut self, id: &RecordId) -> Option<Record> {
        catalogue::read(&mut self.clerk, &id.0).map(|(record, _)| record)
    }

    /// Changes the player's name on a game.
    pub fn rename(&mut self, id: &RecordId, name: &str) {
        if let Some(mut record) = self.load(id).filter(|record| record.notes.name != name) {
            name.clone_into(&mut record.notes.name);
            self.clerk.submit(id.0.clone(), Action::Write(record.to_json().into()));
        }
    }

    pub fn delete(&mut self, id: &RecordId) {
        self.clerk.submit(id.0.clone(), Action::Remove);
        self.catalogue.forget(&id.0);
    }

    /// The id that a file of this name has, or would have, among the finished games.
    pub fn id_of(file_name: &str) -> Option<RecordId> {
        let is_plain =
            !file_name.is_empty() && !file_name.starts_with('.') && !file_name.contains(['/', '\\']);
        is_plain.then(|| RecordId(format!("{DRAWER}/{file_name}")))
    }

    /// The path of a game's file.
    pub fn place(&self, id: &RecordId) -> String {
        self.clerk.shelf().place(&id.0)
    }

    pub(super) fn write_record(&mut self, key: String, text: String) {
        self.catalogue.forget(&key);
        self.clerk.submit(key, Action::WriteGame(text.into()));
    }

    /// The first `count` games of a choice, each checked against its file. If a card was wrong, it is
    /// corrected and the choice is made again.
    fn entries(&mut self, count: usize, choose: Choice<'_>) -> Vec<Entry> {
        loop {
            let (mut entries, mut corrections) = (Vec::new(), Vec::new());
            for (key, claimed) in choose(self.catalogue.games(&mut self.clerk)) {
                if entries.len() == count {
                    break;
                }
                match catalogue::read(&mut self.clerk, key) {
                    Some((record, card)) if card == *claimed => {
                        entries.push(Entry {
                            id: RecordId(key.clone()),
                            score: card.score,
                            notes: record.notes,
                        });
                    }
                    other => corrections.push((key.clone(), other.map(|(_, card)| card))),
                }
            }
            let may_reorder = corrections.iter().any(|(_, card)| card.is_some());
            corrections.into_iter().for_each(|(key, card)| self.catalogue.learn(key, card));
            if !may_reorder {
                return entries;
            }
        }
    }
}
