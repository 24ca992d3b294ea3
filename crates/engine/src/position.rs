//! Everything that a player can see of a game. `step.rs` has the rules that change it.

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::twists::Props;
use crate::{Board, Cell, Content, Contents, Events, FoodCourse, Outcome, Rules, Shift, Snake, Tile};

/// The board with the snakes, the food and the bonus on it. It prints as board text.
///
/// It holds no seed, so anyone may copy it and [`step`](Self::step) the copy without learning where food
/// will fall. Two positions are equal, and hash alike, if they stand alike, however many steps led there.
///
/// ```
/// use snake_engine::{Direction::*, Game, Setup};
///
/// let game = Game::new(Setup::new(">1*.\n....\n....\n....".parse()?))?;
/// let mut tried = game.position().clone();
/// assert!(tried.step(&[Right]).ate(0));
/// assert_eq!(tried.to_string(), ">>1.\n....\n....\n....");
/// # Ok::<(), snake_engine::MapError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    /// Shared, so that a copy is cheap.
    board: Arc<Board>,
    pub(crate) rules: Rules,
    pub(crate) snakes: Vec<Snake>,
    pub(crate) food: Vec<Cell>,
    pub(crate) bonus: Option<Bonus>,
    pub(crate) props: Props,
    pub(crate) has_twists: bool,
    /// The walls, the snakes and the food again, by cell.
    pub(crate) contents: Contents,
    /// How many cells the snakes on the board cover.
    pub(crate) covered: usize,
    pub(crate) steps: u64,
    pub(crate) last_events: Events,
    pub(crate) shifts: Vec<Shift>,
    pub(crate) outcome: Option<Outcome>,
}

/// Copying this many cells in a run takes about as long as copying one by itself.
const CELLS_PER_PIECE: usize = 128;

type Key<'a> = (Rules, &'a [Cell], Option<Bonus>, &'a [Snake], Option<(&'a Props, bool)>);

/// Points that fade. A bonus never adds length. Board text prints it as `$`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bonus {
    /// Where it lies.
    pub cell: Cell,
    /// In how many more steps it can be taken.
    pub steps_left: u32,
}

impl Bonus {
    /// How many steps a new bonus lasts.
    pub const LIFETIME: u32 = 40;
    const STEPS_PER_POINT: u32 = 4;

    /// The points for taking it in the next step: from 10 down to 1.
    pub fn worth(self) -> u32 {
        self.steps_left.div_ceil(Self::STEPS_PER_POINT)
    }
}

impl Position {
    /// The position before the first step. The snakes, the food and the props must lie on floor, and apart.
    pub(crate) fn new(
        board: Board,
        rules: Rules,
        snakes: Vec<Snake>,
        food: Vec<Cell>,
        mut props: Props,
    ) -> Self {
        let mut contents = Contents::of(&board);
        contents.fill(&food, Content::FOOD);
        contents.fill(&props.crates, Content::CRATE);
        let has_twists = rules.twists().next().is_some() || props != Props::default();
        if rules.runaway {
            props.courses = food.iter().map(|&cell| FoodCourse::first(&board, cell)).collect();
        }
        for (index, snake) in snakes.iter().enumerate() {
            contents.lay_snake(snake, index);
        }
        let covered = snakes.iter().map(Snake::length).sum();
        let outcome = (covered == board.floor_count()).then_some(Outcome::Won);
        let (board, last_events) = (Arc::new(board), Events::default());
        Self {
            board,
            rules,
            snakes,
            food,
            bonus: None,
            props,
            has_twists,
            contents,
            covered,
            steps: 0,
            last_events,
            shifts: Vec::new(),
            outcome,
        }
    }

    /// Puts a new piece of food on `cell`.
    #[inline]
    pub(crate) fn add_food(&mut self, cell: Cell) {
        self.contents[cell] = Content::FOOD;
        self.food.push(cell);
        if self.rules.runaway {
            self.props.courses.push(FoodCourse::first(&self.board, cell));
        }
    }

    /// A copy in which snake `index` plays alone, as snake 0.
    pub(crate) fn with_only(&self, index: usize) -> Self {
        let mut alone = self.clone();
        if self.snakes.len() > 1 {
            let me = &self.snakes[index];
            for snake in self.snakes.iter().filter(|snake| snake.is_alive()) {
                alone.contents.lift_snake(snake);
            }
            alone.contents.lay_snake(me, 0);
            alone.snakes = vec![alone.snakes.swap_remove(index)];
            (alone.covered, alone.last_events) = (me.length(), Events::default());
            alone.outcome = me.crash().map(|_| Outcome::Crashed);
        }
        alone
    }

