//! A game on screen.

use std::time::Duration;

use snake_engine::{Direction, Speed};
use snake_pilot::Kind;
use web_time::Instant;

use super::{Behaviour, Next, Place, Replay, Screen};
use crate::app::feedback::Audience;
use crate::app::{Command, Cue, Dialog, NamePrompt, Origin, Round, Services};
use crate::session::{GameEvent, Phase, Session};
use crate::settings::{BoardChoice, Change, Choices};
use crate::store::Unfinished;

/// A game begun by a direction on the start screen waits this long, for the eye to find the snake.
const FIRST_LOOK: Duration = Duration::from_millis(400);
/// Pilots may use half of a frame, within these bounds. The rest keeps the window answering.
const LEAST_THINKING: Duration = Duration::from_millis(10);
const MOST_THINKING: Duration = Duration::from_millis(30);

pub struct Playing {
    pub round: Round,
    /// Set while the end card asks for a name.
    pub name_prompt: Option<NamePrompt>,
}

impl Playing {
    fn show(round: Round) -> Next {
        Next::Show(Screen::Playing(Box::new(Self { round, name_prompt: None })))
    }

    fn new_round(origin: Origin, services: &Services) -> Result<Round, Next> {
        Ok(Round::new(services.playable(origin.session(services.seed()))?, origin, None))
    }

    pub(in crate::app) fn start(origin: Origin, services: &Services) -> Next {
        Self::new_round(origin, services).map_or_else(|refusal| refusal, Self::show)
    }

    pub(super) fn start_with_turn(player: usize, direction: Direction, services: &Services) -> Next {
        let round = Self::new_round(Origin::Chosen(services.settings.choices.clone()), services);
        round.map_or_else(
            |refusal| refusal,
            |mut round| {
                // In a pilot's mode the key only starts the show.
                if round.session.steerer(0).is_player() {
                    round.session.turn(player, direction);
                    round.session.hold(FIRST_LOOK);
                }
                Self::show(round)
            },
        )
    }

    pub(super) fn resume(saved: Unfinished, services: &Services) -> Next {
        let origin = Origin::of(&saved, &services.settings.choices);
        let mut round = Round::new(Session::resume(saved.record, saved.ghost), origin, Some(saved.slot));
        round.tally = saved.tally;
        Self::show(round)
    }

    /// Two players keep their tally from one round to the next, whatever else they change.
    fn next_round(&self, origin: Origin, services: &Services) -> Next {
        Self::new_round(origin, services).map_or_else(
            |refusal| refusal,
            |mut round| {
                if round.session.players() > 1 {
                    round.tally = self.round.tally;
                }
                Self::show(round)
            },
        )
    }

    pub(super) fn choices<'a>(&'a self, services: &'a Services) -> &'a Choices {
        if let Origin::Chosen(choices) = &self.round.origin { choices } else { &services.settings.choices }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.round.session.phase() == Phase::Running || self.round.session.ignores_keys()
    }

    fn choose(&mut self, change: Change, services: &mut Services) -> Next {
        let choices = self.choices(services).with(&change);
        let chosen = match services.playable(Session::chosen(&choices, 0)) {
            Ok(session) => session,
            Err(refusal) => return refusal,
        };
        let is_this_game = matches!(&self.round.origin, Origin::Chosen(old) if old.record(0).as_ref() == Ok(chosen.record()));
        let goes_on = self.change_in_mid_game(&change, &choices, services) || is_this_game;
        if !goes_on && self.round.session.is_under_way() {
            return Next::Ask(Dialog::ask_to_end(Command::Choose(change), services));
        }
        // The settings may hold another board, on which this choice does not fit. They then stay as they are.
        let _ = services.choose(&change);
        match &mut self.round.origin {
            _ if !goes_on => return self.next_round(Origin::Chosen(choices), services),
            Origin::Chosen(old) => *old = choices,
            _ => {}
        }
        Next::Stay
    }

    /// A new speed or pilot applies at once to a game that is worth keeping. Says whether it did.
    fn change_in_mid_game(&mut self, change: &Change, choices: &Choices, services: &mut Services) -> bool {
        let is_worth_keeping = self.round.is_worth_keeping();
        let session = &mut self.round.session;
        match *change {
            Change::Speed(speed) if is_worth_keeping => {
                let own_speed =
                    BoardChoice::of(session.record()).map().map_or(Speed::NORMAL, |map| map.speed());
                session.set_speed(speed.unwrap_or(own_speed));
            }
            Change::Mode(mode) if is_worth_keeping && choices.players == session.players() => {
                session.set_pilot(mode.pilot());
                // The menu paused the game for a player, but now there is only a pilot to watch.
                if session.phase() == Phase::Paused && !session.has_player() {
                    session.toggle();
                }
            }
            _ => return false,
        }
        self.round.refresh_best(&mut services.store);
        self.round.save(&mut services.store);
        true
    }

