//! Many games, stepped together without the GIL.

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::exceptions::{PyIndexError, PyMemoryError};
use pyo3::prelude::*;

use crate::arrays::{Arrays, Info, Part, Results};
use crate::episode::{Episode, Stored};
use crate::observe::{Arrivals, Observer, Sight};
use crate::settings::{EnvSettings, pilot_named};
use crate::value_error;
use crate::workers::Workers;

/// So many games are stepped and then observed together. Short loops run faster than one long one, and
/// this many games stay in the cache in between.
const BLOCK: usize = 16;

#[pyclass(module = "snake_engine._native")]
pub struct Batch {
    settings: Py<EnvSettings>,
    episodes: Vec<Episode>,
    workers: Workers,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (settings, games, threads, stored = None))]
    fn new(
        settings: Py<EnvSettings>,
        games: usize,
        threads: usize,
        stored: Option<Vec<Stored>>,
    ) -> PyResult<Self> {
        let shared = settings.get();
        // Rust ends the process when memory runs out, so ask for all of it once, in a way that may fail.
        let bytes = games.saturating_mul(shared.bytes_per_game());
        if std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_err() {
            let cause =
                format!("{games} games need about {} MB, which the system refused", bytes / 1_000_000);
            return Err(PyMemoryError::new_err(cause));
        }
        let episodes = match stored {
            Some(stored) => {
                stored.into_iter().map(|one| Episode::restore(shared, one)).collect::<PyResult<_>>()?
            }
            None => vec![Episode::new(shared); games],
        };
        Ok(Self { settings, episodes, workers: Workers::new(threads.min(games)) })
    }

    /// Starts a new episode in the `chosen` games, from their `seeds` if any, and writes their positions.
    /// With `writes_all` it writes the others' too.
    fn reset<'py>(
        &mut self,
        chosen: PyReadonlyArray1<'py, bool>,
        seeds: Option<Vec<Option<u64>>>,
        writes_all: bool,
        observations: PyReadwriteArrayDyn<'py, u8>,
    ) -> PyResult<Info<'py>> {
        let chosen = chosen.to_vec()?;
        let (.., info) = self.for_each_part(observations, |settings, first, episodes, mut part| {
            for (index, episode) in episodes.iter_mut().enumerate() {
                let is_chosen = chosen.get(first + index) == Some(&true);
                if is_chosen {
                    episode.reset(settings, seeds.as_ref().and_then(|seeds| *seeds.get(first + index)?));
                }
                let mut entries = part.split_off(settings, 1);
                if is_chosen || writes_all {
                    entries.write_positions(settings, std::slice::from_ref(episode));
                }
            }
        })?;
        Ok(info)
    }

    /// Plays one step of every game. One that has ended starts its next episode instead.
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        observations: PyReadwriteArrayDyn<'py, u8>,
    ) -> PyResult<Results<'py>> {
        let actions = self.checked(actions.as_slice()?)?;
        self.for_each_part(observations, |settings, first, episodes, mut part| {
            let actions = actions[first * settings.learners..].chunks(BLOCK * settings.learners);
            for (episodes, actions) in episodes.chunks_mut(BLOCK).zip(actions) {
                part.step(settings, episodes, actions);
                part.write_positions(settings, episodes);
                part.split_off(settings, episodes.len());
            }
        })
    }

    fn advice<'py>(&mut self, py: Python<'py>, pilot: &str) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (kind, settings, size) = (pilot_named(pilot)?, self.settings.get(), self.part_size());
        let mut actions = vec![0; self.episodes.len() * settings.learners];
        let parts = self.episodes.chunks_mut(size).zip(actions.chunks_mut(size * settings.learners));
        py.detach(|| {
            self.workers.run(parts, |(episodes, actions)| {
                for (entry, action) in actions.iter_mut().enumerate() {
                    let (game, snake) = (entry / settings.learners, entry % settings.learners);
                    *action = episodes[game].advice(settings, kind, snake).into();
                }
            })
        })?;
        Ok(PyArray1::from_vec(py, actions))
    }

    /// Fills `out` with the `grid` observation of every snake of every game, rivals too.
    fn write_grids(&self, mut out: PyReadwriteArrayDyn<'_, u8>) -> PyResult<()> {
        let start = &self.settings.get().start;
        let (observer, snakes) = (Observer::grid(start.board()), start.snakes().len());
        let (mut arrivals, size) = (Arrivals::of(start), snakes * observer.size());
        for (episode, out) in self.episodes.iter().zip(out.as_slice_mut()?.chunks_exact_mut(size)) {
            arrivals.start_again(episode.game());
            observer.write((0..snakes).map(|snake| Sight::new(episode.game().view(snake), &arrivals)), out);
        }
        Ok(())
    }

    /// The first game whose episode has ended.
    fn first_ended(&self) -> Option<usize> {
        self.episodes.iter().position(Episode::has_ended)
    }

    fn rows(&self, game: usize) -> PyResult<Vec<String>> {
        Ok(self.episode(game)?.rows())
    }

    fn bodies(&self, game: usize) -> PyResult<Vec<Vec<(u8, u8)>>> {
        Ok(self.episode(game)?.bodies())
    }

    fn code(&self, game: usize) -> PyResult<String> {
        self.episode(game)?.code(self.settings.get())
    }

    fn __getnewargs__(&self) -> (&Py<EnvSettings>, usize, usize, Vec<Stored>) {
        let stored = self.episodes.iter().map(Episode::store).collect();
        (&self.settings, self.episodes.len(), self.workers.threads, stored)
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        let workers = Workers::new(self.workers.threads);
        Self { settings: self.settings.clone_ref(memo.py()), episodes: self.episodes.clone(), workers }
    }
}

