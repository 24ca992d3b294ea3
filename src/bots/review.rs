//! Gives the turns of a finished game to a pilot or a bot, as that is now.

use std::time::{Duration, Instant};

use snake_engine::Record;
use snake_match::{Answer, Bot, Opinion, Retrace, Workings};
use snake_pilot::Pilot;

use super::{Computer, RunningBot};

/// How long a bot is waited for before `goes_on` is asked again.
const WAIT: Duration = Duration::from_millis(50);
/// On a larger board a pilot's marks are too small to read, and would fill the memory.
const MAX_MARKED_CELLS: usize = 64 * 64;

/// Hands `take` an opinion for each move of `snake`, until the bot fails or `goes_on` says no to a step.
///
/// Every turn is given in order, as a bot may remember the earlier ones. Its moves change nothing.
pub fn review(
    computer: &Computer,
    record: &Record,
    snake: usize,
    goes_on: impl Fn(u64) -> bool,
    mut take: impl FnMut(Opinion),
) {
    let mut reviewer = match computer {
        Computer::Pilot(kind) => Reviewer::Pilot(kind.pilot(record.setup().seed, snake)),
        Computer::Bot(program) => Reviewer::Bot(Box::new(RunningBot::new(program.clone(), None))),
    };
    let mut walk = Retrace::new(record);
    while walk.is_to_move(snake) && goes_on(walk.game().steps()) {
        let opinion = match &mut reviewer {
            Reviewer::Pilot(pilot) => Some(ask_pilot(pilot, &walk, snake)),
            Reviewer::Bot(bot) => ask_bot(bot, &walk, snake, &goes_on),
        };
        let Some(opinion) = opinion else { return };
        let has_failed = opinion.answer.is_err();
        take(opinion);
        if has_failed || !walk.step() {
            return;
        }
    }
}

enum Reviewer {
    Pilot(Box<dyn Pilot + Send>),
    Bot(Box<RunningBot>),
}

fn ask_pilot(pilot: &mut impl Pilot, walk: &Retrace<'_>, snake: usize) -> Opinion {
    pilot.hear(walk.stakes(snake));
    let (view, asked_at) = (walk.game().view(snake), Instant::now());
    let mut opinion = walk.opinion(snake, Ok(pilot.steer(view)));
    opinion.thought = Some(asked_at.elapsed());
    let marks = if view.board().area() <= MAX_MARKED_CELLS { pilot.marks(view) } else { Vec::new() };
    let workings = Workings { route: pilot.route().to_vec(), marks, ..Workings::default() };
    opinion.workings = Some(Box::new(workings));
    opinion
}

fn ask_bot(
    bot: &mut RunningBot,
    walk: &Retrace<'_>,
    snake: usize,
    goes_on: impl Fn(u64) -> bool,
) -> Option<Opinion> {
    let logged_before = bot.report().log.count();
    bot.ask(walk.turn(snake));
    let answer = loop {
        match bot.answer(WAIT) {
            Answer::Move(direction) => break Ok(direction),
            Answer::Failed => break Err(bot.report().failure.clone()?),
            Answer::Pending => goes_on(walk.game().steps()).then_some(())?,
        }
    };
    let (report, mut opinion) = (bot.report(), walk.opinion(snake, answer));
    let log = report.log.last((report.log.count() - logged_before) as usize).map(str::to_owned).collect();
    let mut workings = Workings { log, ..Workings::default() };
    // After a failure, the report still holds the move before.
    if opinion.answer.is_ok() {
        (workings.route, workings.labels) = (report.route.clone(), report.marks.clone());
        (workings.say, opinion.thought) = (report.say.clone(), report.thought);
    }
    opinion.workings = Some(Box::new(workings));
    Some(opinion)
}
