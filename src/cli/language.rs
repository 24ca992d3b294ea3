//! The language that commands speak to people. The phrases are in `assets/text/terminal/`.

use std::fmt::Display;
use std::sync::OnceLock;

use crate::app::text::fill;
use crate::settings::{Language, Settings};
use crate::store::Store;

include!(concat!(env!("OUT_DIR"), "/terminal_words.rs"));

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Takes `--lang`, before anything is said.
pub(super) fn choose(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// That of `--lang`, or the one chosen in the game, or the system's.
pub(super) fn language() -> Language {
    let of_system = || Language::of_locales(&Vec::from_iter(sys_locale::get_locales()));
    *LANGUAGE.get_or_init(|| settings().language.unwrap_or_else(of_system))
}

/// The window tells of any problem with them.
pub(super) fn settings() -> Settings {
    Store::open().settings().load().unwrap_or_default()
}

pub(super) fn words() -> &'static Words {
    Words::of(language())
}
