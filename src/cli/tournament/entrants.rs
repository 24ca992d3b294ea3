//! Finds who takes part, and gives each a name of its own.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::bots::{Driver, Program};
use crate::cli::new_bot::hides_a_module;
use crate::cli::terminal::{Failure, warn};

/// What tools leave in a folder. Nobody misses these.
const LITTER: [&str; 3] = ["__pycache__", "__MACOSX", "node_modules"];

pub(super) struct Entrant {
    pub name: String,
    pub driver: Driver,
}

pub(super) fn gather(arguments: &[OsString]) -> Result<Vec<Entrant>, Failure> {
    let mut drivers = Vec::new();
    for argument in arguments {
        let path = Path::new(argument);
        match Driver::parse(argument) {
            Ok(driver) => drivers.push(driver),
            Err(_) if path.is_dir() => drivers.extend(bots_in(path)?.into_iter().map(Driver::Bot)),
            Err(cause) => return Err(Failure::bad_file(path, cause)),
        }
    }
    let names = names(&drivers);
    let entrant = |(driver, name): (Driver, String)| match driver {
        Driver::Bot(program) => Entrant { driver: Driver::Bot(program.named(name.clone())), name },
        Driver::Pilot(_) => Entrant { driver, name },
    };
    Ok(drivers.into_iter().zip(names).map(entrant).collect())
}

/// Warns of all that it leaves out, so that no submission goes missing unseen.
fn bots_in(folder: &Path) -> Result<Vec<Program>, Failure> {
    let mut bots = Vec::new();
    for path in contents(folder).map_err(|error| Failure::bad_file(folder, error))? {
        let leave_out = |cause: &str| warn(format!("{} is not entered: {cause}", path.display()));
        if let Some(cause) = hides_a_module(&path) {
            warn(format!("{}: {cause}", path.display()));
        }
        if is_bot(&path) {
            bots.push(Program::file(path));
        } else if path.is_dir() {
            let is_called_bot =
                |file: &PathBuf| file.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("bot"));
            match contents(&path).map(|files| files.into_iter().filter(is_called_bot).filter(|it| is_bot(it)))
            {
                Ok(files) => {
                    let before = bots.len();
                    bots.extend(files.map(|file| Program::file(file).in_folder(path.clone())));
                    if bots.len() == before {
                        leave_out("it holds no bot.py, Bot.java, bot.jar, bot.js or program called bot");
                    }
                }
                Err(error) => leave_out(&error.to_string()),
            }
        } else {
            leave_out("it is no program, and does not end in .py, .java, .jar or .js");
        }
    }
    if bots.is_empty() { Err(Failure::bad_file(folder, "the folder holds no bot")) } else { Ok(bots) }
}

/// In the order of their names, and without hidden files.
fn contents(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut names =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect::<std::io::Result<Vec<_>>>()?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && !LITTER.iter().any(|it| name == it));
    names.sort();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

fn is_bot(path: &Path) -> bool {
    path.is_file() && (Program::is_bot_file(path) || is_program(path))
}

/// On a memory stick every file is marked as a program, so one with an ending must also begin like one.
#[cfg(unix)]
fn is_program(file: &Path) -> bool {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;

    let mut start = [0; 4];
    let is_marked = file.metadata().is_ok_and(|found| found.permissions().mode() & 0o111 != 0);
    let is_read = is_marked && fs::File::open(file).and_then(|mut it| it.read_exact(&mut start)).is_ok();
    is_read && (file.extension().is_none() || start.starts_with(b"#!") || start == *b"\x7FELF")
}

#[cfg(not(unix))]
fn is_program(file: &Path) -> bool {
    file.extension()
        .is_some_and(|ending| ["exe", "bat", "cmd"].iter().any(|it| ending.eq_ignore_ascii_case(it)))
}

/// Bots whose names clash, as `bot.py` and `Bot.java` do, are called by their paths or commands. What still clashes is numbered.
fn names(drivers: &[Driver]) -> Vec<String> {
    let told_apart = |driver: &Driver| {
        let namesakes = || drivers.iter().filter(|other| other.name().eq_ignore_ascii_case(driver.name()));
        match driver.program().filter(|_| namesakes().any(|other| other != driver)) {
            None => driver.name().to_owned(),
            Some(program) => program.path().map_or_else(
                || program.command_line(),
                |path| own_part(path, namesakes().filter_map(|other| other.program()?.path()).collect()),
            ),
        }
    };
    let mut taken = HashSet::new();
    let numbered = |name: String| {
        let mut choices = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} #{number}")));
        choices.find(|choice| taken.insert(choice.clone())).unwrap_or_default()
    };
    drivers.iter().map(told_apart).map(numbered).collect()
}

/// `path` without the folders that hold all of `paths`. It stays whole beside a pilot or a command.
fn own_part(path: &Path, paths: Vec<&Path>) -> String {
    let shared = path.ancestors().skip(1).find(|folder| paths.iter().all(|it| it.starts_with(folder)));
    let shared = shared.filter(|_| paths.len() > 1);
    shared.and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path).display().to_string()
}
