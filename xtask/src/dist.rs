//! Builds the packages for the system that it runs on.

use std::{
    env::{self, consts},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::{
    archive, licences,
    shell::{self, command},
    web,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const FEATURES: &str = "gamepad,screen-reader";
const MAX_BINARY_BYTES: u64 = 15_000_000;
/// Debian's name for the package. Plain `snake` would say too little among its games.
const PACKAGE: &str = "snake-game";
/// cpal needs this. With it in the program's header, an older macOS says so, and does not just crash.
const OLDEST_MACOS: &str = "14.2";

pub fn build() -> Result<()> {
    if cfg!(target_os = "linux") { linux_packages() } else { bare_program() }
}

/// On Windows and macOS, the program needs no installing.
fn bare_program() -> Result<()> {
    let (stage, binary) = (shell::target_dir().join("packages"), binary()?);
    let needs_runtime =
        shell::read(&binary)?.windows(12).any(|name| name.eq_ignore_ascii_case(b"vcruntime140"));
    ensure!(
        !needs_runtime,
        "the program needs a DLL that a clean Windows lacks: does RUSTFLAGS hide .cargo/config.toml?"
    );
    shell::make_empty(&stage)?;
    shell::write(stage.join("licences.txt"), licences()?)?;
    fs::copy(binary, stage.join("snake").with_extension(consts::EXE_EXTENSION))?;
    pack(&stage, &format!("{}-{}", consts::OS, consts::ARCH))
}

fn licences() -> Result<String> {
    licences::bundled(&licences::host()?, FEATURES)
}

fn linux_packages() -> Result<()> {
    shell::run(&mut command("pkg-config --exists libudev"))
        .and_then(|()| shell::output(&mut command("dpkg-shlibdeps --version")))
        .context("the packages need: apt install dpkg-dev libudev-dev pkg-config")?;

    let stage = shell::target_dir().join("packages");
    shell::make_empty(&stage)?;
    web::build()?;
    pack(Path::new(web::SITE), "web")?;

    let root = stage.join("debian").join(PACKAGE);
    install(&binary()?, &root.join("usr"))?;
    pack(&root.join("usr"), &format!("linux-{}", consts::ARCH))?;
    deb(&stage, &root)
}

/// Builds the program as it is shipped.
pub fn binary() -> Result<PathBuf> {
    let mut build = command("cargo build --locked --profile dist --bin snake --features");
    shell::run(build.arg(FEATURES).env("MACOSX_DEPLOYMENT_TARGET", OLDEST_MACOS))?;
    let binary = shell::target_dir().join("dist/snake").with_extension(consts::EXE_EXTENSION);
    let bytes = fs::metadata(&binary)?.len();
    println!("{}: {bytes} bytes", binary.display());
    ensure!(bytes <= MAX_BINARY_BYTES, "the program has outgrown its limit of {MAX_BINARY_BYTES} bytes");
    Ok(binary)
}

/// Lays everything out as it is under `/usr` or `~/.local`.
fn install(binary: &Path, prefix: &Path) -> Result<()> {
    let (share, doc) = (prefix.join("share"), prefix.join("share/doc").join(PACKAGE));
    shell::run(command("install -D").arg(binary).arg(prefix.join("bin/snake")))?;
    for (from, to) in [
        ("packaging/snake.desktop", "applications/snake.desktop"),
        ("assets/icon.svg", "icons/hicolor/scalable/apps/snake.svg"),
        ("assets/icon-192.png", "icons/hicolor/192x192/apps/snake.png"),
    ] {
        shell::write(share.join(to), shell::read(from)?)?;
    }
    let bundled = "\nThe fonts and libraries in the program have their own licences: see licences.txt.\n";
    shell::write(doc.join("copyright"), shell::read_text("LICENSE")? + bundled)?;
    shell::write(doc.join("licences.txt"), licences()?)?;

    shell::run(command("cargo run --locked --example manual --").arg(&share))?;
    shell::run(command("gzip --best --no-name --recursive").arg(share.join("man")))?;
    shell::run(command("chmod --recursive u=rwX,go=rX").arg(prefix))
}

fn pack(folder: &Path, system: &str) -> Result<()> {
    let name = format!("snake-{VERSION}-{system}");
    let (file, bytes) = if cfg!(windows) {
        (format!("dist/{name}.zip"), archive::zip(folder, &name)?)
    } else {
        (format!("dist/{name}.tar.gz"), archive::tar_gz(folder, &name)?)
    };
    println!("{file}: {} bytes", bytes.len());
    shell::write(file, bytes)
}

fn deb(stage: &Path, root: &Path) -> Result<()> {
    // dpkg-shlibdeps finds the libraries that are linked. Those loaded at run time are listed in
    // packaging/control. It wants to stand in a source package, however empty.
    shell::write(stage.join("debian/control"), "")?;
    shell::make_empty(&root.join("DEBIAN"))?;
    let linked =
        shell::output(command("dpkg-shlibdeps -O").arg(root.join("usr/bin/snake")).current_dir(stage))?;
    let size = shell::output(command("du --summarize --apparent-size -k").arg(root))?;
    let architecture = shell::output(&mut command("dpkg --print-architecture"))?;
    let control = shell::read_text("packaging/control")?
        .replace("%VERSION%", VERSION)
        .replace("%EMAIL%", &env::var("DEBEMAIL").unwrap_or("snake@example.invalid".to_owned()))
        .replace("%ARCHITECTURE%", architecture.trim())
        .replace("%KIBIBYTES%", size.split_whitespace().next().unwrap_or_default())
        .replace("%LINKED%", linked.trim().trim_start_matches("shlibs:Depends="));
    shell::write(root.join("DEBIAN/control"), control)?;
    shell::run(command("chmod --recursive u=rwX,go=rX").arg(root))?;
    shell::run(command("dpkg-deb --root-owner-group -Zxz --build").arg(root).arg("dist"))
}
