//! What the store's own files share with records: a JSON object that names its kind and its format.

use serde_json::Value;

use super::Fault;

pub(super) type Fields = serde_json::Map<String, Value>;

const FORMAT: u64 = 1;
/// Enough for an index of more games than a backup holds, and under 50 MB once parsed.
const MOST_WEIGHT: usize = 400_000;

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
    if weight(text) > MOST_WEIGHT {
        return Err(Fault::Damaged("it holds far more values than a real one".to_owned()));
    }
    let value = serde_json::from_str(text.trim_start_matches('\u{FEFF}'))
        .map_err(|error| Fault::Damaged(error.to_string()))?;
    let Value::Object(mut fields) = value else { return Err(Fault::OtherKind) };
    if fields.remove("snake").is_none_or(|named| named != kind) {
        return Err(Fault::OtherKind);
    }
    check_format(fields.remove("format").and_then(|format| format.as_u64())).map(|()| fields)
}

pub(super) fn check_format(format: Option<u64>) -> Result<(), Fault> {
    match format {
        Some(FORMAT) => Ok(()),
        Some(format) if format > FORMAT => Err(Fault::Newer),
        _ => Err(Fault::Damaged("it has no format number".to_owned())),
    }
}

/// Roughly how much memory the values in `text` would take, in units of one number.
fn weight(text: &str) -> usize {
    let (mut weight, mut is_in_string, mut is_escaped) = (0, false, false);
    for byte in text.bytes() {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b',' => weight += 1,
            b'[' | b'{' => weight += 8,
            _ => {}
        }
    }
    weight
}
