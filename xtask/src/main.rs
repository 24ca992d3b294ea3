//! The project's chores: `cargo xtask TASK`.

mod archive;
mod compare;
mod dist;
mod licences;
mod prune;
mod serve;
mod shell;
mod single_file;
mod soak;
mod web;

use std::{env, process::ExitCode};

use anyhow::{Context, Result, bail};

const USAGE: &str = "\
usage: cargo xtask TASK

  web             build the web app: the site dist/web, and the one file dist/snake.html
  serve [PORT]    build it, and serve it on localhost (port 8080)
  dist            build this system's packages in dist/, and on Linux the web app too
  wheel-licences  print the licences of the crates in the Python wheel
  compare         measure launch, memory and delays beside gnome-nibbles
  soak            run the long forms of the kill, monkey and memory tests";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    env::set_current_dir(shell::root())?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["web"] => web::build(),
        ["serve"] => serve::serve(8080),
        ["serve", port] => serve::serve(port.parse().with_context(|| format!("{port} is not a port"))?),
        ["dist"] => dist::build(),
        ["wheel-licences"] => licences::of_wheel().map(|text| print!("{text}")),
        ["compare"] => compare::run(),
        ["soak"] => soak::run(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("there is no such task\n\n{USAGE}"),
    }
}
