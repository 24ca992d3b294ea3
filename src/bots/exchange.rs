//! Pairs each turn with one move, and notices a move that will never come. All else goes to the log.

use std::io::{self, IsTerminal};
use std::mem;
use std::time::{Duration, Instant};

use smart_default::SmartDefault;
use snake_engine::Direction;
use snake_match::{Failure, Log, Reply, Report};

use super::activity::Activity;
use super::pipes::Stream;
use super::process::Process;

/// How often a silent bot's activity is looked at.
const LOOK: Duration = Duration::from_millis(100);
/// How long a bot that owes a move must be seen to wait for input.
const SURELY_WAITING: Duration = Duration::from_millis(600);
/// How long a bot may stay silent after a botched move, unless it is seen to work.
const SURELY_BOTCHED: Duration = Duration::from_millis(1400);
/// Once its input has closed, a bot that still owes a move has this long. It is not saving anything.
const TIME_FOR_A_LAST_MOVE: Duration = Duration::from_millis(500);
/// Once its input has closed, a bot that shows no sign of work for this long is ended. Only Linux shows
/// silent work.
const LONGEST_IDLE: Duration = Duration::from_secs(if cfg!(target_os = "linux") { 10 } else { 60 });

/// How far a bot has come with exiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    Gone,
    /// It may be saving what it has learnt.
    Working,
    /// It has shown no sign of work for a long time.
    Idle,
}

#[derive(SmartDefault)]
pub(super) struct Exchange {
    pub report: Report,
    /// Whether it has asked for a line at the end of each game.
    pub wants_end: bool,
    /// The turn to send, once no move is owed.
    question: Option<Vec<u8>>,
    board_size: (usize, usize),
    is_move_owed: bool,
    has_moved: bool,
    /// The last line on its standard output since the question, if that was no move.
    stray_line: Option<String>,
    /// When the question was sent, unless it was the first.
    asked_at: Option<Instant>,
    #[default(Instant::now())]
    looked_at: Instant,
    /// When it last gave a sign of work.
    #[default(Instant::now())]
    worked_at: Instant,
    /// A stack trace that began after its input closed.
    last_trace: Vec<String>,
}

impl Exchange {
    pub fn ask(&mut self, turn: Vec<u8>, board_size: (usize, usize)) {
        (self.question, self.board_size, self.stray_line) = (Some(turn), board_size, None);
    }

    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Sends the question, unless the move for an earlier one is still owed.
    pub fn send_when_due(&mut self, process: &mut Process) -> Result<(), Failure> {
        if self.question.is_some() && !self.is_move_owed {
            if self.has_moved {
                // A move that is waiting already is a second one for the last turn.
                self.read(process, Duration::ZERO)?;
            }
            self.asked_at = self.has_moved.then(Instant::now);
            process.pipes.send(self.question.take().unwrap_or_default());
            (self.is_move_owed, self.looked_at, self.worked_at) = (true, Instant::now(), Instant::now());
        }
        Ok(())
    }

    /// Reads once, and gives the move if that has come.
    pub fn advance(
        &mut self,
        process: &mut Process,
        patience: Duration,
    ) -> Result<Option<Direction>, Failure> {
        self.send_when_due(process)?;
        // The answer to a question that was taken back is of no use.
        let Some(reply) = self.read(process, patience)?.filter(|_| self.question.is_none()) else {
            return self.mistake(process).map_or(Ok(None), Err);
        };
        (self.report.route, self.report.marks, self.report.say) = (reply.route, reply.marks, reply.say);
        self.report.thought = self.asked_at.map(|moment| moment.elapsed());
        self.wants_end |= reply.wants_end;
        Ok(Some(reply.direction))
    }

    fn read(&mut self, process: &mut Process, patience: Duration) -> Result<Option<Reply>, Failure> {
        let (mut reply, mut moves) = (None, 0);
        let received = process.receive(patience, &mut |stream, line| match self.reply_in(stream, line) {
            Some(parsed) => (reply, moves) = (Some(parsed), moves + 1),
            None => self.note(stream, line),
        });
        // A move that comes before its turn has been read is a second one for the last turn.
        if moves > usize::from(self.is_move_owed)
            || (moves == 1 && self.has_moved && process.pipes.is_unread())
        {
            return Err(Failure::TwoMoves);
        }
        if moves == 1 {
            (self.is_move_owed, self.has_moved) = (false, true);
        }
        received.map(|()| reply)
    }

