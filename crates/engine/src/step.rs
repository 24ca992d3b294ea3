//! One step of the game, phase by phase, as "One step" in `docs/players/rules.md` tells it.
//!
//! All snakes move at once: each phase deals with every snake before the next begins, so their
//! order never matters. The phases are inlined, so that together they compile as one function.

use crate::{
    Bonus, Cause, Cell, Content, Crash, Direction, Events, Happening, MAX_SNAKES, Outcome, Position, Rules,
    Shift,
};

impl Position {
    /// Plays one step. Snake `i` is given `directions[i]`, and goes straight on if there is none.
    ///
    /// No new food falls, as that takes a [`Game`](crate::Game)'s seed. A position that is over does not change.
    #[inline(always)]
    pub fn step(&mut self, directions: &[Direction]) -> Events {
        match self.snakes.len() {
            _ if self.is_over() => Events::default(),
            _ if self.has_twists => play_with_twists(self, directions),
            1 => play::<1, false>(self, directions),
            _ => play_with_several(self, directions),
        }
    }
}

/// Plays one step of `N` snakes. With their number known, the compiler unrolls every loop over them.
/// With `TWISTS` known too, it leaves out all that plain Snake does not need.
#[inline(always)]
fn play<const N: usize, const TWISTS: bool>(position: &mut Position, wanted: &[Direction]) -> Events {
    let mut step = Step::<N, TWISTS>::begin(position);
    step.choose_directions(wanted);
    step.find_targets();
    step.free_tails();
    step.find_crashes();
    let pushes = if TWISTS { step.find_pushes() } else { [None; N] };
    step.stop_crashed();
    step.advance_and_score();
    if TWISTS {
        step.play_twists(pushes);
    }
    step.take_or_age_bonus();
    step.decide_outcome();
    step.position.last_events = step.events;
    step.events
}

/// The solo step is small enough to be inlined into its caller. These stay out of its way.
#[inline(never)]
fn play_with_several(position: &mut Position, wanted: &[Direction]) -> Events {
    match position.snakes.len() {
        2 => play::<2, false>(position, wanted),
        3 => play::<3, false>(position, wanted),
        _ => play::<MAX_SNAKES, false>(position, wanted),
    }
}

#[inline(never)]
fn play_with_twists(position: &mut Position, wanted: &[Direction]) -> Events {
    position.shifts.clear();
    match position.snakes.len() {
        1 => play::<1, true>(position, wanted),
        2 => play::<2, true>(position, wanted),
        3 => play::<3, true>(position, wanted),
        _ => play::<MAX_SNAKES, true>(position, wanted),
    }
}

/// A step under way. Each array has one entry for each snake.
struct Step<'a, const N: usize, const TWISTS: bool> {
    position: &'a mut Position,
    /// `None` for a snake that crashed in an earlier step.
    directions: [Option<Direction>; N],
    /// The cell that each aims at, or else what it hits.
    targets: [Result<Cell, Cause>; N],
    /// Where the contents keep those cells.
    places: [u32; N],
    eats: [bool; N],
    events: Events,
}

impl<'a, const N: usize, const TWISTS: bool> Step<'a, N, TWISTS> {
    #[inline(always)]
    fn begin(position: &'a mut Position) -> Self {
        position.steps += 1;
        let targets = [Err(Cause::Edge); N];
        Self {
            position,
            directions: [None; N],
            targets,
            places: [0; N],
            eats: [false; N],
            events: Events::default(),
        }
    }

    /// The snakes that began this step alive, each as its index and its direction.
    #[inline(always)]
    fn living(&self) -> impl Iterator<Item = (usize, Direction)> + use<N, TWISTS> {
        let directions = self.directions;
        (0..N).filter_map(move |index| Some((index, directions[index]?)))
    }

    #[inline(always)]
    fn leaves_trails(&self) -> bool {
        TWISTS && self.position.rules.trail
    }

