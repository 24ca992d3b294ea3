//! What the Python half asks about the `board` argument.

use pyo3::prelude::*;
use snake_engine::{BuiltIn, Map, MapProblem, tidy_map};

use crate::value_error;

/// Whether `word` is a built-in board's name or has the form of a size.
#[pyfunction]
pub fn names_a_board(word: &str) -> bool {
    !word.parse::<Map>().is_err_and(|error| matches!(error.problem, MapProblem::UnknownName(_)))
}

#[pyfunction]
pub fn nearest_board(word: &str) -> Option<&'static str> {
    BuiltIn::nearest(word).map(BuiltIn::name)
}

/// The clean text of a map, and what tidying did to it.
#[pyfunction]
pub fn tidy_board(text: &str) -> PyResult<(String, Vec<String>)> {
    let tidied = tidy_map(text).map_err(value_error)?;
    Ok((tidied.text, tidied.fixes.iter().map(ToString::to_string).collect()))
}
