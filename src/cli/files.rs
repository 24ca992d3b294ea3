//! The files that options name.

use std::fs;
use std::path::Path;

use snake_engine::{Map, MapProblem, Record, RecordError};

use super::terminal::Failure;
use crate::settings::BoardChoice;
use crate::store;

pub(super) fn read(path: &Path, max_bytes: usize) -> Result<String, Failure> {
    store::read_text(path, max_bytes).map_err(|error| Failure::bad_file(path, error))
}

/// A built-in board's name, a size, or else a map file.
pub(super) fn board(argument: &Path) -> Result<BoardChoice, Failure> {
    let word = argument.to_str().filter(|word| !word.contains('\n'));
    match word.map(str::parse::<Map>) {
        Some(Ok(map)) => {
            let size = BoardChoice::Size { width: map.width(), height: map.height() };
            Ok(map.built_in().map_or(size, BoardChoice::BuiltIn))
        }
        Some(Err(error)) if !exists(argument) => Err(match error.problem {
            MapProblem::UnknownName(_) => Failure::bad_file(
                argument,
                "no such file, and neither a board from `snake boards` nor a size such as 30x30",
            ),
            _ => Failure::bad_file(argument, error),
        }),
        _ => {
            let name = argument.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            Ok(BoardChoice::Drawn { name, text: read(argument, Map::MAX_BYTES)? })
        }
    }
}

/// A file that holds a record or a code, or else a code itself.
pub(super) fn record(argument: &Path) -> Result<Record, Failure> {
    let text = argument.to_string_lossy();
    let code = Record::from_code(&text);
    // No code has a dot or a slash, though a link has them before its `#`, and a sentence after the code.
    let looks_like_a_path = code.is_err() && !text.contains('#') && text.contains(['.', '/', '\\']);
    if looks_like_a_path || fs::metadata(argument).is_ok() {
        return read(argument, Record::MAX_BYTES)?
            .parse()
            .map_err(|error| Failure::bad_file(argument, error));
    }
    code.map_err(|error| match error {
        RecordError::NotARecord => Failure::bad_file(argument, "no such file, and not a challenge code"),
        _ => Failure::Refused(format!("cannot read the challenge code: {error}")),
    })
}

/// A path that cannot be looked at counts, so that reading it gives the real cause.
fn exists(path: &Path) -> bool {
    path.try_exists().unwrap_or(true)
}

/// Whether both paths lead to one file that exists.
pub(super) fn are_the_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Writes a file whole or not at all. A link is followed, and a pipe or a device is written into.
pub(super) fn write(path: &Path, text: &str) -> Result<(), Failure> {
    let written = match fs::metadata(path) {
        Ok(existing) if existing.is_file() && !existing.permissions().readonly() => {
            path.canonicalize().and_then(|target| store::write_whole(&target, text))
        }
        Err(_) if !path.is_symlink() => store::write_whole(path, text),
        _ => fs::write(path, text),
    };
    written.map_err(|error| Failure::Other(format!("cannot write {}: {error}", path.display())))
}
