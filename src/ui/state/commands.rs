//! The one place where a command takes effect.

use std::time::Duration;

use snake_engine::Direction;
use snake_pilot::Kind;

use super::library::today;
use super::{Origin, Overlay, Screen, State};
use crate::session::{Phase, Session};
use crate::ui::command::Command;

/// A game begun by a direction on the start screen waits this long, for the eye to find the snake.
const FIRST_LOOK: Duration = Duration::from_millis(400);

impl State {
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Turn { player, direction } => self.turn(player, direction),
            Command::Primary => self.primary(),
            Command::Back => self.back(),
            Command::Pause => {
                self.overlay = None;
                self.with_session(Session::pause);
            }
            Command::Play => self.start(Origin::Choices),
            Command::Continue => self.continue_saved_game(),
            Command::Daily | Command::Restart if !self.may_end_game(command.clone()) => {}
            Command::Daily => self.start(Origin::Daily(today())),
            Command::Restart => self.restart(),
            Command::EndGame => self.end_game(),
            Command::EndGameAnd(next) => {
                self.end_game();
                self.apply(*next);
            }
            Command::Home => {
                self.overlay = None;
                self.show_home();
            }
            Command::Exit => self.platform.exit(),
            Command::Autopilot => self.toggle_autopilot(),
            Command::SetPace(pace) => match &mut self.screen {
                Screen::Replay(replay) => replay.viewer.set_pace(pace),
                _ => self.with_session(|session| session.set_pace(pace)),
            },
            Command::Rewind => self.rewind(),

            Command::Choose(choices) => self.choose(choices),
            Command::SetSpeed(speed) => self.set_speed(speed),
            Command::SetMode(mode) => self.set_mode(mode),
            Command::Set(settings) => self.set(*settings),
            Command::FullScreen => {
                self.overlay = None;
                self.platform.toggle_full_screen();
            }

            Command::WatchThis => self.watch_this(),
            Command::Watch(id) => {
                if let Some(record) = self.store.load(&id) {
                    self.watch(record, Some(id));
                }
            }
            Command::Seek(step) => {
                if let Screen::Replay(replay) = &mut self.screen {
                    replay.viewer.seek(step);
                    self.effects = Default::default();
                }
            }
            Command::Race => self.race(),
            Command::Share => self.share(),
            Command::AskDelete => self.show_overlay(Overlay::AskDelete),
            Command::Delete => self.delete(),
            Command::Export => self.export(),
            Command::PickFile => self.platform.pick_file(),
            Command::Paste => self.platform.paste(),
            Command::OpenText(text) => self.open_text("", &text),

            Command::ShowMenu(menu) => self.show_overlay(Overlay::Menu(menu)),
            Command::ShowLeaderboard(tab) => self.show_leaderboard(tab, 1),
            Command::ShowOlderGames => {
                if let Some((tab, pages)) = self.open_list() {
                    self.show_leaderboard(tab, pages + 1);
                }
            }
            Command::ShowBoards => self.show_boards(),
            Command::ShowSize { width, height } => self.show_overlay(Overlay::Size { width, height }),
            Command::ShowOpen(text) => self.show_overlay(Overlay::Open(text)),
            Command::ShowName => {
                if let Some(name) = &self.settings.name {
                    self.typed_name.clone_from(name);
                }
                self.show_overlay(Overlay::Name);
            }
            Command::ShowHelp => self.show_overlay(Overlay::Help),
            Command::ShowAbout => self.show_overlay(Overlay::About),
            Command::DismissNotice => self.notice = None,
            Command::TypeName(name) => self.typed_name = name,
            Command::KeepName => self.keep_name(),
        }
    }

    fn turn(&mut self, player: usize, direction: Direction) {
        if self.overlay.is_some() {
            return;
        }
        if matches!(self.screen, Screen::Home) {
            self.start(Origin::Choices);
            // In a pilot's mode the key only starts the show.
            return self.with_session(|session| {
                if session.pilot().is_none() {
                    session.turn(player, direction);
                    session.hold(FIRST_LOOK);
                }
            });
        }
        self.with_session(|session| session.turn(player, direction));
    }

    fn primary(&mut self) {
        self.overlay = None;
        match &mut self.screen {
            Screen::Home => self.start(Origin::Choices),
            Screen::Game(round) if round.kept.is_some() => self.restart(),
            Screen::Game(round) => round.session.toggle(),
            Screen::Replay(replay) => replay.viewer.toggle(),
        }
    }

    /// Whether [`Command::Back`] would do anything.
    pub fn can_go_back(&self) -> bool {
        let is_paused = self.round().is_some_and(|round| round.session.phase() == Phase::Paused);
        self.overlay.is_some() || !(is_paused || matches!(self.screen, Screen::Home))
    }

    fn back(&mut self) {
        if self.overlay.take().is_some() {
            return;
        }
        match &mut self.screen {
            Screen::Home => {}
            Screen::Game(round) => match round.session.phase() {
                Phase::Running => round.session.pause(),
                Phase::Paused => {}
                Phase::Ready | Phase::Over(_) => self.show_home(),
            },
            Screen::Replay(_) => self.close_replay(),
        }
    }

    fn end_game(&mut self) {
        self.overlay = None;
        self.with_session(Session::give_up);
    }

    fn toggle_autopilot(&mut self) {
        self.overlay = None;
        self.with_session(|session| {
            session.set_pilot(if session.pilot().is_some() { None } else { Some(Kind::Expert) });
            if session.phase() == Phase::Paused {
                session.toggle();
            }
        });
    }

    fn rewind(&mut self) {
        if self.round().is_some_and(|round| round.session.can_rewind()) {
            self.keep_first_name();
            self.effects = Default::default();
        }
        if let Screen::Game(round) = &mut self.screen {
            round.rewind();
        }
    }
}
