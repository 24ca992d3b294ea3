//! The standings, for people, for programs and for spreadsheets.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::standing::Standing;
use crate::cli::plan::Plan;
use crate::cli::terminal::{self, Failure, Output, counted, padded, tame, tame_lines};

const LOG_LINES_OF_A_FAILURE: usize = 6;

/// What was played.
pub(super) struct Heading {
    pub solo: bool,
    pub seeds: u64,
    pub plan: Plan,
}

/// Programs read this: fields may be added, never changed.
#[derive(Serialize)]
struct EntrantLine<'a> {
    rank: usize,
    name: &'a str,
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    failures: u64,
    mean_score: f64,
    points: f64,
    /// The 95% interval of what is ranked: the share of the points, or the mean score.
    low: Option<f64>,
    high: Option<f64>,
    seed: String,
    first_failure: Option<String>,
}

impl<'a> EntrantLine<'a> {
    fn new((rank, standing): &'a (usize, Standing), heading: &Heading) -> Self {
        let Standing { name, wins, draws, losses, failures, .. } = standing;
        let interval = if heading.solo { standing.score_interval() } else { Some(standing.share_interval()) };
        Self {
            rank: *rank,
            name,
            games: standing.games(),
            wins: *wins,
            draws: *draws,
            losses: *losses,
            failures: *failures,
            mean_score: standing.mean_score(),
            points: standing.points(),
            low: interval.map(|(low, _)| low),
            high: interval.map(|(_, high)| high),
            seed: heading.plan.setup.seed.to_string(),
            first_failure: standing.first_failure.as_ref().map(|report| report.headline()),
        }
    }
}

pub(super) fn json(ranked: &[(usize, Standing)], heading: &Heading, out: &mut Output) -> Result<(), Failure> {
    ranked.iter().try_for_each(|entrant| out.line(terminal::json(&EntrantLine::new(entrant, heading))))
}

pub(super) fn csv(ranked: &[(usize, Standing)], heading: &Heading, out: &mut Output) -> Result<(), Failure> {
    // Without this mark, Excel reads Chinese names in the system's own encoding.
    let mark = if ranked.iter().all(|(_, standing)| standing.name.is_ascii()) { "" } else { "\u{FEFF}" };
    out.line(format!(
        "{mark}rank,name,games,wins,draws,losses,failures,mean_score,points,low,high,first_failure"
    ))?;
    for line in ranked.iter().map(|entrant| EntrantLine::new(entrant, heading)) {
        let EntrantLine { rank, games, wins, draws, losses, failures, mean_score, points, .. } = line;
        let [low, high] =
            [line.low, line.high].map(|end| end.map(|it| format!("{it:.3}")).unwrap_or_default());
        let [name, failure] = [line.name, &line.first_failure.unwrap_or_default()].map(text_cell);
        out.line(format!(
            "{rank},{name},{games},{wins},{draws},{losses},{failures},{mean_score:.3},{points},{low},{high},{failure}"
        ))?;
    }
    Ok(())
}

/// A spreadsheet would run a cell that begins like a formula, and drop the zeros of `007`.
/// An apostrophe before it keeps it text.
fn text_cell(text: &str) -> String {
    let text = tame(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = text.starts_with(|it: char| it.is_ascii_digit()) && text.parse::<f64>().is_ok();
    let loses_digits = is_number && (text.starts_with('0') || text.len() > 11 || text.contains(['e', 'E']));
    let text = if is_formula || loses_digits { format!("'{text}") } else { text };
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

pub(super) fn table(
    ranked: &[(usize, Standing)],
    heading: &Heading,
    out: &mut Output,
) -> Result<(), Failure> {
    let (first, board) = (heading.plan.setup.seed, tame(&heading.plan.board_name));
    let (last, kind) = (first.wrapping_add(heading.seeds - 1), if heading.solo { "Solo" } else { "Duels" });
    let games = counted(ranked.first().map_or(0, |(_, standing)| standing.games()), "game");
    let seeds = if first == last { format!("seed {first}") } else { format!("seeds {first} to {last}") };
    out.line(format!("{kind} on {board}, {seeds}, {games} each\n"))?;

    let width = ranked.iter().map(|(_, standing)| tame(&standing.name).width()).fold(4, usize::max);
    let measure = if heading.solo { "mean score" } else { "points" };
    let other = if heading.solo { "" } else { "  mean score" };
    let name = padded("name", width);
    out.line(format!(
        "rank  {name}  {measure:>10}  {:>16}   wins  draws  losses  failures{other}",
        "95% range"
    ))?;
    for line in ranked.iter().map(|entrant| EntrantLine::new(entrant, heading)) {
        let EntrantLine { rank, wins, draws, losses, failures, mean_score, .. } = line;
        let show = |it: f64| if heading.solo { format!("{it:.1}") } else { format!("{:.1}%", 100.0 * it) };
        let measure = show(if heading.solo { mean_score } else { line.points / line.games as f64 });
        let range = line
            .low
            .zip(line.high)
            .map_or("unknown".to_owned(), |(low, high)| format!("{} to {}", show(low), show(high)));
        let other = if heading.solo { String::new() } else { format!("  {mean_score:>10.1}") };
        let name = padded(&tame(line.name), width);
        out.line(format!(
            "{rank:>4}  {name}  {measure:>10}  {range:>16}  {wins:>5}  {draws:>5}  {losses:>6}  {failures:>8}{other}"
        ))?;
    }
    out.line("\nWhere two ranges overlap, more --games may change the order.")?;

    for (_, standing @ Standing { name, failures, .. }) in ranked {
        let Some(report) = &standing.first_failure else { continue };
        let count =
            format!("{name} failed in {failures} of {}. First failure:", counted(standing.games(), "game"));
        let lines = [format!("{count} {}", report.headline())]
            .into_iter()
            .chain(report.details(LOG_LINES_OF_A_FAILURE));
        out.line(format!("\n{}", tame_lines(lines)))?;
    }
    Ok(())
}
