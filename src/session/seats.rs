//! The seats of one game, one for each snake.

use std::ops::{Index, IndexMut};

use snake_engine::{Direction, Game, MAX_SNAKES, Record};
use snake_pilot::Kind;

use super::{Answer, Seat};
use crate::settings::Choices;
use crate::steering::{Lineup, Steerer};

/// Takes the seat of a bot that is not running, or of a pilot that this version lacks.
const STAND_IN: Kind = Kind::Hunter;

/// Why a step cannot be played, with the snake whose seat is the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Thinking(usize),
    Failed(usize),
}

pub struct Seats(Vec<Seat>);

impl Seats {
    pub fn of(record: &Record) -> Self {
        let seat = |(snake, steerer): (usize, &Steerer)| match steerer {
            Steerer::Player if snake < Choices::MAX_PLAYERS => Seat::player(),
            other => Seat::built_in(other.pilot().unwrap_or(STAND_IN), record.setup().seed, snake),
        };
        Self(Lineup::of(record).all().iter().enumerate().map(seat).collect())
    }

    pub fn lineup(&self) -> Lineup {
        Lineup::new(self.0.iter().map(|seat| seat.steerer().clone()))
    }

    pub fn are_ready(&self) -> bool {
        self.0.iter().all(Seat::is_ready)
    }

    /// The snakes that people steer.
    pub fn of_players(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&snake| self.0[snake].is_player())
    }

    pub fn forget_turns(&mut self) {
        self.0.iter_mut().for_each(Seat::forget_turns);
    }

    /// Every snake's move for the coming step. All seats are asked, so that bots think at the same time.
    pub fn directions(&mut self, game: &Game) -> Result<[Direction; MAX_SNAKES], Delay> {
        let (mut directions, mut delay) = ([Direction::Up; MAX_SNAKES], None);
        for (snake, seat) in self.0.iter_mut().enumerate() {
            match seat.answer(game, snake) {
                Answer::Move(direction) => directions[snake] = direction,
                Answer::Pending => delay = delay.or(Some(Delay::Thinking(snake))),
                Answer::Failed => return Err(Delay::Failed(snake)),
            }
        }
        delay.map_or(Ok(directions), Err)
    }

    pub fn stepped(&mut self) {
        self.0.iter_mut().for_each(Seat::stepped);
    }
}

impl Index<usize> for Seats {
    type Output = Seat;

    fn index(&self, snake: usize) -> &Seat {
        &self.0[snake]
    }
}

impl IndexMut<usize> for Seats {
    fn index_mut(&mut self, snake: usize) -> &mut Seat {
        &mut self.0[snake]
    }
}
