//! A record as a JSON file. The structs here are the format, so the engine's own types may change.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::error::{brief, damaged};
use super::{Moves, Record, RecordError, check, json_notes};
use crate::{Map, Rule, Rules, Setup, Speed};

const KIND: &str = "record";
const FORMAT: u64 = 1;
const LAST_RULE_OF_FORMAT: Rule = Rule::Rush;
/// A real record has under 300 values. Each costs memory, so commas and brackets are counted first.
const MAX_VALUES: usize = 100_000;

/// The part that every format will share.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    snake: Value,
    #[serde(default)]
    format: Value,
}

/// Notes are written from a struct, which keeps their order, and read from any JSON value.
#[derive(Serialize, Deserialize)]
struct StoredRecord<N> {
    snake: String,
    format: u64,
    setup: StoredSetup,
    moves: Vec<StoredMoves>,
    #[serde(default)]
    notes: N,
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
            notes: json_notes::store(self.notes.clone()),
        };
        serde_json::to_string_pretty(&stored).expect("strings and integers always serialize") + "\n"
    }

    /// Reads a record file, and plays it through to check that its moves belong to its game.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        let text = text.trim_start_matches('\u{FEFF}');
        check_header(text)?;
        let StoredRecord::<Value> { setup, moves, notes, .. } =
            serde_json::from_str(text).map_err(damaged)?;
        check::move_counts(&moves.iter().map(|moves| moves.count).collect::<Vec<_>>())?;
        let moves = moves.iter().map(unpack).collect::<Result<_, _>>()?;
        Ok(Self { notes: json_notes::read(&notes), ..check::record(read_setup(setup)?, moves)? })
    }
}

fn check_header(text: &str) -> Result<(), RecordError> {
    // Snake's other files name their kind in the first field, so even one that is cut short is recognised.
    let start: Vec<&str> = text.split('"').take(4).map(str::trim).collect();
    let is_another_kind = matches!(start[..], ["{", "snake", ":", kind] if !KIND.starts_with(kind));
    if !text.trim_start().starts_with('{') || is_another_kind {
        return Err(RecordError::NotARecord);
    }
    if text.len() > Record::MAX_BYTES
        || text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_VALUES
    {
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

/// Each rule by its name, with a switch as `true` or `false`. All JSON gives the rules so.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Rule::ALL.iter().map(|&rule| (rule.name(), value_of(rule, *self))))
    }
}

/// Fields that name no rule are passed over, so the rules may stand among others.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stored = StoredRules::deserialize(deserializer)?;
        stored.retain(|name, _| Rule::from_name(name).is_some());
        read_rules(&stored).map_err(serde::de::Error::custom)
    }
}

fn value_of(rule: Rule, rules: Rules) -> Value {
    if rule.is_switch() { (rules.get(rule) != 0).into() } else { rules.get(rule).into() }
}

/// Leaves out a rule newer than the format while it is at its default, so that older releases read the file.
fn store_rules(rules: Rules) -> StoredRules {
    let written =
        Rule::ALL.iter().copied().filter(|&rule| rule <= LAST_RULE_OF_FORMAT).chain(rules.changed());
    written.map(|rule| (rule.name().to_owned(), value_of(rule, rules))).collect()
}

fn read_rules(stored: &StoredRules) -> Result<Rules, RecordError> {
    stored.iter().try_fold(Rules::default(), |rules, (name, value)| {
        let unknown = || RecordError::Newer(format!("the rule {:?}", brief(name)));
        let rule = Rule::from_name(name).ok_or_else(unknown)?;
        let number = if rule.is_switch() { value.as_bool().map(u64::from) } else { value.as_u64() };
        let number = number.and_then(|number| u8::try_from(number).ok());
        Ok(rules.with(rule, number.ok_or_else(|| damaged(format!("the rule {name:?} cannot be {value}")))?))
    })
}

fn unpack(stored: &StoredMoves) -> Result<Moves, RecordError> {
    let moves = BASE64.decode(&stored.packed).ok().and_then(|bytes| Moves::from_packed(bytes, stored.count));
    moves.ok_or_else(|| damaged(format!("the packed moves are not the {} that it counts", stored.count)))
}
