//! What all the episodes of an environment have in common.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use snake_engine::{Game, Rule, Setup};
use snake_match::{Referee, Terms};
use snake_pilot::Kind;

use crate::actions::Actions;
use crate::observe::Observer;
use crate::value_error;

/// The default of `hunger`, in steps for each cell of the board. `snake run` has the same limit.
const HUNGER_PER_CELL: u64 = 100;

/// The fields of the Python half's `Options`, whose types and ranges it has checked.
#[derive(FromPyObject)]
struct Options {
    board: String,
    snakes: Option<usize>,
    rivals: usize,
    rival: String,
    observation: String,
    window: usize,
    relative: bool,
    reward_point: f64,
    reward_crash: f64,
    reward_step: f64,
    reward_win: Option<f64>,
    hunger: Option<u64>,
    max_episode_steps: Option<u64>,
}

#[pyclass(frozen, name = "Settings", module = "snake_engine._native")]
pub struct EnvSettings {
    /// The Python object that these were read from. It is what gets pickled.
    options: Py<PyAny>,
    pub setup: Setup,
    /// A game to copy, so that all the episodes share one board.
    pub start: Game,
    /// How many snakes, from the first, are steered from Python. The `rival` steers any others.
    pub learners: usize,
    /// Whether the learners play as the computers of a tournament do. If not, the one learner counts as a person.
    pub is_self_play: bool,
    pub rival: Kind,
    pub actions: Actions,
    pub observer: Observer,
    pub reward_point: f64,
    pub reward_crash: f64,
    pub reward_step: f64,
    pub reward_win: f64,
    #[pyo3(get)]
    pub hunger: u64,
    pub max_steps: u64,
}

#[pymethods]
impl EnvSettings {
    #[new]
    fn new(source: Bound<'_, PyAny>) -> PyResult<Self> {
        let options: Options = source.extract()?;
        let learners = options.snakes.unwrap_or(1);
        let mut setup =
            Setup::new(options.board.parse().map_err(value_error)?).snakes(learners + options.rivals);
        for &rule in Rule::ALL {
            if let Some(value) = source.getattr_opt(rule.name())? {
                setup = setup.with(rule, value.extract::<u8>()?);
            }
        }
        let start = Game::new(setup.clone()).map_err(value_error)?;
        if start.is_over() {
            return Err(value_error("the snakes already fill this board, so there is nothing to play"));
        }
        Ok(Self {
            options: source.unbind(),
            learners,
            is_self_play: options.snakes.is_some(),
            rival: pilot_named(&options.rival)?,
            actions: Actions { relative: options.relative },
            observer: Observer::new(&options.observation, options.window, options.relative, start.board())?,
            reward_point: options.reward_point,
            reward_crash: options.reward_crash,
            reward_step: options.reward_step,
            // A map may bring rivals of its own, so only the game knows whether this is a duel.
            reward_win: options.reward_win.unwrap_or(if start.snakes().len() > 1 { 1.0 } else { 0.0 }),
            hunger: options.hunger.unwrap_or(HUNGER_PER_CELL * start.board().area() as u64),
            max_steps: options.max_episode_steps.unwrap_or(u64::MAX),
            setup,
            start,
        })
    }

    /// The shape of one observation.
    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.observer.shape()
    }

    /// The shape of the `grid` observation, whichever was chosen.
    #[getter]
    fn grid_shape(&self) -> Vec<usize> {
        Observer::grid(self.start.board()).shape()
    }

    /// How many snakes a game has, with the rivals.
    #[getter]
    fn snake_count(&self) -> usize {
        self.start.snakes().len()
    }

    #[getter]
    fn has_twists(&self) -> bool {
        self.start.has_twists()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.actions.count()
    }

    /// The time of a step in the window, which is the pace of a video.
    #[getter]
    fn step_millis(&self) -> u32 {
        self.setup.speed.millis()
    }

    /// About how many bytes one game of a batch takes at its start, with the arrays of two steps.
    #[getter]
    pub fn bytes_per_game(&self) -> usize {
        let pieces: usize = self.start.snakes().iter().map(|snake| snake.length() + 64).sum();
        let cells = self.start.board().area() * if self.observer.needs_arrivals() { 3 } else { 1 };
        let game = 640 + cells + 4 * pieces + 2 * self.start.food().len();
        game + 2 * self.learners * self.observer.size()
    }

    fn __getnewargs__(&self) -> (&Py<PyAny>,) {
        (&self.options,)
    }

    /// EnvSettings never change, so a copy can share them.
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }
}

impl EnvSettings {
    /// The referee of a new episode. It has no limit on steps, as an episode that is truncated has no result.
    #[inline]
    pub fn referee(&self) -> Referee {
        Referee::new(Terms::for_players(self.learners), !self.is_self_play)
    }

    /// The step at which an episode is truncated, if it has no meal after step `last_meal`.
    pub fn last_step(&self, last_meal: u64) -> u64 {
        last_meal.saturating_add(self.hunger).min(self.max_steps)
    }
}

/// The name of each of the engine's rules, with its least and greatest value unless it is a switch.
#[pyfunction]
pub fn rules() -> BTreeMap<&'static str, Option<(u8, u8)>> {
    let limits = |rule: Rule| (!rule.is_switch()).then(|| rule.values().into_inner());
    Rule::ALL.iter().map(|&rule| (rule.name(), limits(rule))).collect()
}

pub fn pilot_named(name: &str) -> PyResult<Kind> {
    name.parse().map_err(|error| value_error(format!("{name:?} is not a built-in pilot: {error}")))
}
