//! Puts the game's values into words.

use snake_engine::{BuiltIn, Cause, Direction, Notes, Record, Speed};
use snake_pilot::Kind;

use super::{Words, fill};
use crate::session::{Ending, Lead};
use crate::settings::{Mode, Theme};

/// `1:07`, or `1:01:07` past an hour.
pub fn clock_time(millis: u64) -> String {
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

/// Text from a file or a player, cut to something that a label can show.
pub fn one_line(text: &str) -> String {
    text.chars().take(200).map(|character| if character.is_control() { ' ' } else { character }).collect()
}

impl Words {
    /// A board's name as a record's notes give it.
    pub fn board_name(&self, name: &str) -> String {
        let open = [self.garden, self.classic, self.wide, self.pocket, self.arcade];
        let gentle = [self.pillars, self.corners, self.gates, self.cross, self.slalom];
        let names = [&open[..], &gentle, &[self.rooms, self.islands, self.spiral, self.vault]].concat();
        let is_number = |text: &str| text.parse::<u16>().is_ok();
        match (BuiltIn::from_name(name).and_then(|board| names.get(board.number())), name.split_once('x')) {
            (Some(&name), _) => name.to_owned(),
            (_, Some((width, height))) if is_number(width) && is_number(height) => {
                format!("{width}×{height}")
            }
            _ if name.is_empty() => self.own_map.to_owned(),
            _ => one_line(name),
        }
    }

    pub fn speed(&self, speed: Speed) -> String {
        let levels = [self.easy, self.normal, self.hard, self.master, self.berserk];
        speed.level().map_or_else(|| fill(self.millis, &[&speed.millis()]), |level| levels[level].to_owned())
    }

    pub fn pilot(&self, kind: Kind) -> &'static str {
        match kind {
            Kind::Random => self.random,
            Kind::Bfs => self.bfs,
            Kind::Expert => self.expert,
            Kind::Rookie => self.rookie,
            Kind::Hunter => self.hunter,
            Kind::Champion => self.champion,
            _ => kind.name(),
        }
    }

    pub fn mode_name(&self, mode: Mode) -> &'static str {
        match mode {
            Mode::Solo => self.you_play,
            Mode::TwoPlayers => self.two_players,
            Mode::Pilot(kind) => self.pilot(kind),
        }
    }

    pub fn theme_name(&self, theme: Theme) -> &'static str {
        match theme {
            Theme::Dark => self.dark,
            Theme::Light => self.light,
            Theme::Lcd => self.lcd,
            Theme::Contrast => self.contrast,
        }
    }

    pub fn direction(&self, direction: Direction) -> &'static str {
        [self.up, self.right, self.down, self.left][direction as usize]
    }

    /// Who played a game: a pilot, two players, or the player by name.
    pub fn author(&self, notes: &Notes) -> String {
        match Mode::of(notes) {
            Mode::Pilot(kind) => self.pilot(kind).to_owned(),
            Mode::TwoPlayers => self.two_players.to_owned(),
            _ if notes.name.trim().is_empty() => self.nameless.to_owned(),
            _ => one_line(&notes.name),
        }
    }

    /// `You play · Normal`.
    pub fn mode_and_speed(&self, record: &Record) -> String {
        format!("{} · {}", self.mode_name(Mode::of(&record.notes)), self.speed(record.setup().speed))
    }

    /// The rules that differ from plain Snake, such as `Wrap · 3 apples`.
    pub fn extras(&self, record: &Record) -> String {
        let rules = record.setup().rules;
        let players = if Mode::of(&record.notes) == Mode::TwoPlayers { 2 } else { 1 };
        let rivals = record.notes.steered_by.get(players..).unwrap_or_default();
        let rival = rivals.last().and_then(|name| name.parse().ok());
        let extras = [
            rules.wrap.then(|| self.wrap.to_owned()),
            (rules.food > 1).then(|| fill(self.food_count, &[&rules.food])),
            rules.bonus.then(|| self.bonus.to_owned()),
            rules.rush.then(|| self.rush.to_owned()),
            rival.map(|kind| fill(self.rival_count, &[&rivals.len(), &self.pilot(kind)])),
        ];
        extras.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn cause(&self, ending: Ending) -> &'static str {
        match ending {
            Ending::Crashed(Cause::Edge) => self.hit_edge,
            Ending::Crashed(Cause::OwnBody) => self.hit_self,
            Ending::Crashed(Cause::OtherBody) => self.hit_other,
            Ending::Crashed(Cause::HeadOn) => self.head_on,
            Ending::Crashed(_) => self.hit_wall,
            Ending::Filled => self.board_full,
            Ending::Survived(_) => self.last_alive,
            Ending::Draw | Ending::RivalsWon => self.both_crashed,
            Ending::GaveUp => self.gave_up,
        }
    }

    pub fn lead(&self, lead: Lead, speed: Speed) -> String {
        let seconds = |steps: u64| {
            let tenths = (steps * u64::from(speed.millis())).div_ceil(100);
            format!("{}.{}", tenths / 10, tenths % 10)
        };
        match lead {
            Lead::Ahead(steps) => fill(self.ahead, &[&seconds(steps)]),
            Lead::Behind(steps) => fill(self.behind, &[&seconds(steps)]),
            Lead::Level => self.level.to_owned(),
            Lead::Beyond => self.beyond.to_owned(),
        }
    }
}
