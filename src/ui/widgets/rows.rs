//! The rows of menus and of the start screen: actions, switches and pickers.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, PointerButton, Rect, Sense, Stroke, WidgetInfo, pos2, vec2};
use snake_engine::Direction;

use super::{Canvas, Cut, Emphasis};
use crate::app::Command;
use crate::ui::look::{Font, Icon};

pub enum Row {
    /// With no command it is greyed out.
    Action {
        icon: Icon,
        label: String,
        shortcut: String,
        command: Option<Command>,
    },
    /// One of several, of which one is chosen.
    Choice {
        icon: Icon,
        label: String,
        shortcut: String,
        is_chosen: bool,
        command: Command,
    },
    Switch {
        icon: Icon,
        label: String,
        shortcut: String,
        is_on: bool,
        command: Command,
    },
    Picker(Icon, Picker),
    Separator,
}

/// A row that does something. With no command it is greyed out.
pub fn action(icon: Icon, label: &str, shortcut: &str, command: impl Into<Option<Command>>) -> Row {
    Row::Action { icon, label: label.to_owned(), shortcut: shortcut.to_owned(), command: command.into() }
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
    pub fn new<T: PartialEq>(
        label: impl Into<String>,
        shown: impl Into<String>,
        values: &[T],
        current: &T,
        command: impl Fn(&T) -> Command,
    ) -> Self {
        let count = values.len();
        let place = values.iter().position(|value| value == current);
        let neighbours =
            place.map_or([count - 1, 0], |place| [(place + count - 1) % count, (place + 1) % count]);
        Self::between(label, shown, neighbours.map(|index| command(&values[index])))
    }

    pub fn between(label: impl Into<String>, shown: impl Into<String>, steps: [Command; 2]) -> Self {
        Self { label: label.into(), value: shown.into(), steps: Box::new(steps) }
    }
}

const RADIUS: f32 = 8.0;

pub fn row(canvas: &mut Canvas<'_>, rect: Rect, row: Row) {
    match row {
        Row::Separator => {
            canvas.painter().hline(
                rect.x_range().shrink(10.0),
                rect.center().y,
                Stroke::new(1.0, canvas.palette.button),
            );
        }
        Row::Action { icon, label, shortcut, command: None } => {
            let opacity = canvas.ui.opacity();
            canvas.ui.multiply_opacity(0.4);
            row_text(canvas, rect, icon, &label, &shortcut);
            canvas.ui.set_opacity(opacity);
        }
        Row::Action { icon, label, shortcut, command: Some(command) } => {
            row_surface(canvas, rect, WidgetInfo::labeled(Role::Button, true, &label), command);
            row_text(canvas, rect, icon, &label, &shortcut);
        }
        Row::Choice { icon, label, shortcut, is_chosen, command } => {
            row_surface(
                canvas,
                rect,
                WidgetInfo::selected(Role::RadioButton, true, is_chosen, &label),
                command,
            );
            let mut rest = rect;
            let mark = rest.cut_right(26.0).left_center() + vec2(7.0, 0.0);
            if is_chosen {
                Icon::Check.paint(canvas.painter(), mark, 18.0, canvas.palette.accent);
            }
            row_text(canvas, rest, icon, &label, &shortcut);
        }
        Row::Switch { icon, label, shortcut, is_on, command } => {
            row_surface(canvas, rect, WidgetInfo::selected(Role::CheckBox, true, is_on, &label), command);
            let mut rest = rect;
            switch(canvas, rest.cut_right(42.0).translate(vec2(-5.0, 0.0)).at_most(32.0, 18.0), is_on);
            row_text(canvas, rest, icon, &label, &shortcut);
        }
        Row::Picker(icon, picker) => {
            let name = picker.label.clone();
            let rest = picker_body(canvas, rect, picker, Emphasis::Quiet, None);
            row_text(canvas, rest.with_max_x(rest.right() + 10.0), icon, &name, "");
        }
    }
}

/// A switch or a picker with no icon, for a row that has a picture beside it. All of `whole` presses a switch.
pub fn bare_row(canvas: &mut Canvas<'_>, whole: Rect, mut rect: Rect, content: Row) {
    let label = match content {
        Row::Switch { label, is_on, command, .. } => {
            row_surface(canvas, whole, WidgetInfo::selected(Role::CheckBox, true, is_on, &label), command);
            switch(canvas, rect.cut_right(52.0).at_most(36.0, 20.0), is_on);
            label
        }
        Row::Picker(_, picker) => {
            let label = picker.label.clone();
            rect = picker_body(canvas, rect, picker, Emphasis::Quiet, None);
            label
        }
        other => return row(canvas, rect, other),
    };
    canvas.caption(rect, Align::Min, &label, Font::bold(15.0, canvas.palette.text));
}

fn row_surface(canvas: &mut Canvas<'_>, rect: Rect, info: WidgetInfo, command: Command) {
    let response = canvas.control(rect, Sense::click(), info);
    canvas.surface(rect, &response, Emphasis::Quiet, RADIUS);
    if response.clicked() {
        canvas.send(command);
    }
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

fn switch(canvas: &Canvas<'_>, track: Rect, is_on: bool) {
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
    let name = picker.label.clone();
    let mut rest = picker_body(canvas, rect, picker, Emphasis::Tile, Some(on_enter));
    rest.cut_left(16.0);
    canvas.caption(rest, Align::Min, &name, Font::plain(14.0, canvas.palette.quiet));
}

/// Draws all but the label, and returns the room for that.
fn picker_body(
    canvas: &mut Canvas<'_>,
    rect: Rect,
    picker: Picker,
    emphasis: Emphasis,
    on_enter: Option<Command>,
) -> Rect {
    let Picker { label, value, steps } = picker;
    let [previous, next] = *steps;
    let info = WidgetInfo {
        current_text_value: Some(value.clone()),
        ..WidgetInfo::labeled(Role::ComboBox, true, &label)
    };
    let response = canvas.control(rect, Sense::click(), info);
    canvas.surface(rect, &response, emphasis, RADIUS + 2.0);
    match canvas.take_nudge(&response) {
        ..0 => canvas.send(previous.clone()),
        1.. => canvas.send(next.clone()),
        0 if response.clicked_by(PointerButton::Primary) => canvas.send(next.clone()),
        0 if response.clicked() => canvas.send(on_enter.unwrap_or_else(|| next.clone())),
        0 => {}
    }

    let mut rest = rect;
    let is_count = value.parse::<u8>().is_ok();
    let is_tile = emphasis == Emphasis::Tile;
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
        (left, Direction::Left, canvas.words.previous(&label), previous),
        (right, Direction::Right, canvas.words.next(&label), next),
    ];
    for (place, direction, name, command) in sides {
        let arrow = canvas.pressable(place, Sense::CLICK, &name, command);
        let colour = if canvas.is_hot(&arrow) { canvas.palette.accent } else { canvas.palette.quiet };
        Icon::Arrow(direction).paint(canvas.painter(), place.center(), 18.0, colour);
    }
    let font = Font::bold(if is_tile { 15.0 } else { 14.0 }, canvas.palette.text);
    canvas.caption(middle.expand2(vec2(rect.height() / 2.0 - 9.0, 0.0)), Align::Center, &value, font);
    rest.with_max_x(rest.right() + rect.height() / 2.0 - 9.0)
}
