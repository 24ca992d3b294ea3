//! Goes back from a crash to a moment when the snake could still escape.

use std::iter::successors;
use std::time::Duration;

use snake_engine::{Direction, Game};

use super::{Ending, Ghost, Phase, Seat, Session, Timeline};

/// How long before the last chance the player is set down, so that there is time to take it.
const LEAD_MILLIS: u32 = 2000;
const LEAST_LEAD_STEPS: u32 = 4;
/// One saving move is too short to read as a way, so it is drawn on for this many.
const LEAST_MOVES_SHOWN: usize = 4;

impl Session {
    pub fn can_rewind(&self) -> bool {
        matches!(self.phase, Phase::Over(Ending::Crashed(_))) && self.seats.len() == 1
    }

    /// Goes back and waits for the player. The game that follows is practice, and is not ranked.
    ///
    /// The way out follows the player's own moves up to the last chance, so it forks where they went wrong.
    pub fn rewind(&mut self) {
        if !self.can_rewind() {
            return;
        }
        let timeline = Timeline::new(self.record.clone());
        let (chance, escape) = last_chance(&timeline).unwrap_or_default();
        let lead = LEAST_LEAD_STEPS.max(LEAD_MILLIS / self.game.speed().millis());
        self.game = timeline.at(chance.saturating_sub(lead.into()));
        let as_played =
            (self.game.steps()..chance).filter_map(|step| self.record.moves()[0].get(step as usize));
        self.way_out = as_played.chain(escape).collect();

        let kept = self.game.steps() as f64 / timeline.steps().max(1) as f64;
        self.record.notes.played_millis = (self.record.notes.played_millis as f64 * kept) as u64;
        self.played = Duration::from_millis(self.record.notes.played_millis);
        self.record.truncate(self.game.steps());
        self.record.notes.ranked = false;
        self.seats[0] = Seat::new(None, self.game.seed(), 0);
        self.record.notes.steered_by = vec![self.seats[0].name().into()];
        self.ghost = self.ghost.take().map(|ghost| Ghost::new(ghost.record().clone(), &self.game));
        self.phase = Phase::Ready;
    }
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
