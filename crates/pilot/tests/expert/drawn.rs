//! Maps of the kinds that people draw, made from a seed. The benchmark uses them too.

use snake_engine::{Board, Map, SplitMix64};

type Style = fn(&mut Sheet);

pub const STYLES: [(&str, Style); 7] = [
    ("posts in rows", posts_in_rows),
    ("strewn posts", strewn_posts),
    ("thin walls", thin_walls),
    ("rooms", rooms),
    ("odd blocks", odd_blocks),
    ("round arena", round_arena),
    ("scribbles", scribbles),
];

pub struct Sheet {
    rows: Vec<Vec<bool>>,
    width: usize,
    height: usize,
    dice: SplitMix64,
}

/// A map with sides from `side` to twice that. It has no dead end, and no door one cell wide.
pub fn map(style: Style, side: usize, seed: u64) -> Map {
    let mut dice = SplitMix64::new(seed);
    let (width, height) = (side + dice.below(side + 1), side + dice.below(side + 1));
    let mut sheet = Sheet { rows: vec![vec![false; width]; height], width, height, dice };
    style(&mut sheet);
    sheet.keep_wide_floor();
    let row = |row: &Vec<bool>| {
        String::from_iter(row.iter().map(|&is_wall| if is_wall { '#' } else { '.' })) + "\n"
    };
    String::from_iter(sheet.rows.iter().map(row)).parse().unwrap()
}

/// No snake is longer: it lies on the two colours of the chessboard by turns.
pub fn parity_bound(board: &Board) -> usize {
    let dark = board.floor().filter(|cell| cell.x % 2 == cell.y % 2).count();
    board.floor_count().min(2 * dark.min(board.floor_count() - dark) + 1)
}

impl Sheet {
    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.dice.below(most - least + 1)
    }

    fn paint(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), is_wall: bool) {
        for row in self.rows.iter_mut().skip(y).take(height) {
            row.iter_mut().skip(x).take(width).for_each(|cell| *cell = is_wall);
        }
    }

    /// Draws a wall anywhere, unless it would come within `gap` cells of another.
    fn strew(&mut self, (width, height): (usize, usize), gap: usize) {
        let (x, y) = (self.dice.below(self.width), self.dice.below(self.height));
        let near = |at: usize, size: usize, side: usize| at.saturating_sub(gap)..side.min(at + size + gap);
        if gap == 0
            || near(y, height, self.height).all(|y| near(x, width, self.width).all(|x| !self.rows[y][x]))
        {
            self.paint((x, y), (width, height), true);
        }
    }

    /// Keeps the largest part of the floor that a 2×2 square can slide over.
    fn keep_wide_floor(&mut self) {
        let fits = |(x, y): (usize, usize)| {
            x < self.width - 1 && y < self.height - 1 && (0..4).all(|i| !self.rows[y + i / 2][x + i % 2])
        };
        let (mut seen, mut largest) = (std::collections::HashSet::new(), Vec::new());
        for start in (0..self.width * self.height).map(|i| (i % self.width, i / self.width)) {
            let (mut part, mut waiting) = (Vec::new(), vec![start]);
            while let Some((x, y)) = waiting.pop() {
                if fits((x, y)) && seen.insert((x, y)) {
                    part.push((x, y));
                    waiting.extend([(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]);
                }
            }
            largest = std::cmp::max_by_key(largest, part, Vec::len);
        }
        self.paint((0, 0), (self.width, self.height), true);
        largest.into_iter().for_each(|corner| self.paint(corner, (2, 2), false));
    }

    /// Splits a room by a wall with a door or two, and then each half likewise.
    fn divide(&mut self, (x, y): (usize, usize), (width, height): (usize, usize)) {
        if width.max(height) < 10 {
            return;
        }
        let turned = |a, b| if width > height { (a, b) } else { (b, a) };
        let (long, short) = turned(width, height);
        let at = self.between(3, long - 4);
        let corner = |along, across| (x + turned(along, across).0, y + turned(along, across).1);
        self.paint(corner(at, 0), turned(1, short), true);
        self.divide((x, y), turned(at, short));
        self.divide(corner(at + 1, 0), turned(long - at - 1, short));
        for _ in 0..self.between(1, 2) {
            let door = self.between(2, 3);
            let place = self.between(0, short - door);
            self.paint(corner(at - 2, place), turned(5, door), false);
        }
    }
}

fn posts_in_rows(sheet: &mut Sheet) {
    let (first, step) = (sheet.between(2, 3), sheet.between(3, 5));
    for y in (first..sheet.height - 2).step_by(step) {
        (first..sheet.width - 2).step_by(step).for_each(|x| sheet.paint((x, y), (1, 1), true));
    }
}

fn strewn_posts(sheet: &mut Sheet) {
    (0..sheet.width * sheet.height / 12).for_each(|_| sheet.strew((1, 1), 2));
}

fn thin_walls(sheet: &mut Sheet) {
    for wall in 0..sheet.width * sheet.height / 20 {
        let length = sheet.between(3, 12);
        sheet.strew(if wall % 2 == 0 { (length, 1) } else { (1, length) }, 2);
    }
}

fn rooms(sheet: &mut Sheet) {
    sheet.divide((0, 0), (sheet.width, sheet.height));
}

fn odd_blocks(sheet: &mut Sheet) {
    for _ in 0..sheet.width * sheet.height / 25 {
        let size = (sheet.between(1, 5), sheet.between(1, 5));
        sheet.strew(size, 2);
    }
}

fn round_arena(sheet: &mut Sheet) {
    let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side).pow(2) * 100 / side.pow(2);
    for (x, y) in (0..sheet.width).flat_map(|x| (0..sheet.height).map(move |y| (x, y))) {
        sheet.rows[y][x] = !(4..=100).contains(&(off_centre(x, sheet.width) + off_centre(y, sheet.height)));
    }
}

/// Short strokes that touch and cross, with slanting ones among them.
fn scribbles(sheet: &mut Sheet) {
    for _ in 0..sheet.width * sheet.height / 60 {
        let (x, y) = (sheet.dice.below(sheet.width), sheet.dice.below(sheet.height));
        let (dx, dy) = [(1, 0), (0, 1), (1, 1), (1, -1)][sheet.dice.below(4)];
        for step in 0..sheet.between(2, 7) {
            sheet.paint((x + step * dx, y.saturating_add_signed(step as isize * dy)), (1, 1), true);
        }
    }
}
