//! The terminal that started the program.

/// Lets subcommands print on Windows, where a program that opens no console of its own is not given
/// its parent's either. Elsewhere there is nothing to do.
pub fn attach_console() {
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "the standard library has no way to attach a console")]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            // Safe: it takes no pointer, and merely fails when there is no console to attach to.
            safe fn AttachConsole(process: u32) -> i32;
        }
        const PARENT_PROCESS: u32 = u32::MAX;
        AttachConsole(PARENT_PROCESS);
    }
}
