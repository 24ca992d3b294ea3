//! The expert fills the board, and tells the truth about its plans.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_engine::{Board, BuiltIn, Cell, Direction, Game, Map, Outcome, Setup, SplitMix64};
use snake_pilot::{Bfs, Champion, Expert, Pilot, Random};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn setup(map: &str) -> Setup {
    Setup::new(map.parse().unwrap())
}

/// The pilot's answer, after a check that its route starts with that move and can be played.
fn checked_steer(pilot: &mut Expert, game: &Game) -> Direction {
    let (view, board) = (game.view(0), game.board());
    let direction = pilot.steer(view);
    if let Some(&first) = pilot.route().first() {
        assert_eq!(board.next(view.me().head(), direction), Some(first), "{game}");
    }
    if pilot.is_win_certain() {
        assert!(view.is_safe(direction) && !pilot.route().is_empty(), "{game}");
    }
    if pilot.is_win_certain() && game.steps().is_multiple_of(16) {
        let mut future = game.clone();
        for &cell in pilot.route() {
            let head = future.snakes()[0].head();
            let way = future.view(0).safe_directions().find(|&way| board.next(head, way) == Some(cell));
            future.step(&[way.unwrap_or_else(|| panic!("no way to {cell} on the route from\n{game}"))]);
        }
    }
    direction
}

/// Plays to the end, or until the snake starves. A claim of certainty must stand, and come true.
fn finish(pilot: &mut Expert, game: &mut Game) -> bool {
    let (start, mut was_certain, mut hunger) = (game.to_string(), false, 0);
    while !game.is_over() && hunger < 20 * game.board().area() {
        let direction = checked_steer(pilot, game);
        assert!(pilot.is_win_certain() || !was_certain, "from\n{start}\nit lost its certainty at\n{game}");
        was_certain = pilot.is_win_certain();
        hunger = if game.step(&[direction]).ate(0) { 0 } else { hunger + 1 };
    }
    let is_won = game.outcome() == Outcome::Won;
    assert!(is_won || !was_certain, "from\n{start}\nit was certain, and came to\n{game}");
    is_won
}

fn assert_certain_win(setup: Setup) {
    let (mut game, mut pilot) = (Game::new(setup).unwrap(), Expert::new());
    pilot.steer(game.view(0));
    assert!(pilot.is_win_certain(), "{game}");
    assert!(finish(&mut pilot, &mut game));
}

fn assert_win(setup: Setup) {
    let mut game = Game::new(setup).unwrap();
    assert!(finish(&mut Expert::new(), &mut game), "{game}");
}

/// Lets `pilot` steer snake 1 for at most `steps`.
fn play(pilot: &mut impl Pilot, game: &mut Game, steps: u64) -> Vec<Direction> {
    let mut moves = Vec::new();
    while !game.is_over() && (moves.len() as u64) < steps {
        moves.push(pilot.steer(game.view(0)));
        game.step(&moves[moves.len() - 1..]);
    }
    moves
}

/// The same position in a new game, with the food moved to `food` and another seed.
fn with_food(game: &Game, food: &[Cell], seed: u64) -> Game {
    let mut text = game.to_string().replace('*', ".").into_bytes();
    for cell in food {
        text[usize::from(cell.y) * (game.board().width() + 1) + usize::from(cell.x)] = b'*';
    }
    Game::new(setup(std::str::from_utf8(&text).unwrap()).rules(game.rules()).seed(seed)).unwrap()
}

/// A map with walls at these cells.
fn walled(width: usize, height: usize, is_wall: impl Fn(usize, usize) -> bool) -> Setup {
    let row = |y| (0..width).map(|x| if is_wall(x, y) { '#' } else { '.' }).collect::<String>() + "\n";
    setup(&(0..height).map(row).collect::<String>())
}

#[test]
fn it_fills_every_small_open_board() {
    for (width, height) in (4..=11).flat_map(|width| (4..=11).map(move |height| (width, height))) {
        for seed in 0..6 {
            let setup = Setup::new(Map::open(width, height).unwrap()).seed(seed);
            assert_certain_win(setup.wrap(seed % 2 == 1).food([1, 3, 99][seed as usize % 3]));
        }
    }
}

