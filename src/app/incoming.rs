//! Text that arrives from outside: pasted, dropped, picked or in a link.

use snake_engine::{Origin, Record, RecordError, Rule, Setup, Tidied, tidy_map};
use snake_levels::{Level, LevelDraft};

use super::bots::is_bot_file;
use super::dialogs::Question;
use super::screens::{LevelCard, Replay, receive, receive_try};
use super::text::joined;
use super::{Command, Next, Place, Services, player_data};
use crate::settings::{BoardChoice, Change, Choices};
use crate::store::{Fault, Problem};

pub(super) fn open_file(name: &str, text: Result<String, Fault>, services: &mut Services) -> Next {
    match text {
        _ if is_bot_file(name) => refuse(services.words().bots_need_desktop.to_owned(), services),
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
        Err(_) if tidy_map(text).is_ok() => open_map(name, text, services),
        code => accept_challenge(code, services),
    }
}

pub(super) fn open_code(code: &str, services: &mut Services) -> Next {
    accept_challenge(Record::from_code(code), services)
}

fn refuse(text: String, services: &Services) -> Next {
    Next::tell(services.words().cannot_open, text)
}

fn accept_challenge(record: Result<Record, RecordError>, services: &mut Services) -> Next {
    let record = match record {
        Ok(record) => record,
        Err(error) => return refuse(services.words().say(&error), services),
    };
    let level = matches!(record.notes.origin, Origin::OwnLevel(_)).then(|| Level::from_shared(&record));
    match level {
        Some(Ok(level)) if Level::is_sent_by(&record) => {
            return receive(level, &record.notes.board_name, &mut services.store).show();
        }
        Some(Err(error)) if Level::is_sent_by(&record) => {
            return refuse(services.words().say(&error), services);
        }
        Some(Ok(level)) => {
            let card = receive_try(level, &record, &mut services.store);
            if record.moves().len() > 1 && card.level.finish(&record).is_some() {
                return LevelCard { to_beat: Some(record), ..card }.show();
            }
        }
        // A try whose note does not fit its board is a game like any other.
        Some(Err(_)) | None => {}
    }
    if record.moves().len() > 1 {
        return Replay::show(record, None, &mut services.store);
    }
    Next::go(Place::Challenge(Box::new(record)))
}

/// The map or the level in `text`, for the editor. `None` for any other text, which is opened as ever.
pub(super) fn draft_of(text: &str) -> Option<LevelDraft> {
    let tidied = tidy_map(text).ok().filter(|tidied| !Level::lacks_first_line(&tidied.text))?;
    if Level::is_level_text(&tidied.text) {
        return Level::from_tidied(&tidied).ok().as_ref().map(LevelDraft::of);
    }
    LevelDraft::on(tidied.map).ok()
}

/// Tidies a new map, keeps it among the player's own, and chooses it.
fn open_map(file: &str, text: &str, services: &mut Services) -> Next {
    let words = services.words();
    if file.is_empty() && !text.trim().contains(['\n', '\r']) {
        return refuse(words.not_a_record.to_owned(), services);
    }
    let tidied = match tidy_map(text) {
        Ok(tidied) => tidied,
        Err(error) => return Next::tell(words.bad_map, words.say(&error)),
    };
    if Level::is_level_text(&tidied.text) {
        if let Err(error) = Level::from_tidied(&tidied) {
            return Next::tell(words.bad_map, words.say(&error));
        }
        return keep_and_choose(file, tidied, services);
    }
    if Level::lacks_first_line(&tidied.text) {
        return Next::tell(words.bad_map, words.level_lacks_first_line.to_owned());
    }
    // The choices are checked on the map as it was read, whose errors point into the player's own text.
    let choices = &services.settings.choices;
    let needs_wrap = tidied.map.needs_wrap();
    let setup = Setup::new(tidied.map.clone())
        .rules(choices.rules)
        .with(Rule::Wrap, choices.rules.wrap || needs_wrap);
    if let Err(refusal) = services.playable(Record::new(setup)) {
        return refusal;
    }
    keep_and_choose(file, tidied, services)
}

fn keep_and_choose(file: &str, tidied: Tidied, services: &mut Services) -> Next {
    let words = services.words();
    let name = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let nameless = if Level::is_level_text(&tidied.text) { words.my_level } else { words.own_map };
    let name = if name.is_empty() { nameless } else { name };
    let board = services.store.maps().keep(&BoardChoice::Drawn { name: name.to_owned(), text: tidied.text });
    if !tidied.fixes.is_empty() {
        services.notices.say(words.tidied(joined(tidied.fixes.iter().map(|fix| words.say(fix)))));
    }
    Next::Do(Command::Choose(Change::Board(board)))
}

/// An own map may be a level, which is played as it is, or may need Wrap, which is offered.
pub(super) fn needs_more_than_choosing(
    board: &BoardChoice,
    choices: &Choices,
    services: &Services,
) -> Option<Next> {
    let BoardChoice::Drawn { name, text } = board else { return None };
    if Level::is_level_text(text) {
        return Some(Next::go(Place::OwnLevel { name: name.clone(), text: text.clone() }));
    }
    let lacks_wrap = !choices.rules.wrap && board.map().is_ok_and(|map| map.needs_wrap());
    lacks_wrap.then(|| Next::ask(Question::turn_on_wrap(board.clone(), services.words())))
}

fn open_json(text: &str, services: &mut Services) -> Next {
    let words = services.words();
    match player_data::import(text, services) {
        Ok(next) => next,
        Err(Fault::OtherKind) => match Record::from_json(text) {
            Ok(record) => Replay::show(record, None, &mut services.store),
            Err(error) => refuse(words.say(&error), services),
        },
        Err(fault) => refuse(words.say(&fault), services),
    }
}
