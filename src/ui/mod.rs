//! The window.

/// Runs the window until it closes. The error is a message for the terminal.
pub fn open_window(_launch: crate::launch::Launch) -> Result<(), String> {
    Err("the window is not built yet".to_owned())
}
