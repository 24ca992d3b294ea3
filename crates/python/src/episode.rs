//! One game as learners play it. They steer the first snakes, and the rival pilot any others.

use pyo3::PyResult;
use snake_engine::{Direction, Events, Game, MAX_SNAKES, Recorder, Verdict};
use snake_match::{Ending, Referee};
use snake_pilot::Kind;

use crate::history::History;
use crate::observe::{Arrivals, Sight};
use crate::seat::PilotSeat;
use crate::settings::{EnvSettings, pilot_named};
use crate::value_error;

/// Added to an episode's seed to give the next one's. It is the fraction of √2, whose multiples keep
/// far apart, so games that start on neighbouring seeds never meet on one.
const SEED_STRIDE: u64 = 0x6A09_E667_F3BC_C909;

/// What a pickle holds: the seed, the moves, and each seat's pilot, snake and steps.
pub type Stored = (u64, Vec<u8>, Vec<(String, usize, Vec<u64>)>);

/// The result of one step for one learner.
#[derive(Clone, Copy, Default)]
pub struct Transition {
    pub reward: f64,
    pub terminated: bool,
    pub truncated: bool,
}

#[derive(Clone)]
pub struct Episode {
    game: Game,
    moves: History,
    arrivals: Arrivals,
    /// Boxed, as few steps need it. That lets more games fit in the processor's cache.
    referee: Box<Referee>,
    /// The step at which it is truncated, unless a learner eats first.
    last_step: u64,
    /// Before this step, only a meal or a crash can bring points or an end.
    quiet_until: u64,
    /// How the referee has ended it.
    ending: Option<Ending>,
    /// For each learner, whether it has won.
    won: [bool; MAX_SNAKES],
    /// Whether it has an `ending`, or was truncated.
    has_ended: bool,
    seats: Vec<PilotSeat>,
}

impl Episode {
    pub fn new(settings: &EnvSettings) -> Self {
        let game = settings.start.clone();
        Self {
            moves: History::new(),
            arrivals: if settings.observer.needs_arrivals() {
                Arrivals::of(&game)
            } else {
                Arrivals::default()
            },
            referee: Box::new(settings.referee()),
            last_step: settings.last_step(0),
            quiet_until: 0,
            ending: None,
            won: [false; MAX_SNAKES],
            has_ended: false,
            seats: Vec::new(),
            game,
        }
    }

    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    #[inline]
    pub fn sight(&self, snake: usize) -> Sight<'_> {
        Sight::new(self.game.view(snake), &self.arrivals)
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    #[inline]
    pub fn has_won(&self, snake: usize) -> bool {
        self.won[snake]
    }

    /// Whether `snake` has crashed or starved.
    #[inline]
    pub fn is_out(&self, snake: usize) -> bool {
        let has_starved = |ending| self.referee.has_starved(&self.game, ending, snake);
        !self.game.snakes()[snake].is_alive() || self.ending.is_some_and(has_starved)
    }

    /// Starts the game of `seed`, or else the one that follows this one.
    pub fn reset(&mut self, settings: &EnvSettings, seed: Option<u64>) {
        self.game.reset(seed.unwrap_or(self.game.seed().wrapping_add(SEED_STRIDE)));
        self.moves.clear();
        self.arrivals.start_again(&self.game);
        self.seats.clear();
        (*self.referee, self.last_step) = (settings.referee(), settings.last_step(0));
        (self.ending, self.won, self.has_ended) = (None, [false; MAX_SNAKES], false);
        self.quiet_until = self.next_deadline();
    }

    /// Plays one step, with an action for each of the `N` learners.
    #[inline(always)]
    pub fn step<const N: usize>(&mut self, settings: &EnvSettings, actions: [u8; N]) -> [Transition; N] {
        let learners = &self.game.snakes()[..N];
        let before: [_; N] =
            std::array::from_fn(|snake| learners[snake].is_alive().then(|| learners[snake].score()));
        let directions: [_; N] = std::array::from_fn(|snake| {
            // The engine ignores a reversal too, but expects it to be rare. A learner's are not.
            learners[snake].obeyed(settings.actions.direction(actions[snake], learners[snake].heading()))
        });
        let is_quiet = if self.game.snakes().len() == N {
            self.play(settings, &directions)
        } else {
            self.play_with_rivals(settings, &directions)
        };
        if is_quiet {
            let reward = |score: Option<u32>| score.map_or(0.0, |_| settings.reward_step);
            before.map(|score| Transition { reward: reward(score), ..Transition::default() })
        } else {
            std::array::from_fn(|snake| self.transition(settings, snake, before[snake]))
        }
    }

    #[inline(never)]
    fn play_with_rivals(&mut self, settings: &EnvSettings, learners: &[Direction]) -> bool {
        let directions = &mut [Direction::Up; MAX_SNAKES][..self.game.snakes().len()];
        for (snake, direction) in directions.iter_mut().enumerate() {
            if let Some(&chosen) = learners.get(snake) {
                *direction = chosen;
            } else if self.game.snakes()[snake].is_alive() {
                *direction = self.ask(settings.rival, snake);
            }
        }
        self.play(settings, directions)
    }

