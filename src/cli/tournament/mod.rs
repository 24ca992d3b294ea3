//! `snake tournament`.

mod entrants;
mod print;
mod records;
mod seatings;
mod submission;

use indicatif::{ProgressBar, ProgressStyle};
use snake_match::{Merit, Standing};
use snake_plot::Sample;

use super::args::TournamentOptions;
use super::failure_report::FailureReport;
use super::language::words;
use super::play::Series;
use super::terminal::{CommandError, Output, note};
use super::{batch, csv, interrupt, output_file, plot};
use crate::bots::{self, Protection};
use entrants::Entrant;
use print::{Results, StandingsFormat};
use records::WaitingRecords;
use seatings::Seatings;

const PROGRESS: &str = "{wide_bar} {pos}/{len} games, about {eta} left";

/// How one entrant has done in some games.
#[derive(Clone, Default)]
struct EntrantResult {
    standing: Standing,
    /// Empty unless there is to be a plot.
    sample: Sample,
    first_failure: Option<FailureReport>,
}

/// What is played, by whom, and where its records wait.
struct Tournament<'a> {
    options: &'a TournamentOptions,
    series: Series,
    entrants: Vec<Entrant>,
    records: Option<WaitingRecords>,
}

pub(super) fn hold(options: &TournamentOptions, out: &mut Output) -> Result<(), CommandError> {
    let series = Series { times_pilots: true, ..series(options)? };
    let (mut entrants, handed_in) = entrants::gather(&options.entrants)?;
    if entrants.len() < series.terms.players {
        return Err(CommandError::Refused(
            "a duel needs two entrants: name another, or add --solo".to_owned(),
        ));
    }
    let records = options.records.as_deref().map(WaitingRecords::new).transpose()?;
    let (output, games_csv) = (options.output.as_deref(), options.games_csv.as_deref());
    output_file::check_distinct(&[output, games_csv, options.plot.as_deref()])?;
    output.iter().chain(&games_csv).try_for_each(|file| output_file::check(file, &output_file::never))?;
    plot::check(options.plot.as_deref())?;
    if let Some(file) = output.filter(|file| file.extension().is_some_and(|it| it == "xlsx" || it == "xls")) {
        return Err(CommandError::bad_file(file, "name it .csv, which every spreadsheet opens"));
    }
    entrants::admit(&mut entrants, handed_in, options)?;
    let protection = protection(&entrants, options);
    let (on_terminal, in_file) = StandingsFormat::of(options);
    protection.iter().filter(|_| on_terminal != StandingsFormat::Table).for_each(note);

    let mut rows = Vec::new();
    let tournament = Tournament { options, series, entrants, records };
    let (totals, cut_short) = play(&tournament, &mut rows);
    let merit = match (options.solo, &tournament.series.level) {
        (false, _) => Merit::Points,
        (true, None) => Merit::Score,
        (true, Some(_)) => Merit::Goal,
    };
    let partial = cut_short.as_ref().map(|(what_counts, _)| what_counts.as_str());
    let results = Results { of: &tournament, totals, merit, protection, partial };

    // Each of these is tried, whatever becomes of the others. The terminal may have been closed.
    let done = [
        output.map_or(Ok(()), |file| output_file::write(file, results.text(in_file), &output_file::never)),
        out.text(&results.text(on_terminal)).and_then(|()| out.flush()),
        games_csv.map_or(Ok(()), |file| {
            let header = csv::header(csv::GAME_COLUMNS, rows.iter().map(String::as_str));
            let text: String = [header].into_iter().chain(rows).map(|row| row + "\n").collect();
            output_file::write(file, &text, &output_file::never)
        }),
        options.plot.as_deref().map_or(Ok(()), |file| results.write_plot(file)),
        tournament.records.map_or(Ok(()), WaitingRecords::write),
        cut_short.map_or(Ok(()), |(_, cause)| Err(cause)),
    ];
    let errors =
        done.into_iter().filter_map(Result::err).filter(|error| !matches!(error, CommandError::ClosedPipe));
    let last = errors.reduce(|earlier, later| {
        earlier.announce();
        later
    });
    last.map_or(Ok(()), Err)
}

