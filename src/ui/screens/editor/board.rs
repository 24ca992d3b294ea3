//! The board in the editor: the draft as it will be played, its flaws, and the pointer's strokes on it.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Color32, CursorIcon, Event, Painter, PointerButton, Pos2, Rect, Sense, Shape, Stroke, StrokeKind,
    TouchPhase, Vec2, WidgetInfo, pos2, vec2,
};
use snake_engine::{Cell, Direction};
use snake_levels::{BoardPiece, Mirror};

use crate::app::screens::{DrawingTool, Editor, Lens};
use crate::app::{Command, EditorAction};
use crate::ui::board::{Placement, Scene, paint_sample};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, TARGET};

/// Flaws are marked in colours of their own, which show in every world and theme.
const ALARM: Color32 = Color32::from_rgb(0xC8, 0x1E, 0x38);
/// How many cells of one flaw are marked.
const MOST_MARKED: usize = 400;

pub fn draw(canvas: &mut Canvas<'_>, view: Rect, editor: &Editor) {
    let at = place(canvas, view, editor);
    let (painter, look) = (canvas.painter().with_clip_rect(view), canvas.look(editor.draft.terms().world));
    Scene::new(&editor.picture, look).draw(&painter, at);
    for (cell, pair) in editor.draft.drawing().lone_portals() {
        paint_sample(&painter, at.square(cell), at.cell, BoardPiece::Portal(pair), look);
    }
    paint_axes(&painter, at, editor.mirror);
    mark_flaws(canvas, &painter, at, editor);

    // Tab passes over it: with no control in focus, the keys are the board's.
    let info = WidgetInfo::labeled(Role::Canvas, true, canvas.words.drawing_board);
    let response =
        canvas.control(at.rect.intersect(view), Sense::DRAG, info).on_hover_cursor(CursorIcon::Crosshair);
    let hovered =
        response.hover_pos().filter(|_| canvas.is_live && !canvas.has_touch).map(|pos| cell_at(at, pos));
    if let Some(cell) = editor.cursor.or(hovered) {
        for (width, colour) in [(4.0, Color32::from_black_alpha(170)), (2.0, Color32::WHITE)] {
            painter.rect_stroke(
                at.square(cell),
                at.cell / 6.0,
                Stroke::new(width, colour),
                StrokeKind::Middle,
            );
        }
    }
    let arrows = draw_arrows(canvas, view, at, editor);
    if canvas.is_live {
        // The edge counts as its nearest cell, which a fingertip could hardly hit otherwise.
        let is_on_board =
            |pos| at.outer.intersect(view).contains(pos) && !arrows.iter().any(|it| it.contains(pos));
        read_strokes(canvas, at, editor, is_on_board);
        read_gestures(canvas, view, at, editor);
    }
}

/// Where the board lies under the lens. It is never moved further than its edge.
fn place(canvas: &Canvas<'_>, view: Rect, editor: &Editor) -> Placement {
    let space = view.scale_from_center(editor.lens.zoom);
    let centred = canvas.fit(&editor.picture, space);
    let wanted = view.center() - (centred.rect.min + Vec2::from(editor.lens.centre) * centred.cell);
    let slack = ((centred.outer.size() - view.size()) / 2.0).max(Vec2::ZERO);
    canvas.fit(&editor.picture, space.translate(wanted.max(-slack).min(slack)))
}

/// The cell nearest to `pos`.
fn cell_at(at: Placement, pos: Pos2) -> Cell {
    let cells = (at.rect.shrink(at.cell / 2.0).clamp(pos) - at.rect.min) / at.cell;
    Cell::new(cells.x as u8, cells.y as u8)
}

/// The events are read in order, so that a tap or a curve within one frame is drawn as it was made.
fn read_strokes(canvas: &mut Canvas<'_>, at: Placement, editor: &Editor, is_on_board: impl Fn(Pos2) -> bool) {
    let (events, is_pinch, is_down) = canvas
        .ui
        .input(|input| (input.events.clone(), input.multi_touch().is_some(), input.pointer.any_down()));
    let mut is_drawing = editor.is_drawing();
    for event in events {
        let action = match event {
            Event::PointerButton { pos, button, pressed: true, .. } if is_on_board(pos) && !is_pinch => {
                EditorAction::Press(
                    cell_at(at, pos),
                    (button == PointerButton::Secondary).then_some(DrawingTool::Eraser),
                )
            }
            _ if !is_drawing => continue,
            Event::Touch { phase, .. } if is_pinch || phase == TouchPhase::Cancel => {
                EditorAction::CancelStroke
            }
            Event::PointerMoved(pos) => EditorAction::Drag(cell_at(at, pos)),
            Event::PointerButton { pressed: false, .. } => EditorAction::Release,
            _ => continue,
        };
        is_drawing = matches!(action, EditorAction::Press(..) | EditorAction::Drag(_));
        canvas.send(action);
    }
    // The button may have come up outside the window.
    if is_drawing && !is_down {
        canvas.send(EditorAction::Release);
    }
}

