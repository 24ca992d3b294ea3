//! The native half of the Python package `snake_engine`, which is in `python/`.
//!
//! The engine plays the games, and a match's referee says when they end and who has won. This crate turns
//! that into observations and rewards. The Python half checks the user's arguments, and speaks Gymnasium
//! and PettingZoo.

mod actions;
mod arrays;
mod batch;
mod board;
mod episode;
mod history;
mod observe;
mod seat;
mod settings;
mod single;
mod turn;
mod workers;

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

/// It keeps a batch's games side by side. The system's would scatter them over the gaps that Python has left,
/// which makes a step a fifth slower.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        board::{names_a_board, nearest_board, tidy_board},
        settings::{EnvSettings, rules},
        single::Single,
        turn::TurnReader,
    };
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
