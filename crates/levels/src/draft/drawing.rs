//! A board while it is drawn. Unlike a map, it may have a portal that waits for its twin.

use std::fmt::{self, Write};

use snake_engine::{BoardPiece, Cell, Direction, Game, MAX_SNAKES, Map, Record, Rule, Rules, Setup};

/// Which other cells a stroke is repeated on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mirror {
    /// None.
    #[default]
    Off,
    /// Left and right are alike.
    Sideways,
    /// Top and bottom are alike.
    Upright,
    /// All four quarters are alike.
    Both,
}

/// The pieces of a board, row by row. It always has the player's head, and no body that lacks a head.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftBoard {
    width: usize,
    pieces: Vec<BoardPiece>,
}

impl DraftBoard {
    /// Reads what [`Display`](fmt::Display) or the engine wrote. Lines that start with `;` are passed over.
    pub(super) fn from_text(text: &str) -> Option<Self> {
        let rows = Vec::from_iter(text.lines().filter(|line| !line.starts_with(';')));
        let width = rows.first()?.len();
        let pieces =
            rows.iter().flat_map(|row| row.chars()).map(BoardPiece::from_symbol).collect::<Option<_>>()?;
        let drawing = Self { width, pieces };
        let is_whole = rows.iter().all(|row| row.len() == width) && drawing.count(BoardPiece::Head(0)) == 1;
        (is_whole && drawing.game(Rules::default(), 1).is_some()).then_some(drawing)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.pieces.len() / self.width
    }

    /// What is on `cell`. `None` off the board.
    pub fn get(&self, cell: Cell) -> Option<BoardPiece> {
        self.pieces.get(self.index(cell)).copied().filter(|_| usize::from(cell.x) < self.width)
    }

    /// The cells that hold `piece`, row by row.
    pub fn find(&self, piece: BoardPiece) -> impl Iterator<Item = Cell> {
        let places = self.pieces.iter().enumerate().filter(move |&(_, &other)| other == piece);
        places.map(|(index, _)| self.cell(index))
    }

    /// How many apples can be eaten before any falls. A crate with a mark is one.
    pub fn apples(&self) -> usize {
        self.count(BoardPiece::Food) + self.count(BoardPiece::Crate).min(self.count(BoardPiece::Mark))
    }

    /// How many snakes are drawn.
    pub fn snakes(&self) -> usize {
        self.pieces.iter().filter(|piece| matches!(piece, BoardPiece::Head(_))).count()
    }

    /// The portals that have no twin, each with its pair.
    pub fn lone_portals(&self) -> impl Iterator<Item = (Cell, u8)> {
        let lone = (0..BoardPiece::PORTAL_PAIRS).filter(|&pair| self.count(BoardPiece::Portal(pair)) == 1);
        lone.filter_map(|pair| Some((self.find(BoardPiece::Portal(pair)).next()?, pair)))
    }

    /// The portal to draw next: a lone one's twin, or else the first of a new pair. `None` if all are drawn.
    pub fn next_portal(&self) -> Option<BoardPiece> {
        let with = |ends| {
            (0..BoardPiece::PORTAL_PAIRS).map(BoardPiece::Portal).find(|&portal| self.count(portal) == ends)
        };
        with(1).or_else(|| with(0))
    }

