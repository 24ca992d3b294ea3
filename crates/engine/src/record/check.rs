//! What every reader checks before it hands out a record.

use super::error::damaged;
use super::{Moves, Record, RecordError};
use crate::{MAX_SNAKES, Setup};

/// Checks the numbers of moves that a text claims, before anything is allocated for them.
pub(super) fn move_counts(counts: &[u64]) -> Result<(), RecordError> {
    if !(1..=MAX_SNAKES).contains(&counts.len()) {
        return Err(damaged(format!("it has moves for {} snakes, not for 1 to 4", counts.len())));
    }
    let total = counts.iter().fold(0_u64, |total, &count| total.saturating_add(count));
    if total > Record::MAX_MOVES { Err(RecordError::TooLarge) } else { Ok(()) }
}

/// The record of `moves`, if playing `setup` could have written exactly those.
pub(super) fn record(setup: Setup, moves: Vec<Moves>) -> Result<Record, RecordError> {
    let mut record = Record::new(setup).map_err(damaged)?;
    if record.moves.len() != moves.len() {
        return Err(damaged("its board and its moves differ in the number of snakes"));
    }
    record.moves = moves;

    let mut game = record.start();
    loop {
        let step = game.steps() as usize;
        let reverses = game.snakes().iter().zip(&record.moves).position(|(snake, moves)| {
            moves.get(step).is_some_and(|direction| snake.obeyed(direction) != direction)
        });
        if let Some(index) = reverses {
            return Err(damaged(format!("snake {} cannot make its move {}", index + 1, step + 1)));
        }
        if record.replay_step(&mut game).is_none() {
            break;
        }
    }
    for (number, (snake, moves)) in (1..).zip(game.snakes().iter().zip(&record.moves)) {
        let last_step = snake.crash().map_or(game.steps(), |crash| crash.step);
        if moves.len() as u64 != last_step {
            return Err(damaged(format!("snake {number} has moves after its last step, {last_step}")));
        }
    }
    Ok(record)
}