#[test]
fn it_fills_long_thin_boards() {
    for size in ["4x61", "60x5", "5x41"] {
        assert_certain_win(setup(size));
    }
}

#[test]
fn it_fills_every_built_in_board() {
    for board in BuiltIn::all() {
        assert_certain_win(Setup::new(board.map()));
    }
}

#[test]
fn it_fills_every_built_in_board_with_wrap_bonus_and_more_food() {
    for board in BuiltIn::all() {
        assert_certain_win(Setup::new(board.map()).wrap(true).food(9).bonus(true));
    }
}

#[test]
fn it_fills_a_board_from_any_short_start() {
    for size in [(5, 5), (6, 5), (5, 6), (6, 6)] {
        for (x, y) in (0..size.0).flat_map(|x| (0..size.1).map(move |y| (x, y))) {
            for snake in ["1", ">1", "1<", ">>1"].into_iter().filter(|snake| x + snake.len() <= size.0) {
                let mut rows = vec![".".repeat(size.0); size.1];
                rows[y].replace_range(x..x + snake.len(), snake);
                assert_win(setup(&rows.join("\n")).seed((x * y) as u64));
            }
        }
    }
}

#[test]
fn it_fills_a_board_inside_a_thin_wall() {
    for (width, height) in [(8, 8), (9, 8), (8, 11), (9, 9)] {
        let setup = walled(width, height, |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1);
        assert_win(setup.clone());
        assert_win(setup.wrap(true));
    }
}

#[test]
fn it_fills_boards_whose_blocks_leave_passages_one_cell_wide() {
    let maps: [(_, _, &[(usize, usize)]); 2] = [
        (
            24,
            17,
            &[
                (9, 0),
                (3, 2),
                (9, 2),
                (13, 2),
                (17, 4),
                (21, 4),
                (15, 6),
                (1, 8),
                (17, 8),
                (5, 10),
                (7, 10),
                (13, 10),
                (1, 12),
                (13, 12),
                (1, 14),
                (13, 14),
            ],
        ),
        (21, 21, &[(0, 4), (12, 6), (18, 6), (12, 10), (10, 14)]),
    ];
    for (width, height, blocks) in maps {
        let is_wall = |x, y| {
            blocks.iter().any(|&(left, top)| (left..left + 2).contains(&x) && (top..top + 2).contains(&y))
        };
        assert_win(walled(width, height, is_wall));
    }
}

/// Whether a loop visits every floor cell, by trying every path.
fn has_covering_loop(board: &Board, path: &mut Vec<Cell>, floor: usize) -> bool {
    let last = path[path.len() - 1];
    Direction::ALL.into_iter().filter_map(|way| board.next(last, way)).any(|next| {
        if path.contains(&next) {
            return next == path[0] && path.len() == floor;
        }
        path.push(next);
        let is_found = has_covering_loop(board, path, floor);
        path.pop();
        is_found
    })
}

#[test]
fn it_fills_every_small_map_that_one_loop_covers() {
    let mut filled = 0;
    for (one, other) in (0..30).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let setup = walled(6, 5, |x, y| [one, other].contains(&(y * 6 + x)));
        let board = Game::new(setup.clone()).unwrap().board().clone();
        if has_covering_loop(&board, &mut Vec::from_iter(board.floor().take(1)), 28) {
            assert_win(setup);
            filled += 1;
        }
    }
    assert!(filled > 50, "{filled}");
}

#[test]
fn it_eats_food_that_the_map_draws() {
    assert_certain_win(setup("*****\n*****\n>>1**\n*****\n*****"));
}

