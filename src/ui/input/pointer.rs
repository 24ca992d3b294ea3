//! The mouse and fingers: swipes, presses on the direction pad, and presses that came too late.
//!
//! The first finger on the glass is reported both as a touch and as the mouse's button. A desktop sends
//! the touch first. A browser sends the button, runs a frame, and then sends the button again with the
//! touch. So a press is counted at whichever report comes first.

use eframe::egui::{Context, Event, Pos2, Rect, TouchId, TouchPhase, Vec2};
use snake_engine::Direction;

use crate::app::{Command, Controller};
use crate::settings::Side;
use crate::ui::screens::{Layer, Showing};

/// In seconds: longer than the gap in a double tap, and shorter than anyone takes to read a new screen.
const SETTLING: f64 = 0.35;
// These distances are measured on the glass, in CSS pixels, whatever the size of the interface.
/// How far the second tap of two may land from the first.
const DOUBLE_TAP_DISTANCE: f32 = 40.0;
/// How far a finger may slip and still press a button.
const TAP_WOBBLE: f32 = 16.0;
/// More than a tap wobbles, and less than a flick travels.
const TURN_DISTANCE: f32 = 24.0;

/// What the pointer is pointing at.
#[derive(Clone, Copy)]
pub struct UnderPointer {
    pub showing: Showing,
    /// When that was first drawn, in seconds.
    pub since: f64,
    pub direction_pad: Option<Rect>,
}

#[derive(Default)]
pub struct Pointer {
    /// Whether a finger has ever touched the window.
    pub has_touched: bool,
    /// Each finger that is down. One that landed on the pad makes no swipe, however it slips.
    fingers: Vec<(TouchId, Option<Swipe>)>,
    is_button_down: bool,
    /// Whether the latest press was meant for what was on screen before, and is passed over.
    is_stray: bool,
    /// Where and when the last press ended, and what was showing then.
    last_release: Option<(Pos2, f64, Showing)>,
}

impl Pointer {
    /// Returns the turns that `events` make, and takes the stray presses out of them.
    pub fn read(
        &mut self,
        ctx: &Context,
        events: &mut Vec<Event>,
        now: f64,
        target: UnderPointer,
    ) -> Vec<Command> {
        let (zoom, mut turns) = (ctx.zoom_factor(), Vec::new());
        events.retain(|event| {
            let is_on_the_pad = |pos| target.direction_pad.is_some_and(|pad| pad.contains(pos));
            let mut landing = None;
            match *event {
                Event::PointerButton { pos, pressed: true, .. } => {
                    landing = (!self.is_button_down && self.fingers.is_empty()).then_some(pos);
                    self.is_button_down = true;
                }
                Event::PointerButton { pos, .. } => {
                    let was_down = std::mem::take(&mut self.is_button_down);
                    if was_down && !self.is_stray {
                        self.last_release = Some((pos * zoom, now, target.showing));
                    }
                }
                Event::Touch { id, phase: TouchPhase::Start, pos, .. } => {
                    landing = (!self.is_button_down || !self.fingers.is_empty()).then_some(pos);
                    self.fingers.push((id, (!is_on_the_pad(pos)).then(|| Swipe::new(pos * zoom))));
                    self.has_touched = true;
                    allow_for_fingers(ctx);
                }
                Event::Touch { id, phase: TouchPhase::Cancel, .. } => {
                    self.fingers.retain(|&(other, _)| other != id);
                    self.is_button_down = false;
                }
                Event::Touch { id, phase, pos, .. } => {
                    if let Some((_, Some(swipe))) = self.fingers.iter_mut().find(|(other, _)| *other == id) {
                        let is_on_left = swipe.start.x < ctx.content_rect().center().x * zoom;
                        let side = if is_on_left { Side::Left } else { Side::Right };
                        turns.extend(swipe.move_to(pos * zoom).map(|direction| turn(side, direction)));
                    }
                    self.fingers.retain(|&(other, _)| other != id || phase == TouchPhase::Move);
                }
                _ => {}
            }
            if let Some(pos) = landing {
                self.is_stray = self.would_be_stray(pos * zoom, now, target);
                let pad = target.direction_pad.filter(|_| !self.is_stray);
                turns.extend(
                    pad.and_then(|pad| key_at(pad, pos)).map(|direction| turn(Side::Right, direction)),
                );
            }
            !(self.is_stray && matches!(event, Event::PointerButton { pressed: true, .. }))
        });
        turns
    }

    fn would_be_stray(&self, pos: Pos2, now: f64, target: UnderPointer) -> bool {
        let is_second_tap = self.last_release.is_some_and(|(first, time, showing)| {
            first.distance(pos) < DOUBLE_TAP_DISTANCE && now - time < SETTLING && showing != target.showing
        });
        // A thumb that was steering has not seen the end card yet.
        let is_on_the_card = matches!(target.showing, Showing { layer: Layer::EndCard { .. }, dialog: None });
        is_second_tap || (self.has_touched && is_on_the_card && now - target.since < SETTLING)
    }
}

fn turn(side: Side, direction: Direction) -> Command {
    Command::turn(Controller::Side(side), direction)
}

/// The pad's corners count for the nearer key, and its middle for none.
fn key_at(pad: Rect, pos: Pos2) -> Option<Direction> {
    let offset = (pos - pad.center()) / pad.size();
    (pad.contains(pos) && offset.abs().max_elem() > 1.0 / 6.0).then(|| direction_of(offset))
}

fn direction_of(moved: Vec2) -> Direction {
    match (moved.x.abs() > moved.y.abs(), moved.x > 0.0, moved.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

/// egui's idea of a click is a mouse's. A thumb rolls as it lands, and may rest before it lifts.
fn allow_for_fingers(ctx: &Context) {
    let wobble = TAP_WOBBLE / ctx.zoom_factor();
    ctx.options_mut(|options| {
        options.input_options.max_click_dist = wobble;
        options.input_options.max_click_duration = f64::INFINITY;
    });
}

/// One finger's stroke. A turn comes while the finger still moves, so an L-shaped stroke makes two.
struct Swipe {
    start: Pos2,
    /// Where the next turn is measured from.
    anchor: Pos2,
    last_turn: Option<Direction>,
}

impl Swipe {
    fn new(start: Pos2) -> Self {
        Self { start, anchor: start, last_turn: None }
    }

    fn move_to(&mut self, pos: Pos2) -> Option<Direction> {
        let moved = pos - self.anchor;
        if moved.abs().max_elem() < TURN_DISTANCE {
            return None;
        }
        let direction = direction_of(moved);
        self.anchor = pos;
        (self.last_turn.replace(direction) != Some(direction)).then_some(direction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turns(stroke: &[(f32, f32)]) -> String {
        let mut swipe = Swipe::new(Pos2::ZERO);
        stroke.iter().filter_map(|&pos| swipe.move_to(pos.into())).map(Direction::letter).collect()
    }

    #[test]
    fn a_tap_is_no_turn_and_a_flick_is_one() {
        assert_eq!(turns(&[(20.0, 20.0), (23.0, 5.0)]), "");
        assert_eq!(turns(&[(5.0, -60.0)]), "U");
    }

    #[test]
    fn an_l_shaped_stroke_makes_two_turns() {
        assert_eq!(turns(&[(30.0, 2.0), (90.0, 4.0), (92.0, 30.0), (92.0, 80.0)]), "RD");
    }
}
