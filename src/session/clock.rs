//! Turns elapsed time into steps, at the same rate on any display.

use std::time::Duration;

use smart_default::SmartDefault;
use snake_engine::Speed;

/// A frame longer than this is a stall, and its lost time is not made up.
const STALL: Duration = Duration::from_millis(100);

/// How many times faster than the game's own speed a watcher sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace(usize);

impl Pace {
    /// The last fills the `wide` board, at its 300 ms a step, in about seven seconds.
    const FACTORS: [u32; 7] = [1, 2, 4, 16, 64, 512, 4096];

    pub fn factor(self) -> u32 {
        Self::FACTORS[self.0]
    }

    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(Self::FACTORS.len() - 1))
    }

    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The next faster pace, and after the fastest the normal one.
    pub fn cycled(self) -> Self {
        Self((self.0 + 1) % Self::FACTORS.len())
    }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Clock {
    pub pace: Pace,
    /// Game time since the last step. The remainder is carried, so that steps do not drift.
    waited: Duration,
    /// Real time that must pass before `waited` runs again.
    held: Duration,
    /// How much longer than usual the coming step waits, once the picture has come to rest.
    lingers: Duration,
    /// Where the glide stood when `waited` was last zero. The picture never moves back.
    #[default(1.0)]
    glide_from: f32,
    /// No frames are drawn while the game waits, so the first one after that reports a stale time.
    #[default(true)]
    was_stopped: bool,
}

fn step_time(speed: Speed) -> Duration {
    Duration::from_millis(speed.millis().into())
}

impl Clock {
    /// A stopped clock, with the picture at rest.
    pub fn at_pace(pace: Pace) -> Self {
        Self { pace, ..Self::default() }
    }

    /// Makes the first step due at once.
    pub fn start(&mut self, speed: Speed) {
        *self = Self { waited: step_time(speed), ..Self::at_pace(self.pace) };
    }

    /// Gives one full step before the next move.
    pub fn restart(&mut self, speed: Speed) {
        *self = Self { glide_from: self.glide(speed), ..Self::at_pace(self.pace) };
    }

    pub fn hold(&mut self, time: Duration) {
        self.held = time;
    }

    pub fn is_holding(&self) -> bool {
        !self.held.is_zero()
    }

    /// Puts off the coming step. Unlike a hold, this lets the last step's glide finish first.
    pub fn linger(&mut self, time: Duration) {
        self.lingers = time;
    }

    pub fn is_lingering(&self) -> bool {
        !self.lingers.is_zero()
    }

    /// Makes the coming step due now, or at its usual time if that is later.
    pub fn stop_lingering(&mut self, speed: Speed) {
        self.lingers = self.lingers.min(self.waited.saturating_sub(step_time(speed)));
    }

    /// The part of a frame's `elapsed` time in which the clock was running.
    pub fn running_time(&mut self, elapsed: Duration) -> Duration {
        if std::mem::take(&mut self.was_stopped) { Duration::ZERO } else { elapsed }
    }

    pub fn run(&mut self, elapsed: Duration, speed: Speed) {
        let running = elapsed.saturating_sub(self.held);
        self.held = self.held.saturating_sub(elapsed);
        if self.pace != Pace::default() {
            self.waited += running.min(2 * STALL) * self.pace.factor();
        } else if running > STALL {
            // At most one step comes of a stall, and a full one follows it.
            let room = step_time(speed).checked_sub(self.waited).filter(|room| !room.is_zero());
            self.waited += running.min(room.unwrap_or(STALL));
        } else {
            self.waited += running;
        }
    }

    /// Whether the next step's time has come, and `extra` after it.
    pub fn is_due(&self, speed: Speed, extra: Duration) -> bool {
        !self.is_holding() && self.waited >= step_time(speed) + self.lingers + extra
    }

    /// Notes a step, and carries the time left over.
    pub fn tick(&mut self, speed: Speed) {
        self.waited = self.waited.saturating_sub(step_time(speed) + std::mem::take(&mut self.lingers));
        self.glide_from = 0.0;
    }

    /// Gives up on steps that are late, so that they never come in a burst.
    pub fn drop_backlog(&mut self) {
        self.waited = Duration::ZERO;
    }

    pub fn glide(&self, speed: Speed) -> f32 {
        let part = self.waited.div_duration_f32(step_time(speed)).min(1.0);
        self.glide_from + (1.0 - self.glide_from) * part
    }
}