impl Batch {
    fn episode(&self, game: usize) -> PyResult<&Episode> {
        self.episodes.get(game).ok_or_else(|| PyIndexError::new_err(format!("the batch has no game {game}")))
    }

    fn part_size(&self) -> usize {
        self.episodes.len().div_ceil(self.workers.threads).max(1)
    }

    /// A copy of the actions, all checked before any game moves. Other threads may change the original.
    fn checked(&self, actions: &[i64]) -> PyResult<Vec<u8>> {
        let EnvSettings { actions: known, learners, .. } = *self.settings.get();
        // A large or negative action stays out of range as a byte, and these loops need no branches.
        let copy: Vec<u8> =
            actions.iter().map(|&action| action as u8 | if action >> 8 == 0 { 0 } else { u8::MAX }).collect();
        let largest = copy.iter().copied().fold(0, u8::max);
        if copy.len() != self.episodes.len() * learners {
            return Err(value_error("there must be one action for each snake"));
        }
        if known.checked(largest.into()).is_none() {
            let entry = copy.iter().position(|&action| known.checked(action.into()).is_none()).unwrap_or(0);
            let snake = if learners > 1 { format!("snake {} of ", entry % learners) } else { String::new() };
            let (legend, game, action) = (known.legend(), entry / learners, actions[entry]);
            let cause = format!("an action is {legend}, but that of {snake}game {game} is {action}");
            return Err(value_error(cause));
        }
        Ok(copy)
    }

    /// Gives `work` each thread's share: the number of its first game, its episodes, and its arrays.
    fn for_each_part<'py>(
        &mut self,
        mut observations: PyReadwriteArrayDyn<'py, u8>,
        work: impl Fn(&EnvSettings, usize, &mut [Episode], Part<'_>) + Send + Sync,
    ) -> PyResult<Results<'py>> {
        let (py, settings, size) = (observations.py(), self.settings.get(), self.part_size());
        let mut arrays = Arrays::new(settings, self.episodes.len());
        let mut rest = arrays.whole(settings, observations.as_slice_mut()?)?;
        let parts = self.episodes.chunks_mut(size).enumerate().map(|(number, episodes)| {
            let part = rest.split_off(settings, episodes.len());
            (number * size, episodes, part)
        });
        py.detach(|| {
            self.workers.run(parts, |(first, episodes, part)| work(settings, first, episodes, part))
        })?;
        arrays.into_python(py, settings)
    }
}
