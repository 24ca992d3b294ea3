//! Finds fair places for the snakes that a map does not draw.
//!
//! Challenge codes name a built-in board and a number of snakes, so what this gives on the
//! built-in and the empty boards must never change.

use std::cmp::Reverse;

use super::{Drawing, MapProblem, usual_start};
use crate::{Board, Cell, Direction, Grid, MAX_SNAKES, Segment, Snake};

/// The length of a snake that has no other to match.
pub(super) const LENGTH: usize = 3;
/// Clear cells ahead of the head that give a player time to react.
const RUN_UP: usize = 3;

/// Adds snakes until there are `count`.
pub(super) fn fill(drawing: &mut Drawing, count: usize) -> Result<(), MapProblem> {
    if count > MAX_SNAKES {
        return Err(MapProblem::SnakeCount(count));
    }
    while drawing.snakes.len() < count {
        let room = Room::new(drawing);
        let snake = room.image_of_first().or_else(|| room.best_seat());
        drawing.snakes.push(snake.ok_or(MapProblem::NoRoom(drawing.snakes.len() + 1))?);
    }
    Ok(())
}

/// The floor that is left for one more snake.
struct Room<'a> {
    board: &'a Board,
    snakes: &'a [Snake],
    vacant: Grid<bool>,
}

impl<'a> Room<'a> {
    fn new(Drawing { board, snakes, food }: &'a Drawing) -> Self {
        let mut vacant = board.grid(false);
        board.floor().for_each(|cell| vacant[cell] = true);
        snakes
            .iter()
            .flat_map(Snake::cells)
            .chain(food.iter().copied())
            .for_each(|cell| vacant[cell] = false);
        Self { board, snakes, vacant }
    }

    /// The first snake, turned or mirrored about the centre: the fairest start there is.
    fn image_of_first(&self) -> Option<Snake> {
        const TURNS_AND_FLIPS: [(usize, bool); 5] =
            [(2, false), (1, false), (3, false), (0, true), (2, true)];
        let first = self.snakes.first()?;
        TURNS_AND_FLIPS.into_iter().find_map(|(quarter_turns, flipped)| {
            let turn = |mut direction: Direction| {
                if flipped && matches!(direction, Direction::Left | Direction::Right) {
                    direction = direction.opposite();
                }
                Direction::ALL[(direction as usize + quarter_turns) % 4]
            };
            let head = self.image_of_cell(first.head(), quarter_turns, flipped);
            let image = self.grow(head, first.segments().skip(1).map(|segment| turn(segment.direction)))?;
            (self.run_up(&image) >= self.run_up(first) && self.keeps_clear(&image)).then_some(image)
        })
    }

    /// A quarter turn stretches to fit a board that is not square.
    fn image_of_cell(&self, cell: Cell, quarter_turns: usize, flipped: bool) -> Cell {
        let (right, bottom) = (self.board.width() - 1, self.board.height() - 1);
        let (mut x, mut y) = (usize::from(cell.x), usize::from(cell.y));
        if flipped {
            x = right - x;
        }
        if quarter_turns % 2 == 1 {
            (x, y) = (right - y * right / bottom, x * bottom / right);
        }
        if quarter_turns >= 2 {
            (x, y) = (right - x, bottom - y);
        }
        Cell::new(x as u8, y as u8)
    }

    /// The best place anywhere: with a run-up, straight, and then far from the other heads.
    fn best_seat(&self) -> Option<Snake> {
        let length = self.snakes.first().map_or(LENGTH, |first| first.length().min(2 * LENGTH));
        let appeal = self.appeal();
        let seats = |length: usize| {
            let heads = self.board.floor().filter_map(|head| Some((head, appeal[head]?)));
            heads.flat_map(|seat| Direction::ALL.map(|heading| (seat, heading))).filter_map(
                move |((head, appeal), heading)| Some((self.coil(head, heading, length)?, appeal)),
            )
        };
        let best = |length: usize| {
            seats(length).min_by_key(|(snake, appeal)| {
                let straight = snake.segments().all(|segment| segment.direction == snake.heading());
                let heads_right = snake.heading() == Direction::Right;
                Reverse((self.keeps_clear(snake), self.run_up(snake), straight, *appeal, heads_right))
            })
        };
        best(length).or_else(|| best(length.min(LENGTH))).map(|(snake, _)| snake)
    }

    /// How good each cell is for a head. `None` where it would be walled off from the game.
    fn appeal(&self) -> Grid<Option<u32>> {
        if !self.snakes.is_empty() {
            return self.board.distances(self.snakes.iter().map(Snake::head), |_| true);
        }
        let usual = usual_start(self.board.width(), self.board.height());
        let mut appeal = self.board.grid(None);
        for cell in self.largest_region() {
            let away = u32::from(cell.x.abs_diff(usual.x)) + u32::from(cell.y.abs_diff(usual.y));
            appeal[cell] = Some(u32::MAX - away);
        }
        appeal
    }

    fn largest_region(&self) -> Vec<Cell> {
        let mut seen = self.board.grid(false);
        let mut largest = Vec::new();
        for start in self.board.floor() {
            let (mut region, mut waiting) = (Vec::new(), vec![start]);
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut seen[cell], true) {
                    region.push(cell);
                    waiting.extend(Direction::ALL.into_iter().filter_map(|way| self.board.next(cell, way)));
                }
            }
            if region.len() > largest.len() {
                largest = region;
            }
        }
        largest
    }

    /// A snake that lies straight behind `head` as far as it can, and then bends once.
    fn coil(&self, head: Cell, heading: Direction, length: usize) -> Option<Snake> {
        let bends = [heading.clockwise(), heading.clockwise().opposite()];
        (0..length).rev().find_map(|straight| {
            let arrows = |bend| (1..length).map(move |i| if i <= straight { heading } else { bend });
            bends.into_iter().find_map(|bend| self.grow(head, arrows(bend)))
        })
    }

    /// The snake at `head` whose segments, neck first, point along `arrows`, if it fits.
    fn grow(&self, head: Cell, arrows: impl Iterator<Item = Direction>) -> Option<Snake> {
        let mut cell = Some(head).filter(|&head| self.vacant[head])?;
        let mut rest = Vec::new();
        for direction in arrows {
            cell = self.board.next(cell, direction.opposite()).filter(|&cell| self.vacant[cell])?;
            rest.push(Segment { cell, direction });
        }
        let snake = Snake::new(head, rest);
        // Portals and wrapping edges can lead a body back onto itself.
        let mut indices: Vec<usize> = snake.cells().map(|cell| self.board.index(cell)).collect();
        indices.sort_unstable();
        indices.is_sorted_by(|a, b| a < b).then_some(snake)
    }

    fn ahead(&self, snake: &Snake) -> impl Iterator<Item = Cell> {
        let heading = snake.heading();
        std::iter::successors(Some(snake.head()), move |&cell| self.board.next(cell, heading))
            .skip(1)
            .take(RUN_UP)
    }

    fn run_up(&self, snake: &Snake) -> usize {
        self.ahead(snake).count()
    }

    /// Whether no snake would start by running into `new`, nor `new` into one.
    fn keeps_clear(&self, new: &Snake) -> bool {
        self.snakes.iter().all(|old| {
            let blocks = self.ahead(old).any(|cell| new.cells().any(|own| own == cell));
            let meets = self.ahead(old).zip(self.ahead(new)).any(|(theirs, ours)| theirs == ours);
            !blocks && !meets && self.ahead(new).all(|cell| self.vacant[cell])
        })
    }
}
