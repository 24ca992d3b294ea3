//! Text that arrives from outside: pasted, dropped, picked or in a link.

use snake_engine::{Map, Record, RecordError};

use super::screens::Replay;
use super::{Command, Dialog, Next, Place, Services};
use crate::settings::{BoardChoice, Change, Settings};
use crate::store::{Fault, Problem, backup};

pub(super) fn open_file(name: &str, text: Result<String, Fault>, services: &mut Services) -> Next {
    match text {
        Ok(text) => open_text(name, &text, services),
        Err(fault) => {
            refuse(services.words().say(&Problem::CannotRead { path: name.to_owned(), fault }), services)
        }
    }
}

/// Works out what `text` is, and opens it. `name` is its file's, or empty.
pub(super) fn open_text(name: &str, text: &str, services: &mut Services) -> Next {
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim_start().starts_with('{') {
        return open_json(text, services);
    }
    // Both may run over several lines, but only a code has a checksum, so it is tried first.
    match Record::from_code(text) {
        Err(RecordError::NotARecord) => open_map(name, text, services),
        Err(_) if Map::from_text(text).is_ok() => open_map(name, text, services),
        code => accept_challenge(code, services),
    }
}

pub(super) fn open_code(code: &str, services: &Services) -> Next {
    accept_challenge(Record::from_code(code), services)
}

pub(super) fn refuse(text: String, services: &Services) -> Next {
    Next::Ask(Dialog::Message { title: services.words().cannot_open, text })
}

fn accept_challenge(record: Result<Record, RecordError>, services: &Services) -> Next {
    match record {
        Ok(record) if record.moves().len() > 1 => Replay::show(record, None),
        Ok(record) => Next::Do(Command::Go(Place::Race(Box::new(record)))),
        Err(error) => refuse(services.words().say(&error), services),
    }
}

fn open_map(name: &str, text: &str, services: &Services) -> Next {
    if name.is_empty() && !text.trim().contains('\n') {
        return refuse(services.words().not_a_record.to_owned(), services);
    }
    Next::Do(Command::Choose(Change::Board(BoardChoice::Drawn {
        name: name.to_owned(),
        text: text.to_owned(),
    })))
}

fn open_json(text: &str, services: &mut Services) -> Next {
    let words = services.words();
    match backup::import(&mut services.store, text) {
        Ok(imported) => {
            if let Some(settings) = services.store.settings().load().filter(|_| imported.settings) {
                services.settings =
                    Settings { language: settings.language.or(services.settings.language), ..settings };
            }
            services.notices.say(words.imported(imported.added, imported.known));
            Next::Refresh
        }
        Err(Fault::OtherKind) => match Record::from_json(text) {
            Ok(record) => Replay::show(record, None),
            Err(error) => refuse(words.say(&error), services),
        },
        Err(fault) => refuse(words.say(&fault), services),
    }
}