#[test]
fn it_does_not_eat_one_twin_while_its_tail_is_on_the_other() {
    for text in ["v1<..\nv*^..\n>>^..\n.....\n.....", "*1<..\nv<^..\n>>^..\n.....\n....."] {
        assert_certain_win(setup(text));
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn it_wins_wherever_food_falls(
        (width, height) in (4..=9usize, 4..=9usize), wrap: bool, pieces in 1..=2u8, habit in 0..6usize, seed: u64,
    ) {
        let mut game = Game::new(Setup::new(Map::open(width, height).unwrap()).wrap(wrap).food(pieces)).unwrap();
        let (mut pilot, mut dice, mut hunger) = (Expert::new(), SplitMix64::new(seed), 0);
        while !game.is_over() {
            let direction = checked_steer(&mut pilot, &game);
            hunger += 1;
            prop_assert!(pilot.is_win_certain() && hunger <= 4 * width * height, "{game}");
            if game.step(&[direction]).ate(0) && !game.is_over() {
                let (view, habit) = (game.view(0), if habit == 5 { dice.below(5) } else { habit });
                let from_head = game.board().distances([view.me().head()], |_| true);
                let from_tail = game.board().distances([view.me().tail()], |_| true);
                let mut free = Vec::from_iter(game.board().floor().filter(|&cell| !view.has_snake(cell)));
                free.sort_by_key(|&cell| match habit {
                    0 => from_head[cell],
                    1 => from_tail[cell],
                    2 => from_head[cell].map(|moves| u32::MAX - moves),
                    // The twins of a board with two odd sides, in either order.
                    3 => Some(u32::from(cell.x.max(cell.y)) + 2 * u32::from(cell.x != cell.y)),
                    _ => Some(u32::from(cell.x.abs_diff(1) + cell.y.abs_diff(1)) + 3 * u32::from(cell.x != cell.y)),
                });
                free.truncate(pieces.into());
                (game, hunger) = (with_food(&game, &free, 0), 0);
            }
        }
        prop_assert_eq!(game.outcome(), Outcome::Won);
    }

    #[test]
    fn it_wins_among_blocks_at_any_offset(
        (width, height) in (8..=15usize, 8..=15usize), (left, top) in (1..=2usize, 1..=2usize),
        blocks: u16, wrap: bool, food in 1..=3u8,
    ) {
        // Blocks stand two cells apart, and as little as one from the edge.
        let block = |at: usize, first: usize, side: usize| {
            let (number, within) = (at.checked_sub(first)? / 4, (at - first) % 4);
            (within < 2 && first + 4 * number + 2 < side).then_some(number)
        };
        let is_wall = |x, y| block(x, left, width).zip(block(y, top, height)).is_some_and(|(x, y)| blocks >> (4 * y + x) & 1 == 1);
        assert_win(walled(width, height, is_wall).wrap(wrap).food(food));
    }

    #[test]
    fn on_any_map_it_neither_panics_nor_claims_too_much(
        (width, height) in (4..=8usize, 4..=8usize), walls in 0..30usize, portals: bool, wrap: bool, food in 1..=4u8, seed: u64,
    ) {
        let mut dice = SplitMix64::new(seed);
        let mut cells = Vec::from_iter((0..width * height).map(|_| if dice.below(100) < walls { '#' } else { '.' }));
        let first = dice.below(cells.len() - 7);
        cells[first] = '1';
        if portals {
            (cells[first + 2], cells[first + 7]) = ('A', 'A');
        }
        let text: String = cells.chunks(width).map(|row| String::from_iter(row) + "\n").collect();
        let mut game = Game::new(setup(&text).wrap(wrap).food(food).seed(seed)).unwrap();
        play(&mut Random::new(seed), &mut game, seed % 40);
        let mut pilot = Expert::new();
        finish(&mut pilot, &mut game);
        pilot.steer(game.view(0));
        prop_assert!(game.outcome() != Outcome::Crashed || !pilot.is_win_certain());
    }
}

#[test]
fn a_position_gets_the_same_play_whatever_the_seed() {
    let mut game = Game::new(setup("12x12")).unwrap();
    play(&mut Expert::new(), &mut game, 500);
    let until_the_meal = |seed| {
        let (mut game, mut pilot, mut moves) =
            (with_food(&game, game.food(), seed), Expert::new(), Vec::new());
        while game.meals() == 0 {
            moves.extend(play(&mut pilot, &mut game, 1));
        }
        moves
    };
    assert!((1..10).all(|seed| until_the_meal(seed) == until_the_meal(0)));
}

#[test]
fn one_pilot_follows_rewinds_and_changes_of_game() {
    let maps = [
        "8x8",
        "8x8",
        "7x7",
        "......##\n......##\n........\n........\n>>1.....\n........\n........\n........",
    ];
    let start = |(map, seed)| vec![Game::new(setup(map).seed(seed)).unwrap()];
    let mut histories = Vec::from_iter(maps.into_iter().zip(0..).map(start));
    let (mut pilot, mut dice) = (Expert::new(), SplitMix64::new(1));
    while !histories.is_empty() {
        let choice = dice.below(histories.len());
        let history = &mut histories[choice];
        history.truncate(history.len().saturating_sub(dice.below(4)).max(1));
        for _ in 0..dice.below(12) {
            let Some(mut game) = history.last().filter(|game| !game.is_over()).cloned() else { break };
            game.step(&[checked_steer(&mut pilot, &game)]);
            assert!(pilot.is_win_certain() && game.outcome() != Outcome::Crashed, "{game}");
            history.push(game);
        }
        histories.retain(|history| !history[history.len() - 1].is_over());
    }
}

#[test]
fn it_takes_over_from_bfs() {
    let is_won = |&seed: &u64| {
        let mut game = Game::new(setup("garden").seed(seed)).unwrap();
        let steps = play(&mut Bfs::new(seed), &mut game.clone(), 20_000).len() as u64;
        play(&mut Bfs::new(seed), &mut game, steps * 2 / 3);
        finish(&mut Expert::new(), &mut game)
    };
    assert!((0..50).filter(is_won).count() >= 49);
}

#[test]
fn it_takes_over_on_a_crowded_board() {
    let is_won = |&seed: &u64| {
        let mut game = Game::new(setup("10x10").seed(seed).food([1, 8][seed as usize % 2])).unwrap();
        let mut champion = Champion::new();
        while !game.is_over() && game.snakes()[0].length() < 60 {
            play(&mut champion, &mut game, 1);
        }
        finish(&mut Expert::new(), &mut game)
    };
    assert!((0..40).filter(is_won).count() >= 36);
}

#[test]
fn it_outgrows_bfs_on_a_map_that_cannot_be_filled() {
    let map = walled(12, 12, |x, y| x % 4 == 1 && y % 4 == 1);
    let (mut by_expert, mut by_bfs) = (0, 0);
    for seed in 0..5 {
        let mut games = [(); 2].map(|()| Game::new(map.clone().seed(seed)).unwrap());
        let mut pilot = Expert::new();
        while !games[0].is_over() && games[0].steps() < 2_000 {
            play(&mut pilot, &mut games[0], 1);
            assert!(!pilot.is_win_certain());
        }
        play(&mut Bfs::new(seed), &mut games[1], 2_000);
        (by_expert, by_bfs) = (by_expert + games[0].meals(), by_bfs + games[1].meals());
    }
    assert!(by_expert > 2 * by_bfs, "{by_expert} meals against {by_bfs}");
}

#[test]
fn it_beats_bfs_in_duels_and_claims_nothing() {
    let is_won = |&seed: &u64| {
        let mut game = Game::new(setup("12x12").snakes(2).seed(seed)).unwrap();
        let (mut expert, mut bfs) = (Expert::new(), Bfs::new(seed));
        while !game.is_over() && game.steps() < 5_000 {
            game.step(&[expert.steer(game.view(0)), bfs.steer(game.view(1))]);
            assert!(!expert.is_win_certain());
        }
        game.outcome() == Outcome::Won && game.snakes()[0].is_alive()
    };
    assert!((0..20).filter(is_won).count() >= 16);
}

#[test]
fn it_plays_on_the_largest_boards() {
    for size in ["256x256", "255x255"] {
        let (mut game, mut pilot) = (Game::new(setup(size)).unwrap(), Expert::new());
        play(&mut pilot, &mut game, 500);
        assert!(pilot.is_win_certain() && game.meals() > 0);
    }
}
