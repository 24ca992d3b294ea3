//! What each key means.

use eframe::egui::{Key, Modifiers};
use snake_engine::{Direction, Speed};

use crate::app::{App, Command, Controller, Dialog, Page, Screen};
use crate::session::{Pace, Side};
use crate::settings::Change;

/// In the order of [`Direction::ALL`].
pub const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
const WASD: [Key; 4] = [Key::W, Key::D, Key::S, Key::A];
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

pub fn are_ignored(app: &App) -> bool {
    app.session().is_some_and(|session| session.ignores_keys())
}

pub fn command(app: &App, press: Press) -> Option<Command> {
    if press.modifiers.command || press.modifiers.ctrl {
        return with_control(press).filter(|_| !press.repeat);
    }
    if press.modifiers.alt {
        return None;
    }
    if let (Screen::Replay(replay), None) = (app.screen(), app.dialog()) {
        let step = replay.viewer.game().steps();
        match press.key {
            Key::ArrowLeft => return Some(Command::Seek(step.saturating_sub(1))),
            Key::ArrowRight => return Some(Command::Seek(step + 1)),
            Key::Home => return Some(Command::Seek(0)),
            Key::End => return Some(Command::Seek(u64::MAX)),
            _ => {}
        }
    }
    if press.repeat { None } else { turn(press).or_else(|| shortcut(app, press.key)) }
}

fn turn(press: Press) -> Option<Command> {
    // A number pad's arrows have the places of digits, so arrows go by their label.
    let sides = [(Side::Right, ARROWS, press.key), (Side::Left, WASD, press.place)];
    sides.into_iter().find_map(|(side, keys, pressed)| {
        let direction = Direction::ALL[keys.iter().position(|&key| key == pressed)?];
        Some(Command::Turn { by: Controller::Side(side), direction })
    })
}

fn shortcut(app: &App, key: Key) -> Option<Command> {
    let pace = match app.screen() {
        Screen::Home(_) => Pace::default(),
        Screen::Playing(playing) => playing.round.session.pace(),
        Screen::Replay(replay) => replay.viewer.pace(),
    };
    Some(match key {
        Key::Escape => Command::Back,
        Key::F1 => Command::Open(Page::Help),
        Key::F11 => Command::FullScreen,
        // A menu shows its shortcuts, but a letter in a dialog was meant for something else.
        _ if !matches!(app.dialog(), None | Some(Dialog::Menu(_))) => return None,
        Key::M => Command::set(&app.services().settings, |settings| settings.sound ^= true),
        Key::G => Command::set(&app.services().settings, |settings| settings.grid_lines ^= true),
        Key::N => Command::set(&app.services().settings, |settings| settings.food_preview ^= true),
        Key::L => Command::Open(Page::TOP_TEN),
        Key::B => Command::Open(Page::Boards),
        Key::R | Key::F2 if app.session().is_some() => Command::Restart,
        Key::H if app.session().is_some_and(|session| session.players() == 1) => Command::Autopilot,
        _ if app.dialog().is_some() => return None,
        Key::Space | Key::Enter => Command::Primary,
        Key::P => Command::Pause,
        Key::F => Command::SetPace(pace.cycled()),
        Key::Plus | Key::Equals => Command::SetPace(pace.faster()),
        Key::Minus => Command::SetPace(pace.slower()),
        Key::Backspace => Command::Rewind,
        Key::V => Command::WatchThis,
        Key::C => Command::Race,
        _ => return None,
    })
}

fn with_control(press: Press) -> Option<Command> {
    Some(match press.key {
        Key::E => Command::EndGame,
        Key::O => Command::Open(Page::Open(String::new())),
        Key::Q => Command::Exit,
        _ => Command::Choose(Change::Speed(Some(
            Speed::LEVELS[LEVELS.iter().position(|&key| key == press.place)?],
        ))),
    })
}
