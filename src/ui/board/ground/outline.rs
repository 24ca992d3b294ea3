//! Finds the lines where wall meets floor, for walls of any shape.

use eframe::egui::{Pos2, Vec2, pos2};
use snake_engine::Direction;

use super::Plan;
use crate::ui::board::unit;

/// A turn of an outline. Its place is in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub point: Pos2,
    /// The way from the wall to the floor, before the turn and after it.
    pub normals: [Vec2; 2],
    /// Whether the wall juts out here. If not, the floor does.
    pub juts: bool,
}

/// Every closed outline. Each keeps to one piece of floor, so walls that touch at a corner are joined.
pub fn trace(plan: &Plan) -> Vec<Vec<Corner>> {
    // The cells just off a wrapping board are floor too.
    let index =
        |x: i32, y: i32, side: Direction| ((y + 1) * (plan.width + 2) + x + 1) as usize * 4 + side as usize;
    let mut is_traced = vec![false; ((plan.width + 2) * (plan.height + 2)) as usize * 4];
    let step =
        |(x, y): (i32, i32), way: Direction| (x + i32::from(way.offset().0), y + i32::from(way.offset().1));
    let is_wall = |(x, y): (i32, i32)| plan.is_wall(x, y);
    let mut outlines = Vec::new();
    for start in (-1..=plan.height).flat_map(|y| (-1..=plan.width).map(move |x| (x, y))) {
        // Every outline has a stretch with wall above it.
        let (mut cell, mut side) = (start, Direction::Up);
        if is_wall(cell) || !is_wall(step(cell, side)) {
            continue;
        }
        // Walk with the left hand on the wall, until the walk comes round.
        let mut corners = Vec::new();
        while !std::mem::replace(&mut is_traced[index(cell.0, cell.1, side)], true) {
            let (ahead, before) = (side.clockwise(), -unit(side));
            let point = pos2(cell.0 as f32 + 0.5, cell.1 as f32 + 0.5) + (unit(side) + unit(ahead)) / 2.0;
            let (next, beyond) = (step(cell, ahead), step(step(cell, ahead), side));
            if is_wall(next) {
                corners.push(Corner { point, normals: [before, -unit(ahead)], juts: false });
                side = ahead;
            } else if is_wall(beyond) {
                cell = next;
            } else {
                corners.push(Corner { point, normals: [before, unit(ahead)], juts: true });
                (cell, side) = (beyond, ahead.opposite());
            }
        }
        outlines.extend((!corners.is_empty()).then_some(corners));
    }
    outlines
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many corners each outline has, and how many of them jut.
    fn corners(rows: [&str; 4], wraps: bool) -> Vec<(usize, usize)> {
        let walls = rows.concat().chars().map(|mark| mark == '#').collect();
        let outlines = trace(&Plan { width: 4, height: 4, wraps, walls });
        outlines.iter().map(|line| (line.len(), line.iter().filter(|corner| corner.juts).count())).collect()
    }

    #[test]
    fn a_lone_wall_has_an_outline_of_its_own() {
        assert_eq!(corners(["....", ".#..", "....", "...."], false), [(4, 0), (4, 4)]);
    }

    #[test]
    fn a_wall_joins_a_deadly_edge_but_not_an_open_one() {
        let rows = ["....", "#...", "....", "...."];
        assert_eq!(corners(rows, false), [(8, 2)]);
        assert_eq!(corners(rows, true), [(4, 4)]);
    }

    #[test]
    fn walls_that_touch_at_a_corner_are_one_piece() {
        assert_eq!(corners(["....", ".#..", "..#.", "...."], true), [(8, 6)]);
    }
}
