//! Finds the moment before a crash when the snake could still escape, and the way.

use std::iter::successors;

use snake_engine::{Direction, Game, Record};

use super::Timeline;

/// How long before the last chance the player is set down, so that there is time to take it.
const LEAD_MILLIS: u32 = 2000;
const LEAST_LEAD_STEPS: u32 = 4;
/// One saving move is too short to read as a way, so it is drawn on for this many.
const LEAST_MOVES_SHOWN: usize = 4;

/// The step to go back to, and the moves that get out from there.
///
/// They follow the player's own moves up to the last chance, so the way forks where those went wrong.
pub fn find(record: &Record, crashed: &Game) -> (u64, Vec<Direction>) {
    let (chance, escape) = last_chance(&Timeline::new(record.clone())).unwrap_or_default();
    let lead = LEAST_LEAD_STEPS.max(LEAD_MILLIS / crashed.speed().millis());
    let start = chance.saturating_sub(lead.into());
    let as_played = (start..chance).filter_map(|step| record.moves()[0].get(step as usize));
    (start, as_played.chain(escape).collect())
}

/// The step after which the snake made the move that it could not recover from.
pub fn fatal_step(timeline: &Timeline) -> Option<u64> {
    let end = timeline.at(u64::MAX);
    let first_crash = end.snakes().iter().filter_map(|snake| snake.crash()).map(|crash| crash.step).min()?;
    let trap = if end.snakes().len() == 1 { last_chance(timeline) } else { None };
    Some(trap.map_or(first_crash.saturating_sub(1), |(step, _)| step))
}

/// About the latest step after which the snake could still escape, and how.
fn last_chance(timeline: &Timeline) -> Option<(u64, Vec<Direction>)> {
    // Strides grow, to keep the search short when the trap closed long ago.
    let strides = successors(Some(1), |&back| (back < timeline.steps()).then_some(back + 1 + back / 8));
    strides
        .map(|back| timeline.steps().saturating_sub(back))
        .find_map(|step| Some((step, escape(timeline.at(step))?)))
}

fn escape(mut game: Game) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    while moves.len() < LEAST_MOVES_SHOWN && !game.is_over() {
        let Some(more) = snake_pilot::way_out(&game).filter(|more| !more.is_empty()) else { break };
        for &direction in &more {
            game.step(&[direction]);
        }
        moves.extend(more);
    }
    Some(moves).filter(|moves| !moves.is_empty())
}
