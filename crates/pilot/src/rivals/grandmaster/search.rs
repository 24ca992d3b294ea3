//! Looks ahead at the moves of both sides.
//!
//! The snakes move at once, but the search lets a rival see each move before it answers. That is the cautious view:
//! what is safe in it is safe whatever the rival does. It is minimax with alpha-beta pruning, one step deeper each
//! time until the work is used up.

use std::cmp::{max_by_key, min_by_key};

use snake_engine::{Direction, MAX_SNAKES, Position, View};

use super::judge::{Judge, WON};

/// It never looks more steps ahead than this.
const DEEPEST: usize = 24;
/// The work of copying and stepping a small position.
const STEP_WORK: usize = 30;
/// More than any position is worth.
const UNBOUNDED: i32 = 2 * WON;

/// A move that may be made now.
#[derive(Clone, Copy, Debug)]
pub(super) struct FirstMove {
    pub direction: Direction,
    /// What is known for or against it apart from the search.
    pub bias: i32,
}

/// What a line of play is worth, and this snake's move at each step of it.
#[derive(Clone, Copy)]
struct Outlook {
    worth: i32,
    moves: [Option<Direction>; DEEPEST],
}

impl Outlook {
    fn worth(worth: i32) -> Self {
        Self { worth, moves: [None; DEEPEST] }
    }
}

struct OutOfWork;

/// Each side has already found a way to get its own bound, so only a worth between the two can matter.
#[derive(Clone, Copy)]
struct Bounds {
    mine: i32,
    theirs: i32,
}

pub(super) struct Lookahead<'a> {
    me: usize,
    judge: Judge<'a>,
    /// How many steps ahead it is looking, and how much work it may do for that.
    depth: usize,
    budget: usize,
    /// The position now, and after each step of the line of play that is being tried.
    line: Vec<Position>,
    /// For each cell and snake, the move from there that last proved best. Trying it first prunes the most.
    favourites: Vec<[Option<Direction>; MAX_SNAKES]>,
}

impl<'a> Lookahead<'a> {
    pub fn new(view: View<'_>, judge: Judge<'a>) -> Self {
        let (line, favourites) =
            (vec![view.position().clone()], vec![[None; MAX_SNAKES]; view.board().area()]);
        Self { me: view.index(), judge, depth: 1, budget: usize::MAX, line, favourites }
    }

    /// The moves that it expects to make, beginning with the best of `candidates` that this much `work` finds.
    ///
    /// The first step is searched whatever it costs.
    pub fn plan(&mut self, candidates: &mut [FirstMove], work: usize) -> Vec<Direction> {
        let mut best = Outlook::worth(0);
        while self.put_best_first(candidates, &mut best).is_ok()
            && candidates.len() > 1
            && best.worth.abs() < WON / 2
            && self.depth < DEEPEST
        {
            (self.depth, self.budget) = (self.depth + 1, work);
        }
        best.moves.into_iter().flatten().collect()
    }

    /// The last depth's best comes first. So if the work runs out halfway, `best` is no worse for it.
    fn put_best_first(&mut self, candidates: &mut [FirstMove], best: &mut Outlook) -> Result<(), OutOfWork> {
        best.worth = -UNBOUNDED;
        for place in 0..candidates.len() {
            let FirstMove { direction, bias } = candidates[place];
            let outlook =
                self.after_worst_reply(0, direction, Bounds { mine: best.worth - bias, theirs: UNBOUNDED })?;
            if outlook.worth + bias > best.worth {
                *best = Outlook { worth: outlook.worth + bias, ..outlook };
                candidates[..=place].rotate_right(1);
            }
        }
        Ok(())
    }

    /// What follows from the line's position at `step`, if this snake makes its best move there.
    fn after_best_move(&mut self, step: usize, mut bounds: Bounds) -> Result<Outlook, OutOfWork> {
        if self.judge.work > self.budget {
            return Err(OutOfWork);
        }
        if let Some(worth) = self.judge.result(&self.line[step], step as i32) {
            return Ok(Outlook::worth(worth));
        }
        if step == self.depth {
            return Ok(Outlook::worth(self.judge.estimate(&self.line[step], step as i32)));
        }
        let mut best = Outlook::worth(-UNBOUNDED);
        for direction in self.moves(step, self.me) {
            best = max_by_key(self.after_worst_reply(step, direction, bounds)?, best, |it| it.worth);
            if best.worth > bounds.mine {
                bounds.mine = best.worth;
                self.favour(step, self.me, direction);
            }
            if best.worth >= bounds.theirs {
                break;
            }
        }
        Ok(best)
    }

