//! The standings, for people, for programs and for spreadsheets.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use snake_match::{DEATHS, Merit, Standing};
use unicode_width::UnicodeWidthStr;

use super::{EntrantResult, Tournament};
use crate::cli::args::TournamentOptions;
use crate::cli::csv::{self, text_cell};
use crate::cli::language::{Words, words};
use crate::cli::plot;
use crate::cli::terminal::{self, CommandError, padded, tame, tame_lines};
use crate::settings::Language;

const LOG_LINES_OF_A_FAILURE: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StandingsFormat {
    Table,
    Json,
    Csv,
}

impl StandingsFormat {
    /// The format on the terminal, and that of `--output`.
    pub fn of(options: &TournamentOptions) -> (Self, Self) {
        let ending =
            options.output.as_ref().and_then(|file| file.extension()).map(|it| it.to_ascii_lowercase());
        let format = match (options.json, options.csv, ending.as_ref().and_then(|it| it.to_str())) {
            (true, _, _) | (_, false, Some("json" | "jsonl")) => Self::Json,
            (_, true, _) | (_, _, Some("csv")) => Self::Csv,
            _ => Self::Table,
        };
        (if options.output.is_some() { Self::Table } else { format }, format)
    }
}

/// What was played, and how it went.
pub(super) struct Results<'a> {
    pub of: &'a Tournament<'a>,
    /// One for each entrant.
    pub totals: Vec<EntrantResult>,
    pub merit: Merit,
    pub protection: Option<String>,
    /// Which games count, if not all were played.
    pub partial: Option<&'a str>,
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
    /// The 95% interval of what is ranked.
    low: Option<f64>,
    high: Option<f64>,
    seed: String,
    first_failure: Option<String>,
    /// Of the games that it won.
    mean_steps: Option<f64>,
    partial: bool,
    /// Of all its games.
    mean_game_steps: f64,
    /// The mean time for a move.
    move_ms: Option<f64>,
    deaths: BTreeMap<&'static str, u64>,
    #[serde(skip)]
    total: &'a EntrantResult,
}

