//! `snake new-bot`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::terminal::{Failure, Output, tame};

const STARTERS: [(&str, &str); 3] = [
    ("py", include_str!("../../examples/bots/starter.py")),
    ("java", include_str!("../../examples/bots/Starter.java")),
    ("js", include_str!("../../examples/bots/starter.js")),
];

/// Modules that bots import, by themselves or through another one.
const PYTHON_MODULES: &[&str] =
    &["collections", "copy", "enum", "heapq", "json", "operator", "queue", "random", "re", "types", "typing"];

pub(super) fn write(file: &Path, out: &mut Output) -> Result<(), Failure> {
    let has_ending = |ending: &str| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let Some((_, starter)) = STARTERS.iter().find(|(ending, _)| has_ending(ending)) else {
        return Err(Failure::bad_file(
            file,
            "the name must end in .py, .java or .js, which picks the language",
        ));
    };
    if let Some(cause) = hides_a_module(file) {
        return Err(Failure::bad_file(file, cause));
    }
    let cannot_write = |error| Failure::Other(format!("cannot write {}: {error}", file.display()));
    let mut new = File::create_new(file).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::bad_file(file, "it exists already, so it is not replaced"),
        _ => cannot_write(error),
    })?;
    if let Err(error) = new.write_all(starter.as_bytes()) {
        drop(new);
        let _ = fs::remove_file(file);
        return Err(cannot_write(error));
    }
    let name = tame(&file.display().to_string());
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    out.line(format!("Wrote {name}. Watch it play, and then measure it:"))?;
    out.line(format!("  snake --pilot {word}\n  snake run --pilot {word} --games 100"))
}

/// Python looks beside a script before it looks in its library, so `random.py` breaks its neighbours.
pub(super) fn hides_a_module(file: &Path) -> Option<String> {
    let module = file.file_name()?.to_str()?.strip_suffix(".py").filter(|it| PYTHON_MODULES.contains(it))?;
    Some(format!("this name hides Python's own `{module}` from every bot in its folder; pick another"))
}
