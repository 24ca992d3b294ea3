//! Everything that the expert knows of one board, and the plan that it is following there.

use snake_engine::{Board, Cell, Direction, SplitMix64, View};

use super::expectation::Expectation;
use super::floor::Floor;
use super::lanes::Lanes;
use super::planner::Planner;
use super::position::Position;
use super::table::Spot;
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
    board: Board,
    floor: Floor,
    curves: Curves,
    effort: f32,
    /// The lanes that suit the board. With none, no win is ever certain.
    choices: Vec<Lanes>,
    plan: Plan,
    /// How many moves of the plan have been played.
    played: usize,
    expectation: Expectation,
    /// The length of the snake when it last drifted, and the first step that it drifted at that length.
    hungry_since: (usize, u64),
}

#[derive(Clone, Debug)]
enum Plan {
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
    pub fn new(board: &Board, curves: Curves) -> Self {
        let floor = Floor::new(board);
        let mut choices = streets::plans(&floor);
        let effort = if choices.is_empty() { WOVEN_EFFORT } else { 1.0 };
        if choices.is_empty() {
            let is_worth_it = |lanes: &Lanes| 100 * lanes.cell_count() >= LEAST_COVER * floor.spots.len();
            choices.extend(weave::lanes(&floor).filter(is_worth_it));
        }
        let choices = choices.into_iter().flat_map(|lanes| [lanes.reversed(), lanes]).collect();
        let (plan, expectation) = (Plan::Nothing, Expectation::default());
        Self {
            board: board.clone(),
            floor,
            curves,
            effort,
            choices,
            plan,
            played: 0,
            expectation,
            hungry_since: (0, 0),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Decides the next move from `view`, which must show this board. It is the first of [`Self::route`].
    pub fn advance(&mut self, view: View<'_>) {
        if self.choices.is_empty() {
            return;
        }
        self.played += 1;
        if self.route().is_empty() || !self.expectation.holds(view) {
            (self.plan, self.played, self.expectation) = (self.replan(view), 0, Expectation::new(view));
        }
        if let Plan::OnLanes(planner) = &mut self.plan {
            planner.reconsider(self.played);
        }
        if let Some(&next) = self.route().first() {
            self.expectation.advance(self.board.cell(next.into()));
        }
    }

    /// The cells still to enter. Empty if the lanes are of no help here.
    pub fn route(&self) -> &[Spot] {
        let route = match &self.plan {
            Plan::OnLanes(planner) => planner.route(),
            Plan::Takeover { route, .. } => route,
            Plan::Nothing => &[],
        };
        route.get(self.played..).unwrap_or_default()
    }

    /// The length that the snake is sure to reach. Food off the lanes could stop it at any time.
    pub fn certain_length(&self) -> Option<usize> {
        let is_safe = matches!(self.plan, Plan::OnLanes(_) | Plan::Takeover { is_certain: true, .. });
        let lanes =
            self.choices.first().filter(|lanes| is_safe && lanes.cell_count() == self.floor.spots.len())?;
        Some(lanes.final_length())
    }

    /// An arrow for each link of the lanes that the snake lies on.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let Plan::OnLanes(planner) = &self.plan else { return Vec::new() };
        let sides = self.floor.spots.iter().flat_map(|&spot| Direction::ALL.map(|way| (spot, way)));
        sides
            .filter(|&(spot, way)| planner.lanes().leads(spot, self.floor.neighbours[spot][way as usize]))
            .map(|(spot, way)| (self.board.cell(spot.into()), Mark::Lane(way)))
            .collect()
    }

    fn replan(&mut self, view: View<'_>) -> Plan {
        let position = Position::new(view);
        if !position.food.iter().any(|&spot| self.choices.iter().any(|lanes| lanes.covers(spot))) {
            return Plan::Nothing;
        }
        // A planner's tables are worth keeping from one meal to the next.
        let mut kept = match std::mem::replace(&mut self.plan, Plan::Nothing) {
            Plan::OnLanes(planner) => Some(planner),
            _ => None,
        };
        for lanes in self.choices.iter().filter(|lanes| lanes.moves_to_clear(&position.body) == 0) {
            let kept = kept.take_if(|planner| planner.lanes() == lanes);
            let mut planner =
                kept.unwrap_or_else(|| Box::new(Planner::new(&self.floor, lanes, self.curves, self.effort)));
            if planner.plan(position.clone()) {
                return Plan::OnLanes(planner);
            }
        }
        if let Some(ramp) = takeover::ramp(&self.choices, &position) {
            return Plan::Takeover { route: ramp.route, is_certain: ramp.meals == 0 };
        }
        if self.is_starving(view) {
            return Plan::Nothing;
        }
        let drift =
            takeover::drift(&self.floor, &self.choices, &position, &mut SplitMix64::new(view.steps()));
        drift.map_or(Plan::Nothing, |spot| Plan::Takeover { route: vec![spot], is_certain: false })
    }

    fn is_starving(&mut self, view: View<'_>) -> bool {
        let (length, since) = self.hungry_since;
        if length != view.me().length() || since > view.steps() {
            self.hungry_since = (view.me().length(), view.steps());
        }
        view.steps() - self.hungry_since.1 > (PATIENCE * self.floor.spots.len()) as u64
    }
}
