//! A tournament's arithmetic: who meets whom, and how the results add up to ranks.

use std::cmp::Ordering;

use snake_engine::{Rules, Snake, SnakeResult, Verdict};

use crate::{Bot, Match, ThinkingTime, cause_name};

/// How many standard deviations of a normal distribution hold 95% of it.
const Z: f64 = 1.96;

/// The ways in which a snake can be out of a game, as JSON and CSV name them.
pub const DEATHS: [&str; 8] =
    ["edge", "wall", "own_body", "other_body", "head_on", "crate", "starved", "failed"];

/// Which of [`DEATHS`] befell a snake, if any.
pub fn death(snake: &Snake, result: &SnakeResult) -> Option<&'static str> {
    let failed = result.failure.is_some().then_some("failed");
    failed.or(result.starved.then_some("starved")).or(cause_name(snake))
}

/// Every pair of `entrants`, in rounds in which nobody has two opponents. With an odd number, one rests in each.
pub fn rounds(entrants: usize) -> Vec<Vec<[usize; 2]>> {
    // The last entrant stays put, and the others move round a circle.
    let circle = entrants.next_multiple_of(2).saturating_sub(1);
    let round = |turn: usize| {
        let across = |reach: usize| [(turn + reach) % circle, (turn + circle - reach) % circle];
        let pairs = [[turn, circle]].into_iter().chain((1..=circle / 2).map(across));
        pairs.filter(|[_, other]| *other < entrants).collect()
    };
    (0..circle).map(round).collect()
}

/// How one entrant did. It holds sums, never the games. They are whole numbers, so equal results tie exactly.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// In a level, the games that met the goal.
    pub wins: u64,
    /// Alone, the games that were stopped.
    pub draws: u64,
    /// Failures are among them.
    pub losses: u64,
    /// The games in which its bot failed.
    pub failures: u64,
    /// How often it met each of [`DEATHS`].
    pub deaths: [u64; DEATHS.len()],
    /// The time that its moves took.
    pub thinking: ThinkingTime,
    steps: u64,
    /// The highest score that one of its games allowed.
    possible_score: u32,
    score: u64,
    squared_scores: u128,
    /// How much of a level's goal was done.
    progress: u64,
    steps_of_wins: u64,
}

impl Standing {
    /// Adds how `snake` did in a match that is over.
    pub fn add<B: Bot + ?Sized>(&mut self, played: &Match<B>, snake: usize) {
        let (game, Some(result)) = (played.game(), played.results().get(snake)) else { return };
        let count = |verdict| u64::from(result.result == verdict);
        let own = &game.snakes()[snake];
        let (score, room) = (own.score(), game.board().floor_count().saturating_sub(own.length()) as u32);
        let most_for_a_cell = if game.rules().trail { 1 + Rules::TRAIL_MEAL } else { 1 };
        self.merge(Self {
            wins: count(Verdict::Win),
            draws: count(Verdict::Draw),
            losses: count(Verdict::Loss),
            failures: result.failure.is_some().into(),
            deaths: DEATHS.map(|it| u64::from(death(own, result) == Some(it))),
            thinking: played.thinking(snake),
            steps: game.steps(),
            // Each meal takes up a cell. A bonus does not, so it sets the score no such limit.
            possible_score: if game.rules().bonus { u32::MAX } else { score + room * most_for_a_cell },
            score: score.into(),
            squared_scores: u128::from(score).pow(2),
            progress: played.terms().goal.map_or(0, |goal| goal.progress(game).0.into()),
            steps_of_wins: count(Verdict::Win) * game.steps(),
        });
    }

    /// Adds other games.
    pub fn merge(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
        self.failures += other.failures;
        self.deaths.iter_mut().zip(other.deaths).for_each(|(count, more)| *count += more);
        self.thinking.merge(other.thinking);
        self.steps += other.steps;
        self.possible_score = self.possible_score.max(other.possible_score);
        self.score += other.score;
        self.squared_scores += other.squared_scores;
        self.progress += other.progress;
        self.steps_of_wins += other.steps_of_wins;
    }

    /// How many games it holds.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// One for a win, and a half for a draw.
    pub fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// Of all its games.
    pub fn mean_score(&self) -> f64 {
        self.per_game(self.score)
    }

    /// Of all its games.
    pub fn mean_game_steps(&self) -> f64 {
        self.per_game(self.steps)
    }

    /// Of the games that it won, if any.
    pub fn mean_steps(&self) -> Option<f64> {
        (self.wins > 0).then(|| self.steps_of_wins as f64 / self.wins as f64)
    }

    fn per_game(&self, sum: u64) -> f64 {
        sum as f64 / self.games().max(1) as f64
    }

