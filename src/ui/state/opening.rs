//! Text that arrives from outside: pasted, dropped, picked or in a link.

use snake_engine::{Map, Record, RecordError};

use super::{Origin, Overlay, Screen, State};
use crate::settings::{BoardChoice, Choices, Settings};
use crate::store::{Fault, Problem};
use crate::ui::command::Command;
use crate::ui::text::fill;

impl State {
    pub fn open_file(&mut self, name: &str, text: Result<String, Fault>) {
        match text {
            Ok(text) => self.open_text(name, &text),
            Err(fault) => {
                let text = self.words().problem(&Problem::CannotRead { path: name.to_owned(), fault });
                self.show_message(self.words().cannot_open, text);
            }
        }
    }

    pub fn miss_file_dialog(&mut self) {
        self.show_message(self.words().cannot_open, self.words().no_file_dialog.to_owned());
    }

    /// Works out what `text` is, and opens it. `name` is its file's, or empty.
    pub(super) fn open_text(&mut self, name: &str, text: &str) {
        let text = text.trim_start_matches('\u{FEFF}');
        if text.trim_start().starts_with('{') {
            return self.open_json(text);
        }
        // Both may run over several lines, but only a code has a checksum, so it is tried first.
        match Record::from_code(text) {
            Err(RecordError::NotARecord) => self.open_map(name, text),
            Err(_) if Map::from_text(text).is_ok() => self.open_map(name, text),
            code => self.accept_challenge(code, text),
        }
    }

    pub fn open_code(&mut self, code: &str) {
        self.accept_challenge(Record::from_code(code), code);
    }

    fn accept_challenge(&mut self, record: Result<Record, RecordError>, code: &str) {
        match record {
            Ok(record) if record.moves().len() > 1 => self.watch(record, None),
            Ok(record) => {
                if self.may_end_game(Command::OpenText(code.to_owned())) {
                    self.start(Origin::Race(Box::new(record)));
                }
            }
            Err(error) => self.show_message(self.words().cannot_open, self.words().record_error(&error)),
        }
    }

    fn open_map(&mut self, name: &str, text: &str) {
        if name.is_empty() && !text.trim().contains('\n') {
            return self.show_message(self.words().cannot_open, self.words().not_a_record.to_owned());
        }
        let board = BoardChoice::Drawn { name: name.to_owned(), text: text.to_owned() };
        self.overlay = None;
        self.choose(Choices { board, ..self.settings.choices.clone() });
    }

    fn open_json(&mut self, text: &str) {
        let words = self.words();
        match self.store.import(text) {
            Ok(imported) => {
                self.overlay = None;
                if let Some(settings) = self.store.settings().filter(|_| imported.settings) {
                    self.settings =
                        Settings { language: settings.language.or(self.settings.language), ..settings };
                }
                match &mut self.screen {
                    Screen::Home => self.show_home(),
                    Screen::Game(round) => round.refresh_best(&mut self.store),
                    Screen::Replay(_) => {}
                }
                self.notify(fill(words.imported, &[&imported.added, &imported.known]));
            }
            Err(Fault::OtherKind) => match Record::from_json(text) {
                Ok(record) => self.watch(record, None),
                Err(error) => self.show_message(words.cannot_open, words.record_error(&error)),
            },
            Err(fault) => self.show_message(words.cannot_open, words.fault(&fault)),
        }
    }

    pub(super) fn show_message(&mut self, title: &'static str, text: String) {
        self.show_overlay(Overlay::Message { title, text });
    }

    pub(super) fn show_overlay(&mut self, overlay: Overlay) {
        self.lose_attention();
        self.overlay = Some(overlay);
    }
}
