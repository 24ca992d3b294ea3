//! Storage on a disk, with a file for each key.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use super::held::patiently;
use super::{Fault, MAX_FILE_BYTES, Storage, fresh_seed, read_text};

/// The dot hides a file that is still being written, from people and from [`Storage::names`].
const TEMPORARY_PREFIX: &str = ".snake-writing-";
/// By this age a temporary file is what a killed program left behind.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn usual_place() -> Option<PathBuf> {
    match std::env::var_os("SNAKE_DATA_DIR") {
        Some(path) if !path.is_empty() => Some(path.into()),
        _ => directories::ProjectDirs::from("", "", "snake").map(|places| places.data_dir().to_owned()),
    }
}

/// Writes a file so that, whenever the program or the power stops, it has its old text or all the new.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let temporary = path.with_file_name(format!("{TEMPORARY_PREFIX}{:016x}", fresh_seed()));
    let mut file = File::create_new(&temporary)?;
    // A file that its owner made private stays so. Some file systems have no permissions to set.
    let _ = fs::metadata(path).and_then(|old| file.set_permissions(old.permissions()));
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    if let Err(error) = written.and_then(|()| patiently(|| fs::rename(&temporary, path))) {
        let _ = fs::remove_file(&temporary);
        return Err(error);
    }
    // Makes the new name last, where a folder can be synced at all.
    let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(super) struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self { root: std::path::absolute(&root).unwrap_or(root) }
    }

    fn path(&self, key: &str) -> PathBuf {
        key.split('/').fold(self.root.clone(), |path, part| path.join(part))
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn remove_if_abandoned(temporary: &DirEntry) {
    let written = temporary.metadata().and_then(|metadata| metadata.modified());
    if written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)) {
        let _ = fs::remove_file(temporary.path());
    }
}

impl Storage for Folder {
    fn names(&self, folder: &str) -> Result<Vec<String>, Fault> {
        let entries = match fs::read_dir(self.path(folder)) {
            Err(_) if self.path(folder).is_file() => return Err(Fault::NotAFolder),
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut names = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(TEMPORARY_PREFIX) {
                remove_if_abandoned(&entry);
            } else if !name.starts_with('.') {
                names.push(name);
            }
        }
        Ok(names)
    }

    fn read(&self, key: &str) -> Result<Option<String>, Fault> {
        let path = self.path(key);
        match fs::metadata(&path) {
            Err(_) if key.contains(char::REPLACEMENT_CHARACTER) => {
                Err(Fault::Other("its name is not Unicode".to_owned()))
            }
            Err(error) if is_absent(&error) => Ok(None),
            // Opening a pipe would wait for ever.
            Ok(metadata) if !metadata.is_file() => Err(Fault::NotAFile),
            _ => read_text(&path, MAX_FILE_BYTES).map(Some),
        }
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Fault> {
        let path = self.path(key);
        let folder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Fault::NotAFolder,
            _ => error.into(),
        })?;
        Ok(write_whole(&path, text)?)
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        match patiently(|| fs::remove_file(self.path(key))) {
            Err(error) if !is_absent(&error) => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn rename(&self, key: &str, new_key: &str) -> Result<(), Fault> {
        match patiently(|| fs::rename(self.path(key), self.path(new_key))) {
            Err(error) if !is_absent(&error) => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// The folder's time of change, once its clock has ticked on: until then another change could share it.
    fn revision(&self, folder: &str) -> Option<u128> {
        let changed = fs::metadata(self.path(folder)).ok()?.modified().ok()?;
        let stamp = changed.duration_since(UNIX_EPOCH).ok()?;
        let tick = if stamp.subsec_nanos() == 0 { Duration::from_secs(2) } else { Duration::from_millis(20) };
        (changed.elapsed().ok()? > tick).then_some(stamp.as_nanos())
    }

    fn root(&self) -> Option<String> {
        Some(self.root.display().to_string())
    }

    fn place(&self, key: &str) -> String {
        self.path(key).display().to_string()
    }
}
