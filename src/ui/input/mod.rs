//! Turns keys, swipes and gamepad presses into commands, in the order in which they came.

mod focus;
mod keys;
mod pointer;

use std::collections::{BTreeSet, VecDeque};

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers, RawInput};
use focus::Focus;
use keys::is_steering;
pub use keys::{shortcut_name, shortcuts};
use pointer::{Pointer, UnderPointer};

use super::screens::Showing;
use super::widgets::{FrameReport, Opener};
use crate::app::{
    App, Command, Control, Controller, Dialog, HomeAction, LevelsAction, MenuId, PadPress, Screen, Signal,
};
use crate::session::Phase;

#[derive(Default)]
pub struct Input {
    focus: Focus,
    pointer: Pointer,
    /// The turns that fingers have made in this frame.
    turns: Vec<Command>,
    /// What the last frame showed, and since when. The focus does not outlive it.
    shown: (Option<Showing>, f64),
    /// The places of the keys that are down. egui goes by their labels, which Shift changes in
    /// mid-press, and then takes the next press for a repeat.
    held: BTreeSet<Key>,
    /// Events that wait for a frame of their own.
    backlog: VecDeque<Event>,
    /// The last frame pressed a key or a button, and the focus needs this one to settle.
    is_settling: bool,
    /// Whether keys or a pad, and not a pointer, were used last. Dialogs then open with a focus.
    prefers_keys: bool,
}

/// What this frame's arrows ask of the controls.
#[derive(Clone, Copy, Default)]
pub struct Navigation {
    focus: Option<FocusDirection>,
    /// Left is -1 and right is 1. A focused picker or slider takes it.
    nudge: i32,
    /// Whether a key or a button was pressed at all.
    pub has_input: bool,
}

fn is_key_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. })
}

impl Input {
    /// Picks the events that egui gets in this frame. It moves the focus only once a frame, so away from
    /// play each key press gets a frame of its own.
    pub fn filter(&mut self, app: &App, ctx: &Context, raw: &mut RawInput, on_screen: &FrameReport) {
        self.backlog.extend(raw.events.drain(..));
        let takes_all = is_steering(app) || self.focus.is_typing;
        let presses_allowed = if takes_all { usize::MAX } else { usize::from(!self.is_settling) };
        let mut presses = self.backlog.iter().enumerate().filter(|(_, event)| is_key_press(event));
        let end = presses.nth(presses_allowed).map_or(self.backlog.len(), |(index, _)| index);
        raw.events.extend(self.backlog.drain(..end));
        let target = UnderPointer {
            showing: Showing::of(app),
            since: self.shown.1,
            direction_pad: on_screen.direction_pad,
        };
        self.turns = self.pointer.read(ctx, &mut raw.events, raw.time.unwrap_or(0.0), target);
        self.is_settling = raw.events.iter().any(is_key_press);
        if self.is_settling || !self.backlog.is_empty() {
            ctx.request_repaint();
        }
    }

