//! Sound on the desktop.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
mod mixer;

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use crate::app::Sound;

/// Sounds to play, each with its volume.
type Requests = Receiver<(Sound, f32)>;

/// Plays on a thread that starts with the first sound, so a silent game never opens the device.
#[derive(Default)]
pub struct Speaker {
    requests: Option<Sender<(Sound, f32)>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: f32) {
        if self.requests.as_ref().is_some_and(|requests| requests.send((sound, volume)).is_ok()) {
            return;
        }
        // The thread ends when its device fails. Each sound tries afresh: one may have been plugged in.
        let (sender, receiver) = mpsc::channel();
        let _ = sender.send((sound, volume));
        thread::spawn(move || device::serve(&receiver));
        self.requests = Some(sender);
    }
}