    fn reply_in(&self, stream: Stream, line: &str) -> Option<Reply> {
        (stream == Stream::Output).then(|| Reply::parse(line, self.board_size)).flatten()
    }

    fn note(&mut self, stream: Stream, line: &str) {
        self.report.log.add(line);
        self.worked_at = Instant::now();
        if stream == Stream::Output {
            self.stray_line = self.report.log.last(1).next().map(str::to_owned);
        }
    }

    /// Its activity, if it is time for another look.
    fn look(&mut self, process: &Process) -> Option<Activity> {
        (self.looked_at.elapsed() >= LOOK).then(|| {
            self.looked_at = Instant::now();
            process.activity()
        })
    }

    /// Why the move that is owed will never come, once that is plain.
    fn mistake(&mut self, process: &Process) -> Option<Failure> {
        match self.is_move_owed.then(|| self.look(process))?? {
            Activity::Busy | Activity::Sleeping => {
                self.worked_at = Instant::now();
                None
            }
            Activity::WaitingForInput => (self.worked_at.elapsed() >= SURELY_WAITING).then(|| {
                let misspelt = self.stray_line.clone().map(Failure::BadMove);
                self.botched_move(process).or(misspelt).unwrap_or(Failure::WaitsForInput)
            }),
            Activity::Idle | Activity::Unknown => {
                self.botched_move(process).filter(|_| self.worked_at.elapsed() >= SURELY_BOTCHED)
            }
        }
    }

    /// The last thing that it printed, if that was plainly meant as its move.
    pub fn botched_move(&self, process: &Process) -> Option<Failure> {
        let unended = process.unfinished(Stream::Output);
        if self.reply_in(Stream::Output, &unended).is_some() {
            return Some(Failure::UnendedLine(unended.trim().chars().take(80).collect()));
        }
        self.stray_line.clone().filter(|line| Reply::is_attempted_in(line)).map(Failure::BadMove)
    }

    /// Logs the lines that were never ended, as they often explain a failure.
    pub fn keep_unfinished(&mut self, process: &Process) {
        let lines = [Stream::Output, Stream::Errors].map(|stream| process.unfinished(stream));
        lines.iter().filter(|line| !line.is_empty()).for_each(|line| self.report.log.add(line));
    }

    /// Closes its input, and waits up to `patience` for it to exit.
    pub fn wind_down(&mut self, process: &mut Process, patience: Duration) -> Leaving {
        if process.close_input() {
            self.worked_at = Instant::now();
        }
        // One that answers turns which were never sent would go on for ever.
        let mut plays_on = false;
        let received = process.receive(patience, &mut |stream, line| {
            if self.reply_in(stream, line).is_some() {
                plays_on |= !mem::take(&mut self.is_move_owed);
            } else if begins_a_trace(line) || (1..Log::MAX_LINES).contains(&self.last_trace.len()) {
                self.last_trace.push(line.to_owned());
            } else {
                self.note(stream, line);
            }
        });
        let activity = self.look(process).filter(|_| !self.is_move_owed);
        // Where work cannot be seen, a person at the terminal can judge it better than a limit.
        let is_watched = || io::stderr().is_terminal();
        if activity == Some(Activity::Busy) || (activity == Some(Activity::Unknown) && is_watched()) {
            self.worked_at = Instant::now();
        }
        let leaving = match self.worked_at.elapsed() {
            _ if received.is_err() || plays_on => Leaving::Gone,
            idle if self.is_move_owed && idle > TIME_FOR_A_LAST_MOVE => Leaving::Gone,
            idle if idle > LONGEST_IDLE => Leaving::Idle,
            _ => return Leaving::Working,
        };
        if !is_about_the_end_of_input(&self.last_trace) {
            self.last_trace.iter().for_each(|line| self.report.log.add(line));
        }
        leaving
    }
}

fn begins_a_trace(line: &str) -> bool {
    line.starts_with("Traceback (most recent call last)") || line.starts_with("Exception in thread")
}

/// A loop round `input()` or `nextLine()` ends with such an error, which is no fault. Python names it last.
fn is_about_the_end_of_input(trace: &[String]) -> bool {
    let says = |line: Option<&String>, words: &str| line.is_some_and(|line| line.contains(words));
    says(trace.last(), "EOFError: EOF when reading a line")
        || says(trace.last(), "Expecting value: line 1 column 1 (char 0)")
        || says(trace.first(), "NoSuchElementException: No line found")
}
