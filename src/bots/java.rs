//! Compiles a Java bot. `java Bot.java` would do for one file whose first class has `main`, and no more.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use snake_match::Failure;
use tempfile::TempDir;

use super::interpreter::src_folder;
use super::process_group::hide_console;

/// It runs the JDK's own compiler, and so knows Java better than this program could.
const COMPILER: &str = include_str!("CompileBot.java");
/// The source of `Turn` and its helpers. A bot that uses them and has no copy is compiled with this one.
pub const JAVA_TURN: &str = include_str!("../../examples/bots/Turn.java");
/// Its exit status when the fault lies with the bot's source.
const BAD_SOURCE: i32 = 3;

/// A compiled bot. Dropping it deletes the files.
pub(super) struct Classes {
    pub folder: TempDir,
    main_class: String,
}

impl Classes {
    /// Compiles `source`, and whatever it needs of the files around it, into a new folder in `place`.
    pub fn compile(mut java: Command, source: &Path, place: &Path) -> Result<Self, Failure> {
        let system = |error: io::Error| Failure::System(format!("{}: {error}", place.display()));
        let folder = TempDir::with_prefix_in("snake-classes-", place).map_err(system)?;
        let compiler = folder.path().join("CompileBot.java");
        fs::write(&compiler, COMPILER).map_err(system)?;
        fs::write(folder.path().join("Turn.txt"), JAVA_TURN).map_err(system)?;
        // A compiler that runs once is done sooner with the quick JIT alone.
        java.arg("-XX:TieredStopAtLevel=1").args([&compiler, source, folder.path()]).stdin(Stdio::null());
        hide_console(&mut java);
        let output = java.output().map_err(|_| Failure::NoInterpreter("Java"))?;
        let [main_class, messages] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).trim().to_owned());
        match output.status.code() {
            Some(0) => Ok(Self { folder, main_class }),
            Some(BAD_SOURCE) => Err(Failure::DoesNotCompile(messages)),
            _ => {
                let cause = messages.lines().next().unwrap_or_default();
                Err(Failure::System(format!("Java cannot compile, which takes a JDK, 11 or later ({cause})")))
            }
        }
    }

    /// Adds the arguments that run it, with `libraries` as the rest of its class path.
    pub fn add_to(&self, java: &mut Command, source: &Path, libraries: Option<OsString>) {
        let libraries = libraries.unwrap_or_else(|| ".".into());
        // An editor would copy the project's resources among its classes.
        let resources =
            src_folder(source).into_iter().flat_map(|src| [src.join("main/resources"), src.to_owned()]);
        let own =
            [self.folder.path()].into_iter().chain(source.parent()).map(Path::to_owned).chain(resources);
        let paths = own.chain(env::split_paths(&libraries));
        java.arg("-cp").arg(env::join_paths(paths).unwrap_or_default()).arg(&self.main_class);
    }
}
