//! Files that the player brings to the game, and takes from it.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use directories::UserDirs;

use super::Outbox;
use crate::{
    app::{Delivery, Program, Signal},
    store::{self, Fault},
};

/// The system's file dialog, one at a time.
#[derive(Default)]
pub struct FileDialog {
    dialog: Option<JoinHandle<()>>,
}

impl FileDialog {
    pub fn open(&mut self, outbox: Outbox) {
        if self.dialog.as_ref().is_some_and(|dialog| !dialog.is_finished()) {
            return;
        }
        self.dialog = Some(thread::spawn(move || {
            if let Some(path) = rfd::FileDialog::new().pick_file() {
                outbox.send(read(&path));
            }
        }));
    }
}

pub fn read_all(paths: Vec<PathBuf>, outbox: Outbox) {
    thread::spawn(move || paths.iter().for_each(|path| outbox.send(read(path))));
}

fn read(path: &Path) -> Signal {
    if Program::is_bot_file(path) {
        return Signal::Bot(Program::file(path));
    }
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    Signal::File { name, text: store::read_text(path, store::MAX_FILE_BYTES) }
}

/// Writes a new file in the Downloads folder, or at home if there is none, and tells its path.
pub fn download(name: &str, content: impl AsRef<[u8]>) -> Result<Delivery, Fault> {
    let folders = UserDirs::new().ok_or(Fault::NoHome)?;
    let folder = folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir());
    Ok(Delivery::Written(write_new(folder, name, content)?.display().to_string()))
}

/// Takes the first free name of `game.json`, `game (2).json` and so on.
fn write_new(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> io::Result<PathBuf> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut path = folder.join(name);
    let mut copies = 1;
    while let Err(error) = File::create_new(&path) {
        if error.kind() != ErrorKind::AlreadyExists {
            return Err(error);
        }
        copies += 1;
        path = folder.join(format!("{stem} ({copies}){extension}"));
    }
    // The empty file has claimed the name, so no other is replaced.
    store::remove_abandoned_drafts(&path);
    store::write_whole(&path, content).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_never_replaces_a_file() {
        let folder = tempfile::tempdir().unwrap();
        for text in ["first", "second", "third"] {
            write_new(folder.path(), "game.json", text).unwrap();
        }
        let texts = ["game.json", "game (2).json", "game (3).json"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(texts, ["first", "second", "third"]);
    }

    #[test]
    fn a_file_arrives_with_its_text_or_the_reason_why_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.txt");
        assert!(matches!(read(&path), Signal::File { text: Err(_), .. }));
        fs::write(&path, "\u{feff}....").unwrap();
        assert_eq!(read(&path), Signal::File { name: "map.txt".into(), text: Ok("....".into()) });
    }
}
