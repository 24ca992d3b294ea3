//! Sound on the desktop.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
mod mixer;

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crate::app::Sound;

/// An open device costs CPU and keeps the computer awake, so it is closed after this much quiet.
const LINGER: Duration = Duration::from_secs(10);

/// A sound to play, and its volume.
type Playback = (Sound, f32);

/// Plays on a thread that starts with the first sound, so a silent game never opens the device.
#[derive(Default)]
pub struct Speaker {
    requests: Option<Sender<Playback>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: f32) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || serve(&receiver, device::play));
            sender
        });
        let _ = requests.send((sound, volume));
    }
}

/// Opens the default device for each run of sounds, as another may have been plugged in.
///
/// `play` returns when all is quiet or its device is gone, with the sound that came too late for it.
fn serve(
    requests: &Receiver<Playback>,
    mut play: impl FnMut(Playback, &Receiver<Playback>) -> Option<Playback>,
) {
    let mut unplayed = None;
    while let Some(first) = unplayed.or_else(|| requests.recv().ok()) {
        unplayed = play(first, requests);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_that_finds_its_device_gone_is_played_on_the_next() {
        let (sender, requests) = mpsc::channel();
        let sounds = [Sound::Eat(0), Sound::Bonus, Sound::Crash];
        sounds.iter().for_each(|&sound| sender.send((sound, 1.0)).unwrap());
        drop(sender);

        let mut heard = Vec::new();
        serve(&requests, |(sound, _), requests| {
            heard.push(sound);
            // The first device is unplugged after one sound, and the others close for lack of any.
            if heard.len() == 1 { requests.recv().ok() } else { None }
        });
        assert_eq!(heard, sounds);
    }
}
