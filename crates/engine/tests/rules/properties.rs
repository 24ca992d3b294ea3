//! What holds in every game: random maps and moves, under every combination of options.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_engine::{
    BuiltIn, Content, Direction, Game, Happening, Map, Record, Recorder, Rule, Setup, Snake, SplitMix64, Tile,
};

use crate::reference::{Reference, points};
use crate::{setup, without_food};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Small maps, so that snakes meet: some walls, portals and food, and perhaps a lone head.
fn maps() -> impl Strategy<Value = String> {
    (4..10_usize, 4..8_usize, 0..7_usize, 0..=2_usize, any::<bool>())
        .prop_flat_map(|(width, height, walls, portals, head)| {
            let marks = ["*", &"#".repeat(walls), &"AABB"[..2 * portals], if head { "1" } else { "" }];
            let cells = Vec::from_iter(format!("{:.<1$}", marks.concat(), width * height).chars());
            (Just(width), Just(cells).prop_shuffle())
        })
        .prop_map(|(width, cells)| Vec::from_iter(cells.chunks(width).map(String::from_iter)).join("\n"))
}

/// A setup for each combination of options that the map has room for.
fn setups(map: &str, seed: u64) -> Vec<Setup> {
    let mut all = Vec::new();
    for snakes in 1..=4 {
        for food in [1, 3, 99] {
            for bits in 0..8 {
                let base = setup(map).seed(seed).snakes(snakes).with(Rule::Food, food);
                all.push(
                    base.with(Rule::Wrap, bits & 1 != 0)
                        .with(Rule::Bonus, bits & 2 != 0)
                        .with(Rule::Rush, bits & 4 != 0),
                );
            }
        }
    }
    all.retain(|setup| Game::new(setup.clone()).is_ok());
    all
}

/// A setup for each of the 32 combinations of twists, alone and with rivals. The seed picks the other options.
fn twisted_setups(map: &str, seed: u64) -> Vec<Setup> {
    let mut dice = SplitMix64::new(seed);
    let mut all = Vec::new();
    for bits in 0..32 {
        for snakes in [1, 2 + dice.below(3)] {
            // Some maps draw crates and marks, not always as many of each.
            let drawn = if dice.below(3) == 0 {
                map.replacen("..", "&.", 2).replacen("...", ".!.", 1 + dice.below(3))
            } else {
                map.to_owned()
            };
            let base =
                setup(&drawn).seed(dice.next_u64()).snakes(snakes).with(Rule::Wrap, dice.below(2) == 0);
            let base = base.with(Rule::Food, [1, 3, 10][dice.below(3)]);
            all.push(
                (0..)
                    .zip(Rule::TWISTS)
                    .fold(base, |setup, (bit, twist)| setup.with(twist, bits >> bit & 1 != 0)),
            );
        }
    }
    all.retain(|setup| Game::new(setup.clone()).is_ok());
    all
}

/// Plays `setup` in the engine and in the reference, and shows `check` each step on which they agree.
fn compare(setup: &Setup, mut check: impl FnMut(&Game, &[Direction])) {
    let map = Record::new(setup.clone()).unwrap().board_text();
    let mut reference = Reference::new(&map, &Game::new(setup.clone()).unwrap());
    play(setup, |game, directions| {
        reference.step(directions);
        assert_eq!(game.outcome(), reference.outcome);
        let crates = Vec::from_iter(reference.crates.iter().map(|&(cell, _)| cell));
        assert_eq!(
            [game.food(), game.stones(), game.crates(), game.marks()]
                .map(|cells| points(cells.iter().copied())),
            [&reference.food[..], &reference.stones, &crates, &reference.marks]
        );
        for (snake, player) in game.snakes().iter().zip(&reference.players) {
            assert_eq!((&points(snake.cells()), snake.heading()), (&player.body, player.heading));
            assert_eq!((snake.is_alive(), snake.meals()), (player.alive, player.meals));
            assert!(snake.score() == player.score || setup.rules.bonus);
        }
        check(game, directions);
    });
}

/// The random games must reach the rare branches too, or their agreement would show little.
#[test]
fn the_engine_and_the_reference_agree_on_all_that_twists_bring_about() {
    use Happening::*;
    let mut counts = [StoneFell, CratePushed, CrateOpened, CrateLost, FoodBounced].map(|it| (it, 0));
    let map =
        "..........\n.A.....#..\n..........\n..........\n..........\n..........\n........A.\n..........";
    for setup in (0..12).flat_map(|seed| twisted_setups(map, seed)) {
        compare(&setup, |game, _| {
            counts.iter_mut().for_each(|(it, count)| *count += u32::from(game.last_events().has(*it)))
        });
    }
    assert!(counts.iter().all(|&(_, count)| count >= 20), "{counts:?}");
}

/// Plays mostly safe moves, so that games last, and shows `check` each step once it is made.
fn play(setup: &Setup, mut check: impl FnMut(&Game, &[Direction])) {
    let mut game = Game::new(setup.clone()).unwrap();
    let mut dice = SplitMix64::new(setup.seed);
    while !game.is_over() && game.steps() < 80 {
        let directions = Vec::from_iter((0..game.snakes().len()).map(|index| {
            let safe = Vec::from_iter(game.view(index).safe_directions());
            let choices = if safe.is_empty() || dice.below(30) == 0 { &Direction::ALL[..] } else { &safe };
            choices[dice.below(choices.len())]
        }));
        game.step(&directions);
        check(&game, &directions);
    }
}

