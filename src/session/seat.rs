//! Who steers one snake: a person or a pilot. Both come down to one direction for each step.

use snake_engine::{Direction, Notes, Record, Snake, View};
use snake_pilot::{Kind, Pilot};

use super::turns::Turns;

pub enum Seat {
    Player {
        turns: Turns,
        has_pressed: bool,
    },
    Pilot {
        kind: Kind,
        brain: Box<dyn Pilot + Send>,
        /// Its answer for the coming step, so that it is asked once however long that step waits.
        answer: Option<Direction>,
    },
}

impl Seat {
    pub fn new(pilot: Option<Kind>, seed: u64, snake: usize) -> Self {
        match pilot {
            None => Self::Player { turns: Turns::default(), has_pressed: false },
            Some(kind) => Self::Pilot { kind, brain: kind.pilot(seed, snake), answer: None },
        }
    }

    /// The seats that a record's notes describe. Only the first two snakes have keys.
    pub fn all_of(record: &Record) -> Vec<Self> {
        let pilot = |snake: usize| match (snake, record.notes.steered_by.get(snake).map(String::as_str)) {
            (0, None) | (0 | 1, Some(Notes::PLAYER)) => None,
            (_, name) => Some(name.and_then(|name| name.parse().ok()).unwrap_or(Kind::Hunter)),
        };
        (0..record.moves().len()).map(|snake| Self::new(pilot(snake), record.setup().seed, snake)).collect()
    }

    pub fn name(&self) -> &'static str {
        self.pilot().map_or(Notes::PLAYER, |(kind, _)| kind.name())
    }

    pub fn is_player(&self) -> bool {
        self.pilot().is_none()
    }

    pub fn is_ready(&self) -> bool {
        !matches!(self, Self::Player { has_pressed: false, .. })
    }

    pub fn pilot(&self) -> Option<(Kind, &dyn Pilot)> {
        match self {
            Self::Player { .. } => None,
            Self::Pilot { kind, brain, .. } => Some((*kind, brain.as_ref())),
        }
    }

    /// Queues a player's turn. One that `saves` the snake from a crash goes ahead of all others.
    pub fn turn(&mut self, snake: &Snake, direction: Direction, saves: bool) {
        if let Self::Player { turns, has_pressed } = self {
            if saves {
                turns.clear();
            }
            turns.push(snake, direction);
            *has_pressed = true;
        }
    }

    pub fn next_turn(&self) -> Option<Direction> {
        match self {
            Self::Player { turns, .. } => turns.peek(),
            Self::Pilot { .. } => None,
        }
    }

    pub fn forget_turns(&mut self) {
        if let Self::Player { turns, .. } = self {
            turns.clear();
        }
    }

    /// The direction for the coming step.
    pub fn direction(&mut self, view: View<'_>) -> Direction {
        match self {
            Self::Pilot { brain, answer, .. } if view.me().is_alive() => {
                *answer.get_or_insert_with(|| brain.steer(view))
            }
            _ => self.next_turn().unwrap_or(view.me().heading()),
        }
    }

    /// Notes that the step has been played.
    pub fn stepped(&mut self) {
        match self {
            Self::Player { turns, .. } => turns.pop(),
            Self::Pilot { answer, .. } => *answer = None,
        }
    }
}
