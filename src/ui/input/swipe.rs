//! Swipes. A turn comes while the finger still moves, so one L-shaped stroke makes two.

use eframe::egui::{Pos2, TouchId, TouchPhase, Vec2};
use snake_engine::Direction;

/// In CSS pixels: how far a finger may slip and still press a button.
pub const TAP_WOBBLE: f32 = 16.0;
/// In CSS pixels: more than a tap wobbles, and less than a flick travels.
const TURN_DISTANCE: f32 = 24.0;

struct Finger {
    id: TouchId,
    start: Pos2,
    /// Where the next turn is measured from.
    anchor: Pos2,
    last_turn: Option<Direction>,
}

#[derive(Default)]
pub struct Swipes {
    fingers: Vec<Finger>,
}

impl Swipes {
    /// The turn that this touch event makes, if any, and where its finger came down.
    pub fn touch(&mut self, id: TouchId, phase: TouchPhase, pos: Pos2) -> Option<(Direction, Pos2)> {
        let turn = match phase {
            TouchPhase::Move | TouchPhase::End => {
                self.fingers.iter_mut().find(|f| f.id == id).and_then(|f| f.move_to(pos))
            }
            TouchPhase::Start | TouchPhase::Cancel => None,
        };
        if phase != TouchPhase::Move {
            self.fingers.retain(|finger| finger.id != id);
        }
        if phase == TouchPhase::Start {
            self.fingers.push(Finger { id, start: pos, anchor: pos, last_turn: None });
        }
        turn
    }
}

impl Finger {
    fn move_to(&mut self, pos: Pos2) -> Option<(Direction, Pos2)> {
        let moved = pos - self.anchor;
        if moved.abs().max_elem() < TURN_DISTANCE {
            return None;
        }
        let direction = direction_of(moved);
        self.anchor = pos;
        (self.last_turn.replace(direction) != Some(direction)).then_some((direction, self.start))
    }
}

pub fn direction_of(moved: Vec2) -> Direction {
    match (moved.x.abs() > moved.y.abs(), moved.x > 0.0, moved.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turns(stroke: &[(f32, f32)]) -> String {
        let mut swipes = Swipes::default();
        let phase = |index| match index {
            0 => TouchPhase::Start,
            _ if index + 1 == stroke.len() => TouchPhase::End,
            _ => TouchPhase::Move,
        };
        let turns =
            stroke.iter().enumerate().filter_map(|(i, &pos)| swipes.touch(TouchId(0), phase(i), pos.into()));
        turns.map(|(direction, _)| direction.letter()).collect()
    }

    #[test]
    fn a_tap_is_no_turn_and_a_flick_with_no_move_event_is_one() {
        assert_eq!(turns(&[(0.0, 0.0), (20.0, 20.0), (23.0, 5.0)]), "");
        assert_eq!(turns(&[(0.0, 0.0), (5.0, -60.0)]), "U");
    }

    #[test]
    fn an_l_shaped_stroke_makes_two_turns() {
        assert_eq!(turns(&[(0.0, 0.0), (30.0, 2.0), (90.0, 4.0), (92.0, 30.0), (92.0, 80.0)]), "RD");
    }
}
