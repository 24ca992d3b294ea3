//! A running program, as lines in and lines out.

use std::io;
use std::process::{Child, Stdio};
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use snake_match::Failure;

use super::activity::{self, Activity};
use super::java::Classes;
use super::pipes::{Pipes, Stream};
use super::process_group::ProcessGroup;
use super::sandbox::COPYING;
use super::{Program, Room};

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
    group: Option<ProcessGroup>,
    exited_at: Option<Instant>,
    pub pipes: Pipes,
    is_input_open: bool,
    /// By [`Stream`]: the line that has begun and not ended.
    unfinished: [Vec<u8>; 2],
    /// A Java bot loads its classes while it runs.
    _classes: Option<Arc<Classes>>,
}

impl Process {
    /// This may take seconds. In a `room` it confines the calling thread for good.
    pub fn start(program: &Program, room: Option<&Room>) -> Result<Self, Failure> {
        let system = |error: io::Error| Failure::System(error.to_string());
        let (mut command, _classes) = program.command_in(room)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let _no_copying = COPYING.lock().unwrap_or_else(PoisonError::into_inner);
        let group = ProcessGroup::new().map_err(system)?;
        room.map(Room::lock_this_thread).transpose().map_err(system)?;
        let mut child = group.spawn(&mut command).map_err(|error| program.cannot_start(&error))?;
        let pipes = Pipes::of(&mut child).map_err(system)?;
        let unfinished = Default::default();
        Ok(Self {
            child,
            group: Some(group),
            exited_at: None,
            pipes,
            is_input_open: true,
            unfinished,
            _classes,
        })
    }

    pub fn activity(&self) -> Activity {
        activity::of(self.child.id())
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
            (self.group, self.exited_at) = (None, Some(Instant::now()));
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
            Some(status) if !self.pipes.is_open() || is_overdue => {
                Err(status.code().map_or(Failure::Killed, Failure::Exited))
            }
            _ => Ok(()),
        }
    }

    /// What it has written with no line ending after it.
    pub fn unfinished(&self, stream: Stream) -> String {
        String::from_utf8_lossy(&self.unfinished[stream as usize]).into_owned()
    }

    /// False if it was closed already.
    pub fn close_input(&mut self) -> bool {
        self.pipes.close_input();
        std::mem::take(&mut self.is_input_open)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group = None;
        // It may have left its group.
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
