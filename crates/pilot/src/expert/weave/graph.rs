//! The cells that a loop must visit, and the links that it may use.

use snake_engine::Direction::{Down, Right};

use crate::expert::floor::Floor;
use crate::expert::lanes::Twins;
use crate::expert::table::{Spot, Table};

/// Four cells of floor, row by row.
pub type Square = [Spot; 4];

pub struct Graph {
    pub spots: Vec<Spot>,
    pub twins: Option<Twins>,
    /// For each cell, the neighbours that it may be linked to. The cell itself stands in for the rest.
    pub partners: Table<[Spot; 4]>,
    /// The squares of the 2×2 grid that fits the floor best.
    pub blocks: Vec<Square>,
    /// Every square. Those that straddle two blocks come first: a street plan has its junctions there.
    pub squares: Vec<Square>,
}

impl Graph {
    /// A loop visits as many dark cells of the chessboard as light ones. With one too many, two
    /// cells of that colour must be twins, and each such pair gives a graph. With more, there is none.
    pub fn choices(floor: &Floor) -> impl Iterator<Item = Self> {
        let dark = floor.spots.iter().filter(|&&spot| is_dark(floor, spot)).count();
        let light = floor.spots.len() - dark;
        let twins = match dark.abs_diff(light) {
            0 => vec![None],
            1 => diagonals(floor, dark > light).into_iter().map(Some).collect(),
            _ => Vec::new(),
        };
        twins.into_iter().map(|twins| Self::new(floor, twins))
    }

    fn new(floor: &Floor, twins: Option<Twins>) -> Self {
        let is_visited = |spot: Spot| twins.is_none_or(|twins| spot != twins.left_out);
        // The twin that is visited may touch only the neighbours that it shares with the other.
        let suits_twins = |a: Spot, b: Spot| {
            twins.is_none_or(|twins| a != twins.linked || floor.neighbours[twins.left_out].contains(&b))
        };
        let may_lead = |a, b| is_visited(a) && suits_twins(a, b);
        // An edge that wraps on an odd side joins two cells of one colour.
        let fits = |a, b| may_lead(a, b) && may_lead(b, a) && is_dark(floor, a) != is_dark(floor, b);
        let has_four_sides = |&[a, b, c, d]: &Square| fits(a, b) && fits(b, d) && fits(d, c) && fits(c, a);
        let mut squares: Vec<Square> = squares(floor).filter(has_four_sides).collect();

        let offset = |&[corner, ..]: &Square| {
            let (x, y) = floor.coordinates(corner);
            (x % 2, y % 2)
        };
        let blocks_at = |grid| squares.iter().copied().filter(|square| offset(square) == grid).collect();
        let grids = [(1, 1), (1, 0), (0, 1), (0, 0)].map(blocks_at);
        let blocks: Vec<Square> = grids.into_iter().max_by_key(Vec::len).unwrap_or_default();
        let are_blocks_dark = blocks.first().map(|block| is_dark(floor, block[0]));
        squares.sort_by_key(|square| Some(is_dark(floor, square[0])) == are_blocks_dark);

        let partners = |a: Spot| floor.neighbours[a].map(|b| if fits(a, b) { b } else { a });
        let spots = floor.spots.iter().copied().filter(|&spot| is_visited(spot)).collect();
        Self { spots, twins, partners: Table::from_fn(floor.area(), partners), blocks, squares }
    }

    /// How many cells there are, walls included.
    pub fn area(&self) -> usize {
        self.partners.len()
    }
}

fn is_dark(floor: &Floor, spot: Spot) -> bool {
    let (x, y) = floor.coordinates(spot);
    (x + y).is_multiple_of(2)
}

/// The diagonals of one colour. Those in a corner come first, as the loop must bend there anyway.
fn diagonals(floor: &Floor, dark: bool) -> Vec<Twins> {
    let diagonal = |[a, b, c, d]: Square| if is_dark(floor, a) == dark { [a, d] } else { [b, c] };
    let mut diagonals: Vec<_> = squares(floor).map(diagonal).collect();
    diagonals.sort_by_cached_key(|ends| ends.map(|end| floor.around(end).count()).into_iter().min());
    diagonals.into_iter().map(|[linked, left_out]| Twins { linked, left_out }).collect()
}

fn squares(floor: &Floor) -> impl Iterator<Item = Square> {
    floor.spots.iter().filter_map(|&spot| {
        let (right, below) = (floor.next(spot, Right)?, floor.next(spot, Down)?);
        Some([spot, right, below, floor.next(right, Down)?])
    })
}
