//! Everything that the expert knows of one board, and the course that it is following there.

use snake_engine::{Board, Cell, Direction, Position, View};

use super::floor::{Floor, Spot};
use super::lanes::Lanes;
use super::planner::Planner;
use super::timetable::Timetable;
use super::weights::Curves;
use super::{streets, takeover, weave};
use crate::Mark;

/// After this many moves for each floor cell with no meal, a snake off the lanes must eat.
const PATIENCE: usize = 8;
/// Lanes are used if they take in this many floor cells in a hundred.
const LEAST_COVER: usize = 90;
/// Woven lanes have few junctions and long routes, so a harder search of them takes time and finds little.
const WOVEN_EFFORT: f32 = 0.25;

#[derive(Clone, Debug)]
pub struct Navigator {
    floor: Floor,
    curves: Curves,
    effort: f32,
    /// The lanes that suit the board. With none, no win is ever certain.
    choices: Vec<Lanes>,
    course: Course,
    /// How many moves of the course have been played.
    played: usize,
    /// What its last move should lead to. Anything else, as after a rewind, calls for a new course. So does a meal.
    expected: Position,
    /// The length of the snake when it last drifted, and the first step that it drifted at that length.
    hungry_since: (usize, u64),
}

#[derive(Clone, Debug)]
enum Course {
    /// The body lies on the planner's lanes.
    OnLanes(Box<Planner>),
    /// It does not yet.
    Takeover {
        route: Vec<Spot>,
        is_certain: bool,
    },
    Nothing,
}

impl Navigator {
    pub fn new(view: View<'_>, curves: Curves) -> Self {
        let floor = Floor::new(view.board());
        let mut choices = streets::plans(&floor);
        let effort = if choices.is_empty() { WOVEN_EFFORT } else { 1.0 };
        if choices.is_empty() {
            let is_worth_it = |lanes: &Lanes| 100 * lanes.cell_count() >= LEAST_COVER * floor.spots.len();
            choices.extend(weave::lanes(&floor).filter(is_worth_it));
        }
        let choices = choices.into_iter().flat_map(|lanes| [lanes.reversed(), lanes]).collect();
        Self {
            floor,
            curves,
            effort,
            choices,
            course: Course::Nothing,
            played: 0,
            expected: view.alone(),
            hungry_since: (0, 0),
        }
    }

    pub fn board(&self) -> &Board {
        self.expected.board()
    }

    /// The next move from `view`, which must show this board. It enters the first cell of [`Self::route`].
    pub fn steer(&mut self, view: View<'_>) -> Option<Direction> {
        if self.choices.is_empty() {
            return None;
        }
        self.played += 1;
        if self.route().is_empty() || self.expected.last_events().ate(0) || self.expected != *view.position()
        {
            (self.course, self.played) = (self.replan(view), 0);
            self.expected.reset_to(view.position());
        }
        if let Course::OnLanes(planner) = &mut self.course {
            planner.reconsider(self.played);
        }
        let target = self.route().first().map(|&spot| view.board().cell(spot.into()));
        let direction =
            view.safe_directions().find(|&way| view.board().next(view.me().head(), way) == target);
        match direction {
            Some(direction) => _ = self.expected.step(&[direction]),
            None => self.course = Course::Nothing,
        }
        direction
    }

    /// The cells still to enter. Empty if the lanes are of no help here.
    pub fn route(&self) -> &[Spot] {
        let route = match &self.course {
            Course::OnLanes(planner) => planner.route(),
            Course::Takeover { route, .. } => route,
            Course::Nothing => &[],
        };
        route.get(self.played..).unwrap_or_default()
    }

    /// The length that the snake is sure to reach. Food off the lanes could stop it at any time.
    pub fn certain_length(&self) -> Option<usize> {
        let is_safe = matches!(self.course, Course::OnLanes(_) | Course::Takeover { is_certain: true, .. });
        let lanes =
            self.choices.first().filter(|lanes| is_safe && lanes.cell_count() == self.floor.spots.len())?;
        Some(lanes.final_length())
    }

    /// An arrow for each link of the lanes that the snake lies on.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let Course::OnLanes(planner) = &self.course else { return Vec::new() };
        let sides = self.floor.spots.iter().flat_map(|&spot| Direction::ALL.map(|way| (spot, way)));
        sides
            .filter(|&(spot, way)| planner.lanes().leads(spot, self.floor.neighbours[spot][way as usize]))
            .map(|(spot, way)| (self.board().cell(spot.into()), Mark::Lane(way)))
            .collect()
    }

    fn replan(&mut self, view: View<'_>) -> Course {
        let timetable = Timetable::new(view);
        if !timetable.food.iter().any(|&spot| self.choices.iter().any(|lanes| lanes.covers(spot))) {
            return Course::Nothing;
        }
        // A planner's tables are worth keeping from one meal to the next.
        let mut kept = match std::mem::replace(&mut self.course, Course::Nothing) {
            Course::OnLanes(planner) => Some(planner),
            _ => None,
        };
        for lanes in self.choices.iter().filter(|lanes| lanes.moves_to_clear(&timetable.body) == 0) {
            let kept = kept.take_if(|planner| planner.lanes() == lanes);
            let mut planner =
                kept.unwrap_or_else(|| Box::new(Planner::new(&self.floor, lanes, self.curves, self.effort)));
            if planner.plan(timetable.clone()) {
                return Course::OnLanes(planner);
            }
        }
        if let Some(ramp) = takeover::ramp(&self.choices, &timetable) {
            return Course::Takeover { route: ramp.route, is_certain: ramp.meals == 0 };
        }
        if self.is_starving(view) {
            return Course::Nothing;
        }
        let drift = takeover::drift(&self.floor, &self.choices, view, &timetable);
        drift.map_or(Course::Nothing, |spot| Course::Takeover { route: vec![spot], is_certain: false })
    }

    fn is_starving(&mut self, view: View<'_>) -> bool {
        let (length, since) = self.hungry_since;
        if length != view.me().length() || since > view.steps() {
            self.hungry_since = (view.me().length(), view.steps());
        }
        view.steps() - self.hungry_since.1 > (PATIENCE * self.floor.spots.len()) as u64
    }
}
