//! `snake replay`.

use super::args::ReplayOptions;
use super::terminal::{Failure, Output};
use super::{OpenWindow, files, report};
use crate::app::{Launch, Opening};

pub(super) fn replay(
    options: &ReplayOptions,
    out: &mut Output,
    open_window: OpenWindow,
) -> Result<(), Failure> {
    let record = files::record(&options.game)?;
    if options.watch {
        open_window(Launch {
            opening: Opening::Watch(Box::new(record)),
            language: options.lang,
            ..Launch::default()
        })
        .map_err(Failure::Other)
    } else if options.code {
        out.line(record.to_code())
    } else {
        out.line(report::result(&record.replay(), Some(&record), None, options.style))
    }
}
