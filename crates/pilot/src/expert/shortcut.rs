//! A route that does not keep to the lanes, and yet is safe: wherever the next food falls, a ramp leads back.
//!
//! A meal brings one new piece of food. So of some ramps that have no free cell in common, one has no food on it.
//! A meal in a corner leaves only one way on. All the ramps then begin with that *stem*, and are made for a
//! snake that has to eat on every cell of it.

use super::floor::{Floor, Spot};
use super::lanes::{Lanes, linked};
use super::takeover::clear_ramp;
use super::timetable::{SHUT, Time, Timetable};

/// A snake that is longer than this, or covers more of the floor, finds ramps too seldom.
const LONGEST_SNAKE: usize = 135;
const LARGEST_FILL: f32 = 0.22;
/// On a larger floor, the search for ramps would hold up a move.
const LARGEST_FLOOR: usize = 64 * 64;
const LONGEST_STEM: Time = 8;
const MOST_RAMPS: usize = 24;
/// A retreat goes on for this many moves before the next try at a route to food.
const MOVES_OF_RETREAT: usize = 2;

#[derive(Clone, Debug)]
pub struct Shortcut {
    /// Each leads from the head onto the lanes. The first is being followed.
    runs: Vec<Vec<Spot>>,
    /// How many of its moves are to be played.
    moves: usize,
}

impl Shortcut {
    /// Whether it is worth looking for one. More food stands in the way of the ramps.
    pub fn pays(Timetable { body, food, floor_count, .. }: &Timetable) -> bool {
        let longest = LONGEST_SNAKE.min((LARGEST_FILL * *floor_count as f32) as usize);
        body.len() <= longest && food.len() == 1 && *floor_count <= LARGEST_FLOOR
    }

    /// The shortcut along `route`, if that ends in a meal after which the snake can surely get onto one of `choices`.
    pub fn checked(floor: &Floor, choices: &[Lanes], timetable: &Timetable, route: &[Spot]) -> Option<Self> {
        route.last().filter(|&&meal| timetable.has_food[meal])?;
        let (mut run, mut after) = (route.to_vec(), timetable.after_meal(route));
        let is_home = |lanes: &Lanes| {
            lanes.moves_to_clear(&after.body) == 0
                && linked(lanes.exits(), after.head).any(|exit| after.gates[exit] <= 1)
        };
        if choices.iter().any(is_home) {
            return Some(Self { runs: vec![run], moves: route.len() });
        }
        let mut stem = 0;
        while let [only] = openings(floor, &after)[..]
            && after.gates[only] == 0
            && !after.has_food[only]
            && stem < LONGEST_STEM
        {
            run.push(only);
            (after, stem) = (after.after_meal(&[only]), stem + 1);
        }
        let runs = ramps(choices, &after, stem)?.iter().map(|ramp| [&run[..], ramp].concat()).collect();
        Some(Self { runs, moves: route.len() })
    }

    pub fn route(&self) -> &[Spot] {
        &self.runs[0][..self.moves]
    }

    /// The next few moves back to the lanes, once so many have been `played` and have led to `timetable`.
    pub fn retreat(self, played: usize, timetable: &Timetable) -> Option<Self> {
        let rests = self.runs.iter().filter_map(|run| run.strip_prefix(&self.runs[0][..played]));
        let mut runs = Vec::from_iter(rests.filter(|rest| !rest.is_empty()).map(<[Spot]>::to_vec));
        runs.sort_by_key(|run| run.iter().filter(|&&spot| timetable.has_food[spot]).count());
        Some(Self { moves: runs.first()?.len().min(MOVES_OF_RETREAT), runs })
    }
}

/// The cells that the head can enter now.
fn openings(floor: &Floor, timetable: &Timetable) -> Vec<Spot> {
    floor.around(timetable.head).filter(|&spot| timetable.gates[spot] <= 1).collect()
}

