//! `snake run --games`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use indicatif::ProgressBar;

use super::args::{RunOptions, Style};
use super::plan::Plan;
use super::play::{self, Bots};
use super::summary::{Summary, Tally};
use super::terminal::{Failure, Output};
use super::{batch, report};

pub(super) fn run(plan: Plan, games: u64, options: &RunOptions, out: &mut Output) -> Result<(), Failure> {
    let style @ Style { json, trace } = options.style;
    // One process sees every game unless more are asked for, since a bot may be learning.
    let jobs = batch::jobs(options.jobs.or((plan.bot_count() > 0).then_some(1)), plan.bot_count());
    // It draws on standard error, and only if that is a terminal.
    let progress = if json || trace { ProgressBar::hidden() } else { ProgressBar::new(games) };
    let mut summary = Summary::new(&plan);
    let (idle, first_failure) = (Mutex::default(), AtomicU64::new(u64::MAX));
    let series = Arc::new(Series { plan, style, progress: progress.clone(), idle, first_failure });

    let (started, for_threads) = (Instant::now(), Arc::clone(&series));
    let done = batch::in_order(
        games,
        jobs,
        move |number| for_threads.play(number),
        |games| {
            progress.inc(games.len() as u64);
            for game in games.into_iter().flatten() {
                let (tally, text) = game?;
                summary.add(&tally);
                text.map_or(Ok(()), |text| out.line(if json { text } else { text + "\n" }))?;
            }
            out.flush()
        },
    );
    let time = started.elapsed();
    series.idle().clear();
    progress.finish_and_clear();
    done?;
    if json { Ok(()) } else { out.line(summary.text(time)) }
}

/// What the threads share.
struct Series {
    plan: Plan,
    style: Style,
    progress: ProgressBar,
    /// Bots that are between two games. There are never more sets than jobs.
    idle: Mutex<Vec<Bots>>,
    /// The number of the earliest game in which a bot failed.
    first_failure: AtomicU64,
}

impl Series {
    /// A game's tally, and its text if that is wanted. After a failure, later games are not played.
    fn play(&self, number: u64) -> Option<Result<(Tally, Option<String>), Failure>> {
        if number > self.first_failure.load(Relaxed) {
            return None;
        }
        let played = if self.plan.bot_count() == 0 {
            play::play(&self.plan, number, &mut Bots::default())
        } else {
            let mut bots = self.idle().pop().unwrap_or_else(|| play::bots(&self.plan, Some(&self.progress)));
            let played = play::play(&self.plan, number, &mut bots);
            self.idle().push(bots);
            played
        };
        Some(played.and_then(|played| {
            played
                .check_bots(&self.plan)
                .inspect_err(|_| _ = self.first_failure.fetch_min(number, Relaxed))?;
            let text = || report::result(&played.game, played.record.as_ref(), played.level, self.style);
            Ok((Tally::of(&played), (self.style.json || self.style.trace).then(text)))
        }))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Bots>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
