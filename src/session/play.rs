//! What changes a session: the player's controls, and the passing of time.

use std::time::Duration;

use snake_engine::{Direction, Help, MAX_SNAKES, Speed, Steerer};
use snake_match::Bot;
use snake_pilot::Kind;

use super::{Clock, Delay, GameEvent, Ghost, Pace, Phase, Session, Turns, way_out};

/// The time in which a player finds the snake again, after a pause or a pilot.
const GET_READY: Duration = Duration::from_millis(900);
/// How long a player's crashing step waits for a saving turn.
const GRACE: Duration = Duration::from_millis(80);
/// The time in which a player finds the new head after a flip, and the time if that head faces a crash.
const AFTER_FLIP: Duration = Duration::from_millis(500);
const AFTER_FLIP_INTO_DANGER: Duration = Duration::from_millis(1500);
/// After a frame this long the player has lost sight of the game, so it pauses.
const LONG_STALL: Duration = Duration::from_millis(1000);

impl Session {
    /// A direction from `player`. It begins a waiting game, and takes the snake back from a pilot.
    pub fn turn(&mut self, player: usize, direction: Direction) {
        let player = player.min(self.players() - 1);
        let view = self.the_match.game().view(player);
        if !matches!(self.phase, Phase::Ready | Phase::Running) || !view.me().is_alive() {
            return;
        }
        if self.is_turn_based() {
            return self.move_once(direction);
        }
        if !self.steerer(player).is_player() {
            // The player could not know the heading, so a deadly first key only takes the snake.
            let is_safe = view.is_safe(direction);
            self.set_pilot(None);
            if is_safe {
                self.turns[player].push(&self.the_match.game().snakes()[player], direction);
            }
            return;
        }
        // Until the flip shows, a key is meant for the old head, and could be deadly for the new one.
        if view.position().has_flipped(player) && self.clock.is_lingering() && self.glide() < 1.0 {
            return;
        }
        let is_waiting = self.is_in_grace || self.clock.is_lingering();
        let saves = is_waiting && view.is_safe(direction) && !view.is_safe(self.facing(player));
        // Keys pressed while waiting for the other player would all play at the start.
        if saves || self.phase == Phase::Ready {
            self.turns[player].clear();
        }
        self.turns[player].push(view.me(), direction);
        if self.phase == Phase::Ready {
            self.toggle();
        } else if self.players() == 1 && self.game().steps() > 0 {
            // A player who steers is ready.
            self.hold(Duration::ZERO);
            if self.game().view(0).is_safe(self.facing(0)) {
                self.clock.stop_lingering(self.step_speed());
            }
        }
    }

