//! What the player hears, feels and sees of the events in a game.

use super::{Services, Sound};
use crate::session::{GameEvent, Pace};

/// Above this pace, meals come too fast to hear or to see one by one.
const LOUDEST_PACE: u32 = 4;

/// News for the effects, which belong to the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Event(GameEvent),
    /// Another position is on screen, so effects of the old one must stop.
    Cut,
}

/// Who is following a game.
pub(super) struct Audience {
    /// How many snakes, from the first, are heard. Rivals make no sound, so what a player hears is their own.
    pub heard_snakes: usize,
    pub pace: Pace,
    /// Whether a person steers, and so should feel it.
    pub is_steering: bool,
}

impl Audience {
    pub fn tell(&self, event: GameEvent, services: &mut Services) {
        let is_meal = matches!(event, GameEvent::Ate { .. } | GameEvent::Bonus { .. });
        if is_meal && self.pace.factor() > LOUDEST_PACE {
            return;
        }
        services.cues.push(Cue::Event(event));
        let (sound, buzz_millis) = match event {
            GameEvent::Ate { snake, .. } if snake < self.heard_snakes => (Sound::Eat(0), 10),
            GameEvent::Bonus { snake, .. } if snake < self.heard_snakes => (Sound::Bonus, 20),
            GameEvent::Crashed { snake } if snake < self.heard_snakes => (Sound::Crash, 60),
            GameEvent::Ended(ending) if ending.is_win() => (Sound::Win, 60),
            _ => return,
        };
        services.play(sound);
        if self.is_steering && services.settings.vibration {
            services.platform.vibrate(buzz_millis);
        }
    }
}
