//! What the store's own files share with records: a JSON object that names its kind and its format.

use serde_json::Value;

use super::Fault;

pub(super) type Fields = serde_json::Map<String, Value>;

const FORMAT: u64 = 1;

/// A file of this kind, with `fields` given as JSON already.
pub(super) fn write<'a>(kind: &str, fields: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let mut text = format!("{{\n  \"snake\": \"{kind}\",\n  \"format\": {FORMAT}");
    for (name, json) in fields {
        text.extend([",\n  ", &Value::from(name).to_string(), ": ", json.trim_end()]);
    }
    text + "\n}\n"
}

pub(super) fn write_fields(kind: &str, fields: &Fields) -> String {
    write(kind, fields.iter().map(|(name, value)| (name.as_str(), value.to_string())))
}

/// The fields of a file of this kind, less the two that every file has.
pub(super) fn read(kind: &str, text: &str) -> Result<Fields, Fault> {
    let parsed = serde_json::from_str(text.trim_start_matches('\u{FEFF}'));
    read_value(kind, parsed.map_err(|error| Fault::Damaged(error.to_string()))?)
}

pub(super) fn read_value(kind: &str, value: Value) -> Result<Fields, Fault> {
    let Value::Object(mut fields) = value else { return Err(Fault::OtherKind) };
    if fields.remove("snake").is_none_or(|named| named != kind) {
        return Err(Fault::OtherKind);
    }
    match fields.remove("format").and_then(|format| format.as_u64()) {
        Some(FORMAT) => Ok(fields),
        Some(format) if format > FORMAT => Err(Fault::Newer),
        _ => Err(Fault::Damaged("it has no format number".to_owned())),
    }
}
