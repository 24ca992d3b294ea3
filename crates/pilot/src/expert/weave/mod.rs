//! Lanes for a floor that no street plan suits, such as one with margins a single cell wide.
//!
//! Colour the cells like a chessboard, and tile the floor twice with dominoes and 2×2 squares. In one
//! tiling let each dark cell feed the light cells of its tile; in the other, the reverse. Every tile
//! is then a junction, so all that is left is to shift tiles until the lanes are connected.

mod parts;
mod tiling;

use snake_engine::Direction::{self, Down, Right};
use snake_engine::SplitMix64;

use self::parts::Parts;
use self::tiling::{Cover, Tiling, pair};
use super::floor::{Floor, Spot};
use super::lanes::{Lanes, Twins};
use super::table::Table;

/// How many cells the search may look at. Whether a floor can be filled is NP-hard, so it may fail.
const WORK: usize = 3_000_000;
const SHIFTS_PER_CELL: usize = 4;
const MOST_TRIES: usize = 32;
/// To get out of a dead end, one shift in this many, times the number of parts, may add a part.
const ODDS_OF_WORSE: usize = 20;
const CORNERS_TRIED: usize = 5;

/// Searches for lanes, starting from 2×2 blocks at each of the four offsets.
pub fn lanes(floor: &Floor) -> Option<Lanes> {
    let dark = floor.spots.iter().filter(|&&spot| is_dark(floor, spot)).count();
    let light = floor.spots.len() - dark;
    let twins: Vec<Option<Twins>> = match dark.abs_diff(light) {
        0 => vec![None],
        1 => corners(floor, dark > light).map(Some).take(CORNERS_TRIED).collect(),
        _ => return None,
    };
    let mut dice = SplitMix64::new(0);
    let mut offsets = [(0, 0), (1, 1), (0, 1), (1, 0)];
    offsets.sort_by_cached_key(|&offset| misfits(floor, offset));
    // The offset that fits best gets every other try. Fresh tries do better than one long one.
    let shifts = (SHIFTS_PER_CELL * floor.spots.len()).min(WORK / 2 / floor.area());
    let tries = (WORK / (shifts * floor.area()).max(1)).min(MOST_TRIES);
    (0..tries).find_map(|number| {
        let offset = offsets[if number % 2 == 0 { 0 } else { (number / 2 + 1) % offsets.len() }];
        let twins = *twins.get(number % twins.len().max(1))?;
        let mut weave = Weave::new(floor, twins, offset)?;
        if number > 0 {
            weave.shuffle(&mut dice);
        }
        Lanes::checked(floor, weave.connect(shifts, &mut dice).links, twins)
    })
}

fn is_dark(floor: &Floor, spot: Spot) -> bool {
    let (x, y) = floor.coordinates(spot);
    (x + y).is_multiple_of(2)
}

/// The corners of one colour, each with the cell that could be its twin.
fn corners(floor: &Floor, dark: bool) -> impl Iterator<Item = Twins> {
    let is_corner = move |spot: Spot| is_dark(floor, spot) == dark && floor.around(spot).count() == 2;
    floor.spots.iter().copied().filter(move |&spot| is_corner(spot)).filter_map(|linked| {
        let diagonal = |way: Direction| {
            floor.next(linked, way.clockwise())?;
            floor.next(floor.next(linked, way)?, way.clockwise())
        };
        Some(Twins { linked, left_out: Direction::ALL.into_iter().find_map(diagonal)? })
    })
}

/// The 2×2 square of floor whose top left cell is `spot`, row by row.
fn square(floor: &Floor, spot: Spot) -> Option<[Spot; 4]> {
    let (right, below) = (floor.next(spot, Right)?, floor.next(spot, Down)?);
    Some([spot, right, below, floor.next(right, Down)?])
}

fn blocks(floor: &Floor, offset: (usize, usize)) -> impl Iterator<Item = [Spot; 4]> {
    let is_on_grid = move |&spot: &Spot| {
        let (x, y) = floor.coordinates(spot);
        (x % 2, y % 2) == offset
    };
    floor.spots.iter().copied().filter(is_on_grid).filter_map(|spot| square(floor, spot))
}

/// How many cells the blocks at `offset` leave out.
fn misfits(floor: &Floor, offset: (usize, usize)) -> usize {
    floor.spots.len().saturating_sub(4 * blocks(floor, offset).count())
}

struct Weave<'a> {
    floor: &'a Floor,
    /// The cells to tile, and for each of them the neighbours that it may share a domino with.
    spots: Vec<Spot>,
    partners: Table<[Spot; 4]>,
    squares: Vec<[Spot; 4]>,
    tilings: [Tiling; 2],
}

/// What two tilings make together.
struct Cloth {
    links: Vec<(Spot, Spot)>,
    /// The neighbours that lie in different parts.
    gaps: Vec<(Spot, Spot)>,
    parts: usize,
}

