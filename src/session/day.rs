//! A day in the calendar, as the daily game counts them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: u16,
    /// From 1.
    pub month: u8,
    pub day: u8,
}

impl Day {
    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-');
        let day = Self {
            year: parts.next()?.parse().ok()?,
            month: parts.next()?.parse().ok()?,
            day: parts.next()?.parse().ok()?,
        };
        (day.year > 0 && (1..=12).contains(&day.month) && (1..=day.days_in_month()).contains(&day.day))
            .then_some(day)
    }

    pub fn days_in_month(self) -> u8 {
        let is_leap =
            self.year.is_multiple_of(4) && (!self.year.is_multiple_of(100) || self.year.is_multiple_of(400));
        match self.month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    #[must_use]
    pub fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    #[must_use]
    pub fn first_of_next_month(self) -> Self {
        Self { year: self.year.saturating_add((self.month / 12).into()), month: self.month % 12 + 1, day: 1 }
    }

    #[must_use]
    pub fn previous(self) -> Self {
        match (self.month, self.day) {
            (1, 1) => Self { year: self.year.saturating_sub(1), month: 12, day: 31 },
            (month, 1) => {
                Self { month: month - 1, day: Self { month: month - 1, ..self }.days_in_month(), ..self }
            }
            (_, day) => Self { day: day - 1, ..self },
        }
    }

    /// 0 for Monday, by Zeller's congruence.
    pub fn weekday(self) -> usize {
        let (year, month) = (usize::from(self.year) + 400, usize::from(self.month));
        let (year, month) = if month < 3 { (year - 1, month + 12) } else { (year, month) };
        (usize::from(self.day) + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) % 7
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use chrono::{Datelike, NaiveDate};

    use super::*;

    #[test]
    fn days_and_weekdays_agree_with_chrono() {
        let mut day = Day::parse("2101-03-01").unwrap();
        for date in
            std::iter::successors(NaiveDate::from_ymd_opt(2101, 3, 1), NaiveDate::pred_opt).take(40_000)
        {
            assert_eq!((day.to_string(), day.weekday()), (date.to_string(), date.weekday() as usize));
            day = day.previous();
        }
        assert_eq!(["2026-02-29", "2026-13-01", "today"].map(Day::parse), [None; 3]);
    }
}
