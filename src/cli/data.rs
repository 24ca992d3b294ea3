//! `snake export`, `snake import` and `snake delete`.

use std::path::Path;

use super::files;
use super::terminal::{Failure, Output, counted, warn};
use crate::store::{Fault, Imported, MAX_FILE_BYTES, Problem, RecordId, Store, backup, read_text};

pub(super) fn export(file: &Path) -> Result<(), Failure> {
    let mut store = Store::open();
    if file.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        check_replacing(file, &mut store)?;
    }
    let backup = backup::export(&mut store);
    store.take_problems().iter().for_each(warn);
    if backup.len() > MAX_FILE_BYTES {
        warn(format!("the backup is over {} MiB, which is more than `import` reads", MAX_FILE_BYTES >> 20));
    }
    files::write(file, &backup)
}

/// An export must not cost a file of another kind, nor a game that only the old backup holds.
fn check_replacing(file: &Path, store: &mut Store) -> Result<(), Failure> {
    let cause = match read_text(file, MAX_FILE_BYTES).and_then(|old| backup::count_missing(store, &old)) {
        Ok(0) => return Ok(()),
        Ok(count) => format!("it holds {} that you do not have here", counted(count as u64, "game")),
        Err(Fault::OtherKind | Fault::NotText) => "it is not a backup".to_owned(),
        Err(fault) => fault.to_string(),
    };
    Err(Failure::bad_file(file, format!("{cause}, so it is not replaced; export to another name")))
}

pub(super) fn import(file: &Path, out: &mut Output) -> Result<(), Failure> {
    let backup = files::read(file, MAX_FILE_BYTES)?;
    let mut store = Store::open();
    let imported = backup::import(&mut store, &backup).map_err(|fault| match fault {
        Fault::OtherKind => Failure::bad_file(file, "this is not a Snake backup"),
        _ => Failure::bad_file(file, fault),
    })?;
    let unread = finish(&mut store)?;

    let Imported { added, known, settings } = imported;
    let settings = if settings { "settings changed" } else { "settings unchanged" };
    out.line(format!("{} added, {known} here already, {settings}", counted(added as u64, "game")))?;
    match unread.iter().filter(|problem| matches!(problem, Problem::CannotImport { .. })).count() {
        0 => Ok(()),
        parts => Err(Failure::bad_file(file, format!("{} could not be read", counted(parts as u64, "part")))),
    }
}

pub(super) fn delete(file: &Path) -> Result<(), Failure> {
    let mut store = Store::open();
    let id = file.file_name().and_then(|name| RecordId::of_file(name.to_str()?)).filter(|id| {
        let (stored, is_bare_name) = (store.records().place(id), file.parent() == Some(Path::new("")));
        // A path must lead to the store's own file, and not to a copy of it somewhere else.
        Path::new(&stored).is_file() && (is_bare_name || files::are_the_same(file, Path::new(&stored)))
    });
    let unknown =
        || Failure::bad_file(file, "not one of your finished games, which `snake scores --all` lists");
    store.records().delete(&id.ok_or_else(unknown)?);
    finish(&mut store).map(drop)
}

/// Waits for the writes. One that failed is the error; what could not be read is warned of and returned.
fn finish(store: &mut Store) -> Result<Vec<Problem>, Failure> {
    store.flush();
    let problems = store.take_problems();
    if let Some(problem) = problems.iter().find(|problem| matches!(problem, Problem::CannotWrite { .. })) {
        return Err(Failure::Other(problem.to_string()));
    }
    problems.iter().for_each(warn);
    Ok(problems)
}
