//! Gathers the licences of everything that goes into a build.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell;

/// The game's licence, its fonts', and those of the crates that are linked for this target.
pub fn bundled(target: &str, features: &str) -> Result<String> {
    let mut text = format!("Snake\n\n{}", shell::read_text("LICENSE")?);
    for licence in texts_in(Path::new("assets/fonts"))? {
        section(&mut text, "The fonts", &licence);
    }
    add_crates(text, "snake", target, features)
}

/// The same for the Python package, which has no fonts.
pub fn of_wheel() -> Result<String> {
    add_crates(format!("Snake\n\n{}", shell::read_text("LICENSE")?), "snake-python", &host()?, "")
}

pub fn host() -> Result<String> {
    Ok(shell::output(&mut shell::command("rustc --print host-tuple"))?.trim().to_owned())
}

fn add_crates(mut text: String, root: &str, target: &str, features: &str) -> Result<String> {
    let mut list = String::new();
    // Many crates share a text, but for its spacing. Each is given once.
    let mut texts: BTreeMap<String, (String, Vec<String>)> = BTreeMap::new();
    for package in linked_packages(root, target, features)? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let authors: Vec<&str> =
            package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let [name, version, licence, source] = ["name", "version", "license", "repository"].map(field);
        writeln!(list, "{}", format!("{name} {version} ({licence}) {source} {}", authors.join(", ")).trim())?;
        for licence in texts_in(&Path::new(field("manifest_path")).with_file_name(""))? {
            let words = licence.split_whitespace().collect();
            texts.entry(words).or_insert((licence, Vec::new())).1.push(name.to_owned());
        }
    }
    section(&mut text, "Rust's standard library (MIT OR Apache-2.0), and these crates", &list);
    for (licence, crates) in texts.values() {
        section(&mut text, &crates.join(", "), licence);
    }
    Ok(text)
}

fn section(text: &mut String, title: &str, body: &str) {
    text.push_str(&format!("\n{}\n{title}\n\n{}\n", "=".repeat(80), body.trim_end()));
}

fn texts_in(folder: &Path) -> Result<Vec<String>> {
    let is_licence = |name: &String| {
        ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "OFL"]
            .iter()
            .any(|word| name.to_uppercase().contains(word))
    };
    shell::file_names(folder)?
        .into_iter()
        .filter(is_licence)
        .map(|name| shell::read_text(folder.join(name)))
        .collect()
}

/// Cargo's description of each crate from a registry that ends up in the program.
fn linked_packages(root: &str, target: &str, features: &str) -> Result<Vec<Value>> {
    let mut tree = shell::command("cargo tree --locked --edges normal,no-proc-macro --prefix none");
    let tree = shell::output(tree.args(["--package", root, "--target", target, "--features", features]))?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

    let mut metadata = shell::command("cargo metadata --locked --format-version 1");
    let metadata = shell::output(metadata.args(["--filter-platform", target, "--features", features]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    // The project's own crates are not matched: `cargo tree` prints their paths after the version.
    let is_linked = |package: &&Value| {
        let [name, version] = ["name", "version"].map(|field| package[field].as_str().unwrap_or_default());
        linked.contains(format!("{name} v{version}").as_str())
    };
    Ok(metadata["packages"]
        .as_array()
        .context("cargo listed no packages")?
        .iter()
        .filter(is_linked)
        .cloned()
        .collect())
}
