//! One process of a bot, in the seat of a match.

use std::mem;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};
use std::time::{Duration, Instant};

use snake_engine::Direction;
use snake_match::{Answer, Bot, Failure, GameEnd, Report, Turn};

use super::exchange::{Exchange, Leaving};
use super::process::Process;
use super::{Program, Room};

/// The longest that a dropped bot may work on. Nobody sees it, so nobody could end one that never stops.
const LONGEST_UNSEEN_WORK: Duration = Duration::from_secs(60);

/// The threads that wait for dropped bots to exit.
static DROPPED: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// It plays game after game. Its process starts with the first turn, and dropping it never blocks.
pub struct RunningBot {
    program: Program,
    room: Option<Arc<Room>>,
    stage: Stage,
    exchange: Exchange,
    games_played: u64,
    previous: Option<GameEnd>,
}

enum Stage {
    Unasked,
    Starting(Receiver<Result<Process, Failure>>),
    Running(Process),
    Ended,
}

impl RunningBot {
    /// With a `room`, it runs confined to that.
    pub fn new(program: Program, room: Option<Arc<Room>>) -> Self {
        let exchange = Exchange::default();
        Self { program, room, stage: Stage::Unasked, exchange, games_played: 0, previous: None }
    }

    /// Forgets all, so that the next turn starts a new process.
    pub fn restart(&mut self) {
        *self = Self::new(self.program.clone(), self.room.clone());
    }

    pub fn has_moved(&self) -> bool {
        self.exchange.has_moved()
    }

    /// Ends its process.
    pub fn fail(&mut self, failure: Failure) -> Answer {
        if let Failure::DoesNotCompile(messages) = &failure {
            messages.lines().for_each(|line| self.exchange.report.log.add(line));
        }
        self.end();
        self.exchange.report.failure = Some(failure);
        Answer::Failed
    }

    /// Ends its process for having taken more than `limit`.
    pub fn time_out(&mut self, limit: Duration) -> Answer {
        let botched = if let Stage::Running(process) = &self.stage {
            self.exchange.botched_move(process)
        } else {
            None
        };
        self.fail(botched.unwrap_or(Failure::TimedOut(limit)))
    }

    /// Closes its input, and waits up to `patience` for it to exit. Call it again while it is working.
    pub fn finish(&mut self, patience: Duration) -> Leaving {
        let Stage::Running(process) = &mut self.stage else { return Leaving::Gone };
        let leaving = self.exchange.wind_down(process, patience);
        if leaving != Leaving::Working {
            self.end();
        }
        leaving
    }

    fn end(&mut self) {
        if let Stage::Running(process) = mem::replace(&mut self.stage, Stage::Ended) {
            self.exchange.keep_unfinished(&process);
        }
    }

    /// On a thread of its own: it may take seconds, and a room confines the thread that starts the process.
    fn start(&mut self) {
        let (program, room, (done, started)) = (self.program.clone(), self.room.clone(), channel());
        // If the bot is dropped first, the process is dropped with the message.
        match Builder::new().spawn(move || drop(done.send(Process::start(&program, room.as_deref())))) {
            Ok(_) => self.stage = Stage::Starting(started),
            Err(error) => _ = self.fail(Failure::System(error.to_string())),
        }
    }

    fn advance(&mut self, patience: Duration) -> Result<Option<Direction>, Failure> {
        match &mut self.stage {
            Stage::Running(process) => return self.exchange.advance(process, patience),
            Stage::Starting(started) => match started.recv_timeout(patience) {
                Ok(process) => self.stage = Stage::Running(process?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(Failure::System(error.to_string())),
            },
            Stage::Unasked | Stage::Ended => {}
        }
        Ok(None)
    }
}

impl Bot for RunningBot {
    fn name(&self) -> &str {
        self.program.name()
    }

    fn ask(&mut self, turn: Turn<'_>) {
        let turn = Turn { games_played: self.games_played, previous: self.previous.take(), ..turn };
        self.exchange.ask(turn.line(), (turn.game.board().width(), turn.game.board().height()));
        match &mut self.stage {
            Stage::Unasked => self.start(),
            Stage::Running(process) => {
                if let Err(failure) = self.exchange.send_when_due(process) {
                    self.fail(failure);
                }
            }
            Stage::Starting(_) | Stage::Ended => {}
        }
    }

    fn answer(&mut self, patience: Duration) -> Answer {
        match self.advance(patience) {
            Ok(Some(direction)) => Answer::Move(direction),
            Ok(None) if self.report().failure.is_some() => Answer::Failed,
            Ok(None) => Answer::Pending,
            Err(failure) => self.fail(failure),
        }
    }

    fn end_game(&mut self, last: Turn<'_>) {
        let Stage::Running(process) = &mut self.stage else { return };
        if self.exchange.wants_end {
            process.pipes.send(Turn { games_played: self.games_played, ..last }.line());
        }
        (self.games_played, self.previous) = (self.games_played + 1, last.end);
    }

    fn report(&self) -> &Report {
        &self.exchange.report
    }
}

impl Drop for RunningBot {
    /// Its process may save its work in the background. What is written in a room is thrown away anyway.
    fn drop(&mut self) {
        let (Stage::Running(mut process), None) = (mem::replace(&mut self.stage, Stage::Ended), &self.room)
        else {
            return;
        };
        let (mut exchange, started) = (mem::take(&mut self.exchange), Instant::now());
        let wait = move || {
            while exchange.wind_down(&mut process, Duration::MAX) == Leaving::Working
                && started.elapsed() < LONGEST_UNSEEN_WORK
            {}
        };
        let mut dropped = DROPPED.lock().unwrap_or_else(PoisonError::into_inner);
        dropped.retain(|thread| !thread.is_finished());
        // If no thread can be had, the process is dropped here, which ends it.
        dropped.extend(Builder::new().spawn(wait));
    }
}

/// Waits up to `patience` for dropped bots to exit, as the end of this program would kill them. True once all have.
pub fn wait_for_dropped_bots(patience: Duration) -> bool {
    let are_gone =
        || DROPPED.lock().unwrap_or_else(PoisonError::into_inner).iter().all(JoinHandle::is_finished);
    let started = Instant::now();
    while !are_gone() && started.elapsed() < patience {
        std::thread::sleep(Duration::from_millis(10));
    }
    are_gone()
}