    #[inline(always)]
    fn grows(&self, index: usize) -> bool {
        self.eats[index] || self.leaves_trails()
    }

    /// 1. Direction. A snake keeps its heading if it is given none, or is told to turn into its neck.
    #[inline(always)]
    fn choose_directions(&mut self, wanted: &[Direction]) {
        for (index, direction) in self.directions.iter_mut().enumerate() {
            let snake = &self.position.snakes[index];
            *direction = snake.is_alive().then(|| snake.next_direction(wanted.get(index).copied()));
        }
    }

    /// 2. Target. The board says where a move leads, across edges and through portals.
    #[inline(always)]
    fn find_targets(&mut self) {
        for (index, direction) in self.living() {
            let exits = self.position.board().exits(self.position.snakes[index].head());
            self.targets[index] = exits.targets[direction as usize];
            self.places[index] = exits.places[direction as usize];
            self.eats[index] = self.position.contents.at(self.places[index]) == Content::FOOD;
        }
    }

    /// 3. Tails. A snake that aims at food keeps its tail. The cell of any other tail may be entered.
    #[inline(always)]
    fn free_tails(&mut self) {
        for (index, _) in self.living() {
            let snake = &self.position.snakes[index];
            // The head is about to become the neck, unless it is the tail too.
            self.position.contents[snake.head()] = Content::body(index);
            if !self.grows(index) {
                self.position.contents[snake.tail()] = Content::NOTHING;
            }
        }
    }

    /// 4. Crashes. Every move is judged before any is made.
    #[inline(always)]
    fn find_crashes(&mut self) {
        let aims = self.targets;
        for (index, aim) in aims.iter().enumerate() {
            let Ok(cell) = *aim else { continue };
            self.targets[index] = match self.position.contents.at(self.places[index]) {
                _ if self.meets_a_head(index, cell, &aims) => Err(Cause::HeadOn),
                content if !content.blocks() || (TWISTS && content == Content::CRATE) => continue,
                content => Err(match content.owner() {
                    Some(owner) if owner == index => Cause::OwnBody,
                    Some(_) => Cause::OtherBody,
                    None => Cause::Wall,
                }),
            };
        }
    }

    /// A snake that aims at a crate pushes it, or crashes if the cell beyond is taken or wanted by another.
    fn find_pushes(&mut self) -> [Option<Shift>; N] {
        let (position, directions) = (&*self.position, self.directions);
        // These aims include those of snakes that crash, so that no snake's fate depends on another's.
        let aims: [_; N] = std::array::from_fn(|index| {
            position.board().next(position.snakes[index].head(), directions[index]?)
        });
        let pushes: [_; N] = std::array::from_fn(|index| {
            let from = aims[index].filter(|&cell| position.has_crate(cell))?;
            Some(Shift { from, to: position.board().next(from, directions[index]?)? })
        });
        let has_room = |push: &Shift| {
            position.contents[push.to] == Content::NOTHING
                && !aims.contains(&Some(push.to))
                && pushes.iter().flatten().filter(|other| other.to == push.to).count() == 1
        };
        std::array::from_fn(|index| {
            self.targets[index].ok().filter(|&cell| position.has_crate(cell))?;
            let push = pushes[index].filter(has_room);
            if push.is_none() {
                self.targets[index] = Err(Cause::Crate);
            }
            push
        })
    }

    /// Whether another snake aims at `cell` too, or would trade places with snake `index`.
    #[inline(always)]
    fn meets_a_head(&self, index: usize, cell: Cell, aims: &[Result<Cell, Cause>; N]) -> bool {
        let head = |snake: usize| self.position.snakes[snake].head();
        let meets = |other, theirs| theirs == cell || (theirs == head(index) && cell == head(other));
        (0..N).any(|other| other != index && aims[other].is_ok_and(|theirs| meets(other, theirs)))
    }

