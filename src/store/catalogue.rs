//! The list of finished games. It is made from file names, so 10,000 games cost one directory listing.
//!
//! A name is only a claim: a game is read and replayed before it is shown, and what that finds
//! overrules the name.

use std::collections::BTreeMap;

use snake_engine::{Record, RecordError};

use super::card::{Card, DRAWER};
use super::clerk::{Action, Clerk};
use super::envelope;

const INDEX_KEY: &str = "index.json";
const INDEX_KIND: &str = "index";
const FEW_STRANGERS: usize = 100;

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

    /// Corrects the card of one file.
    pub fn learn(&mut self, key: String, card: Option<Card>) {
        self.found.insert(key, card);
        self.revision = None;
    }

    /// Must follow a write or a removal, which makes what was found under that key void.
    pub fn forget(&mut self, key: &str) {
        self.found.remove(key);
        self.revision = None;
    }

    fn list(&mut self, clerk: &mut Clerk) {
        self.games.clear();
        let mut strangers = Vec::new();
        for key in clerk.keys(DRAWER) {
            match (self.found.get(&key), Card::from_key(&key)) {
                (Some(&found), _) => self.games.extend(found.map(|card| (key, card))),
                (None, Some(claimed)) => self.games.push((key, claimed)),
                (None, None) => strangers.push(key),
            }
        }
        for (card, key) in identify(clerk, &strangers).into_iter().zip(strangers) {
            self.found.insert(key.clone(), card);
            self.games.extend(card.map(|card| (key, card)));
        }
        self.games.sort_unstable_by(|a, b| a.1.rank().cmp(&b.1.rank()).then_with(|| a.0.cmp(&b.0)));
    }
}

/// The cards of files that someone else named. A few are simply read. Many would slow every launch,
/// so an index keeps the name that each should have had. Losing it costs only time.
fn identify(clerk: &mut Clerk, keys: &[String]) -> Vec<Option<Card>> {
    let read_card = |clerk: &mut Clerk, key: &str| read(clerk, key).map(|(_, card)| card);
    if keys.len() <= FEW_STRANGERS {
        return keys.iter().map(|key| read_card(clerk, key)).collect();
    }
    let old = clerk.read(INDEX_KEY).ok().flatten().and_then(|text| envelope::open(INDEX_KIND, &text).ok());
    let old = old.unwrap_or_default();
    let indexed = |key: &str| Card::from_key(old.get(key)?.as_str()?);
    let cards: Vec<_> = keys.iter().map(|key| indexed(key).or_else(|| read_card(clerk, key))).collect();

    if keys.iter().zip(&cards).any(|(key, card)| card.is_some() && indexed(key).is_none()) {
        let names =
            keys.iter().zip(&cards).filter_map(|(key, card)| Some((key.clone(), (*card)?.key().into())));
        let text = envelope::seal_fields(INDEX_KIND, &names.collect());
        clerk.submit(INDEX_KEY.to_owned(), Action::Write(text.into()));
    }
    cards
}

/// Reads a finished game and works out its true card. A file that is not one is reported.
pub(super) fn read(clerk: &mut Clerk, key: &str) -> Option<(Record, Card)> {
    let fault = match clerk.read(key).transpose()?.map(|text| Record::from_json(&text)) {
        Ok(Ok(record)) => {
            let card = Card::of(&record, &record.replay());
            return Some((record, card));
        }
        // File managers and people leave other things in folders.
        Ok(Err(RecordError::NotARecord)) | Err(_) if !key.ends_with(".json") => return None,
        Ok(Err(error)) => error.into(),
        Err(fault) => fault,
    };
    clerk.report(key, fault);
    None
}
