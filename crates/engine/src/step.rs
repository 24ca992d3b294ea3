//! One step of the game. All snakes move at once, so their order never matters.

use crate::game::Content;
use crate::{Cause, Cell, Crash, Direction, Game, MAX_SNAKES, Outcome};

/// What happened in one step, for sounds and effects. Each method takes a snake's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    // One bit for each snake, so that all of this is returned in a register.
    ate: u8,
    crashed: u8,
    /// Who took the bonus, and for how many points.
    bonus: Option<(u8, u8)>,
}

impl Events {
    /// Whether that snake ate food.
    pub fn ate(&self, snake: usize) -> bool {
        snake < MAX_SNAKES && self.ate & 1 << snake != 0
    }

    /// Whether that snake crashed.
    pub fn crashed(&self, snake: usize) -> bool {
        snake < MAX_SNAKES && self.crashed & 1 << snake != 0
    }

    /// The points that that snake got from a bonus, or 0.
    pub fn bonus(&self, snake: usize) -> u32 {
        self.bonus.filter(|&(taker, _)| usize::from(taker) == snake).map_or(0, |(_, points)| points.into())
    }
}

/// What a living snake is about to do.
#[derive(Clone, Copy)]
struct Move {
    direction: Direction,
    target: Result<Cell, Cause>,
    grows: bool,
}

impl Game {
    /// Plays one step. Snake `i` is given `directions[i]`, and goes straight on if there is none.
    ///
    /// A game that is over does not change.
    #[inline]
    pub fn step(&mut self, directions: &[Direction]) -> Events {
        if self.is_over() {
            return Events::default();
        }
        // One rule book, compiled for each number of snakes so that its loops unroll. The solo one is
        // small enough to go inside its caller, which saves a sixth of its instructions.
        match self.snakes.len() {
            1 => self.step_snakes::<1>(directions),
            _ => self.step_several(directions),
        }
    }

    #[inline(never)]
    fn step_several(&mut self, directions: &[Direction]) -> Events {
        match self.snakes.len() {
            2 => self.step_snakes::<2>(directions),
            3 => self.step_snakes::<3>(directions),
            _ => self.step_snakes::<MAX_SNAKES>(directions),
        }
    }

    #[inline(always)]
    fn step_snakes<const N: usize>(&mut self, directions: &[Direction]) -> Events {
        self.steps += 1;
        let mut events = Events::default();
        let mut moves = [None; N];
        for (index, planned) in moves.iter_mut().enumerate() {
            *planned = self.plan(index, directions.get(index).copied());
        }
        let living = || (0..N).filter_map(|index| Some((index, moves[index]?)));

        // Tails go first, which makes the cells that they leave safe.
        for (index, _) in living().filter(|(_, planned)| !planned.grows) {
            self.contents[self.snakes[index].tail()] = Content::Nothing;
        }
        // Every move is judged before any is made.
        let mut landings = [Err(Cause::Edge); N];
        for (index, planned) in living() {
            landings[index] = planned.target.and_then(|target| self.judge(index, target, &moves));
        }
        for (index, planned) in living() {
            if let Err(cause) = landings[index] {
                self.crash(index, cause, planned);
                events.crashed |= 1 << index;
            }
        }
        for (index, planned) in living() {
            if let Ok(cell) = landings[index] {
                self.advance(index, cell, planned);
                events.ate |= u8::from(planned.grows) << index;
            }
        }

        self.outcome = self.judge_game::<N>();
        if !self.is_over() && self.food.len() < usize::from(self.rules.food) {
            self.place_food();
        }
        if self.rules.bonus {
            events.bonus = self.take_or_age_bonus();
            if events.ate != 0 && !self.is_over() {
                self.place_bonus(events.ate.count_ones());
            }
        }
        events
    }

    #[inline(always)]
    fn plan(&self, index: usize, wanted: Option<Direction>) -> Option<Move> {
        let snake = Some(&self.snakes[index]).filter(|snake| snake.is_alive())?;
        let direction = match wanted {
            Some(direction) if snake.obeyed(direction) == direction => direction,
            _ => {
                // Marked as rare, so that the processor need not wait for the last step's heading.
                std::hint::cold_path();
                snake.heading()
            }
        };
        let target = self.board().travel(snake.head(), direction);
        let grows = target.is_ok_and(|cell| self.contents[cell] == Content::Food);
        Some(Move { direction, target, grows })
    }

    /// Lets snake `index` land on `target`, or says what it hits there.
    #[inline(always)]
    fn judge(&self, index: usize, target: Cell, moves: &[Option<Move>]) -> Result<Cell, Cause> {
        for (other, planned) in moves.iter().enumerate().filter(|&(other, _)| other != index) {
            let Some(Move { target: Ok(theirs), .. }) = *planned else { continue };
            let swaps = theirs == self.snakes[index].head() && target == self.snakes[other].head();
            if theirs == target || swaps {
                return Err(Cause::HeadOn);
            }
        }
        match self.contents[target] {
            Content::Snake(owner) if usize::from(owner) == index => Err(Cause::OwnBody),
            Content::Snake(_) => Err(Cause::OtherBody),
            Content::Nothing | Content::Food => Ok(target),
        }
    }

    #[cold]
    fn crash(&mut self, index: usize, cause: Cause, planned: Move) {
        self.snakes[index].crash = Some(Crash { cause, direction: planned.direction, step: self.steps });
        let snake = &self.snakes[index];
        if self.is_on_board(snake) {
            self.contents[snake.tail()] = Content::Snake(index as u8);
        } else {
            snake.cells().for_each(|cell| self.contents[cell] = Content::Nothing);
            self.covered -= snake.length();
        }
    }

    #[inline(always)]
    fn advance(&mut self, index: usize, to: Cell, planned: Move) {
        let snake = &mut self.snakes[index];
        snake.advance(to, planned.direction, planned.grows);
        self.contents[to] = Content::Snake(index as u8);
        if planned.grows {
            snake.score += 1;
            snake.meals += 1;
            self.covered += 1;
            self.food.retain(|&cell| cell != to);
        }
    }

    #[inline(always)]
    fn judge_game<const N: usize>(&self) -> Outcome {
        match self.snakes[..N].iter().filter(|snake| snake.is_alive()).count() {
            0 => Outcome::Crashed,
            1 if N > 1 => Outcome::Won,
            _ if self.covered == self.board().floor_count() => Outcome::Won,
            _ => Outcome::Stopped,
        }
    }
}
