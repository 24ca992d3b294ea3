//! Who steers a snake. This is the only place that reads or writes a record's `steered_by`.

use std::fmt;

use snake_engine::{Notes, Record};
use snake_pilot::Kind;

const BOT_PREFIX: &str = "bot:";

/// Who steers one snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Steerer {
    Player,
    Pilot(Kind),
    /// Another program. Only its name is known, so no record can cause it to run.
    Bot(String),
    /// A pilot that this version lacks. The name is empty for a rival in a code, which has no notes.
    Unknown(String),
}

impl Steerer {
    pub fn parse(name: &str) -> Self {
        match (name.parse(), name.strip_prefix(BOT_PREFIX)) {
            _ if name == Notes::PLAYER => Self::Player,
            (Ok(kind), _) => Self::Pilot(kind),
            (_, Some(bot)) => Self::Bot(bot.to_owned()),
            _ => Self::Unknown(name.to_owned()),
        }
    }

    pub fn is_player(&self) -> bool {
        *self == Self::Player
    }

    pub fn pilot(&self) -> Option<Kind> {
        match self {
            Self::Pilot(kind) => Some(*kind),
            Self::Player | Self::Bot(_) | Self::Unknown(_) => None,
        }
    }
}

/// The form that records hold, which [`Steerer::parse`] reads back.
impl fmt::Display for Steerer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player => f.write_str(Notes::PLAYER),
            Self::Pilot(kind) => f.write_str(kind.name()),
            Self::Bot(name) => write!(f, "{BOT_PREFIX}{name}"),
            Self::Unknown(name) => f.write_str(name),
        }
    }
}

/// A half of the keyboard or of a touch screen. Two players each get the snake that starts on theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

/// Who steers each snake of a game. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup(Vec<Steerer>);

impl Lineup {
    /// With no steerer given, a person steers alone.
    pub fn new(steerers: impl IntoIterator<Item = Steerer>) -> Self {
        let steerers: Vec<_> = steerers.into_iter().collect();
        Self(if steerers.is_empty() { vec![Steerer::Player] } else { steerers })
    }

    /// One steerer for each snake. Where the notes are silent, a person has snake 1.
    pub fn of(record: &Record) -> Self {
        let mut lineup = Self::new(record.notes.steered_by.iter().map(|name| Steerer::parse(name)));
        lineup.0.resize(record.moves().len().max(1), Steerer::Unknown(String::new()));
        lineup
    }

    pub fn write_to(&self, notes: &mut Notes) {
        notes.steered_by = self.0.iter().map(Steerer::to_string).collect();
    }

    pub fn all(&self) -> &[Steerer] {
        &self.0
    }

    /// Who steers snake 1.
    pub fn first(&self) -> &Steerer {
        &self.0[0]
    }

    /// The same lineup with another steerer for snake 1.
    #[must_use]
    pub fn led_by(mut self, steerer: Steerer) -> Self {
        self.0[0] = steerer;
        self
    }

    /// How many snakes, from the first, are not rivals: 1 or 2.
    pub fn players(&self) -> usize {
        if self.0.get(1).is_some_and(Steerer::is_player) { 2 } else { 1 }
    }

    pub fn rivals(&self) -> &[Steerer] {
        &self.0[self.players()..]
    }
}

#[cfg(test)]
mod tests {
    use snake_engine::Setup;

    use super::*;

    #[test]
    fn every_name_is_read_one_way_and_written_back_as_it_was() {
        let cases = [
            ("player", Steerer::Player),
            ("expert", Steerer::Pilot(Kind::Expert)),
            ("bot:expert", Steerer::Bot("expert".into())),
            ("oracle", Steerer::Unknown("oracle".into())),
        ];
        for (name, steerer) in cases {
            assert_eq!((Steerer::parse(name), steerer.to_string()), (steerer, name.to_owned()));
        }
    }

    #[test]
    fn a_lineup_has_one_steerer_for_each_snake_whatever_the_notes_say() {
        let mut record = Record::new(Setup::new("garden".parse().unwrap()).snakes(2)).unwrap();
        assert_eq!(Lineup::of(&record).all(), [Steerer::Player, Steerer::Unknown(String::new())]);
        record.notes.steered_by = ["bfs", "player", "hunter"].map(String::from).into();
        let lineup = Lineup::of(&record);
        assert_eq!(
            (lineup.first().pilot(), lineup.players(), lineup.rivals()),
            (Some(Kind::Bfs), 2, &[][..])
        );
    }
}
