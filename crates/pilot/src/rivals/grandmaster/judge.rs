//! What a position is worth to one snake, with no looking ahead. The numbers come from trial games.

use std::cmp::Ordering;

use snake_engine::{Cause, Cell, Position, Snake, View};

use super::race::Race;
use crate::Stakes;

/// A game that is won. One that is lost is worth the negative of this.
pub(super) const WON: i32 = 100_000_000;
/// A move after which the snake finds no way to go on living, even if it is left alone.
pub(super) const DOOMED: i32 = -100_000;
/// A loss by a head-on crash. The rival has to guess the move, so this is better than a loss that is certain.
const LOST_HEAD_ON: i32 = DOOMED / 2;
/// A draw is worse than letting the rival have a meal, and better than being shut in.
const DRAWN: i32 = -2_500;

/// A point for this snake if it has just eaten, and one for its rival.
const POINT: i32 = 2_000;
const RIVALS_POINT: i32 = 900;
/// A point is worth this much more once the snake has gone hungry for one crossing of the board. That grows as the square.
const HUNGER: i32 = 4_000;
const MOST_CROSSINGS: i32 = 5;
/// Food that a snake will reach first counts for so many hundredths of a meal.
const FOOD_IN_REACH: i32 = 70;
/// Having the higher score, where that would decide a head-on crash.
const LEAD: i32 = 400;
/// Having all the room that a snake could need.
const ROOM: i32 = 3_000;
/// Having the whole board, where the next food will fall.
const BOARD: i32 = 220;
/// Having no room at all. It begins below about two cells for each of the snake's own, and grows as the square.
const CRAMPED: i32 = -40_000;
/// The same for a rival. It counts for less, or this snake would take risks to attack.
const RIVAL_CRAMPED: i32 = -12_000;
/// Having fewer cells than the snake is long.
const SHUT_IN: i32 = -8_000;
/// Each rival that is still in the game.
const RIVAL: i32 = -3_000;
/// With `trail`, each open side of each cell of a territory.
const OPEN_SIDE: i32 = 100;
/// With `trail`, a meal. Meals decide a game in which both snakes fill equal rooms.
const TRAIL_MEAL: i32 = 1_000;
/// With `trail`, each step that a snake could make in its territory. Once the snakes are apart, little else matters.
const STEP: i32 = 200;
const STEP_APART: i32 = 3_000;

/// Judges the positions that follow from one.
pub(super) struct Judge<'a> {
    me: usize,
    stakes: Stakes,
    /// How many meals this snake has had so far.
    meals: u32,
    appetite: i32,
    /// About the most steps that it takes to cross the board.
    crossing: i32,
    race: &'a mut Race,
    /// The work done so far.
    pub work: usize,
}

impl<'a> Judge<'a> {
    /// For a snake that last ate `hunger` steps ago.
    pub fn new(view: View<'_>, stakes: Stakes, hunger: u64, race: &'a mut Race) -> Self {
        let crossing = (view.board().width() + view.board().height()) as i32;
        let hunger = hunger.min((MOST_CROSSINGS * crossing) as u64) as i32;
        let appetite = POINT + HUNGER * hunger / crossing * hunger / crossing;
        Self { me: view.index(), stakes, meals: view.me().meals(), appetite, crossing, race, work: 0 }
    }

    /// What a point is worth to this snake now.
    pub fn appetite(&self) -> i32 {
        self.appetite
    }

    /// The worth of `position`, so many `steps` from now, if the game is over there for this snake.
    pub fn result(&self, position: &Position, steps: i32) -> Option<i32> {
        let me = &position.snakes()[self.me];
        let has_starved =
            me.meals() == self.meals && self.stakes.starves_in.is_some_and(|limit| limit <= steps as u64);
        let result = match position.winner() {
            Some(winner) if winner == self.me => Ordering::Greater,
            None if position.is_over() => self.lead(position),
            None if me.is_alive() && !has_starved => return None,
            _ => Ordering::Less,
        };
        Some(match result {
            Ordering::Greater => WON - steps,
            Ordering::Equal => DRAWN,
            Ordering::Less if me.crash().is_some_and(|it| it.cause == Cause::HeadOn) => LOST_HEAD_ON + steps,
            Ordering::Less => -WON + steps,
        })
    }

    /// The worth of the points that were scored between `before` and `after`, so many `steps` from now.
    pub fn gain(&self, before: &Position, after: &Position, steps: i32) -> i32 {
        // With a trail every snake scores in every step, so only meals make a difference.
        let count = if after.rules().trail { Snake::meals } else { Snake::score };
        let points = |snake: usize| count(&after.snakes()[snake]) - count(&before.snakes()[snake]);
        (0..after.snakes().len()).map(|snake| points(snake) as i32 * self.point(after, snake, steps)).sum()
    }

