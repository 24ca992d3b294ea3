//! Builds the web app: as a site, and as one file.

use std::{
    collections::BTreeMap,
    env,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::Write,
    iter,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use wasm_bindgen_cli_support::Bindgen;

use crate::{licences, prune::prune, shell, single_file};

pub const SITE: &str = "dist/web";
const SINGLE_FILE: &str = "dist/snake.html";
const TARGET: &str = "wasm32-unknown-unknown";
const MAX_GZIPPED_BYTES: usize = 1_700_000;
const MAX_SINGLE_BYTES: usize = 2_500_000;
const ICONS: [&str; 4] = ["icon.svg", "icon-192.png", "icon-512.png", "icon-maskable.png"];
/// The installed app's language, name and description, where they are not English.
const TRANSLATIONS: [[&str; 3]; 2] = [
    ["zh-Hans", "Snake 贪吃蛇", "手机和浏览器上的贪吃蛇，离线也能玩。"],
    ["zh-Hant", "Snake 貪吃蛇", "手機和瀏覽器上的貪吃蛇，離線也能玩。"],
];

/// Contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn build() -> Result<()> {
    let (code, licences) = (code(&compile()?)?, licences::bundled(TARGET, "")?);
    let page = shell::read_text("web/index.html")?
        .replace("%COVER%", single_file::inline(&shell::read_text("web/cover.js")?)?)
        .replace("%WASM_BYTES%", &code["snake_bg.wasm"].len().to_string());
    write_single_file(&single_file::page(&page, &code, &shell::read("assets/icon.svg")?, &licences)?)?;
    write_site(&assemble(page, code, licences)?)
}

fn write_single_file(page: &str) -> Result<()> {
    shell::write(SINGLE_FILE, page)?;
    println!("{SINGLE_FILE}: {} bytes", page.len());
    ensure!(
        page.len() < MAX_SINGLE_BYTES,
        "{SINGLE_FILE} has outgrown its limit of {MAX_SINGLE_BYTES} bytes"
    );
    Ok(())
}

fn write_site(site: &Files) -> Result<()> {
    shell::make_empty(Path::new(SITE))?;
    let mut gzipped = 0;
    for (path, bytes) in site {
        shell::write(Path::new(SITE).join(path), bytes)?;
        gzipped += gzip(bytes)?.len();
    }
    println!("{SITE}: {} files, {gzipped} bytes gzipped", site.len());
    ensure!(
        gzipped <= MAX_GZIPPED_BYTES,
        "the site has outgrown its limit of {MAX_GZIPPED_BYTES} bytes gzipped"
    );
    Ok(())
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// A Rust tool: from `SNAKE_CROSS_TOOLCHAIN`, where the usual toolchain cannot add targets.
fn tool(line: &str) -> Result<Command> {
    let mut command = shell::command(line);
    if let Some(toolchain) = env::var_os("SNAKE_CROSS_TOOLCHAIN").filter(|folder| !folder.is_empty()) {
        let usual = env::var_os("PATH").unwrap_or_default();
        let first = iter::once(Path::new(&toolchain).join("bin"));
        command.env("PATH", env::join_paths(first.chain(env::split_paths(&usual)))?);
    }
    Ok(command)
}

fn compile() -> Result<PathBuf> {
    let library = shell::output(tool("rustc --print target-libdir --target")?.arg(TARGET))?;
    ensure!(
        Path::new(library.trim()).exists(),
        "Rust's wasm target is missing. Add it with: rustup target add {TARGET}"
    );

    // Panic messages name their source files, which need not tell the world whose home they were in.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or(env::home_dir()).unwrap_or_default();
    let flags = json!([format!("--remap-path-prefix={}=", cargo_home.display())]);
    let target_dir = shell::target_dir().join("cross");
    shell::run(
        tool("cargo rustc --locked --package snake --lib --crate-type cdylib --profile web")?
            .args(["--target", TARGET, "--config", &format!("target.{TARGET}.rustflags={flags}")])
            .arg("--target-dir")
            .arg(&target_dir),
    )?;
    Ok(target_dir.join(TARGET).join("web/snake.wasm"))
}

/// The game and the page's scripts.
fn code(wasm: &Path) -> Result<Files> {
    let bindings = shell::target_dir().join("web-bindings");
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    prune(output.wasm_mut());
    output.emit(&bindings)?;
    // Lets tsc check the scripts against the game's exports.
    shell::write("web/app/snake.d.ts", shell::read(bindings.join("snake.d.ts"))?)?;

    let mut code = Files::new();
    for name in ["snake.js", "snake_bg.wasm"] {
        code.insert(name.to_owned(), shell::read(bindings.join(name))?);
    }
    for name in shell::file_names("web/app")?.into_iter().filter(|name| name.ends_with(".js")) {
        code.insert(name.clone(), shell::read(Path::new("web/app").join(name))?);
    }
    Ok(code)
}

/// One for each language. They have the same start address, so a browser takes them for one app.
fn manifests() -> Result<Files> {
    let english = shell::read("web/manifest.webmanifest")?;
    let mut manifest: Value = serde_json::from_slice(&english)?;
    let mut files = Files::from([("manifest.webmanifest".to_owned(), english)]);
    for [tag, name, description] in TRANSLATIONS {
        for (key, text) in [("lang", tag), ("name", name), ("short_name", name), ("description", description)]
        {
            manifest[key] = text.into();
        }
        files.insert(format!("manifest.{tag}.webmanifest"), serde_json::to_vec(&manifest)?);
    }
    Ok(files)
}

/// Puts the code in a folder named by the hash of the whole site, so that no cache can mix two builds.
fn assemble(page: String, mut code: Files, licences: String) -> Result<Files> {
    code.remove(single_file::ENTRY);
    let worker = shell::read_text("web/worker.js")?;
    let mut site = manifests()?;
    site.insert("licences.txt".to_owned(), licences.into_bytes());
    for icon in ICONS {
        site.insert(icon.to_owned(), shell::read(Path::new("assets").join(icon))?);
    }

    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((&code, &site, &page, &worker));
    let app = format!("app-{hash:016x}");
    site.extend(code.into_iter().map(|(name, bytes)| (format!("{app}/{name}"), bytes)));
    let files = iter::once("./").chain(site.keys().map(String::as_str)).collect::<Vec<_>>().join(" ");
    for (name, text) in [("index.html", page), ("worker.js", worker)] {
        let text = text.replace("%APP%", &app).replace("%FILES%", &files);
        site.insert(name.to_owned(), text.into_bytes());
    }
    Ok(site)
}
