//! The rows of menus and of the start screen: actions, switches and pickers.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, PointerButton, Rect, Sense, Stroke, WidgetInfo, pos2, vec2};
use snake_engine::Direction;

use super::{Canvas, Cut, Emphasis};
use crate::app::Command;
use crate::ui::style::{Font, Icon};

pub enum Row {
    Item(Item),
    Picker(Icon, Picker),
    Separator,
}

/// A row to press.
pub struct Item {
    icon: Icon,
    label: String,
    shortcut: String,
    /// With none, the row is greyed out.
    command: Option<Command>,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    None,
    Chosen(bool),
    On(bool),
}

/// A row that does something.
pub fn action(icon: Icon, label: &str, shortcut: &str, command: impl Into<Command>) -> Row {
    item(icon, label, shortcut, command.into(), State::None)
}

/// One of several rows, of which one is chosen.
pub fn choice(icon: Icon, label: &str, shortcut: &str, is_chosen: bool, command: impl Into<Command>) -> Row {
    item(icon, label, shortcut, command.into(), State::Chosen(is_chosen))
}

pub fn switch(icon: Icon, label: &str, shortcut: &str, is_on: bool, command: impl Into<Command>) -> Row {
    item(icon, label, shortcut, command.into(), State::On(is_on))
}

fn item(icon: Icon, label: &str, shortcut: &str, command: Command, state: State) -> Row {
    Row::Item(Item {
        icon,
        label: label.to_owned(),
        shortcut: shortcut.to_owned(),
        command: Some(command),
        state,
    })
}

impl Row {
    /// Greys the row out unless it `works`.
    pub fn only_if(self, works: bool) -> Self {
        match self {
            Self::Item(item) if !works => Self::Item(Item { command: None, ..item }),
            row => row,
        }
    }
}

/// A value between two arrows.
pub struct Picker {
    label: String,
    value: String,
    /// The commands for the previous and the next value.
    steps: Box<[Command; 2]>,
}

impl Picker {
    /// Steps round `values`. A `current` value that is not among them leads to the ends.
    pub fn new<T: PartialEq + Clone, C: Into<Command>>(
        label: impl Into<String>,
        shown: impl Into<String>,
        values: &[T],
        current: &T,
        command: impl Fn(T) -> C,
    ) -> Self {
        let count = values.len();
        let place = values.iter().position(|value| value == current);
        let neighbours =
            place.map_or([count - 1, 0], |place| [(place + count - 1) % count, (place + 1) % count]);
        Self::between(label, shown, neighbours.map(|index| command(values[index].clone()).into()))
    }

    pub fn between(label: impl Into<String>, shown: impl Into<String>, steps: [Command; 2]) -> Self {
        Self { label: label.into(), value: shown.into(), steps: Box::new(steps) }
    }
}

const RADIUS: f32 = 8.0;

pub fn row(canvas: &mut Canvas<'_>, rect: Rect, row: Row) {
    match row {
        Row::Separator => {
            let stroke = Stroke::new(1.0, canvas.palette.button);
            canvas.painter().hline(rect.x_range().shrink(10.0), rect.center().y, stroke);
        }
        Row::Item(item) => {
            let opacity = canvas.ui.opacity();
            canvas.ui.multiply_opacity(if item.command.is_some() { 1.0 } else { 0.4 });
            let rest = item_body(canvas, rect, rect, &item);
            row_text(canvas, rest, item.icon, &item.label, &item.shortcut);
            canvas.ui.set_opacity(opacity);
        }
        Row::Picker(icon, picker) => {
            let rest = picker_body(canvas, rect, rect, &picker, None);
            row_text(canvas, rest.with_max_x(rest.right() + 10.0), icon, &picker.label, "");
        }
    }
}

/// A row with no icon, on one `line` of a `whole` that also holds a picture and a hint.
pub fn bare_row(canvas: &mut Canvas<'_>, whole: Rect, line: Rect, row: Row) {
    let (rest, label) = match &row {
        Row::Item(item) => (item_body(canvas, whole, line.translate(vec2(-5.0, 0.0)), item), &item.label),
        Row::Picker(_, picker) => (picker_body(canvas, whole, line, picker, None), &picker.label),
        Row::Separator => return,
    };
    canvas.caption(rest.with_min_x(line.left()), Align::Min, label, Font::bold(15.0, canvas.palette.text));
}

