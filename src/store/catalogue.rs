//! The list of finished games. It is made from file names, so 10,000 games cost one directory listing.
//!
//! A name is only a claim: a game is read and replayed before it is shown, and what that finds
//! overrules the name.

use std::collections::BTreeMap;

use snake_engine::{Record, RecordError};

use super::card::{Card, DRAWER};
use super::clerk::Clerk;

#[derive(Default)]
pub(super) struct Catalogue {
    /// Every game's key and card, best first.
    games: Vec<(String, Card)>,
    /// The shelf's revision when `games` was listed. `None` if it must be listed again.
    revision: Option<u128>,
    /// What was found in files whose names do not tell it. `None` for those that are no records.
    found: BTreeMap<String, Option<Card>>,
}

impl Catalogue {
    /// Every game's key and card, best first.
    pub fn games(&mut self, clerk: &mut Clerk) -> &[(String, Card)] {
        let revision = clerk.shelf().revision(DRAWER);
        if revision.is_none() || revision != self.revision {
            self.list(clerk);
            self.revision = revision;
        }
        &self.games
    }

    /// Must follow any change to the drawer.
    pub fn mark_stale(&mut self) {
        self.revision = None;
    }

    /// Corrects the card of one file.
    pub fn learn(&mut self, key: String, card: Option<Card>) {
        self.found.insert(key, card);
        self.mark_stale();
    }

    /// Must follow a write, which makes what was found under that key void.
    pub fn forget(&mut self, key: &str) {
        self.found.remove(key);
        self.mark_stale();
    }

    fn list(&mut self, clerk: &mut Clerk) {
        self.games.clear();
        for key in clerk.keys(DRAWER) {
            let card = match (self.found.get(&key), Card::from_key(&key)) {
                (Some(&found), _) => found,
                (None, Some(claimed)) => Some(claimed),
                (None, None) => {
                    let card = read(clerk, &key).map(|(_, card)| card);
                    self.found.insert(key.clone(), card);
                    card
                }
            };
            self.games.extend(card.map(|card| (key, card)));
        }
        self.games.sort_unstable_by(|a, b| a.1.rank().cmp(&b.1.rank()).then_with(|| a.0.cmp(&b.0)));
    }
}

/// Reads a finished game and works out its true card. A file that is not one is reported.
pub(super) fn read(clerk: &mut Clerk, key: &str) -> Option<(Record, Card)> {
    let cause = match clerk.read(key).transpose()?.map(|text| Record::from_json(&text)) {
        Ok(Ok(record)) => {
            let card = Card::of(&record, &record.replay());
            return Some((record, card));
        }
        // File managers and people leave other things in folders.
        Ok(Err(RecordError::NotARecord)) | Err(_) if !key.ends_with(".json") => return None,
        Ok(Err(error)) => error.to_string(),
        Err(cause) => cause,
    };
    clerk.report(key, &cause);
    None
}
