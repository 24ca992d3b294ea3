//! The notes in a record file. They never affect the game, so one that cannot be read is left empty.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Help, Notes, Origin, SnakeResult, Steerer, Timestamp};

#[derive(Serialize)]
pub(super) struct StoredNotes {
    steered_by: Vec<Steerer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    results: Vec<SnakeResult>,
    name: String,
    date: Timestamp,
    played_millis: u64,
    board_name: String,
    ranked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    origin: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    help: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    tournament: bool,
}

/// `ranked` and `daily` repeat what `help` and `origin` say. They are all that an old record has.
pub(super) fn store(notes: Notes) -> StoredNotes {
    let has_reason = notes.help != [Help::Other];
    StoredNotes {
        ranked: notes.is_ranked(),
        daily: notes.daily().map(|day| day.to_string()),
        steered_by: notes.steered_by,
        results: notes.results,
        name: notes.name,
        date: notes.date,
        played_millis: notes.played_millis,
        board_name: notes.board_name,
        id: notes.id.map(|id| format!("{id:016x}")),
        origin: notes.origin.to_string(),
        help: notes.help.iter().filter(|_| has_reason).map(Help::to_string).collect(),
        tournament: notes.is_of_tournament,
    }
}

pub(super) fn read(stored: &Value) -> Notes {
    let text = |name| note::<String>(stored, name);
    let mut help: Vec<_> = note::<Vec<String>>(stored, "help").iter().map(|help| Help::parse(help)).collect();
    if help.is_empty() && !note::<bool>(stored, "ranked") {
        help.push(Help::Other);
    }
    Notes {
        origin: text("daily").parse().map_or_else(|_| Origin::parse(&text("origin")), Origin::Daily),
        help,
        steered_by: note(stored, "steered_by"),
        results: note(stored, "results"),
        name: text("name"),
        date: note(stored, "date"),
        played_millis: note(stored, "played_millis"),
        board_name: text("board_name"),
        id: u64::from_str_radix(&text("id"), 16).ok(),
        is_of_tournament: note(stored, "tournament"),
    }
}

fn note<T: DeserializeOwned + Default>(stored: &Value, name: &str) -> T {
    T::deserialize(&stored[name]).unwrap_or_default()
}
