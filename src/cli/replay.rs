//! `snake replay`.

use super::args::ReplayOptions;
use super::terminal::{Failure, Output};
use super::{files, report, window};
use crate::launch::{Launch, Opening};

pub(super) fn replay(options: &ReplayOptions, out: &mut Output) -> Result<(), Failure> {
    let record = files::record(&options.game)?;
    if options.watch {
        window::open(Launch { opening: Opening::Watch(Box::new(record)), language: options.lang })
    } else if options.code {
        out.line(record.to_code())
    } else {
        out.line(report::result(&record.replay(), Some(&record), options.style))
    }
}