    /// The worth of a `position` in which play goes on, so many `steps` from now.
    pub fn estimate(&mut self, position: &Position, steps: i32) -> i32 {
        self.work += self.race.run(position);
        let rivals = position.snakes_on_board().count() as i32 - 1;
        // Only in a duel does the lead let a snake risk a head-on crash.
        let lead = if rivals == 1 { self.lead(position) as i32 } else { 0 };
        let mut worth = LEAD * lead + RIVAL * (rivals - 1);
        if position.rules().trail {
            worth += self.lead_in_room(rivals);
        }
        for (index, snake) in position.snakes_on_board() {
            let lead = if index == self.me { lead } else { -lead };
            if !position.rules().trail {
                let room = self.room(snake, index, lead);
                worth += if index == self.me { room } else { -room / (rivals * rivals) };
            }
            worth += self.prospects(position, index, lead, steps) * FOOD_IN_REACH / 100;
            self.work += position.food().len();
        }
        worth
    }

    /// With `trail`, the worth of this snake's room less that of its rivals'.
    fn lead_in_room(&mut self, rivals: i32) -> i32 {
        let grounds = self.race.grounds();
        self.work += self.race.taken().len() / 2;
        let are_apart = grounds.iter().all(|ground| !ground.has_border);
        // Parting with equal rooms leaves the game to the luck of the food, which is no better than a draw.
        let (step, parting) = if are_apart { (STEP_APART, DRAWN) } else { (STEP, 0) };
        let rooms = grounds.map(|ground| OPEN_SIDE * ground.open_sides + step * ground.steps());
        parting + rooms[self.me] - (rooms.iter().sum::<i32>() - rooms[self.me]) / rivals
    }

    /// What its territory is worth to a snake. The first cells matter most, and a long snake needs more of them.
    fn room(&self, snake: &Snake, index: usize, lead: i32) -> i32 {
        // Cells that two snakes reach together go to the one in the lead, or else half to each.
        let cells = self.race.share(index) as i32 + self.race.ties(index) as i32 * (1 + lead) / 2;
        let length = snake.length() as i32;
        let needed = 2 * length + 8;
        let lack = if self.race.goes_on(index) { 0 } else { (needed - cells).max(0) };
        let cramped = if index == self.me { CRAMPED } else { RIVAL_CRAMPED };
        ROOM * cells / (cells + length * 17 / 10 + 3)
            + BOARD * cells / self.race.taken().len().max(1) as i32
            + cramped * (100 * lack / needed).pow(2) / 10_000
            + if lack > 0 && cells < length { SHUT_IN } else { 0 }
    }

    /// The worth of the nearest food that `snake` reaches first, and of the bonus if it does.
    fn prospects(&self, position: &Position, snake: usize, lead: i32, steps: i32) -> i32 {
        let steps_to = |cell: Cell| {
            let arrival = self.race.arrival(cell)?;
            (arrival.winner() == Some(snake) || (lead > 0 && arrival.includes(snake)))
                .then_some(arrival.steps)
        };
        let point = |more: u32| self.point(position, snake, steps + more as i32);
        let food = position.food().iter().filter_map(|&food| steps_to(food)).min().map_or(0, point);
        let bonus = position.bonus().and_then(|mut bonus| {
            let more = steps_to(bonus.cell)?;
            bonus.steps_left = bonus.steps_left.saturating_sub(more - 1);
            Some(bonus.worth() as i32 * point(more))
        });
        food + bonus.unwrap_or(0)
    }

    /// The worth of a point that `snake` scores so many `steps` from now. Sooner is better, or meals would be put off.
    fn point(&self, position: &Position, snake: usize, steps: i32) -> i32 {
        let rivals = position.snakes().len() as i32 - 1;
        let (own, theirs) =
            if position.rules().trail { (TRAIL_MEAL, TRAIL_MEAL) } else { (self.appetite, RIVALS_POINT) };
        let now = if snake == self.me { own } else { -theirs / rivals };
        let half_life = self.crossing * 4 / 5;
        now * half_life / (half_life + steps)
    }

    /// How this snake would fare if it ended together with the others that have lasted till now.
    fn lead(&self, position: &Position) -> Ordering {
        let has_lasted = |snake: &&Snake| snake.crash().is_none_or(|crash| crash.step == position.steps());
        let others = position.snakes().iter().enumerate().filter(|&(index, _)| index != self.me);
        let best = others.map(|(_, snake)| snake).filter(has_lasted).map(Snake::score).max();
        if self.stakes.score_breaks_ties {
            Some(position.snakes()[self.me].score()).cmp(&best)
        } else {
            Ordering::Equal
        }
    }
}
