//! Writes a level as text. A setting that has its usual value is left out.

use snake_engine::Record;

use crate::{Level, LevelTerms};

pub(super) const FIRST_LINE: &str = "; snake level 1";
pub(super) const NAME_KEYS: [&str; 3] = ["name", "name-zh-hans", "name-zh-hant"];

impl Level {
    /// The text from which [`from_text`](Self::from_text) makes this level again, as a player's own.
    pub fn to_text(&self) -> String {
        format!("{}{}\n", self.terms().to_text(self.solution()), self.opening.board_text())
    }

    /// The text of all that decides how it plays, so without its name, world, stars and solution.
    ///
    /// Two levels with the same one share their progress. Stored progress depends on it, so it never changes.
    pub fn essence(&self) -> String {
        let LevelTerms { names, world, stars, .. } = LevelTerms::new(self.goal());
        LevelTerms { names, world, stars, ..self.terms.clone() }.note(None) + &self.opening.board_text()
    }
}

impl LevelTerms {
    /// The `;` lines, as a person would type them.
    pub(crate) fn to_text(&self, solution: Option<&Record>) -> String {
        let lines = self.values(solution).map(|(key, value)| format!("; {key}: {value}\n"));
        format!("{FIRST_LINE}\n{}", String::from_iter(lines))
    }

    /// The same with no spare spaces, for a record's notes.
    pub(crate) fn note(&self, solution: Option<&Record>) -> String {
        let lines = self.values(solution).map(|(key, value)| format!(";{key}:{value}\n"));
        format!(";snake level 1\n{}", String::from_iter(lines))
    }

    fn values(&self, solution: Option<&Record>) -> impl Iterator<Item = (&'static str, String)> {
        let usual = Self::new(self.goal);
        let given = |is_given: bool, value: String| if is_given { value } else { String::new() };
        let settings = [
            ("world", given(self.world != usual.world, self.world.name().to_owned())),
            ("goal", self.goal.to_string()),
            ("puzzle", given(self.is_puzzle, "on".to_owned())),
            ("speed", given(self.speed != usual.speed, self.speed.to_string())),
            ("seed", given(self.seed != usual.seed, self.seed.to_string())),
            ("rivals", Vec::from_iter(self.rivals.iter().map(|rival| rival.name())).join(", ")),
        ];
        let rules = self.rules.changed().map(|rule| {
            (rule.name(), if rule.is_switch() { "on".to_owned() } else { self.rules.get(rule).to_string() })
        });
        let results = [
            ("stars", self.stars.map(|stars| format!("{}, {}", stars.two, stars.three)).unwrap_or_default()),
            ("solution", solution.map(Level::solution_line).unwrap_or_default()),
        ];
        let names = NAME_KEYS.into_iter().zip(self.names.clone());
        names.chain(settings).chain(rules).chain(results).filter(|(_, value)| !value.is_empty())
    }
}

impl Level {
    /// The moves of a game as a `solution` line takes them: a word of letters for each snake.
    pub fn solution_line(solution: &Record) -> String {
        Vec::from_iter(solution.moves().iter().map(ToString::to_string)).join(" ")
    }
}
