//! The editor: the board, and beside or under it the tools, the solver's answer and the ways on.

mod board;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Rect, Response, Stroke, StrokeKind, Vec2, vec2};
use snake_levels::{BoardPiece, Mirror, Solvability};

use super::FormFactor;
use super::scaffold::Scaffold;
use crate::app::screens::{DrawingTool, Editor};
use crate::app::text::{describe, joined};
use crate::app::{Command, Dialog, EditorAction};
use crate::ui::board::paint_sample;
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET};

/// The tools, and then the mirror, the zoom, undo and redo.
const KEYS: usize = DrawingTool::ALL.len() + 4;
const CAPTION: f32 = 14.0;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, editor: &Editor) {
    let (words, mut page) = (canvas.words, Scaffold::new(area, form, 1300.0, 1000.0));
    let is_beside = page.body.aspect_ratio() > 1.3;
    let (across, rows) = if is_beside {
        (4, 3)
    } else if page.body.width() < 640.0 {
        (6, 2)
    } else {
        (KEYS, 1)
    };
    let key_height =
        if page.body.height() < 300.0 || (!is_beside && page.body.height() < 460.0) { 46.0 } else { 62.0 };
    let help = if canvas.has_touch || page.body.height() < 480.0 { "" } else { words.editor_keys };
    let help_font = Font::plain(12.0, canvas.palette.quiet);
    let width =
        if is_beside { (area.width() * 0.3).clamp(216.0, 280.0) } else { page.body.width().min(760.0) };
    let help_height =
        if help.is_empty() { 0.0 } else { canvas.paragraph_height(width, help, help_font) + GAP };
    let height = rows as f32 * key_height + 2.0 * (TARGET + 6.0) + help_height;
    let strip = if is_beside { page.body.cut_right(width) } else { page.body.cut_bottom(height) };
    let mut panel = strip.at_most(width, height);
    page.body.max -= if is_beside { vec2(GAP, 0.0) } else { vec2(0.0, 6.0) };

    board::draw(canvas, page.body, editor);
    let keys = panel.cut_top(rows as f32 * key_height);
    let size = vec2(keys.width() / across as f32, key_height);
    let place = |index: usize| {
        Rect::from_min_size(keys.min + size * vec2((index % across) as f32, (index / across) as f32), size)
    };
    draw_keys(canvas, place, editor);
    draw_answer(canvas, panel.cut_top(TARGET + 6.0).shrink2(vec2(2.0, 3.0)), editor);
    draw_ways_on(canvas, panel.cut_top(TARGET + 6.0).cut_bottom(TARGET));
    canvas.paragraph(panel.with_min_y(panel.top() + GAP), Align::Center, help, help_font);

    let terms = editor.draft.terms();
    let kind = if terms.is_puzzle { words.puzzle.to_owned() } else { words.say(&terms.speed) };
    page.finish(canvas, &describe::draft_name(words, terms), &joined([kind, words.say(&terms.goal)]), None);
}

fn draw_keys(canvas: &mut Canvas<'_>, place: impl Fn(usize) -> Rect, editor: &Editor) {
    let (words, look) = (canvas.words, canvas.look(editor.draft.terms().world));
    for (index, &tool) in DrawingTool::ALL.iter().enumerate() {
        let (name, piece) = match tool {
            DrawingTool::Wall => (words.tool_wall, Some(BoardPiece::Wall)),
            DrawingTool::Food => (words.tool_food, Some(BoardPiece::Food)),
            DrawingTool::Snake => (words.tool_snake, Some(BoardPiece::Head(0))),
            DrawingTool::Portal => {
                (words.tool_portal, editor.draft.drawing().next_portal().or(Some(BoardPiece::Portal(0))))
            }
            DrawingTool::Crate => (words.tool_crate, Some(BoardPiece::Crate)),
            DrawingTool::Mark => (words.tool_mark, Some(BoardPiece::Mark)),
            DrawingTool::Rival => (words.tool_rival, Some(BoardPiece::Head(1))),
            DrawingTool::Eraser => (words.tool_eraser, None),
        };
        let (is_picked, pick) = (tool == editor.tool, Command::Editor(EditorAction::Pick(tool)));
        let response = canvas.selectable(place(index), Role::RadioButton, is_picked, name, pick);
        let picture = draw_key(canvas, &response, name, is_picked, piece.is_none().then_some(Icon::ERASER));
        if let Some(piece) = piece {
            paint_sample(canvas.painter(), picture, (picture.height() / 1.35).floor(), piece, look);
            // The painter cuts square corners, so a frame rounds them off.
            let frame = Stroke::new(3.0, if is_picked { canvas.palette.button } else { canvas.palette.card });
            canvas.painter().rect_stroke(picture.shrink(1.0), 5.0, frame, StrokeKind::Outside);
        }
    }

    let mirror = match editor.mirror {
        Mirror::Off | Mirror::Sideways => Icon::MIRROR,
        Mirror::Upright => Icon::MIRROR_UPRIGHT,
        Mirror::Both => Icon::MIRROR_BOTH,
    };
    // The last press of Zoom shows the whole board again.
    let is_nearest = editor.lens.zoom >= editor.most_zoom();
    let lens = editor.zoomed(if is_nearest { 0.0 } else { 2.0 });
    let others = [
        (mirror, words.mirror, EditorAction::NextMirror, editor.mirror != Mirror::Off, true),
        (
            Icon::MAGNIFIER,
            words.zoom,
            EditorAction::Look(lens),
            editor.lens.zoom > 1.0,
            lens.zoom != editor.lens.zoom,
        ),
        (Icon::UNDO, words.undo, EditorAction::Undo, false, editor.can_undo()),
        (Icon::REDO, words.redo, EditorAction::Redo, false, editor.history.can_redo()),
    ];
    for (index, (icon, name, action, is_on, has_effect)) in (DrawingTool::ALL.len()..).zip(others) {
        let response = canvas.pressable(place(index), name, action);
        canvas.ui.set_opacity(if has_effect { 1.0 } else { 0.4 });
        draw_key(canvas, &response, name, is_on, Some(icon));
        canvas.ui.set_opacity(1.0);
    }
}

