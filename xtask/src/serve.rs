//! Serves the web app to this computer only.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::web;

pub fn serve(port: u16) -> Result<()> {
    web::build()?;
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot use port {port}: {error}. Try `cargo xtask serve PORT`."))?;
    println!("Open http://{}/ (Ctrl+C stops)", server.server_addr());
    for request in server.incoming_requests() {
        let response = match file_of(request.url()).and_then(|file| Some((fs::read(&file).ok()?, file))) {
            Some((bytes, file)) => {
                Response::from_data(bytes).with_header(header("Content-Type", type_of(&file)))
            }
            None => Response::from_string("not found").with_status_code(404),
        };
        // A browser that has gone away needs no answer.
        let _ = request.respond(response.with_header(header("Cache-Control", "no-cache")));
    }
    Ok(())
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the headers are ASCII")
}

/// The file that an address names, unless it leads out of the site.
fn file_of(url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    path.components()
        .all(|part| matches!(part, Component::Normal(_)))
        .then(|| Path::new(web::SITE).join(path))
}

fn type_of(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_site_is_served() {
        assert_eq!(file_of("/?from=home"), Some("dist/web/index.html".into()));
        assert_eq!(file_of("/app-1/main.js"), Some("dist/web/app-1/main.js".into()));
        for url in ["/../../Cargo.toml", "/app-1/../../x", "//x", "x"] {
            assert_eq!(file_of(url), None, "{url}");
        }
    }
}
