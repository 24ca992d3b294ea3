//! `snake tournament`.

mod entrants;
mod matches;
mod print;
mod standing;

use std::fs;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};
use snake_engine::Game;

use super::args::TournamentOptions;
use super::batch;
use super::plan::{Plan, Seat};
use super::terminal::{Failure, Output};
use matches::Matches;
use standing::Standing;

const PROGRESS: &str = "{wide_bar} {pos}/{len} games, about {eta} left";

pub(super) fn hold(options: &TournamentOptions, out: &mut Output) -> Result<(), Failure> {
    let (plan, entrants) = (plan(options)?, entrants::gather(&options.entrants)?);
    if entrants.len() < plan.players {
        return Err(Failure::Refused("a duel needs two entrants: name another, or add --solo".to_owned()));
    }
    if let Some(folder) = &options.records {
        let cannot_write = |error| Failure::Other(format!("cannot write {}: {error}", folder.display()));
        fs::create_dir_all(folder).map_err(cannot_write)?;
    }
    let has_bots = entrants.iter().any(|entrant| entrant.driver.program().is_some());
    let jobs = batch::jobs(options.jobs, if has_bots { plan.players } else { 0 });
    let mut standings: Vec<_> = entrants.iter().map(|entrant| Standing::new(&entrant.name)).collect();
    let heading = print::Heading { solo: options.solo, seeds: options.games, plan: plan.clone() };

    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template(PROGRESS).unwrap_or_else(|_| ProgressStyle::default_bar());
    let progress = ProgressBar::no_length().with_style(style);
    let matches = Arc::new(Matches::new(plan, entrants, options, progress.clone()));
    progress.set_length(matches.count().saturating_mul(options.games));
    progress.tick();
    let done = batch::in_order(
        matches.count(),
        jobs,
        move |number| matches.play(number),
        |results| {
            for result in results {
                result?.into_iter().for_each(|(entrant, part)| standings[entrant].merge(part));
            }
            Ok(())
        },
    );
    progress.finish_and_clear();
    done?;

    let ranked = standing::ranked(standings, options.solo);
    match (options.json, options.csv) {
        (true, _) => print::json(&ranked, &heading, out),
        (_, true) => print::csv(&ranked, &heading, out),
        _ => print::table(&ranked, &heading, out),
    }
}

/// The plan of every game, with the entrants' seats empty.
fn plan(options: &TournamentOptions) -> Result<Plan, Failure> {
    let refuse = |cause: &str| Err(Failure::Refused(cause.to_owned()));
    if options.setup.has_sides() {
        return refuse("a tournament seats its own entrants, so it takes no --players, --rivals or --rival");
    }
    if options.setup.level.is_some() && !options.solo {
        return refuse("a level is for one player: add --solo");
    }
    let mut plan = Plan::new(&options.setup, options.limits, true)?;
    plan.keeps_record = options.records.is_some();
    match (plan.players, options.solo) {
        (1, true) | (2, false) => {}
        (1, false) => {
            plan.setup.snakes = 2;
            (plan.players, plan.seats) = (2, vec![Seat::default(); 2]);
            let no_room = |error| Failure::Refused(format!("{}: {error}", plan.board_name));
            Game::new(plan.setup.clone()).map_err(no_room)?;
        }
        (heads, true) => return refuse(&format!("the map has {heads} snakes, and --solo needs one")),
        (heads, false) => return refuse(&format!("the map has {heads} snakes, and a duel needs two")),
    }
    Ok(plan)
}