    /// `cell`, and its images in `mirror`.
    pub fn images(&self, cell: Cell, mirror: Mirror) -> Vec<Cell> {
        let (x, y) = ((self.width - 1) as u8 - cell.x, (self.height() - 1) as u8 - cell.y);
        let mut cells = match mirror {
            Mirror::Off => vec![cell],
            Mirror::Sideways => vec![cell, Cell { x, ..cell }],
            Mirror::Upright => vec![cell, Cell { y, ..cell }],
            Mirror::Both => vec![cell, Cell { x, ..cell }, Cell { y, ..cell }, Cell { x, y }],
        };
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Draws `piece` on each of `cells`. A snake is cut short where it is drawn over, but the player's head
    /// stays. What a map has no room for, such as a third end of a portal, is not drawn.
    pub fn put(&mut self, cells: &[Cell], piece: BoardPiece) {
        let most = match piece {
            BoardPiece::Floor | BoardPiece::Wall | BoardPiece::Food => None,
            BoardPiece::Crate | BoardPiece::Mark => Some(Rules::MAX_FOOD.into()),
            BoardPiece::Portal(pair) if pair < BoardPiece::PORTAL_PAIRS => Some(2),
            BoardPiece::Portal(_) | BoardPiece::Head(_) | BoardPiece::Body(_) => Some(0),
        };
        let mut may_cut_a_snake = matches!(piece, BoardPiece::Portal(_));
        for &cell in cells {
            let old = self.get(cell).filter(|&old| old != BoardPiece::Head(0));
            if old.is_some() && most.is_none_or(|most| self.count(piece) < most) {
                may_cut_a_snake |=
                    matches!(old, Some(BoardPiece::Head(_) | BoardPiece::Body(_) | BoardPiece::Portal(_)));
                self.set(cell, piece);
            }
        }
        if may_cut_a_snake {
            self.mend_snakes();
        }
    }

    /// Draws snake `index` anew along `path`, head first, for as long as each cell lies beside the last.
    /// The next index that has no snake yet makes a new one.
    pub fn put_snake(&mut self, index: usize, path: &[Cell]) {
        let is_allowed = |cell| self.get(cell).is_some_and(|old| index == 0 || old != BoardPiece::Head(0));
        let path = Vec::from_iter(path.iter().copied().take_while(|&cell| is_allowed(cell)));
        let Some(&head) = path.first().filter(|_| index <= self.snakes() && index < MAX_SNAKES) else {
            return;
        };
        let own_head = BoardPiece::Head(index as u8);
        let old_body = self.bodies().into_iter().find(|body| self.get(body[0]) == Some(own_head));
        old_body.into_iter().flatten().for_each(|cell| self.set(cell, BoardPiece::Floor));
        // What the new snake lies on is cut off first, so that the rest of it cannot join the new one.
        path.iter().for_each(|&cell| self.set(cell, BoardPiece::Floor));
        self.drop_loose_segments();
        self.set(head, own_head);
        for pair in path.windows(2) {
            let leads_on = |way: &Direction| beside(pair[1], *way) == Some(pair[0]);
            let way = Direction::ALL
                .into_iter()
                .find(leads_on)
                .filter(|_| self.get(pair[1]) == Some(BoardPiece::Floor));
            let Some(way) = way else { break };
            self.set(pair[1], BoardPiece::Body(way));
        }
        self.mend_snakes();
    }

    /// Erases every snake after the first `count`, which is at least 1.
    pub(super) fn keep_snakes(&mut self, count: usize) {
        let heads = (count..MAX_SNAKES).flat_map(|snake| self.find(BoardPiece::Head(snake as u8)));
        self.put(&Vec::from_iter(heads), BoardPiece::Floor);
    }

    /// The same picture on a board that has grown or shrunk on the right and at the bottom.
    #[must_use]
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(*Map::SIDES.start(), *Map::SIDES.end()));
        let mut new = Self { width, pieces: vec![BoardPiece::Floor; width * height] };
        new.pieces =
            (0..width * height).map(|index| self.get(new.cell(index)).unwrap_or(BoardPiece::Floor)).collect();
        // A head that would be cut off is pushed along by the edge.
        if let Some(head) = self.find(BoardPiece::Head(0)).find(|&head| new.get(head).is_none()) {
            new.set(
                Cell::new(head.x.min((width - 1) as u8), head.y.min((height - 1) as u8)),
                BoardPiece::Head(0),
            );
        }
        new.mend_snakes();
        new
    }

    /// The game before any food falls, with at least `snakes` snakes if they have room.
    ///
    /// A lone portal is left out. The edges wrap if a snake lies across one, whatever `rules` say.
    pub(super) fn game(&self, rules: Rules, snakes: usize) -> Option<Game> {
        let map = self.map(|_| true)?;
        let tries = [(rules, snakes), (rules, 1), (rules.with(Rule::Wrap, 1), 1)];
        let start = |(rules, snakes)| Record::new(Setup::new(map.clone()).rules(rules).snakes(snakes)).ok();
        tries.into_iter().find_map(start).map(|record| record.opening().clone())
    }

    /// The map of the pieces that are `kept`, less the lone portals.
    fn map(&self, kept: impl Fn(BoardPiece) -> bool) -> Option<Map> {
        let pieces = self.pieces.iter().map(|&piece| if kept(piece) { piece } else { BoardPiece::Floor });
        let mut plain = Self { width: self.width, pieces: pieces.collect() };
        self.lone_portals().for_each(|(cell, _)| plain.set(cell, BoardPiece::Floor));
        Map::from_text(&plain.to_string()).ok()
    }

    /// The cells of each snake, head first. The engine's board says where a segment points, also through a portal.
    fn bodies(&self) -> Vec<Vec<Cell>> {
        let heads =
            Vec::from_iter((0..MAX_SNAKES as u8).flat_map(|snake| self.find(BoardPiece::Head(snake))));
        // The engine makes a board only for a game, which needs a snake. Any cell that a snake may lie on will do.
        let mut ground = self.clone();
        ground
            .pieces
            .iter_mut()
            .filter(|piece| matches!(piece, BoardPiece::Head(_)))
            .for_each(|it| *it = BoardPiece::Floor);
        heads.first().into_iter().for_each(|&head| ground.set(head, BoardPiece::Head(0)));
        let map = ground
            .map(|piece| matches!(piece, BoardPiece::Wall | BoardPiece::Portal(_) | BoardPiece::Head(_)));
        let Some(game) = map.and_then(|map| Game::new(Setup::new(map).with(Rule::Wrap, true)).ok()) else {
            return Vec::new();
        };
        let behind = |&cell: &Cell| {
            let segment = |way: Direction| {
                game.board()
                    .next(cell, way.opposite())
                    .filter(|&from| self.get(from) == Some(BoardPiece::Body(way)))
            };
            Direction::ALL.into_iter().find_map(segment)
        };
        heads.into_iter().map(|head| std::iter::successors(Some(head), behind).collect()).collect()
    }

    fn drop_loose_segments(&mut self) {
        let mut is_joined = vec![false; self.pieces.len()];
        self.bodies().into_iter().flatten().for_each(|cell| is_joined[self.index(cell)] = true);
        for (piece, is_joined) in self.pieces.iter_mut().zip(is_joined) {
            if matches!(piece, BoardPiece::Body(_)) && !is_joined {
                *piece = BoardPiece::Floor;
            }
        }
    }

    /// Erases what no longer leads to a head, and closes any gap in the heads' numbers.
    fn mend_snakes(&mut self) {
        let heads =
            Vec::from_iter((0..MAX_SNAKES as u8).flat_map(|snake| self.find(BoardPiece::Head(snake))));
        (0..).zip(heads).for_each(|(snake, cell)| self.set(cell, BoardPiece::Head(snake)));
        self.drop_loose_segments();
    }

    fn count(&self, piece: BoardPiece) -> usize {
        self.pieces.iter().filter(|&&other| other == piece).count()
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.width) as u8, (index / self.width) as u8)
    }

    fn set(&mut self, cell: Cell, piece: BoardPiece) {
        let index = self.index(cell);
        self.pieces[index] = piece;
    }
}

fn beside(cell: Cell, direction: Direction) -> Option<Cell> {
    let (dx, dy) = direction.offset();
    Some(Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?))
}

/// Board text, with a newline after each row.
impl fmt::Display for DraftBoard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.pieces.chunks(self.width);
        rows.flat_map(|row| row.iter().map(|piece| piece.symbol()).chain(['\n']))
            .try_for_each(|it| out.write_char(it))
    }
}
