//! The command line.

use std::process::ExitCode;

/// Reads the arguments and does what they ask.
pub fn main() -> ExitCode {
    match crate::platform::open_window(crate::launch::Launch::default()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}