    /// Starts, pauses or resumes.
    pub fn toggle(&mut self) {
        match self.phase {
            Phase::Ready if self.awaits_a_player() => return,
            Phase::Ready | Phase::Running if self.is_turn_based() && self.is_puzzle() => return,
            Phase::Ready | Phase::Running if self.is_turn_based() => return self.turn(0, self.facing(0)),
            Phase::Ready => self.clock.start(self.game().speed()),
            Phase::Paused => {
                self.clock.restart(self.game().speed());
                if self.has_player() && self.game().steps() > 0 {
                    self.hold(GET_READY);
                }
            }
            Phase::Running => return self.pause(),
            Phase::Over(_) => return,
        }
        self.phase = Phase::Running;
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
            (self.is_in_grace, self.is_single_step) = (false, false);
            self.turns.iter_mut().for_each(Turns::clear);
        }
        self.set_turn_based(self.wants_turns);
    }

    /// Plays one step of a game that only computers steer, and pauses after it.
    pub fn step_once(&mut self) {
        if !self.has_player() && self.ending().is_none() {
            self.clock.start(self.game().speed());
            (self.phase, self.is_single_step) = (Phase::Running, true);
        }
    }

    /// A turn-based game is never paused: it waits anyway.
    pub fn set_turn_based(&mut self, is_wanted: bool) {
        self.wants_turns = is_wanted;
        if self.is_turn_based() && self.phase == Phase::Paused {
            self.wait_for_a_key();
        }
    }

    fn wait_for_a_key(&mut self) {
        (self.phase, self.clock) = (Phase::Ready, Default::default());
    }

    /// Takes back the last move of a turn-based game. Only in a puzzle is that free.
    pub fn undo(&mut self) {
        if self.is_turn_based() && self.ending().is_none() && self.game().steps() > 0 {
            self.take_back(1);
            self.wait_for_a_key();
            self.note_coming_help();
        }
    }

    /// Keeps the snakes still for a while. Turns queue as usual.
    pub fn hold(&mut self, time: Duration) {
        self.clock.hold(time);
    }

    /// Hands snake 1 to a pilot, or with `None` to the player.
    pub fn set_pilot(&mut self, pilot: Option<Kind>) {
        if pilot.map_or(Steerer::Player, Steerer::from) == *self.steerer(0) || self.ending().is_some() {
            return;
        }
        self.the_match.seat(0, pilot);
        self.note_new_seat(0);
        if pilot.is_none() {
            self.clock.pace = Pace::default();
            self.clock.restart(self.game().speed());
            self.hold(GET_READY);
        }
    }

    /// Hands a snake to a bot.
    pub fn set_bot(&mut self, snake: usize, bot: Box<dyn Bot>) {
        self.the_match.seat_bot(snake, bot);
        self.note_new_seat(snake);
    }

    fn note_new_seat(&mut self, snake: usize) {
        self.turns.get_mut(snake).into_iter().for_each(Turns::clear);
        self.way_out.clear();
        self.overdue = Duration::ZERO;
        if self.phase == Phase::Ready && !self.has_player() {
            self.toggle();
        }
    }

    /// Fast-forwards, which only watchers may.
    pub fn set_pace(&mut self, pace: Pace) {
        if !self.has_player() {
            self.clock.pace = pace;
        }
    }

    /// Changes the speed at once.
    pub fn set_speed(&mut self, speed: Speed) {
        if speed != self.record().setup().speed && self.ending().is_none() {
            self.clock.restart(self.game().speed());
            self.the_match.set_speed(speed);
            // A record has one speed, so this changes the steps that are already played too.
            if self.game().steps() > 0 && self.level().is_none() {
                self.notes_mut().add_help(Help::SpeedChanged);
            }
        }
    }

    /// Ends the game where it stands. Its score counts.
    pub fn give_up(&mut self) {
        if self.is_under_way() {
            self.note_coming_help();
            self.the_match.stop();
            self.end_if_decided();
        }
    }

    /// Goes back from a crash and waits for the player. The game that follows is practice, and is not ranked.
    pub fn rewind(&mut self) {
        if !self.can_rewind() {
            return;
        }
        self.the_match.seat(0, None);
        let steps = self.game().steps();
        (self.first_step, self.way_out) = way_out::find(self.record(), self.game());
        let kept = self.played.as_millis() * u128::from(self.first_step) / u128::from(steps.max(1));
        self.set_time_played(Duration::from_millis(kept as u64));
        self.take_back(steps - self.first_step);
        self.notes_mut().add_help(Help::Rewound);
        self.phase = Phase::Ready;
    }

    fn take_back(&mut self, steps: u64) {
        self.the_match.rewind(steps);
        self.first_step = self.first_step.min(self.game().steps());
        self.ghost = self.ghost.take().map(|ghost| Ghost::new(ghost.record().clone(), self.game()));
    }

    fn set_time_played(&mut self, time: Duration) {
        self.played = time;
        self.notes_mut().played_millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
    }

    /// Lets one frame's time pass. Pilots stop for this frame once `has_time` says no.
    pub fn advance(&mut self, elapsed: Duration, has_time: impl FnMut() -> bool) {
        self.since_end = self.since_end.saturating_add(elapsed);
        if self.phase == Phase::Running {
            let elapsed = self.clock.running_time(elapsed);
            if elapsed > LONG_STALL && self.has_player() && !self.is_turn_based() {
                return self.pause();
            }
            if !self.clock.is_holding() {
                self.set_time_played(self.played.saturating_add(elapsed.min(LONG_STALL)));
            }
            self.clock.run(elapsed, self.step_speed());
            if !self.is_turn_based() {
                self.play_due_steps(elapsed, has_time);
            } else if self.is_due(Duration::ZERO) {
                self.wait_for_a_key();
            }
        }
        // Asked at once, a computer has its answer ready in time, and its plan can be seen in a pause.
        if self.ending().is_none() {
            self.ask_seats();
        }
    }

    fn play_due_steps(&mut self, elapsed: Duration, mut has_time: impl FnMut() -> bool) {
        while self.phase == Phase::Running && self.is_due(Duration::ZERO) {
            let Some(directions) = self.ask_seats() else {
                // In fast-forward a bot gets the pilots' share of the frame, or it would play one step in each.
                if self.pace() != Pace::default() && has_time() {
                    std::thread::yield_now();
                    continue;
                }
                self.overdue = self.overdue.saturating_add(elapsed).max(Duration::from_nanos(1));
                return;
            };
            if !self.is_due(GRACE) && self.would_crash_a_player(&directions) {
                self.is_in_grace = true;
                return;
            }
            self.step(&directions);
            let has_waited =
                std::mem::take(&mut self.is_in_grace) | !std::mem::take(&mut self.overdue).is_zero();
            if self.is_single_step {
                self.pause();
                self.clock = Clock::at_pace(self.pace());
            } else if self.is_due(Duration::ZERO) && !has_time()
                || has_waited && self.pace() == Pace::default()
            {
                self.clock.drop_backlog();
            }
        }
    }

    /// A turn-based move. It is made at once, however fast the keys come, and the picture glides after it.
    ///
    /// A move that would crash is passed over. Only a snake with no other left may make it, and not in a puzzle.
    fn move_once(&mut self, direction: Direction) {
        if self.game().view(0).is_safe(direction) || (self.is_stuck() && !self.is_puzzle()) {
            self.clock.start(self.step_speed());
            self.phase = Phase::Running;
            self.step(&[direction]);
        }
    }

    fn is_due(&self, extra: Duration) -> bool {
        self.clock.is_due(self.step_speed(), extra)
    }

    fn ask_seats(&mut self) -> Option<[Direction; MAX_SNAKES]> {
        let delay = self.the_match.ask(Duration::ZERO);
        if matches!(delay, Some(Delay::Failed(_))) {
            self.pause();
        }
        delay.is_none().then(|| self.the_match.moves(|snake| Some(self.facing(snake))))
    }

    fn would_crash_a_player(&self, directions: &[Direction]) -> bool {
        self.has_player() && {
            let events = self.game().clone().step(directions);
            self.people().any(|snake| events.crashed(snake))
        }
    }

    fn note_coming_help(&mut self) {
        self.coming_help().for_each(|help| self.notes_mut().add_help(help));
    }

    fn step(&mut self, directions: &[Direction]) {
        self.note_coming_help();
        self.clock.tick(self.step_speed());
        // After a flip, the heading is no longer the move that was made.
        let made = self.game().snakes()[0].obeyed(directions[0]);
        let events = self.the_match.step(directions);
        GameEvent::note(&mut self.events, self.the_match.game(), events);
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(self.the_match.game(), events.ate(0));
        }
        if self.way_out.first() == Some(&made) {
            self.way_out.remove(0);
        } else {
            self.way_out.clear();
        }
        self.turns.iter_mut().for_each(Turns::pop);
        self.give_time_after_flips();
        self.end_if_decided();
    }

    /// A player whose snake has flipped loses the turns that were meant for its old head, and gets a moment.
    fn give_time_after_flips(&mut self) {
        let flipped = Vec::from_iter(self.people().filter(|&snake| self.game().has_flipped(snake)));
        flipped.iter().for_each(|&snake| self.turns[snake].clear());
        if !flipped.is_empty() && !self.is_turn_based() {
            let is_clear = flipped.iter().all(|&snake| self.game().view(snake).is_safe(self.facing(snake)));
            self.clock.linger(if is_clear { AFTER_FLIP } else { AFTER_FLIP_INTO_DANGER });
        }
    }

    pub(super) fn end_if_decided(&mut self) {
        let Some(ending) = self.the_match.ending() else { return };
        self.phase = Phase::Over(ending);
        self.since_end = Duration::ZERO;
        self.clock = Default::default();
        self.overdue = Duration::ZERO;
        self.way_out.clear();
        self.turns.iter_mut().for_each(Turns::clear);
        self.events.push(GameEvent::Ended(ending));
    }
}
