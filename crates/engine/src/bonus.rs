//! Bonus food: points that fade. It never adds length and never moves the ordinary food.

use crate::game::Content;
use crate::{Cell, Game, Snake, SplitMix64};

const MEALS_PER_BONUS: u32 = 5;
/// Half its life, which leaves time to notice it and to go round the body.
const FARTHEST: u32 = Bonus::LIFETIME / 2;
const STEPS_PER_POINT: u32 = 4;
/// Mixed into the seed, so that bonuses have a stream of their own. It spells `BONUS`.
const STREAM: u64 = 0x42_4F_4E_55_53;

/// A bonus on the board. Board text prints it as `$`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bonus {
    /// Where it lies.
    pub cell: Cell,
    /// In how many more steps it can be taken.
    pub steps_left: u32,
}

impl Bonus {
    /// How many steps a new bonus lasts.
    pub const LIFETIME: u32 = 40;

    /// The points for taking it in the next step: from 10 down to 1.
    pub fn worth(self) -> u32 {
        self.steps_left.div_ceil(STEPS_PER_POINT)
    }
}

impl Game {
    /// Runs at the end of a step. Gives the snake that took the bonus, and its points.
    #[inline]
    pub(crate) fn take_or_age_bonus(&mut self) -> Option<(u8, u8)> {
        let bonus = self.bonus.take()?;
        if let Content::Snake(taker) = self.contents[bonus.cell] {
            self.snakes[usize::from(taker)].score += bonus.worth();
            return Some((taker, bonus.worth() as u8));
        }
        if bonus.steps_left > 1 {
            self.bonus = Some(Bonus { steps_left: bonus.steps_left - 1, ..bonus });
        }
        None
    }

    /// Places a bonus if the `new_meals` of this step have earned one.
    pub(crate) fn place_bonus(&mut self, new_meals: u32) {
        let earned = self.meals() / MEALS_PER_BONUS;
        if earned > (self.meals() - new_meals) / MEALS_PER_BONUS {
            self.bonus = self.new_bonus(earned - 1).or(self.bonus);
        }
    }

    /// Bonus number `n`, on a free cell that some head can reach in time.
    fn new_bonus(&self, n: u32) -> Option<Bonus> {
        let heads = self.snakes.iter().filter(|snake| snake.is_alive()).map(Snake::head);
        let distances =
            self.board().distances(heads, |cell| !matches!(self.contents[cell], Content::Snake(_)));
        let in_reach = |cell: Cell| distances[cell].is_some_and(|moves| moves <= FARTHEST);
        let cells: Vec<Cell> =
            self.board().cells().filter(|&cell| in_reach(cell) && self.is_free(cell)).collect();
        let choice = SplitMix64::stream(self.seed ^ STREAM, n.into()).below(cells.len());
        Some(Bonus { cell: *cells.get(choice)?, steps_left: Bonus::LIFETIME })
    }
}
