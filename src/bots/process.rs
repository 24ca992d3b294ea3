//! A running program, as lines in and lines out.

use std::io;
use std::mem;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use super::family::Family;
use super::pipes::{Pipes, Stream};
use super::{Failure, Program};

const MAX_LINE_BYTES: usize = 1 << 20;
/// How often a silent process is checked for having exited: its children may keep its pipes open.
const EXIT_CHECK: Duration = Duration::from_millis(50);
/// The same once its pipes have closed, when the exit is expected at once.
const LAST_EXIT_CHECK: Duration = Duration::from_millis(1);
/// How long the pipes of a process that has exited are read, if something else holds them open.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// Dropping it kills the process and its children, and waits until the process has gone.
pub(super) struct Process {
    child: Child,
    /// `None` once they have been killed.
    family: Option<Family>,
    exited_at: Option<Instant>,
    pipes: Pipes,
    /// By [`Stream`]: the line that has begun and not ended.
    unfinished: [Vec<u8>; 2],
}

impl Process {
    /// This may take a moment.
    pub fn start(program: &Program) -> Result<Self, Failure> {
        let system_error = |error: io::Error| Failure::CannotStart(error.to_string());
        let mut command = program.to_command()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let family = Family::new().map_err(system_error)?;
        let mut child = family.spawn(&mut command).map_err(|error| program.cannot_start(&error))?;
        let pipes = Pipes::of(&mut child).map_err(system_error)?;
        Ok(Self { child, family: Some(family), exited_at: None, pipes, unfinished: Default::default() })
    }

    pub fn send(&mut self, line: Vec<u8>) {
        self.pipes.send(line);
    }

    /// Whether it is seen not to have begun reading the last line.
    pub fn is_unread(&self) -> bool {
        self.pipes.is_unread()
    }

    /// Hands each line that has arrived to `take`, after waiting up to `patience` for anything to happen.
    pub fn receive(
        &mut self,
        patience: Duration,
        take: &mut impl FnMut(Stream, &str),
    ) -> Result<(), Failure> {
        let patience = patience.min(if self.pipes.is_open() { EXIT_CHECK } else { LAST_EXIT_CHECK });
        let exit = self.child.try_wait().ok().flatten();
        if exit.is_some() && self.exited_at.is_none() {
            // Its children would keep the pipes open.
            (self.family, self.exited_at) = (None, Some(Instant::now()));
        }
        let (mut is_silent, mut is_too_long) = (true, false);
        self.pipes.receive(patience, |stream, bytes| {
            is_silent = false;
            is_too_long |=
                !split_lines(&mut self.unfinished[stream as usize], bytes, |line| take(stream, line));
        });
        let is_overdue = is_silent && self.exited_at.is_some_and(|at| at.elapsed() > LAST_WORDS);
        match exit {
            _ if is_too_long => Err(Failure::LongLine),
            Some(status) if !self.pipes.is_open() || is_overdue => Err(Failure::Exited(status.code())),
            _ => Ok(()),
        }
    }

    /// What it wrote with no line ending after it.
    pub fn take_unfinished(&mut self) -> [String; 2] {
        mem::take(&mut self.unfinished).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Closes its input, and gives it up to `grace` to exit by itself.
    pub fn wind_down(&mut self, grace: Duration, take: &mut impl FnMut(Stream, &str)) {
        self.pipes.close_input();
        let started = Instant::now();
        while let Some(left) = grace.checked_sub(started.elapsed())
            && self.receive(left, take).is_ok()
        {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family = None;
        // It may have left its family.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Hands on each line that `bytes` ends, unless it is empty. False if a line is too long.
fn split_lines(unfinished: &mut Vec<u8>, bytes: &[u8], mut take: impl FnMut(&str)) -> bool {
    for (number, piece) in bytes.split(|byte| matches!(byte, b'\n' | b'\r')).enumerate() {
        if number > 0 && !unfinished.is_empty() {
            take(&String::from_utf8_lossy(unfinished));
            unfinished.clear();
        }
        if unfinished.len() + piece.len() > MAX_LINE_BYTES {
            return false;
        }
        unfinished.extend(piece);
    }
    true
}