/// Nothing overlaps, everything is on the floor, and every body hangs together.
fn assert_valid(game: &Game) {
    let (board, view) = (game.board(), game.view(0));
    let on_board = || game.snakes().iter().filter(|snake| snake.is_alive() || game.snakes().len() == 1);
    let bodies: HashSet<_> = on_board().flat_map(Snake::cells).collect();
    let food: HashSet<_> = game.food().iter().copied().collect();
    assert_eq!((bodies.len(), food.len()), (on_board().map(Snake::length).sum(), game.food().len()));
    assert!(bodies.is_disjoint(&food));
    assert!(bodies.union(&food).all(|&cell| board.tile(cell) == Tile::Floor));
    for cell in board.cells() {
        assert_eq!(
            (view.has_snake(cell), view.has_food(cell)),
            (bodies.contains(&cell), food.contains(&cell))
        );
    }
    for snake in on_board() {
        assert_eq!(Some(snake.tail()), snake.cells().last());
        for (ahead, segment) in snake.cells().zip(snake.segments().skip(1)) {
            assert_eq!(board.next(segment.cell, segment.direction), Some(ahead));
        }
    }
    // A learner's window is copied from the contents, so they must tell each head from its body.
    for (index, snake) in game.snakes_on_board() {
        assert_eq!(game.contents().get(snake.head()), Content::head(index));
        assert!(snake.cells().skip(1).all(|cell| game.contents().get(cell) == Content::body(index)));
    }
    if let Some(bonus) = game.bonus() {
        assert!(board.tile(bonus.cell) == Tile::Floor && !bodies.contains(&bonus.cell));
    }
}

/// Board text in which the snakes are numbered the other way round.
fn renumbered(game: &Game) -> String {
    let count = game.snakes().len() as u8;
    let other = |mark: u8| if mark.is_ascii_digit() { b'0' + count - (mark - b'1') } else { mark };
    game.to_string().bytes().map(other).map(char::from).collect()
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn every_position_is_valid(map in maps(), seed: u64) {
        for setup in setups(&map, seed) {
            play(&setup, |game, _| assert_valid(game));
        }
    }

    /// The reference knows no bonus and no rush, so this also shows that they move no food.
    #[test]
    fn the_engine_agrees_with_the_reference(map in maps(), seed: u64) {
        for setup in setups(&map, seed) {
            compare(&setup, |_, _| {});
        }
    }

    #[test]
    fn every_mix_of_twists_agrees_with_the_reference_and_replays_from_its_code(map in maps(), seed: u64) {
        for setup in twisted_setups(&map, seed) {
            let mut recorder = Recorder::new(setup.clone()).unwrap();
            compare(&setup, |game, directions| {
                let before = recorder.game().view(0);
                let is_safe = before.is_safe(before.me().obeyed(directions[0]));
                assert!(game.snakes().len() > 1 || is_safe == game.snakes()[0].is_alive(), "{game}");
                recorder.step(directions);
            });
            assert_eq!(&Record::from_code(&recorder.record().to_code()).unwrap().replay(), recorder.game());
            play(&setup.with(Rule::Bonus, true), |game, _| assert_valid(game));
        }
    }

    #[test]
    fn board_text_round_trips(map in maps(), seed: u64) {
        for options in setups(&map, seed) {
            play(&options, |game, _| {
                // A crash leaves a gap in the numbers, and a bonus is printed but never read.
                if !game.is_over() && game.snakes().iter().all(Snake::is_alive) {
                    let text = game.to_string().replace('$', ".");
                    let read = Game::new(setup(&text).rules(options.rules)).unwrap();
                    assert_eq!(read.to_string(), text);
                    for (read, played) in read.snakes().iter().zip(game.snakes()) {
                        assert!(read.cells().eq(played.cells()));
                        assert!(read.heading() == played.heading() || read.length() == 1);
                    }
                }
            });
        }
    }

    #[test]
    fn the_order_of_the_snakes_does_not_matter(map in maps(), seed: u64) {
        for options in setups(&map, seed).into_iter().chain(twisted_setups(&map, seed)) {
            let start = Game::new(options.clone()).unwrap();
            let redrawn = |text: &str| setup(text).seed(seed).rules(options.rules);
            let mut twin = Game::new(redrawn(&renumbered(&start))).unwrap();
            play(&redrawn(&start.to_string()), |game, directions| {
                twin.step(&Vec::from_iter(directions.iter().rev().copied()));
                assert_eq!((renumbered(&twin), twin.outcome()), (game.to_string(), game.outcome()));
                assert!(twin.snakes().iter().rev().eq(game.snakes()));
            });
        }
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn mutated_board_text_is_an_error_or_a_valid_game(
        text in prop_oneof![3 => maps(), 1 => Just(without_food(&Game::new(Setup::new(
            BuiltIn::from_name("gates").unwrap().map()).snakes(4)).unwrap()))],
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..2_usize, "[.#*&!1-4^v<>Aa; \r\n…＃]?|."), 1..4),
        snakes in 0..=4_usize,
        wrap: bool,
    ) {
        let mut marks = Vec::from_iter(text.chars());
        for (place, removed, inserted) in edits {
            let place = place.index(marks.len());
            marks.splice(place..place + removed, inserted.chars());
        }
        let text = String::from_iter(marks);
        match Map::from_text(&text).map(|map| Setup::new(map).snakes(snakes).with(Rule::Wrap, wrap)).and_then(Game::new) {
            Ok(mut game) => {
                for _ in 0..3 {
                    assert_valid(&game);
                    game.step(&[]);
                }
            }
            Err(error) => {
                if let Some(place) = error.place {
                    let line = text.lines().nth(place.line - 1).unwrap();
                    prop_assert!((1..=line.chars().count()).contains(&place.column), "{error}");
                }
            }
        }
    }
}
