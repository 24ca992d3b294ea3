//! The damaged files that the player has been told of. Such a file is left where it is, so without
//! this list the window would tell of it at every launch.

use super::writer::Action;
use super::{Problem, Store};

/// It has one problem on each line.
const KEY: &str = "reported.txt";

/// Notes that the player is being told of a problem, and says whether it is news to them.
/// A problem that may pass, such as a denied permission, is news every time.
pub fn note_reported(store: &mut Store, problem: &Problem) -> bool {
    if !matches!(problem, Problem::CannotRead { fault, .. } if fault.is_in_the_content()) {
        return true;
    }
    let list = store.queue.read(KEY).ok().flatten().unwrap_or_default();
    let line = format!("{problem}\n");
    let is_news = !list.contains(&line);
    if is_news {
        store.queue.submit(KEY.to_owned(), Action::Write((list + &line).into()));
    }
    is_news
}
