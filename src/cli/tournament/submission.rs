//! Finds the bot in what a pupil has handed in.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::bots::{Program, is_virtual_environment};
use crate::cli::files::start_of;
use crate::cli::language::words;
use crate::cli::terminal::note;

/// What tools leave in a folder. Nobody misses these.
const LITTER: [&str; 6] =
    ["__pycache__", "__MACOSX", "node_modules", "__init__.py", "Thumbs.db", "desktop.ini"];
/// Deep enough for `project/src/main/java/` and a package.
const MAX_DEPTH: usize = 12;
/// More than any source file has. A program or a jar may be far larger.
const MOST_READ: u64 = 1 << 20;

pub(super) fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
        || LITTER.iter().any(|litter| name == *litter)
        || is_virtual_environment(path)
        // The Java lesson's helper. Every bot that needs it is given it.
        || (name == "Turn.java" && !SourceFile::read(path.to_owned()).can_start())
}

/// The bot in a file or a folder, or else why there is none. Two files called `bot` are two bots.
pub(super) fn bots_in(submission: &Path) -> Result<Vec<PathBuf>, String> {
    let walk = WalkDir::new(submission).max_depth(MAX_DEPTH).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| !is_litter(entry.path())).collect::<Result<Vec<_>, _>>();
    let entries = entries.map_err(|error| error.to_string())?;
    let files = entries.into_iter().filter(|entry| entry.file_type().is_file() || entry.depth() == 0);
    let (bots, others): (Vec<_>, Vec<_>) = files.map(DirEntry::into_path).partition(|file| is_bot(file));
    let name = |file: &PathBuf| file.strip_prefix(submission).unwrap_or(file).display().to_string();
    if bots.is_empty() {
        let unready = others.iter().find_map(|file| Some((name(file), Program::needs_preparing(file)?)));
        return Err(match unready {
            Some((name, cause)) if submission.is_dir() => words().holds_unready(name, cause),
            Some((_, cause)) => cause,
            None if submission.is_dir() => words().holds_no_bot.to_owned(),
            None => words().is_no_bot.to_owned(),
        });
    }
    let sources: Vec<_> = bots.into_iter().map(SourceFile::read).collect();
    let chosen = choose(&sources).map_err(|choices| {
        let names: Vec<_> = choices.iter().take(6).map(|file| name(&file.path)).collect();
        words().which_bot(names.join(&format!(" {} ", words().or)))
    })?;
    if sources.iter().filter(|file| file.can_start()).count() > 1 && !chosen[0].is_called("bot") {
        note(words().plays_with(submission.display(), name(&chosen[0].path)));
    }
    Ok(chosen.into_iter().map(|file| file.path.clone()).collect())
}

/// Whether a folder is one pupil's work and not a class: it holds a `bot` or a `main`, and nothing else that plays.
pub(super) fn is_one_pupils(folder: &Path, entries: &[PathBuf]) -> bool {
    let files = entries.iter().filter(|path| is_bot(path)).cloned().map(SourceFile::read);
    let players: Vec<_> = files.filter(|file| file.can_start() && file.reads_input()).collect();
    let holds_a_bot = |path: &PathBuf| WalkDir::new(path).into_iter().flatten().any(|it| is_bot(it.path()));
    matches!(&players[..], [only] if only.is_called("bot") || only.is_called("main"))
        && folder.file_name().is_some()
        && !entries.iter().any(|path| path.is_dir() && holds_a_bot(path))
}

