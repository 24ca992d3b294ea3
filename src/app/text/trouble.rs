//! Puts what went wrong into words.

use snake_engine::{MapError, MapProblem, RecordError};

use super::{InWords, Words, one_line};
use crate::store::{Fault, Problem};

impl InWords for Problem {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Problem::CannotWrite { folder: None, fault } => words.cannot_save(words.say(fault)),
            Problem::CannotWrite { folder: Some(folder), fault } => {
                words.cannot_save_in(one_line(folder), words.say(fault))
            }
            Problem::CannotRead { path, fault } => words.cannot_read(one_line(path), words.say(fault)),
            Problem::CannotImport { fault, .. } => words.cannot_import(words.say(fault)),
        }
    }
}

impl InWords for Fault {
    fn in_words(&self, words: &Words) -> String {
        let text = match self {
            Fault::Missing => words.missing,
            Fault::Denied => words.denied,
            Fault::ReadOnly => words.read_only,
            Fault::DiskFull => words.disk_full,
            Fault::NoHome => words.no_home,
            Fault::BrowserDenies => words.browser_denies,
            Fault::BrowserFull => words.browser_full,
            Fault::NotAFile => words.not_a_file,
            Fault::NotAFolder => words.not_a_folder,
            Fault::NotText => words.not_text,
            Fault::OtherKind => words.other_kind,
            Fault::Damaged(_) => words.damaged,
            Fault::Newer => words.newer_record,
            Fault::TooLarge { max_bytes } => return words.too_large(max_bytes >> 20),
            Fault::BadSetting(names) => return words.bad_setting(one_line(names)),
            Fault::Record(error) => return words.say(error),
            Fault::Other(cause) => return one_line(cause),
        };
        text.to_owned()
    }
}

impl InWords for MapError {
    fn in_words(&self, words: &Words) -> String {
        let problem = match &self.problem {
            MapProblem::UnknownName(_) => words.not_a_record.to_owned(),
            MapProblem::TooLarge => words.map_too_large.to_owned(),
            MapProblem::Empty => words.map_empty.to_owned(),
            MapProblem::Size { width, height } => words.map_size(width, height),
            MapProblem::Character(character) => words.map_character(format!("{character:?}")),
            MapProblem::UnpairedPortal(letter) => words.map_portal(letter),
            MapProblem::RepeatedHead(number) => words.map_repeated_head(number),
            MapProblem::MissingHead(number) => words.map_missing_head(number),
            MapProblem::LooseSegment => words.map_loose.to_owned(),
            MapProblem::SegmentOffBoard => words.map_off_board.to_owned(),
            MapProblem::Fork => words.map_fork.to_owned(),
            MapProblem::NoRoom(number) => words.map_no_room(number),
            other => other.to_string(),
        };
        self.place.map_or(problem.clone(), |place| words.place(place.line, place.column, problem))
    }
}

impl InWords for RecordError {
    fn in_words(&self, words: &Words) -> String {
        match self {
            RecordError::NotARecord => words.not_a_record.to_owned(),
            RecordError::Damaged(_) => words.bad_record.to_owned(),
            RecordError::Newer(_) => words.newer_record.to_owned(),
            RecordError::TooLarge => words.huge_record.to_owned(),
            other => one_line(&other.to_string()),
        }
    }
}
