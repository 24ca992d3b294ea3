//! How news from outside reaches the window, which draws no frames while nothing moves.

use std::sync::mpsc::{self, Receiver, Sender};

use eframe::egui::Context;

use crate::app::Signal;

#[derive(Clone)]
pub struct Outbox {
    sender: Sender<Signal>,
    ctx: Context,
}

impl Outbox {
    /// An outbox that wakes this window, and the inbox in which its signals arrive.
    pub fn open(ctx: &Context) -> (Self, Receiver<Signal>) {
        let (sender, inbox) = mpsc::channel();
        (Self { sender, ctx: ctx.clone() }, inbox)
    }

    pub fn send(&self, signal: Signal) {
        if self.sender.send(signal).is_ok() {
            self.wake();
        }
    }

    pub fn wake(&self) {
        self.ctx.request_repaint();
    }
}
