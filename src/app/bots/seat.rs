//! A bot's process, as the session sees a computer.

use std::path::Path;

use snake_engine::Game;

use crate::app::text::{InWords, Words, one_line};
pub use crate::bots::Program;
use crate::bots::{self, Bot, Failure};
use crate::session::{Answer, Computer, Report, Session};

const LOG_LINES: usize = 12;

pub fn is_bot_file(name: &str) -> bool {
    Program::is_bot_file(Path::new(name))
}

pub fn start(program: &Program, snake: usize, session: &mut Session, words: &'static Words) {
    let mut bot = Bot::start(program, snake);
    bot.set_goal(session.level().map(|level| level.goal()));
    let seat = BotSeat { bot, has_been_asked: false, report: Report::default(), words };
    session.set_computer(snake, program.steerer(), Box::new(seat));
}

struct BotSeat {
    bot: Bot,
    has_been_asked: bool,
    report: Report,
    words: &'static Words,
}

impl Computer for BotSeat {
    fn answer(&mut self, game: &Game, _snake: usize) -> Answer {
        if !std::mem::replace(&mut self.has_been_asked, true) {
            self.bot.ask(game);
        }
        let answer = self.bot.poll();
        self.report.log = self.bot.log().last(LOG_LINES).map(one_line).collect();
        match answer {
            bots::Answer::Pending => Answer::Pending,
            bots::Answer::Moved(reply) => {
                self.has_been_asked = false;
                (self.report.route, self.report.labels, self.report.say) =
                    (reply.route, reply.marks, reply.say);
                Answer::Move(reply.direction)
            }
            bots::Answer::Failed(failure) => {
                self.report.failure = self.words.say(&failure);
                Answer::Failed
            }
        }
    }

    fn report(&self) -> Option<&Report> {
        Some(&self.report)
    }
}

impl InWords for Failure {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::NoInterpreter(interpreter) => words.bot_no_interpreter(interpreter),
            Self::CannotStart(cause) => words.bot_cannot_start(one_line(cause)),
            Self::Exited(Some(0)) => words.bot_ended.to_owned(),
            Self::Exited(_) | Self::TimedOut(_) => words.bot_crashed.to_owned(),
            Self::LongLine => words.bot_long_line.to_owned(),
            Self::TwoMoves => words.bot_two_moves.to_owned(),
        }
    }
}
