//! Reads the files that options name.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use snake_engine::{BuiltIn, Game, Map, MapProblem, Record, RecordError, Rule, Setup, Tidied, tidy_map};
use snake_levels::{CodeError, Level, LevelProblem};

use super::terminal::{CommandError, note, warn};
use crate::settings::BoardChoice;
use crate::store;

pub(super) fn read(path: &Path, max_bytes: usize) -> Result<String, CommandError> {
    store::read_text(path, max_bytes).map_err(|error| CommandError::bad_file(path, error))
}

/// At most the first `count` bytes of a file.
pub(super) fn start_of(path: &Path, count: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    fs::File::open(path)?.take(count).read_to_end(&mut start).map(|_| start)
}

/// A built-in board's name, a size, or else a map file.
pub(super) fn board(argument: &Path, wrap: bool) -> Result<BoardChoice, CommandError> {
    match argument.to_str().map(BoardChoice::named) {
        Some(Ok(board)) => Ok(board),
        Some(Err(error)) if !exists(argument) => Err(match error.problem {
            MapProblem::UnknownName(_) => unknown_board(argument),
            _ => CommandError::bad_file(argument, error),
        }),
        _ => {
            let name = argument.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            Ok(BoardChoice::Drawn { name, text: map_text(argument, wrap)? })
        }
    }
}

/// The `text` of a map or level file, made into plain board text. What had to be tidied is said on standard error.
fn tidy_with_note(path: &Path, text: &str) -> Result<Tidied, CommandError> {
    let tidied = tidy_map(text).map_err(|error| CommandError::bad_file(path, error))?;
    if !tidied.fixes.is_empty() {
        let fixes: Vec<_> = tidied.fixes.iter().map(ToString::to_string).collect();
        note(format!("{}: {}", path.display(), fixes.join("; ")));
    }
    Ok(tidied)
}

fn map_text(path: &Path, wrap: bool) -> Result<String, CommandError> {
    let tidied = tidy_with_note(path, &read(path, Map::MAX_BYTES)?)?;
    if Level::lacks_first_line(&tidied.text) {
        warn(format!("{}: its goal is ignored, because {}", path.display(), LevelProblem::NotALevel));
    }
    // Checked here, as only this map knows the lines and columns of the file as it was written.
    match Game::new(Setup::new(tidied.map.clone()).with(Rule::Wrap, wrap)) {
        Err(error) if !wrap && tidied.map.needs_wrap() => {
            Err(CommandError::bad_file(path, format!("{error}: add --wrap")))
        }
        Err(error) => Err(CommandError::bad_file(path, error)),
        Ok(_) => Ok(tidied.text),
    }
}

fn unknown_board(argument: &Path) -> CommandError {
    let meant = BuiltIn::nearest(&argument.to_string_lossy());
    let question = meant.map(|name| format!(". Did you mean '{name}'?")).unwrap_or_default();
    let cause = "no such file, and neither a board from `snake boards` nor a size such as 30x30";
    CommandError::bad_file(argument, format!("{cause}{question}"))
}

/// A built-in level's number, a level file, or a code, which may be in a file too.
pub(super) fn level(argument: &Path) -> Result<Level, CommandError> {
    let number = argument.to_str().and_then(|word| word.trim().parse().ok());
    if let Some(level) = number.and_then(Level::built_in) {
        return Ok(level.clone());
    }
    // A code may be too long for a file's name, which is no reason to refuse it.
    let is_file = fs::metadata(argument).is_ok();
    let text =
        if is_file { read(argument, Map::MAX_BYTES)? } else { argument.to_string_lossy().into_owned() };
    match Level::from_code(&text) {
        Ok(level) => return Ok(level),
        Err(CodeError::Record(RecordError::NotARecord)) if exists(argument) => {}
        Err(CodeError::Record(RecordError::NotARecord)) => {
            let cause =
                format!("no such file, and not a level's number from 1 to {} or its code", Level::COUNT);
            return Err(CommandError::bad_file(argument, cause));
        }
        Err(_) if is_file && tidy_map(&text).is_ok() => {}
        Err(error) => return Err(CommandError::Refused(format!("cannot read the level's code: {error}"))),
    }
    const ADD_WRAP: &str = "add the line \"; wrap: on\"";
    let text = if is_file { text } else { read(argument, Map::MAX_BYTES)? };
    let level =
        Level::from_tidied(&tidy_with_note(argument, &text)?).map_err(|error| match error.problem {
            LevelProblem::Map(MapProblem::SegmentOffBoard) => {
                CommandError::bad_file(argument, format!("{error}: {ADD_WRAP}"))
            }
            _ => CommandError::bad_file(argument, error),
        })?;
    if !level.setup().rules.wrap && level.setup().map.needs_wrap() {
        note(format!("some of the level's floor is out of reach unless you {ADD_WRAP}"));
    }
    Ok(level)
}

/// A file that holds a record or a code, or else a code itself.
pub(super) fn record(argument: &Path) -> Result<Record, CommandError> {
    let text = argument.to_string_lossy();
    let code = Record::from_code(&text);
    // Text with no trace of a code is taken for a path, so that a missing file gets the system's own words.
    let has_no_code = matches!(code, Err(RecordError::NotARecord));
    let looks_like_a_path = has_no_code && !text.contains('#') && text.contains(['.', '/', '\\']);
    if looks_like_a_path || fs::metadata(argument).is_ok() {
        return read(argument, Record::MAX_BYTES)?
            .parse()
            .map_err(|error| CommandError::bad_file(argument, error));
    }
    code.map_err(|error| match error {
        RecordError::NotARecord => CommandError::bad_file(argument, "no such file, and not a challenge code"),
        _ => CommandError::Refused(format!("cannot read the challenge code: {error}")),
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
