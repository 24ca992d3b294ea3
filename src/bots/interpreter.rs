//! The programs that run a bot's source file.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use snake_match::Failure;

use super::process_group::hide_console;

/// On Windows, `python3` is usually a stub that offers the Store, and `py` is Python's own launcher.
const PYTHON_NAMES: [&str; 3] =
    if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };

/// Prints the program, the folders of its libraries, and the user's base.
const PYTHON_PATHS: &str = "import site, sys; \
    print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, site.getuserbase(), sep='\\n')";

/// What a file's ending asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpreter {
    Python,
    Java,
    Node,
}

/// Where an interpreter really lies, behind any launcher that picks a version.
pub(super) struct Installation {
    pub program: PathBuf,
    /// Where its libraries are.
    pub folders: Vec<PathBuf>,
    /// Where Python keeps the packages of this user alone.
    pub user_base: Option<PathBuf>,
}

impl Interpreter {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "java" | "jar" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::Node),
            _ => None,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Node => "Node.js",
        }
    }

    /// Its usual command, as a person would type it.
    pub(super) fn usual_command(self) -> &'static str {
        match self {
            Self::Python => PYTHON_NAMES[0],
            Self::Java => "java",
            Self::Node => "node",
        }
    }

    /// The command that starts it, with no file yet. Looking for Python may take a moment.
    pub(super) fn command(self) -> Result<Command, Failure> {
        Ok(self.command_at(match self {
            Self::Python => python().ok_or(Failure::NoInterpreter(self.name()))?.as_ref(),
            Self::Java | Self::Node => self.usual_command().as_ref(),
        }))
    }

    pub(super) fn command_at(self, program: &Path) -> Command {
        let mut command = Command::new(program);
        if self == Self::Java {
            // Java would otherwise write its log in the system's own encoding.
            command.args(["file", "stdout", "stderr"].map(|name| format!("-D{name}.encoding=UTF-8")));
        }
        command
    }

    /// Asks the interpreter where it lies.
    pub(super) fn installation(self) -> Result<Installation, Failure> {
        let mut command = self.command()?;
        command.args(match self {
            // `-E` leaves out PYTHONPATH, which a confined bot does not get.
            Self::Python => &["-E", "-Xutf8", "-c", PYTHON_PATHS][..],
            Self::Java => &["-XshowSettings:properties", "-version"],
            Self::Node => &["-p", "process.execPath + '\\n' + path.join(process.execPath, '../../lib')"],
        });
        hide_console(&mut command);
        let missing = Failure::NoInterpreter(self.name());
        let output = command.stdin(Stdio::null()).output().ok().filter(|it| it.status.success());
        let output = output.ok_or_else(|| missing.clone())?;
        let mut paths: Vec<PathBuf> = if self == Self::Java {
            let settings = String::from_utf8_lossy(&output.stderr);
            let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
            home.into_iter().flat_map(|home| [Path::new(home).join("bin/java"), home.into()]).collect()
        } else {
            String::from_utf8_lossy(&output.stdout).lines().map(PathBuf::from).collect()
        };
        paths.retain(|path| path.is_absolute());
        let user_base = paths.pop_if(|_| self == Self::Python);
        Ok(Installation { program: paths.first().ok_or(missing)?.clone(), folders: paths, user_base })
    }
}

/// Only a success is remembered, so a Python that is installed while the window is open is found.
fn python() -> Option<&'static OsString> {
    static FOUND: OnceLock<OsString> = OnceLock::new();
    FOUND.get().or_else(|| {
        let on_the_path = || PYTHON_NAMES.into_iter().find(|name| is_python_3(name));
        let found = virtual_python().or_else(|| on_the_path().map(OsString::from))?;
        Some(FOUND.get_or_init(|| found))
    })
}

fn virtual_python() -> Option<OsString> {
    let folder = std::path::absolute(env::var_os("VIRTUAL_ENV")?).ok()?;
    let python = folder.join(if cfg!(windows) { r"Scripts\python.exe" } else { "bin/python" });
    python.is_file().then(|| python.into())
}

/// Windows and macOS have commands that only offer to install Python, so a name is not enough.
fn is_python_3(name: &str) -> bool {
    let mut command = Command::new(name);
    command.args(["-c", "import sys; sys.exit(sys.version_info[0] < 3)"]);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    hide_console(&mut command);
    command.status().is_ok_and(|status| status.success())
}

/// Whether a folder is one of Python's virtual environments.
pub fn is_virtual_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists()
}

/// The nearest folder called `src` that holds `path`. Editors keep a project's code in one.
pub(super) fn src_folder(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.ends_with("src"))
}