/// How each entrant did. If not all games were played, also which of them count, and the cause.
/// `rows` gets those for `--games-csv`.
fn play(
    tournament: &Tournament<'_>,
    rows: &mut Vec<String>,
) -> (Vec<EntrantResult>, Option<(String, CommandError)>) {
    let Tournament { options, series, entrants, .. } = tournament;
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template(PROGRESS).unwrap_or_else(|_| ProgressStyle::default_bar());
    let progress = ProgressBar::no_length().with_style(style);
    let seatings = Seatings::new(tournament, &progress);
    progress.set_length((seatings.count() as u64).saturating_mul(options.games));
    progress.tick();

    let has_bots = entrants.iter().any(|entrant| entrant.computer.program().is_some());
    let jobs = batch::jobs(options.jobs, if has_bots { series.terms.players } else { 0 });
    let mut all = vec![EntrantResult::default(); entrants.len()];
    // The standings after the last round that was played in full, and how many seatings that was.
    let (mut of_whole_rounds, mut whole_seatings, mut has_gap, mut cause) = (None, 0, false, None);
    interrupt::watch();
    let done = batch::in_order(
        seatings.count() as u64,
        jobs,
        |number| seatings.play(number as usize),
        |results| {
            for seating in results {
                for (entrant, later) in seating.totals {
                    all[entrant].standing.merge(later.standing);
                    all[entrant].sample.merge(&later.sample);
                    all[entrant].first_failure = all[entrant].first_failure.take().or(later.first_failure);
                }
                rows.extend(seating.rows);
                cause = cause.take().or(seating.error);
                has_gap |= seating.games < options.games;
                whole_seatings += usize::from(!has_gap);
                if !has_gap && whole_seatings % seatings.in_a_round == 0 {
                    of_whole_rounds = Some(all.clone());
                }
            }
            Ok(())
        },
    );
    progress.finish_and_clear();
    if whole_seatings == seatings.count() {
        return (all, None);
    }
    let cause = done.err().or(cause);
    let cause =
        cause.unwrap_or_else(|| CommandError::Other("interrupted, so the standings are partial".to_owned()));
    let (rounds, all_rounds) = (whole_seatings / seatings.in_a_round, seatings.count() / seatings.in_a_round);
    match of_whole_rounds {
        Some(totals) => (totals, Some((words().rounds_completed(rounds, all_rounds), cause))),
        None => (all, Some((words().no_round_completed.to_owned(), cause))),
    }
}

/// One line on what keeps the bots apart, if there are any.
fn protection(entrants: &[Entrant], options: &TournamentOptions) -> Option<String> {
    entrants.iter().find_map(|entrant| entrant.computer.program())?;
    Some(if options.trusted {
        words().no_protection.to_owned()
    } else {
        words().protection(match bots::protection() {
            Protection::FilesAndTcp => words().lock_all,
            Protection::Files => words().lock_files,
            Protection::NoLandlock => words().no_landlock,
            Protection::NotLinux => words().no_lock,
        })
    })
}

/// The games of every seating, with the entrants' seats empty.
fn series(options: &TournamentOptions) -> Result<Series, CommandError> {
    let refuse = |cause: &str| Err(CommandError::Refused(cause.to_owned()));
    if options.setup.has_sides() {
        return refuse("a tournament seats its own entrants, so it takes no --players, --rivals or --rival");
    }
    if options.setup.level.is_some() && !options.solo {
        return refuse("a level is for one player: add --solo");
    }
    let series = Series::new(&options.setup, options.limits, true)?;
    match (series.terms.players, options.solo) {
        (1, true) | (2, false) => Ok(series),
        (1, false) => series.into_duels(),
        (heads, true) => refuse(&format!("the map has {heads} snakes, and --solo needs one")),
        (heads, false) => refuse(&format!("the map has {heads} snakes, and a duel needs two")),
    }
}