    /// Wilson's 95% interval for a share of the games. Unlike the usual one, it holds near 0 and 1.
    fn share_interval(&self, share: f64) -> (f64, f64) {
        let games = self.games() as f64;
        let middle = (share * games + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        ((middle - reach).max(0.0), (middle + reach).min(1.0))
    }

    /// Student's 95% interval for its mean score. One game gives none.
    fn score_interval(&self) -> Option<(f64, f64)> {
        let (games, mean) = (self.games() as f64, self.mean_score());
        let t = match self.games() {
            0 | 1 => return None,
            few @ 2..=4 => [12.71, 4.30, 3.18][few as usize - 2],
            // Within 1% of Student's t from here on.
            _ => Z + 2.4 / (games - 1.0) + 3.2 / (games - 1.0).powi(2),
        };
        let variance = (self.squared_scores as f64 - games * mean * mean).max(0.0) / (games - 1.0);
        let reach = t * (variance / games).sqrt();
        Some(((mean - reach).max(0.0), (mean + reach).min(self.possible_score.into())))
    }
}

/// What entrants are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// In duels: the share of the points.
    Points,
    /// Alone: the mean score, and among those who always fill the board the fewer steps.
    Score,
    /// In a level: the share of games that met the goal, then how near the others came, then the fewer steps.
    Goal,
}

impl Merit {
    /// The figure that counts first.
    pub fn of(self, standing: &Standing) -> f64 {
        match self {
            Self::Points => standing.per_game(2 * standing.wins + standing.draws) / 2.0,
            Self::Score => standing.mean_score(),
            Self::Goal => standing.per_game(standing.wins),
        }
    }

    /// The 95% interval of that figure, if there is one.
    pub fn interval(self, standing: &Standing) -> Option<(f64, f64)> {
        match self {
            Self::Points | Self::Goal => Some(standing.share_interval(self.of(standing))),
            Self::Score => standing.score_interval(),
        }
    }

    /// The index of each entrant that has played, best first, with its rank. Those who tie share a rank.
    pub fn rank(self, standings: &[Standing]) -> Vec<(usize, usize)> {
        let merit = |&entrant: &usize| {
            let it = &standings[entrant];
            let speed = -it.mean_steps().unwrap_or(0.0);
            let tie_break = match self {
                Self::Goal => Some([it.per_game(it.progress), speed]),
                Self::Score if it.wins == it.games() => Some([0.0, speed]),
                Self::Score | Self::Points => None,
            };
            (self.of(it), tie_break)
        };
        // Within one rank, the figure that is not ranked gives the order.
        let order = |entrant: &usize| {
            (merit(entrant), Self::Points.of(&standings[*entrant]), standings[*entrant].mean_score())
        };
        let mut entrants: Vec<_> = (0..standings.len()).filter(|&it| standings[it].games() > 0).collect();
        entrants.sort_by(|one, other| order(other).partial_cmp(&order(one)).unwrap_or(Ordering::Equal));
        let rank = |entrant: &usize| 1 + entrants.partition_point(|other| merit(other) > merit(entrant));
        entrants.iter().map(|entrant| (*entrant, rank(entrant))).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_intervals_are_those_of_the_textbook() {
        // Eight wins in ten games, with the scores 1 to 10.
        let standing = Standing {
            wins: 8,
            losses: 2,
            score: 55,
            squared_scores: 385,
            possible_score: 97,
            ..Standing::default()
        };
        let rounded =
            |merit: Merit| merit.interval(&standing).map(|(low, high)| format!("{low:.2} {high:.2}"));
        assert_eq!(
            [Merit::Points, Merit::Score].map(|merit| rounded(merit).unwrap()),
            ["0.49 0.94", "3.33 7.67"]
        );
    }

    #[test]
    fn a_range_never_passes_the_highest_possible_score() {
        let squared_scores = 2 * 97 * 97 + 50 * 50;
        let standing = Standing {
            wins: 2,
            losses: 1,
            score: 244,
            squared_scores,
            possible_score: 97,
            ..Standing::default()
        };
        assert_eq!(Merit::Score.interval(&standing).map(|(_, high)| high), Some(97.0));
    }

    #[test]
    fn those_who_always_fill_the_board_are_ranked_by_steps() {
        let filled = |steps_of_wins| Standing { wins: 1, score: 97, steps_of_wins, ..Standing::default() };
        let crashed = Standing { losses: 1, score: 96, ..Standing::default() };
        let ranks = Merit::Score.rank(&[crashed, filled(2000), filled(900), filled(2000)]);
        assert_eq!(ranks, [(2, 1), (1, 2), (3, 2), (0, 4)]);
    }

    #[test]
    fn a_level_is_ranked_by_its_goal_and_then_by_steps() {
        let game = |wins, score, progress, steps_of_wins| Standing {
            wins,
            losses: 1 - wins,
            score,
            progress,
            steps_of_wins,
            ..Standing::default()
        };
        let standings =
            [game(0, 99, 3, 0), game(1, 9, 5, 80), game(0, 4, 4, 0), game(1, 5, 5, 70), game(1, 5, 5, 80)];
        assert_eq!(Merit::Goal.rank(&standings), [(3, 1), (1, 2), (4, 2), (2, 4), (0, 5)]);
    }

    #[test]
    fn every_pair_meets_once_and_nobody_twice_in_a_round() {
        for entrants in 2..=9 {
            let rounds = rounds(entrants);
            for round in &rounds {
                assert_eq!(round.iter().flatten().collect::<BTreeSet<_>>().len(), entrants / 2 * 2);
            }
            let pairs: Vec<_> = rounds.concat().into_iter().map(BTreeSet::from).collect();
            let all = entrants * (entrants - 1) / 2;
            assert_eq!((pairs.len(), pairs.iter().collect::<BTreeSet<_>>().len()), (all, all));
        }
    }
}
