//! Refits the expert's weights, starting from those that it has, and rewrites `src/expert/fitted.rs`.
//!
//! ```text
//! cargo run --release -p snake-pilot --example tune -- [PAIRS]
//! ```
//!
//! The method is Spall's simultaneous perturbation. Two games are played with every weight nudged in
//! opposite directions, and the weights move a little towards the better game. Two things cut the noise:
//! a weight is judged only by the meals at the fills where it applies, and the luck of where each piece
//! of food fell is taken off.

use std::collections::VecDeque;
use std::error::Error;
use std::fmt::Write;

use snake_engine::{Board, Cell, Game, Grid, Map, Setup, SplitMix64};
use snake_pilot::{Expert, Mark, Pilot};

const KNOTS: usize = 6;
type Curve = [f32; KNOTS];
type Curves = [Curve; TERMS.len()];

/// Each weight, and how far it is nudged.
const TERMS: [(&str, f32); 10] = [
    ("near", 0.22),
    ("far", 0.25),
    ("spread", 0.25),
    ("seam", 0.4),
    ("outskirts", 0.3),
    ("delay", 0.02),
    ("fade", 0.25),
    ("old_body", 0.13),
    ("rim", 0.7),
    ("wall", 0.5),
];
/// How far a pair of games with the usual difference moves each weight, in nudges.
const RATE: f32 = 0.025;
/// How much of a piece's luck shows in the steps. A long way to go is also a chance to tidy up.
const LUCK_KEPT: f32 = 0.9;
/// The pairs of games on 30x30. The smaller board gets more, as its games are short.
const PAIRS: usize = 900;

/// How much further the food is, by way of `exits`, than the mean free cell. Its own mean is zero.
fn bad_luck(game: &Game, exits: &Grid<Vec<Cell>>) -> f32 {
    let snake = &game.snakes()[0];
    let mut gates = game.board().grid(0);
    snake.cells().rev().zip(1..).for_each(|(cell, gate)| gates[cell] = gate);
    let (mut to_food, mut total, mut free) = (0, 0, 0);
    let mut waiting = VecDeque::from([(snake.head(), 1)]);
    while let Some((from, moves)) = waiting.pop_front() {
        for &cell in &exits[from] {
            if gates[cell] == 0 {
                (total, free) = (total + moves, free + 1);
                to_food += moves * u32::from(game.food() == [cell]);
            }
            if gates[cell] <= moves {
                gates[cell] = u32::MAX;
                waiting.push_back((cell, moves + 1));
            }
        }
    }
    to_food as f32 - total as f32 / free.max(1) as f32
}

/// Sets the `exits` of each cell to the lanes in `marks`, and says whether there are any. If not, any move is one.
fn note_exits(exits: &mut Grid<Vec<Cell>>, board: &Board, marks: &[(Cell, Mark)]) -> bool {
    for cell in board.cells() {
        exits[cell] = if marks.is_empty() { board.neighbours(cell).collect() } else { Vec::new() };
    }
    for &(cell, mark) in marks {
        let Mark::Lane(way) = mark else { continue };
        exits[cell].extend(board.next(cell, way));
    }
    !marks.is_empty()
}

/// Plays a game, and shares its steps out among the knots by the fill at which they were taken.
fn steps_by_knot(mut game: Game, curves: Curves) -> Curve {
    let board = game.board().clone();
    let mut pilot = Expert::with_weights(game.view(0), curves);
    let (mut exits, mut steps, mut has_eaten) = (board.grid(Vec::new()), [0.0; KNOTS], false);
    let mut is_on_lanes = false;
    while !game.is_over() {
        let direction = pilot.steer(game.view(0));
        let cost = if has_eaten { 1.0 - LUCK_KEPT * bad_luck(&game, &exits) } else { 1.0 };
        let place = (game.snakes()[0].length() * (KNOTS - 1)) as f32 / board.floor_count() as f32;
        steps[place as usize] += cost * (1.0 - place.fract());
        steps[place as usize + 1] += cost * place.fract();
        has_eaten = game.step(&[direction]).ate(0);
        if has_eaten && !is_on_lanes {
            is_on_lanes = note_exits(&mut exits, &board, &pilot.marks(game.view(0)));
        }
    }
    steps
}

fn each_weight(value: impl Fn(usize, usize) -> f32) -> Curves {
    std::array::from_fn(|term| std::array::from_fn(|knot| value(term, knot)))
}

/// The mean of the weights over the second half of the fit.
fn fit(side: usize, mut curves: Curves, pairs: usize) -> Result<Curves, Box<dyn Error>> {
    let setup = Setup::new(Map::open(side, side)?);
    let (mut dice, mut variance, mut mean) = (SplitMix64::new(side as u64), [0.0; KNOTS], curves);
    for pair in 0..pairs {
        // The benchmarks use small seeds, which a random one all but never is.
        let game = Game::new(setup.clone().seed(dice.next_u64()))?;
        let nudges = TERMS.map(|(_, size)| [(); KNOTS].map(|()| [-size, size][dice.below(2)]));
        let nudged = |sign: f32| each_weight(|term, knot| curves[term][knot] + sign * nudges[term][knot]);
        let [up, down] = [1.0, -1.0].map(|sign| steps_by_knot(game.clone(), nudged(sign)));
        let harm: Curve = std::array::from_fn(|knot| {
            let difference = up[knot] - down[knot];
            variance[knot] += (difference * difference - variance[knot]) / (pair + 1) as f32;
            difference / variance[knot].sqrt().max(1.0)
        });
        curves = each_weight(|term, knot| curves[term][knot] - RATE * harm[knot] * nudges[term][knot]);
        let counted = (pair.saturating_sub(pairs / 2) + 1) as f32;
        mean = each_weight(|term, knot| mean[term][knot] + (curves[term][knot] - mean[term][knot]) / counted);
        eprint!("\r{side}x{side}: {} of {pairs} pairs", pair + 1);
    }
    eprintln!();
    Ok(mean)
}

fn main() -> Result<(), Box<dyn Error>> {
    let pairs = std::env::args_os().nth(1).map_or(Ok(PAIRS), |text| text.to_string_lossy().parse());
    let pairs = pairs.map_err(|_| "PAIRS must be a whole number")?;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/expert/fitted.rs");
    let mut rows = String::new();
    for (side, curves) in Expert::FITTED {
        writeln!(rows, "    ({side}, [")?;
        for (curve, (name, _)) in
            fit(side, curves, pairs.saturating_mul(30 * 30 * 30) / side.pow(3))?.iter().zip(TERMS)
        {
            writeln!(
                rows,
                "        [{}], // {name}",
                curve.map(|weight| format!("{weight:5.2}")).join(", ")
            )?;
        }
        writeln!(rows, "    ]),")?;
    }
    let old = std::fs::read_to_string(path)?;
    let (heading, _) = old.split_once("= [\n").ok_or("fitted.rs has no table")?;
    Ok(std::fs::write(path, format!("{heading}= [\n{rows}];\n"))?)
}
