//! Positions, as a search uses them.

use std::collections::HashSet;

use snake_engine::Direction::*;
use snake_engine::{Cell, Direction, Game, Position, Rule, SplitMix64};

use crate::{directions, setup, without_food};

fn after(map: &str, moves: &str) -> Position {
    let mut position = Game::new(setup(map)).unwrap().position().clone();
    directions(moves).into_iter().for_each(|direction| _ = position.step(&[direction]));
    position
}

#[test]
fn a_copy_steps_as_its_game_does_but_gets_no_new_food() {
    let mut meals = 0;
    for seed in 0..40 {
        let rich = setup("gates").with(Rule::Food, 60).with(Rule::Bonus, true);
        let mut game = Game::new(rich.snakes(1 + seed as usize % 4).seed(seed)).unwrap();
        let mut dice = SplitMix64::new(seed);
        while !game.is_over() {
            let mut steer = |snake| game.view(snake).safe_directions().max_by_key(|_| dice.next_u64());
            let moves = Vec::from_iter((0..game.snakes().len()).map(|snake| steer(snake).unwrap_or(Up)));
            let (mut copy, food) = (game.position().clone(), game.food().len());
            let events = game.step(&moves);
            assert_eq!((copy.step(&moves), copy.last_events(), game.last_events()), (events, events, events));
            assert_eq!((copy.snakes(), copy.outcome()), (game.snakes(), game.outcome()));
            assert_eq!(copy.to_string().replace(['*', '$'], "."), without_food(&game));
            let eaten = (0..4).filter(|&snake| events.ate(snake)).count();
            assert_eq!(copy.food(), &game.food()[..food - eaten]);
            meals += eaten;
        }
    }
    assert!(meals > 500, "{meals}");
}

#[test]
fn positions_are_one_key_however_they_were_reached() {
    let map = ">1...\n.....\n.....\n....*";
    let alike = ["RDD", "DRD", "RRDLD"].map(|moves| after(map, moves));
    assert_eq!(HashSet::from(alike).len(), 1);
    let walled = map.replace("....*", "#...*");
    let others =
        [after(map, "RDD"), after(map, "DDR"), after(&walled, "RDD"), after(">1...\n.\n.\n...*", "RDD")];
    assert_eq!(HashSet::from(others).len(), 4);
}

#[test]
fn a_position_does_not_tell_the_seed() {
    let [one, other] = [1, 2].map(|seed| Game::new(setup(">1..\n.\n.\n*").seed(seed)).unwrap());
    assert_eq!(format!("{:?}", one.view(0)), format!("{:?}", other.view(0)));
}

#[test]
fn walls_portals_and_snakes_block_a_cell_and_food_does_not() {
    let position = after(">1#A*.\nA\n.\n.", "");
    let blocked = Vec::from_iter((0..7).map(|x| position.is_blocked(Cell::new(x, 0))));
    assert_eq!(blocked, [true, true, true, true, false, false, true]);
}

#[test]
fn a_snake_that_is_alone_may_go_where_its_rivals_were() {
    let game = Game::new(setup(">1..\n>2..\n....\n...*")).unwrap();
    let mut alone = game.view(1).alone();
    assert_eq!(alone.to_string(), "....\n>1..\n....\n...*");
    alone.step(&[Up]);
    assert_eq!((alone.to_string().as_str(), alone.outcome()), (".1..\n.^..\n....\n...*", None));
}

#[test]
fn a_position_can_be_reset_to_any_other() {
    let first = after(">1*.\n.\n.\n.", "");
    let mut tried = first.clone();
    while !tried.is_over() {
        tried.step(&[Right]);
    }
    for other in [first, after("gates", "")] {
        tried.reset_to(&other);
        assert_eq!(
            (&tried, tried.to_string(), tried.steps(), tried.outcome()),
            (&other, other.to_string(), 0, None)
        );
    }
}

/// A large board is not copied whole, so every cell is compared.
#[test]
fn a_reset_leaves_nothing_behind_on_any_size_of_board() {
    for (map, snakes) in [("8x8", 1), ("8x8", 4), ("90x90", 1), ("90x90", 4)] {
        let mut game = Game::new(setup(map).with(Rule::Food, 5).snakes(snakes)).unwrap();
        let (mut dice, mut seen) = (SplitMix64::new(1), Vec::new());
        for seed in 0..5 {
            game.reset(seed);
            while !game.is_over() {
                // The first snake goes straight on, so it crashes and others play on without it.
                let mut moves = [(); 4].map(|()| Direction::ALL[dice.below(4)]);
                moves[0] = game.snakes()[0].heading();
                game.step(&moves);
                seen.push(game.position().clone());
            }
        }
        let mut tried = game.position().clone();
        for _ in 0..100 {
            let other = &seen[dice.below(seen.len())];
            tried.reset_to(other);
            assert!(tried == *other && tried.contents().padded() == other.contents().padded(), "{other}");
        }
    }
}
