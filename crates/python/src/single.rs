//! One game at a time.

use numpy::ndarray::ArrayViewD;
use numpy::{PyArray1, PyArrayDyn, ToPyArray};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::Info;
use crate::episode::{Episode, Stored, Transition};
use crate::observe::{Observer, Sight};
use crate::settings::{EnvSettings, pilot_named};
use crate::value_error;

type Observation<'py> = Bound<'py, PyArrayDyn<u8>>;
/// With the reward, and whether the episode is terminated or truncated.
type StepResult<'py> = (Observation<'py>, f64, bool, bool, Info<'py>);

#[pyclass(module = "snake_engine._native")]
pub struct Single {
    settings: Py<EnvSettings>,
    episode: Episode,
    scratch: Scratch,
}

#[pymethods]
impl Single {
    #[new]
    #[pyo3(signature = (settings, stored = None))]
    fn new(settings: Py<EnvSettings>, stored: Option<Stored>) -> PyResult<Self> {
        let episode = match stored {
            Some(stored) => Episode::restore(settings.get(), stored)?,
            None => Episode::new(settings.get()),
        };
        Ok(Self { scratch: Scratch::new(&settings.get().observer), settings, episode })
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<(Observation<'py>, Info<'py>)> {
        self.episode.reset(self.settings.get(), seed);
        self.look(py)
    }

    /// Gymnasium's whole result, so that the Python half has nothing to add. It is `None` once the episode has ended.
    fn step<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Option<StepResult<'py>>> {
        let settings = self.settings.get();
        if self.episode.has_ended() {
            return Ok(None);
        }
        let refuse = || value_error(format!("an action is {}, not {action}", settings.actions.legend()));
        let action = settings.actions.checked(action).ok_or_else(refuse)?;
        let [Transition { reward, terminated, truncated }] = self.episode.step(settings, [action]);
        let (observation, info) = self.look(py)?;
        Ok(Some((observation, reward, terminated, truncated, info)))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        let actions = self.settings.get().actions;
        let mask = &mut [0; 4][..actions.count()];
        actions.write_mask(self.episode.game().view(0), mask);
        PyArray1::from_slice(py, mask)
    }

    fn advice(&mut self, py: Python<'_>, pilot: &str) -> PyResult<u8> {
        let kind = pilot_named(pilot)?;
        Ok(py.detach(|| self.episode.advice(self.settings.get(), kind, 0)))
    }

    fn rows(&self) -> Vec<String> {
        self.episode.rows()
    }

    fn bodies(&self) -> Vec<Vec<(u8, u8)>> {
        self.episode.bodies()
    }

    fn code(&self) -> PyResult<String> {
        self.episode.code(self.settings.get())
    }

    fn __getnewargs__(&self) -> (&Py<EnvSettings>, Stored) {
        (&self.settings, self.episode.store())
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        Self {
            settings: self.settings.clone_ref(memo.py()),
            episode: self.episode.clone(),
            scratch: self.scratch.clone(),
        }
    }
}

impl Single {
    fn look<'py>(&mut self, py: Python<'py>) -> PyResult<(Observation<'py>, Info<'py>)> {
        let (sight, info) = (self.episode.sight(0), PyDict::new(py));
        info.set_item(intern!(py, "score"), sight.view.me().score())?;
        info.set_item(intern!(py, "won"), self.episode.has_won(0))?;
        info.set_item(intern!(py, "action_mask"), self.mask(py))?;
        Ok((self.scratch.observation(py, &self.settings.get().observer, sight)?, info))
    }
}

/// Room for one observation, which is used again and again.
#[derive(Clone)]
pub struct Scratch {
    shape: Vec<usize>,
    values: Vec<u8>,
}

impl Scratch {
    pub fn new(observer: &Observer) -> Self {
        Self { shape: observer.shape(), values: vec![0; observer.size()] }
    }

    /// A new array with the observation of `sight`.
    pub fn observation<'py>(
        &mut self,
        py: Python<'py>,
        observer: &Observer,
        sight: Sight<'_>,
    ) -> PyResult<Observation<'py>> {
        observer.write(std::iter::once(sight), &mut self.values);
        Ok(ArrayViewD::from_shape(&*self.shape, &self.values).map_err(value_error)?.to_pyarray(py))
    }
}
