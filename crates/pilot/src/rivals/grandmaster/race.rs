//! Shares the board out: each cell goes to the snakes that can get there first.
//!
//! This is a breadth-first search from all the heads at once. A cell of a body is open once the tail has left it. A snake
//! that comes too early does not wait for that, as counting on it leads into traps.
//!
//! It runs for every position that is judged, so it numbers the cells and looks their neighbours up in a table.

use snake_engine::{Board, Cell, Direction, MAX_SNAKES, Position};

/// The race stops once this many cells are shared out. On a larger board, the rest belongs to nobody.
const HORIZON: usize = 700;

// Each cell has one number. Below `TAKEN`, it is the first step at which a snake may enter the cell. From `TAKEN` on,
// it holds the step at which the cell was taken and, in its lowest bits, the set of snakes that took it.
const TAKEN: u32 = 1 << 20;
const WALL: u32 = u32::MAX;
const SETS: u32 = 1 << MAX_SNAKES;

/// Who reaches a cell first, and after how many steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    /// A bit for each snake.
    snakes: u32,
    pub steps: u32,
}

impl Claim {
    fn of(number: u32) -> Self {
        Self { snakes: number % SETS, steps: (number - TAKEN) / SETS }
    }

    /// Whether `snake` is there first, with or without others.
    pub fn includes(self, snake: usize) -> bool {
        self.snakes & 1 << snake != 0
    }

    /// The snake that is there first, unless there is a tie.
    pub fn winner(self) -> Option<usize> {
        self.snakes.is_power_of_two().then_some(self.snakes.trailing_zeros() as usize)
    }
}

/// How well a snake with a trail can use its territory.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ground {
    /// The open sides of all its cells. A narrow place has few, and cannot all be used.
    pub open_sides: i32,
    /// Whether it touches ground that is not this snake's own.
    pub has_border: bool,
    /// How many cells that it can pass through lie an even and an odd number of steps away.
    colours: [i32; 2],
    /// For the same two kinds, 1 if there is a dead end. A way can end in one.
    dead_ends: [i32; 2],
}

impl Ground {
    /// The most steps that can be made in it. As on a chessboard, every step changes colour.
    pub fn steps(self) -> i32 {
        let steps = |even: i32, odd: i32| (2 * odd).min(2 * even + 1);
        let ([even, odd], [even_end, odd_end]) = (self.colours, self.dead_ends);
        steps(even + even_end, odd).max(steps(even, odd + odd_end))
    }
}

/// The memory of a race. It serves all the positions on one board.
#[derive(Clone, Debug)]
pub(super) struct Race {
    board: Board,
    /// Where each move from each cell leads. One cell more than the board has stands for all walls.
    sides: Vec<[u32; 4]>,
    empty_board: Vec<u32>,
    cells: Vec<u32>,
    /// The cells that are taken, nearest first.
    queue: Vec<u32>,
    /// How many cells each set of snakes has taken.
    shares: [usize; SETS as usize],
    /// The snakes that were still running when the race was stopped.
    running: u32,
}

