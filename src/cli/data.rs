//! `snake export`, `snake import` and `snake delete`.

use std::path::Path;

use super::terminal::{CommandError, Output, counted, warn};
use super::{files, output_file};
use crate::store::backup::Exported;
use crate::store::{Fault, Imported, MAX_FILE_BYTES, Problem, RecordId, Store, backup};

pub(super) fn export(file: &Path) -> Result<(), CommandError> {
    // Judging an old backup takes as long as an import, so that is done only once, just before the write.
    output_file::check(file, &|_| Ok(()))?;
    let mut store = Store::open();
    let Exported { text, left_out } = backup::export(&mut store).map_err(|problem| match problem {
        Problem::CannotWrite { fault, .. } => {
            CommandError::Other(format!("no backup was written, as {fault}; copy your data folder instead"))
        }
        _ => CommandError::Other(format!("{problem}, so no backup was written")),
    })?;
    output_file::write(file, &text, &|old| may_replace_backup(&output_file::old_text(old)?, &store))?;
    store.take_problems().iter().for_each(warn);
    if left_out > 0 {
        warn(format!("the backup lacks {}", counted(left_out as u64, "damaged file")));
    }
    Ok(())
}

fn may_replace_backup(old: &str, store: &Store) -> Result<(), String> {
    let loss = backup::loss(old, store).map_err(|fault| match fault {
        Fault::OtherKind => "it is not a backup".to_owned(),
        _ => fault.to_string(),
    })?;
    let counts = [(loss.unsaved, "game"), (loss.maps, "map"), (loss.damaged, "unreadable part")];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    let mut lost: Vec<String> = counts.map(|(count, noun)| counted(count as u64, noun)).collect();
    lost.extend(loss.settings.then(|| "settings".to_owned()));
    lost.extend(loss.tally.then(|| "a match's tally".to_owned()));
    if lost.is_empty() {
        Ok(())
    } else {
        Err(format!("it holds {} that you do not have here", lost.join(" and ")))
    }
}

pub(super) fn import(file: &Path, wants_settings: bool, out: &mut Output) -> Result<(), CommandError> {
    let backup = files::read(file, MAX_FILE_BYTES)?;
    let mut store = Store::open();
    let (imported, theirs) = backup::import(&mut store, &backup).map_err(|fault| match fault {
        Fault::OtherKind => CommandError::bad_file(file, "this is not a Snake backup"),
        _ => CommandError::bad_file(file, fault),
    })?;
    let Imported { added, known, settings, damaged, maps, .. } = imported;
    let has_changed = settings || (wants_settings && theirs.take_over(&mut store));
    let own = store.settings().load().unwrap_or_default();
    finish(&mut store)?;

    let settings = if has_changed { "settings changed" } else { "settings unchanged" };
    out.line(format!("{} added, {known} here already, {settings}", counted(added as u64, "game")))?;
    if theirs.over(&own) != own {
        out.line("the backup has other settings than yours: add --settings to take them")?;
    }
    if maps > 0 {
        out.line(format!("{} added", counted(maps as u64, "map")))?;
    }
    match damaged {
        0 => Ok(()),
        parts => {
            Err(CommandError::bad_file(file, format!("{} could not be read", counted(parts as u64, "part"))))
        }
    }
}

pub(super) fn delete(file: &Path) -> Result<(), CommandError> {
    let mut store = Store::open();
    let id = file.file_name().and_then(|name| RecordId::of_file(name.to_str()?)).filter(|id| {
        let (stored, is_bare_name) = (store.records().place(id), file.parent() == Some(Path::new("")));
        // A path must lead to the store's own file, and not to a copy of it somewhere else.
        Path::new(&stored).is_file() && (is_bare_name || files::are_the_same(file, Path::new(&stored)))
    });
    let unknown =
        || CommandError::bad_file(file, "not one of your finished games, which `snake scores --all` lists");
    store.records().delete(&id.ok_or_else(unknown)?);
    finish(&mut store)
}

/// Waits for the writes. One that failed is the error; what could not be read is warned of.
fn finish(store: &mut Store) -> Result<(), CommandError> {
    store.flush();
    let problems = store.take_problems();
    if let Some(problem) = store.unsaved() {
        return Err(CommandError::Other(problem.to_string()));
    }
    problems.iter().filter(|problem| !matches!(problem, Problem::CannotWrite { .. })).for_each(warn);
    Ok(())
}
