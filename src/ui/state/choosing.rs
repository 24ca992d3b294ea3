//! Changes to the settings, and what they mean for a game under way.

use snake_engine::{BuiltIn, Direction, Map, Record, Speed};
use snake_pilot::Kind;

use super::{Origin, Overlay, Screen, State};
use crate::platform::Sound;
use crate::session::{Phase, Session};
use crate::settings::{BoardChoice, Choices, Mode, Settings};
use crate::ui::command::Command;
use crate::ui::text::fill;

/// A seed that poses the snake well on the default board.
const PREVIEW_SEED: u64 = 3;
const PREVIEW_MEALS: u32 = 16;
/// Cells times steps: keeps the pose quick to find on the largest boards.
const PREVIEW_WORK: usize = 1_000_000;

impl State {
    /// Whether `command` may go ahead. If it would cost the game under way, the player is asked first.
    pub(super) fn may_end_game(&mut self, command: Command) -> bool {
        let is_under_way = self.round().is_some_and(|round| round.session.is_under_way());
        if is_under_way {
            self.show_overlay(Overlay::AskEnd(command));
        }
        !is_under_way
    }

    /// Takes up choices that need a new game. Ones that cannot be played change nothing.
    pub(super) fn choose(&mut self, choices: Choices) {
        let words = self.words();
        let refusal = match Session::chosen(&choices, 0) {
            Ok(session) => session.game().sealed_off_cell().map(|cell| fill(words.map_sealed, &[&cell])),
            Err(error) => Some(words.map_error(&error)),
        };
        if let Some(refusal) = refusal {
            return self.show_message(words.bad_map, refusal);
        }
        let is_on_screen = self.round().is_none_or(|round| matches!(round.origin, Origin::Choices));
        let is_new = choices != self.settings.choices || !is_on_screen;
        if is_new && !self.may_end_game(Command::Choose(choices.clone())) {
            return;
        }
        let is_same_game_kind =
            choices.board == self.settings.choices.board && choices.mode() == self.settings.choices.mode();
        // A menu stays open while its switches are set one after another.
        let menu = self
            .overlay
            .take()
            .filter(|overlay| is_new && is_same_game_kind && matches!(overlay, Overlay::Menu(_)));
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
            Screen::Game(round) if round.session.is_under_way() => {
                change(&mut round.session);
                round.refresh_best(&mut self.store);
                round.save(&mut self.store);
                self.change_settings(|settings| settings.choices = choices);
            }
            _ => self.choose(choices),
        }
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

    pub(super) fn refresh_preview(&mut self) {
        let session = Session::chosen(&self.settings.choices, PREVIEW_SEED).or_else(|error| {
            // Stored choices can be edited, or merged from two windows, into ones that do not fit.
            self.notify(self.words().map_error(&error));
            self.settings.choices = Choices::default();
            Session::chosen(&self.settings.choices, PREVIEW_SEED)
        });
        self.preview = session.ok().map(|session| (session.record().clone(), posed(session.record())));
    }
}

/// The game a few meals in, which makes a better picture than its start.
fn posed(record: &Record) -> snake_engine::Game {
    let mut game = record.start();
    let mut pilots: Vec<_> =
        (0..game.snakes().len()).map(|snake| Kind::Bfs.pilot(PREVIEW_SEED, snake)).collect();
    let mut steps_after_last_meal = 0..4;
    for _ in 0..(PREVIEW_WORK / game.board().area()).min(600) {
        let directions: Vec<Direction> =
            pilots.iter_mut().enumerate().map(|(i, pilot)| pilot.steer(game.view(i))).collect();
        let mut next = game.clone();
        next.step(&directions);
        let is_long_enough = next.meals() >= PREVIEW_MEALS && steps_after_last_meal.next().is_none();
        if is_long_enough || next.is_over() || !next.snakes().iter().all(|snake| snake.is_alive()) {
            break;
        }
        game = next;
    }
    game
}
