//! Where food falls, and the list of it.

use crate::content::Content;
use crate::{Cell, Game, Rules, SplitMix64};

/// 7. Food. If play goes on, pieces fall until the board holds enough, or has no free cell.
#[inline]
pub(crate) fn top_up(game: &mut Game) {
    while !game.is_over() && game.food.len() < usize::from(game.rules.food) && add_piece(game) {}
}

fn add_piece(game: &mut Game) -> bool {
    let Some(cell) = next(game) else { return false };
    game.contents[cell] = Content::Food;
    game.food.push(cell);
    game.food_placed += 1;
    true
}

/// The first free cell that the next piece's stream draws.
pub(crate) fn next(game: &Game) -> Option<Cell> {
    let board = game.board();
    if game.covered + game.food.len() == board.floor_count() {
        return None;
    }
    let mut stream = SplitMix64::stream(game.seed, game.food_placed);
    std::iter::repeat_with(|| board.cell(stream.below(board.area()))).find(|&cell| game.is_free(cell))
}

/// Takes an eaten piece off the list, and keeps the rest oldest first.
pub(crate) fn remove(game: &mut Game, eaten: Cell) {
    // Only a map can hold more food than the rules place, and a map lists its food row by row.
    let place = if game.food.len() > usize::from(Rules::MAX_FOOD) {
        game.food.binary_search_by_key(&(eaten.y, eaten.x), |cell| (cell.y, cell.x)).ok()
    } else {
        game.food.iter().position(|&cell| cell == eaten)
    };
    if let Some(place) = place {
        game.food.remove(place);
    }
}
