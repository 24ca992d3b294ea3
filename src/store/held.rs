//! On Windows a virus scanner or an indexer opens each new file, and until it lets go the file cannot be
//! renamed, replaced or removed.

use std::{io, thread, time::Duration};

/// The waits between tries: a second in all.
const WAITS_MILLIS: [u64; 8] = [2, 8, 20, 40, 80, 150, 300, 400];
/// Windows' "access denied", "sharing violation" and "lock violation".
const HELD_CODES: [i32; 3] = [5, 32, 33];

/// Makes a change to a file, and tries again for a while if another program holds it.
pub(super) fn patiently(change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retry(if cfg!(windows) { &HELD_CODES } else { &[] }, change, thread::sleep)
}

fn retry(
    held_codes: &[i32],
    mut change: impl FnMut() -> io::Result<()>,
    mut wait: impl FnMut(Duration),
) -> io::Result<()> {
    for millis in WAITS_MILLIS {
        match change() {
            Err(error) if error.raw_os_error().is_some_and(|code| held_codes.contains(&code)) => {
                wait(Duration::from_millis(millis));
            }
            result => return result,
        }
    }
    change()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error that is left after these failures, and how long was waited.
    fn outcome(codes: &[i32]) -> (Option<i32>, u128) {
        let (mut codes, mut waited) = (codes.iter(), 0);
        let change = || codes.next().map_or(Ok(()), |&code| Err(io::Error::from_raw_os_error(code)));
        let result = retry(&HELD_CODES, change, |time| waited += time.as_millis());
        (result.err().and_then(|error| error.raw_os_error()), waited)
    }

    #[test]
    fn a_held_file_is_waited_for_but_not_for_ever() {
        assert_eq!(outcome(&[]), (None, 0));
        assert_eq!(outcome(&[32, 5, 33]), (None, 30));
        assert_eq!(outcome(&[5; 100]), (Some(5), 1000));
    }

    #[test]
    fn another_error_is_told_at_once() {
        const DISK_FULL: i32 = 112;
        assert_eq!(outcome(&[DISK_FULL]), (Some(DISK_FULL), 0));
    }

    #[test]
    #[cfg(windows)]
    fn a_file_is_replaced_once_its_reader_lets_go() {
        use std::{fs, os::windows::fs::OpenOptionsExt};

        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
        fs::write(&new, "new").unwrap();
        let mut reader =
            Some(fs::File::options().create_new(true).write(true).share_mode(0).open(&old).unwrap());
        retry(&HELD_CODES, || fs::rename(&new, &old), |_| reader = None).unwrap();
        assert!(reader.is_none());
        assert_eq!(fs::read_to_string(old).unwrap(), "new");
    }
}
