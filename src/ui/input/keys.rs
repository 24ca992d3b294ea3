//! What each key means.

use eframe::egui::{Key, Modifiers};
use snake_engine::{Direction, Speed};

use crate::app::screens::{DrawingTool, Editor};
use crate::app::text::Words;
use crate::app::{
    App, Command, Control, Controller, Dialog, EditorAction, GameAction, LevelsAction, List, ReplayAction,
    Request, Screen,
};
use crate::session::{Pace, Phase, Session};
use crate::settings::Change;

/// In the order of `Direction::ALL`.
pub const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
const LEVELS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

#[derive(Clone, Copy)]
pub struct Press {
    /// What the key is labelled.
    pub key: Key,
    /// What a key in its place is labelled on a US keyboard, so that WASD works on any layout.
    pub place: Key,
    pub repeat: bool,
    pub modifiers: Modifiers,
}

impl Press {
    /// What the settings call it. A number pad's arrows have the places of digits, so arrows go by their label.
    pub fn name(self) -> &'static str {
        if ARROWS.contains(&self.key) { self.key } else { self.place }.name()
    }
}

/// Whether directions go to a snake and never to a control.
pub fn is_steering(app: &App) -> bool {
    app.dialog().is_none() && app.session().is_some_and(|session| session.phase() == Phase::Running)
}

pub fn are_ignored(app: &App) -> bool {
    app.session().is_some_and(|session| session.ignores_keys())
}

pub fn command(app: &App, press: Press) -> Option<Command> {
    if let (Screen::Editor(editor), None) = (app.screen(), app.dialog())
        && let Some(action) = in_editor(app, editor, press)
    {
        let may_repeat =
            matches!(action, EditorAction::MoveCursor(..) | EditorAction::Undo | EditorAction::Redo);
        return (may_repeat || !press.repeat).then_some(Command::Editor(action));
    }
    if press.modifiers.command || press.modifiers.ctrl {
        return with_control(press).filter(|_| !press.repeat);
    }
    if press.modifiers.alt {
        return None;
    }
    if let (Screen::Replay(replay), None) = (app.screen(), app.dialog()) {
        let step = replay.viewer.game().steps();
        let seek = |step| Some(Command::Replay(ReplayAction::Seek(step)));
        match press.key {
            Key::ArrowLeft => return seek(step.saturating_sub(1)),
            Key::ArrowRight => return seek(step + 1),
            Key::ArrowUp | Key::ArrowDown if let Some(examination) = &replay.examination => {
                let [earlier, later] = examination.differences_around(step);
                return seek(if press.key == Key::ArrowUp { earlier } else { later }?);
            }
            Key::Home => return seek(0),
            Key::End => return seek(u64::MAX),
            _ => {}
        }
    }
    let command = turn(app, press).or_else(|| shortcut(app, press.key))?;
    // A held key repeats only where each press is one step, and no faster than the snake glides.
    let may_repeat = match command {
        Command::Control(Control::Turn { .. }) | Command::Game(GameAction::Rewind) => {
            app.session().is_some_and(Session::is_turn_based) && !is_steering(app)
        }
        _ => command.does(&GameAction::StepOnce),
    };
    (may_repeat || !press.repeat).then_some(command)
}

fn turn(app: &App, press: Press) -> Option<Command> {
    let (side, direction) = app.services().settings.keys.uses(press.name()).next()?;
    Some(Command::turn(Controller::Side(side), direction))
}

/// The keys that work a dialog, and those that a browser keeps, can never be taken for steering.
pub fn can_steer(press: Press) -> bool {
    const KEPT: [Key; 9] =
        [Key::Escape, Key::Tab, Key::Space, Key::Enter, Key::F1, Key::F5, Key::F10, Key::F11, Key::F12];
    !(KEPT.contains(&press.key) || press.modifiers.ctrl || press.modifiers.command || press.modifiers.alt)
}

/// The shortcuts whose keys a player may take for steering, as How to play lists them.
pub fn shortcuts(words: &Words) -> [(&'static str, &'static str); 15] {
    [
        (words.pause, "P, Esc"),
        (words.restart, "R, F2"),
        (words.help_rewind, "Backspace, Z"),
        (words.autopilot, "H"),
        (words.fast_forward, "F, +, =, -"),
        (words.pilot_thinking, "T"),
        (words.one_step, "."),
        (words.replay, "V"),
        (words.fatal_move, "X"),
        (words.race_this, "C"),
        (words.leaderboard, "L"),
        (words.all_boards, "B"),
        (words.sound, "M"),
        (words.grid_lines, "G"),
        (words.food_preview, "N"),
    ]
}

/// What a key does when it does not steer.
pub fn shortcut_name(words: &Words, key: Key) -> Option<&'static str> {
    let has_key = |labels: &str| labels.split(", ").any(|label| Key::from_name(label) == Some(key));
    shortcuts(words).into_iter().find(|(_, labels)| has_key(labels)).map(|(name, _)| name)
}

