//! Puts games, days and levels into words.

use chrono::{Datelike, NaiveDate};
use snake_engine::{Game, Help, Record, Rules, Snake, Speed, Steerer};
use snake_levels::{Level, LevelTerms, Writing};

pub use super::names::rule_effect;
use super::{Words, joined, one_line};
use crate::session::{Ghost, Lead, Session, Venue};
use crate::settings::Language;
use crate::store::Entry;

/// Who played a game: a computer, two players, or the player by `name`.
pub fn author(words: &Words, steerers: &[Steerer], name: &str) -> String {
    match steerers {
        [_, Steerer::Player, ..] => words.two_players.to_owned(),
        [Steerer::Player, ..] if !name.trim().is_empty() => one_line(name),
        _ => steerers.first().map(|steerer| words.say(steerer)).unwrap_or_default(),
    }
}

/// `You play · Normal`.
pub fn mode_and_speed(words: &Words, record: &Record) -> String {
    joined([author(words, &record.steerers(), words.you_play), words.say(&record.setup().speed)])
}

/// The rules and the rivals, such as `Wrap · 2 × Hunter`.
pub fn extras(words: &Words, rules: Rules, rivals: &[Steerer]) -> String {
    let rivals = rivals.last().map(|rival| words.rival_count(rivals.len(), words.say(rival)));
    joined([words.say(&rules), rivals.unwrap_or_default()])
}

/// What a game is called: `Garden`, `Race · Garden`, `Daily 25 Dec · Garden` or `6 · Hedge rows`.
pub fn title(words: &Words, record: &Record, venue: &Venue, is_race: bool) -> String {
    if let Some(level) = &venue.level {
        let number = level.number().map(|number| number.to_string());
        return joined([number.unwrap_or_default(), level_name(words, level, &record.notes.board_name)]);
    }
    let daily = record.notes.daily().map(|date| words.daily_of(day(words, date)));
    let race = is_race.then(|| words.race.to_owned());
    joined([daily.or(race).unwrap_or_default(), words.say(&venue.board)])
}

/// Why a game does not count, or will not after its next step. Empty if it does.
pub fn practice(words: &Words, session: &Session) -> String {
    let what = if session.has_stars() { words.no_stars } else { words.not_ranked };
    match session.help() {
        None => String::new(),
        Some(Help::Other) => what.to_owned(),
        Some(help) => words.because(what, reason(words, &help)),
    }
}

fn reason(words: &Words, help: &Help) -> String {
    match help {
        Help::Steered(computer) => words.had_steering(words.say(computer)),
        Help::Rewound => words.had_rewind.to_owned(),
        Help::SpeedChanged => words.had_other_speed.to_owned(),
        Help::TurnBased => words.had_turns.to_owned(),
        Help::PlayedOn => words.had_replay.to_owned(),
        Help::Par | Help::Other => words.had_other_help.to_owned(),
    }
}

/// `result`, followed by the help with which a recorded game reached it.
pub fn with_help(words: &Words, result: String, record: &Record) -> String {
    match record.notes.main_help() {
        // A code with no notes tells nothing either way.
        Some(help) if !record.notes.steered_by.is_empty() => words.with_reason(result, reason(words, help)),
        _ => result,
    }
}

/// What there is to beat: `Ghost 8`, in a level `Ghost 90 steps`, or `Par 85`.
pub fn ghost(words: &Words, ghost: &Ghost, level: Option<&Level>) -> String {
    let (record, end) = (ghost.record(), ghost.end());
    let result = match level {
        _ if record.notes.help == [Help::Par] => return words.par(end.steps()),
        Some(level) if level.stars(end) > 0 => words.ghost_steps(end.steps()),
        _ => words.ghost_score(end.snakes()[0].score()),
    };
    with_help(words, result, record)
}

/// What a replay says of who played it or, at the end of a game of several snakes, of who won.
pub fn replay_credit(words: &Words, record: &Record, game: &Game, name: &str) -> String {
    let is_decided = game.snakes().len() > 1 && game.steps() >= record.steps();
    match record.winner(game) {
        _ if record.notes.help == [Help::Par] => words.the_par.to_owned(),
        Some(winner) if is_decided => words.rival_wins(seat(words, record, winner, words.nameless)),
        None if is_decided && !game.snakes().iter().any(Snake::is_alive) => words.draw.to_owned(),
        _ => author(words, &record.steerers(), name),
    }
}

/// What the games of one league have in common.
pub fn league(words: &Words, Entry { board, speed, rules, steerers, notes, .. }: &Entry) -> String {
    let daily = notes.daily().map(|date| words.daily_of(day(words, date)));
    let (players, rivals) = match &steerers[..] {
        [_, Steerer::Player, rivals @ ..] => (words.two_players, rivals),
        all => ("", &all[1..]),
    };
    joined([
        daily.unwrap_or_default(),
        words.say(board),
        words.say(speed),
        players.to_owned(),
        extras(words, *rules, rivals),
    ])
}

/// `25 Dec`.
pub fn day(words: &Words, date: NaiveDate) -> String {
    words.day_of_month(date.day(), month(words, date))
}

pub fn month(words: &Words, date: NaiveDate) -> &'static str {
    words.months.split(',').nth(date.month0() as usize).unwrap_or_default().trim()
}

/// What stands under a snake's score. A person who plays alone or against computers is called `person`.
pub fn seat(words: &Words, record: &Record, snake: usize, person: &str) -> String {
    match &record.steerer(snake) {
        _ if record.notes.steered_by.is_empty() => words.snake_number(snake + 1),
        Steerer::Player if record.players() > 1 => words.player_number(snake + 1),
        Steerer::Player => person.to_owned(),
        steerer => words.say(steerer),
    }
}

pub fn lead(words: &Words, lead: Lead, speed: Speed) -> String {
    let seconds = |steps: u64| {
        let tenths = (steps * u64::from(speed.millis())).div_ceil(100);
        format!("{}.{}", tenths / 10, tenths % 10)
    };
    match lead {
        Lead::Ahead(steps) => words.ahead(seconds(steps)),
        Lead::Behind(steps) => words.behind(seconds(steps)),
        Lead::Level => words.tied.to_owned(),
        Lead::Beyond => words.beyond.to_owned(),
    }
}

/// The one of a level's `names` that is nearest to the player's language.
pub fn name_in<'a>(words: &Words, names: &'a [String; 3]) -> &'a str {
    Language::try_from(words.level_script.to_owned()).map_or(Writing::English, Language::writing).pick(names)
}

pub fn draft_name(words: &Words, terms: &LevelTerms) -> String {
    Some(name_in(words, &terms.names)).filter(|name| !name.is_empty()).unwrap_or(words.new_level).to_owned()
}

/// In the player's language, or else the name of its file.
pub fn level_name(words: &Words, level: &Level, file_name: &str) -> String {
    let name = name_in(words, &level.terms().names);
    one_line([name, file_name].into_iter().find(|name| !name.is_empty()).unwrap_or(words.my_level))
}

/// Why a recorded game ended where the board does not show it: a line for each snake that failed or starved.
pub fn dropouts(words: &Words, record: &Record) -> Vec<String> {
    let line = |snake: usize| {
        let (result, name) = (record.result(snake)?, words.say(&record.steerer(snake)));
        let failure = result.failure.as_ref().map(|why| joined([words.bot_failed(&name), one_line(why)]));
        failure.or_else(|| result.starved.then(|| joined([name, words.starved.to_owned()])))
    };
    (0..record.moves().len()).filter_map(line).collect()
}
