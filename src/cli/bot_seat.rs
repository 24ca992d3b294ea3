//! A bot with no window: it has a time limit, its log goes to the terminal, and it is started afresh
//! after a failure.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use snake_engine::{Direction, Game};
use snake_levels::Goal;

use super::failure_report::FailureReport;
use super::terminal::{counted, note, tame};
use crate::bots::{Answer, Bot, Failure, Program};

/// What a first move gets on top, for loading an interpreter or a model.
const TIME_TO_START: Duration = Duration::from_secs(20);
/// What a bot gets for saving its work, once its input has closed.
const TIME_TO_FINISH: Duration = Duration::from_secs(2);
/// A second move is waited for after the first, so that a stray `print` is caught in step 0 every time.
const TIME_FOR_A_SECOND_MOVE: Duration = Duration::from_millis(10);
/// How often the log of a slow move is shown.
const LOG_INTERVAL: Duration = Duration::from_secs(2);
const LINES_SHOWN_PER_TURN: usize = 300;

/// Dropping it closes the bot's input, and waits a little for it to exit.
pub(super) struct BotSeat {
    program: Program,
    seat: usize,
    goal: Option<Goal>,
    move_time: Option<Duration>,
    /// The bar that the log is printed above. With none, the log is not shown.
    display: Option<ProgressBar>,
    bot: Option<Bot>,
    has_moved: bool,
    lines_shown: u64,
    /// A failure that is certain, and so is not waited for.
    pub forfeit: Option<FailureReport>,
}

impl BotSeat {
    /// The process starts with the first turn.
    pub fn new(
        program: Program,
        seat: usize,
        goal: Option<Goal>,
        move_time: Option<Duration>,
        display: Option<ProgressBar>,
    ) -> Self {
        Self {
            program,
            seat,
            goal,
            move_time,
            display,
            bot: None,
            has_moved: false,
            lines_shown: 0,
            forfeit: None,
        }
    }

    pub fn steer(&mut self, game: &Game) -> Result<Direction, FailureReport> {
        if let Some(report) = &self.forfeit {
            return Err(report.at_seed(game.seed()));
        }
        let mut bot = self.bot.take().unwrap_or_else(|| self.start());
        bot.ask(game);
        let direction = self.await_move(&mut bot).map_err(|failure| self.report(&bot, failure, game))?;
        self.has_moved = true;
        self.bot = Some(bot);
        Ok(direction)
    }

    /// A second move that is waiting by now spoilt this game, and is not held against the next.
    pub fn end_game(&mut self, game: &Game, won: bool) -> Result<(), FailureReport> {
        let Some(mut bot) = self.bot.take() else { return Ok(()) };
        if bot.wait(Duration::ZERO) == Answer::Failed(Failure::TwoMoves) {
            return Err(self.report(&bot, Failure::TwoMoves, game));
        }
        bot.end_game(game, won);
        self.bot = Some(bot);
        Ok(())
    }

    fn start(&mut self) -> Bot {
        (self.has_moved, self.lines_shown) = (false, 0);
        let mut bot = Bot::start(&self.program, self.seat);
        bot.set_goal(self.goal);
        bot
    }

    fn await_move(&mut self, bot: &mut Bot) -> Result<Direction, Failure> {
        let extra = if self.has_moved { Duration::ZERO } else { TIME_TO_START };
        let limit = self.move_time.map_or(Duration::MAX, |time| time.saturating_add(extra));
        let (mut waited, mut room) = (Duration::ZERO, LINES_SHOWN_PER_TURN);
        loop {
            let started = Instant::now();
            let answer = bot.wait(limit.saturating_sub(waited).min(LOG_INTERVAL));
            let is_first_wait = waited.is_zero();
            waited += started.elapsed();
            match answer {
                Answer::Failed(failure) => return Err(failure),
                Answer::Pending if waited >= limit => return Err(bot.time_out(limit)),
                Answer::Pending => {
                    self.show_log(bot, &mut room);
                    if is_first_wait && !self.has_moved {
                        self.explain_the_wait();
                    }
                }
                Answer::Moved(reply) => {
                    if !self.has_moved
                        && bot.wait(TIME_FOR_A_SECOND_MOVE) == Answer::Failed(Failure::TwoMoves)
                    {
                        return Err(Failure::TwoMoves);
                    }
                    self.show_log(bot, &mut room);
                    return Ok(reply.direction);
                }
            }
        }
    }

    fn explain_the_wait(&self) {
        if let Some(display) = self.display.as_ref().filter(|_| io::stderr().is_terminal()) {
            let name = self.program.name();
            display
                .suspend(|| note(format!("waiting for {name} to print U, R, D or L on a line, and flush")));
        }
    }

    /// Prints the log's new lines, as far as there is `room` for them.
    fn show_log(&mut self, bot: &Bot, room: &mut usize) {
        let new = bot.log().count() - self.lines_shown;
        let Some(display) = self.display.as_ref().filter(|_| new > 0) else { return };
        let lines = bot.log().last(new.min(*room as u64) as usize);
        (self.lines_shown, *room) = (bot.log().count(), *room - lines.len());
        let left_out = new - lines.len() as u64;
        let gap = (left_out > 0).then(|| format!("({} left out)", counted(left_out, "line")));
        let prefixed = |line: &str| tame(&format!("[{}] {line}", self.program.name())) + "\n";
        let text: String = gap.as_deref().map(prefixed).into_iter().chain(lines.map(prefixed)).collect();
        let _ = display.suspend(|| io::stderr().write_all(text.as_bytes()));
    }

    fn report(&self, bot: &Bot, failure: Failure, game: &Game) -> FailureReport {
        FailureReport::new(bot, self.seat, failure, game, self.has_moved)
    }
}

impl Drop for BotSeat {
    fn drop(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.finish(TIME_TO_FINISH);
            self.show_log(&bot, &mut { LINES_SHOWN_PER_TURN });
        }
    }
}