    pub fn read(&mut self, app: &mut App, ctx: &Context) -> Navigation {
        for signal in app.poll() {
            match signal {
                Signal::Pad { pad, press } => self.pad(app, pad, press),
                signal => app.receive(signal),
            }
            ctx.request_repaint();
        }
        let mut navigation = Navigation::default();
        let events = ctx.input(|input| input.events.clone());
        navigation.has_input =
            events.iter().any(|event| is_key_press(event) || matches!(event, Event::PointerButton { .. }));
        if navigation.has_input {
            app.apply(Command::Home(HomeAction::Wake));
        }
        for event in events {
            match event {
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    self.prefers_keys = true;
                    let place = physical_key.unwrap_or(key);
                    let repeat = !self.held.insert(place) && repeat;
                    self.key(app, keys::Press { key, place, repeat, modifiers }, &mut navigation);
                }
                Event::Key { key, physical_key, .. } => {
                    self.held.remove(&physical_key.unwrap_or(key));
                }
                Event::PointerButton { pressed: true, .. } => self.prefers_keys = false,
                // A field has one line, which would spoil a map, so a paste there opens at once too.
                Event::Paste(text)
                    if !self.focus.is_typing || matches!(app.dialog(), Some(Dialog::Open(_))) =>
                {
                    app.apply(Command::OpenText(text))
                }
                Event::Copy if !self.focus.is_typing => app.apply(Command::Share),
                Event::WindowFocused(false) => app.lose_attention(),
                _ => {}
            }
        }
        for turn in self.turns.drain(..).filter(|_| !self.focus.is_typing) {
            let command = match (app.screen(), turn) {
                (Screen::Playing(_), turn) => Some(turn),
                (Screen::Levels(map), Command::Control(Control::Turn { direction, .. }))
                    if app.dialog().is_none() =>
                {
                    map.after_swipe(direction).map(LevelsAction::Select).map(Command::Levels)
                }
                // Only a key starts a game from the start screen: a swipe there may be a slip.
                _ => None,
            };
            command.into_iter().for_each(|command| app.apply(command));
        }
        navigation
    }

    /// Hands what the keys ask of the controls to the frame that is about to be drawn.
    pub fn begin_drawing(&mut self, app: &App, ctx: &Context, navigation: Navigation) -> FrameReport {
        let opener = if self.prefers_keys { Opener::Keys } else { Opener::Pointer };
        let showing = Some(Showing::of(app));
        let is_new = self.shown.0 != showing;
        if is_new {
            self.shown = (showing, ctx.input(|input| input.time));
        }
        self.focus.steer(app, ctx, is_new, navigation.focus);
        FrameReport::new(navigation.nudge, (is_new && app.dialog().is_some()).then_some(opener))
    }

    /// Says whether the frame just drawn has changed something that the next one must show.
    pub fn end_drawing(&mut self, ctx: &Context, output: &FrameReport) -> bool {
        let has_news = self.focus.follow(ctx, output) || !output.commands.is_empty();
        self.is_settling |= has_news;
        has_news
    }

    /// Whether a finger, on a machine that also has keys, was the last thing used.
    pub fn is_by_finger(&self) -> bool {
        self.pointer.has_touched && !self.prefers_keys
    }

    /// A pad steers directly. Everywhere else it stands in for the keyboard.
    fn pad(&mut self, app: &mut App, pad: usize, press: PadPress) {
        let awaits_turn = app.session().is_some_and(|session| session.phase() == Phase::Ready);
        let is_on_the_map = matches!(app.screen(), Screen::Levels(_)) && !self.focus.is_held;
        let steers = is_steering(app) || ((awaits_turn || is_on_the_map) && app.dialog().is_none());
        let key = match press {
            PadPress::Direction(direction) if steers => {
                return app.apply(Command::turn(Controller::Pad(pad), direction));
            }
            PadPress::Pause if app.dialog().is_none() && !keys::are_ignored(app) => {
                return app.apply(Command::PRIMARY);
            }
            PadPress::Menu => return self.open_menu(app),
            PadPress::Direction(_) if !self.focus.is_held => Key::Tab,
            PadPress::Direction(_) if self.focus.is_typing => Key::Tab,
            PadPress::Direction(direction) => keys::ARROWS[direction as usize],
            PadPress::Confirm => Key::Enter,
            PadPress::Back | PadPress::Pause => Key::Escape,
        };
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.backlog.extend([event(true), event(false)]);
    }

    fn open_menu(&mut self, app: &mut App) {
        self.prefers_keys = true;
        app.apply(if app.dialog().is_some() {
            Command::BACK
        } else {
            Command::Open(Dialog::Menu(MenuId::Index))
        });
    }

    fn key(&mut self, app: &mut App, press: keys::Press, navigation: &mut Navigation) {
        if let Some(&Dialog::Keys(Some((side, direction)))) = app.dialog() {
            let rebind = Command::set(&app.services().settings, |settings| {
                settings.keys.set(side, direction, press.name())
            });
            keys::can_steer(press).then_some(rebind).into_iter().for_each(|rebind| app.apply(rebind));
            return app.apply(Command::Open(Dialog::Keys(None)));
        }
        let leaves_dialog = press.key == Key::Escape && app.dialog().is_some();
        if (self.focus.is_typing && !leaves_dialog) || keys::are_ignored(app) {
            return;
        }
        let is_on_controls = app.dialog().is_some() || (self.focus.is_held && !is_steering(app));
        let command = match press.key {
            Key::Tab if !is_steering(app) => None,
            Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight if is_on_controls => {
                let is_grid = self.focus.is_held && matches!(app.dialog(), Some(Dialog::Boards(_)));
                match press.key {
                    Key::ArrowUp if is_grid => navigation.focus = Some(FocusDirection::Up),
                    Key::ArrowDown if is_grid => navigation.focus = Some(FocusDirection::Down),
                    Key::ArrowUp => navigation.focus = Some(FocusDirection::Previous),
                    Key::ArrowDown => navigation.focus = Some(FocusDirection::Next),
                    key => navigation.nudge = if key == Key::ArrowLeft { -1 } else { 1 },
                }
                None
            }
            // The focused control takes these two itself.
            Key::Space | Key::Enter if is_on_controls => None,
            Key::Escape
                if self.focus.is_held
                    && app.dialog().is_none()
                    && !matches!(app.screen(), Screen::Replay(_)) =>
            {
                None
            }
            Key::F10 if !press.repeat => return self.open_menu(app),
            _ => keys::command(app, press),
        };
        command.into_iter().for_each(|command| app.apply(command));
    }
}
