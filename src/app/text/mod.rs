//! What the interface says. The phrases are in `assets/text/`, one file for each language.

pub mod describe;
mod names;
mod trouble;

use std::fmt::Display;

use crate::settings::Language;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// A value that can be put into the player's language.
pub trait InWords {
    fn in_words(&self, words: &Words) -> String;
}

impl Words {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &EN,
            Language::Simplified => &ZH_HANS,
            Language::Traditional => &ZH_HANT,
        }
    }

    pub fn say(&self, value: &impl InWords) -> String {
        value.in_words(self)
    }
}

/// Puts each value into the blank of its name. Braces inside a value stay as they are.
fn fill(phrase: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut parts = phrase.split('{');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let (blank, rest) = part.split_once('}').unwrap_or(("", part));
        let value = values.iter().find(|(name, _)| *name == blank).map(|(_, value)| value.to_string());
        text + &value.unwrap_or_default() + rest
    })
}

/// `1:07`, or `1:01:07` past an hour.
pub fn clock_time(millis: u64) -> String {
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

/// Text from a file or a player, cut to something that a label can show.
pub fn one_line(text: &str) -> String {
    text.chars().take(200).map(|character| if character.is_control() { ' ' } else { character }).collect()
}

/// The parts that are not empty, as in `Garden · Normal`.
pub fn joined(parts: impl IntoIterator<Item = impl Into<String>>) -> String {
    parts.into_iter().map(Into::into).filter(|part: &String| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_are_filled_by_name_and_a_value_is_never_read_as_one() {
        assert_eq!(fill("{b} and {a}", &[("a", &2), ("b", &"{a}")]), "{a} and 2");
    }
}
