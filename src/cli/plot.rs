//! `--plot`.

use std::path::Path;

use snake_plot::{Labels, Sample};

use super::language::words;
use super::output_file;
use super::play::Series;
use super::terminal::CommandError;
use crate::ui::picture::MAKER;

/// Says, before any game is played, whether the plot could be written.
pub(super) fn check(file: Option<&Path>) -> Result<(), CommandError> {
    file.map_or(Ok(()), |file| output_file::check_picture(file, "svg"))
}

/// With no game there is nothing to plot, and no file is written.
pub(super) fn write(file: &Path, series: &Series, entrants: &[(&str, &Sample)]) -> Result<(), CommandError> {
    let Some(games) = entrants.iter().map(|(_, sample)| sample.games()).filter(|&games| games > 0).min()
    else {
        return Ok(());
    };
    let (words, board) = (words(), &series.first.notes.board_name);
    let labels = Labels {
        title: &words.plot_title(board, games),
        score: words.plot_score,
        mean_length: words.plot_length,
        steps: words.plot_steps,
    };
    let svg = snake_plot::svg(&labels, entrants).replacen('\n', &format!("\n<!-- {MAKER} -->\n"), 1);
    output_file::write(file, svg, &output_file::may_replace_picture)
}
