//! What a pilot is allowed to know.

use std::fmt;

use crate::content::Content;
use crate::{Board, Bonus, Cell, Direction, Game, Snake};

/// The game as one snake's player sees it: the board, the snakes and the food, but not the seed.
///
/// ```
/// use snake_engine::{Direction::*, Game, Setup};
///
/// let game = Game::new(Setup::new(">>1#\n....\n....\n...*".parse()?))?;
/// assert!(game.view(0).safe_directions().eq([Down]));
/// # Ok::<(), snake_engine::MapError>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    index: usize,
    me: &'a Snake,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(game: &'a Game, index: usize) -> Self {
        Self { game, index, me: &game.snakes[index] }
    }

    /// The floor, walls and portals.
    #[inline]
    pub fn board(self) -> &'a Board {
        self.game.board()
    }

    /// The snake to steer.
    #[inline]
    pub fn me(self) -> &'a Snake {
        self.me
    }

    /// The place of [`me`](Self::me) in [`snakes`](Self::snakes).
    #[inline]
    pub fn index(self) -> usize {
        self.index
    }

    /// Every snake that began the game. Crashed rivals are no longer on the board.
    #[inline]
    pub fn snakes(self) -> &'a [Snake] {
        self.game.snakes()
    }

    /// The other snakes that still live.
    pub fn rivals(self) -> impl Iterator<Item = &'a Snake> + Clone {
        let is_rival = move |&(index, snake): &(usize, &Snake)| index != self.index && snake.is_alive();
        self.snakes().iter().enumerate().filter(is_rival).map(|(_, snake)| snake)
    }

    /// The food on the board, oldest first.
    #[inline]
    pub fn food(self) -> &'a [Cell] {
        self.game.food()
    }

    /// The bonus on the board, if there is one.
    pub fn bonus(self) -> Option<Bonus> {
        self.game.bonus()
    }

    /// How many steps have been played.
    #[inline]
    pub fn steps(self) -> u64 {
        self.game.steps()
    }

    /// Whether food lies on `cell`.
    #[inline]
    pub fn has_food(self, cell: Cell) -> bool {
        self.game.contents.get(cell) == Some(&Content::Food)
    }

    /// Whether any snake lies on `cell`.
    #[inline]
    pub fn has_snake(self, cell: Cell) -> bool {
        matches!(self.game.contents.get(cell), Some(Content::Snake(_)))
    }

    /// The index of the snake that lies on `cell`.
    #[inline]
    pub fn snake_at(self, cell: Cell) -> Option<usize> {
        match self.game.contents.get(cell) {
            Some(&Content::Snake(index)) => Some(index as usize),
            _ => None,
        }
    }

    /// Whether this snake would obey `direction` and hit nothing that is on the board now.
    ///
    /// Its own tail is safe, as it moves away. A rival's tail may stay, so it is not. A rival's head
    /// may still move to the same cell.
    #[inline]
    pub fn is_safe(self, direction: Direction) -> bool {
        let target = self.board().next(self.me.head(), direction);
        self.me.obeyed(direction) == direction
            && target.is_some_and(|cell| !self.has_snake(cell) || cell == self.me.tail())
    }

    /// Every direction that [`is_safe`](Self::is_safe), in the order of [`Direction::ALL`].
    pub fn safe_directions(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.is_safe(direction))
    }
}

/// Shows the board text. A derived one would give the seed away.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the view of snake {}\n{}", self.index + 1, self.game)
    }
}
