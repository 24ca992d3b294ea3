//! Everything that the expert knows of one board, and the course that it is following there.

use snake_engine::{Board, Cell, Direction, Position, View};

use super::floor::{Floor, Spot};
use super::lanes::Lanes;
use super::planner::Planner;
use super::shortcut::Shortcut;
use super::timetable::Timetable;
use super::ways::Ways;
use super::weights::Curves;
use super::{streets, takeover, weave};
use crate::Mark;

/// After this many moves for each floor cell with no meal, a snake off the lanes must eat.
const PATIENCE: usize = 8;
/// Lanes are used if they take in this many floor cells in a hundred.
const LEAST_COVER: usize = 90;
/// Woven lanes have few junctions and long routes, so a harder search of them takes time and finds little.
const WOVEN_EFFORT: f32 = 0.25;
/// Off the lanes there are more routes to choose from.
const FREE_EFFORT: f32 = 1.5;

#[derive(Clone, Debug)]
pub struct Navigator {
    floor: Floor,
    curves: Curves,
    is_woven: bool,
    /// The lanes that suit the board. With none, no win is ever certain.
    choices: Vec<Lanes>,
    /// The planners' tables are worth keeping from one meal to the next. This one comes with its choice of lanes.
    lane_planner: Option<(usize, Planner<2>)>,
    free_planner: Option<Planner<4>>,
    course: Course,
    /// How many moves of the course have been played.
    played: usize,
    /// What its last move should lead to, but for new food. Anything else, as after a rewind, calls for a new course.
    expected: Position,
    /// The length of the snake when it last drifted, and the first step that it drifted at that length.
    hungry_since: (usize, u64),
}

#[derive(Clone, Debug)]
enum Course {
    /// The body lies on the lanes of the lane planner, which has the route.
    OnLanes,
    /// It leaves them or has left them, and knows a way back.
    Shortcut(Shortcut),
    /// Someone else has laid it off them.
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
        let is_woven = choices.is_empty();
        if is_woven {
            let is_worth_it = |lanes: &Lanes| 100 * lanes.cell_count() >= LEAST_COVER * floor.spots.len();
            choices.extend(weave::lanes(&floor).filter(is_worth_it));
        }
        let choices = choices.into_iter().flat_map(|lanes| [lanes.reversed(), lanes]).collect();
        Self {
            floor,
            curves,
            is_woven,
            choices,
            lane_planner: None,
            free_planner: None,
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
        if let (Course::OnLanes, Some((_, planner))) = (&self.course, &mut self.lane_planner) {
            planner.reconsider(self.played);
        }
        let target = self.route().first().map(|&spot| view.board().cell(spot.into()));
        let leads_there = |&way: &Direction| view.board().next(view.me().head(), way) == target;
        let Some(direction) = view.safe_directions().find(leads_there) else {
            self.course = Course::Nothing;
            return None;
        };
        self.expected.step(&[direction]);
        Some(direction)
    }

    /// The cells still to enter. Empty if the lanes are of no help here.
    pub fn route(&self) -> &[Spot] {
        let route = match (&self.course, &self.lane_planner) {
            (Course::OnLanes, Some((_, planner))) => planner.route(),
            (Course::Shortcut(shortcut), _) => shortcut.route(),
            (Course::Takeover { route, .. }, _) => route,
            _ => &[],
        };
        route.get(self.played..).unwrap_or_default()
    }

    /// The length that the snake is sure to reach. Food off the lanes could stop it at any time.
    pub fn certain_length(&self) -> Option<usize> {
        let is_safe = !matches!(self.course, Course::Nothing | Course::Takeover { is_certain: false, .. });
        let is_whole = |lanes: &&Lanes| lanes.cell_count() == self.floor.spots.len();
        self.choices.first().filter(|lanes| is_safe && is_whole(lanes)).map(Lanes::final_length)
    }

    /// An arrow for each link of the lanes that the snake keeps to.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let (Course::OnLanes, Some((choice, _))) = (&self.course, &self.lane_planner) else {
            return Vec::new();
        };
        let sides = self.floor.spots.iter().flat_map(|&spot| Direction::ALL.map(|way| (spot, way)));
        sides
            .filter(|&(spot, way)| {
                self.choices[*choice].leads(spot, self.floor.neighbours[spot][way as usize])
            })
            .map(|(spot, way)| (self.board().cell(spot.into()), Mark::Lane(way)))
            .collect()
    }

    fn replan(&mut self, view: View<'_>) -> Course {
        let timetable = Timetable::new(view);
        if !timetable.food.iter().any(|&spot| self.choices.iter().any(|lanes| lanes.covers(spot))) {
            return Course::Nothing;
        }
        let is_as_expected = self.expected.snakes()[0].cells().eq(view.me().cells());
        let retreat = match std::mem::replace(&mut self.course, Course::Nothing) {
            Course::Shortcut(shortcut) if is_as_expected => shortcut.retreat(self.played, &timetable),
            _ => None,
        };
        // Ramps onto woven lanes are too hard to find.
        let is_short = !self.is_woven && Shortcut::pays(&timetable);
        if is_short && let Some(shortcut) = self.plan_freely(&timetable) {
            return Course::Shortcut(shortcut);
        }
        for choice in 0..self.choices.len() {
            let lies_on_them = self.choices[choice].moves_to_clear(&timetable.body) == 0;
            if lies_on_them && self.plan_on_lanes(choice, &timetable).is_some() {
                return Course::OnLanes;
            }
        }
        if (is_short || retreat.is_some())
            && let Some(shortcut) = self.plan_homecoming(&timetable).or(retreat)
        {
            return Course::Shortcut(shortcut);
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

    fn plan_freely(&mut self, timetable: &Timetable) -> Option<Shortcut> {
        let Self { floor, choices, curves, .. } = self;
        let planner = self
            .free_planner
            .get_or_insert_with(|| Planner::new(floor, Ways::across(floor), *curves, FREE_EFFORT));
        planner
            .plan(timetable.clone())
            .then(|| Shortcut::checked(floor, choices, timetable, planner.route()))?
    }

    /// A route along the lanes that the body is nearest to. Such routes in time bring all of it onto them.
    fn plan_homecoming(&mut self, timetable: &Timetable) -> Option<Shortcut> {
        let nearest = (0..self.choices.len())
            .min_by_key(|&choice| self.choices[choice].moves_to_clear(&timetable.body))?;
        let route = self.plan_on_lanes(nearest, timetable)?.to_vec();
        Shortcut::checked(&self.floor, &self.choices, timetable, &route)
    }

    fn plan_on_lanes(&mut self, choice: usize, timetable: &Timetable) -> Option<&[Spot]> {
        let effort = if self.is_woven { WOVEN_EFFORT } else { 1.0 };
        self.lane_planner.take_if(|(kept, _)| *kept != choice);
        let (_, planner) = self.lane_planner.get_or_insert_with(|| {
            (choice, Planner::new(&self.floor, Ways::along(&self.choices[choice]), self.curves, effort))
        });
        planner.plan(timetable.clone()).then(|| planner.route())
    }

    fn is_starving(&mut self, view: View<'_>) -> bool {
        let (length, since) = self.hungry_since;
        if length != view.me().length() || since > view.steps() {
            self.hungry_since = (view.me().length(), view.steps());
        }
        view.steps() - self.hungry_since.1 > (PATIENCE * self.floor.spots.len()) as u64
    }
}
