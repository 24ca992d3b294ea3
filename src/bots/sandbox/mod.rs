//! Keeps a tournament's bots apart, from each other and from the teacher's files.
//!
//! Each time that a [`Tenant`] takes a seat, it gets a new [`Room`]: a folder with a copy of its files, and
//! an environment with nothing of the teacher's in it. On Linux the system also locks it in there.

mod copy;
#[cfg_attr(not(target_os = "linux"), path = "unlocked.rs")]
mod lock;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::{env, fs, io, thread};

pub(super) use copy::COPYING;
pub use lock::protection;
use snake_match::Failure;
use tempfile::TempDir;

use super::interpreter::{Installation, src_folder};
use super::java::Classes;
use super::process_group::hide_console;
use super::{Interpreter, Program};

/// Programs need these to be found, to start on Windows, and to read file names that are not English.
const KEPT_VARIABLES: [&str; 8] =
    ["PATH", "LANG", "LC_ALL", "LC_CTYPE", "SystemRoot", "ComSpec", "PATHEXT", "NUMBER_OF_PROCESSORS"];
/// These lead to the room, so that what a library stores for later stays there.
const OWN_FOLDERS: [&str; 5] = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];

/// Which files are a bot's own.
#[derive(Clone, Debug)]
pub enum Belongings {
    /// The file or the folder that a pupil handed in.
    HandedIn(PathBuf),
    /// It was named by its file or its command, so whatever lies around it, except the other entrants.
    Around,
}

/// What all rooms share. Dropping it deletes them.
pub struct Sandbox {
    root: TempDir,
    /// What no bot may see, unless it is its own.
    hidden: Vec<PathBuf>,
    installations: [OnceLock<Result<Installation, Failure>>; 3],
    /// Whether each interpreter starts when it is confined.
    starts: [OnceLock<bool>; 3],
}

/// A bot that has been let into a sandbox.
pub struct Tenant {
    sandbox: Arc<Sandbox>,
    program: Program,
    belongings: Belongings,
    /// Java is compiled once for all its rooms.
    classes: OnceLock<Result<Arc<Classes>, Failure>>,
}

/// Where one tenant runs for one seating. Dropping it deletes all that the bot wrote.
pub struct Room {
    tenant: Arc<Tenant>,
    folder: TempDir,
    /// The copy of the bot's file. A command has none, and runs in the current folder.
    file: Option<PathBuf>,
    /// What is too large to copy, and is linked to.
    linked: Vec<PathBuf>,
}

/// What a locked-in bot may reach, besides the system's own programs and libraries.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
struct Access<'a> {
    writable: &'a Path,
    /// These may be read, except for what is `hidden` in them.
    readable: Vec<PathBuf>,
    hidden: Vec<PathBuf>,
    /// These may be read wherever they lie.
    own: Vec<PathBuf>,
    /// The names in this folder may be read.
    listable: Option<PathBuf>,
}

impl Sandbox {
    pub fn new(hidden: impl IntoIterator<Item = PathBuf>) -> io::Result<Arc<Self>> {
        let root = TempDir::with_prefix("snake-")?;
        let hidden = hidden.into_iter().chain([root.path().to_owned()]);
        let hidden = hidden.filter_map(|path| path.canonicalize().ok()).collect();
        Ok(Arc::new(Self { root, hidden, installations: Default::default(), starts: Default::default() }))
    }

    fn installation(&self, interpreter: Interpreter) -> Result<&Installation, Failure> {
        let found = self.installations[interpreter as usize].get_or_init(|| interpreter.installation());
        found.as_ref().map_err(Failure::clone)
    }

    /// The other bots beside a Python `file` that would take the place of an installed module, as `string.py` would.
    fn impostors_beside(&self, file: &Path) -> Vec<PathBuf> {
        let python = Interpreter::of(file)
            .filter(|it| *it == Interpreter::Python)
            .and_then(|it| self.installation(it).ok());
        let (Some(python), Ok(file)) = (python, file.canonicalize()) else { return Vec::new() };
        let is_impostor = |path: &PathBuf| {
            let is_installed = |name| python.folders.iter().any(|folder| folder.join(name).exists());
            path.extension().is_some_and(|it| it == "py")
                && path.file_name().into_iter().chain(path.file_stem()).any(is_installed)
                && fs::read(path).is_ok_and(|text| Program::is_reading_in(&String::from_utf8_lossy(&text)))
        };
        let beside = file.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
        beside.map(|entry| entry.path()).filter(is_impostor).collect()
    }

    /// What must be hidden from a bot that is made of these files.
    fn hidden_from(&self, own_files: &[PathBuf]) -> Vec<PathBuf> {
        let own: Vec<_> = own_files.iter().filter_map(|file| file.canonicalize().ok()).collect();
        self.hidden
            .iter()
            .filter(|hidden| !own.iter().any(|file| file.starts_with(hidden)))
            .cloned()
            .collect()
    }
}

impl Tenant {
    pub fn new(sandbox: &Arc<Sandbox>, program: Program, belongings: Belongings) -> Arc<Self> {
        Arc::new(Self { sandbox: Arc::clone(sandbox), program, belongings, classes: OnceLock::new() })
    }

