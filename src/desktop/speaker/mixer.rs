//! Lets sounds overlap.

use std::collections::VecDeque;

/// The sum of everything that is still to be heard.
#[derive(Default)]
pub struct Mixer {
    ahead: VecDeque<f32>,
}

impl Mixer {
    /// Starts a sound now, over whatever is playing.
    pub fn add(&mut self, samples: &[f32]) {
        self.ahead.resize(self.ahead.len().max(samples.len()), 0.0);
        for (sum, sample) in self.ahead.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    /// The next sample, from -1 to 1, or `None` when all has been played.
    pub fn pop(&mut self) -> Option<f32> {
        // tanh leaves a soft sound as it is, and rounds off a pile of them that would clip.
        self.ahead.pop_front().map(f32::tanh)
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn a_sound_joins_the_one_that_is_playing() {
        let mut mixer = Mixer::default();
        mixer.add(&[0.5, 0.125]);
        mixer.pop();
        mixer.add(&[0.125, -0.5]);
        let rest: Vec<f32> = iter::from_fn(|| mixer.pop()).collect();
        assert_eq!(rest, [0.25, -0.5].map(f32::tanh));
    }

    #[test]
    fn a_pile_of_sounds_stays_in_range() {
        let mut mixer = Mixer::default();
        for _ in 0..50 {
            mixer.add(&[0.5, -0.5]);
        }
        assert_eq!([mixer.pop(), mixer.pop(), mixer.pop()], [Some(1.0), Some(-1.0), None]);
    }
}
