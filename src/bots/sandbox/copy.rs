//! Copies a bot's files into its room.

use crate::bots::is_virtual_environment;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

/// Beside a bot that is named by its file, a larger file is linked to and not copied.
const LARGEST_COPY: u64 = 1 << 20;
/// So are all the files after this many, as its folder may be the user's whole desktop.
const MOST_COPIES: usize = 200;

/// Held while a file is copied, and while a process is started. A process that starts during a copy inherits
/// the open file for a moment, and in that moment the system refuses to run the copy.
pub static COPYING: Mutex<()> = Mutex::new(());

/// Copies a pupil's file or folder into `room`, and gives the place of `bot` there.
pub fn handed_in(files: &Path, bot: &Path, room: &Path) -> io::Result<PathBuf> {
    let Some(inside) = bot.strip_prefix(files).ok().filter(|_| files != bot) else {
        return file_into(bot, room);
    };
    let real = files.canonicalize()?;
    let is_wanted = |entry: &walkdir::DirEntry| {
        // A virtual environment is large and does not run elsewhere. A link must not fetch a rival's files.
        !(entry.file_name() == ".git" || is_virtual_environment(entry.path()))
            && entry.path().canonicalize().is_ok_and(|path| path.starts_with(&real))
    };
    for entry in walkdir::WalkDir::new(&real).min_depth(1).into_iter().filter_entry(is_wanted) {
        let entry = entry?;
        let to = room.join(entry.path().strip_prefix(&real).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir(to)?;
        } else if entry.path().is_file() {
            file(entry.path(), &to)?;
        }
    }
    Ok(room.join(inside))
}

/// Makes `room` look like the folder of `bot`, without what is `hidden`. It notes what it has `linked` to.
pub fn around(bot: &Path, hidden: &[PathBuf], room: &Path, linked: &mut Vec<PathBuf>) -> io::Result<PathBuf> {
    let (real, copy) = (bot.canonicalize()?, file_into(bot, room)?);
    mirror(real.parent().unwrap_or(&real), hidden, room, linked)?;
    Ok(copy)
}

fn mirror(folder: &Path, hidden: &[PathBuf], to: &Path, linked: &mut Vec<PathBuf>) -> io::Result<()> {
    let is_visible = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    for (number, entry) in fs::read_dir(folder)?.flatten().filter(is_visible).enumerate() {
        let (Ok(real), to) = (entry.path().canonicalize(), to.join(entry.file_name())) else { continue };
        if to.exists() || hidden.iter().any(|it| real.starts_with(it)) {
            continue;
        }
        let is_small = real.metadata().is_ok_and(|it| it.is_file() && it.len() <= LARGEST_COPY);
        if hidden.iter().any(|it| it.starts_with(&real)) {
            if !entry.path().is_symlink() {
                fs::create_dir(&to).and_then(|()| mirror(&real, hidden, &to, linked))?;
            }
        } else if is_small && number < MOST_COPIES {
            // One that cannot be read is of no use to the bot either.
            file(&real, &to).or_else(|error| fs::File::open(&real).map_or(Ok(()), |_| Err(error)))?;
        } else {
            link(&real, &to)?;
            linked.push(real);
        }
    }
    Ok(())
}

fn file_into(from: &Path, folder: &Path) -> io::Result<PathBuf> {
    let to = folder.join(from.file_name().unwrap_or_default());
    file(from, &to).map(|()| to)
}

fn file(from: &Path, to: &Path) -> io::Result<()> {
    let _copying = COPYING.lock().unwrap_or_else(PoisonError::into_inner);
    fs::copy(from, to).map(drop).map_err(|error| io::Error::other(format!("{}: {error}", from.display())))
}

#[cfg(unix)]
fn link(real: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(real, place)
}

/// A symbolic link takes an administrator there, and a hard link cannot lead to another drive.
#[cfg(windows)]
fn link(real: &Path, place: &Path) -> io::Result<()> {
    if real.is_dir() {
        junction::create(real, place)
    } else {
        fs::hard_link(real, place).or_else(|_| file(real, place))
    }
}
