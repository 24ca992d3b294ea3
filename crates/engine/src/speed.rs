//! How long a step takes. The engine has no clock: it only says what a clock should do.

use serde::{Deserialize, Deserializer, Serialize};

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The time of one step.
///
/// ```
/// use snake_engine::Speed;
///
/// assert_eq!("Hard".parse(), Ok(Speed::HARD));
/// assert_eq!("120ms".parse::<Speed>().map(Speed::millis), Ok(120));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Speed(u16);

impl<'de> Deserialize<'de> for Speed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_millis(u32::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// A text that names no speed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a speed is easy, normal, hard, master, berserk, or milliseconds from 20 to 2000")]
pub struct SpeedError;

impl Speed {
    /// 300 ms.
    pub const EASY: Self = Self(300);
    /// 150 ms.
    pub const NORMAL: Self = Self(150);
    /// 100 ms.
    pub const HARD: Self = Self(100);
    /// 70 ms.
    pub const MASTER: Self = Self(70);
    /// 50 ms.
    pub const BERSERK: Self = Self(50);
    /// The five named levels, slowest first.
    pub const LEVELS: [Self; 5] = [Self::EASY, Self::NORMAL, Self::HARD, Self::MASTER, Self::BERSERK];
    /// The `pocket` board's own step, which no level matches.
    pub(crate) const POCKET: Self = Self(500);

    const LEVEL_NAMES: [&str; 5] = ["easy", "normal", "hard", "master", "berserk"];
    const MILLIS: RangeInclusive<u32> = 20..=2000;

    /// A step of 20 to 2000 ms.
    pub fn from_millis(millis: u32) -> Result<Self, SpeedError> {
        if Self::MILLIS.contains(&millis) { Ok(Self(millis as u16)) } else { Err(SpeedError) }
    }

    /// The step in milliseconds.
    pub const fn millis(self) -> u32 {
        self.0 as u32
    }

    /// Its place in [`LEVELS`](Self::LEVELS), if it is one of them.
    pub fn level(self) -> Option<usize> {
        Self::LEVELS.iter().position(|&level| level == self)
    }

    /// This speed under the rush rule, once `meals` have been eaten.
    ///
    /// Each meal adds a thirtieth of the first pace, so that 30 meals double it. The step never
    /// falls below a third of the first one, nor below 35 ms.
    pub fn rushed(self, meals: u32) -> Self {
        let floor = (self.0 / 3).max(35).min(self.0);
        let step = u64::from(self.0) * 30 / (30 + u64::from(meals));
        Self(floor.max(step as u16))
    }
}

impl FromStr for Speed {
    type Err = SpeedError;

    fn from_str(text: &str) -> Result<Self, SpeedError> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(level) = Self::LEVEL_NAMES.iter().position(|&name| name == text) {
            return Ok(Self::LEVELS[level]);
        }
        let number = text.strip_suffix("ms").unwrap_or(&text).trim_end();
        Self::from_millis(number.parse().map_err(|_| SpeedError)?)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) => f.pad(Self::LEVEL_NAMES[level]),
            None => f.pad(&format!("{}ms", self.0)),
        }
    }
}
