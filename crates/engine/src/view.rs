//! What a pilot is allowed to know.

use crate::{Board, Bonus, Cell, Content, Direction, Position, Snake};

/// A position as one snake's player sees it: the board, the snakes and the food, but not the seed.
///
/// ```
/// use snake_engine::{Direction::*, Game, Setup};
///
/// let game = Game::new(Setup::new(">>1#\n....\n....\n...*".parse()?))?;
/// assert!(game.view(0).safe_directions().eq([Down]));
/// # Ok::<(), snake_engine::MapError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    position: &'a Position,
    index: usize,
    me: &'a Snake,
}

impl Position {
    /// What the pilot of snake `index` may see.
    ///
    /// # Panics
    ///
    /// If there is no such snake.
    #[inline]
    pub fn view(&self, index: usize) -> View<'_> {
        View { position: self, index, me: &self.snakes[index] }
    }
}

impl<'a> View<'a> {
    /// The whole position. Clone it to try the moves of all the snakes.
    #[inline]
    pub fn position(self) -> &'a Position {
        self.position
    }

    /// A copy of the position with no rivals, in which this snake is snake 0. It can try its own moves there.
    pub fn alone(self) -> Position {
        self.position.with_only(self.index)
    }

    /// The floor, walls and portals.
    #[inline]
    pub fn board(self) -> &'a Board {
        self.position.board()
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
        self.position.snakes()
    }

    /// The other snakes that still live.
    pub fn rivals(self) -> impl Iterator<Item = &'a Snake> + Clone {
        let is_rival = move |&(index, snake): &(usize, &Snake)| index != self.index && snake.is_alive();
        self.snakes().iter().enumerate().filter(is_rival).map(|(_, snake)| snake)
    }

    /// The food on the board, oldest first.
    #[inline]
    pub fn food(self) -> &'a [Cell] {
        self.position.food()
    }

    /// The bonus on the board, if there is one.
    pub fn bonus(self) -> Option<Bonus> {
        self.position.bonus()
    }

    /// How many steps have been played.
    #[inline]
    pub fn steps(self) -> u64 {
        self.position.steps()
    }

    /// Whether food lies on `cell`.
    #[inline]
    pub fn has_food(self, cell: Cell) -> bool {
        self.position.has_food(cell)
    }

    /// Whether a wall, a stone, a crate or a snake is on `cell` now.
    #[inline]
    pub fn is_blocked(self, cell: Cell) -> bool {
        self.position.is_blocked(cell)
    }

    /// Whether any snake lies on `cell`.
    #[inline]
    pub fn has_snake(self, cell: Cell) -> bool {
        self.snake_at(cell).is_some()
    }

    /// The index of the snake that lies on `cell`.
    #[inline]
    pub fn snake_at(self, cell: Cell) -> Option<usize> {
        self.position.contents.get(cell).owner()
    }

    /// Whether this snake would obey `direction` and hit nothing that is on the board now.
    ///
    /// Its own tail is safe, as it moves away, unless it leaves a trail. A crate is safe if it has room to move.
    /// A rival's tail may stay, so it is not. A rival's head
    /// may still move to the same cell.
    #[inline]
    pub fn is_safe(self, direction: Direction) -> bool {
        self.safety()[direction as usize]
    }

    /// Whether each of [`Direction::ALL`] [`is_safe`](Self::is_safe).
    #[inline(always)]
    pub fn safety(self) -> [bool; 4] {
        if self.position.has_twists {
            self.safety_with_twists()
        } else {
            self.safe_moves(self.tail_place(), [false; 4])
        }
    }

    #[inline(never)]
    fn safety_with_twists(self) -> [bool; 4] {
        // A trail is never left, and no cell has this place.
        let leaving = if self.position.rules.trail { u32::MAX } else { self.tail_place() };
        self.safe_moves(leaving, if self.position.has_crates() { self.pushes(leaving) } else { [false; 4] })
    }

    /// For each direction, whether the move pushes a crate that has room to move.
    fn pushes(self, leaving: u32) -> [bool; 4] {
        let (board, contents) = (self.board(), self.position.contents());
        let has_room = |place: u32| contents.at(place) == Content::NOTHING || place == leaving;
        Direction::ALL.map(|way| {
            let pushed = board.next(self.me.head(), way).filter(|&cell| contents[cell] == Content::CRATE);
            pushed.is_some_and(|cell| has_room(board.exits(cell).places[way as usize]))
        })
    }

    /// The moves that land on floor, on food or on the place that the tail is `leaving`, or are good `pushes`.
    ///
    /// A learner asks this at every step, and the processor cannot foresee the answers. So they are worked
    /// out with no branch, as the four bytes of one number.
    #[inline(always)]
    fn safe_moves(self, leaving: u32, pushes: [bool; 4]) -> [bool; 4] {
        let number = |flags: [bool; 4]| u32::from_le_bytes(flags.map(u8::from));
        let is_open = |place: u32| !self.position.contents.at(place).blocks() | (place == leaving);
        let open = number(self.board().exits(self.me.head()).places.map(is_open)) | number(pushes);
        let neck = u32::from(self.me.length() > 1).rotate_left(8 * (self.me.heading() as u32 + 2));
        (open & !neck).to_le_bytes().map(|byte| byte & 1 != 0)
    }

    #[inline(always)]
    fn tail_place(self) -> u32 {
        self.position.contents.place(self.me.tail()) as u32
    }

    /// Every direction that [`is_safe`](Self::is_safe), in the order of [`Direction::ALL`].
    pub fn safe_directions(self) -> impl Iterator<Item = Direction> + Clone {
        let safety = self.safety();
        Direction::ALL.into_iter().filter(move |&direction| safety[direction as usize])
    }
}
