//! Rows for a spreadsheet. Programs read them too: columns may be added, never changed.

use chrono::Month;
use snake_match::death;

use super::play::Played;
use super::terminal::{json, tame};

pub(super) const GAME_COLUMNS: &str =
    "seed,name,snake,rivals,result,score,length,steps,cause,think_ms,move_ms,slowest_move_ms";

/// The first line of a file with these `columns`, whose rows will hold these `texts`.
pub(super) fn header<'a>(columns: &str, mut texts: impl Iterator<Item = &'a str>) -> String {
    // Without this mark, Excel reads Chinese names in the system's own encoding.
    let mark = if texts.all(str::is_ascii) { "" } else { "\u{FEFF}" };
    format!("{mark}{columns}")
}

/// How `snake` did in one game, under [`GAME_COLUMNS`]. `names` has one for each snake.
pub(super) fn game_row(played: &Played, names: &[String], snake: usize) -> String {
    let (game, thinking) = (played.finished.game(), played.finished.thinking(snake));
    let (own, result) = (&game.snakes()[snake], &played.finished.results()[snake]);
    let rivals = names.iter().enumerate().filter(|&(other, _)| other != snake).map(|(_, name)| name.as_str());
    let [seed, name, rivals] = [&game.seed().to_string(), &names[snake], &Vec::from_iter(rivals).join(" + ")]
        .map(|it| text_cell(it));
    let verdict = json(&result.result).replace('"', "");
    let (score, length, cause) = (own.score(), own.length(), death(own, result).unwrap_or_default());
    let [total, longest] = [thinking.total, thinking.longest].map(|time| 1000.0 * time.as_secs_f64());
    let times =
        thinking.mean_millis().map_or(",,".to_owned(), |mean| format!("{total:.3},{mean:.4},{longest:.3}"));
    format!(
        "{seed},{name},{},{rivals},{verdict},{score},{length},{},{cause},{times}",
        snake + 1,
        game.steps()
    )
}

/// A spreadsheet runs a cell that begins like a formula, and rewrites one that reads as a number, a date or a
/// truth value, such as `007`, `1-12` or `may1`. An apostrophe before it keeps it text.
pub(super) fn text_cell(text: &str) -> String {
    let (text, is_digit) = (tame(text), |letter: char| letter.is_numeric());
    let lower = text.trim().to_lowercase();
    let word: String = lower.chars().take_while(|letter| letter.is_alphabetic()).collect();
    let mut months = (1..=12).flat_map(Month::try_from).map(|month| month.name().to_lowercase());
    let is_month = (word.len() >= 3 && months.any(|month| month.starts_with(&word))) || lower.contains('月');
    let is_short_number =
        text.len() <= 11 && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    let is_rewritten = (word.is_empty() && !text.is_empty() && !is_short_number)
        || (is_month && lower.contains(is_digit))
        || ["true", "false"].contains(&&*lower);
    let text = if is_rewritten { format!("'{text}") } else { text };
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_gets_an_apostrophe() {
        let changed = "=1+1 @x ＝1 007 1e5 1-12 3/4 12:30 50% (5) 1.10 may1 Sept-2 DEC25 5月1日 五月1日 TRUE 123456789012";
        for name in changed.split(' ') {
            assert_eq!(text_cell(name), format!("'{name}"));
        }
        for name in ["", "ann", "may", "mark1", "bot2", "7", "20261231", "小明", "小月", "张三2"] {
            assert_eq!(text_cell(name), name);
        }
    }
}
