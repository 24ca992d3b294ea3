//! A thread that makes the changes, so that no frame waits for the disk.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::clerk::{Change, Hand, Receipt};

pub(super) struct Background {
    pub changes: Sender<Change>,
    pub receipts: Receiver<Receipt>,
}

impl Background {
    /// `None` if the system has no thread to spare. The thread ends when this is dropped.
    pub fn start(mut hand: Hand) -> Option<Self> {
        let (changes, to_do) = channel();
        let (done, receipts) = channel();
        let work = move || to_do.into_iter().try_for_each(|change| done.send(hand.make(change)));
        std::thread::Builder::new().name("store".to_owned()).spawn(work).ok()?;
        Some(Self { changes, receipts })
    }
}
