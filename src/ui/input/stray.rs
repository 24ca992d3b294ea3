//! Drops a press that was meant for what was on screen a moment ago.

use eframe::egui::{Event, Pos2};

/// In seconds: longer than the gap in a double tap, and shorter than anyone takes to read a new screen.
const SETTLING: f64 = 0.35;
/// In CSS pixels: how far the second tap of two may land from the first.
const NEAR: f32 = 40.0;

/// The screen's layer and the dialog.
pub type View = (&'static str, Option<&'static str>);

#[derive(Default)]
pub struct StrayPresses {
    view: View,
    changed_at: f64,
    /// Whether the view has changed since the last release.
    has_changed: bool,
    /// Where and when a finger or a button last lifted.
    last_release: Option<(Pos2, f64)>,
    /// Whether the press that is down now has been dropped.
    pub is_dropping: bool,
}

impl StrayPresses {
    pub fn see(&mut self, view: View, now: f64) {
        if std::mem::replace(&mut self.view, view) != view {
            (self.changed_at, self.has_changed) = (now, true);
        }
    }

    pub fn filter(&mut self, events: &mut Vec<Event>, now: f64, zoom: f32) {
        let is_finger = events.iter().any(|event| matches!(event, Event::Touch { .. }));
        events.retain(|event| match *event {
            Event::PointerButton { pos, pressed: true, .. } => {
                let is_second_tap = self.last_release.is_some_and(|(first, time)| {
                    first.distance(pos * zoom) < NEAR && now - time < SETTLING && self.has_changed
                });
                // A thumb that was steering has not seen the end card yet.
                let is_late =
                    is_finger && self.view.0.starts_with("over") && now - self.changed_at < SETTLING;
                self.is_dropping = is_second_tap || (is_late && self.view.1.is_none());
                !self.is_dropping
            }
            Event::PointerButton { pos, .. } => {
                let was_dropped = std::mem::take(&mut self.is_dropping);
                if !was_dropped {
                    (self.last_release, self.has_changed) = (Some((pos * zoom, now)), false);
                }
                !was_dropped
            }
            _ => true,
        });
    }
}
