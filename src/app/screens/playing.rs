//! A game on screen.

use std::time::Duration;

use snake_engine::{Direction, Record, Speed};
use snake_pilot::Kind;
use web_time::Instant;

use super::{Behaviour, Next, Place, Replay, Screen};
use crate::app::feedback::Audience;
use crate::app::round::Elsewhere;
use crate::app::{Command, Controller, Cue, Dialog, NamePrompt, Origin, Round, Services, challenge};
use crate::session::{Aid, GameEvent, Phase, Session};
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

    pub(super) fn start_with_turn(by: Controller, direction: Direction, services: &Services) -> Next {
        let round = Self::new_round(Origin::Chosen(services.settings.choices.clone()), services);
        round.map_or_else(
            |refusal| refusal,
            |mut round| {
                // In a pilot's mode the key only starts the show.
                if round.session.steerer(0).is_player() {
                    round.session.turn(by.player(&round.session), direction);
                    round.session.hold(FIRST_LOOK);
                }
                Self::show(round)
            },
        )
    }

    /// A race that is saved before its first move, so that a reload does not lose the link.
    pub(super) fn accept_challenge(mut ghost: Record, services: &mut Services) -> Next {
        challenge::name_its_maker(&mut ghost);
        let is_this_race =
            |saved: &Unfinished| saved.ghost.as_ref().is_some_and(|other| other.to_code() == ghost.to_code());
        if let Some(waiting) = services.store.saves().all().into_iter().find(is_this_race) {
            return Self::resume(waiting, services);
        }
        Self::new_round(Origin::Race(Box::new(ghost)), services).map_or_else(
            |refusal| refusal,
            |mut round| {
                round.save(&mut services.store);
                Self::show(round)
            },
        )
    }

    pub(super) fn resume(saved: Unfinished, services: &mut Services) -> Next {
        let origin = Origin::of(&saved, &services.settings.choices, services.store.maps().all());
        let mut round = Round::new(Session::resume(saved.record, saved.ghost), origin, Some(saved.slot));
        round.tally = saved.tally;
        Self::show(round)
    }

    /// Follows another window that has gone on with this game while it was paused here.
    fn catch_up(&self, services: &mut Services) -> Option<Next> {
        let words = services.words();
        let (notice, next) = match self.round.elsewhere(&mut services.store)? {
            Elsewhere::Finished => (words.finished_elsewhere, Place::Home.open(services)),
            Elsewhere::WentOn(saved) => (words.went_on_elsewhere, Self::resume(*saved, services)),
        };
        services.notices.say(notice);
        Some(next)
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
            _ if !goes_on => return Self::start(Origin::Chosen(choices), services),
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
        self.round.refresh(&mut services.store);
        if self.round.session.is_under_way() {
            self.round.save(&mut services.store);
        }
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
        let would_play =
            matches!(command, Command::Primary | Command::Autopilot | Command::EndGame | Command::Choose(_));
        if would_play
            && self.round.session.phase() == Phase::Paused
            && let Some(next) = self.catch_up(services)
        {
            return next;
        }
        let Round { session, origin, kept, .. } = &mut self.round;
        match (command, kept) {
            (Command::Turn { by, direction }, _) => session.turn(by.player(session), direction),
            (Command::Restart, _) if session.is_under_way() => {
                return Next::Ask(Dialog::ask_to_end(Command::Restart, services));
            }
            (Command::Restart, _) | (Command::Primary, Some(_)) => {
                return Self::start(origin.clone(), services);
            }
            (Command::Primary, None) => session.toggle(),
            (Command::Back, _) if matches!(session.phase(), Phase::Ready | Phase::Over(_)) => {
                return Next::Back;
            }
            (Command::Back | Command::Pause, _) => session.pause(),
            (Command::EndGame, _) => session.give_up(),
            (Command::SetPace(pace), _) => session.set_pace(pace),
            (Command::AskAutopilot, _) if session.record().notes.ranked && session.is_under_way() => {
                return Next::Ask(Dialog::ask_for_autopilot(services));
            }
            (Command::Autopilot | Command::AskAutopilot, _) => {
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
                return Self::start(Origin::Race(Box::new(session.record().clone())), services);
            }
            (Command::Share, Some(_)) => {
                services.share(session.record(), matches!(session.aid(), Some(Aid::Steered(_))))
            }
            (Command::TypeName(typed), _) => {
                self.name_prompt.iter_mut().for_each(|prompt| prompt.set(typed.clone()))
            }
            (Command::KeepName, _) => self.keep_name(services),
            (Command::NewMatch, _) => {
                services.store.tally().save([0; 2]);
                self.round.tally = [0; 2];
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
        let is_there = self.round.refresh(&mut services.store);
        self.name_prompt.take_if(|_| !self.round.session.record().notes.name.is_empty());
        is_there
    }

    /// A player's game pauses. A pilot flies on.
    fn lose_attention(&mut self, services: &mut Services) {
        if self.round.session.has_player() {
            self.round.session.pause();
        } else {
            self.round.save_new_moves(&mut services.store);
        }
    }

    fn leave(&mut self, services: &mut Services) {
        self.keep_name(services);
        self.round.session.pause();
        self.round.save_new_moves(&mut services.store);
    }
}
