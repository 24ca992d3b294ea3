//! A seating is all the seeds with the same entrants in the same seats.
//!
//! Each seating has processes and files of its own, so a bot sees the same turns whatever the number of jobs.

use std::sync::{Arc, OnceLock};

use indicatif::ProgressBar;
use snake_engine::Verdict;
use snake_match::{Failure, rounds};

use super::{EntrantResult, Tournament};
use crate::bots::RunningBot;
use crate::cli::play::Played;
use crate::cli::terminal::CommandError;
use crate::cli::timed_bot::TimedBot;
use crate::cli::{csv, interrupt};

/// A bot that gives no first move on this many first seeds is not waited for again.
const SILENT_STARTS: u64 = 3;
const MAX_NAME_CHARS_IN_A_FILE_NAME: usize = 24;

pub(super) struct Seatings<'a> {
    of: &'a Tournament<'a>,
    /// The entrant in each seat of each seating, round after round.
    all: Vec<Vec<usize>>,
    pub in_a_round: usize,
    progress: &'a ProgressBar,
    /// By entrant and seat, the failure of a bot that never answers. A first turn does not show who
    /// the opponent is, so it makes no difference which seating finds that out.
    silent: Vec<[OnceLock<Failure>; 2]>,
}

/// What one seating came to.
pub(super) struct SeatingResult {
    /// For each seat, its entrant and how that did.
    pub totals: Vec<(usize, EntrantResult)>,
    pub games: u64,
    /// For `--games-csv`.
    pub rows: Vec<String>,
    /// A fault of this computer's. It stops the tournament, as it must not count as a pupil's loss.
    pub error: Option<CommandError>,
}

impl<'a> Seatings<'a> {
    pub fn new(of: &'a Tournament<'a>, progress: &'a ProgressBar) -> Self {
        let count = of.entrants.len();
        let (all, in_a_round) = if of.series.terms.players == 1 {
            ((0..count).map(|entrant| vec![entrant]).collect(), count)
        } else {
            let both_ways = |[one, other]: [usize; 2]| [vec![one, other], vec![other, one]];
            (rounds(count).into_iter().flatten().flat_map(both_ways).collect(), count / 2 * 2)
        };
        let silent = of.entrants.iter().map(|_| Default::default()).collect();
        Self { of, all, in_a_round, progress, silent }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn play(&self, number: usize) -> SeatingResult {
        let totals = self.all[number].iter().map(|&entrant| (entrant, EntrantResult::default())).collect();
        let mut result = SeatingResult { totals, games: 0, rows: Vec::new(), error: None };
        if !interrupt::is_raised() {
            result.error = self.play_into(number, &mut result).inspect_err(|_| interrupt::raise()).err();
        }
        result
    }

    fn play_into(&self, number: usize, result: &mut SeatingResult) -> Result<(), CommandError> {
        let (seating, mut series) = (&self.all[number], self.of.series.clone());
        let (mut bots, mut rooms) = (series.bots(None), [None, None]);
        for (seat, entrant) in seating.iter().map(|&entrant| &self.of.entrants[entrant]).enumerate() {
            series.computers[seat] = Some(entrant.computer.clone());
            rooms[seat] = entrant.room()?.map(Arc::new);
            let bot = entrant.computer.program().map(|it| RunningBot::new(it.clone(), rooms[seat].clone()));
            bots[seat] = bot.map(|bot| TimedBot::new(bot, series.time_limit, None));
        }
        let (mut silent_starts, mut names, seeds) = ([0; 2], series.names(), self.of.options.games);
        names.splice(..seating.len(), seating.iter().map(|&entrant| self.of.entrants[entrant].name.clone()));
        for game in 0..seeds {
            for (seat, &entrant) in seating.iter().enumerate() {
                bots[seat].iter_mut().for_each(|bot| bot.forfeit = self.silent[entrant][seat].get().cloned());
            }
            let Some(played) = series.play(game, &mut bots) else { break };
            if played
                .failures
                .iter()
                .any(|it| matches!(it.failure, Failure::NoInterpreter(_) | Failure::System(_)))
            {
                return played.check_bots();
            }
            for (seat, (_, total)) in result.totals.iter_mut().enumerate() {
                total.standing.add(&played.finished, seat);
                if self.of.options.plot.is_some() {
                    total.sample.add(played.finished.record(), seat);
                }
                result
                    .rows
                    .extend(self.of.options.games_csv.as_ref().map(|_| csv::game_row(&played, &names, seat)));
            }
            if let Some(records) = &self.of.records {
                records.keep(&self.file_name(number, &played), played.dated_record());
            }
            for mut report in played.failures {
                let seat = report.snake;
                silent_starts[seat] += u64::from(report.never_moved && is_silence(&report.failure));
                if silent_starts[seat] == game + 1 && game + 1 == SILENT_STARTS.min(seeds) {
                    self.silent[seating[seat]][seat].get_or_init(|| report.failure.clone());
                }
                if let Some(room) = &rooms[seat] {
                    report.log.iter_mut().for_each(|line| *line = room.with_real_paths(line));
                }
                result.totals[seat].1.first_failure.get_or_insert(report);
            }
            result.games += 1;
            self.progress.inc(1);
        }
        // What a bot writes in a room is thrown away, so only the others are waited for.
        let trusted = bots.iter_mut().zip(&rooms).filter(|(_, room)| room.is_none());
        trusted.filter_map(|(bot, _)| bot.as_mut()).for_each(|bot| bot.finish());
        Ok(())
    }

    /// Such as `012-ann-vs-bo-seed-7-bo-won.json`. The seating's number keeps names apart that are written alike.
    fn file_name(&self, number: usize, played: &Played) -> String {
        let plain = |&entrant: &usize| {
            let letters = self.of.entrants[entrant].name.chars().take(MAX_NAME_CHARS_IN_A_FILE_NAME);
            letters.map(|letter| if letter.is_alphanumeric() { letter } else { '_' }).collect::<String>()
        };
        let names: Vec<_> = self.all[number].iter().map(plain).collect();
        let digits = self.count().to_string().len();
        let verdicts: Vec<_> = played.finished.results()[..names.len()].iter().map(|it| it.result).collect();
        let outcome = match verdicts[..] {
            [Verdict::Win] => "won".to_owned(),
            [Verdict::Draw] => "stopped".to_owned(),
            [Verdict::Loss] => "lost".to_owned(),
            [Verdict::Win, _] => format!("{}-won", names[0]),
            [_, Verdict::Win] => format!("{}-won", names[1]),
            [Verdict::Loss, Verdict::Loss] => "both-lost".to_owned(),
            _ => "draw".to_owned(),
        };
        let seed = played.finished.game().seed();
        format!("{:0digits$}-{}-seed-{seed}-{outcome}.json", number + 1, names.join("-vs-"))
    }
}

/// Whether a failure is found only by waiting.
fn is_silence(failure: &Failure) -> bool {
    matches!(
        failure,
        Failure::TimedOut(_) | Failure::BadMove(_) | Failure::UnendedLine(_) | Failure::WaitsForInput
    )
}
