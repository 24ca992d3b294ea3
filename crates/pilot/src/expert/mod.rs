//! The pilot that fills the board. `docs/bots/autopilot.md` explains the method and proves it.
//!
//! - Winning: [`lanes`] makes every route safe, and [`search`] always finds one. Lanes come from
//!   [`streets`] or [`weave`], and [`takeover`] gets a snake onto them. A [`shortcut`] leaves them safely.
//! - Winning soon: [`planner`] tries routes from [`outward`] and each [`detour`], and keeps the best
//!   [`score`], which is made of [`next_food`] and [`shape`] by the [`weights`].

mod detour;
mod fitted;
mod floor;
mod homeward;
mod lanes;
mod navigator;
mod next_food;
mod outward;
mod planner;
mod route;
mod score;
mod search;
mod shape;
mod shortcut;
mod streets;
mod takeover;
mod timetable;
mod ways;
mod weave;
mod weights;

use snake_engine::{Cell, Direction, Rule, View};

use self::navigator::Navigator;
use crate::{Champion, Mark, Pilot};

/// The optional rules under which the proof is known to hold. A new rule is not among them until it is argued for.
const PROVEN_RULES: [Rule; 4] = [Rule::Wrap, Rule::Food, Rule::Bonus, Rule::Rush];

/// Fills the board, in few steps. It can take over any snake at any time.
///
/// On a map that cannot be filled it proves a length instead: see [`Pilot::certain_length`]. Among
/// other snakes, under a rule that its proof does not name, and where it finds no proof, it plays as
/// [`Champion`] does and claims no certainty.
///
/// ```
/// use snake_engine::{Game, Outcome, Setup};
/// use snake_pilot::{Expert, Pilot};
///
/// let mut game = Game::new(Setup::new("9x7".parse()?).seed(7))?;
/// let mut pilot = Expert::new();
/// while !game.is_over() {
///     let direction = pilot.steer(game.view(0));
///     assert_eq!(pilot.certain_length(), Some(9 * 7));
///     game.step(&[direction]);
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), snake_engine::MapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Expert {
    navigator: Option<Box<Navigator>>,
    fallback: Champion,
    route: Vec<Cell>,
    certain_length: Option<usize>,
}

impl Expert {
    /// A pilot that has seen no board yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The side of each board that the weights were fitted on, and those weights. For the tuner only.
    #[doc(hidden)]
    pub const FITTED: [(usize, weights::Curves); 2] = fitted::FITTED;

    /// A pilot that plays the board of `view` with other weights. For the tuner only.
    #[doc(hidden)]
    pub fn with_weights(view: View<'_>, curves: weights::Curves) -> Self {
        Self { navigator: Some(Box::new(Navigator::new(view, curves))), ..Self::default() }
    }

    fn steer_by_lanes(&mut self, view: View<'_>) -> Option<Direction> {
        let board = view.board();
        let position = view.position();
        let is_proven =
            !position.has_twists() && position.rules().changed().all(|rule| PROVEN_RULES.contains(&rule));
        if !is_proven || view.snakes().len() > 1 || !view.me().is_alive() {
            self.navigator = None;
            return None;
        }
        self.navigator.take_if(|navigator| navigator.board() != board);
        let navigator = self
            .navigator
            .get_or_insert_with(|| Box::new(Navigator::new(view, weights::curves_for(board.floor_count()))));
        let direction = navigator.steer(view)?;
        self.route.clear();
        self.route.extend(navigator.route().iter().map(|&spot| board.cell(spot.into())));
        self.certain_length = navigator.certain_length();
        Some(direction)
    }
}

impl Pilot for Expert {
    fn steer(&mut self, view: View<'_>) -> Direction {
        self.steer_by_lanes(view).unwrap_or_else(|| {
            let direction = self.fallback.steer(view);
            self.fallback.route().clone_into(&mut self.route);
            self.certain_length = None;
            direction
        })
    }

    fn route(&self) -> &[Cell] {
        &self.route
    }

    fn certain_length(&self) -> Option<usize> {
        self.certain_length
    }

    /// The lanes that the snake lies on, if it does.
    fn marks(&self, view: View<'_>) -> Vec<(Cell, Mark)> {
        let navigator = self.navigator.as_ref().filter(|navigator| navigator.board() == view.board());
        navigator.filter(|_| view.snakes().len() == 1).map(|navigator| navigator.marks()).unwrap_or_default()
    }
}