    /// A crashed snake stays where it was in a solo game, and is taken off the board in any other.
    #[inline(always)]
    fn stop_crashed(&mut self) {
        for (index, direction) in self.living() {
            let Err(cause) = self.targets[index] else { continue };
            let snake = &mut self.position.snakes[index];
            snake.crash = Some(Crash { cause, direction, step: self.position.steps });
            self.events.add_crash(index);
            if N == 1 {
                self.position.contents.lay_snake(snake, index);
            } else {
                self.position.contents.lift_snake(snake);
                self.position.covered -= snake.length();
            }
        }
    }

    /// 5. Score. The other snakes move, and a meal is one point and one more cell.
    #[inline(always)]
    fn advance_and_score(&mut self) {
        for (index, direction) in self.living() {
            let Ok(cell) = self.targets[index] else { continue };
            let (grows, leaves_trail) = (self.grows(index), self.leaves_trails());
            let snake = &mut self.position.snakes[index];
            snake.advance(cell, direction, grows);
            self.position.contents.set(self.places[index], Content::head(index));
            if grows {
                snake.score += 1;
                self.position.covered += 1;
            }
            if self.eats[index] {
                snake.score += if leaves_trail { Rules::TRAIL_MEAL } else { 0 };
                snake.meals += 1;
                remove_food(self.position, cell);
                self.events.add_meal(index);
            }
        }
    }

    /// Crates move, snakes that ate flip, food hops, and crates on marks open.
    fn play_twists(&mut self, pushes: [Option<Shift>; N]) {
        let Self { position, events, .. } = self;
        for push in pushes.into_iter().flatten() {
            position.move_crate(push);
            events.add(Happening::CratePushed);
        }
        if position.rules.flip {
            for index in (0..N).filter(|&index| events.ate(index)) {
                position.snakes[index].flip();
                position.contents.lay_snake(&position.snakes[index], index);
            }
        }
        let is_anyone_left = position.snakes.iter().any(|snake| snake.is_alive());
        if position.rules.runaway && position.steps % 2 == 0 && is_anyone_left {
            position.hop_food(events);
        }
        if events.has(Happening::CratePushed) {
            position.open_crates(events);
        }
    }

    /// 6. Bonus. The one on the board is taken, or grows older.
    #[inline(always)]
    fn take_or_age_bonus(&mut self) {
        let Some(bonus) = self.position.bonus else { return };
        self.position.bonus = None;
        if let Some(taker) = self.position.contents[bonus.cell].owner() {
            self.position.snakes[taker].score += bonus.worth();
            self.events.add_bonus(taker, bonus.worth());
        } else if bonus.steps_left > 1 {
            self.position.bonus = Some(Bonus { steps_left: bonus.steps_left - 1, ..bonus });
        }
    }

    /// 7. The end, which only growth or a crash can bring. The last two phases need the seed, so they are in `game.rs`.
    #[inline(always)]
    fn decide_outcome(&mut self) {
        if !self.events.has_meal_or_crash() && !self.leaves_trails() {
            return;
        }
        self.position.outcome =
            match self.position.snakes[..N].iter().filter(|snake| snake.is_alive()).count() {
                0 => Some(Outcome::Crashed),
                1 if N > 1 => Some(Outcome::Won),
                _ if self.position.covered == self.position.floor_left() => Some(Outcome::Won),
                _ => None,
            };
    }
}

/// Takes an eaten piece off the list, and keeps the rest oldest first.
fn remove_food(position: &mut Position, eaten: Cell) {
    let food = &mut position.food;
    // Only a map can hold more food than the rules place. It lists its food row by row, until a twist moves some.
    let is_long = food.len() > usize::from(Rules::MAX_FOOD);
    let found = is_long.then(|| food.binary_search_by_key(&(eaten.y, eaten.x), |cell| (cell.y, cell.x)).ok());
    let Some(place) = found.flatten().or_else(|| food.iter().position(|&cell| cell == eaten)) else { return };
    food.remove(place);
    if position.rules.runaway {
        position.props.courses.remove(place);
    }
}
