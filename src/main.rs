//! Starts a subcommand, or the window.

// On Windows, a double click opens no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    snake::desktop::attach_console();
    snake::cli::main(snake::desktop::open_window)
}