impl<'a> Weave<'a> {
    /// Covers the blocks with dominoes, across in one tiling and down in the other, and then the rest.
    fn new(floor: &'a Floor, twins: Option<Twins>, offset: (usize, usize)) -> Option<Self> {
        let is_tiled = |spot: Spot| twins.is_none_or(|twins| spot != twins.left_out);
        // An edge that wraps on an odd side joins two cells of one colour.
        let fits = |a: Spot, b: Spot| is_tiled(a) && is_tiled(b) && is_dark(floor, a) != is_dark(floor, b);
        let is_tile = |&[a, b, c, d]: &[Spot; 4]| fits(a, b) && fits(a, c) && fits(b, d);
        let bare = Table::from_fn(floor.area(), |spot| spot);
        let mut weave = Self {
            floor,
            spots: floor.spots.iter().copied().filter(|&spot| is_tiled(spot)).collect(),
            partners: Table::from_fn(floor.area(), |a| {
                floor.neighbours[a].map(|b| if fits(a, b) { b } else { a })
            }),
            squares: floor.spots.iter().filter_map(|&spot| square(floor, spot)).filter(is_tile).collect(),
            tilings: [bare.clone(), bare],
        };
        for [a, b, c, d] in blocks(floor, offset).filter(is_tile) {
            for (layer, first, second) in [(0, a, b), (0, c, d), (1, a, c), (1, b, d)] {
                pair(&mut weave.tilings[layer], first, second);
            }
        }
        let (mut cover, mut allowance) = (Cover::new(floor.area()), WORK);
        for tiling in &mut weave.tilings {
            for &spot in &weave.spots {
                if tiling[spot] == spot {
                    cover.extend(tiling, &weave.partners, spot, &[]).then_some(())?;
                    allowance = allowance.checked_sub(cover.work())?;
                }
            }
        }
        Some(weave)
    }

    /// Changes which square a domino joins when it could join either of two.
    fn shuffle(&mut self, dice: &mut SplitMix64) {
        self.squares.sort_by_cached_key(|_| dice.next_u64());
    }

    /// Forces dominoes across the gaps between parts, and keeps the shifts that add no part.
    fn connect(&mut self, shifts: usize, dice: &mut SplitMix64) -> Cloth {
        let mut cloth = self.cloth();
        let mut cover = Cover::new(self.floor.area());
        for _ in 0..shifts {
            let Some(&(a, b)) = cloth.gaps.get(dice.below(cloth.gaps.len())) else { break };
            // Half of the shifts are made beside the gap, where they may clear the way for another.
            let beside = |spot: Spot, side: usize| (spot, self.partners[spot][side]);
            let (a, b) =
                if dice.below(2) == 0 { (a, b) } else { beside([a, b][dice.below(2)], dice.below(4)) };
            let (layer, may_worsen) = (dice.below(2), dice.below(ODDS_OF_WORSE * cloth.parts) == 0);
            if a == b || self.tilings[layer][a] == b {
                continue;
            }
            let before = self.tilings[layer].clone();
            let tiling = &mut self.tilings[layer];
            let (loose, other) = (tiling[a], tiling[b]);
            (tiling[loose], tiling[other]) = (loose, other);
            pair(tiling, a, b);
            let shifted = cover.extend(tiling, &self.partners, loose, &[a, b]).then(|| self.cloth());
            match shifted.filter(|shifted| shifted.parts <= cloth.parts + usize::from(may_worsen)) {
                Some(better) => cloth = better,
                None => self.tilings[layer] = before,
            }
        }
        cloth
    }

    fn cloth(&self) -> Cloth {
        let (mut links, mut parts) = (Vec::new(), Parts::new(self.floor.area()));
        let mut link = |parts: &mut Parts, layer: usize, a: Spot, b: Spot| {
            parts.join(a, b);
            links.push(if is_dark(self.floor, a) == (layer == 0) { (a, b) } else { (b, a) });
        };
        for (layer, tiling) in self.tilings.iter().enumerate() {
            self.spots
                .iter()
                .filter(|&&a| a < tiling[a])
                .for_each(|&a| link(&mut parts, layer, a, tiling[a]));
        }
        // Two dominoes side by side become a square: first where that joins parts, then anywhere.
        let mut is_squared = Table::new(self.floor.area(), [false; 2]);
        for must_join in [true, false] {
            for (layer, tiling) in self.tilings.iter().enumerate() {
                for [a, b, c, d] in self.squares.iter().flat_map(|&[a, b, c, d]| [[a, b, c, d], [a, c, b, d]])
                {
                    let is_possible =
                        tiling[a] == b && tiling[c] == d && !is_squared[a][layer] && !is_squared[c][layer];
                    if is_possible && !(must_join && parts.root(a) == parts.root(c)) {
                        [a, b, c, d].into_iter().for_each(|spot| is_squared[spot][layer] = true);
                        link(&mut parts, layer, a, c);
                        link(&mut parts, layer, b, d);
                    }
                }
            }
        }
        let neighbours = self.spots.iter().flat_map(|&a| self.partners[a].map(|b| (a, b)));
        let gaps = neighbours.filter(|&(a, b)| a < b && parts.root(a) != parts.root(b)).collect();
        Cloth { links, gaps, parts: self.spots.iter().filter(|&&spot| parts.root(spot) == spot).count() }
    }
}
