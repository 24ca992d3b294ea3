//! Changes to the settings, and what they mean for a game under way.

use snake_engine::{BuiltIn, Map, MapError, Record, Speed};

use super::{Origin, Overlay, Screen, State};
use crate::app::Sound;
use crate::session::{Phase, Session};
use crate::settings::{BoardChoice, Choices, Mode, Settings};
use crate::ui::command::Command;
use crate::ui::text::fill;

impl State {
    /// Whether `command` may go ahead. If it would cost the game under way, the player is asked first.
    pub(super) fn may_end_game(&mut self, command: Command) -> bool {
        let is_under_way = self.round().is_some_and(|round| round.session.is_under_way());
        if is_under_way {
            self.show_overlay(Overlay::AskEnd(command));
        }
        !is_under_way
    }

    /// The session if it can be played to its end. If not, the player is told why.
    pub(super) fn playable(&mut self, session: Result<Session, MapError>) -> Option<Session> {
        let words = self.words();
        let refusal = match session {
            Ok(session) => match session.game().sealed_off_cell() {
                None => return Some(session),
                Some(cell) => {
                    fill(words.map_sealed, &[&cell, &(u16::from(cell.y) + 1), &(u16::from(cell.x) + 1)])
                }
            },
            Err(error) => words.map_error(&error),
        };
        self.show_message(words.bad_map, refusal);
        None
    }

    /// Takes up choices that need a new game. Ones that cannot be played change nothing.
    pub(super) fn choose(&mut self, choices: Choices) {
        let Some(session) = self.playable(Session::chosen(&choices, 0)) else { return };
        let old = &self.settings.choices;
        let is_chosen_game = self.round().is_none_or(|round| matches!(round.origin, Origin::Choices));
        let is_new =
            !(is_chosen_game && Session::chosen(old, 0).is_ok_and(|old| old.record() == session.record()));
        // A menu stays open while its switches are set one after another.
        let is_switch = choices != *old && choices.board == old.board;
        if is_new && !self.may_end_game(Command::Choose(choices.clone())) {
            return;
        }
        if !matches!(self.settings.choices.board, BoardChoice::BuiltIn(_)) {
            self.own_board = Some(self.settings.choices.board.clone());
        }
        let menu = self.overlay.take().filter(|overlay| is_switch && matches!(overlay, Overlay::Menu(_)));
        self.change_settings(|settings| settings.choices = choices);
        match self.screen {
            Screen::Game(_) if is_new => self.start(Origin::Choices),
            Screen::Game(_) => {}
            Screen::Home | Screen::Replay(_) => self.show_home(),
        }
        self.overlay = menu;
    }

    pub(super) fn set_speed(&mut self, speed: Option<Speed>) {
        self.overlay = None;
        let choices = Choices { speed, ..self.settings.choices.clone() };
        self.change_in_mid_game(choices, |session| {
            let board = BuiltIn::from_name(&session.record().notes.board_name);
            session.set_speed(speed.unwrap_or(board.map_or(Speed::NORMAL, BuiltIn::speed)));
        });
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.overlay = None;
        let choices = self.settings.choices.with_mode(mode);
        if self.round().is_some_and(|round| round.session.players() != choices.players) {
            return self.choose(choices);
        }
        self.change_in_mid_game(choices, |session| {
            session.set_pilot(mode.pilot());
            // The menu paused the game for a player, but now there is only a pilot to watch.
            if session.phase() == Phase::Paused && !session.has_player() {
                session.toggle();
            }
        });
    }

    /// Takes up choices that a game under way can follow by `change`, and else starts anew.
    fn change_in_mid_game(&mut self, choices: Choices, change: impl FnOnce(&mut Session)) {
        match &mut self.screen {
            Screen::Game(round) if round.is_worth_keeping() => {
                change(&mut round.session);
                round.refresh_best(&mut self.store);
                round.save(&mut self.store);
            }
            // They are for the next game, and the replay goes on.
            Screen::Replay(_) if choices.players == self.settings.choices.players => {}
            _ => return self.choose(choices),
        }
        self.change_settings(|settings| settings.choices = choices);
    }

    pub(super) fn set(&mut self, settings: Settings) {
        let is_louder_or_softer =
            (settings.sound, settings.volume) != (self.settings.sound, self.settings.volume);
        if settings.sound != self.settings.sound && self.overlay.is_none() {
            self.notify(
                if settings.sound { self.words().sound_on } else { self.words().sound_off }.to_owned(),
            );
        }
        self.change_settings(|old| *old = settings);
        if is_louder_or_softer {
            self.play(Sound::Eat);
        }
    }

    /// Makes the menus, and so Play again, agree with a resumed game.
    pub(super) fn adopt_choices(&mut self, record: &Record) {
        let (notes, setup) = (&record.notes, record.setup());
        let mut choices = self.settings.choices.clone();
        if choices.board.name() != notes.board_name {
            choices.board = match notes.board_name.parse::<Map>() {
                Ok(map) => map.built_in().map_or(
                    BoardChoice::Size { width: map.width(), height: map.height() },
                    BoardChoice::BuiltIn,
                ),
                Err(_) => BoardChoice::Drawn { name: notes.board_name.clone(), text: record.board_text() },
            };
        }
        if choices.setup(0).is_ok_and(|chosen| chosen.speed != setup.speed) {
            choices.speed = Some(setup.speed);
        }
        // A pilot that was only handed the snake does not get the next game too.
        let mode = match Mode::of(notes) {
            Mode::Pilot(_) if choices.pilot.is_none() => Mode::Solo,
            mode => mode,
        };
        choices = Choices { rules: setup.rules, ..choices.with_mode(mode) };
        choices.rivals = setup.snakes.saturating_sub(choices.players);
        choices.rival =
            notes.steered_by.get(choices.players).and_then(|name| name.parse().ok()).unwrap_or(choices.rival);
        self.settings.choices = choices;
    }
}
