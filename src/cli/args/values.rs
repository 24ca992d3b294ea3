//! Reads the options' values.

use std::ffi::OsStr;

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use snake_engine::Direction;
use snake_pilot::Kind;

use crate::bots::Computer;
use crate::settings::Language;

/// The moves given for one snake.
#[derive(Clone, Debug, Default)]
pub struct Script(pub Vec<Direction>);

pub(super) fn script(text: &str) -> Result<Script, String> {
    let letters = text.chars().zip(1..).filter(|(letter, _)| !letter.is_whitespace());
    let moves = letters.map(|(letter, place): (char, usize)| {
        Direction::from_letter(letter)
            .ok_or_else(|| format!("character {place} is {letter:?}, not U, D, L or R"))
    });
    moves.collect::<Result<_, _>>().map(Script)
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub(super) fn at_least(least: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|&number| number >= least);
        number.ok_or_else(|| format!("it must be a whole number, {least} or more"))
    }
}

pub(super) fn between(least: u8, most: u8) -> impl Fn(&str) -> Result<u8, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("it must be a whole number from {least} to {most}"))
    }
}

/// Reads a pilot or a bot. It lists the built-in names, for the help and for shell completions.
#[derive(Clone)]
pub(super) struct ComputerParser;

impl TypedValueParser for ComputerParser {
    type Value = Computer;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Computer, clap::Error> {
        OsStringValueParser::new().try_map(|value| Computer::parse(&value)).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Kind::ALL.iter().map(|kind| PossibleValue::new(kind.name()))))
    }
}

pub(super) fn language() -> impl TypedValueParser<Value = Language> {
    let names = Language::ALL.iter().map(|language| {
        let locales: &[&str] = match language {
            Language::Simplified => &["zh", "zh-CN", "zh_CN"],
            Language::Traditional => &["zh-TW", "zh_TW", "zh-HK", "zh_HK"],
            _ => &[],
        };
        PossibleValue::new(language.tag()).aliases(locales)
    });
    PossibleValuesParser::new(names).map(|tag| Language::of_locales(&[tag]))
}
