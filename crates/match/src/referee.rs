//! When a match ends, and who has won it.
//!
//! The engine only knows who has crashed. Between computers that is not enough, as a snake that circles
//! outlives one that grows. So two rules are added when no person plays and there is no level:
//!
//! - Of the last two snakes, one that goes too long without a meal is out.
//! - If nobody outlives the others, the higher score wins.

use snake_engine::{Cause, Events, Game, MAX_SNAKES, Snake, SnakeResult, Verdict};
use snake_levels::{Goal, Status};
use snake_pilot::Stakes;

/// In a duel, a snake must eat within this many times the board's width plus its height.
const HUNGER_PER_SIDE: u64 = 5;
/// A game in which nobody eats for this long is going nowhere.
const IDLE_STEPS_PER_CELL: u64 = 100;

/// What a match is played to.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// How many snakes, from the first, are not rivals. The match ends when none of them lives.
    pub players: usize,
    /// A level's goal, for the first snake.
    pub goal: Option<Goal>,
    /// The step after which it is stopped.
    pub max_steps: Option<u64>,
    /// Whether it is stopped after 100 steps per cell with no meal, as it should be when nobody watches.
    pub stops_when_idle: bool,
}

impl Terms {
    /// With no goal and no limit.
    pub fn for_players(players: usize) -> Self {
        Self { players, goal: None, max_steps: None, stops_when_idle: false }
    }
}

/// Why a match has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The only player crashed. Rivals may live on, but nobody is made to watch them.
    Crashed(Cause),
    /// Snakes cover all the floor.
    Filled,
    /// This player outlived every other snake.
    Survived(usize),
    /// The last snakes crashed in one step.
    AllCrashed,
    /// The players have crashed, and a rival outlived them.
    RivalsWon,
    /// A level's goal is met.
    GoalMet,
    /// In a duel of computers, a snake went too long without a meal.
    Starved,
    /// It was given up, a limit was reached, or a bot failed.
    Stopped,
}

impl Ending {
    /// Whether it calls for a celebration.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Filled | Self::Survived(_) | Self::GoalMet)
    }
}

/// Follows a game step by step, and applies its [`Terms`].
#[derive(Clone, Debug)]
pub struct Referee {
    pub(crate) terms: Terms,
    /// Whether a person has steered any snake.
    pub(crate) has_person: bool,
    /// For each snake, the step from which its hunger counts.
    fed_at: [u64; MAX_SNAKES],
    last_meal: u64,
}

impl Referee {
    /// For a game that has had no step yet.
    pub fn new(terms: Terms, has_person: bool) -> Self {
        Self { terms, has_person, fed_at: [0; MAX_SNAKES], last_meal: 0 }
    }

    /// Notes what happened in the step that led to `game`.
    pub fn watch(&mut self, game: &Game, events: Events) {
        for snake in 0..game.snakes().len() {
            if events.ate(snake) {
                (self.fed_at[snake], self.last_meal) = (game.steps(), game.steps());
            }
            if events.crashed(snake) {
                // Of three or four snakes, the last two begin their duel unhurried.
                self.fed_at = [game.steps(); MAX_SNAKES];
            }
        }
    }

    /// Whether the rules for computers hold.
    pub(crate) fn is_between_computers(&self, game: &Game) -> bool {
        game.snakes().len() > 1 && !self.has_person && self.terms.goal.is_none()
    }

    /// Within how many steps `snake` must eat, if it must. At 0 it is out.
    pub fn starves_in(&self, game: &Game, snake: usize) -> Option<u64> {
        // Snakes that leave trails cannot wait, as they run out of floor.
        let is_in_a_duel = self.is_between_computers(game)
            && !game.rules().trail
            && game.snakes()[snake].is_alive()
            && game.snakes().iter().filter(|snake| snake.is_alive()).count() == 2;
        let limit = HUNGER_PER_SIDE * (game.board().width() + game.board().height()) as u64;
        is_in_a_duel.then(|| (self.fed_at[snake] + limit).saturating_sub(game.steps()))
    }

