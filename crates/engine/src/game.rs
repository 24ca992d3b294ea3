//! A game: a position, and the seed that decides where its food falls.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use crate::twists::crate_and_mark;
use crate::{Cell, Direction, Events, Happening, MapError, Position, Setup, Speed, food};

/// A [`Position`] on which new food falls. It has all the methods that read one, and prints as board text.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    /// The position before any food fell. Shared, so that a copy of the game is cheap.
    first: Arc<Position>,
    pub(crate) seed: u64,
    food_placed: u64,
    pub(crate) first_speed: Speed,
}

impl Game {
    /// Checks `setup`, places any missing snakes, and then the first food.
    pub fn new(setup: Setup) -> Result<Self, MapError> {
        let mut game = Self::before_food(&setup)?;
        game.top_up_food();
        Ok(game)
    }

    /// The game that a record stores: snakes placed, and only the food that the map draws.
    pub(crate) fn before_food(setup: &Setup) -> Result<Self, MapError> {
        let position = setup.position()?;
        let first = Arc::new(position.clone());
        Ok(Self { position, first, seed: setup.seed, food_placed: 0, first_speed: setup.speed })
    }

    /// Starts again as [`new`](Self::new) would with `seed`. It reuses this game's memory, so it suits
    /// playing millions of games.
    pub fn reset(&mut self, seed: u64) {
        self.position.reset_to(&self.first);
        (self.seed, self.food_placed) = (seed, 0);
        self.top_up_food();
    }

    /// Plays one [`Position::step`], and then lets new food and a new bonus fall.
    #[inline(always)]
    pub fn step(&mut self, directions: &[Direction]) -> Events {
        if self.has_twists() {
            return self.step_with_twists(directions);
        }
        let events = self.position.step(directions);
        // Only a meal takes food away, and only a crash makes room for food that had none.
        if events.has_meal_or_crash() {
            self.restock();
        }
        events
    }

    #[inline(never)]
    fn step_with_twists(&mut self, directions: &[Direction]) -> Events {
        let events = self.position.step(directions);
        if self.is_over() {
            return events;
        }
        if self.rules().stones {
            self.position.drop_stones(self.seed);
        }
        let causes = [Happening::CratePushed, Happening::StoneFell];
        if self.rules().trail || causes.into_iter().any(|cause| self.last_events().has(cause)) {
            self.position.remove_lost_crates();
        }
        self.restock();
        self.last_events()
    }

    /// 8. Food. If play goes on, pieces fall until the board holds enough, or has no free cell.
    #[inline(always)]
    pub(crate) fn top_up_food(&mut self) {
        // A crate stands for a piece of food, as long as there is a mark for it.
        let pieces = |game: &Self| game.food().len() + game.crates().len().min(game.marks().len());
        while !self.is_over() && pieces(self) < usize::from(self.rules().food) {
            if let Some((cell, mark)) = self.next_crate() {
                self.position.add_crate(cell, mark);
            } else if let Some(cell) = food::piece(&self.position, self.seed, self.food_placed) {
                self.position.add_food(cell);
            } else {
                break;
            }
            self.food_placed += 1;
        }
    }

    #[inline]
    fn next_crate(&self) -> Option<(Cell, Cell)> {
        self.rules().crates.then(|| crate_and_mark(&self.position, self.seed, self.food_placed))?
    }

    /// Phase 8, and then 9: a new bonus, which replaces one that is still there.
    #[inline(never)]
    fn restock(&mut self) {
        self.top_up_food();
        if self.rules().bonus && !self.is_over() {
            self.position.bonus = food::earned_bonus(&self.position, self.seed).or(self.bonus());
        }
    }

    /// The game as it stands, without its seed.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many pieces of food have fallen. With the position and the seed, it decides how the game can go on.
    pub fn pieces_fallen(&self) -> u64 {
        self.food_placed
    }

    /// The seed of the food.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Where the next piece would fall on the board as it is now. `None` if no cell is free.
    ///
    /// Each piece draws from a stream of its own until it finds a free cell. So two players on one
    /// seed meet the same food wherever their bodies allow.
    pub fn next_food(&self) -> Option<Cell> {
        let in_crate = self.next_crate().map(|(cell, _)| cell);
        in_crate.or_else(|| food::piece(&self.position, self.seed, self.food_placed))
    }

    /// The time of the next step, which the rush rule shortens.
    pub fn speed(&self) -> Speed {
        if self.rules().rush { self.first_speed.rushed(self.meals()) } else { self.first_speed }
    }
}

/// Only for reading: a game changes by its own [`step`](Game::step) alone.
impl Deref for Game {
    type Target = Position;

    #[inline]
    fn deref(&self) -> &Position {
        &self.position
    }
}

/// Games are equal if they stand alike and will go on alike, however they began.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let history = |game: &Self| (game.steps(), game.seed, game.food_placed, game.first_speed);
        history(self) == history(other) && self.position == other.position
    }
}

impl Eq for Game {}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)
    }
}
