//! Numbers that stand for a league or a game. They are in file names, so they must never change.

use snake_engine::{Record, SplitMix64};

/// The games that are ranked against each other: those with the same board, rules, speed, kinds of
/// player and daily date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct League(pub(super) u64);

impl League {
    pub fn of(record: &Record) -> Self {
        let (setup, notes) = (record.setup(), &record.notes);
        let hash = Hash(0).text(&record.board_text());
        let hash = setup.rules.to_bytes().into_iter().fold(hash, |hash, byte| hash.number(byte.into()));
        let hash = hash.number(setup.speed.millis().into());
        let hash = hash.text(notes.daily.as_deref().unwrap_or_default());
        Self(notes.steered_by.iter().fold(hash, |hash, who| hash.text(who)).0)
    }
}

/// Tells one game from another. The player's name is left out, as it may be changed later.
pub(super) fn of_game(record: &Record) -> u64 {
    let notes = &record.notes;
    let hash = Hash(League::of(record).0).number(record.setup().seed);
    let mut hash = hash.text(&notes.date).number(notes.played_millis).number(notes.ranked.into());
    for moves in record.moves() {
        hash = moves.iter().fold(hash.number(moves.len() as u64), |hash, way| hash.number(way as u64));
    }
    hash.0
}

/// The standard library's hashers may change between releases. SplitMix64 is part of our format.
#[derive(Clone, Copy)]
struct Hash(u64);

impl Hash {
    fn number(self, number: u64) -> Self {
        Self(SplitMix64::new(self.0 ^ number).next_u64())
    }

    fn text(self, text: &str) -> Self {
        text.bytes().fold(self.number(text.len() as u64), |hash, byte| hash.number(byte.into()))
    }
}
