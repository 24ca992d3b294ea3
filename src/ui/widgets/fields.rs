//! Controls that hold a value of their own: a slider, a text field and a scrolling area.

use std::ops::RangeInclusive;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Frame, Key, Rect, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, UiBuilder, Vec2,
    WidgetInfo, pos2, vec2,
};
use snake_engine::Direction;

use super::{Canvas, Cut, NamedRect, TARGET};
use crate::app::Command;
use crate::ui::style::{Font, Icon};

const LONGEST_NAME: usize = 20;
const ARROW_STRIP: f32 = 26.0;

/// A slider with a tick at each of `marks`. Returns a new value if the player gave one.
pub fn slider(
    canvas: &mut Canvas<'_>,
    rect: Rect,
    name: &str,
    range: RangeInclusive<u64>,
    value: u64,
    marks: &[u64],
) -> Option<u64> {
    let response =
        canvas.control(rect, Sense::click_and_drag(), WidgetInfo::slider(true, value as f64, name));
    let (first, last) = range.into_inner();
    let span = (last - first).max(1);
    let track = track_in(rect);
    let x_of = |value| place_on(track, first..=last, value);

    let (painter, palette) = (canvas.painter(), canvas.palette);
    painter.rect_filled(track, 2.0, palette.quiet.gamma_multiply(0.35));
    painter.rect_filled(track.with_max_x(x_of(value)), 2.0, palette.accent);
    slider_ticks(canvas, rect, first..=last, marks, -11.0..=-5.0, palette.apple);
    painter.circle_filled(pos2(x_of(value), track.center().y), 8.0, palette.accent);
    canvas.focus_ring(&response, 10.0);

    let pointed = response.interact_pointer_pos().map(|pointer| {
        let part = ((pointer.x - track.left()) / track.width().max(1.0)).clamp(0.0, 1.0);
        first + (f64::from(part) * span as f64).round() as u64
    });
    let nudge = i64::from(canvas.take_nudge(&response)) * (span / 200).max(1) as i64;
    Some(pointed.unwrap_or(value.saturating_add_signed(nudge)).clamp(first, last)).filter(|&new| new != value)
}

/// Ticks at `marks` along the slider in `rect`. They reach so far `below` the middle of its track.
pub fn slider_ticks(
    canvas: &Canvas<'_>,
    rect: Rect,
    range: RangeInclusive<u64>,
    marks: &[u64],
    below: RangeInclusive<f32>,
    colour: Color32,
) {
    let (y, mut last_tick) = (rect.center().y, f32::NEG_INFINITY);
    for x in marks.iter().map(|&mark| place_on(track_in(rect), range.clone(), mark)) {
        if x - last_tick >= 3.0 {
            canvas.painter().vline(x, y + below.start()..=y + below.end(), Stroke::new(1.5, colour));
            last_tick = x;
        }
    }
}

fn track_in(slider: Rect) -> Rect {
    slider.at_most(slider.width() - 24.0, 4.0)
}

fn place_on(track: Rect, range: RangeInclusive<u64>, value: u64) -> f32 {
    let part = value.saturating_sub(*range.start()) as f64 / (range.end() - range.start()).max(1) as f64;
    track.left() + track.width() * part as f32
}

