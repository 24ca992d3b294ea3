//! The programs that run a bot's source file.

use std::env;
use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::{Failure, family};

/// What a file's ending asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpreter {
    Python,
    Java,
    Node,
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

    /// Its usual command, as a person would type it.
    pub(super) fn usual_name(self) -> &'static str {
        match self {
            Self::Python if cfg!(windows) => "python",
            Self::Python => "python3",
            Self::Java => "java",
            Self::Node => "node",
        }
    }

    /// The command that runs `file`. Looking for Python may take a moment.
    pub(super) fn command(self, file: &Path) -> Result<Command, Failure> {
        let mut command = match self {
            Self::Python => Command::new(python().ok_or(Failure::NoInterpreter(self))?),
            Self::Java | Self::Node => Command::new(self.usual_name()),
        };
        if self == Self::Java {
            // Java would otherwise read the source, and write its log, in the system's own encoding.
            command.args(["file", "stdout", "stderr"].map(|name| format!("-D{name}.encoding=UTF-8")));
        }
        command.args(is_jar(file).then_some("-jar")).arg(file);
        Ok(command)
    }
}

impl fmt::Display for Interpreter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Node => "Node.js",
        })
    }
}

pub(super) fn is_jar(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("jar"))
}

/// Only a success is remembered, so a Python that is installed while the window is open is found.
fn python() -> Option<&'static OsString> {
    static FOUND: OnceLock<OsString> = OnceLock::new();
    FOUND.get().or_else(|| {
        let on_the_path = || ["python3", "python", "py"].into_iter().find(|name| is_python_3(name));
        let found = virtual_python().or_else(|| on_the_path().map(OsString::from))?;
        Some(FOUND.get_or_init(|| found))
    })
}

fn virtual_python() -> Option<OsString> {
    let folder = PathBuf::from(env::var_os("VIRTUAL_ENV").filter(|folder| !folder.is_empty())?);
    let python = folder.join(if cfg!(windows) { r"Scripts\python.exe" } else { "bin/python" });
    python.is_file().then(|| python.into())
}

/// Windows and macOS have a `python3` that only offers to install Python, so a name is not enough.
fn is_python_3(name: &str) -> bool {
    let mut command = Command::new(name);
    command.args(["-c", "import sys; sys.exit(sys.version_info[0] < 3)"]);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    family::hide_console(&mut command);
    command.status().is_ok_and(|status| status.success())
}
