//! What a game tells the sounds and the effects.

use snake_engine::{Cell, Events, Game};

use super::Ending;

/// Fast-forward plays hundreds of meals in a frame. Nobody could see or hear more than a few.
const MOST_MEALS: usize = 8;

/// Something to show and to sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Ate { snake: usize, cell: Cell, step: u64 },
    Bonus { snake: usize, cell: Cell, points: u32 },
    Crashed { snake: usize },
    Ended(Ending),
}

impl GameEvent {
    /// Adds to `list` what happened in the step that led to `game`.
    pub(super) fn note(list: &mut Vec<Self>, game: &Game, events: Events) {
        for (snake, cell) in game.snakes().iter().map(|snake| snake.head()).enumerate() {
            if events.ate(snake) && list.len() < MOST_MEALS {
                list.push(Self::Ate { snake, cell, step: game.steps() });
            }
            if events.bonus(snake) > 0 && list.len() < MOST_MEALS {
                list.push(Self::Bonus { snake, cell, points: events.bonus(snake) });
            }
            if events.crashed(snake) {
                list.push(Self::Crashed { snake });
            }
        }
    }
}
