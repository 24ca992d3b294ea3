//! The games for `--records`. Each holds its seed, so until the end they wait in a file that has no name.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use snake_engine::Record;

use crate::cli::output_file::{self, cannot_write};
use crate::cli::terminal::{CommandError, counted};

pub(super) struct WaitingRecords {
    folder: PathBuf,
    /// A line of JSON for each game, with its file's name and text. And the error that stopped the keeping.
    waiting: Mutex<(File, io::Result<()>)>,
}

impl WaitingRecords {
    /// Makes the folder. One that holds a tournament's games is refused.
    pub fn new(folder: &Path) -> Result<Self, CommandError> {
        if folder.is_file() {
            return Err(cannot_write(folder, "it is a file, and --records takes a folder"));
        }
        let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let mut names =
            entries.map_err(|error| cannot_write(folder, error))?.flatten().map(|it| it.file_name());
        if names.any(|name| is_named_as_a_game(&name.to_string_lossy())) {
            let cause =
                "it holds the games of another tournament, and they would be mixed; choose another folder";
            return Err(CommandError::bad_file(folder, cause));
        }
        output_file::check(&folder.join("0-seed-0.json"), &output_file::never)?;
        let waiting = tempfile::tempfile().map_err(|error| cannot_write(&std::env::temp_dir(), error))?;
        Ok(Self { folder: folder.to_owned(), waiting: Mutex::new((waiting, Ok(()))) })
    }

    /// A record that cannot be kept costs no game. It is told at the end.
    pub fn keep(&self, name: &str, mut record: Record) {
        record.notes.is_of_tournament = true;
        let line = serde_json::json!([name, record.to_json()]).to_string() + "\n";
        let (file, kept) = &mut *self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.is_ok() {
            *kept = file.write_all(line.as_bytes());
        }
    }

    /// Writes as many as it can.
    pub fn write(self) -> Result<(), CommandError> {
        let (mut file, kept) = self.waiting.into_inner().unwrap_or_else(PoisonError::into_inner);
        file.rewind().map_err(|error| cannot_write(&self.folder, error))?;
        let lines = BufReader::new(file).lines().map_while(Result::ok);
        let games = lines.filter_map(|line| serde_json::from_str::<[String; 2]>(&line).ok());
        let write = |[name, text]: [String; 2]| {
            output_file::write(&self.folder.join(name), &text, &output_file::never)
        };
        let mut errors = games.map(write).filter_map(Result::err);
        if let Some(first) = errors.next() {
            first.announce();
            let count = counted(1 + errors.count() as u64, "record");
            return Err(CommandError::Other(format!(
                "{count} could not be written. The standings count every game"
            )));
        }
        kept.map_err(|error| {
            let place = std::env::temp_dir();
            CommandError::Other(format!(
                "not every game has a record, as they could not wait in {}: {error}",
                place.display()
            ))
        })
    }
}

fn is_named_as_a_game(name: &str) -> bool {
    name.starts_with(|it: char| it.is_ascii_digit()) && name.contains("-seed-") && name.ends_with(".json")
}
