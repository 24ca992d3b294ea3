//! The daily game: the date alone picks the board and the seed, so everybody gets the same.

use snake_engine::{BuiltIn, MapError, Record, Speed, SplitMix64};

use crate::settings::{BoardChoice, Choices};

/// Never change this list: players on different versions must meet the same game.
const BOARDS: [&str; 8] = ["garden", "pocket", "pillars", "corners", "gates", "cross", "slalom", "rooms"];

/// The game for a date written as `2026-12-25`.
pub fn record(date: &str) -> Result<Record, MapError> {
    let digits: String = date.chars().filter(char::is_ascii_digit).collect();
    let mut random = SplitMix64::new(digits.parse().unwrap_or(0));
    let seed = random.next_u64();
    let board = BuiltIn::from_name(BOARDS[random.below(BOARDS.len())]).unwrap_or_default();
    let choices =
        Choices { board: BoardChoice::BuiltIn(board), speed: Some(Speed::NORMAL), ..Choices::default() };
    let mut record = choices.record(seed)?;
    record.notes.daily = Some(date.to_owned());
    Ok(record)
}
