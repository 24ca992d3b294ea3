//! Pairs each turn with one move. All else that a bot writes goes to its log.

use std::time::Duration;

use super::pipes::Stream;
use super::process::Process;
use super::{Failure, Log, Reply};

#[derive(Default)]
pub(super) struct Exchange {
    pub log: Log,
    /// The turn to send, once no move is owed.
    question: Option<Vec<u8>>,
    board_size: (usize, usize),
    is_move_owed: bool,
    has_moved: bool,
    stray_line: Option<String>,
}

impl Exchange {
    pub fn ask(&mut self, turn: Vec<u8>, board_size: (usize, usize)) {
        (self.question, self.board_size, self.stray_line) = (Some(turn), board_size, None);
    }

    pub fn stray_line(&self) -> Option<&str> {
        self.stray_line.as_deref()
    }

    /// Sends the question when it is due, and reads once. Gives the move if that has come.
    pub fn advance(&mut self, process: &mut Process, patience: Duration) -> Result<Option<Reply>, Failure> {
        if self.question.is_some() && !self.is_move_owed {
            if self.has_moved {
                // A move that is waiting already is a second one for the last turn.
                self.read(process, Duration::ZERO)?;
            }
            process.send(self.question.take().unwrap_or_default());
            self.is_move_owed = true;
        }
        // The answer to a question that was taken back is of no use.
        Ok(self.read(process, patience)?.filter(|_| self.question.is_none()))
    }

    /// Logs the lines that were never ended, as they often explain a failure.
    pub fn keep_unfinished(&mut self, process: &mut Process) {
        let whole_line = self.stray_line.take();
        for (stream, line) in [Stream::Output, Stream::Errors].into_iter().zip(process.take_unfinished()) {
            if !line.is_empty() {
                self.note(stream, &line);
            }
        }
        // A whole line says more than the prompt of an `input("turn? ")` after it.
        self.stray_line = whole_line.or(self.stray_line.take());
    }

    fn read(&mut self, process: &mut Process, patience: Duration) -> Result<Option<Reply>, Failure> {
        let (mut reply, mut moves) = (None, 0);
        let received = process.receive(patience, &mut |stream, line| match (stream == Stream::Output)
            .then(|| Reply::parse(line, self.board_size))
            .flatten()
        {
            Some(parsed) => (reply, moves) = (Some(parsed), moves + 1),
            None => self.note(stream, line),
        });
        // A move that comes before its turn has been read is a second one for the last turn.
        if moves > usize::from(self.is_move_owed) || (moves == 1 && self.has_moved && process.is_unread()) {
            return Err(Failure::TwoMoves);
        }
        if moves == 1 {
            (self.is_move_owed, self.has_moved) = (false, true);
        }
        received.map(|()| reply)
    }

    fn note(&mut self, stream: Stream, line: &str) {
        self.log.add(line);
        if stream == Stream::Output {
            self.stray_line = self.log.last(1).next().map(str::to_owned);
        }
    }
}