    /// What a pilot must know of the rules for computers.
    pub fn stakes(&self, game: &Game, snake: usize) -> Stakes {
        Stakes {
            score_breaks_ties: self.is_between_computers(game),
            starves_in: self.starves_in(game, snake),
        }
    }

    /// After how many more steps the game is stopped, if nobody eats meanwhile.
    pub fn stops_in(&self, game: &Game) -> Option<u64> {
        let idle = self.last_meal + IDLE_STEPS_PER_CELL * game.board().area() as u64;
        let limits = self.terms.max_steps.into_iter().chain(self.terms.stops_when_idle.then_some(idle));
        limits.min().map(|last| last.saturating_sub(game.steps()))
    }

    /// Why the match ends at this position, if it does.
    pub fn ending(&self, game: &Game) -> Option<Ending> {
        if self.terms.goal.is_some_and(|goal| goal.status(game) == Status::Finished) {
            return Some(Ending::GoalMet);
        }
        let (players, rivals) = game.snakes().split_at(self.terms.players);
        let has_starved = |snake| self.starves_in(game, snake) == Some(0);
        match (players.iter().position(Snake::is_alive), players) {
            (Some(player), _) if game.snakes().len() > 1 && game.winner() == Some(player) => {
                Some(Ending::Survived(player))
            }
            (Some(_), _) if game.is_over() => Some(Ending::Filled),
            (Some(_), _) if (0..game.snakes().len()).any(has_starved) => Some(Ending::Starved),
            (Some(_), _) => (self.stops_in(game) == Some(0)).then_some(Ending::Stopped),
            (None, [player]) => player.crash().map(|crash| Ending::Crashed(crash.cause)),
            (None, _) if rivals.iter().any(Snake::is_alive) => Some(Ending::RivalsWon),
            (None, _) => Some(Ending::AllCrashed),
        }
    }

    /// How each snake did in a match with this `ending`. `failures` says, for each, why its bot failed.
    pub fn results(&self, game: &Game, ending: Ending, failures: &[Option<String>]) -> Vec<SnakeResult> {
        let result = |snake| SnakeResult {
            result: self.verdict(game, ending, failures, snake),
            starved: self.has_starved(game, ending, snake),
            failure: failures.get(snake).cloned().flatten(),
        };
        (0..game.snakes().len()).map(result).collect()
    }

    /// Whether `snake` is out for going too long without a meal, in a match with this `ending`.
    #[inline]
    pub fn has_starved(&self, game: &Game, ending: Ending, snake: usize) -> bool {
        ending == Ending::Starved && self.starves_in(game, snake) == Some(0)
    }

    /// What a match with this `ending` counts as for `snake`. It is the chief part of the [`results`](Self::results).
    pub fn verdict(&self, game: &Game, ending: Ending, failures: &[Option<String>], snake: usize) -> Verdict {
        let snakes = game.snakes();
        let has_failed = |snake: usize| failures.get(snake).is_some_and(Option::is_some);
        let is_by_score = self.is_between_computers(game) && !matches!(ending, Ending::RivalsWon);
        // Whoever has the most of this wins. It compares one thing after the other.
        let merit = |snake: usize| {
            let met_goal = ending == Ending::GoalMet && snake == 0;
            let lasted = snakes[snake].crash().map_or(u64::MAX, |crash| crash.step);
            let score = if is_by_score { snakes[snake].score() } else { 0 };
            (!has_failed(snake), met_goal, lasted, !self.has_starved(game, ending, snake), score)
        };
        let best_other = (0..snakes.len()).filter(|&other| other != snake).map(merit).max();
        match best_other {
            _ if has_failed(snake) => Verdict::Loss,
            // Alone or in a level, a crash loses, and only the goal wins.
            _ if best_other.is_none() || (self.terms.goal.is_some() && snake == 0) => match ending {
                _ if ending.is_win() => Verdict::Win,
                _ if snakes[snake].is_alive() => Verdict::Draw,
                _ => Verdict::Loss,
            },
            Some(other) if merit(snake) > other => Verdict::Win,
            Some(other) if merit(snake) == other => Verdict::Draw,
            _ => Verdict::Loss,
        }
    }
}
