//! A file that the user names for a command to write. Every such file is written under one rule:
//! a command replaces only an empty file, or one of its own kind whose content is not lost by that.

use std::fmt::Display;
use std::fs;
use std::path::{self, Path};

use snake_engine::Record;

use super::files::start_of;
use super::terminal::CommandError;
use crate::store::{self, Fault, MAX_FILE_BYTES};
use crate::ui::picture::MAKER;

/// Looks at the file that is in the way. An error says why that file must stay, in words
/// such as "it is not a record".
pub(super) type MayReplace<'a> = &'a dyn Fn(&Path) -> Result<(), String>;

/// Says whether [`write`] would be refused. A command asks this once, before it starts on its work.
/// It also clears away what a killed command has left in that folder.
pub(super) fn check(path: &Path, may_replace: MayReplace<'_>) -> Result<(), CommandError> {
    protect(path, may_replace)?;
    if !path.exists() && !path.is_symlink() {
        // Only a trial tells whether the folder takes a file of this name.
        let trial = fs::File::create_new(path).map(drop).and_then(|()| fs::remove_file(path));
        trial.map_err(|error| cannot_write(path, error))?;
    }
    store::remove_abandoned_drafts(&path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    Ok(())
}

/// The same for a picture, whose file must have the `ending` that other programs go by.
pub(super) fn check_picture(path: &Path, ending: &str) -> Result<(), CommandError> {
    if path.extension().is_some_and(|it| !it.eq_ignore_ascii_case(ending)) {
        let kind = ending.to_uppercase();
        return Err(CommandError::bad_file(
            path,
            format!("this file will be {kind}, so end its name in .{ending}"),
        ));
    }
    check(path, &may_replace_picture)
}

/// Refuses two options that name one file.
pub(super) fn check_distinct(files: &[Option<&Path>]) -> Result<(), CommandError> {
    let files: Vec<_> = files.iter().flatten().filter_map(|file| path::absolute(file).ok()).collect();
    match files.iter().enumerate().find(|(index, file)| files[..*index].contains(file)) {
        Some((_, file)) => {
            Err(CommandError::bad_file(file, "two options name this file; choose another name"))
        }
        None => Ok(()),
    }
}

/// Writes a file whole or not at all. A link is followed, and a pipe or a device is written into.
pub(super) fn write(
    path: &Path,
    bytes: impl AsRef<[u8]>,
    may_replace: MayReplace<'_>,
) -> Result<(), CommandError> {
    protect(path, may_replace)?;
    let written = match fs::metadata(path) {
        Ok(old) if old.is_file() => path.canonicalize().and_then(|target| store::write_whole(&target, bytes)),
        Err(_) if !path.is_symlink() => store::write_whole(path, bytes),
        _ => fs::write(path, bytes),
    };
    written.map_err(|error| cannot_write(path, error))
}

pub(super) fn old_text(path: &Path) -> Result<String, String> {
    store::read_text(path, MAX_FILE_BYTES).map_err(|fault| match fault {
        Fault::NotText | Fault::TooLarge { .. } => Fault::OtherKind.to_string(),
        fault => format!("it cannot be read ({fault})"),
    })
}

/// One that this program made can be made again. It names its maker near its start.
pub(super) fn may_replace_picture(path: &Path) -> Result<(), String> {
    let start = start_of(path, 1024).map_err(|error| format!("it cannot be read ({error})"))?;
    let is_ours = start.windows(MAKER.len()).any(|bytes| bytes == MAKER.as_bytes());
    if is_ours { Ok(()) } else { Err("it is not a picture that Snake made".to_owned()) }
}

fn protect(path: &Path, may_replace: MayReplace<'_>) -> Result<(), CommandError> {
    let allowed = match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err("it is a folder".to_owned()),
        Ok(old) if old.is_file() && old.permissions().readonly() => Err("it is read-only".to_owned()),
        Ok(old) if old.is_file() && old.len() > 0 => may_replace(path),
        _ => Ok(()),
    };
    allowed.map_err(|why| {
        CommandError::bad_file(path, format!("{why}, so it is not replaced; choose another name"))
    })
}

pub(super) fn cannot_write(path: &Path, cause: impl Display) -> CommandError {
    CommandError::Other(format!("cannot write {}: {cause}", path.display()))
}

/// For a file that could not be made again, such as a bot or a class's standings.
pub(super) fn never(_: &Path) -> Result<(), String> {
    Err("it exists already".to_owned())
}

/// A record that a command wrote can be made again. A game that was played in the window or in a tournament cannot.
pub(super) fn may_replace_record(path: &Path) -> Result<(), String> {
    let notes = Record::from_json(&old_text(path)?).map_err(|_| "it is not a record".to_owned())?.notes;
    if notes.id.is_some() || notes.played_millis > 0 {
        return Err("it holds a game that was played in the window".to_owned());
    }
    if notes.is_of_tournament { Err("it is a game of a tournament".to_owned()) } else { Ok(()) }
}

pub(super) fn write_record(path: &Path, record: &Record) -> Result<(), CommandError> {
    if record.moves().iter().map(|moves| moves.len() as u64).sum::<u64>() > Record::MAX_MOVES {
        let limit = Record::MAX_MOVES;
        return Err(CommandError::Other(format!(
            "the game is too long for a record, which holds {limit} moves"
        )));
    }
    write(path, record.to_json(), &may_replace_record)
}