/// A surface with a caption. It returns the room for a picture, where it has painted `icon`.
fn draw_key(
    canvas: &mut Canvas<'_>,
    response: &Response,
    name: &str,
    is_on: bool,
    icon: Option<Icon>,
) -> Rect {
    let (palette, face) = (canvas.palette, response.rect.shrink(2.0));
    let (fill, edge) =
        if is_on { (palette.button, Stroke::new(2.0, palette.accent)) } else { (palette.card, Stroke::NONE) };
    let edge = if !is_on && canvas.is_hot(response) { Stroke::new(1.0, palette.quiet) } else { edge };
    canvas.painter().rect(face, 10.0, fill, edge, StrokeKind::Inside);
    canvas.focus_ring(response, 12.0);
    let mut inside = face.shrink2(vec2(2.0, if face.height() > 50.0 { 4.0 } else { 2.0 }));
    let ink = if is_on { palette.accent } else { palette.text };
    canvas.caption(inside.cut_bottom(CAPTION), Align::Center, name, Font::plain(11.0, ink));
    inside.cut_top(2.0);
    icon.into_iter().for_each(|icon| icon.paint(canvas.painter(), inside.center(), 20.0, ink));
    Rect::from_center_size(inside.center(), Vec2::splat(inside.height() - 2.0))
}

/// What the solver says. A flaw that has no place on the board stands under it.
fn draw_answer(canvas: &mut Canvas<'_>, mut rect: Rect, editor: &Editor) {
    let (words, palette, analysis) = (canvas.words, canvas.palette, &editor.analysis);
    let (icon, colour, answer) = match analysis.answer() {
        Some(Solvability::Least(steps)) => (Icon::CHECK, palette.accent, words.answer_least(steps)),
        Some(Solvability::Found(steps)) => (Icon::CHECK, palette.highlight, words.answer_found(steps)),
        Some(Solvability::Impossible) => (Icon::CLOSE, palette.apple, words.answer_impossible.to_owned()),
        Some(Solvability::Unknown) => (Icon::HELP, palette.quiet, words.answer_unknown.to_owned()),
        None => (Icon::CLOSE, palette.apple, words.not_playable.to_owned()),
    };
    let (detail, detail_colour) = match analysis.flaws.iter().find(|flaw| flaw.cells().is_empty()) {
        Some(flaw) => (words.say(flaw), palette.apple),
        None if analysis.is_working() => (words.still_searching.to_owned(), palette.quiet),
        None if analysis.answer() == Some(Solvability::Unknown) => {
            (words.finish_it_yourself.to_owned(), palette.quiet)
        }
        None => (String::new(), palette.quiet),
    };
    // Its place is kept while it is hidden, so that the focus stays where it is.
    let watch = rect.cut_right(TARGET);
    icon.paint(canvas.painter(), rect.cut_left(26.0).center(), 18.0, colour);
    let mut lines = rect.at_most(rect.width(), if detail.is_empty() { 20.0 } else { 37.0 });
    canvas.label(lines.cut_top(20.0), Align::Min, &answer, Font::bold(14.0, palette.text));
    let lines = if analysis.solution().is_some() { lines } else { lines.with_max_x(watch.right()) };
    canvas.label(lines, Align::Min, &detail, Font::plain(12.0, detail_colour));
    if analysis.solution().is_some() {
        let command = Command::Editor(EditorAction::WatchSolution);
        Button::new(Icon::EYE, words.watch_solution, command).draw_round(canvas, watch);
    } else {
        canvas.skip_control();
    }
}

fn draw_ways_on(canvas: &mut Canvas<'_>, mut rect: Rect) {
    let (words, side) = (canvas.words, rect.width() * 0.3);
    let (setup, save) = (rect.cut_left(side), rect.cut_right(side));
    Button::new(Icon::SLIDERS, words.level_setup, Dialog::LevelSetup).draw(canvas, setup);
    Button::text(words.try_level, EditorAction::Play).primary().draw(canvas, rect.shrink2(vec2(6.0, 0.0)));
    Button::new(Icon::CHECK, words.save, EditorAction::Save).draw(canvas, save);
}
