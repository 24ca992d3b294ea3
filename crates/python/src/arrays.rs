//! The arrays that a batch writes into, cut into one part for each thread.
//!
//! The Python half makes them afresh for every step, so those that it has returned are never overwritten.

use numpy::{PyReadwriteArray1, PyReadwriteArray2, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::episode::{Episode, Transition};
use crate::settings::EnvSettings;
use crate::value_error;

#[derive(FromPyObject)]
pub struct Arrays<'py>(
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArray1<'py, i64>,
    PyReadwriteArray2<'py, i8>,
    PyReadwriteArray1<'py, f64>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray1<'py, bool>,
    Option<PyReadwriteArray1<'py, bool>>,
);

/// The entries of a run of games. Each game has one for each learner.
pub struct Part<'a> {
    observations: &'a mut [u8],
    scores: &'a mut [i64],
    masks: &'a mut [i8],
    rewards: &'a mut [f64],
    terminated: &'a mut [bool],
    truncated: &'a mut [bool],
    won: &'a mut [bool],
    /// Only in self-play.
    alive: Option<&'a mut [bool]>,
}

impl Arrays<'_> {
    pub fn whole(&mut self, settings: &EnvSettings, games: usize) -> PyResult<Part<'_>> {
        let entries = games * settings.learners;
        Ok(Part {
            observations: sized(self.0.as_slice_mut()?, entries * settings.observer.size())?,
            scores: sized(self.1.as_slice_mut()?, entries)?,
            masks: sized(self.2.as_slice_mut()?, entries * settings.actions.count())?,
            rewards: sized(self.3.as_slice_mut()?, entries)?,
            terminated: sized(self.4.as_slice_mut()?, entries)?,
            truncated: sized(self.5.as_slice_mut()?, entries)?,
            won: sized(self.6.as_slice_mut()?, entries)?,
            alive: self.7.as_mut().map(|alive| sized(alive.as_slice_mut()?, entries)).transpose()?,
        })
    }
}

impl Part<'_> {
    /// Takes the entries of the first `games` away from this part.
    pub fn split_off(&mut self, settings: &EnvSettings, games: usize) -> Self {
        let entries = games * settings.learners;
        Self {
            observations: front(&mut self.observations, entries * settings.observer.size()),
            scores: front(&mut self.scores, entries),
            masks: front(&mut self.masks, entries * settings.actions.count()),
            rewards: front(&mut self.rewards, entries),
            terminated: front(&mut self.terminated, entries),
            truncated: front(&mut self.truncated, entries),
            won: front(&mut self.won, entries),
            alive: self.alive.as_mut().map(|alive| front(alive, entries)),
        }
    }

    /// Plays one step of each episode, into the first entries. One that has ended starts its next instead.
    pub fn step(&mut self, settings: &EnvSettings, episodes: &mut [Episode], actions: &[u8]) {
        // With the number of learners known, the compiler unrolls every loop over them.
        let step = [Self::step_with::<1>, Self::step_with::<2>, Self::step_with::<3>, Self::step_with::<4>];
        step[settings.learners - 1](self, settings, episodes, actions);
    }

    /// Writes each learner's score, action mask and observation, and whether it has won, into the first entries.
    /// It may spoil the observations that follow.
    pub fn write_positions(&mut self, settings: &EnvSettings, episodes: &[Episode]) {
        let write =
            [Self::write_with::<1>, Self::write_with::<2>, Self::write_with::<3>, Self::write_with::<4>];
        write[settings.learners - 1](self, settings, episodes);
        self.write_alive(settings, episodes);
    }

    fn step_with<const N: usize>(
        &mut self,
        settings: &EnvSettings,
        episodes: &mut [Episode],
        actions: &[u8],
    ) {
        let endings = each_game::<_, N>(self.terminated).zip(each_game::<_, N>(self.truncated));
        let results = each_game::<_, N>(self.rewards).zip(endings);
        for ((episode, &actions), (rewards, (terminated, truncated))) in
            episodes.iter_mut().zip(actions.as_chunks().0).zip(results)
        {
            let transitions = if episode.has_ended() {
                episode.reset(settings, None);
                [Transition::default(); N]
            } else {
                episode.step(settings, actions)
            };
            *rewards = transitions.map(|it| it.reward);
            *terminated = transitions.map(|it| it.terminated);
            *truncated = transitions.map(|it| it.truncated);
        }
    }

    fn write_with<const N: usize>(&mut self, settings: &EnvSettings, episodes: &[Episode]) {
        let learners = (0..episodes.len() * N).map(|entry| (&episodes[entry / N], entry % N));
        let masks = self.masks.chunks_mut(settings.actions.count());
        let results = self.scores.iter_mut().zip(&mut *self.won);
        for (((episode, snake), (score, won)), mask) in learners.clone().zip(results).zip(masks) {
            let view = episode.game().view(snake);
            (*score, *won) = (view.me().score().into(), episode.has_won(snake));
            settings.actions.write_mask(view, mask);
        }
        settings.observer.write(learners.map(|(episode, snake)| episode.sight(snake)), self.observations);
    }

    /// In self-play, a learner that is out may have to wait for the others. It sees only zeros.
    fn write_alive(&mut self, settings: &EnvSettings, episodes: &[Episode]) {
        let Some(alive) = &mut self.alive else { return };
        let (size, actions, mut entry) = (settings.observer.size(), settings.actions.count(), 0);
        for episode in episodes {
            for snake in 0..settings.learners {
                alive[entry] = !episode.is_out(snake);
                if !alive[entry] {
                    self.observations[entry * size..][..size].fill(0);
                    self.masks[entry * actions..][..actions].fill(0);
                }
                entry += 1;
            }
        }
    }
}

fn each_game<T, const N: usize>(entries: &mut [T]) -> std::slice::IterMut<'_, [T; N]> {
    entries.as_chunks_mut().0.iter_mut()
}

fn sized<T>(values: &mut [T], length: usize) -> PyResult<&mut [T]> {
    if values.len() == length { Ok(values) } else { Err(value_error("an array does not fit the batch")) }
}

fn front<'a, T>(values: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    values.split_off_mut(..length).unwrap_or_default()
}
