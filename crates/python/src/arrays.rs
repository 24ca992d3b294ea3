//! The arrays that a batch writes into, cut into one part for each thread.
//!
//! They are made afresh for every step, so those that Python has been given are never overwritten.

use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray1};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::actions::Actions;
use crate::episode::{Episode, Transition};
use crate::settings::EnvSettings;
use crate::value_error;

pub type Info<'py> = Bound<'py, PyDict>;
type Flags<'py> = Bound<'py, PyArray1<bool>>;
/// The rewards, which entries are terminated and which truncated, and the info.
pub type Results<'py> = (Bound<'py, PyArray1<f64>>, Flags<'py>, Flags<'py>, Info<'py>);

/// All but the observations, with one entry for each learner of each game.
///
/// NumPy makes the observations, as it need not clear them first.
pub struct Arrays {
    scores: Vec<i64>,
    masks: Vec<i8>,
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    won: Vec<bool>,
    /// Only in self-play.
    alive: Option<Vec<bool>>,
}

/// The entries of a run of games.
pub struct Part<'a> {
    observations: &'a mut [u8],
    scores: &'a mut [i64],
    masks: &'a mut [i8],
    rewards: &'a mut [f64],
    terminated: &'a mut [bool],
    truncated: &'a mut [bool],
    won: &'a mut [bool],
    alive: Option<&'a mut [bool]>,
}

impl Arrays {
    pub fn new(settings: &EnvSettings, games: usize) -> Self {
        let entries = games * settings.learners;
        let flags = || vec![false; entries];
        Self {
            scores: vec![0; entries],
            masks: vec![0; entries * settings.actions.count()],
            rewards: vec![0.0; entries],
            terminated: flags(),
            truncated: flags(),
            won: flags(),
            alive: settings.is_self_play.then(flags),
        }
    }

    pub fn whole<'a>(&'a mut self, settings: &EnvSettings, observations: &'a mut [u8]) -> PyResult<Part<'a>> {
        if observations.len() != self.scores.len() * settings.observer.size() {
            return Err(value_error("the observations do not fit the batch"));
        }
        let Self { scores, masks, rewards, terminated, truncated, won, alive } = self;
        Ok(Part {
            observations,
            scores,
            masks,
            rewards,
            terminated,
            truncated,
            won,
            alive: alive.as_deref_mut(),
        })
    }

    /// Hands them over without a copy.
    pub fn into_python<'py>(self, py: Python<'py>, settings: &EnvSettings) -> PyResult<Results<'py>> {
        let (info, entries) = (PyDict::new(py), self.scores.len());
        let masks =
            Array2::from_shape_vec((entries, settings.actions.count()), self.masks).map_err(value_error)?;
        // Gymnasium's form: each key has a twin with an underscore, which says which entries have it.
        let all = || vec![true; entries].into_pyarray(py);
        info.set_item(intern!(py, "score"), self.scores.into_pyarray(py))?;
        info.set_item(intern!(py, "won"), self.won.into_pyarray(py))?;
        info.set_item(intern!(py, "action_mask"), masks.into_pyarray(py))?;
        for twin in [intern!(py, "_score"), intern!(py, "_won"), intern!(py, "_action_mask")] {
            info.set_item(twin, all())?;
        }
        if let Some(alive) = self.alive {
            info.set_item(intern!(py, "alive"), alive.into_pyarray(py))?;
            info.set_item(intern!(py, "_alive"), all())?;
        }
        Ok((
            self.rewards.into_pyarray(py),
            self.terminated.into_pyarray(py),
            self.truncated.into_pyarray(py),
            info,
        ))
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
        if settings.actions.relative {
            self.write_infos::<N, 3>(episodes);
        } else {
            self.write_infos::<N, 4>(episodes);
        }
        let sights = (0..episodes.len() * N).map(|entry| episodes[entry / N].sight(entry % N));
        settings.observer.write(sights, self.observations);
    }

    /// Writes all but the observations, in a game of so many `ACTIONS`.
    fn write_infos<const N: usize, const ACTIONS: usize>(&mut self, episodes: &[Episode]) {
        let masks = each_game::<_, N>(self.masks.as_chunks_mut::<ACTIONS>().0);
        let results = each_game::<_, N>(self.scores).zip(each_game::<_, N>(self.won));
        for ((episode, (scores, won)), masks) in episodes.iter().zip(results).zip(masks) {
            for snake in 0..N {
                let view = episode.game().view(snake);
                (scores[snake], won[snake]) = (view.me().score().into(), episode.has_won(snake));
                Actions { relative: ACTIONS == 3 }.write_mask(view, &mut masks[snake]);
            }
        }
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

fn front<'a, T>(values: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    values.split_off_mut(..length).unwrap_or_default()
}
