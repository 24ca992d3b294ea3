//! `snake run`.

use std::path::Path;
use std::time::Instant;

use indicatif::ProgressBar;
use snake_engine::{MapError, Record};
use snake_pilot::Kind;

use super::args::{RunOptions, Style};
use super::play::{Plan, Seat};
use super::summary::{Summary, Tally};
use super::terminal::{Failure, Output, counted};
use super::{batch, files, report};
use crate::settings::Choices;
use crate::store;

pub(super) fn run(options: &RunOptions, out: &mut Output) -> Result<(), Failure> {
    check_record_option(options)?;
    let choices = options.setup.choices(Choices::default())?;
    let plan = plan(options, &choices)?;
    if options.games > 1 {
        return play_many(plan, options, out);
    }
    let (game, mut record) = plan.play(plan.setup.seed).map_err(refuse)?;
    // The record comes first, so that a closed pipe cannot cost it.
    if let (Some(path), Some(record)) = (&options.record, &mut record) {
        record.notes.board_name = choices.board.name();
        record.notes.date = store::now();
        write_record(path, record)?;
    }
    out.line(report::result(&game, record.as_ref(), options.style))
}

fn check_record_option(options: &RunOptions) -> Result<(), Failure> {
    match (&options.record, &options.setup.board) {
        (Some(_), _) if options.games > 1 => {
            Err(Failure::Refused(format!("--record takes one game, but --games is {}", options.games)))
        }
        (Some(record), Some(map)) if files::are_the_same(record, map) => {
            Err(Failure::bad_file(record, "--record would overwrite the map"))
        }
        _ => Ok(()),
    }
}

fn plan(options: &RunOptions, choices: &Choices) -> Result<Plan, Failure> {
    let (setup, start) =
        options.setup.start(choices, options.setup.seed.unwrap_or_else(store::fresh_seed))?;
    let snakes = start.snakes().len();
    let has_sides = options.setup.has_sides();
    let players = if has_sides { choices.players } else { snakes };

    let (scripts, pilots) = (&options.moves, &options.pilot);
    let to_steer = counted(players as u64, if has_sides { "player" } else { "snake" });
    if scripts.len() > players {
        return Err(Failure::Refused(format!("there are {} --moves for {to_steer}", scripts.len())));
    }
    if pilots.len() > 1 && pilots.len() != players {
        let cause =
            format!("there are {} --pilot for {to_steer}: give one for all, or one each", pilots.len());
        return Err(Failure::Refused(cause));
    }

    let pilot = |index: usize| match pilots[..] {
        _ if index >= players => Some(choices.rival),
        [] => scripts.is_empty().then_some(Kind::Expert),
        [for_all] => Some(for_all),
        _ => Some(pilots[index]),
    };
    let seat = |index| Seat { pilot: pilot(index), script: scripts.get(index).cloned().unwrap_or_default() };
    Ok(Plan {
        setup,
        seats: (0..snakes).map(seat).collect(),
        players,
        max_steps: options.max_steps.unwrap_or(u64::MAX),
        keeps_record: options.record.is_some() || options.style.trace,
    })
}

fn write_record(path: &Path, record: &Record) -> Result<(), Failure> {
    if record.moves().iter().map(|moves| moves.len() as u64).sum::<u64>() > Record::MAX_MOVES {
        let limit = Record::MAX_MOVES;
        return Err(Failure::Other(format!("the game is too long for a record, which holds {limit} moves")));
    }
    files::write(path, &record.to_json())
}

fn play_many(plan: Plan, options: &RunOptions, out: &mut Output) -> Result<(), Failure> {
    let (first_seed, style @ Style { json, trace }) = (plan.setup.seed, options.style);
    let mut summary = Summary::new(first_seed, &plan.seats);
    let play = move |number: u64| {
        let (game, record) = plan.play(first_seed.wrapping_add(number))?;
        Ok((Tally::of(&game), (json || trace).then(|| report::result(&game, record.as_ref(), style))))
    };
    // It draws on standard error, and only if that is a terminal.
    let progress = if json || trace { ProgressBar::hidden() } else { ProgressBar::new(options.games) };
    let started = Instant::now();
    batch::in_order(options.games, options.jobs, play, |games| {
        progress.inc(games.len() as u64);
        for game in games {
            let (tally, text) = game.map_err(refuse)?;
            summary.add(&tally);
            text.map_or(Ok(()), |text| out.line(if json { text } else { text + "\n" }))?;
        }
        out.flush()
    })?;
    progress.finish_and_clear();
    if json { Ok(()) } else { out.line(summary.text(started.elapsed())) }
}

fn refuse(error: MapError) -> Failure {
    Failure::Refused(error.to_string())
}