/// Makes all of `whole` the control, draws its tick or switch on `line`, and returns the room for the label.
fn item_body(canvas: &mut Canvas<'_>, whole: Rect, mut line: Rect, item: &Item) -> Rect {
    let Some(command) = item.command.clone() else { return line };
    let response = match item.state {
        State::None => canvas.pressable(whole, &item.label, command),
        State::Chosen(is_chosen) => {
            canvas.selectable(whole, Role::RadioButton, is_chosen, &item.label, command)
        }
        State::On(is_on) => canvas.selectable(whole, Role::CheckBox, is_on, &item.label, command),
    };
    canvas.surface(whole, &response, Emphasis::Quiet, RADIUS);
    match item.state {
        State::None => {}
        State::Chosen(is_chosen) => {
            let place = line.cut_right(26.0).left_center() + vec2(7.0, 0.0);
            if is_chosen {
                Icon::CHECK.paint(canvas.painter(), place, 18.0, canvas.palette.accent);
            }
        }
        State::On(is_on) => {
            paint_switch(canvas, line.cut_right(42.0).translate(vec2(-5.0, 0.0)).at_most(34.0, 19.0), is_on)
        }
    }
    line
}

fn row_text(canvas: &mut Canvas<'_>, mut rect: Rect, icon: Icon, label: &str, shortcut: &str) {
    icon.paint(canvas.painter(), rect.cut_left(38.0).center(), 17.0, canvas.palette.quiet);
    rect.cut_right(12.0);
    let shortcut = canvas.free_keys(shortcut);
    if !canvas.has_touch && !shortcut.is_empty() {
        let hint = canvas.caption(rect, Align::Max, &shortcut, Font::plain(12.0, canvas.palette.quiet));
        rect.cut_right(hint.width() + 8.0);
    }
    canvas.caption(rect, Align::Min, label, Font::plain(14.0, canvas.palette.text));
}

fn paint_switch(canvas: &Canvas<'_>, track: Rect, is_on: bool) {
    let palette = canvas.palette;
    let (x, knob) = if is_on {
        (track.right() - track.height() / 2.0, palette.on_accent)
    } else {
        (track.left() + track.height() / 2.0, palette.quiet)
    };
    canvas.painter().rect_filled(
        track,
        track.height() / 2.0,
        if is_on { palette.accent } else { palette.quiet.gamma_multiply(0.3) },
    );
    canvas.painter().circle_filled(pos2(x, track.center().y), track.height() / 3.0, knob);
}

/// A picker on a surface of its own. Enter on it sends `on_enter`.
pub fn picker_tile(canvas: &mut Canvas<'_>, rect: Rect, picker: Picker, on_enter: Command) {
    let mut rest = picker_body(canvas, rect, rect, &picker, Some(on_enter));
    rest.cut_left(16.0);
    canvas.caption(rest, Align::Min, &picker.label, Font::plain(14.0, canvas.palette.quiet));
}

/// The same as `item_body`, for a picker. Only a tile has a command for Enter.
fn picker_body(
    canvas: &mut Canvas<'_>,
    whole: Rect,
    rect: Rect,
    picker: &Picker,
    on_enter: Option<Command>,
) -> Rect {
    let (Picker { label, value, steps }, is_tile) = (picker, on_enter.is_some());
    let [previous, next] = (**steps).clone();
    let info = WidgetInfo {
        current_text_value: Some(value.clone()),
        ..WidgetInfo::labeled(Role::ComboBox, true, label)
    };
    let response = canvas.control(whole, Sense::click(), info);
    canvas.surface(whole, &response, if is_tile { Emphasis::Tile } else { Emphasis::Quiet }, RADIUS + 2.0);
    match canvas.take_nudge(&response) {
        ..0 => canvas.send(previous.clone()),
        1.. => canvas.send(next.clone()),
        0 if response.clicked_by(PointerButton::Primary) => canvas.send(next.clone()),
        0 if response.clicked() => canvas.send(on_enter.unwrap_or_else(|| next.clone())),
        0 => {}
    }

    let mut rest = rect;
    let is_count = value.parse::<u8>().is_ok();

    let right = rest.cut_right(rect.height());
    let middle = rest.cut_right(if is_tile {
        96.0
    } else if is_count {
        24.0
    } else {
        72.0
    });
    let left = rest.cut_right(rect.height());
    let sides = [
        (left, Direction::Left, canvas.words.previous(label), previous),
        (right, Direction::Right, canvas.words.next(label), next),
    ];
    for (place, direction, name, command) in sides {
        let arrow =
            canvas.trigger(place, Sense::CLICK, WidgetInfo::labeled(Role::Button, true, name), command);
        let colour = if canvas.is_hot(&arrow) { canvas.palette.accent } else { canvas.palette.quiet };
        Icon::arrow(direction).paint(canvas.painter(), place.center(), 18.0, colour);
    }
    let font = Font::bold(if is_tile { 15.0 } else { 14.0 }, canvas.palette.text);
    canvas.caption(middle.expand2(vec2(rect.height() / 2.0 - 9.0, 0.0)), Align::Center, value, font);
    rest.with_max_x(rest.right() + rect.height() / 2.0 - 9.0)
}
