//! The settings file. It is changed a field at a time, so it keeps what other windows, and other
//! versions, have put in it.

use serde::Deserialize;
use serde_json::{Value, json};
use snake_engine::Rule;

use super::json_file::{self, Fields};
use super::write_queue::WriteQueue;
use super::writer::Action;
use super::{Fault, fresh_seed};
use crate::settings::{Choices, Settings};

pub(super) const KEY: &str = "settings.json";
pub(super) const KIND: &str = "settings";

pub struct SettingsFile<'a> {
    pub(super) queue: &'a mut WriteQueue,
}

impl SettingsFile<'_> {
    /// `None` on the first start, and when the file cannot be read. A bad field gets its default.
    pub fn load(&mut self) -> Option<Settings> {
        let (settings, bad_fields) = from_fields(&self.queue.read_fields(KIND, KEY).ok()??);
        if !bad_fields.is_empty() {
            self.queue.report(KEY, Fault::BadSetting(bad_fields.join(", ")));
        }
        Some(settings)
    }

    /// Stores only what `change` changes, so options from the command line do not stick.
    pub fn change(&mut self, settings: &mut Settings, change: impl FnOnce(&mut Settings)) {
        let before = settings.clone();
        change(settings);
        self.save(&before, settings);
    }

    /// Stores what the player changed between `before` and `after`, and nothing else.
    pub fn save(&mut self, before: &Settings, after: &Settings) {
        let before = to_fields(before);
        let mut changed = to_fields(after);
        changed.retain(|name, value| before.get(name) != Some(value));
        self.merge(changed);
    }

    /// Writes `changed` over the stored fields, and says whether that made a difference.
    pub(super) fn merge(&mut self, changed: Fields) -> bool {
        if changed.is_empty() {
            return false;
        }
        let stored = self.queue.read_fields(KIND, KEY);
        // A text that is still pending may hide an unreadable file that could not be moved aside.
        let is_readable = |text: Option<String>| text.is_none_or(|text| json_file::read(KIND, &text).is_ok());
        let may_overwrite = stored.is_ok()
            && (!self.queue.is_pending(KEY) || self.queue.storage().read(KEY).is_ok_and(is_readable));

        let mut fields = stored.ok().flatten().unwrap_or_default();
        if changed.iter().all(|(name, value)| fields.get(name) == Some(value)) {
            return false;
        }
        fields.extend(changed);
        let text = json_file::write(KIND, &fields).into();
        let action = if may_overwrite {
            Action::Write(text)
        } else {
            Action::Replace { text, aside: format!("settings.unreadable-{:08x}.json", fresh_seed() as u32) }
        };
        self.queue.submit(KEY.to_owned(), action);
        true
    }
}

pub(super) fn to_fields(settings: &Settings) -> Fields {
    serde_json::to_value(settings).and_then(serde_json::from_value).expect("settings are named fields")
}

/// The settings, and the names of the fields that made no sense. Each field is tried alone, so a bad one
/// costs no other. A later version's fields are passed over.
pub(super) fn from_fields(fields: &Fields) -> (Settings, Vec<String>) {
    let known =
        to_fields(&Settings::default()).into_iter().filter_map(|(name, _)| fields.get_key_value(&name));
    let (good, bad): (Fields, Fields) = known
        .map(|(name, value)| (name.clone(), tidied(name, value)))
        .partition(|(name, value)| Settings::deserialize(json!({ name: value })).is_ok());
    let mut settings = Settings::deserialize(good).unwrap_or_default();
    settings.choices.rivals = settings.choices.rivals.min(settings.choices.max_rivals());
    (settings, bad.keys().cloned().collect())
}

/// Forgives what a person may type into the file: a number out of range, or capitals and spaces in a word.
fn tidied(name: &str, value: &Value) -> Value {
    let (least, most) = match name {
        "volume" => (0, 100),
        "scale_percent" => (75, 200),
        "speed" => (20, 2000),
        "players" => (1, Choices::MAX_PLAYERS),
        _ => Rule::from_name(name)
            .map(Rule::values)
            .map_or((0, usize::MAX), |it| ((*it.start()).into(), (*it.end()).into())),
    };
    match value {
        Value::String(word) if name != "name" => word.trim().to_lowercase().into(),
        _ => value.as_f64().map_or(value.clone(), |number| (number as usize).clamp(least, most).into()),
    }
}
