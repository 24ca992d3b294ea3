//! Sound on Windows and macOS, through cpal.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
    mpsc::Receiver,
};

use cpal::{
    ErrorKind,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{LINGER, Playback, mixer::Mixer};
use crate::devices::synth;

/// Plays on the default output until the requests pause, or one finds that the output has changed.
pub fn play(first: Playback, requests: &Receiver<Playback>) -> Option<Playback> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));

    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let shared = Arc::clone(&mixer);
    let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let Ok(mut mixer) = shared.lock() else { return };
        for frame in output.chunks_mut(channels) {
            frame.fill(mixer.pop().unwrap_or(0.0));
        }
    };
    let is_lost = Arc::new(AtomicBool::new(false));
    let shared = Arc::clone(&is_lost);
    let on_error = move |error: cpal::Error| {
        // A stream plays on after these. Windows ends it when headphones go in or out.
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            shared.store(true, Ordering::Relaxed);
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
    stream.play().ok()?;

    let mut request = first;
    loop {
        let (sound, volume) = request;
        let samples = synth::samples(sound, volume, rate);
        mixer.lock().ok()?.add(&samples);
        request = requests.recv_timeout(LINGER).ok()?;
        if is_lost.load(Ordering::Relaxed) {
            return Some(request);
        }
    }
}
