//! The date, and seeds: the two things that differ on every run.

use web_time::{SystemTime, UNIX_EPOCH};

/// The local time as a record's notes have it: `2026-12-25T14:03:09+08:00`.
#[cfg(not(target_arch = "wasm32"))]
pub fn now() -> String {
    chrono::Local::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, false)
}

/// The local time as a record's notes have it: `2026-12-25T14:03:09+08:00`.
#[cfg(target_arch = "wasm32")]
pub fn now() -> String {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    let (hour, minute, second) = (now.get_hours(), now.get_minutes(), now.get_seconds());
    let behind_utc = now.get_timezone_offset() as i32;
    let (sign, offset) = (if behind_utc > 0 { '-' } else { '+' }, behind_utc.unsigned_abs());
    let zone = format!("{sign}{:02}:{:02}", offset / 60, offset % 60);
    format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{zone}")
}

/// The player's local date, as `2026-12-25`.
pub fn today() -> String {
    now().chars().take("2026-12-25".len()).collect()
}

/// A number that no other call, window or run is likely to get.
#[cfg(not(target_arch = "wasm32"))]
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // The standard library keys each hasher differently, from the system's randomness.
    RandomState::new().hash_one(SystemTime::now())
}

/// A number that no other call, window or run is likely to get.
#[cfg(target_arch = "wasm32")]
pub fn fresh_seed() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

pub(super) fn millis_since_1970() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

/// Puts what [`now`] wrote in different time zones on one scale. The web app has no room for chrono.
pub(super) fn seconds_since_1970(date: &str) -> Option<u64> {
    let number = |start: usize, digits: usize| date.get(start..start + digits)?.parse::<i64>().ok();
    let (year, month, day) = (number(0, 4)?, number(5, 2)?, number(8, 2)?);
    // A year that starts in March has its leap day last.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469;
    // Other programs may write a fraction of a second, a `Z`, or a zone with no colon.
    let ahead_of_utc = match date.rfind(['+', '-']).filter(|&sign| sign > 18) {
        Some(sign) if date[sign..].starts_with('+') => number(sign + 1, 2)? * 60 + number(date.len() - 2, 2)?,
        Some(sign) => -(number(sign + 1, 2)? * 60 + number(date.len() - 2, 2)?),
        None => 0,
    };
    let minutes = (days * 24 + number(11, 2)?) * 60 + number(14, 2)? - ahead_of_utc;
    u64::try_from(minutes * 60 + number(17, 2)?).ok()
}

#[cfg(test)]
mod tests {
    use chrono::{DateTime, FixedOffset};

    use super::*;

    #[test]
    fn dates_agree_with_chrono_in_every_zone() {
        for (seconds, quarter_hours) in (0..5_000_000_000).step_by(999_983).zip((-48..=56).cycle()) {
            let zone = FixedOffset::east_opt(quarter_hours * 900).unwrap();
            let date = DateTime::from_timestamp(seconds, 0).unwrap().with_timezone(&zone).to_rfc3339();
            assert_eq!(seconds_since_1970(&date), Some(seconds as u64), "{date}");
        }
        for date in ["1970-01-02T00:00:00Z", "1970-01-02 05:30:00+0530", "1970-01-01T23:00:00.250-01:00"] {
            assert_eq!(seconds_since_1970(date), Some(86_400), "{date}");
        }
        assert_eq!(seconds_since_1970("二〇二六年十二月二十五日"), None);
    }

    #[test]
    fn now_is_in_the_form_that_is_read_back() {
        let before = millis_since_1970() / 1000;
        let date = now();
        assert_eq!(date.len(), "2026-12-25T14:03:09+08:00".len());
        assert!((before..=millis_since_1970() / 1000).contains(&seconds_since_1970(&date).unwrap()));
    }
}
