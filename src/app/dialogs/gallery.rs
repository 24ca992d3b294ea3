//! The boards to choose from, each with its picture and best score.

use snake_engine::{BuiltIn, Game};

use super::best_score;
use crate::settings::{BoardChoice, Change, Choices};
use crate::store::Store;

pub struct Thumbnail {
    pub board: BoardChoice,
    pub game: Game,
    pub best: Option<u32>,
}

pub(super) fn load(choices: &Choices, store: &mut Store) -> Vec<Thumbnail> {
    let thumbnail = |board: BoardChoice| {
        let record = choices.with(&Change::Board(board.clone())).record(0).ok()?;
        Some(Thumbnail { board, game: record.start(), best: best_score(store, &record) })
    };
    BuiltIn::all().map(BoardChoice::BuiltIn).filter_map(thumbnail).collect()
}