    /// Becomes a copy of `other`. If both are of one game, it reuses its memory, which is faster than `clone`.
    pub fn reset_to(&mut self, other: &Self) {
        let Self {
            board,
            rules,
            snakes,
            food,
            bonus,
            props,
            has_twists,
            contents,
            covered,
            steps,
            last_events,
            shifts,
            outcome,
        } = other;
        if !Arc::ptr_eq(&self.board, board) || self.snakes.len() != snakes.len() {
            std::hint::cold_path();
            return self.clone_from(other);
        }
        let has_any_twists = self.has_twists || *has_twists;
        let pieces = self.covered + self.food.len() + covered + food.len();
        if has_any_twists || pieces * CELLS_PER_PIECE >= board.area() {
            self.contents.copy_from(contents);
        } else {
            // On a large board that is nearly empty, it is quicker to move the few things that lie on it.
            self.snakes.iter().for_each(|snake| self.contents.lift_snake(snake));
            self.contents.fill(&self.food, Content::NOTHING);
            self.contents.fill(food, Content::FOOD);
            for (index, snake) in other.snakes_on_board() {
                self.contents.lay_snake(snake, index);
            }
        }
        if has_any_twists {
            (self.props, self.has_twists) = (props.clone(), *has_twists);
            self.shifts.clone_from(shifts);
        }
        self.snakes.iter_mut().zip(snakes).for_each(|(snake, other)| snake.reset_to(other));
        self.food.clone_from(food);
        (self.rules, self.bonus, self.covered) = (*rules, *bonus, *covered);
        (self.steps, self.last_events, self.outcome) = (*steps, *last_events, *outcome);
    }

    /// The floor, walls and portals.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The optional rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every snake that began the game, crashed ones too. Index 0 is `1` in board text.
    #[inline]
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The snakes that lie on the board, each with its index. A crashed snake has left, unless it played alone.
    #[inline]
    pub fn snakes_on_board(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive() || self.snakes.len() == 1)
    }

    /// The food on the board, oldest first.
    #[inline]
    pub fn food(&self) -> &[Cell] {
        &self.food
    }

    /// The bonus on the board, if there is one.
    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// What lies on each cell.
    #[inline]
    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    /// Whether a wall, a stone, a crate or a snake is on `cell` now. Portals and cells off the board count as walls.
    #[inline]
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.contents.get(cell).blocks()
    }

    /// Whether food lies on `cell`.
    #[inline]
    pub fn has_food(&self, cell: Cell) -> bool {
        self.contents.get(cell) == Content::FOOD
    }

    /// How many steps have been played.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What happened in the step that led here.
    pub fn last_events(&self) -> Events {
        self.last_events
    }

    /// How many pieces of food all the snakes have eaten.
    pub fn meals(&self) -> u32 {
        self.snakes.iter().map(Snake::meals).sum()
    }

    /// How the rules have ended the game. `None` while more moves can follow.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the rules have ended the game.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The one living snake of a game that is won. `None` for a draw, and while play goes on.
    pub fn winner(&self) -> Option<usize> {
        let mut living = (0..self.snakes.len()).filter(|&index| self.snakes[index].is_alive());
        living.next().filter(|_| self.outcome == Some(Outcome::Won) && living.next().is_none())
    }

    /// A floor cell that walls cut off from the first snake. Food that fell there would stay for ever.
    pub fn sealed_off_cell(&self) -> Option<Cell> {
        let distances = self.board.distances([self.snakes[0].head()], |_| true);
        self.board.floor().find(|&cell| distances[cell].is_none())
    }

    /// What tells two positions on one board apart. The other fields follow from it, or are history.
    fn key(&self) -> Key<'_> {
        let twists = self.has_twists.then(|| (&self.props, self.is_hop_due()));
        (self.rules, &self.food, self.bonus, &self.snakes, twists)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key() && self.board == other.board
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

/// Plain board text, with no final newline.
impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut body = self.board.grid('.');
        for (index, snake) in self.snakes_on_board() {
            snake.segments().for_each(|segment| body[segment.cell] = segment.direction.arrow());
            body[snake.head()] = char::from(b'1' + index as u8);
        }
        for cell in self.board.cells() {
            if cell.x == 0 && cell.y > 0 {
                out.write_char('\n')?;
            }
            out.write_char(match (self.board.tile(cell), self.contents[cell]) {
                (Tile::Portal { pair, .. }, _) => char::from(b'A' + pair),
                (_, Content::WALL) => '#',
                (_, Content::FOOD) => '*',
                (_, Content::CRATE) => '&',
                (_, Content::NOTHING) if self.props.marks.contains(&cell) => '!',
                (_, Content::NOTHING) if self.bonus.is_some_and(|bonus| bonus.cell == cell) => '$',
                _ => body[cell],
            })?;
        }
        Ok(())
    }
}
