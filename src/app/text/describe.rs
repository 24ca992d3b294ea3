//! Puts the game's values into words.

use snake_engine::{BuiltIn, Cause, Direction, Record, Rule, Rules, Speed};
use snake_pilot::Kind;

use super::{InWords, Words, joined, one_line};
use crate::session::{Ending, Lead};
use crate::settings::{BoardChoice, Mode, Theme};
use crate::steering::{Lineup, Steerer};
use crate::store::Entry;

impl InWords for Rule {
    fn in_words(&self, words: &Words) -> String {
        // In the order of `Rule::ALL`. A new rule makes the array too short to compile.
        let names: [&str; Rule::ALL.len()] =
            [words.rule_wrap, words.rule_food, words.rule_bonus, words.rule_rush];
        names[*self as usize].to_owned()
    }
}

/// Only those that differ from plain Snake, such as `Wrap · 3 apples`.
impl InWords for Rules {
    fn in_words(&self, words: &Words) -> String {
        let changed = Rule::ALL.iter().filter(|&&rule| self.get(rule) != rule.default_value());
        joined(changed.map(|&rule| match rule {
            Rule::Food => words.food_count(self.food),
            _ if rule.is_switch() => words.say(&rule),
            _ => format!("{} {}", words.say(&rule), self.get(rule)),
        }))
    }
}

impl InWords for BuiltIn {
    fn in_words(&self, words: &Words) -> String {
        let open = [words.garden, words.classic, words.wide, words.pocket, words.arcade];
        let gentle = [words.pillars, words.corners, words.gates, words.cross, words.slalom];
        let hard = [words.rooms, words.islands, words.spiral, words.vault];
        open.into_iter().chain(gentle).chain(hard).nth(self.number()).unwrap_or(self.name()).to_owned()
    }
}

impl InWords for BoardChoice {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::BuiltIn(board) => words.say(board),
            Self::Size { width, height } => format!("{width}×{height}"),
            Self::Drawn { name, .. } if name.is_empty() => words.own_map.to_owned(),
            Self::Drawn { name, .. } => one_line(name),
        }
    }
}

impl InWords for Speed {
    fn in_words(&self, words: &Words) -> String {
        let levels = [words.easy, words.normal, words.hard, words.master, words.berserk];
        self.level().map_or_else(|| words.millis(self.millis()), |level| levels[level].to_owned())
    }
}

impl InWords for Kind {
    fn in_words(&self, words: &Words) -> String {
        let name = match self {
            Self::Random => words.random,
            Self::Bfs => words.bfs,
            Self::Expert => words.expert,
            Self::Rookie => words.rookie,
            Self::Hunter => words.hunter,
            Self::Champion => words.champion,
            _ => self.name(),
        };
        name.to_owned()
    }
}

impl InWords for Steerer {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::Player => words.nameless.to_owned(),
            Self::Pilot(kind) => words.say(kind),
            Self::Unknown(name) if name.is_empty() => words.computer.to_owned(),
            Self::Bot(name) | Self::Unknown(name) => one_line(name),
        }
    }
}

impl InWords for Mode {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::Solo => words.you_play.to_owned(),
            Self::TwoPlayers => words.two_players.to_owned(),
            Self::Pilot(kind) => words.say(kind),
        }
    }
}

impl InWords for Theme {
    fn in_words(&self, words: &Words) -> String {
        let name = match self {
            Self::Dark => words.dark,
            Self::Light => words.light,
            Self::Lcd => words.lcd,
            Self::Contrast => words.contrast,
        };
        name.to_owned()
    }
}

impl InWords for Direction {
    fn in_words(&self, words: &Words) -> String {
        [words.up, words.right, words.down, words.left][*self as usize].to_owned()
    }
}

impl InWords for Ending {
    fn in_words(&self, words: &Words) -> String {
        let cause = match self {
            Self::Crashed(Cause::Edge) => words.hit_edge,
            Self::Crashed(Cause::OwnBody) => words.hit_self,
            Self::Crashed(Cause::OtherBody) => words.hit_other,
            Self::Crashed(Cause::HeadOn) => words.head_on,
            Self::Crashed(_) => words.hit_wall,
            Self::Filled => words.board_full,
            Self::Survived(_) => words.last_alive,
            Self::Draw | Self::RivalsWon => words.both_crashed,
            Self::GaveUp => words.gave_up,
        };
        cause.to_owned()
    }
}

/// Who played a game: a computer, two players, or the player by `name`.
pub fn author(words: &Words, lineup: &Lineup, name: &str) -> String {
    match lineup.first() {
        _ if lineup.players() > 1 => words.two_players.to_owned(),
        Steerer::Player if !name.trim().is_empty() => one_line(name),
        steerer => words.say(steerer),
    }
}

/// `You play · Normal`.
pub fn mode_and_speed(words: &Words, record: &Record) -> String {
    joined([author(words, &Lineup::of(record), words.you_play), words.say(&record.setup().speed)])
}

/// The rules and the rivals, such as `Wrap · 2 × Hunter`.
pub fn extras(words: &Words, rules: Rules, lineup: &Lineup) -> String {
    let rivals =
        lineup.rivals().last().map(|rival| words.rival_count(lineup.rivals().len(), words.say(rival)));
    joined([words.say(&rules), rivals.unwrap_or_default()])
}

/// What a game is called: `Garden`, `Race · Garden` or `Daily 25 Dec · Garden`.
pub fn title(words: &Words, record: &Record, is_race: bool) -> String {
    let daily = record.notes.daily.as_deref().map(|date| words.daily_of(day(words, date)));
    let race = is_race.then(|| words.race.to_owned());
    joined([daily.or(race).unwrap_or_default(), words.say(&BoardChoice::of(record))])
}

/// What the games of one league have in common.
pub fn league(words: &Words, Entry { board, speed, rules, lineup, notes, .. }: &Entry) -> String {
    let daily = notes.daily.as_deref().map(|date| words.daily_of(day(words, date)));
    let players = if lineup.players() > 1 { words.two_players } else { "" };
    joined([
        daily.unwrap_or_default(),
        words.say(board),
        words.say(speed),
        players.to_owned(),
        extras(words, *rules, lineup),
    ])
}

/// `25 Dec`, for a text that begins as `2026-12-25`.
pub fn day(words: &Words, date: &str) -> String {
    let number = |start: usize| date.get(start..start + 2)?.parse::<usize>().ok();
    let day = || Some(words.day_of_month(number(8)?, month(words, number(5)?)?));
    day().unwrap_or_else(|| one_line(date))
}

/// Counted from 1.
pub fn month(words: &Words, month: usize) -> Option<&'static str> {
    words.months.split(',').nth(month.checked_sub(1)?).map(str::trim)
}

/// What stands under a snake's score.
pub fn seat(words: &Words, lineup: &Lineup, snake: usize) -> String {
    match &lineup.all()[snake] {
        Steerer::Player if lineup.players() > 1 => words.player_number(snake + 1),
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
