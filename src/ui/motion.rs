//! Keeps the effects in step with the game on screen.

use std::time::Duration;

use super::board::Effects;
use crate::app::{App, Cue, Screen};

/// Feeds `effects` with what has happened in this frame.
pub fn follow(effects: &mut Effects, app: &mut App, elapsed: Duration) {
    let is_reduced = app.services().settings.reduced_motion;
    for cue in app.take_cues() {
        match cue {
            Cue::Cut => *effects = Effects::default(),
            _ if is_reduced => {}
            Cue::Event(event) => effects.start(event),
        }
    }
    // With no further frame to come, a head must end its swing in this one.
    let swings = (app.screen().is_moving() || effects.is_moving()) && !is_reduced;
    let seconds = if swings { elapsed.as_secs_f32() } else { f32::INFINITY };
    for (index, snake) in app.screen().game().map_or(&[][..], |game| game.snakes()).iter().enumerate() {
        let facing = match app.screen() {
            Screen::Playing(playing) => playing.round.session.facing(index),
            _ => snake.heading(),
        };
        effects.turn_head(index, facing, seconds);
    }
}
