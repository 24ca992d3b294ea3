//! `snake scores`.

use std::collections::HashMap;
use std::path::Path;

use serde::Serialize;
use snake_engine::{Record, Rule, Rules, Steerer};

use super::args::ScoresOptions;
use super::terminal::{self, CommandError, Output, counted, tame};
use crate::store::{Entry, League, Store};

const PLACES: usize = 10;

/// Programs read this: fields may be added, never changed.
#[derive(Serialize)]
struct ScoreLine {
    score: u32,
    name: String,
    file: String,
    date: String,
    played_millis: u64,
    steps: u64,
    board: String,
    step_millis: u32,
    /// A field for each rule.
    #[serde(flatten)]
    rules: Rules,
    steered_by: Vec<Steerer>,
    daily: Option<String>,
    ranked: bool,
}

struct ListedGame {
    line: ScoreLine,
    league: League,
    /// The league in words.
    title: String,
}

pub(super) fn list(options: &ScoresOptions, out: &mut Output) -> Result<(), CommandError> {
    let mut store = Store::open();
    let mut rows = store.records().all(ListedGame::new);
    rows.retain(|row| options.all || row.line.ranked);
    store.take_problems().iter().for_each(terminal::warn);

    if options.json {
        rows.iter().try_for_each(|row| out.line(terminal::json(&row.line)))
    } else if rows.is_empty() {
        out.line("No scores yet. Run `snake` to play.")
    } else if options.all {
        every_game(&rows, out)
    } else {
        leagues(&rows, out)
    }
}

/// The top of each league, with the league of the best score first.
fn leagues(rows: &[ListedGame], out: &mut Output) -> Result<(), CommandError> {
    let mut tables: Vec<Vec<&ListedGame>> = Vec::new();
    let mut table_of = HashMap::new();
    for row in rows {
        let index = *table_of.entry(row.league).or_insert(tables.len());
        tables.resize_with(table_of.len(), Vec::new);
        tables[index].push(row);
    }
    for (index, table) in tables.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        out.line(format!("{gap}{}\n    score    time  date        name", tame(&table[0].title)))?;
        for (place, row) in (1..).zip(table.iter().take(PLACES)) {
            out.line(format!("{place:>2}  {}", row.columns()).trim_end())?;
        }
    }
    Ok(())
}

fn every_game(rows: &[ListedGame], out: &mut Output) -> Result<(), CommandError> {
    out.line("score    time  date        name")?;
    for row in rows {
        let file = Path::new(&row.line.file).file_name().unwrap_or_default().to_string_lossy();
        let unranked = if row.line.ranked { "" } else { ", not ranked" };
        out.line(row.columns().trim_end())?;
        out.line(format!("       {}{unranked}\n       {}", tame(&row.title), tame(&file)))?;
    }
    Ok(())
}

impl ListedGame {
    fn new(Entry { score, notes, .. }: Entry, record: &Record, file: String) -> Self {
        let (rules, speed) = (record.setup().rules, record.setup().speed);
        let (daily, ranked) = (notes.daily().map(|day| day.to_string()), notes.is_ranked());
        let line = ScoreLine {
            score,
            name: notes.name,
            file,
            date: notes.date.to_string(),
            played_millis: notes.played_millis,
            steps: record.steps(),
            board: notes.board_name,
            step_millis: speed.millis(),
            rules,
            steered_by: notes.steered_by,
            daily,
            ranked,
        };
        Self { line, league: League::of(record), title: title(record) }
    }

    /// The name comes last, where its width on the screen cannot upset the columns.
    fn columns(&self) -> String {
        let ScoreLine { score, name, date, played_millis, .. } = &self.line;
        let time = format!("{}:{:02}", played_millis / 60_000, played_millis / 1000 % 60);
        tame(&format!("{score:>5}  {time:>6}  {date:<10.10}  {name}"))
    }
}

fn title(record: &Record) -> String {
    let (setup, notes) = (record.setup(), &record.notes);
    let board = if notes.board_name.is_empty() { "a drawn map" } else { &notes.board_name };
    let mut words = vec![board.to_owned(), setup.speed.to_string()];
    let changed = Rule::ALL.iter().filter(|&&rule| setup.rules.get(rule) != rule.default_value());
    let (switches, numbers): (Vec<&Rule>, Vec<_>) = changed.partition(|rule| rule.is_switch());
    words.extend(switches.iter().map(|rule| rule.name().to_owned()));
    words.extend(numbers.iter().map(|&&rule| format!("{} {}", rule.name(), setup.rules.get(rule))));
    let steerers = record.steerers();
    let (people, pilots): (Vec<_>, Vec<_>) = steerers.iter().partition(|steerer| steerer.is_player());
    words.extend((people.len() > 1).then(|| counted(people.len() as u64, "player")));
    words.extend(pilots.iter().map(|pilot| format!("pilot {pilot}").trim_end().to_owned()));
    words.extend(notes.daily().map(|day| format!("daily game of {day}")));
    words.join(", ")
}
