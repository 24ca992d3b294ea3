//! What is played with no window, and by whom.

use std::sync::LazyLock;
use std::time::Instant;

use indicatif::ProgressBar;
use snake_engine::{Direction, Game, Origin, Record, Setup, Steerer};
use snake_levels::{Level, Status, Writing};
use snake_match::{Match, Terms};

use super::args::{Limits, SetupOptions};
use super::failure_report::FailureReport;
use super::interrupt;
use super::report::LevelResult;
use super::terminal::CommandError;
use super::timed_bot::{TimeLimit, TimedBot};
use crate::bots::{Computer, RunningBot};
use crate::settings::Choices;
use crate::store;

static FIRST_MOMENT: LazyLock<Instant> = LazyLock::new(Instant::now);

/// By snake, the bots that are between two games. They outlive a game, and play the next one too.
pub(super) type IdleBots = Vec<Option<Box<TimedBot>>>;

/// Games that differ only in their seeds.
#[derive(Clone)]
pub(super) struct Series {
    /// The first game, before any move.
    pub first: Record,
    pub level: Option<Level>,
    /// Stars are only for a level's own seed.
    pub gives_stars: bool,
    pub terms: Terms,
    pub time_limit: Option<TimeLimit>,
    /// Reading the clock takes longer than the quickest pilots do, so it is done only where times are shown.
    pub times_pilots: bool,
    /// For the first snakes, the moves that they make before their computers take over.
    pub scripts: Vec<Vec<Direction>>,
    /// For each snake, its computer. Without one, the game stops at the end of its script.
    pub computers: Vec<Option<Computer>>,
}

impl Series {
    /// The rivals are seated, and the players' seats are empty. `has_many_seeds` replaces a level's seed.
    pub fn new(options: &SetupOptions, limits: Limits, has_many_seeds: bool) -> Result<Self, CommandError> {
        let (level, seed) = (options.level()?, options.seed.unwrap_or_else(store::fresh_seed));
        let gives_stars = options.seed.is_none() && !has_many_seeds;
        let (setup, board_name, players, rivals): (_, _, _, Vec<_>) = if let Some(level) = &level {
            let setup = if gives_stars { level.setup() } else { level.setup().seed(seed) };
            let rivals = level.rivals().iter().copied().map(Computer::Pilot);
            (setup, level.name(Writing::English).to_owned(), 1, rivals.collect())
        } else {
            let choices = options.choices(Choices::default())?;
            let (setup, start) = options.start(&choices, seed)?;
            let snakes = start.snakes().len();
            let players = if options.has_sides() { choices.players } else { snakes };
            let rival = options.rival.clone().unwrap_or(Computer::Pilot(choices.rival));
            (setup, choices.board.name(), players, vec![rival; snakes - players])
        };
        let (goal, max_steps) = (level.as_ref().map(Level::goal), limits.max_steps);
        let mut first = first_game(setup, &board_name)?;
        first.notes.origin = level.as_ref().map_or(Origin::Free, Level::origin);
        Ok(Self {
            first,
            level,
            gives_stars,
            terms: Terms { players, goal, max_steps, stops_when_idle: true },
            time_limit: limits.time(),
            times_pilots: false,
            scripts: Vec::new(),
            computers: vec![None; players].into_iter().chain(rivals.into_iter().map(Some)).collect(),
        })
    }

    /// The same games with two players and no rival.
    pub fn into_duels(self) -> Result<Self, CommandError> {
        let first = first_game(self.first.setup().clone().snakes(2), &self.first.notes.board_name)?;
        Ok(Self { first, terms: Terms { players: 2, ..self.terms }, computers: vec![None; 2], ..self })
    }

    pub fn seed(&self, number: u64) -> u64 {
        self.first.setup().seed.wrapping_add(number)
    }

    /// What each snake is called.
    pub fn names(&self) -> Vec<String> {
        self.computers.iter().map(|it| it.as_ref().map_or("moves", Computer::name).to_owned()).collect()
    }

    pub fn bot_count(&self) -> usize {
        self.computers.iter().flatten().filter_map(Computer::program).count()
    }

    /// Their logs are printed above `bar`, if there is one.
    pub fn bots(&self, bar: Option<&ProgressBar>) -> IdleBots {
        let bot = |computer: &Option<Computer>| {
            let bot = RunningBot::new(computer.as_ref()?.program()?.clone(), None);
            Some(TimedBot::new(bot, self.time_limit, bar))
        };
        self.computers.iter().map(bot).collect()
    }

    /// Plays the game whose seed is `number` more than the first. Gives nothing if it is interrupted.
    pub fn play(&self, number: u64, bots: &mut IdleBots) -> Option<Played> {
        let is_scripted = |snake: usize| self.scripts.get(snake).is_some_and(|script| !script.is_empty());
        let mut record = self.first.on_seed(self.seed(number));
        for (snake, computer) in self.computers.iter().enumerate() {
            let at_once = computer.as_ref().filter(|_| !is_scripted(snake));
            record.set_steerer(snake, at_once.map_or(Steerer::Player, Computer::steerer));
        }
        let mut played =
            Match::with_bots(record, self.terms, |snake| bots[snake].take_if(|_| !is_scripted(snake)));
        if self.times_pilots {
            played.time_pilots(|| FIRST_MOMENT.elapsed());
        }

        let mut is_interrupted = interrupt::is_raised();
        played.play_out(&self.scripts, |played| {
            // A computer takes over where its snake's script ends.
            for (snake, script) in self.scripts.iter().enumerate() {
                let is_due =
                    played.game().steps() == script.len() as u64 && played.game().snakes()[snake].is_alive();
                if is_due && played.steerer(snake).is_player() {
                    match bots[snake].take() {
                        Some(bot) => played.seat_bot(snake, bot),
                        None => played.seat(snake, self.computers[snake].as_ref().and_then(Computer::pilot)),
                    }
                }
            }
            is_interrupted = interrupt::is_raised();
            !is_interrupted
        });

        let failures = (0..bots.len()).filter_map(|snake| FailureReport::of(&played, snake)).collect();
        for (snake, bot) in bots.iter_mut().enumerate() {
            *bot = played.take_bot(snake).or(bot.take());
        }
        let level = self.level_result(played.game());
        (!is_interrupted).then_some(Played { finished: played, level, failures })
    }

    fn level_result(&self, game: &Game) -> Option<LevelResult> {
        self.level.as_ref().map(|level| LevelResult {
            finished: level.status(game) == Status::Finished,
            stars: if self.gives_stars { level.stars(game) } else { 0 },
        })
    }
}

fn first_game(setup: Setup, board_name: &str) -> Result<Record, CommandError> {
    let mut record =
        Record::new(setup).map_err(|error| CommandError::Refused(format!("{board_name}: {error}")))?;
    board_name.clone_into(&mut record.notes.board_name);
    Ok(record)
}

/// A game that has ended or was stopped.
pub(super) struct Played {
    pub finished: Match<TimedBot>,
    pub level: Option<LevelResult>,
    /// The bots whose failure stopped it.
    pub failures: Vec<FailureReport>,
}

impl Played {
    pub fn dated_record(&self) -> Record {
        let mut record = self.finished.record().clone();
        record.notes.date = store::now().into();
        record
    }

    /// The first bot's failure, as the error that ends `run`.
    pub fn check_bots(&self) -> Result<(), CommandError> {
        let has_rivals = self.finished.game().snakes().len() > 1;
        self.failures.first().map_or(Ok(()), |report| Err(report.to_error(has_rivals)))
    }
}
