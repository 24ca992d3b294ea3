//! A level while it is made. It may have flaws, and can always be drawn and saved.

mod drawing;

use std::fmt;

use snake_engine::{Cell, Game, MAX_SNAKES, Map, MapError, MapProblem, Record, Rule, Setup};
use snake_pilot::Kind;

pub use drawing::{DraftBoard, Mirror};

use crate::text::{Lines, numbered};
use crate::{Goal, Level, LevelError, LevelProblem, LevelTerms};

/// What a new level starts as: small enough for a fingertip, and ready to be played.
const FIRST_BOARD: &str = "..........\n..........\n..........\n..........\n.>>1...*..\n..........\n..........\n..........\n..........";
/// The goal for a map that draws no apples.
const USUAL_APPLES: u32 = 10;

/// Something that is wrong with a draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// This portal has no twin.
    LonePortal(Cell),
    /// Walls cut these apples or crates off from the snake.
    FoodOutOfReach(Vec<Cell>),
    /// Walls cut this floor off from the snake, and it must be filled, or food may fall there.
    FloorOutOfReach(Vec<Cell>),
    /// A puzzle draws only this many apples, and its goal asks for more.
    TooFewApples(usize),
    /// The snake lies across an edge at this cell, and the edges do not wrap.
    AcrossEdge(Cell),
    /// Any other reason why it is no level.
    Refused(LevelProblem),
}

impl Flaw {
    /// Where on the board it is.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::LonePortal(cell) | Self::AcrossEdge(cell) => std::slice::from_ref(cell),
            Self::FoodOutOfReach(cells) | Self::FloorOutOfReach(cells) => cells,
            Self::TooFewApples(_) | Self::Refused(_) => &[],
        }
    }
}

/// A drawing with its terms. It prints as a level's text does.
///
/// ```
/// use snake_engine::Cell;
/// use snake_levels::{BoardPiece, Goal, LevelDraft};
///
/// let mut draft = LevelDraft::default();
/// draft.draw(|drawing| drawing.put(&[Cell::new(0, 0)], BoardPiece::Food));
/// assert_eq!(draft.level()?.goal(), Goal::Eat(2));
/// # Ok::<(), snake_levels::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelDraft {
    terms: LevelTerms,
    drawing: DraftBoard,
}

impl Default for LevelDraft {
    fn default() -> Self {
        let terms = LevelTerms { is_puzzle: true, ..LevelTerms::new(Goal::Eat(1)) };
        Self { terms, drawing: DraftBoard::from_text(FIRST_BOARD).expect("the first board is a map") }
    }
}

impl LevelDraft {
    /// A copy of `level`.
    pub fn of(level: &Level) -> Self {
        Self::with(level.terms.clone(), &level.opening)
    }

    /// A real-time level on `map`, with the goal that suits what is drawn there.
    pub fn on(map: Map) -> Result<Self, MapError> {
        let wraps = map.needs_wrap();
        let record = Record::new(Setup::new(map).with(Rule::Wrap, wraps))?;
        let room = record.opening().board().floor_count() - record.opening().snakes()[0].length();
        let terms = LevelTerms::new(Goal::Eat(USUAL_APPLES.min(room.max(1) as u32)));
        let mut draft = Self::with(LevelTerms { rules: record.setup().rules, ..terms }, &record);
        draft.seat_drawn_rivals();
        Ok(draft)
    }

    fn with(terms: LevelTerms, record: &Record) -> Self {
        Self {
            terms,
            drawing: DraftBoard::from_text(&record.board_text()).expect("a record's board is a map"),
        }
    }

    /// Reads what [`to_text`](Self::to_text) wrote, flaws and all.
    pub fn from_text(text: &str) -> Option<Self> {
        let terms = Lines::read(numbered(text)).and_then(|lines| lines.terms()).ok()?;
        Some(Self { terms, drawing: DraftBoard::from_text(text)? })
    }

    /// Its text, with the best `solution` that is known.
    pub fn to_text(&self, solution: Option<&Record>) -> String {
        format!("{}{}", self.terms.to_text(solution), self.drawing)
    }

    /// What its `;` lines say.
    pub fn terms(&self) -> &LevelTerms {
        &self.terms
    }

    /// Its board.
    pub fn drawing(&self) -> &DraftBoard {
        &self.drawing
    }

