//! Reads a level: board text, with its settings in `;` lines.

mod error;
mod lines;
mod values;
mod write;

use snake_engine::{Map, Notes, Record, Setup, Tidied};

pub use error::{LevelError, LevelProblem};
pub(crate) use lines::{Lines, numbered};
pub(crate) use values::clean_name;

use crate::stars::StarLimits;
use crate::{Goal, Level, LevelTerms, Measure};

impl Level {
    /// Whether `text` starts as a level does, of this version or a later one. Only that line is read.
    pub fn is_level_text(text: &str) -> bool {
        lines::version(&mut lines::numbered(text)).is_some()
    }

    /// Whether `text` gives a goal as a level does, but lacks the first line that would make it one.
    pub fn lacks_first_line(text: &str) -> bool {
        let is_goal = |line| {
            let lines = Lines::read([(1, write::FIRST_LINE), line].into_iter());
            lines.is_ok_and(|lines| matches!(lines.goal(), Ok(Some(_))))
        };
        !Self::is_level_text(text) && lines::numbered(text).any(is_goal)
    }

    /// Reads a level exactly as it is written, so a stored one never changes. Only the goal must be given.
    ///
    /// ```
    /// use snake_levels::{Goal, Level};
    ///
    /// let level = Level::from_text("; snake level 1\n; goal: eat 5\n>>1.\n....\n.##.\n....")?;
    /// assert_eq!((level.goal(), level.par()), (Goal::Eat(5), None));
    /// # Ok::<(), snake_levels::LevelError>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, LevelError> {
        Self::assemble(&Lines::read(lines::numbered(text))?, Map::from_text(text)?)
    }

    /// Reads a level that was just opened or pasted. An error names a line of the text as it was given.
    ///
    /// ```
    /// let tidied = snake_engine::tidy_map("; snake level 1\n; goal: fill\n> 1 . .\n. . . .\n. . . .\n. . . .")?;
    /// assert_eq!(snake_levels::Level::from_tidied(&tidied)?.start().board().width(), 4);
    /// # Ok::<(), snake_levels::LevelError>(())
    /// ```
    pub fn from_tidied(tidied: &Tidied) -> Result<Self, LevelError> {
        if !Self::is_level_text(&tidied.text) {
            return Err(LevelProblem::NotALevel.at(1));
        }
        let comments = tidied.comments.iter().map(|(number, line)| (*number, line.as_str()));
        Self::assemble(&Lines::read(comments)?, tidied.map.clone())
    }

    fn assemble(lines: &Lines<'_>, map: Map) -> Result<Self, LevelError> {
        let terms @ LevelTerms { rules, speed, seed, stars, .. } = lines.terms()?;
        let opening = Record::new(Setup { map, rules, speed, seed, snakes: 1 + terms.rivals.len() })?;
        let mut level = Self { entry: None, terms, opening, limits: stars, solution: None };
        level.check(lines)?;
        if let Some(solution) = lines.solution(&level.opening)? {
            level.adopt(solution).map_err(|problem| problem.at(lines.number("solution")))?;
        }
        Ok(level)
    }

    /// Refuses settings that do not fit each other or the board.
    fn check(&self, lines: &Lines<'_>) -> Result<(), LevelError> {
        let game = self.start();
        let snakes = game.snakes().len();
        let room = game.board().floor_count() - game.snakes().iter().map(|it| it.length()).sum::<usize>();
        let is_in_order = |StarLimits { two, three }| Measure::of(self.terms.goal).meets(three, two);
        let (problem, key) = match self.terms.goal {
            Goal::Outlast if self.terms.rivals.is_empty() => (LevelProblem::NoRivals, "goal"),
            Goal::Outlast if self.terms.is_puzzle => (LevelProblem::NotSolo, "puzzle"),
            Goal::Outlast if snakes > 1 + self.terms.rivals.len() => {
                (LevelProblem::TooFewRivals(snakes), "rivals")
            }
            Goal::Eat(_) | Goal::Fill if snakes > 1 => (LevelProblem::NotSolo, "goal"),
            Goal::Eat(count) if count as usize > room => (LevelProblem::NoRoom(room), "goal"),
            _ if room == 0 => (LevelProblem::NoRoom(room), "goal"),
            _ if !self.limits.is_none_or(is_in_order) => (LevelProblem::StarOrder, "stars"),
            _ => return Ok(()),
        };
        Err(problem.at(lines.number(key)))
    }

    /// The same level with `solution` as its par. `None` unless that ends as it meets the goal, and is
    /// no longer than [`LONGEST_SOLUTION`](Self::LONGEST_SOLUTION).
    pub fn solved_by(&self, solution: &Record) -> Option<Self> {
        (solution.steps() <= Self::LONGEST_SOLUTION).then_some(())?;
        let mut level = Self { limits: self.terms.stars, ..self.clone() };
        level.adopt(solution.at_speed(self.opening.setup().speed)).ok()?;
        Some(level)
    }

    /// Makes `solution` the par, and sets the star limits by it if the text gives none.
    fn adopt(&mut self, mut solution: Record) -> Result<(), LevelProblem> {
        self.finish(&solution).filter(|it| it.steps == solution.steps()).ok_or(LevelProblem::Solution)?;
        let end = solution.replay();
        self.limits.get_or_insert(StarLimits::around_par(
            Measure::of(self.terms.goal),
            &end,
            self.terms.is_puzzle,
        ));
        solution.notes = Notes::default();
        self.solution = Some(solution);
        Ok(())
    }
}
