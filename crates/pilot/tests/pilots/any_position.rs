//! A pilot may be handed any position at any time.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_engine::{Direction, Game, Rule, SplitMix64};
use snake_pilot::{Grandmaster, Kind, Stakes, way_out};

use crate::setup;

/// Small maps, strewn with walls and portals.
pub fn maps() -> impl Strategy<Value = String> {
    (4..9_usize, 4..8_usize, 0..9_usize, 0..=2_usize, any::<bool>())
        .prop_flat_map(|(width, height, walls, portals, lone_head)| {
            let marks = [&*"#".repeat(walls), &"AABB"[..2 * portals], if lone_head { "1" } else { "" }];
            let cells = Vec::from_iter(format!("{:.<1$}", marks.concat(), width * height).chars());
            (Just(width), Just(cells).prop_shuffle())
        })
        .prop_map(|(width, cells)| Vec::from_iter(cells.chunks(width).map(String::from_iter)).join("\n"))
}

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(300))]

    /// One pilot of each kind is asked for every snake in turn, crashed ones too, and is seldom obeyed.
    #[test]
    fn answers_are_safe_and_routes_hang_together(
        maps in [maps(), maps()], seed: u64, snakes in 1..=4_usize, food in 1..6_u8, wrap: bool,
        twists in prop_oneof![2 => Just([false; 5]), 1 => any::<[bool; 5]>()],
    ) {
        let kinds = Kind::ALL.iter().filter(|kind| ![Kind::Expert, Kind::Grandmaster].contains(kind));
        let mut pilots = Vec::from_iter(kinds.map(|kind| kind.pilot(seed, 0)));
        pilots.push(Box::new(Grandmaster::with_work(1_000)));
        pilots.iter_mut().for_each(|pilot| pilot.hear(Stakes { score_breaks_ties: wrap, starves_in: Some(seed % 9) }));
        let mut dice = SplitMix64::new(seed);
        for map in maps {
            let setup = setup(&map).seed(seed).snakes(snakes).with(Rule::Food, food).with(Rule::Wrap, wrap).with(Rule::Bonus, true);
            let setup = Rule::TWISTS.into_iter().zip(twists).fold(setup, |setup, (twist, is_on)| setup.with(twist, is_on));
            let Ok(mut game) = Game::new(setup) else { continue };
            for _ in 0..60 {
                let mut directions = Vec::new();
                for view in (0..snakes).map(|index| game.view(index)) {
                    let answers = Vec::from_iter(pilots.iter_mut().map(|pilot| pilot.steer(view)));
                    for (pilot, &answer) in pilots.iter().zip(&answers).filter(|_| view.me().is_alive()) {
                        let target = game.board().next(view.me().head(), answer);
                        let follows_rival = view.rivals().any(|rival| Some(rival.tail()) == target);
                        let is_trapped = view.safe_directions().next().is_none();
                        prop_assert!(view.is_safe(answer) || follows_rival || is_trapped, "{game}");
                        prop_assert!(pilot.route().first().is_none_or(|&cell| Some(cell) == target));
                        for pair in pilot.route().windows(2) {
                            let next = Direction::ALL.map(|way| game.board().next(pair[0], way));
                            prop_assert!(next.contains(&Some(pair[1])));
                        }
                    }
                    directions.push(answers[dice.below(answers.len())]);
                }
                if game.is_over() {
                    prop_assert_eq!(way_out(&game), None);
                    break;
                }
                game.step(&directions);
            }
        }
    }
}

#[test]
fn every_rival_finds_food_on_the_largest_board() {
    for &kind in Kind::RIVALS {
        let mut game = Game::new(setup("256x256").with(Rule::Food, 10)).unwrap();
        let mut pilot = kind.pilot(0, 0);
        for _ in 0..300 {
            game.step(&[pilot.steer(game.view(0))]);
        }
        assert!(game.meals() > 0, "{kind}");
    }
}
