//! Starting, running and leaving games.

use std::time::Duration;

use web_time::Instant;

use super::{Origin, Overlay, Round, Screen, State};
use crate::app::Sound;
use crate::session::{GameEvent, Pace, Phase, Session, daily};
use crate::store;
use crate::ui::board::Effects;

/// Pilots may use half of a frame, within these bounds. The rest keeps the window answering.
const LEAST_THINKING: Duration = Duration::from_millis(10);
const MOST_THINKING: Duration = Duration::from_millis(30);
/// Above this pace, meals come too fast to hear or to see one by one.
const LOUDEST_PACE: u32 = 4;

impl State {
    /// Replaces the screen. A game that it showed is saved, never dropped.
    pub(super) fn show(&mut self, screen: Screen) -> Screen {
        self.put_game_aside();
        self.effects = Effects::default();
        self.overlay = None;
        std::mem::replace(&mut self.screen, screen)
    }

    fn put_game_aside(&mut self) {
        self.keep_first_name_if_typed();
        if let Screen::Game(round) = &mut self.screen {
            round.session.pause();
            round.save_on_leaving(&mut self.store);
        }
    }

    pub(super) fn show_home(&mut self) {
        if !matches!(self.screen, Screen::Home) {
            self.keep_first_name();
            self.show(Screen::Home);
        }
        self.has_saved_game = self.store.latest_unfinished().is_some();
        self.refresh_preview();
    }

    pub(super) fn start(&mut self, origin: Origin) {
        let session = match &origin {
            Origin::Choices => {
                Session::chosen(&self.settings.choices, self.fixed_seed.unwrap_or_else(store::fresh_seed))
            }
            Origin::Daily(date) => daily::session(date),
            Origin::Race(record) => Ok(Session::race((**record).clone())),
        };
        if let Some(session) = self.playable(session) {
            self.keep_first_name();
            let mut round = Round::new(session, origin, None, &mut self.store);
            // Two players keep their tally from one round to the next, whatever else they change.
            if let Some(last) = self.round().filter(|_| round.session.players() > 1) {
                round.tally = last.tally;
            }
            self.show(Screen::Game(Box::new(round)));
        }
    }

    /// Starts the same kind of game again.
    pub(super) fn restart(&mut self) {
        self.start(self.round().map_or(Origin::Choices, |round| round.origin.clone()));
    }

    pub(super) fn continue_saved_game(&mut self) {
        let Some(saved) = self.store.latest_unfinished() else { return self.show_home() };
        let origin = match (&saved.ghost, &saved.record.notes.daily) {
            (Some(ghost), _) => Origin::Race(Box::new(ghost.clone())),
            (None, Some(date)) => Origin::Daily(date.clone()),
            (None, None) => {
                self.adopt_choices(&saved.record);
                Origin::Choices
            }
        };
        let session = Session::resume(saved.record, saved.ghost);
        let mut round = Round::new(session, origin, Some(saved.slot), &mut self.store);
        round.tally = saved.tally;
        self.show(Screen::Game(Box::new(round)));
    }

    /// Does something to the game on screen, if there is one.
    pub(super) fn with_session(&mut self, act: impl FnOnce(&mut Session)) {
        if let Screen::Game(round) = &mut self.screen {
            act(&mut round.session);
        }
        self.take_events();
    }

    /// Stops whatever a person would be sorry to have missed. A pilot flies on.
    pub fn lose_attention(&mut self) {
        match &mut self.screen {
            Screen::Game(round) if round.session.has_player() => round.session.pause(),
            Screen::Game(round) => round.save_on_leaving(&mut self.store),
            Screen::Home | Screen::Replay(_) => {}
        }
    }

    /// Pauses and saves at once, as the window may never draw again.
    pub fn suspend(&mut self) {
        self.put_game_aside();
        self.store.flush();
    }

    /// Lets the game move on by the time of one frame.
    pub fn advance(&mut self, elapsed: Duration) {
        match &mut self.screen {
            Screen::Home => {}
            Screen::Game(round) => {
                let deadline = Instant::now() + (elapsed / 2).clamp(LEAST_THINKING, MOST_THINKING);
                round.session.advance(elapsed, || Instant::now() < deadline);
                round.save_when_due(elapsed, round.session.phase() == Phase::Running, &mut self.store);
            }
            Screen::Replay(replay) => replay.viewer.advance(elapsed),
        }
        self.take_events();
        self.turn_heads(elapsed);
        self.report_problems();
    }

    fn turn_heads(&mut self, elapsed: Duration) {
        // With no further frame to come, a head must end its swing in this one.
        let swings = self.is_moving() && !self.settings.reduced_motion;
        let seconds = if swings { elapsed.as_secs_f32() } else { f32::INFINITY };
        let facings: Vec<_> = match &self.screen {
            Screen::Home => Vec::new(),
            Screen::Game(round) => {
                (0..round.session.game().snakes().len()).map(|i| round.session.facing(i)).collect()
            }
            Screen::Replay(replay) => {
                replay.viewer.game().snakes().iter().map(|snake| snake.heading()).collect()
            }
        };
        for (snake, direction) in facings.into_iter().enumerate() {
            self.effects.turn_head(snake, direction, seconds);
        }
    }

    /// Whether the picture changes without any input.
    pub fn is_moving(&self) -> bool {
        self.effects.is_moving()
            || match &self.screen {
                Screen::Home => false,
                Screen::Game(round) => {
                    round.session.phase() == Phase::Running || round.session.ignores_keys()
                }
                Screen::Replay(replay) => replay.viewer.is_playing(),
            }
    }

    fn take_events(&mut self) {
        let (events, pace, players) = match &mut self.screen {
            Screen::Home => (Vec::new(), Pace::default(), 0),
            Screen::Game(round) => {
                (round.session.take_events(), round.session.pace(), round.session.players())
            }
            Screen::Replay(replay) => (replay.viewer.take_events(), replay.viewer.pace(), 1),
        };
        for event in events {
            let is_meal = matches!(event, GameEvent::Ate { .. } | GameEvent::Bonus { .. });
            if is_meal && pace.factor() > LOUDEST_PACE {
                continue;
            }
            if !self.settings.reduced_motion {
                self.effects.start(event);
            }
            self.sound(event, players);
            if let (GameEvent::Ended(ending), Screen::Game(round)) = (event, &mut self.screen) {
                round.finish(ending, self.settings.name.as_deref().unwrap_or_default(), &mut self.store);
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::AskEnd(_)));
            }
        }
    }

    /// Rivals make no sound, so what a player hears is always their own.
    fn sound(&mut self, event: GameEvent, players: usize) {
        let (sound, buzz_millis) = match event {
            GameEvent::Ate { snake, .. } if snake < players => (Sound::Eat, 10),
            GameEvent::Bonus { snake, .. } if snake < players => (Sound::Bonus, 20),
            GameEvent::Crashed { snake } if snake < players => (Sound::Crash, 60),
            GameEvent::Ended(ending) if ending.is_win() => (Sound::Win, 60),
            _ => return,
        };
        self.play(sound);
        if self.settings.vibration && self.round().is_some_and(|round| round.session.pilot().is_none()) {
            self.platform.vibrate(buzz_millis);
        }
    }

    pub(super) fn play(&mut self, sound: Sound) {
        if self.settings.sound && self.settings.volume > 0 {
            self.platform.play(sound, f32::from(self.settings.volume) / 100.0);
        }
    }
}