/// The one plain reading, or else the files between which there is a choice.
fn choose(files: &[SourceFile]) -> Result<Vec<&SourceFile>, Vec<&SourceFile>> {
    // A file plays if it reads the input, by itself or through the files that it uses.
    let mut reading: Vec<_> = files.iter().filter(|file| file.reads_input()).collect();
    while let Some(user) =
        files.iter().find(|it| !reading.contains(it) && reading.iter().any(|used| it.uses(used)))
    {
        reading.push(user);
    }
    let startable = narrowed(files.iter().collect(), |file| file.can_start());
    let players =
        narrowed(narrowed(startable.clone(), |file| reading.contains(&file)), |file| !file.is_test());
    // A name decides only if no other player lies nearer the top: `old/bot.py` may be a first attempt.
    let top = players.iter().map(|file| file.depth()).min().unwrap_or(0);
    let is_named = |file: &SourceFile, name: &str| file.is_called(name) && file.depth() <= top;
    // `bot.py` may hold only the class that another file plays with.
    let is_a_part = |bot: &&SourceFile| {
        !reading.contains(bot)
            && players.iter().any(|it| reading.contains(it) && (it.uses(bot) || it.is_called("main")))
    };
    let bots: Vec<_> =
        startable.into_iter().filter(|file| is_named(file, "bot") && !is_a_part(file)).collect();
    if bots.first().is_some_and(|first| bots.iter().all(|it| it.path.parent() == first.path.parent())) {
        return Ok(bots);
    }
    let choices = narrowed(players.clone(), |file| is_named(file, "main"));
    let choices = narrowed(choices, |file| !players.iter().any(|user| user.uses(file)));
    // A deeper namesake is a copy, such as a build makes.
    let is_copy =
        |file: &SourceFile| players.iter().any(|it| it.stem == file.stem && it.depth() < file.depth());
    let choices = narrowed(choices, |file| !is_copy(file));
    if choices.len() == 1 { Ok(choices) } else { Err(choices) }
}

/// Those of `files` that pass the test, or all of them if none does.
fn narrowed(files: Vec<&SourceFile>, passes: impl Fn(&SourceFile) -> bool) -> Vec<&SourceFile> {
    let passed: Vec<_> = files.iter().copied().filter(|file| passes(file)).collect();
    if passed.is_empty() { files } else { passed }
}

/// A file that might be the bot.
#[derive(PartialEq)]
struct SourceFile {
    path: PathBuf,
    stem: String,
    text: String,
}

impl SourceFile {
    fn read(path: PathBuf) -> Self {
        let text = String::from_utf8_lossy(&start_of(&path, MOST_READ).unwrap_or_default()).into_owned();
        Self { stem: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), path, text }
    }

    fn depth(&self) -> usize {
        self.path.components().count()
    }

    fn is_called(&self, name: &str) -> bool {
        self.stem.eq_ignore_ascii_case(name)
    }

    fn is_test(&self) -> bool {
        self.stem.starts_with("test") || ["_test", ".test", "Test"].iter().any(|end| self.stem.ends_with(end))
    }

    fn is_java(&self) -> bool {
        self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("java"))
    }

    fn can_start(&self) -> bool {
        !self.is_java() || self.text.contains(" main(") || self.text.contains(" main (")
    }

    fn reads_input(&self) -> bool {
        Program::is_reading_in(&self.text)
    }

    /// Whether it imports `other`. Java needs no import, so there any mention counts.
    fn uses(&self, other: &Self) -> bool {
        let imports =
            self.text.lines().filter(|it| self.is_java() || it.contains("import") || it.contains("require"));
        let mut names =
            imports.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_' && it != '-'));
        self.stem != other.stem && names.any(|name| name == other.stem)
    }
}

fn is_bot(path: &Path) -> bool {
    path.is_file() && (Program::is_bot_file(path) || is_program(path))
}

/// On a memory stick every file is marked as a program, so one with an ending must also begin like one.
#[cfg(unix)]
fn is_program(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    let is_marked = file.metadata().is_ok_and(|found| found.permissions().mode() & 0o111 != 0);
    let start = is_marked.then(|| start_of(file, 4).ok()).flatten().filter(|start| start.len() == 4);
    start.is_some_and(|start| file.extension().is_none() || start.starts_with(b"#!") || start == b"\x7FELF")
}

#[cfg(not(unix))]
fn is_program(file: &Path) -> bool {
    file.extension()
        .is_some_and(|ending| ["exe", "bat", "cmd"].iter().any(|it| ending.eq_ignore_ascii_case(it)))
}
