//! Settings as the fields of their file. Each is read alone, so a bad one costs no other.

use serde_json::{Value, json};
use snake_engine::{BuiltIn, MAX_SNAKES, Rules, Speed};

use super::envelope::Fields;
use crate::settings::{BoardChoice, Choices, Language, Settings, Theme};

pub(super) fn write(settings: &Settings) -> Fields {
    let Choices { board, speed, rules, pilot, players, rivals, rival } = &settings.choices;
    let fields = [
        ("board", write_board(board)),
        ("speed", speed.map(Speed::millis).into()),
        ("wrap", rules.wrap.into()),
        ("food", rules.food.into()),
        ("bonus", rules.bonus.into()),
        ("rush", rules.rush.into()),
        ("pilot", pilot.map(|pilot| pilot.name()).into()),
        ("players", (*players).into()),
        ("rivals", (*rivals).into()),
        ("rival", rival.name().into()),
        ("name", settings.name.as_deref().into()),
        ("language", settings.language.map(Language::tag).into()),
        ("theme", theme_name(settings.theme).into()),
        ("sound", settings.sound.into()),
        ("volume", settings.volume.into()),
        ("grid_lines", settings.grid_lines.into()),
        ("food_preview", settings.food_preview.into()),
        ("pilot_route", settings.pilot_route.into()),
        ("reduced_motion", settings.reduced_motion.into()),
        ("scale_percent", settings.scale_percent.into()),
        ("direction_pad", settings.direction_pad.into()),
        ("vibration", settings.vibration.into()),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

/// The settings, and the names of the fields that made no sense.
pub(super) fn read(fields: &Fields) -> (Settings, Vec<String>) {
    let mut settings = Settings::default();
    let bad = fields.iter().filter(|(name, value)| read_field(&mut settings, name, value).is_none());
    let bad = bad.map(|(name, _)| name.clone()).collect();
    settings.choices.rivals = settings.choices.rivals.min(settings.choices.max_rivals());
    (settings, bad)
}

fn read_field(settings: &mut Settings, name: &str, value: &Value) -> Option<()> {
    let choices = &mut settings.choices;
    let within = |least: usize, most: usize| Some((value.as_f64()? as usize).clamp(least, most));
    let pilot = || value.as_str()?.parse().ok();
    match name {
        "speed" if value.is_null() => choices.speed = None,
        "pilot" if value.is_null() => choices.pilot = None,
        "name" if value.is_null() => settings.name = None,
        "language" if value.is_null() => settings.language = None,
        "board" => choices.board = read_board(value)?,
        "speed" => choices.speed = Some(Speed::from_millis(within(20, 2000)? as u32).ok()?),
        "wrap" => choices.rules.wrap = value.as_bool()?,
        "food" => choices.rules.food = within(1, Rules::MAX_FOOD.into())? as u8,
        "bonus" => choices.rules.bonus = value.as_bool()?,
        "rush" => choices.rules.rush = value.as_bool()?,
        "pilot" => choices.pilot = Some(pilot()?),
        "players" => choices.players = within(1, Choices::MAX_PLAYERS)?,
        "rivals" => choices.rivals = within(0, MAX_SNAKES - 1)?,
        "rival" => choices.rival = pilot()?,
        "name" => settings.name = Some(value.as_str()?.to_owned()),
        "language" => settings.language = Some(Language::ALL.into_iter().find(|it| value == it.tag())?),
        "theme" => settings.theme = Theme::ALL.into_iter().find(|&it| value == theme_name(it))?,
        "sound" => settings.sound = value.as_bool()?,
        "volume" => settings.volume = within(0, 100)? as u8,
        "grid_lines" => settings.grid_lines = value.as_bool()?,
        "food_preview" => settings.food_preview = value.as_bool()?,
        "pilot_route" => settings.pilot_route = value.as_bool()?,
        "reduced_motion" => settings.reduced_motion = value.as_bool()?,
        "scale_percent" => settings.scale_percent = within(75, 200)? as u16,
        "direction_pad" => settings.direction_pad = value.as_bool()?,
        "vibration" => settings.vibration = value.as_bool()?,
        // A later version's.
        _ => {}
    }
    Some(())
}

fn write_board(board: &BoardChoice) -> Value {
    match board {
        BoardChoice::Drawn { name, text } => json!({ "name": name.as_str(), "text": text.as_str() }),
        named => named.name().into(),
    }
}

fn read_board(value: &Value) -> Option<BoardChoice> {
    let board = match value.as_str() {
        Some(name) => BuiltIn::from_name(name).map(BoardChoice::BuiltIn).or_else(|| {
            let (width, height) = name.split_once('x')?;
            Some(BoardChoice::Size { width: width.parse().ok()?, height: height.parse().ok()? })
        })?,
        None => {
            let part = |name| Some(value.get(name)?.as_str()?.to_owned());
            BoardChoice::Drawn { name: part("name")?, text: part("text")? }
        }
    };
    board.map().is_ok().then_some(board)
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Dark => "dark",
        Theme::Light => "light",
        Theme::Lcd => "lcd",
        Theme::Contrast => "contrast",
    }
}
