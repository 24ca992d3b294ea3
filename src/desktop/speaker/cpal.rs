//! Sound on Windows and macOS, through cpal.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{Requests, mixer::Mixer};
use crate::devices::synth;

/// An open stream costs CPU and keeps the computer awake, so it closes after this much quiet.
const LINGER: Duration = Duration::from_secs(10);

/// Plays on the default output until the requests pause. The next sound finds the default anew.
pub fn serve(requests: &Requests) -> Option<()> {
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
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;

    loop {
        let (sound, volume) = requests.recv_timeout(LINGER).ok()?;
        let samples = synth::samples(sound, volume, rate);
        mixer.lock().ok()?.add(&samples);
    }
}
