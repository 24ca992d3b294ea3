//! `snake export`, `snake import` and `snake delete`.

use std::path::Path;

use super::files;
use super::terminal::{Failure, Output, counted, warn};
use crate::store::backup::Exported;
use crate::store::{Fault, Imported, MAX_FILE_BYTES, Problem, RecordId, Store, backup, read_text};

pub(super) fn export(file: &Path) -> Result<(), Failure> {
    let mut store = Store::open();
    if file.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        check_replacing(file, &mut store)?;
    }
    let not_whole = |problem| Failure::Other(format!("{problem}, so no backup was written"));
    let Exported { text: backup, left_out } = backup::export(&mut store).map_err(not_whole)?;
    store.take_problems().iter().for_each(warn);
    if left_out > 0 {
        warn(format!("the backup lacks {}", counted(left_out as u64, "damaged file")));
    }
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
    finish(&mut store)?;

    let Imported { added, known, settings, damaged, maps, .. } = imported;
    let settings = if settings { "settings changed" } else { "settings unchanged" };
    out.line(format!("{} added, {known} here already, {settings}", counted(added as u64, "game")))?;
    if maps > 0 {
        out.line(format!("{} added", counted(maps as u64, "map")))?;
    }
    match damaged {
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
    finish(&mut store)
}

/// Waits for the writes. One that failed is the error; what could not be read is warned of.
fn finish(store: &mut Store) -> Result<(), Failure> {
    store.flush();
    let problems = store.take_problems();
    if let Some(problem) = store.unsaved() {
        return Err(Failure::Other(problem.to_string()));
    }
    problems.iter().filter(|problem| !matches!(problem, Problem::CannotWrite { .. })).for_each(warn);
    Ok(())
}
