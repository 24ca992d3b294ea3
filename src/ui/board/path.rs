//! Where a snake lies between two steps.
//!
//! Distances run along the body, in cells, from the tip of the gliding head.

use eframe::egui::{Pos2, Vec2};
use snake_engine::{Segment, Snake};

use super::{Placement, unit};

/// A straight piece of the body, from its end nearer the tail to its end nearer the head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub back: Pos2,
    pub front: Pos2,
    pub back_distance: f32,
    pub front_distance: f32,
}

pub struct Path<'a> {
    at: &'a Placement,
    /// Head first, and last the segment that the tail is leaving.
    segments: Vec<Segment>,
    /// How far the head still is from its cell.
    lag: f32,
    pub length: f32,
}

impl<'a> Path<'a> {
    pub fn new(snake: &Snake, glide: f32, at: &'a Placement) -> Self {
        let lag = if snake.is_alive() { 1.0 - glide } else { 0.0 };
        let segments: Vec<Segment> = snake.segments().chain(snake.vacated()).collect();
        // After a meal the tail stands still while the head moves on.
        let length = snake.length() as f32 - 1.0 - if snake.vacated().is_some() { 0.0 } else { lag };
        Self { at, segments, lag, length: length.max(0.0) }
    }

    /// The point `part` of the way back along link `index`, as seen from each of its two cells.
    /// The two differ where the link crosses an edge or a portal.
    fn on_link(&self, index: usize, part: f32) -> [Pos2; 2] {
        let front = self.at.centre(self.segments[index].cell);
        let Some(behind) = self.segments.get(index + 1) else { return [front; 2] };
        let along = unit(behind.direction) * self.at.cell;
        [front - along * part, self.at.centre(behind.cell) + along * (1.0 - part)]
    }

    fn link_at(&self, distance: f32) -> (usize, f32) {
        let along = distance + self.lag;
        let index = (along as usize).min(self.segments.len() - 1);
        (index, along - index as f32)
    }

    /// Where the body is at `distance`: one point, or two while it crosses an edge or a portal.
    pub fn points(&self, distance: f32) -> impl Iterator<Item = Pos2> + use<> {
        let (index, part) = self.link_at(distance);
        let [near, far] = self.on_link(index, part);
        std::iter::once(near).chain((!self.touch(near, far)).then_some(far))
    }

    /// The way to the head at `distance`.
    pub fn forward(&self, distance: f32) -> Vec2 {
        let (index, _) = self.link_at(distance);
        unit(self.segments.get(index + 1).unwrap_or(&self.segments[index]).direction)
    }

    /// The distance at which the body passes the cell that the head entered `steps` steps ago.
    pub fn distance_of(&self, steps: u64) -> f32 {
        steps as f32 - self.lag
    }

    /// The body in straight runs, tail first, so that the head is painted on top.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for index in (0..self.segments.len() - 1).rev() {
            let start = index as f32 - self.lag;
            let (front_distance, back_distance) = (start.max(0.0), (start + 1.0).min(self.length));
            if back_distance <= front_distance {
                continue;
            }
            let (fronts, backs) =
                (self.on_link(index, front_distance - start), self.on_link(index, back_distance - start));
            let sides: &[usize] = if self.touch(fronts[0], fronts[1]) { &[0] } else { &[1, 0] };
            for &side in sides {
                let run = Run { back: backs[side], front: fronts[side], back_distance, front_distance };
                match runs.last_mut() {
                    Some(last) if self.touch(last.front, run.back) && is_in_line(last, &run) => {
                        (last.front, last.front_distance) = (run.front, run.front_distance);
                    }
                    _ => runs.push(run),
                }
            }
        }
        runs
    }

    fn touch(&self, one: Pos2, other: Pos2) -> bool {
        (one - other).abs().max_elem() < self.at.cell / 4.0
    }
}

fn is_in_line(one: &Run, other: &Run) -> bool {
    (one.front - one.back).normalized().dot((other.front - other.back).normalized()) > 0.9
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Rect, pos2, vec2};
    use snake_engine::{Direction, Game, Setup};

    use super::*;

    /// Each run's two ends after one move, in cells.
    fn runs(text: &str, direction: Direction, glide: f32) -> Vec<[Pos2; 2]> {
        let mut game = Game::new(Setup::new(text.parse().unwrap()).wrap(true)).unwrap();
        game.step(&[direction]);
        let at = Placement::fit(game.board(), Rect::from_min_size(pos2(-4.0, -4.0), vec2(48.0, 32.0)), 1.0);
        Path::new(&game.snakes()[0], glide, &at)
            .runs()
            .iter()
            .map(|run| [run.back / 8.0, run.front / 8.0])
            .collect()
    }

    #[test]
    fn head_and_tail_glide_round_a_corner() {
        let runs = runs(">>1...\n.\n.\n*", Direction::Down, 0.25);
        assert_eq!(runs, [[pos2(0.25, 0.0), pos2(2.0, 0.0)], [pos2(2.0, 0.0), pos2(2.0, 0.25)]]);
    }

    #[test]
    fn the_tail_waits_after_a_meal() {
        assert_eq!(runs(">>1*..\n.\n.\n.", Direction::Right, 0.5), [[pos2(0.0, 0.0), pos2(2.5, 0.0)]]);
    }

    #[test]
    fn the_head_leaves_by_one_edge_as_it_enters_by_the_other() {
        let runs = runs("...>>1\n.\n.\n*", Direction::Right, 0.5);
        assert_eq!(runs, [[pos2(3.5, 0.0), pos2(5.5, 0.0)], [pos2(-1.0, 0.0), pos2(-0.5, 0.0)]]);
    }

    #[test]
    fn the_head_sinks_into_one_portal_as_it_rises_from_the_other() {
        let runs = runs(">>1A..\n.\n.A\n*", Direction::Right, 0.5);
        assert_eq!(runs, [[pos2(0.5, 0.0), pos2(2.5, 0.0)], [pos2(1.0, 2.0), pos2(1.5, 2.0)]]);
    }
}
