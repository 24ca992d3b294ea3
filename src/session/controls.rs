//! What a player can do to a session.

use std::time::Duration;

use snake_engine::{Direction, MapError, Record, Setup, Speed};
use snake_pilot::Kind;

use super::{Ending, Pace, Phase, Seat, Session};

/// The pause in which a player finds the snake again after a pilot steered it.
const TAKE_BACK: Duration = Duration::from_millis(900);

impl Session {
    /// A direction from `player`. It begins a waiting game, and takes the snake back from a pilot.
    pub fn turn(&mut self, player: usize, direction: Direction) {
        let player = player.min(self.players - 1);
        if !matches!(self.phase, Phase::Ready | Phase::Running) || !self.game.snakes()[player].is_alive() {
            return;
        }
        let view = self.game.view(player);
        if !self.seats[player].is_player() {
            // The player could not know the heading, so a deadly first key only takes the snake.
            let is_safe = view.is_safe(direction);
            self.set_pilot(None);
            if is_safe {
                self.turn(player, direction);
            }
            return;
        }
        let saves = self.is_in_grace && view.is_safe(direction) && !view.is_safe(self.facing(player));
        self.seats[player].turn(view.me(), direction, saves);
        if self.phase == Phase::Ready {
            self.toggle();
        }
    }

    /// Whether a two-player round cannot begin yet, as one of them has not pressed a direction.
    pub fn awaits_a_player(&self) -> bool {
        self.phase == Phase::Ready && self.players > 1 && !self.seats.iter().all(Seat::is_ready)
    }

    /// Starts, pauses or resumes.
    pub fn toggle(&mut self) {
        match self.phase {
            Phase::Ready if self.awaits_a_player() => return,
            Phase::Ready => self.clock.start(self.game.speed()),
            Phase::Paused => self.clock.restart(self.game.speed()),
            Phase::Running => return self.pause(),
            Phase::Over(_) => return,
        }
        self.phase = Phase::Running;
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
            self.is_in_grace = false;
            self.seats.iter_mut().for_each(Seat::forget_turns);
        }
    }

    /// Keeps the snakes still for a while. Turns queue as usual.
    pub fn hold(&mut self, time: Duration) {
        self.clock.hold(time);
    }

    /// Hands snake 1 to a pilot, or with `None` to the player. Such a game is not ranked.
    pub fn set_pilot(&mut self, pilot: Option<Kind>) {
        if pilot == self.pilot().map(|(kind, _)| kind) || matches!(self.phase, Phase::Over(_)) {
            return;
        }
        self.seats[0] = Seat::new(pilot, self.game.seed(), 0);
        self.record.notes.steered_by = self.seats.iter().map(|seat| seat.name().into()).collect();
        self.record.notes.ranked = false;
        self.way_out.clear();
        if pilot.is_none() {
            self.clock.pace = Pace::default();
            self.clock.restart(self.game.speed());
            self.hold(TAKE_BACK);
        } else if self.phase == Phase::Ready && !self.has_player() {
            self.toggle();
        }
    }

    /// Fast-forwards, which only watchers may.
    pub fn set_pace(&mut self, pace: Pace) {
        if !self.has_player() {
            self.clock.pace = pace;
        }
    }

    /// Changes the speed at once. Such a game is not ranked.
    pub fn set_speed(&mut self, speed: Speed) {
        if speed == self.record.setup().speed || matches!(self.phase, Phase::Over(_)) {
            return;
        }
        // The speed is part of the setup, so the same moves are written into a new record.
        let Ok(record) = with_setup(&self.record, self.record.setup().clone().speed(speed)) else { return };
        self.clock.restart(self.game.speed());
        (self.game, self.record) = (record.replay(), record);
        self.record.notes.ranked = false;
    }

    /// Ends the game where it stands. Its score counts.
    pub fn give_up(&mut self) {
        if self.is_under_way() {
            self.end(Ending::GaveUp);
        }
    }
}

fn with_setup(old: &Record, setup: Setup) -> Result<Record, MapError> {
    let mut new = Record::new(setup)?;
    let mut game = new.start();
    for step in 0..old.steps() as usize {
        let directions = old.moves().iter().map(|moves| moves.get(step).unwrap_or(Direction::Up));
        new.play(&mut game, &directions.collect::<Vec<_>>());
    }
    new.notes = old.notes.clone();
    Ok(new)
}