impl Results<'_> {
    pub fn text(&self, format: StandingsFormat) -> String {
        let lines = match format {
            StandingsFormat::Table => self.table(),
            StandingsFormat::Json => self.ranked().iter().map(terminal::json).collect(),
            StandingsFormat::Csv => self.csv(),
        };
        lines.into_iter().map(|line| line + "\n").collect()
    }

    pub fn write_plot(&self, file: &Path) -> Result<(), CommandError> {
        let entrants: Vec<_> = self.ranked().iter().map(|line| (line.name, &line.total.sample)).collect();
        plot::write(file, &self.of.series, &entrants)
    }

    fn ranked(&self) -> Vec<EntrantLine<'_>> {
        let standings: Vec<_> = self.totals.iter().map(|total| total.standing).collect();
        let line = |(entrant, rank): (usize, usize)| {
            let total @ EntrantResult { standing, first_failure, .. } = &self.totals[entrant];
            let (low, high) = self.merit.interval(standing).unzip();
            EntrantLine {
                rank,
                name: &self.of.entrants[entrant].name,
                games: standing.games(),
                wins: standing.wins,
                draws: standing.draws,
                losses: standing.losses,
                failures: standing.failures,
                mean_score: standing.mean_score(),
                points: standing.points(),
                low,
                high,
                seed: self.of.series.seed(0).to_string(),
                first_failure: first_failure.as_ref().map(|it| it.headline(Words::of(Language::English))),
                mean_steps: standing.mean_steps(),
                partial: self.partial.is_some(),
                mean_game_steps: standing.mean_game_steps(),
                move_ms: standing.thinking.mean_millis(),
                deaths: DEATHS.into_iter().zip(standing.deaths).collect(),
                total,
            }
        };
        self.merit.rank(&standings).into_iter().map(line).collect()
    }

    fn csv(&self) -> Vec<String> {
        let row = |line: &EntrantLine<'_>| {
            let EntrantLine {
                rank, games, wins, draws, losses, failures, mean_score, points, partial, ..
            } = line;
            let [low, high, mean_steps] = [line.low, line.high, line.mean_steps]
                .map(|it| it.map(|it| format!("{it:.3}")).unwrap_or_default());
            let [name, failure, seed] =
                [line.name, line.first_failure.as_deref().unwrap_or(""), &line.seed].map(text_cell);
            let (steps, move_ms) = (line.mean_game_steps, line.move_ms.map(|it| format!("{it:.4}")));
            let deaths = line.total.standing.deaths.map(|count| count.to_string()).join(",");
            format!(
                "{rank},{name},{games},{wins},{draws},{losses},{failures},{mean_score:.3},{points},{low},{high},\
                 {failure},{seed},{mean_steps},{partial},{steps:.3},{},{deaths}",
                move_ms.unwrap_or_default()
            )
        };
        let rows: Vec<_> = self.ranked().iter().map(row).collect();
        let columns = format!(
            "rank,name,games,wins,draws,losses,failures,mean_score,points,low,high,first_failure,seed,mean_steps,\
             partial,mean_game_steps,move_ms,{}",
            DEATHS.map(|death| format!("deaths_{death}")).join(",")
        );
        [csv::header(&columns, rows.iter().map(String::as_str))].into_iter().chain(rows).collect()
    }

    fn table(&self) -> Vec<String> {
        let (words, ranked) = (words(), self.ranked());
        let measure = match self.merit {
            Merit::Points => words.points,
            Merit::Score => words.mean_score,
            Merit::Goal => words.finished,
        };
        let counts = [words.wins, words.draws, words.losses, words.failures];
        let titles = ([words.rank, words.name, measure, words.range].into_iter().chain(counts))
            .chain((self.merit == Merit::Points).then_some(words.mean_score))
            .chain([words.mean_steps, words.millis_a_move, words.died_of]);
        let rows =
            [titles.map(String::from).collect()].into_iter().chain(ranked.iter().map(|it| self.row(it)));
        let mut lines = [vec![self.heading()], lined_up(&Vec::from_iter(rows))].concat();

        let unplayed = self.of.entrants.iter().zip(&self.totals).filter(|(_, it)| it.standing.games() == 0);
        let unplayed: Vec<_> = unplayed.map(|(entrant, _)| tame(&entrant.name)).collect();
        lines.extend(
            (!unplayed.is_empty()).then(|| format!("\n{}", words.had_not_played(unplayed.join(", ")))),
        );
        lines.push(format!("\n{}", words.ranges_overlap));
        lines.extend(self.protection.clone());

        for line @ EntrantLine { name, failures, games, .. } in &ranked {
            let Some(report) = &line.total.first_failure else { continue };
            let headline = words.failed_in(name, failures, games, report.headline(words));
            lines.push(format!(
                "\n{}",
                tame_lines([headline].into_iter().chain(report.details(LOG_LINES_OF_A_FAILURE)))
            ));
        }
        lines
    }

    fn row(&self, line: &EntrantLine<'_>) -> Vec<String> {
        let (words, standing, is_share) = (words(), &line.total.standing, self.merit != Merit::Score);
        let show = |it: f64| if is_share { format!("{:.1}%", 100.0 * it) } else { format!("{it:.1}") };
        let range = line.low.zip(line.high).map(|(low, high)| words.low_to_high(show(low), show(high)));
        let range = range.unwrap_or(words.unknown.to_owned());
        // A level is ranked by the steps of the games that met its goal.
        let steps = if self.merit == Merit::Goal { line.mean_steps } else { Some(line.mean_game_steps) };
        let steps = steps.map(|it| format!("{it:.1}")).unwrap_or_default();
        let time = line.move_ms.map(|it| format!("{it:.3}")).unwrap_or_default();
        ([line.rank.to_string(), tame(line.name), show(self.merit.of(standing)), range].into_iter())
            .chain([line.wins, line.draws, line.losses, line.failures].map(|it| it.to_string()))
            .chain((self.merit == Merit::Points).then(|| format!("{:.1}", line.mean_score)))
            .chain([steps, time, deaths(standing)])
            .collect()
    }

    fn heading(&self) -> String {
        let (words, first, last) =
            (words(), self.of.series.seed(0), self.of.series.seed(self.of.options.games - 1));
        let seeds = if first == last { words.one_seed(first) } else { words.many_seeds(first, last) };
        let board = tame(&self.of.series.first.notes.board_name);
        let what = if self.merit == Merit::Points {
            words.duels_on(board, seeds)
        } else {
            words.solo_on(board, seeds)
        };
        match self.partial {
            Some(what_counts) => format!("{what}\n{}\n", words.partial(what_counts)),
            None => words.games_each(what, self.totals[0].standing.games()) + "\n",
        }
    }
}

/// Such as `own body 48, edge 2`, the most frequent first.
fn deaths(standing: &Standing) -> String {
    let words = words();
    let names: [_; DEATHS.len()] = [
        words.of_edge,
        words.of_wall,
        words.of_own_body,
        words.of_other_body,
        words.of_head_on,
        words.of_crate,
        words.of_hunger,
        words.of_failure,
    ];
    let mut met: Vec<_> = names.into_iter().zip(standing.deaths).filter(|&(_, count)| count > 0).collect();
    met.sort_by_key(|&(_, count)| Reverse(count));
    met.iter().map(|(name, count)| format!("{name} {count}")).collect::<Vec<_>>().join(", ")
}

/// Lines up the cells in columns. Those of the second and the last hold text, and the others numbers.
fn lined_up(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let cell = |(column, text): (usize, &String)| match column {
        1 => padded(text, widths[column]),
        _ if column + 1 == widths.len() => text.clone(),
        _ => " ".repeat(widths[column] - text.width()) + text,
    };
    let line = |row: &Vec<String>| Vec::from_iter(row.iter().enumerate().map(cell)).join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}