/// Two fingers, or the wheel, move the board and zoom it. What is under them stays under them.
fn read_gestures(canvas: &mut Canvas<'_>, view: Rect, at: Placement, editor: &Editor) {
    let (factor, moved, anchor) = canvas.ui.input(|input| {
        let anchor = input.multi_touch().map(|touch| touch.center_pos).or(input.pointer.hover_pos());
        (input.zoom_delta(), input.translation_delta(), anchor)
    });
    let Some(anchor) = anchor.filter(|&it| view.contains(it) && (factor != 1.0 || moved != Vec2::ZERO))
    else {
        return;
    };
    let zoom = editor.zoomed(factor).zoom;
    let under = (anchor - moved - at.rect.min) / at.cell;
    let centre = under + (view.center() - anchor) / (at.cell * zoom / editor.lens.zoom);
    canvas.send(EditorAction::Look(Lens { zoom, centre: centre.into() }));
}

/// A button on each side where the board goes on out of view. It returns their places.
fn draw_arrows(canvas: &mut Canvas<'_>, view: Rect, at: Placement, editor: &Editor) -> Vec<Rect> {
    let mut places = Vec::new();
    for direction in Direction::ALL {
        let way = vec2(direction.offset().0.into(), direction.offset().1.into());
        let edge = view.center() + way * view.size() / 2.0;
        if editor.lens.zoom <= 1.0 || !at.rect.contains(edge + way) {
            canvas.skip_control();
            continue;
        }
        let centre = (view.center() + way * view.size() * 0.6 - at.rect.min) / at.cell;
        let command = Command::Editor(EditorAction::Look(Lens { centre: centre.into(), ..editor.lens }));
        let place = Rect::from_center_size(edge - way * TARGET / 2.0, Vec2::splat(TARGET));
        Button::new(Icon::arrow(direction), canvas.words.say(&direction), command).draw_round(canvas, place);
        places.push(place);
    }
    places
}

fn paint_axes(painter: &Painter, at: Placement, mirror: Mirror) {
    let axes = [
        (Mirror::Sideways, [at.rect.center_top(), at.rect.center_bottom()]),
        (Mirror::Upright, [at.rect.left_center(), at.rect.right_center()]),
    ];
    for (_, ends) in axes.into_iter().filter(|&(axis, _)| mirror == axis || mirror == Mirror::Both) {
        painter.line_segment(ends, Stroke::new(2.0, Color32::from_black_alpha(90)));
        painter.extend(Shape::dashed_line(&ends, Stroke::new(2.0, Color32::WHITE), 7.0, 7.0));
    }
}

/// A frame round each cell that has a flaw, and words beside the first. They wait for the end of a stroke.
fn mark_flaws(canvas: &mut Canvas<'_>, painter: &Painter, at: Placement, editor: &Editor) {
    let mut flaws = editor.analysis.flaws.iter().filter(|_| !editor.is_drawing());
    for &cell in flaws.clone().flat_map(|flaw| flaw.cells().iter().take(MOST_MARKED)) {
        let frame = Stroke::new((at.cell / 12.0).clamp(1.0, 3.0), ALARM);
        painter.rect(at.square(cell), at.cell / 5.0, ALARM.gamma_multiply(0.15), frame, StrokeKind::Inside);
    }
    let Some((flaw, &cell)) = flaws.find_map(|flaw| Some((flaw, flaw.cells().first()?))) else { return };
    let (text, font, view) = (canvas.words.say(flaw), Font::bold(13.0, Color32::WHITE), painter.clip_rect());
    let size = vec2((canvas.text_width(&text, font) + 20.0).min(view.width()), 26.0);
    let (square, lift) = (at.square(cell), (at.cell + size.y) / 2.0 + 6.0);
    let side = if square.center().y - lift - size.y / 2.0 < view.top() { 1.0 } else { -1.0 };
    let wanted = square.center() + vec2(0.0, side * lift);
    let bubble = Rect::from_center_size(wanted.min(view.max - size / 2.0).max(view.min + size / 2.0), size);
    let (tip, base) =
        (square.center() + vec2(0.0, side * at.cell / 2.0), wanted.y - side * (size.y / 2.0 - 1.0));
    let pointer = vec![tip, pos2(tip.x + side * 6.0, base), pos2(tip.x - side * 6.0, base)];
    painter.add(Shape::convex_polygon(pointer, ALARM, Stroke::NONE));
    painter.rect_filled(bubble, 8.0, ALARM);
    canvas.label(bubble.shrink2(vec2(6.0, 0.0)), Align::Center, &text, font);
}
