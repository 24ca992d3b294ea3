//! The command line.

mod args;
mod batch;
mod boards;
mod csv;
mod data;
mod failure_report;
mod files;
mod interrupt;
mod language;
mod levels;
mod new_bot;
mod output_file;
mod play;
mod plot;
mod replay;
mod report;
mod run;
mod scores;
mod solve;
mod summary;
mod terminal;
mod timed_bot;
mod tournament;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::app::Launch;
use args::{Arguments, Subcommand};
#[cfg(unix)]
pub(crate) use interrupt::ignores_hangup;
use terminal::{CommandError, Output};

/// Runs the window until it closes. The error is a message for the terminal.
pub type OpenWindow = fn(Launch) -> Result<(), String>;

/// Reads the arguments and does what they ask.
pub fn main(open_window: OpenWindow) -> ExitCode {
    let done = match Arguments::try_parse() {
        Ok(arguments) => perform(arguments, open_window),
        Err(mistake) if mistake.use_stderr() => Err(CommandError::Usage(mistake)),
        Err(help) => help.print().map_err(CommandError::from),
    };
    done.map_or_else(CommandError::announce, |()| ExitCode::SUCCESS)
}

/// The description of the command line, for making a man page and shell completions.
pub fn command() -> clap::Command {
    Arguments::command()
}

fn perform(arguments: Arguments, open_window: OpenWindow) -> Result<(), CommandError> {
    let (mut out, lang) = (Output::new(), arguments.lang);
    lang.into_iter().for_each(language::choose);
    let done = match arguments.subcommand {
        None => window::start(&arguments.window, lang, open_window),
        Some(Subcommand::Run(options)) => run::run(&options, &mut out),
        Some(Subcommand::Tournament(options)) => tournament::hold(&options, &mut out),
        Some(Subcommand::NewBot { path, lesson: false, .. }) => new_bot::write_starter(&path, &mut out),
        Some(Subcommand::NewBot { path, lesson: true, java }) => new_bot::write_lesson(&path, java, &mut out),
        Some(Subcommand::Levels { json }) => levels::list(json, &mut out),
        Some(Subcommand::Solve { level, json }) => solve::solve(&level, json, &mut out),
        Some(Subcommand::Replay(options)) => replay::replay(&options, lang, &mut out, open_window),
        Some(Subcommand::Scores(options)) => scores::list(&options, &mut out),
        Some(Subcommand::Boards { json }) => boards::list(json, &mut out),
        Some(Subcommand::Export { file }) => data::export(&file),
        Some(Subcommand::Import { file, settings }) => data::import(&file, settings, &mut out),
        Some(Subcommand::Delete { file }) => data::delete(&file),
    };
    done.and(out.flush())
}