    fn keep_name(&mut self, services: &mut Services) {
        if let Some(name) = self.name_prompt.as_ref().and_then(NamePrompt::answer) {
            services.set_name(&name);
            self.round.rename(&name, &mut services.store);
            self.name_prompt = None;
        }
    }

    /// Passes on what has happened, and keeps the game if it has ended.
    fn follow_events(&mut self, services: &mut Services) {
        let session = &mut self.round.session;
        let is_steering = session.steerer(0).is_player();
        let audience = Audience { heard_snakes: session.players(), pace: session.pace(), is_steering };
        for event in session.take_events() {
            audience.tell(event, services);
            if let GameEvent::Ended(ending) = event {
                let name = services.settings.name.as_deref().unwrap_or_default();
                self.round.finish(ending, name, &mut services.store);
                let session = &self.round.session;
                let counts = session.record().notes.ranked && session.players() == 1 && session.score() > 0;
                self.name_prompt = (counts && name.is_empty()).then(NamePrompt::default);
            }
        }
    }
}

impl Behaviour for Playing {
    fn apply(&mut self, command: Command, services: &mut Services) -> Next {
        let Round { session, origin, kept, .. } = &mut self.round;
        match (command, kept) {
            (Command::Turn { player, direction }, _) => session.turn(player, direction),
            (Command::Restart, _) if session.is_under_way() => {
                return Next::Ask(Dialog::ask_to_end(Command::Restart, services));
            }
            (Command::Restart, _) | (Command::Primary, Some(_)) => {
                let origin = origin.clone();
                return self.next_round(origin, services);
            }
            (Command::Primary, None) => session.toggle(),
            (Command::Back, _) if matches!(session.phase(), Phase::Ready | Phase::Over(_)) => {
                return Next::Back;
            }
            (Command::Back | Command::Pause, _) => session.pause(),
            (Command::EndGame, _) => session.give_up(),
            (Command::SetPace(pace), _) => session.set_pace(pace),
            (Command::Autopilot, _) => {
                session.set_pilot(session.steerer(0).is_player().then_some(Kind::Expert));
                if session.phase() == Phase::Paused {
                    session.toggle();
                }
            }
            (Command::Rewind, _) if session.can_rewind() => {
                self.keep_name(services);
                self.name_prompt = None;
                self.round.rewind();
                services.cues.push(Cue::Cut);
            }
            (Command::Choose(change), _) => return self.choose(change, services),
            (Command::WatchThis, Some(kept)) => {
                let id = kept.id.clone();
                self.keep_name(services);
                return Replay::show(self.round.session.record().clone(), Some(id));
            }
            (Command::Race, Some(_)) if session.game().snakes().len() == 1 => {
                return Place::Race(Box::new(session.record().clone())).open(services);
            }
            (Command::Share, Some(_)) => services.share(session.record()),
            (Command::TypeName(typed), _) => {
                self.name_prompt.iter_mut().for_each(|prompt| prompt.set(typed.clone()))
            }
            (Command::KeepName, _) => self.keep_name(services),
            (Command::SetName(_), _) => {
                self.name_prompt = None;
                self.round.rename(services.settings.name.as_deref().unwrap_or_default(), &mut services.store);
            }
            _ => {}
        }
        self.follow_events(services);
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Next {
        let deadline = Instant::now() + (elapsed / 2).clamp(LEAST_THINKING, MOST_THINKING);
        self.round.session.advance(elapsed, || Instant::now() < deadline);
        self.round.save_when_due(elapsed, &mut services.store);
        self.follow_events(services);
        Next::Stay
    }

    fn refresh(&mut self, services: &mut Services) -> bool {
        self.round.refresh_best(&mut services.store);
        self.round.kept.as_ref().is_none_or(|kept| services.store.records().load(&kept.id).is_some())
    }

    /// A player's game pauses. A pilot flies on.
    fn lose_attention(&mut self, services: &mut Services) {
        self.keep_name(services);
        if self.round.session.has_player() {
            self.round.session.pause();
        } else {
            self.round.save_on_leaving(&mut services.store);
        }
    }

    fn leave(&mut self, services: &mut Services) {
        self.keep_name(services);
        self.round.session.pause();
        self.round.save_on_leaving(&mut services.store);
    }
}
