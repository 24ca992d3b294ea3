//! Packs a folder for download, under one top folder, so that unpacking it scatters nothing.

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{shell, web::gzip};

/// Each file's name in the archive, and its place on the disk.
type Entries = Vec<(String, PathBuf)>;

/// For Linux and macOS, where the program must stay executable. Zip tools often drop that bit.
pub fn tar_gz(folder: &Path, name: &str) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    // The builder's user and clock stay out of it.
    archive.mode(tar::HeaderMode::Deterministic);
    for (name, path) in entries(folder, name)? {
        archive.append_path_with_name(path, name)?;
    }
    gzip(&archive.into_inner()?)
}

/// For Windows, whose Explorer opens it.
pub fn zip(folder: &Path, name: &str) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, path) in entries(folder, name)? {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(&shell::read(path)?)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn entries(folder: &Path, name: &str) -> Result<Entries> {
    let mut all = Entries::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{name}/{}", entry.file_name().display()));
        if path.is_dir() {
            all.extend(entries(&path, &name)?);
        } else {
            all.push((name, path));
        }
    }
    all.sort();
    Ok(all)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    fn stage() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        shell::write(folder.path().join("bin/snake"), "program").unwrap();
        shell::write(folder.path().join("licences.txt"), "text").unwrap();
        folder
    }

    #[test]
    #[cfg(unix)]
    fn a_program_comes_out_of_its_archive_executable() {
        use std::os::unix::fs::PermissionsExt;

        let (folder, out) = (stage(), tempfile::tempdir().unwrap());
        fs::set_permissions(folder.path().join("bin/snake"), fs::Permissions::from_mode(0o700)).unwrap();
        shell::write(out.path().join("all.tar.gz"), tar_gz(folder.path(), "game").unwrap()).unwrap();
        shell::run(shell::command("tar -xpf all.tar.gz").current_dir(out.path())).unwrap();
        for (path, mode, text) in [("game/bin/snake", 0o755, "program"), ("game/licences.txt", 0o644, "text")]
        {
            let path = out.path().join(path);
            assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
            assert_eq!(shell::read_text(path).unwrap(), text);
        }
    }

    #[test]
    fn a_zip_holds_every_file_under_one_folder() {
        let mut archive = zip::ZipArchive::new(Cursor::new(zip(stage().path(), "game").unwrap())).unwrap();
        assert_eq!(archive.len(), 2);
        let mut text = String::new();
        archive.by_name("game/bin/snake").unwrap().read_to_string(&mut text).unwrap();
        assert_eq!(text, "program");
    }
}