    /// Fills a new room with the bot's files as they were handed in.
    pub fn room(self: &Arc<Self>) -> io::Result<Room> {
        let folder = TempDir::new_in(self.sandbox.root.path())?;
        let (mut linked, to) = (Vec::new(), folder.path());
        let file = match (self.program.path(), &self.belongings) {
            (None, _) => None,
            (Some(file), Belongings::HandedIn(handed_in)) => Some(copy::handed_in(handed_in, file, to)?),
            (Some(file), Belongings::Around) => {
                let hidden =
                    [self.sandbox.hidden_from(&[file.to_owned()]), self.sandbox.impostors_beside(file)];
                Some(copy::around(file, &hidden.concat(), to, &mut linked)?)
            }
        };
        Ok(Room { tenant: Arc::clone(self), folder, file, linked })
    }
}

impl Room {
    /// Compiles the bot. The first room of each language also starts its interpreter as the bot would be.
    /// Only the computer's own faults are errors here.
    pub fn check(&self) -> Result<(), Failure> {
        let check_program = || self.tenant.program.check_in(Some(self));
        let Some(interpreter) = self.file.as_deref().and_then(Interpreter::of) else {
            return check_program();
        };
        let mut command = self.interpreter(interpreter)?;
        command
            .arg(if interpreter == Interpreter::Java { "-version" } else { "--version" })
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        hide_console(&mut command);
        let starts = || self.lock_this_thread().and_then(|()| command.status()).is_ok_and(|it| it.success());
        let on_a_thread = || thread::scope(|scope| scope.spawn(starts).join()).unwrap_or(false);
        if !self.tenant.sandbox.starts[interpreter as usize].get_or_init(on_a_thread) {
            let name = interpreter.name();
            return Err(Failure::System(format!("{name} does not run when it is confined; see --trusted")));
        }
        check_program()
    }

    /// `line` of the bot's log, with the paths of its copy replaced by those of its own files.
    pub fn with_real_paths(&self, line: &str) -> String {
        let folders = self.file.as_deref().and_then(Path::parent).zip(self.tenant.program.path());
        let Some((copy, own)) = folders else { return line.to_owned() };
        line.replace(&*copy.join("").to_string_lossy(), &own.with_file_name("").to_string_lossy())
    }

    pub(super) fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(super) fn interpreter(&self, interpreter: Interpreter) -> Result<Command, Failure> {
        let installation = self.tenant.sandbox.installation(interpreter)?;
        let mut command = interpreter.command_at(&installation.program);
        self.furnish(&mut command);
        match interpreter {
            // Packages that were installed for the user alone are found through HOME, which is the room's now.
            Interpreter::Python => {
                command.envs(installation.user_base.iter().map(|it| ("PYTHONUSERBASE", it)))
            }
            Interpreter::Java => {
                let places = ["java.io.tmpdir", "user.home"];
                command.args(places.map(|name| format!("-D{name}={}", self.folder.path().display())));
                command.arg("-XX:-UsePerfData")
            }
            Interpreter::Node => &mut command,
        };
        Ok(command)
    }

    pub(super) fn classes(&self, source: &Path) -> Result<Arc<Classes>, Failure> {
        let place = self.tenant.sandbox.root.path();
        let compile = || Classes::compile(self.interpreter(Interpreter::Java)?, source, place).map(Arc::new);
        self.tenant.classes.get_or_init(compile).clone()
    }

    /// Gives `command` the room's folder and environment. The teacher's own command keeps the teacher's.
    pub(super) fn furnish(&self, command: &mut Command) {
        let Some(folder) = self.file.as_deref().and_then(Path::parent) else {
            command.envs(OWN_FOLDERS[2..].iter().map(|name| (name, self.folder.path())));
            return;
        };
        command.env_clear().envs(KEPT_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.envs(OWN_FOLDERS.map(|name| (name, self.folder.path())));
        // As their editors do: Java runs in the folder that holds `src`, and Python also imports from there.
        let project =
            src_folder(folder).filter(|src| src.starts_with(self.folder.path())).and_then(Path::parent);
        let is_java = self.file.as_deref().and_then(Interpreter::of) == Some(Interpreter::Java);
        command.current_dir(project.filter(|_| is_java).unwrap_or(folder));
        command.envs(project.map(|project| ("PYTHONPATH", project)));
    }

    /// From now on, this thread and the processes that it starts can write only in the room.
    pub(super) fn lock_this_thread(&self) -> io::Result<()> {
        let Tenant { sandbox, program, classes, .. } = &*self.tenant;
        let mut access = Access {
            writable: self.folder.path(),
            readable: self.linked.clone(),
            hidden: sandbox.hidden_from(&program.files()),
            own: classes.get().into_iter().flatten().map(|it| it.folder.path().to_owned()).collect(),
            listable: None,
        };
        if let Some(interpreter) = self.file.as_deref().and_then(Interpreter::of) {
            access
                .readable
                .extend(sandbox.installation(interpreter).into_iter().flat_map(|it| it.folders.clone()));
        } else if self.file.is_none() {
            // Nobody knows what a command needs. Python lists a folder before it imports from it.
            access.readable.push("/".into());
            access.listable = fs::canonicalize(".").ok();
        }
        lock::this_thread(&access)
    }
}

/// What this system can keep a bot from.
#[derive(Clone, Copy)]
pub enum Protection {
    FilesAndTcp,
    Files,
    NoLandlock,
    NotLinux,
}
