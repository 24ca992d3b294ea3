//! What each key means.

use eframe::egui::{Key, Modifiers};
use snake_engine::{Direction, Speed};

use crate::session::Pace;
use crate::ui::command::Command;
use crate::ui::state::{Overlay, Screen, State, Tab};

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

pub fn are_ignored(state: &State) -> bool {
    state.round().is_some_and(|round| round.session.ignores_keys())
}

pub fn command(state: &State, press: Press) -> Option<Command> {
    if press.modifiers.command {
        return with_control(press).filter(|_| !press.repeat);
    }
    if press.modifiers.alt {
        return None;
    }
    if let (Screen::Replay(replay), None) = (&state.screen, &state.overlay) {
        let step = replay.viewer.game().steps();
        match press.key {
            Key::ArrowLeft => return Some(Command::Seek(step.saturating_sub(1))),
            Key::ArrowRight => return Some(Command::Seek(step + 1)),
            Key::Home => return Some(Command::Seek(0)),
            Key::End => return Some(Command::Seek(u64::MAX)),
            _ => {}
        }
    }
    if press.repeat { None } else { turn(press).or_else(|| shortcut(state, press.key)) }
}

fn turn(press: Press) -> Option<Command> {
    // A number pad's arrows have the places of digits, so arrows go by their label.
    [(ARROWS, press.key), (WASD, press.place)].into_iter().enumerate().find_map(
        |(player, (keys, pressed))| {
            let direction = Direction::ALL[keys.iter().position(|&key| key == pressed)?];
            Some(Command::Turn { player, direction })
        },
    )
}

fn shortcut(state: &State, key: Key) -> Option<Command> {
    let pace = match &state.screen {
        Screen::Home => Pace::default(),
        Screen::Game(round) => round.session.pace(),
        Screen::Replay(replay) => replay.viewer.pace(),
    };
    Some(match key {
        Key::Escape => Command::Back,
        Key::F1 => Command::ShowHelp,
        Key::F11 => Command::FullScreen,
        // A menu shows its shortcuts, but a letter in a dialog was meant for something else.
        _ if !matches!(state.overlay, None | Some(Overlay::Menu(_))) => return None,
        Key::M => Command::set(&state.settings, |settings| settings.sound ^= true),
        Key::G => Command::set(&state.settings, |settings| settings.grid_lines ^= true),
        Key::N => Command::set(&state.settings, |settings| settings.food_preview ^= true),
        Key::L => Command::ShowLeaderboard(Tab::TopTen),
        Key::B => Command::ShowBoards,
        Key::R | Key::F2 if state.round().is_some() => Command::Restart,
        Key::H if state.round().is_some_and(|round| round.session.players() == 1) => Command::Autopilot,
        _ if state.overlay.is_some() => return None,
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
        Key::O => Command::ShowOpen(String::new()),
        Key::Q => Command::Exit,
        _ => Command::SetSpeed(Some(Speed::LEVELS[LEVELS.iter().position(|&key| key == press.place)?])),
    })
}
