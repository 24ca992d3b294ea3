//! Builds the web app: as a site, and as one file.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::archive::gzip;
use crate::{licences, single_file, target_dir};

pub const SITE: &str = "dist/web";
const SINGLE_FILE: &str = "dist/snake.html";
pub const TARGET: &str = "wasm32-unknown-unknown";
const LAB_LINK: &str = r#"<link id="lab" rel="related" href="lab/">"#;
const MAX_GZIPPED_BYTES: usize = 2_200_000;
const ICONS: [&str; 4] = ["icon.svg", "icon-192.png", "icon-512.png", "icon-maskable.png"];
/// The installed app's language, name and description, where they are not English.
const TRANSLATIONS: [[&str; 3]; 2] = [
    ["zh-Hans", "Snake 贪吃蛇", "手机和浏览器上的贪吃蛇，离线也能玩。"],
    ["zh-Hant", "Snake 貪吃蛇", "手機和瀏覽器上的貪吃蛇，離線也能玩。"],
];

/// Contents by path.
type Files = BTreeMap<String, Vec<u8>>;

/// Whether the site links to the bot lab, which is built apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lab {
    Linked,
    Absent,
}

pub fn build(sh: &Shell, lab: Lab) -> Result<()> {
    let licences = licences::bundled(sh, ".", TARGET, "")?;
    let code = gather_code(sh, &compile(sh, "snake")?)?;
    let page = sh
        .read_file("web/index.html")?
        .replace("<!-- lab -->", if lab == Lab::Linked { LAB_LINK } else { "" })
        .replace("%COVER%", single_file::inline(&sh.read_file("web/cover.js")?)?)
        .replace("%WASM_BYTES%", &code.join("snake_bg.wasm").metadata()?.len().to_string());
    let single = single_file::page(sh, &page, &code, &licences)?;
    sh.write_file(SINGLE_FILE, &single)?;
    println!("{SINGLE_FILE}: {} bytes", single.len());

    sh.remove_path(SITE)?;
    let mut gzipped = 0;
    for (path, bytes) in assemble(sh, page, &code, licences)? {
        gzipped += gzip(&bytes)?.len();
        sh.write_file(Path::new(SITE).join(path), bytes)?;
    }
    println!("{SITE}: {gzipped} bytes gzipped");
    ensure!(gzipped <= MAX_GZIPPED_BYTES, "the site has outgrown its limit of {MAX_GZIPPED_BYTES} bytes");
    Ok(())
}

/// Serves the site to this computer only.
pub fn serve(sh: &Shell, port: &str) -> Result<()> {
    build(sh, Lab::Absent)?;
    // esbuild stops when its input closes, and xshell would give it none.
    let status = Command::from(cmd!(sh, "esbuild --servedir={SITE} --serve=127.0.0.1:{port}")).status()?;
    ensure!(status.success(), "the site could not be served");
    Ok(())
}

pub fn compile(sh: &Shell, package: &str) -> Result<PathBuf> {
    // Where the usual toolchain cannot add targets, this names one that has them.
    let toolchain = env::var_os("SNAKE_CROSS_TOOLCHAIN").filter(|folder| !folder.is_empty());
    let usual = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        toolchain.map(|it| Path::new(&it).join("bin")).into_iter().chain(env::split_paths(&usual)),
    )?;
    // Panic messages name their source files, which need not tell the world whose home they were in.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or(env::home_dir()).unwrap_or_default();
    let flags = json!([format!("--remap-path-prefix={}=", cargo_home.display())]);
    let folder = target_dir().join("cross");
    cmd!(sh, "cargo rustc --locked --package {package} --lib --crate-type cdylib --profile web")
        .args(["--target", TARGET, "--config", &format!("target.{TARGET}.rustflags={flags}"), "--target-dir"])
        .arg(&folder)
        .env("PATH", path)
        .run()?;
    Ok(folder.join(TARGET).join("web").join(package.replace('-', "_")).with_extension("wasm"))
}

/// Writes the module, the script that loads it, and that script's types.
pub fn bind(wasm: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}

/// Makes a folder that holds the game, the script that loads it, and the page's own scripts.
fn gather_code(sh: &Shell, wasm: &Path) -> Result<PathBuf> {
    let folder = target_dir().join("web-code");
    sh.remove_path(&folder)?;
    bind(wasm, &folder)?;
    // Lets tsc check the scripts against the game's exports.
    sh.copy_file(folder.join("snake.d.ts"), "web/app")?;
    for script in sh.read_dir("web/app")?.iter().filter(|file| file.extension() == Some("js".as_ref())) {
        sh.copy_file(script, &folder)?;
    }
    Ok(folder)
}

/// One for each language. They have the same start address, so a browser takes them for one app.
fn manifests(sh: &Shell) -> Result<Files> {
    let english = sh.read_binary_file("web/manifest.webmanifest")?;
    let mut files = Files::from([("manifest.webmanifest".to_owned(), english.clone())]);
    for phrases in
        sh.read_dir("assets/text")?.iter().filter(|file| file.is_file() && !file.ends_with("en.txt"))
    {
        let tag = phrases.file_stem().unwrap_or_default().display().to_string();
        let mut manifest: Value = serde_json::from_slice(&english)?;
        if let Some([tag, name, description]) = TRANSLATIONS.into_iter().find(|[own, ..]| *own == tag) {
            for (key, text) in
                [("lang", tag), ("name", name), ("short_name", name), ("description", description)]
            {
                manifest[key] = text.into();
            }
        }
        files.insert(format!("manifest.{tag}.webmanifest"), serde_json::to_vec(&manifest)?);
    }
    Ok(files)
}

/// Puts the code in a folder named by the hash of the whole site, so that no cache can mix two builds.
fn assemble(sh: &Shell, page: String, code_folder: &Path, licences: String) -> Result<Files> {
    let mut code = Files::new();
    for file in sh.read_dir(code_folder)? {
        let name = file.file_name().unwrap_or_default().display().to_string();
        if name != single_file::ENTRY && !name.ends_with(".d.ts") {
            code.insert(name, sh.read_binary_file(file)?);
        }
    }
    let worker = sh.read_file("web/worker.js")?;
    let mut site = manifests(sh)?;
    site.insert("licences.txt".to_owned(), licences.into_bytes());
    for icon in ICONS {
        site.insert(icon.to_owned(), sh.read_binary_file(Path::new("assets").join(icon))?);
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
