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
    pub fn say(&self, value: &impl InWords) -> String {
        value.in_words(self)
    }
}

/// Puts each value into the blank of its name. Braces inside a value stay as they are.
///
/// The words after a blank may hold `(s)`, which becomes an `s` unless the value is 1.
pub(crate) fn fill(phrase: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut parts = phrase.split('{');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let (blank, rest) = part.split_once('}').unwrap_or(("", part));
        let value = values.iter().find(|(name, _)| *name == blank);
        let value = value.map(|(_, value)| value.to_string()).unwrap_or_default();
        let rest = rest.replace("(s)", if value == "1" { "" } else { "s" });
        append(append(text, &value), &rest)
    })
}

/// Chinese puts a space beside a number or a Latin name, but none between two Chinese words.
fn append(text: String, more: &str) -> String {
    let is_chinese = |character| ('\u{4E00}'..='\u{9FFF}').contains(&character);
    let (before, after) = (text.trim_end_matches(' '), more.trim_start_matches(' '));
    if before.ends_with(is_chinese) && after.starts_with(is_chinese) {
        [before, after].concat()
    } else {
        text + more
    }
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

    #[test]
    fn one_of_a_thing_is_singular() {
        assert_eq!([0, 1, 21].map(|count| EN.steps(count)), ["0 steps", "1 step", "21 steps"]);
        assert_eq!(EN.result_steps(1, 1), "1 step. Three stars at 1.");
    }

    #[test]
    fn chinese_has_a_space_only_beside_latin() {
        assert_eq!(["猎手", "高手 AI"].map(|name| ZH_HANS.rival_wins(name)), ["猎手获胜", "高手 AI 获胜"]);
    }
}
