//! What the game has, for the page's menus and colours. A new board, level, rule or rival appears by itself.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use snake::app::text::Words;
use snake::settings::Language;
use snake::store::decode_text;
use snake::ui::style::Palette;
use snake_engine::{BuiltIn, Rule};
use snake_levels::Level;
use snake_pilot::Kind;
use wasm_bindgen::prelude::wasm_bindgen;

pub fn language(tag: &str) -> Language {
    Language::of_locales(&[tag.to_owned()])
}

/// A setting, such as the theme, by its name in the settings file.
pub fn setting<T: DeserializeOwned + Default>(name: &str) -> T {
    serde_json::from_value(name.into()).unwrap_or_default()
}

/// In the first of `locales` that the game speaks, and in the colours of a theme.
#[wasm_bindgen]
pub fn catalogue(locales: Vec<String>, theme_name: &str) -> String {
    let language = Language::of_locales(&locales);
    let (words, palette) = (Words::of(language), Palette::of(setting(theme_name)));
    let board = |board: BuiltIn| json!([board.name(), words.say(&board)]);
    let level = |(index, level): (usize, &Level)| {
        let name =
            format!("{} · {} · {}", index + 1, level.name(language.writing()), words.say(&level.goal()));
        json!([format!("level:{}", level.id().unwrap_or_default()), name])
    };
    let rule = |rule: &Rule| {
        let (least, most) = rule.values().into_inner();
        json!({ "name": rule.name(), "label": words.say(rule), "least": least, "most": most, "usual": rule.default_value() })
    };
    let pilots = |is_rival: bool| -> Value {
        let kinds = Kind::ALL.iter().filter(|kind| Kind::RIVALS.contains(kind) == is_rival);
        kinds.map(|kind| json!([kind.name(), words.say(kind)])).collect()
    };
    let colours = [
        ("window", palette.window),
        ("page", palette.squares[0]),
        ("card", palette.card),
        ("button", palette.button),
        ("outline", palette.outline),
        ("text", palette.text),
        ("quiet", palette.quiet),
        ("highlight", palette.highlight),
        ("accent", palette.accent),
        ("on-accent", palette.on_accent),
        ("apple", palette.apple),
    ];
    let catalogue = json!({
        "language": language.tag(),
        "boards": Value::from_iter(BuiltIn::all().map(board)),
        "levels": Value::from_iter(Level::all().enumerate().map(level)),
        "rules": Value::from_iter(Rule::ALL.iter().map(rule)),
        "pilots": pilots(false),
        "rivals": pilots(true),
        "colours": colours.map(|(name, colour)| [name.to_owned(), colour.to_hex()]),
    });
    catalogue.to_string()
}

/// The text of a file, in any encoding that the game reads. Nothing if it is no text.
#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(bytes: &[u8]) -> Option<String> {
    decode_text(bytes).ok()
}
