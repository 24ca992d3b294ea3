//! Keeps the effects in step with the game on screen.

use std::time::Duration;

use super::board::Effects;
use crate::app::{App, Cue, Screen};
use crate::session::Phase;

/// Feeds `effects` with what has happened in this frame.
pub fn follow(effects: &mut Effects, app: &mut App, elapsed: Duration, has_input: bool) {
    let is_reduced = app.services().settings.reduced_motion;
    for cue in app.take_cues() {
        match cue {
            Cue::Cut => *effects = Effects::default(),
            _ if is_reduced => {}
            Cue::Event(event) => effects.start(event),
            Cue::Celebrate => effects.celebrate(),
        }
    }
    // The start screen's scene has a clock of its own, and is lively only while that runs.
    let is_lively = app.session().is_some_and(|session| has_input || session.phase() == Phase::Running);
    if is_lively && !is_reduced {
        effects.wake();
    }
    // With no further frame to come, a head must end its swing in this one.
    let swings = (app.is_moving() || effects.is_moving()) && !is_reduced;
    let seconds = if swings { elapsed.as_secs_f32() } else { f32::INFINITY };
    let demo = if let Screen::Home(home) = app.screen() { home.demo.as_ref() } else { None };
    let game = app.screen().game().or(demo.map(|demo| demo.session.game()));
    for (index, snake) in game.map_or(&[][..], |game| game.snakes()).iter().enumerate() {
        let facing = match app.screen() {
            Screen::Playing(playing) => playing.round.session.facing(index),
            _ => snake.heading(),
        };
        effects.turn_head(index, facing, seconds);
    }
}