/// A field for at most `limit` characters. It sends `on_change` for each edit, and `on_enter` for Enter.
/// It takes the focus by itself only as its dialog opens.
pub fn text_field(
    canvas: &mut Canvas<'_>,
    rect: Rect,
    [name, hint]: [&str; 2],
    text: &str,
    limit: usize,
    on_change: impl Fn(String) -> Command,
    on_enter: impl Fn(String) -> Command,
) {
    let id = canvas.next_id();
    let has_focus = canvas.ui.memory(|memory| memory.has_focus(id));
    let stroke = if has_focus {
        Stroke::new(2.0, canvas.palette.highlight)
    } else {
        Stroke::new(1.0, canvas.palette.outline)
    };
    canvas.painter().rect(rect, 10.0, canvas.palette.window, stroke, StrokeKind::Inside);
    if !canvas.is_live {
        return;
    }
    canvas.output.controls.push(NamedRect { name: name.to_owned(), rect });
    // What a keyboard is still composing counts as typed: an Android keyboard composes every word.
    let mut edited = text.to_owned();
    let field = TextEdit::singleline(&mut edited)
        .id(id)
        .hint_text(if has_focus { name } else { hint })
        .char_limit(limit)
        .font(Font::plain(16.0, canvas.palette.text).id())
        .text_color(canvas.palette.text)
        .align(Align2::LEFT_CENTER)
        .frame(Frame::NONE);
    let response = canvas.ui.place(rect.shrink2(vec2(12.0, 0.0)), field);
    // On a phone the focus brings up a keyboard, which should wait for a tap.
    if canvas.output.opened_by.is_some() && !canvas.has_touch {
        response.request_focus();
    }
    let left_by = |key| response.lost_focus() && canvas.ui.input(|input| input.key_pressed(key));
    if left_by(Key::Enter) {
        canvas.send(on_enter(edited));
    } else if left_by(Key::Escape) {
        canvas.send(on_change(String::new()));
    } else if edited != text {
        canvas.send(on_change(edited));
    }
}

pub fn name_field(
    canvas: &mut Canvas<'_>,
    rect: Rect,
    typed: &str,
    on_change: impl Fn(String) -> Command,
    on_enter: impl Fn(String) -> Command,
) {
    // Until the field has the focus, letters are shortcuts.
    let hint = if canvas.has_touch { canvas.words.your_name } else { canvas.words.name_hint };
    text_field(canvas, rect, [canvas.words.your_name, hint], typed, LONGEST_NAME, on_change, on_enter);
}

/// Gives `draw` a rectangle of this `height`, which scrolls inside `rect` if it is taller.
pub fn scrolled(canvas: &mut Canvas<'_>, rect: Rect, height: f32, draw: impl FnOnce(&mut Canvas<'_>, Rect)) {
    if height <= rect.height() + 0.5 {
        return draw(canvas, rect);
    }
    // The arrow has a strip of its own, so that it hides no words.
    let view = rect.with_max_y(rect.bottom() - ARROW_STRIP);
    let mut ui = canvas.ui.new_child(UiBuilder::new().id_salt(canvas.output.layer).max_rect(view));
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if canvas.output.opened_by.is_some() && !canvas.output.keeps_place {
        area = area.vertical_scroll_offset(0.0);
    }
    area.show(&mut ui, |ui| {
        let (_, content) = ui.allocate_space(vec2(rect.width(), height));
        let mut canvas = canvas.on(ui);
        let first_text = canvas.output.texts.len();
        draw(&mut canvas, content);
        canvas.output.scrolling_texts = first_text..canvas.output.texts.len();
        // The cut can fall between two rows, and the list would then look complete.
        if content.bottom() > view.bottom() + 2.0 {
            canvas.ui.set_clip_rect(rect);
            more_button(&mut canvas, rect);
        }
    });
}

/// A button at the foot of `view` that scrolls on. Keys need none: the view follows the focus.
fn more_button(canvas: &mut Canvas<'_>, view: Rect) {
    let centre = view.center_bottom() - vec2(0.0, 11.0);
    let info = WidgetInfo::labeled(Role::Button, true, canvas.words.more);
    if canvas.control(Rect::from_center_size(centre, Vec2::splat(TARGET)), Sense::CLICK, info).clicked() {
        canvas.ui.scroll_with_delta(vec2(0.0, -view.height() * 0.7));
    }
    canvas.painter().circle_filled(centre, 11.0, canvas.palette.accent);
    Icon::arrow(Direction::Down).paint(canvas.painter(), centre, 16.0, canvas.palette.on_accent);
}
