//! Puts what went wrong into words.

use snake_engine::{MapError, MapProblem, RecordError};

use super::{Words, fill, one_line};
use crate::store::{Fault, Problem};

impl Words {
    pub fn problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::CannotWrite { folder: None, fault } => fill(self.cannot_save, &[&self.fault(fault)]),
            Problem::CannotWrite { folder: Some(folder), fault } => {
                fill(self.cannot_save_in, &[&one_line(folder), &self.fault(fault)])
            }
            Problem::CannotRead { path, fault } => {
                fill(self.cannot_read, &[&one_line(path), &self.fault(fault)])
            }
            Problem::CannotImport { fault, .. } => fill(self.cannot_import, &[&self.fault(fault)]),
        }
    }

    pub fn fault(&self, fault: &Fault) -> String {
        let text = match fault {
            Fault::Missing => self.missing,
            Fault::Denied => self.denied,
            Fault::ReadOnly => self.read_only,
            Fault::DiskFull => self.disk_full,
            Fault::NoHome => self.no_home,
            Fault::BrowserDenies => self.browser_denies,
            Fault::BrowserFull => self.browser_full,
            Fault::NotAFile => self.not_a_file,
            Fault::NotAFolder => self.not_a_folder,
            Fault::NotText => self.not_text,
            Fault::OtherKind => self.other_kind,
            Fault::Damaged(_) => self.damaged,
            Fault::Newer => self.newer_record,
            Fault::TooLarge { max_bytes } => return fill(self.too_large, &[&(max_bytes >> 20)]),
            Fault::BadSetting(names) => return fill(self.bad_setting, &[&one_line(names)]),
            Fault::Record(error) => return self.record_error(error),
            Fault::Other(cause) => return one_line(cause),
        };
        text.to_owned()
    }

    pub fn map_error(&self, error: &MapError) -> String {
        let problem = match &error.problem {
            MapProblem::UnknownName(_) => self.not_a_record.to_owned(),
            MapProblem::TooLarge => self.map_too_large.to_owned(),
            MapProblem::Empty => self.map_empty.to_owned(),
            MapProblem::Size { width, height } => fill(self.map_size, &[width, height]),
            MapProblem::Character(character) => fill(self.map_character, &[&format!("{character:?}")]),
            MapProblem::UnpairedPortal(letter) => fill(self.map_portal, &[letter]),
            MapProblem::RepeatedHead(number) => fill(self.map_repeated_head, &[number]),
            MapProblem::MissingHead(number) => fill(self.map_missing_head, &[number]),
            MapProblem::LooseSegment => self.map_loose.to_owned(),
            MapProblem::SegmentOffBoard => self.map_off_board.to_owned(),
            MapProblem::Fork => self.map_fork.to_owned(),
            MapProblem::NoRoom(number) => fill(self.map_no_room, &[number]),
            other => other.to_string(),
        };
        error.place.map_or(problem.clone(), |place| fill(self.place, &[&place.line, &place.column, &problem]))
    }

    pub fn record_error(&self, error: &RecordError) -> String {
        match error {
            RecordError::NotARecord => self.not_a_record.to_owned(),
            RecordError::Damaged(_) => self.bad_record.to_owned(),
            RecordError::Newer(_) => self.newer_record.to_owned(),
            RecordError::TooLarge => self.huge_record.to_owned(),
            other => one_line(&other.to_string()),
        }
    }
}