    /// Plays one step, with one direction for each snake. Says whether it was quiet: the snakes only moved.
    #[inline(always)]
    fn play(&mut self, settings: &EnvSettings, directions: &[Direction]) -> bool {
        let events = self.game.step(directions);
        directions.iter().for_each(|&direction| self.moves.push(direction));
        self.arrivals.follow(&self.game);
        let is_quiet = events == Events::default() && self.game.steps() < self.quiet_until;
        if !is_quiet {
            self.ask_the_referee(settings, events);
        }
        is_quiet
    }

    #[inline(never)]
    fn ask_the_referee(&mut self, settings: &EnvSettings, events: Events) {
        let (game, learners) = (&self.game, 0..settings.learners);
        if learners.clone().any(|snake| events.ate(snake)) {
            self.last_step = settings.last_step(game.steps());
        }
        self.referee.watch(game, events);
        self.ending = self.referee.ending(game);
        if let Some(ending) = self.ending {
            for snake in learners {
                self.won[snake] = self.referee.verdict(game, ending, &[], snake) == Verdict::Win;
            }
        }
        self.has_ended = self.ending.is_some() || game.steps() >= self.last_step;
        self.quiet_until = self.next_deadline();
    }

    /// The first step that can bring points or an end with no meal and no crash.
    fn next_deadline(&self) -> u64 {
        let game = &self.game;
        let starvations = (0..game.snakes().len()).filter_map(|snake| self.referee.starves_in(game, snake));
        // A trail scores in every step, and may fill the board in any.
        let waits = starvations.chain(game.rules().trail.then_some(1));
        waits.map(|wait| game.steps() + wait).fold(self.last_step, u64::min)
    }

    /// What the last step brought a learner that had `score` before it, or `None` if it was out already.
    ///
    /// A learner that is out is terminated only together with the others, when the episode ends.
    #[inline]
    fn transition(&self, settings: &EnvSettings, snake: usize, score: Option<u32>) -> Transition {
        let (steps, is_out) = (self.game.steps(), self.is_out(snake));
        let reward = score.map_or(0.0, |score| {
            let points = f64::from(self.game.snakes()[snake].score() - score) * settings.reward_point;
            settings.reward_step
                + if is_out { settings.reward_crash } else { points }
                + if self.has_won(snake) { settings.reward_win } else { 0.0 }
        });
        let terminated = self.ending.is_some() || (self.has_ended && is_out);
        // Gymnasium's own limit on steps also truncates an episode that ends in that very step.
        let truncated = (self.has_ended && !terminated) || steps >= settings.max_steps;
        Transition { reward, terminated, truncated }
    }

    /// The action that a pilot of this `kind` would take for `snake`. It is 0 once that plays no more.
    pub fn advice(&mut self, settings: &EnvSettings, kind: Kind, snake: usize) -> u8 {
        if self.has_ended || self.is_out(snake) {
            return 0;
        }
        settings.actions.action(self.ask(kind, snake), self.game.view(snake))
    }

    fn ask(&mut self, kind: Kind, snake: usize) -> Direction {
        let place = self.seats.iter().position(|seat| (seat.kind, seat.snake) == (kind, snake));
        let place = place.unwrap_or_else(|| {
            self.seats.push(PilotSeat::new(kind, snake, Vec::new()));
            self.seats.len() - 1
        });
        self.seats[place].steer(&self.game, &self.moves)
    }

    pub fn rows(&self) -> Vec<String> {
        self.game.to_string().lines().map(str::to_owned).collect()
    }

    /// Each snake's cells, head first. There are none for a snake that has left the board.
    pub fn bodies(&self) -> Vec<Vec<(u8, u8)>> {
        let mut bodies = vec![Vec::new(); self.game.snakes().len()];
        for (index, snake) in self.game.snakes_on_board() {
            bodies[index].extend(snake.cells().map(|cell| (cell.x, cell.y)));
        }
        bodies
    }

    pub fn code(&self, settings: &EnvSettings) -> PyResult<String> {
        let mut recorder =
            Recorder::new(settings.setup.clone().seed(self.game.seed())).map_err(value_error)?;
        let moves = Vec::from_iter(self.moves.directions());
        moves.chunks(self.game.snakes().len()).for_each(|directions| _ = recorder.step(directions));
        Ok(recorder.record().to_code())
    }

    pub fn store(&self) -> Stored {
        let seat = |seat: &PilotSeat| (seat.kind.name().to_owned(), seat.snake, seat.asked_at.clone());
        let moves = self.moves.directions().map(|direction| direction as u8).collect();
        (self.game.seed(), moves, self.seats.iter().map(seat).collect())
    }

    pub fn restore(settings: &EnvSettings, (seed, moves, seats): Stored) -> PyResult<Self> {
        let mut episode = Self::new(settings);
        episode.reset(settings, Some(seed));
        let moves: Vec<_> = moves.into_iter().map(|number| Direction::ALL[usize::from(number) % 4]).collect();
        moves.chunks(settings.start.snakes().len()).for_each(|step| _ = episode.play(settings, step));
        for (name, snake, asked_at) in seats {
            episode.seats.push(PilotSeat::new(pilot_named(&name)?, snake, asked_at));
        }
        Ok(episode)
    }
}