    /// What follows from `direction` after the worst reply. Of several rivals, one chooses while the others make their
    /// favourite moves, as trying every mix would leave no work for depth.
    fn after_worst_reply(
        &mut self,
        step: usize,
        direction: Direction,
        mut bounds: Bounds,
    ) -> Result<Outlook, OutOfWork> {
        let mut usual = self.favourite_moves(step);
        usual[self.me] = direction;
        let (mut worst, mut has_tried_usual) = (Outlook::worth(UNBOUNDED), false);
        for rival in 0..self.line[step].snakes().len() {
            if rival == self.me || !self.line[step].snakes()[rival].is_alive() {
                continue;
            }
            for reply in self.moves(step, rival) {
                if reply == usual[rival] && std::mem::replace(&mut has_tried_usual, true) {
                    continue;
                }
                let mut moves = usual;
                moves[rival] = reply;
                let gain = self.play(step, &moves);
                let rest = Bounds { mine: bounds.mine - gain, theirs: bounds.theirs - gain };
                let mut outlook = self.after_best_move(step + 1, rest)?;
                (outlook.worth, outlook.moves[step]) = (outlook.worth + gain, Some(direction));
                worst = min_by_key(worst, outlook, |it| it.worth);
                if worst.worth < bounds.theirs {
                    bounds.theirs = worst.worth;
                    self.favour(step, rival, reply);
                }
                if worst.worth <= bounds.mine {
                    return Ok(worst);
                }
            }
        }
        Ok(worst)
    }

    /// Makes the line's position after `step`, and gives the worth of the points that are scored on the way.
    fn play(&mut self, step: usize, moves: &[Direction]) -> i32 {
        if self.line.len() == step + 1 {
            self.line.push(self.line[step].clone());
        }
        let (earlier, later) = self.line.split_at_mut(step + 1);
        let (before, after) = (&earlier[step], &mut later[0]);
        after.reset_to(before);
        after.step(moves);
        self.judge.work += STEP_WORK + after.board().area() / 64;
        self.judge.gain(before, after, step as i32 + 1)
    }

    /// The moves of `snake` that are worth trying, its favourite first. If all of them crash, it has just one.
    fn moves(&self, step: usize, snake: usize) -> impl Iterator<Item = Direction> + use<> {
        let view = self.line[step].view(snake);
        let favourite = self.favourites[view.board().index(view.me().head())][snake];
        let first = favourite.unwrap_or(view.me().heading());
        let ways = [first, first.clockwise(), first.opposite(), first.opposite().clockwise()];
        let open = ways.map(|way| may_live(view, way).then_some(way));
        open.into_iter().flatten().chain((open == [None; 4]).then_some(first))
    }

    fn favourite_moves(&self, step: usize) -> [Direction; MAX_SNAKES] {
        let snakes = self.line[step].snakes().len();
        let favourite = |snake| (snake < snakes).then(|| self.moves(step, snake).next())?;
        std::array::from_fn(|snake| favourite(snake).unwrap_or(Direction::Up))
    }

    fn favour(&mut self, step: usize, snake: usize, direction: Direction) {
        let position = &self.line[step];
        self.favourites[position.board().index(position.snakes()[snake].head())][snake] = Some(direction);
    }
}

/// Whether `direction` is safe, or follows a rival's tail, which moves on unless the rival grows.
pub(super) fn may_live(view: View<'_>, direction: Direction) -> bool {
    let follows_tail = || {
        let target = view.board().next(view.me().head(), direction);
        view.me().obeyed(direction) == direction && view.rivals().any(|rival| Some(rival.tail()) == target)
    };
    view.is_safe(direction) || (!view.position().rules().trail && follows_tail())
}
