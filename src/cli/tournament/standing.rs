//! How one entrant did. It holds sums, never the games.

use std::cmp::Reverse;

use crate::cli::failure_report::FailureReport;

/// How many standard deviations of a normal distribution hold 95% of it.
const Z: f64 = 1.96;

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Default)]
pub(super) struct Standing {
    pub name: String,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// These are among the losses.
    pub failures: u64,
    pub first_failure: Option<FailureReport>,
    /// Whole numbers, so that equal results tie exactly.
    score: u64,
    squared_scores: u128,
}

impl Standing {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn add(&mut self, verdict: Verdict, score: u32, failure: Option<&FailureReport>) {
        *match verdict {
            Verdict::Win => &mut self.wins,
            Verdict::Draw => &mut self.draws,
            Verdict::Loss => &mut self.losses,
        } += 1;
        self.score += u64::from(score);
        self.squared_scores += u128::from(score).pow(2);
        self.failures += u64::from(failure.is_some());
        self.first_failure = self.first_failure.take().or_else(|| failure.cloned());
    }

    /// Adds games that come after its own.
    pub fn merge(&mut self, later: Self) {
        self.wins += later.wins;
        self.draws += later.draws;
        self.losses += later.losses;
        self.failures += later.failures;
        self.first_failure = self.first_failure.take().or(later.first_failure);
        self.score += later.score;
        self.squared_scores += later.squared_scores;
    }

    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    pub fn mean_score(&self) -> f64 {
        self.score as f64 / self.games() as f64
    }

    /// Wilson's 95% interval for its share of the points. Unlike the usual one, it holds near 0 and 1.
    pub fn share_interval(&self) -> (f64, f64) {
        let (games, points) = (self.games() as f64, self.points());
        let middle = (points + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (points * (games - points) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        ((middle - reach).max(0.0), (middle + reach).min(1.0))
    }

    /// Student's 95% interval for its mean score. One game gives none.
    pub fn score_interval(&self) -> Option<(f64, f64)> {
        let (games, mean) = (self.games() as f64, self.mean_score());
        let t = match self.games() {
            0 | 1 => return None,
            few @ 2..=4 => [12.71, 4.30, 3.18][few as usize - 2],
            // Within 1% of Student's t from here on.
            _ => Z + 2.4 / (games - 1.0) + 3.2 / (games - 1.0).powi(2),
        };
        let variance = (self.squared_scores as f64 - games * mean * mean).max(0.0) / (games - 1.0);
        let reach = t * (variance / games).sqrt();
        Some(((mean - reach).max(0.0), mean + reach))
    }
}

/// Best first, each with its place. Those who tie share a place. All have played equally many games.
pub(super) fn ranked(mut standings: Vec<Standing>, solo: bool) -> Vec<(usize, Standing)> {
    let merits = |it: &Standing| {
        let half_points = 2 * it.wins + it.draws;
        if solo { (it.score, half_points) } else { (half_points, it.score) }
    };
    standings.sort_by_key(|standing| Reverse(merits(standing)));
    let place = |of: &Standing| 1 + standings.partition_point(|other| merits(other).0 > merits(of).0);
    let places: Vec<_> = standings.iter().map(place).collect();
    places.into_iter().zip(standings).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_intervals_are_those_of_the_textbook() {
        let mut standing = Standing::default();
        for score in 1..=10 {
            standing.add(if score <= 8 { Verdict::Win } else { Verdict::Loss }, score, None);
        }
        let rounded = |(low, high): (f64, f64)| format!("{low:.2} {high:.2}");
        assert_eq!(rounded(standing.share_interval()), "0.49 0.94");
        assert_eq!(rounded(standing.score_interval().unwrap()), "3.33 7.67");
    }
}
