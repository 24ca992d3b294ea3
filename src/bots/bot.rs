//! One bot in one seat: asked for a move, and then polled or waited for.

use std::mem;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::Builder;
use std::time::{Duration, Instant};

use snake_engine::Game;
use snake_levels::Goal;

use super::exchange::Exchange;
use super::process::Process;
use super::turn::{self, Context, Previous};
use super::{Failure, Log, Program, Reply};

/// How long a dropped bot has for saving its work, once its input has closed.
const GRACE_WHEN_DROPPED: Duration = Duration::from_millis(500);

/// What has come of the last question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Pending,
    /// Given once for each question.
    Moved(Reply),
    /// Given from then on. The process has been ended.
    Failed(Failure),
}

/// A bot's process. Only [`wait`](Self::wait) and [`finish`](Self::finish) block: dropping it does not.
pub struct Bot {
    stage: Stage,
    context: Context,
    exchange: Exchange,
}

enum Stage {
    Starting(Receiver<Result<Process, Failure>>),
    Running(Process),
    Ended(Failure),
}

impl Bot {
    /// Starts `program`, to steer snake `seat`.
    pub fn start(program: &Program, seat: usize) -> Self {
        let (program, (done, started)) = (program.clone(), channel());
        // If the bot is dropped first, the process is dropped with the message.
        let stage = match Builder::new().spawn(move || drop(done.send(Process::start(&program)))) {
            Ok(_) => Stage::Starting(started),
            Err(error) => Stage::Ended(Failure::CannotStart(error.to_string())),
        };
        Self { stage, context: Context { seat, ..Context::default() }, exchange: Exchange::default() }
    }

    /// Sets the `goal` of its turns from now on.
    pub fn set_goal(&mut self, goal: Option<Goal>) {
        self.context.goal = goal;
    }

    /// Asks for its move in `game`, in which its snake lives. An earlier question's answer is thrown away.
    pub fn ask(&mut self, game: &Game) {
        let size = (game.board().width(), game.board().height());
        self.exchange.ask(turn::line(game, &self.context), size);
        self.context.previous = None;
    }

    /// Ends `game`, so that the next turn is the first of another and tells how this one went.
    pub fn end_game(&mut self, game: &Game, won: bool) {
        self.context.game += 1;
        self.context.previous = game.snakes().get(self.context.seat).map(|snake| Previous::of(snake, won));
    }

    /// Sends the question and reads what has arrived. Call it until the answer is not pending.
    pub fn poll(&mut self) -> Answer {
        let answer = self.advance(Duration::ZERO);
        if let Answer::Failed(failure) = &answer {
            self.end_in_background(failure.clone(), Duration::ZERO);
        }
        answer
    }

    /// Like [`poll`](Self::poll), but waits up to `patience`. A process that failed has gone when it returns.
    pub fn wait(&mut self, patience: Duration) -> Answer {
        let started = Instant::now();
        loop {
            let left = patience.saturating_sub(started.elapsed());
            match self.advance(left) {
                Answer::Pending if !left.is_zero() => {}
                Answer::Failed(failure) => return Answer::Failed(self.end(failure)),
                answer => return answer,
            }
        }
    }

    /// Ends it for having taken more than `limit`.
    pub fn time_out(&mut self, limit: Duration) -> Failure {
        self.end(Failure::TimedOut(limit))
    }

    /// Closes its input, gives it up to `grace` to exit, and ends it. The log keeps what it wrote meanwhile.
    pub fn finish(&mut self, grace: Duration) {
        if let Stage::Running(process) = &mut self.stage {
            process.wind_down(grace, &mut |_, line| self.exchange.log.add(line));
        }
        self.end(Failure::Exited(Some(0)));
    }

    pub fn log(&self) -> &Log {
        &self.exchange.log
    }

    /// The last line on its standard output since the question, if that was no move: perhaps a misspelt one.
    pub fn stray_line(&self) -> Option<&str> {
        self.exchange.stray_line()
    }

    fn advance(&mut self, patience: Duration) -> Answer {
        let step = match &mut self.stage {
            Stage::Running(process) => self.exchange.advance(process, patience),
            Stage::Ended(failure) => Err(failure.clone()),
            Stage::Starting(started) => match started.recv_timeout(patience) {
                Ok(process) => process.map(|process| self.stage = Stage::Running(process)).map(|()| None),
                Err(RecvTimeoutError::Timeout) => Ok(None),
                Err(error) => Err(Failure::CannotStart(error.to_string())),
            },
        };
        step.map_or_else(Answer::Failed, |reply| reply.map_or(Answer::Pending, Answer::Moved))
    }

    fn end(&mut self, failure: Failure) -> Failure {
        drop(self.take_process(failure.clone()));
        failure
    }

    fn end_in_background(&mut self, failure: Failure, grace: Duration) {
        if let Some(mut process) = self.take_process(failure) {
            // If no thread can be had, the process is dropped here, which ends it too.
            let _ = Builder::new().spawn(move || process.wind_down(grace, &mut |_, _| {}));
        }
    }

    fn take_process(&mut self, failure: Failure) -> Option<Process> {
        let Stage::Running(mut process) = mem::replace(&mut self.stage, Stage::Ended(failure)) else {
            return None;
        };
        self.exchange.keep_unfinished(&mut process);
        Some(process)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.end_in_background(Failure::Exited(None), GRACE_WHEN_DROPPED);
    }
}
