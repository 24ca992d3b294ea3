use snake_engine::Direction::{Down, Left, Right};
use snake_engine::{Game, Rule};
use snake_pilot::Kind::{self, Bfs, Champion, Hunter, Rookie};

use crate::{first_move, mean_length, play, setup, start, watch_game};

/// The wins and losses of `kind` over some seeds, each played from both seats.
fn duels(kind: Kind, opponent: Kind, map: &str, seeds: u64) -> (usize, usize) {
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..seeds {
        for (seat, kinds) in [[kind, opponent], [opponent, kind]].iter().enumerate() {
            let game = play(setup(map).seed(seed), kinds);
            wins += usize::from(game.snakes()[seat].is_alive());
            losses += usize::from(game.snakes()[1 - seat].is_alive());
        }
    }
    (wins, losses)
}

#[test]
fn the_champion_wins_four_duels_in_five_against_bfs() {
    for (map, seeds) in [("garden", 25), ("gates", 10), ("rooms", 10)] {
        let (wins, _) = duels(Champion, Bfs, map, seeds);
        assert!(wins * 5 >= 4 * 2 * seeds as usize, "{map}: {wins}");
    }
}

#[test]
fn each_rival_beats_the_one_below_it() {
    for (pair, (map, seeds)) in Kind::RIVALS.windows(2).zip([("garden", 100), ("garden", 15), ("8x8", 4)]) {
        let (wins, losses) = duels(pair[1], pair[0], map, seeds);
        assert!(wins > 2 * losses, "{pair:?}: {wins} to {losses}");
    }
}

#[test]
fn alone_the_rookie_eats_but_does_worse_than_bfs() {
    let [rookie, bfs, hunter] = [Rookie, Bfs, Hunter].map(|kind| mean_length(kind, "garden", 10));
    assert!(15 < rookie && rookie < bfs && bfs < hunter, "{rookie} {bfs} {hunter}");
}

#[test]
fn alone_on_an_irregular_map_the_champion_grows_far_longer_than_bfs() {
    let map = "...#.......\n\
               .1.#..A..#.\n\
               ......##...\n\
               .#.........\n\
               .#..###.#..\n\
               ....#...#..\n\
               .A..#...#..\n\
               ....#.###..\n\
               ...........";
    let [champion, bfs] = [Champion, Bfs].map(|kind| mean_length(kind, map, 20));
    assert!(champion > 2 * bfs, "{champion} {bfs}");
}

#[test]
fn no_rival_risks_a_head_on_crash_for_food() {
    let game = start(".......\n.......\n>>1*2<<\n.......\n.......");
    for &kind in Kind::RIVALS {
        assert!((0..20).all(|seed| first_move(kind, seed, &game) != Right), "{kind}");
    }
}

#[test]
fn food_in_a_dead_end_is_shunned_at_first_but_not_for_ever() {
    let map = "...###\n>>1*##\n...###\n......";
    for &kind in Kind::RIVALS {
        assert_ne!(first_move(kind, 0, &start(map)), Right, "{kind}");
    }
    for kind in [Hunter, Champion] {
        let game = play(setup(map), &[kind]);
        assert!(game.steps() > 100 && game.meals() == 1, "{kind}");
    }
}

#[test]
fn the_champion_eats_other_food_when_the_nearest_is_deadly() {
    let mut game = start("...###\n>>1*##\n...###\n......\n...*..");
    for _ in 0..4 {
        game.step(&[first_move(Champion, 0, &game)]);
    }
    assert_eq!((game.meals(), game.is_over()), (1, false));
}

#[test]
fn the_champion_enters_a_room_with_one_door_if_it_can_turn_there() {
    let game = start("......##...\n..>>>1....*\n......##...\n......#####");
    let mut champion = Champion.pilot(0, 0);
    champion.steer(game.view(0));
    assert_eq!(champion.route().last(), game.food().first());
}

#[test]
fn the_champion_shuts_a_rival_in() {
    let game = start("*.......\n........\n........\n.>>>>>1.\n>>>>2...");
    assert_eq!(first_move(Champion, 0, &game), Down);
}

#[test]
fn the_stronger_rivals_go_for_a_bonus_before_nearer_food() {
    let feast = |seed| {
        let map = "1*****....\n.....*....\n..........\n..........";
        let mut game = Game::new(setup(map).seed(seed).with(Rule::Bonus, true)).unwrap();
        (0..5).for_each(|_| _ = game.step(&[]));
        game
    };
    let game = (0..).map(feast).find(|game| game.bonus().unwrap().cell.x == 9).unwrap();
    for kind in [Hunter, Champion] {
        let mut pilot = kind.pilot(0, 0);
        assert_ne!(pilot.steer(game.view(0)), Left);
        assert_eq!(pilot.route().last(), Some(&game.bonus().unwrap().cell), "{kind}");
    }
}

#[test]
fn four_champions_finish_their_game_and_it_repeats_exactly() {
    let game = || play(setup("12x12").seed(3).with(Rule::Food, 3).with(Rule::Bonus, true), &[Champion; 4]);
    assert_eq!(game(), game());
}

#[test]
fn the_stronger_pilots_go_round_where_the_shortest_way_to_food_is_deadly() {
    // The shortest way cuts across the corridor, and leaves no way back.
    let map = ">>>>>>>>>v\n.#...#...v\n..1<<<<<<<\n#####..###\n*......###\n.......###";
    for kind in [Hunter, Champion, Kind::Expert] {
        let (mut game, mut pilot) = (start(map), kind.pilot(0, 0));
        while !game.is_over() && game.meals() < 3 && game.steps() < 300 {
            game.step(&[pilot.steer(game.view(0))]);
        }
        assert_eq!((game.meals(), game.is_over()), (3, false), "{kind}\n{game}");
    }
}

#[test]
fn no_pair_of_rivals_circles_one_piece_of_food() {
    for (map, seeds) in [("garden", 0..10), ("8x8", 0..30)] {
        for seed in seeds {
            for kinds in [[Hunter, Hunter], [Hunter, Rookie], [Hunter, Champion], [Rookie, Champion]] {
                let mut last_meal = (0, 0);
                watch_game(setup(map).seed(seed), &kinds, |game| {
                    if game.meals() > last_meal.0 {
                        last_meal = (game.meals(), game.steps());
                    }
                    assert!(game.steps() - last_meal.1 < 1_000, "{kinds:?}\n{game}");
                });
            }
        }
    }
}
