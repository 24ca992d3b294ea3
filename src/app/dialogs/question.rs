//! The questions that the player is asked before a command that would cost something.

use std::rc::Rc;

use crate::app::text::{Words, one_line};
use crate::app::{Bots, Command, DataAction, Destination, GameAction, Program, Request};
use crate::session::Session;
use crate::settings::{BoardChoice, Change};
use crate::store::Fault;

const EXPORT: Command = Command::Data(DataAction::Export(Destination::File));

#[derive(Clone)]
pub struct Question {
    /// What the status line, which tests read, calls it.
    pub name: &'static str,
    pub title: String,
    pub detail: String,
    /// Each answer's label, and what it does. The safe answer comes first.
    pub answers: Vec<(&'static str, Command)>,
}

impl Question {
    pub fn new(
        name: &'static str,
        title: impl Into<String>,
        detail: impl Into<String>,
        answers: impl Into<Vec<(&'static str, Command)>>,
    ) -> Self {
        Self { name, title: title.into(), detail: detail.into(), answers: answers.into() }
    }

    /// Whether one of its answers does this to the game.
    pub fn offers(&self, action: &GameAction) -> bool {
        self.answers.iter().any(|(_, command)| command.does(action))
    }

    /// Asks whether to end the game under way, and then do `command`.
    pub fn end_game(session: &Session, command: Command, words: &Words) -> Self {
        // A failed try at a level leaves no score to keep.
        let detail = if session.level().is_some() { words.ask_end_try } else { words.ask_end_detail };
        let label = if command.does(&GameAction::Restart) { words.restart } else { words.end_game };
        let yes = (label, Command::Game(GameAction::End).then(command));
        Self::new("ask-end", words.ask_end, detail, [(words.keep_playing, Command::BACK), yes])
    }

    /// Asks before `command` costs the game under way its rank.
    pub fn lose_rank(session: &Session, command: Command, words: &Words) -> Self {
        let (name, title, yes) = match command {
            Command::Game(GameAction::Autopilot) => ("ask-autopilot", words.ask_autopilot, words.autopilot),
            _ => ("ask-practice", words.ask_practice, words.change_it),
        };
        let detail = if session.has_stars() { words.will_give_no_stars } else { words.will_not_be_ranked };
        Self::new(name, title, detail, [(words.keep_playing, Command::BACK), (yes, command)])
    }

    pub fn turn_on_wrap(board: BoardChoice, words: &Words) -> Self {
        let yes = (words.turn_on_wrap, Command::Choose(Change::WrappedBoard(board)));
        Self::new("ask-wrap", words.ask_wrap, words.ask_wrap_detail, [(words.cancel, Command::BACK), yes])
    }

    /// The browser has not promised to keep what the player has stored.
    pub fn back_up(can_install: bool, words: &Words) -> Self {
        let mut answers = vec![(words.back_up, EXPORT)];
        answers.extend(can_install.then_some((words.install, Command::Platform(Request::Install))));
        answers.push((words.not_now, Command::BACK));
        let remedy = if can_install { words.backup_or_install } else { words.backup_only };
        Self::new("ask-backup", words.ask_backup, format!("{}\n\n{remedy}", words.data_at_risk), answers)
    }

    /// Closing would lose games, because of `fault`.
    pub fn exit(fault: &Fault, is_browser: bool, words: &Words) -> Self {
        let mut answers = vec![(words.cancel, Command::BACK), (words.export, EXPORT)];
        // A page cannot close itself. The browser has asked whether to leave, and the player has stayed.
        let exit = (words.exit_anyway, Command::ExitAnyway);
        answers.extend((!is_browser).then_some(exit));
        let detail = format!("{}\n\n{}", words.say(fault), words.ask_exit_detail);
        Self::new("ask-exit", words.ask_exit, detail, answers)
    }

    /// No program runs before the player has seen which.
    pub fn run_bot(program: Program, words: &Words) -> Self {
        let title = words.ask_bot(one_line(program.name()));
        let detail = words.ask_bot_detail(one_line(&program.command_line()));
        let program = Some(Rc::new(program));
        let watch = (words.watch_it, Command::UseBots(Bots { pilot: program.clone(), rival: None }));
        let play = (words.play_against_it, Command::UseBots(Bots { pilot: None, rival: program }));
        Self::new("ask-bot", title, detail, [(words.cancel, Command::BACK), watch, play])
    }

    pub fn reload_bot(session: &Session, snake: usize, words: &Words) -> Self {
        const LOG_LINES: usize = 12;
        let report = session.report(snake);
        let failure = report.and_then(|report| report.failure.as_ref()).map(|failure| words.say(failure));
        let log: Vec<_> = report.iter().flat_map(|report| report.log.last(LOG_LINES)).map(one_line).collect();
        let detail = format!("{}\n\n{}", failure.unwrap_or_default(), log.join("\n"));
        let answers =
            [(words.reload_bot, Command::Game(GameAction::Restart)), (words.see_board, Command::BACK)];
        Self::new(
            "bot-failed",
            words.bot_failed(words.say(session.steerer(snake))),
            detail.trim_end(),
            answers,
        )
    }
}
