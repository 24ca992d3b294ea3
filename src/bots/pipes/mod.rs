//! A process's three pipes, used without ever blocking on one.
//!
//! Unix can wait on them all at once, which saves waking two threads for each move. Windows cannot.

#[cfg(unix)]
mod polled;
#[cfg(any(windows, test))]
mod threaded;

#[cfg(unix)]
pub(super) use polled::Pipes;
#[cfg(windows)]
pub(super) use threaded::Pipes;

/// The most that one call reads from one stream, so that a flood cannot hold up a frame.
const CHUNK_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stream {
    Output,
    Errors,
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    macro_rules! carries_more_than_a_pipe_holds {
        ($kind:ident) => {
            #[test]
            fn $kind() {
                let mut command = Command::new("sh");
                command.args(["-c", "cat; echo done >&2"]);
                command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
                let mut child = command.spawn().unwrap();
                let mut pipes = $kind::Pipes::of(&mut child).unwrap();
                let (sent, mut got) = (vec![b'x'; 1 << 20], [Vec::<u8>::new(), Vec::new()]);
                pipes.send(sent.clone());
                while pipes.is_open() {
                    pipes.receive(Duration::from_secs(1), |stream, bytes| got[stream as usize].extend(bytes));
                    if got[0].len() == sent.len() {
                        pipes.close_input();
                    }
                }
                assert!(got == [sent, b"done\n".to_vec()] && !pipes.is_unread());
                assert!(child.wait().unwrap().success());
            }
        };
    }
    carries_more_than_a_pipe_holds!(polled);
    carries_more_than_a_pipe_holds!(threaded);
}