/// Ramps with no food on them, such that no cell on which food can fall lies on them all.
///
/// Those cells are the free ones, and any that the tail leaves if the snake does not eat on a `stem` so long.
fn ramps(choices: &[Lanes], timetable: &Timetable, stem: Time) -> Option<Vec<Vec<Spot>>> {
    let mut ramps = vec![clear_ramp(choices, timetable, &[])?];
    let mut on_all = Vec::from_iter(ramps[0].iter().copied().filter(|&spot| timetable.gates[spot] <= stem));
    while let Some(&nearest) = on_all.first() {
        if ramps.len() == MOST_RAMPS {
            return None;
        }
        let mut without = timetable.clone();
        without.gates[nearest] = SHUT;
        let ramp = clear_ramp(choices, &without, &on_all)?;
        on_all.retain(|spot| ramp.contains(spot));
        ramps.push(ramp);
    }
    Some(ramps)
}

#[cfg(test)]
mod tests {
    use snake_engine::{Game, Rule, Setup};

    use super::*;
    use crate::expert::streets;
    use crate::{Bfs, Pilot};

    /// The same snake in a new game, whose only food is on `spot`.
    fn with_food(game: &Game, spot: Spot) -> Game {
        let (cell, mut text) = (game.board().cell(spot.into()), game.to_string().replace('*', "."));
        let place = usize::from(cell.y) * (game.board().width() + 1) + usize::from(cell.x);
        text.replace_range(place..=place, "*");
        Game::new(Setup::new(text.parse().unwrap()).rules(game.rules())).unwrap()
    }

    /// Retreats to the end, with food on each free cell in turn after every meal. Returns how many meals came in a row.
    fn retreat_from_any_food(game: &Game, shortcut: &Shortcut, played: usize, choices: &[Lanes]) -> usize {
        let free = game.board().floor().filter(|&cell| !game.view(0).has_snake(cell));
        let meals = free.map(|cell| {
            let mut game = with_food(game, game.board().index(cell) as Spot);
            let (mut shortcut, mut played) = (shortcut.clone(), played);
            while let Some(next) = shortcut.retreat(played, &Timetable::new(game.view(0))) {
                let (view, target) = (game.view(0), game.board().cell(next.route()[0].into()));
                let way = view
                    .safe_directions()
                    .find(|&way| view.board().next(view.me().head(), way) == Some(target));
                if game.step(&[way.unwrap_or_else(|| panic!("no way to {target} in\n{game}"))]).ate(0) {
                    return 1 + retreat_from_any_food(&game, &next, 1, choices);
                }
                (shortcut, played) = (next, 1);
            }
            let body = Timetable::new(game.view(0)).body;
            assert!(choices.iter().any(|lanes| lanes.moves_to_clear(&body) == 0), "{game}");
            0
        });
        meals.max().unwrap()
    }

    #[test]
    fn wherever_food_falls_after_a_shortcut_a_retreat_ends_on_the_lanes() {
        let (mut checked, mut with_a_stem) = (0, 0);
        for seed in 0..60 {
            let map = ["6x6", "7x6", "7x7"][seed as usize % 3].parse().unwrap();
            let mut game = Game::new(Setup::new(map).with(Rule::Wrap, seed % 4 == 0).seed(seed)).unwrap();
            let floor = Floor::new(game.board());
            let choices =
                Vec::from_iter(streets::plans(&floor).into_iter().flat_map(|it| [it.reversed(), it]));
            // This pilot knows no lanes, and takes no care.
            let (mut pilot, mut before, mut route) =
                (Bfs::new(seed), Timetable::new(game.view(0)), Vec::new());
            while !game.is_over() && game.meals() < 12 {
                let has_eaten = game.step(&[pilot.steer(game.view(0))]).ate(0);
                route.push(game.board().index(game.snakes()[0].head()) as Spot);
                if has_eaten {
                    if let Some(shortcut) = Shortcut::checked(&floor, &choices, &before, &route) {
                        checked += 1;
                        with_a_stem +=
                            usize::from(retreat_from_any_food(&game, &shortcut, route.len(), &choices) > 0);
                    }
                    (before, route) = (Timetable::new(game.view(0)), Vec::new());
                }
            }
        }
        assert!(checked > 300 && with_a_stem > 20, "{checked} shortcuts, {with_a_stem} with a stem");
    }
}
