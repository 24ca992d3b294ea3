//! Makes a bot's turn look as it did in training, for `serve`.

use numpy::PyArrayDyn;
use pyo3::prelude::*;
use snake_engine::{Board, Cell, Direction, Map, Rule, Setup};

use crate::actions::Actions;
use crate::observe::{Arrivals, Observer, Sight, Told};
use crate::single::Scratch;
use crate::value_error;

#[pyclass(module = "snake_engine._native")]
pub struct TurnReader {
    kind: String,
    window: usize,
    actions: Actions,
    /// The observer for the last turn's board.
    known: Option<(Board, Observer)>,
    heading: Direction,
}

#[pymethods]
impl TurnReader {
    #[new]
    fn new(kind: String, window: usize, relative: bool) -> Self {
        Self { kind, window, actions: Actions { relative }, known: None, heading: Direction::Right }
    }

    /// `text` is a map on which the bot's snake is number 1. The rest is what a map cannot say:
    /// `twists` is whether snakes leave trails, and where running food hops next.
    fn observe<'py>(
        &mut self,
        py: Python<'py>,
        text: &str,
        wrap: bool,
        heading: char,
        bonus: Option<(u8, u8)>,
        twists: (bool, Vec<(u8, u8)>),
    ) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        let setup = Setup::new(Map::from_text(text).map_err(value_error)?).with(Rule::Wrap, wrap);
        let (trail, hops) = twists;
        let hops = Vec::from_iter(hops.into_iter().map(|(x, y)| Cell::new(x, y)));
        let setup = setup.with(Rule::Trail, trail);
        let position = setup.position().map_err(value_error)?;
        let board = position.board();
        self.heading =
            Direction::from_letter(heading).ok_or_else(|| value_error("the heading is unknown"))?;
        let bonus = bonus.map(|(x, y)| Cell::new(x, y));
        let is_off =
            |cell: &Cell| usize::from(cell.x) >= board.width() || usize::from(cell.y) >= board.height();
        if bonus.iter().chain(&hops).any(is_off) {
            return Err(value_error("the bonus or a hop is off the board"));
        }
        let known = match self.known.take().filter(|(known, _)| known == board) {
            Some(known) => known,
            None => (board.clone(), Observer::new(&self.kind, self.window, self.actions.relative, board)?),
        };
        let (_, observer) = self.known.insert(known);
        let (view, arrivals) = (position.view(0), &Arrivals::of(&position));
        Scratch::new(observer).observation(
            py,
            observer,
            Sight { view, arrivals, told: Some(&Told { heading: self.heading, bonus, hops }) },
        )
    }

    /// The letter of the move that `action` makes in the turn that was last observed.
    fn letter(&self, action: i64) -> PyResult<char> {
        let refuse = || value_error(format!("an action is {}, not {action}", self.actions.legend()));
        Ok(self.actions.direction(self.actions.checked(action).ok_or_else(refuse)?, self.heading).letter())
    }
}
