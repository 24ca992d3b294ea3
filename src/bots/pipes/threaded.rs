//! Pipes that block, each on a thread of its own. The threads end when the process does.

use std::io::{self, Read, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread::{self, Builder};
use std::time::Duration;

use super::{CHUNK_BYTES, Stream};

/// A process that has written this many chunks waits until they are taken.
const WAITING_CHUNKS: usize = 4;

type Chunk = (Stream, Vec<u8>);

pub struct Pipes {
    input: Option<Sender<Vec<u8>>>,
    chunks: Receiver<Chunk>,
    is_open: bool,
}

impl Pipes {
    pub fn of(child: &mut Child) -> io::Result<Self> {
        let (input, messages) = channel::<Vec<u8>>();
        if let Some(mut pipe) = child.stdin.take() {
            Builder::new().spawn(move || messages.iter().try_for_each(|message| pipe.write_all(&message)))?;
        }
        let (sender, chunks) = sync_channel(WAITING_CHUNKS);
        forward(child.stdout.take(), Stream::Output, sender.clone())?;
        forward(child.stderr.take(), Stream::Errors, sender)?;
        Ok(Self { input: Some(input), chunks, is_open: true })
    }

    pub fn send(&mut self, message: Vec<u8>) {
        self.input = self.input.take().filter(|input| input.send(message).is_ok());
    }

    /// What the process has read cannot be seen from here.
    pub fn is_unread(&self) -> bool {
        false
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Whether more may arrive.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Hands what has arrived to `take`, after waiting up to `patience` for anything to happen.
    pub fn receive(&mut self, patience: Duration, mut take: impl FnMut(Stream, &[u8])) {
        match self.chunks.recv_timeout(patience) {
            Ok(first) => {
                let waiting = self.chunks.try_iter().take(WAITING_CHUNKS);
                [first].into_iter().chain(waiting).for_each(|(stream, bytes)| take(stream, &bytes));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) if self.is_open => self.is_open = false,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(patience),
        }
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    to: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let mut chunk = vec![0; CHUNK_BYTES];
    let reader = move || {
        while let Ok(count @ 1..) = pipe.read(&mut chunk)
            && to.send((stream, chunk[..count].to_vec())).is_ok()
        {}
    };
    Builder::new().spawn(reader).map(drop)
}
