//! A record as a JSON file. The structs here are the format, so the engine's own types may change.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{brief, damaged};
use super::{Moves, Notes, Record, RecordError, check};
use crate::{Map, Rules, Setup, Speed};

const KIND: &str = "record";
const FORMAT: u64 = 1;
/// A real record has under 300 values. Each costs memory, so they are counted first, by their commas.
const MAX_VALUES: usize = 100_000;

/// The part that every format will share.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    snake: Value,
    #[serde(default)]
    format: Value,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    snake: String,
    format: u64,
    setup: StoredSetup,
    moves: Vec<StoredMoves>,
    #[serde(default)]
    notes: StoredNotes,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSetup {
    board: Vec<String>,
    #[serde(default)]
    rules: StoredRules,
    /// A string, since JavaScript rounds large numbers.
    seed: String,
    speed: u32,
}

/// By name, so that an unknown rule can be named.
type StoredRules = serde_json::Map<String, Value>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMoves {
    count: u64,
    packed: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredNotes {
    steered_by: Vec<String>,
    name: String,
    date: String,
    played_millis: u64,
    board_name: String,
    ranked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
}

impl Record {
    /// The text of a record file.
    ///
    /// ```
    /// use snake_engine::{Record, Setup};
    ///
    /// let record = Record::new(Setup::new("garden".parse()?).seed(7))?;
    /// assert_eq!(Record::from_json(&record.to_json())?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> String {
        let pack =
            |moves: &Moves| StoredMoves { count: moves.len() as u64, packed: BASE64.encode(moves.packed()) };
        let stored = StoredRecord {
            snake: KIND.to_owned(),
            format: FORMAT,
            setup: StoredSetup {
                board: self.board_text().lines().map(str::to_owned).collect(),
                rules: store_rules(self.setup.rules),
                seed: self.setup.seed.to_string(),
                speed: self.setup.speed.millis(),
            },
            moves: self.moves.iter().map(pack).collect(),
            notes: self.notes.clone().into(),
        };
        serde_json::to_string_pretty(&stored).expect("strings and integers always serialize") + "\n"
    }

    /// Reads a record file, and plays it through to check that its moves belong to its game.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        let text = text.trim_start_matches('\u{FEFF}');
        check_header(text)?;
        let StoredRecord { setup, moves, notes, .. } = serde_json::from_str(text).map_err(damaged)?;
        check::move_counts(&moves.iter().map(|moves| moves.count).collect::<Vec<_>>())?;
        let moves = moves.iter().map(unpack).collect::<Result<_, _>>()?;
        Ok(Self { notes: notes.into(), ..check::record(read_setup(setup)?, moves)? })
    }
}

fn check_header(text: &str) -> Result<(), RecordError> {
    // Snake's other files say what they are in their first field, which tells even a cut one apart.
    let start: Vec<&str> = text.split('"').take(4).map(str::trim).collect();
    let is_another_kind = matches!(start[..], ["{", "snake", ":", kind] if !KIND.starts_with(kind));
    if !text.trim_start().starts_with('{') || is_another_kind {
        return Err(RecordError::NotARecord);
    }
    if text.len() > Record::MAX_BYTES || text.matches(',').count() > MAX_VALUES {
        return Err(RecordError::TooLarge);
    }
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    match header.format.as_u64() {
        _ if header.snake != KIND => Err(RecordError::NotARecord),
        Some(FORMAT) => Ok(()),
        Some(format) if format > FORMAT => Err(RecordError::Newer(format!("record format {format}"))),
        _ => Err(damaged("it has no format number")),
    }
}

fn read_setup(stored: StoredSetup) -> Result<Setup, RecordError> {
    let rules = read_rules(&stored.rules)?;
    let map = Map::from_text(&stored.board.join("\n")).map_err(|error| damaged(format!("board: {error}")))?;
    if map.heads() == 0 {
        return Err(damaged("its board has no snake"));
    }
    let seed = stored.seed.parse().map_err(|_| damaged("its seed is not a 64-bit unsigned number"))?;
    let speed = Speed::from_millis(stored.speed).map_err(|_| damaged("its speed is not 20 to 2000 ms"))?;
    Ok(Setup::new(map).rules(rules).seed(seed).speed(speed))
}

fn store_rules(Rules { wrap, food, bonus, rush }: Rules) -> StoredRules {
    let rules =
        [("wrap", wrap.into()), ("food", food.into()), ("bonus", bonus.into()), ("rush", rush.into())];
    rules.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn read_rules(stored: &StoredRules) -> Result<Rules, RecordError> {
    let mut rules = Rules::default();
    for (name, value) in stored {
        let wrong = || damaged(format!("the rule {name:?} cannot be {value}"));
        match name.as_str() {
            "wrap" => rules.wrap = value.as_bool().ok_or_else(wrong)?,
            "food" => rules.food = value.as_u64().and_then(|food| food.try_into().ok()).ok_or_else(wrong)?,
            "bonus" => rules.bonus = value.as_bool().ok_or_else(wrong)?,
            "rush" => rules.rush = value.as_bool().ok_or_else(wrong)?,
            _ => return Err(RecordError::Newer(format!("the rule {:?}", brief(name)))),
        }
    }
    Ok(rules)
}

fn unpack(stored: &StoredMoves) -> Result<Moves, RecordError> {
    let moves = BASE64.decode(&stored.packed).ok().and_then(|bytes| Moves::from_packed(bytes, stored.count));
    moves.ok_or_else(|| damaged(format!("the packed moves are not the {} that it counts", stored.count)))
}

impl From<Notes> for StoredNotes {
    fn from(Notes { steered_by, name, date, played_millis, board_name, ranked, daily }: Notes) -> Self {
        Self { steered_by, name, date, played_millis, board_name, ranked, daily }
    }
}

impl From<StoredNotes> for Notes {
    fn from(stored: StoredNotes) -> Self {
        let StoredNotes { steered_by, name, date, played_millis, board_name, ranked, daily } = stored;
        Self { steered_by, name, date, played_millis, board_name, ranked, daily }
    }
}
