//! Writes a position as plain board text, with no final newline.

use std::fmt::{self, Write};

use crate::{Game, Tile};

pub(crate) fn write(game: &Game, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let board = game.board();
    let mut marks = board.grid('.');
    if let Some(bonus) = game.bonus() {
        marks[bonus.cell] = '$';
    }
    for &cell in game.food() {
        marks[cell] = '*';
    }
    for (number, snake) in ('1'..).zip(game.snakes()).filter(|(_, snake)| game.is_on_board(snake)) {
        snake.segments().for_each(|segment| marks[segment.cell] = segment.direction.arrow());
        marks[snake.head()] = number;
    }
    for cell in board.cells() {
        if cell.x == 0 && cell.y > 0 {
            out.write_char('\n')?;
        }
        out.write_char(match board.tile(cell) {
            Tile::Floor => marks[cell],
            Tile::Wall => '#',
            Tile::Portal { pair, .. } => char::from(b'A' + pair),
        })?;
    }
    Ok(())
}