    /// Changes the board. A puzzle that asked for all its apples still does, and a new snake becomes a rival.
    pub fn draw(&mut self, change: impl FnOnce(&mut DraftBoard)) {
        let (asked_for_all, snakes) = (self.terms.goal == self.all_apples(), self.drawing.snakes());
        change(&mut self.drawing);
        if asked_for_all && self.terms.is_puzzle {
            self.terms.goal = self.all_apples();
        }
        let erased = snakes.saturating_sub(self.drawing.snakes());
        if erased > 0 {
            self.set(|terms| terms.rivals.truncate(terms.rivals.len().saturating_sub(erased)));
        }
        self.seat_drawn_rivals();
    }

    /// Changes the terms. Whatever cannot go with the change gives way: only a real-time level with the goal
    /// to outlast has rivals, and it needs one.
    pub fn set(&mut self, change: impl FnOnce(&mut LevelTerms)) {
        let old = self.terms.clone();
        change(&mut self.terms);
        let (all_apples, new) = (self.all_apples(), &mut self.terms);
        let became_puzzle = new.is_puzzle && !old.is_puzzle;
        let wants_rivals =
            if new.goal == old.goal { !new.rivals.is_empty() } else { new.goal == Goal::Outlast };
        if wants_rivals && !became_puzzle {
            (new.goal, new.is_puzzle) = (Goal::Outlast, false);
            new.rivals.resize(new.rivals.len().clamp(1, MAX_SNAKES - 1), Kind::Rookie);
        } else {
            new.rivals.clear();
            if new.goal == Goal::Outlast || (became_puzzle && new.goal != Goal::Fill) {
                new.goal = all_apples;
            }
        }
        // Limits in steps make no sense as scores, nor the other way round.
        if (new.goal == Goal::Outlast) != (old.goal == Goal::Outlast) {
            new.stars = None;
        }
        self.drawing.keep_snakes(1 + self.terms.rivals.len());
    }

    /// The goal of eating every apple that is drawn.
    pub fn all_apples(&self) -> Goal {
        Goal::Eat(self.drawing.apples().max(1) as u32)
    }

    fn seat_drawn_rivals(&mut self) {
        let drawn = self.drawing.snakes() - 1;
        if drawn > self.terms.rivals.len() {
            self.set(|terms| {
                terms.rivals.resize(drawn, terms.rivals.last().copied().unwrap_or(Kind::Rookie))
            });
        }
    }

    /// The level that it makes, with no solution.
    pub fn level(&self) -> Result<Level, LevelError> {
        Level::from_text(&self.to_text(None))
    }

    /// The board as it will be played, before any food falls. A lone portal is not on it.
    pub fn picture(&self) -> Game {
        self.drawing.game(self.terms.rules, 1 + self.terms.rivals.len()).expect("a drawing is always a map")
    }

    /// What is wrong with it, the worst first. It may be played with those that still leave it a [`level`](Self::level).
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = Vec::from_iter(self.drawing.lone_portals().map(|(cell, _)| Flaw::LonePortal(cell)));
        match self.level() {
            Ok(_) | Err(LevelError { problem: LevelProblem::Map(MapProblem::UnpairedPortal(_)), .. }) => {}
            Err(LevelError {
                problem: LevelProblem::Map(MapProblem::SegmentOffBoard),
                line: Some(line),
                column: Some(column),
            }) => {
                let first_row = 1 + self.terms.to_text(None).lines().count();
                flaws.push(Flaw::AcrossEdge(Cell::new((column - 1) as u8, (line - first_row) as u8)));
            }
            Err(error) => flaws.push(Flaw::Refused(error.problem)),
        }

        let (game, apples) = (self.picture(), self.drawing.apples());
        let distances = game.board().distances([game.snakes()[0].head()], |_| true);
        let cut_off = Vec::from_iter(game.board().floor().filter(|&cell| distances[cell].is_none()));
        let food = cut_off.iter().copied().filter(|&cell| game.has_food(cell) || game.has_crate(cell));
        let food = Vec::from_iter(food);
        let needs_more = matches!(self.terms.goal, Goal::Eat(count) if count as usize > apples);
        let needs_all_floor = needs_more || !matches!(self.terms.goal, Goal::Eat(_));
        if !food.is_empty() {
            flaws.push(Flaw::FoodOutOfReach(food));
        } else if needs_all_floor && !cut_off.is_empty() {
            flaws.push(Flaw::FloorOutOfReach(cut_off));
        }
        flaws.extend((needs_more && self.terms.is_puzzle).then_some(Flaw::TooFewApples(apples)));
        flaws
    }
}

impl fmt::Display for LevelDraft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(None))
    }
}