fn shortcut(app: &App, key: Key) -> Option<Command> {
    let settings = &app.services().settings;
    let answer = |action| match app.dialog() {
        Some(Dialog::Question(asked)) if asked.offers(&action) && !asked.offers(&GameAction::End) => {
            Some(Command::Game(action))
        }
        _ => None,
    };
    Some(match key {
        Key::Escape => Command::BACK,
        Key::F1 => Command::Open(Dialog::Help),
        Key::F11 if !app.services().platform.is_browser() => Command::Platform(Request::FullScreen),
        // A second H agrees to the autopilot, and R loads a failed bot again. No slip of a key ends a game.
        Key::H if let Some(command) = answer(GameAction::Autopilot) => command,
        Key::R if let Some(command) = answer(GameAction::Restart) => command,
        Key::Space | Key::Enter if app.dialog().is_none() => Command::PRIMARY,
        // So that no shortcut can be missing from How to play, or be lost to steering without a warning.
        _ if shortcut_name(app.services().words(), key).is_none() => return None,
        // A menu shows its shortcuts, but a letter in a dialog was meant for something else.
        _ if !matches!(app.dialog(), None | Some(Dialog::Menu(_))) => return None,
        Key::M => Command::set(settings, |settings| settings.sound ^= true),
        Key::G => Command::set(settings, |settings| settings.grid_lines ^= true),
        Key::N => Command::set(settings, |settings| settings.food_preview ^= true),
        Key::T => Command::set(settings, |settings| settings.pilot_thinking ^= true),
        Key::L => Command::List(List::TOP_TEN),
        Key::B => Command::List(List::Boards),
        _ => match app.screen() {
            Screen::Playing(playing) => Command::Game(in_game(&playing.round.session, key)?),
            Screen::Replay(replay) if matches!(key, Key::R | Key::F2) => {
                let newcomer = app.services().bots.examiner().filter(|_| replay.examination.is_none());
                Command::Replay(ReplayAction::Examine(newcomer))
            }
            Screen::Replay(replay) => Command::Replay(in_replay(replay.viewer.pace(), key)?),
            Screen::Levels(_) if key == Key::V => Command::Levels(LevelsAction::WatchBest),
            _ => return None,
        },
    })
}

fn in_editor(app: &App, editor: &Editor, press: Press) -> Option<EditorAction> {
    const TOOLS: [Key; DrawingTool::ALL.len()] =
        [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];
    let Modifiers { shift, alt, ctrl, command, .. } = press.modifiers;
    let steered = app.services().settings.keys.uses(press.name()).next().map(|(_, direction)| direction);
    let arrow = Direction::ALL.into_iter().find(|&way| ARROWS[way as usize] == press.key);
    Some(match press.key {
        _ if alt => return None,
        Key::S if ctrl || command => EditorAction::Save,
        _ if let Some(direction) = arrow.or(steered).filter(|_| !ctrl && !command) => {
            EditorAction::MoveCursor(direction, shift)
        }
        Key::Z if !shift => EditorAction::Undo,
        Key::Z | Key::Y => EditorAction::Redo,
        _ if ctrl || command => return None,
        Key::Space => EditorAction::Tap(None),
        Key::Backspace | Key::Delete => EditorAction::Tap(Some(DrawingTool::Eraser)),
        Key::X => EditorAction::NextMirror,
        Key::V => EditorAction::WatchSolution,
        Key::Plus | Key::Equals => EditorAction::Look(editor.zoomed(2.0)),
        Key::Minus => EditorAction::Look(editor.zoomed(0.5)),
        _ => EditorAction::Pick(DrawingTool::ALL[TOOLS.iter().position(|&key| key == press.place)?]),
    })
}

fn in_game(session: &Session, key: Key) -> Option<GameAction> {
    Some(match key {
        Key::P if matches!(session.phase(), Phase::Running | Phase::Paused) && !session.is_turn_based() => {
            GameAction::PlayOrPause
        }
        Key::R | Key::F2 => GameAction::Restart,
        Key::H if session.players() == 1 => GameAction::AskAutopilot,
        Key::Period => GameAction::StepOnce,
        Key::Backspace | Key::Z => GameAction::Rewind,
        Key::V => GameAction::WatchThis,
        Key::C => GameAction::RaceThis,
        _ => GameAction::SetPace(new_pace(session.pace(), key)?),
    })
}

fn in_replay(pace: Pace, key: Key) -> Option<ReplayAction> {
    Some(match key {
        Key::P => ReplayAction::PlayOrPause,
        Key::X => ReplayAction::SeekFatalMove,
        Key::C => ReplayAction::Race,
        _ => ReplayAction::SetPace(new_pace(pace, key)?),
    })
}

fn new_pace(pace: Pace, key: Key) -> Option<Pace> {
    match key {
        Key::F => Some(pace.cycled()),
        Key::Plus | Key::Equals => Some(pace.faster()),
        Key::Minus => Some(pace.slower()),
        _ => None,
    }
}

fn with_control(press: Press) -> Option<Command> {
    Some(match press.key {
        Key::E => Command::Game(GameAction::End),
        Key::O => Command::Open(Dialog::Open(String::new())),
        Key::Q => Command::Platform(Request::Exit),
        _ => Command::Choose(Change::Speed(Some(
            Speed::LEVELS[LEVELS.iter().position(|&key| key == press.place)?],
        ))),
    })
}
