//! The pilot that fills the board. `docs/autopilot.md` explains the method and proves it.

mod flood;
mod floor;
mod forecast;
mod lanes;
mod planner;
mod position;
mod score;
mod search;
mod shape;
mod streets;
mod table;
mod takeover;
mod weights;

use snake_engine::{Board, Cell, Direction, View};

use self::floor::{Floor, Spot};
use self::forecast::Forecast;
use self::lanes::Lanes;
use self::planner::Planner;
use self::position::Position;
use crate::Pilot;

/// Fills the board, in few steps.
#[derive(Clone, Debug, Default)]
pub struct Expert {
    course: Option<Box<Course>>,
    route: Vec<Cell>,
    is_certain: bool,
}

#[derive(Clone, Debug)]
struct Course {
    board: Board,
    floor: Floor,
    choices: Vec<Lanes>,
    planner: Option<Planner>,
    forecast: Forecast,
    way_on: Vec<Spot>,
    played: usize,
}

impl Course {
    fn new(board: &Board) -> Self {
        let floor = Floor::new(board);
        let choices = streets::plans(&floor).take(4).flat_map(|lanes| [lanes.reversed(), lanes]).collect();
        Self {
            board: board.clone(),
            floor,
            choices,
            planner: None,
            forecast: Forecast::default(),
            way_on: Vec::new(),
            played: 0,
        }
    }

    fn route(&self) -> &[Spot] {
        &self.planner.as_ref().map_or(&self.way_on[..], Planner::route)[self.played..]
    }

    fn plan(&mut self, view: View<'_>) -> Option<&[Spot]> {
        self.played += 1;
        if !(self.forecast.has_body_of(view) && self.forecast.has_food_of(view)) || self.route().is_empty() {
            self.forecast.reset(view);
            self.played = 0;
            let position = Position::new(view);
            let planner = self.planner.take();
            self.way_on.clear();
            if let Some(lanes) = self.choices.iter().find(|lanes| lanes.moves_to_clear(&position.body) == 0) {
                let kept = planner.filter(|planner| planner.lanes == *lanes);
                let mut planner = kept.unwrap_or_else(|| Planner::new(&self.floor, lanes, position.clone()));
                self.planner = planner.plan(position).then_some(planner);
            } else {
                self.way_on = self
                    .choices
                    .iter()
                    .find_map(|lanes| takeover::way_on(lanes, &position))
                    .unwrap_or_default();
            }
        }
        if let Some(planner) = &mut self.planner {
            planner.vary(self.played, 0.0);
        }
        let Some(&next) = self.route().first() else {
            self.forecast = Forecast::default();
            return None;
        };
        self.forecast.advance(self.board.cell(next.into()));
        Some(self.route())
    }
}

impl Expert {
    /// A pilot that has seen no board yet.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Pilot for Expert {
    fn steer(&mut self, view: View<'_>) -> Direction {
        let board = view.board();
        self.course.take_if(|course| course.board != *board);
        let course = self.course.get_or_insert_with(|| Box::new(Course::new(board)));
        self.route.clear();
        if view.snakes().len() == 1
            && let Some(route) = course.plan(view)
        {
            self.route.extend(route.iter().map(|&spot| board.cell(spot.into())));
        }
        let planned = view
            .safe_directions()
            .find(|&way| board.next(view.me().head(), way) == self.route.first().copied());
        self.is_certain = planned.is_some() && course.planner.is_some();
        planned.or(view.safe_directions().next()).unwrap_or(view.me().heading())
    }

    fn route(&self) -> &[Cell] {
        &self.route
    }

    fn is_win_certain(&self) -> bool {
        self.is_certain
    }
}
