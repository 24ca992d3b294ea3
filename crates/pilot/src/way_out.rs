//! Shows a player how a snake could still have been saved.

use snake_engine::{Direction, Game, Outcome};

use crate::search::{
    Flood, Forecast, Passage, Reach, Surroundings, lengthen_way_to, search_for_loop, survey_room,
};
use crate::twists::needs_improvising;

/// How many moves the depth-first search may try.
const BUDGET: usize = 6_000;
/// Under a twist, a way out is this many moves longer than the snake, up to a limit.
const LEAST_MOVES: usize = 8;
const MOST_MOVES: usize = 40;

/// Moves that take a lone snake out of trouble: it survives them, and can then follow its tail for
/// ever, or has filled the board.
///
/// There is at least one move, and they end as soon as the way to the tail is clear. Every answer
/// has been played on a copy of `game`. `None` means that a bounded search found nothing, that the
/// game is over, or that it has several snakes.
///
/// Under a twist other than stones, a tail is nothing to follow. The moves then only keep the snake alive for a while.
///
/// ```
/// use snake_engine::{Direction::*, Game, Setup};
///
/// // Up is free too, but it is a dead end.
/// let game = Game::new(Setup::new("###.#\n.>>1#\n.....\n*....".parse()?))?;
/// assert_eq!(snake_pilot::way_out(&game), Some(vec![Down]));
/// # Ok::<(), snake_engine::MapError>(())
/// ```
pub fn way_out(game: &Game) -> Option<Vec<Direction>> {
    if game.is_over() || game.snakes().len() > 1 {
        return None;
    }
    if needs_improvising(game) {
        let moves = (game.snakes()[0].length() + LEAST_MOVES).min(MOST_MOVES);
        return outlast(game, moves, &mut { BUDGET }).map(|backwards| backwards.into_iter().rev().collect());
    }
    let mut forecast = Forecast::new(game.view(0));
    let mut flood = Flood::new(game.board());

    // Straight on comes first, so that no needless turn is shown.
    let mut first_moves: Vec<Direction> = game.view(0).safe_directions().collect();
    first_moves.sort_by_key(|&direction| direction != game.snakes()[0].heading());
    if let Some(&direction) = first_moves.iter().find(|&&first| saves(game, &[first], &mut flood)) {
        return Some(vec![direction]);
    }

    let mut paths = Vec::new();
    for &first in &first_moves {
        let endings =
            forecast.after(&[first], |forecast| match survey_room(forecast, &mut flood, usize::MAX, 0) {
                Surroundings::Loop(path) => vec![path],
                Surroundings::Pocket(doors) => {
                    Vec::from_iter(doors.iter().find_map(|door| lengthen_way_to(forecast, door)))
                }
                Surroundings::Ample => Vec::new(),
            });
        paths.extend(endings.into_iter().map(|ending| [vec![first], ending].concat()));
    }
    paths.sort_by_key(Vec::len);
    // A forecast cannot know where new food falls, so the real game has the last word.
    paths.into_iter().find_map(|path| saving_part(game, path, &mut flood)).or_else(|| {
        first_moves.iter().find_map(|&first| {
            let budget = BUDGET / first_moves.len();
            let ending = forecast.after(&[first], |forecast| search_for_loop(forecast, budget)).ok()?;
            saving_part(game, [vec![first], ending].concat(), &mut flood)
        })
    })
}

/// So many `moves` that the snake survives, last one first, or fewer that win. It goes straight on where it can.
fn outlast(game: &Game, moves: usize, budget: &mut usize) -> Option<Vec<Direction>> {
    if moves == 0 || game.outcome() == Some(Outcome::Won) {
        return Some(Vec::new());
    }
    let mut ways = Vec::from_iter(game.view(0).safe_directions());
    ways.sort_by_key(|&way| way != game.snakes()[0].heading());
    ways.into_iter().find_map(|way| {
        *budget = budget.checked_sub(1)?;
        let mut next = game.clone();
        next.step(&[way]);
        let mut backwards = outlast(&next, moves - 1, budget)?;
        backwards.push(way);
        Some(backwards)
    })
}

/// Cuts `path` off where the trouble ends, found by halving. `None` if all of it does not save.
fn saving_part(game: &Game, mut path: Vec<Direction>, flood: &mut Flood) -> Option<Vec<Direction>> {
    if !saves(game, &path, flood) {
        return None;
    }
    let mut too_few = 0;
    while too_few + 1 < path.len() {
        let half = too_few.midpoint(path.len());
        if saves(game, &path[..half], flood) {
            path.truncate(half);
        } else {
            too_few = half;
        }
    }
    Some(path)
}

/// Whether `moves` end in a win, or with free cells all the way from the head to the tail.
fn saves(game: &Game, moves: &[Direction], flood: &mut Flood) -> bool {
    let mut game = game.clone();
    for &direction in moves {
        game.step(&[direction]);
    }
    if game.is_over() {
        return game.outcome() == Some(Outcome::Won);
    }
    let (view, snake) = (game.view(0), &game.snakes()[0]);
    let judge = |reach: &mut Reach| match reach.cell {
        cell if cell == snake.tail() => Passage::Goal,
        cell if view.is_blocked(cell) => Passage::Blocked,
        _ => Passage::Open,
    };
    // A lone head can go back and forth.
    snake.length() == 1 || flood.spread([Reach::head_of(snake)], judge).is_some()
}
