//! The sounds, made from sine waves.

use std::f32::consts::TAU;

use crate::app::Sound;

/// Seconds in which a note rises from silence, and returns to it. A sudden edge would click.
const EDGE: f32 = 0.006;

/// One soft stroke, like a mallet's on a wooden bar. Times are in seconds.
struct Note {
    start: f32,
    length: f32,
    hertz: f32,
    /// The pitch at the end, as a multiple of the pitch at the start.
    bend: f32,
    level: f32,
}

const fn chime(start: f32, length: f32, hertz: f32) -> Note {
    Note { start, length, hertz, bend: 1.0, level: 0.23 }
}

// All in C major, so that sounds which overlap agree.
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;

const EAT: &[Note] = &[Note { start: 0.0, length: 0.11, hertz: C5, bend: 1.5, level: 0.36 }];
const BONUS: &[Note] = &[chime(0.0, 0.16, G5), chime(0.06, 0.16, C6), chime(0.12, 0.26, E6)];
// The upper note is for phones, whose speakers cannot play the lower.
const CRASH: &[Note] = &[
    Note { start: 0.0, length: 0.34, hertz: C5 / 4.0, bend: 0.5, level: 0.36 },
    Note { start: 0.0, length: 0.26, hertz: G5 / 2.0, bend: 0.5, level: 0.22 },
];
const WIN: &[Note] = &[
    chime(0.0, 0.25, C5),
    chime(0.11, 0.25, E5),
    chime(0.22, 0.25, G5),
    chime(0.33, 0.7, C6),
    chime(0.44, 0.7, E6),
    chime(0.44, 0.7, G5),
];

impl Note {
    /// The height of the wave, `time` seconds into the sound.
    fn at(&self, time: f32) -> f32 {
        let time = time - self.start;
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        let progress = time / self.length;
        let phase = TAU * self.hertz * time * (1.0 + (self.bend - 1.0) * progress / 2.0);
        let decay = (-4.0 * progress).exp();
        let edges = (time.min(self.length - time) / EDGE).min(1.0);
        // The overtone dies first, as a struck bar's does.
        self.level * decay * edges * (phase.sin() + 0.25 * decay * (2.0 * phase).sin())
    }
}

/// One channel of `sound`, at `rate` samples a second and a volume from 0 to 1.
pub fn samples(sound: Sound, volume: f32, rate: u32) -> Vec<f32> {
    let notes = match sound {
        Sound::Eat(_) => EAT,
        Sound::Bonus | Sound::Star(_) => BONUS,
        Sound::Crash => CRASH,
        Sound::Win | Sound::NewBest => WIN,
    };
    // The ear hears ratios, so squaring makes the slider feel even.
    let gain = volume.clamp(0.0, 1.0).powi(2);
    let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let rate = rate as f32;
    (0..=(seconds * rate) as usize)
        .map(|index| gain * notes.iter().map(|note| note.at(index as f32 / rate)).sum::<f32>())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{Sound::*, *};

    const RATE: u32 = 44_100;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
    }

    /// Counts the rises through zero.
    fn hertz(samples: &[f32]) -> f32 {
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        cycles as f32 * RATE as f32 / samples.len() as f32
    }

    #[test]
    fn every_sound_is_short_soft_and_free_of_clicks() {
        for sound in [Eat(0), Bonus, Crash, Win] {
            let wave = samples(sound, 1.0, RATE);
            assert!(wave.len() < RATE as usize * 5 / 4, "{sound:?}");
            assert!((0.2..0.6).contains(&peak(&wave)), "{sound:?} peaks at {}", peak(&wave));
            assert!(peak(&[wave[0], wave[wave.len() - 1]]) < 0.001, "{sound:?}");
            assert!(wave.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.12), "{sound:?}");
        }
    }

    #[test]
    fn eating_rises_and_crashing_falls() {
        let rise = |sound| {
            let wave = samples(sound, 1.0, RATE);
            let (first, last) = wave.split_at(wave.len() / 2);
            hertz(last) / hertz(first)
        };
        assert!(rise(Eat(0)) > 1.1);
        assert!(rise(Crash) < 0.9);
    }

    #[test]
    fn the_volume_runs_from_silence_to_full() {
        let loudness = |volume| peak(&samples(Eat(0), volume, RATE));
        assert_eq!(loudness(0.0), 0.0);
        assert_eq!(loudness(0.5), loudness(1.0) / 4.0);
        assert_eq!(loudness(7.0), loudness(1.0));
    }
}