impl Race {
    pub fn new(board: &Board) -> Self {
        let number = |cell: Option<Cell>| cell.map_or(board.area(), |cell| board.index(cell)) as u32;
        let sides = board.cells().map(|cell| Direction::ALL.map(|way| number(board.next(cell, way))));
        let mut empty_board = vec![0; board.area()];
        empty_board.push(WALL);
        Self {
            board: board.clone(),
            sides: sides.collect(),
            cells: empty_board.clone(),
            empty_board,
            queue: Vec::new(),
            shares: Default::default(),
            running: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Runs the race between the living snakes. Gives the work that it took, counted in cells.
    pub fn run(&mut self, position: &Position) -> usize {
        let blocked = self.set_up(position);
        for (index, snake) in position.snakes_on_board() {
            let sides = &self.sides[self.board.index(snake.head())];
            enter(&mut self.cells, &mut self.queue, sides, claim(1) | 1 << index);
        }
        let (mut done, mut step) = (0, 1);
        while done < HORIZON.min(self.queue.len()) {
            step += 1;
            done = self.spread(done, step);
        }
        self.running =
            self.queue[done..].iter().fold(0, |all, &cell| all | (self.cells[cell as usize] % SETS));
        done + blocked / 2 + self.cells.len() / 16
    }

    /// Puts the snakes and all else that blocks on the empty board. Gives how many cells that is.
    fn set_up(&mut self, position: &Position) -> usize {
        let Self { board, cells, .. } = self;
        cells.copy_from_slice(&self.empty_board);
        position.stones().iter().chain(position.crates()).for_each(|&cell| cells[board.index(cell)] = WALL);
        let has_trails = position.rules().trail;
        for (_, snake) in position.snakes_on_board() {
            for (cell, opens) in snake.cells().rev().zip(1..) {
                cells[board.index(cell)] = if has_trails { WALL } else { opens };
            }
        }
        self.queue.clear();
        self.shares.fill(0);
        position.stones().len() + position.snakes_on_board().map(|(_, snake)| snake.length()).sum::<usize>()
    }

    /// Goes on from the cells that were taken in the step before, which begin at `done` in the queue. Gives their end.
    fn spread(&mut self, done: usize, step: usize) -> usize {
        let (cells, sides, reached) = (&mut self.cells[..], &self.sides[..], self.queue.len());
        for place in done..reached {
            let cell = self.queue[place] as usize;
            let snakes = cells[cell] % SETS;
            self.shares[snakes as usize] += 1;
            enter(cells, &mut self.queue, &sides[cell], claim(step) | snakes);
        }
        reached
    }

    /// How many cells `snake` reaches before any other.
    pub fn share(&self, snake: usize) -> usize {
        self.shares[1 << snake]
    }

    /// How many cells it reaches first together with another.
    pub fn ties(&self, snake: usize) -> usize {
        let is_a_tie = |&(set, _): &(usize, &usize)| set & 1 << snake != 0 && set != 1 << snake;
        self.shares.iter().enumerate().filter(is_a_tie).map(|(_, cells)| cells).sum()
    }

    /// Whether `snake` was still running when the race was stopped.
    pub fn goes_on(&self, snake: usize) -> bool {
        self.running & 1 << snake != 0
    }

    /// Whether all the ground that `snake` can reach is its own.
    pub fn is_alone(&self, snake: usize) -> bool {
        let is_its_own = |cell: u32| self.arrival_at(cell).is_none_or(|it| it.winner() == Some(snake));
        let mut own = self.queue.iter().filter(|&&cell| is_its_own(cell));
        !self.goes_on(snake)
            && self.ties(snake) == 0
            && own.all(|&cell| self.sides[cell as usize].into_iter().all(is_its_own))
    }

    /// Each snake's territory, for a game with `trail`.
    pub fn grounds(&self) -> [Ground; MAX_SNAKES] {
        let mut grounds = [Ground::default(); MAX_SNAKES];
        for &cell in &self.queue {
            let arrival = Claim::of(self.cells[cell as usize]);
            let Some(snake) = arrival.winner() else { continue };
            let (ground, sides) =
                (&mut grounds[snake], self.sides[cell as usize].map(|side| self.cells[side as usize]));
            let open = sides.iter().filter(|&&side| side != WALL).count() as i32;
            ground.open_sides += open;
            ground.has_border |= sides.iter().any(|&side| side != WALL && side % SETS != arrival.snakes);
            if open > 1 || arrival.steps == 1 {
                ground.colours[arrival.steps as usize % 2] += 1;
            } else {
                ground.dead_ends[arrival.steps as usize % 2] = 1;
            }
        }
        grounds
    }

    /// Who took `cell`, and when.
    pub fn arrival(&self, cell: Cell) -> Option<Claim> {
        self.arrival_at(self.board.index(cell) as u32)
    }

    fn arrival_at(&self, cell: u32) -> Option<Claim> {
        let number = self.cells[cell as usize];
        (TAKEN..WALL).contains(&number).then(|| Claim::of(number))
    }

    /// All the cells that were taken, nearest first.
    pub fn taken(&self) -> impl ExactSizeIterator<Item = (Cell, Claim)> {
        self.queue.iter().map(|&cell| (self.board.cell(cell as usize), Claim::of(self.cells[cell as usize])))
    }
}

/// Lays `claim` to the `wanted` cells: it takes those that are open by now, and shares those taken in this very step.
#[inline(always)]
fn enter(cells: &mut [u32], queue: &mut Vec<u32>, wanted: &[u32; 4], claim: u32) {
    let step = (claim - TAKEN) / SETS;
    for &cell in wanted {
        let number = &mut cells[cell as usize];
        if *number <= step {
            *number = claim;
            queue.push(cell);
        } else if (1..SETS).contains(&(*number ^ claim)) {
            *number |= claim;
        }
    }
}

/// The number of a cell that is taken in `step`, still without its snakes.
fn claim(step: usize) -> u32 {
    TAKEN + step as u32 * SETS
}
