//! What a pilot or a bot is thinking: a wave of distances, lanes, territory, and words.

use eframe::egui::{Align2, Painter, Pos2, Rect, Vec2};
use snake_engine::Cell;
use snake_pilot::Mark;

use super::pen::{Form, Frame, Pen};
use super::{Placement, Scene, unit};
use crate::ui::style::Font;
use crate::ui::style::palette::hex;

/// Cells narrower than this, in points, have no room for text.
const LEAST_FOR_TEXT: f32 = 14.0;
const LEAST_FONT: f32 = 7.0;
const LABEL_CHARACTERS: usize = 6;
// Past these counts, marks cost more time than anyone could spend on reading them.
const MOST_TEXTS: usize = 1600;
const MOST_ARROWS: usize = 8000;

const DOT: Form = Form::dot(0.0, 0.0, 0.1);
const ARROW: Form = Form::Patch(&[[0.64, 0.0], [0.38, 0.14], [0.45, 0.0], [0.38, -0.14]]);
const SHAFT: Form = Form::Patch(&[[0.14, -0.025], [0.46, -0.025], [0.46, 0.025], [0.14, 0.025]]);

fn distances<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (Cell, u32)> + use<'a> {
    scene
        .marks
        .iter()
        .filter_map(|&(cell, mark)| if let Mark::Distance(moves) = mark { Some((cell, moves)) } else { None })
}

/// The territory, the wave and the lanes, which lie under everything else.
pub fn paint_on_floor(painter: &Painter, scene: &Scene<'_>, at: &Placement) {
    let (ink, mut pen) = (scene.look.terrain().ink, Pen::new(at.pixel));
    let [near, far] =
        if scene.look.is_lcd() { [ink.gamma_multiply(0.4); 2] } else { [hex(0xFFFFFF), hex(0x7A5CFF)] };
    for &(cell, mark) in scene.marks {
        // A dot keeps its colour on any floor, where a tint would turn muddy. One ink shows only the rivals' ground.
        if let Mark::Territory(snake) = mark
            && (snake > 0 || !scene.look.is_lcd())
        {
            let colour = if scene.look.is_lcd() {
                ink
            } else {
                scene.look.coat(snake).colour(0.5).lerp_to_gamma(ink, 0.15)
            };
            pen.form(Frame::upright(at.centre(cell), at.cell), colour.gamma_multiply(0.7), DOT);
        }
    }
    let farthest = distances(scene).map(|(_, moves)| moves).max().unwrap_or(0).max(1);
    for (cell, moves) in distances(scene) {
        // Every other ring is fainter, so the wave shows even where numbers do not fit.
        let colour = near.lerp_to_gamma(far, moves as f32 / farthest as f32);
        let gap = if at.cell_pixels() >= 10.0 { at.snapped(0.05) } else { 0.0 };
        pen.rect(at.square(cell).shrink(gap), colour.gamma_multiply([0.2, 0.34][moves as usize % 2]));
    }
    if at.cell_pixels() >= 7.0 {
        let (mut arrow, colour) = (Pen::new(at.pixel), ink.gamma_multiply(0.42));
        arrow.draw(Frame::upright(Pos2::ZERO, at.cell), &[(colour, SHAFT), (colour, ARROW)]);
        for &(cell, mark) in scene.marks.iter().take(MOST_ARROWS) {
            if let Mark::Lane(direction) = mark {
                pen.stamp(&arrow, Frame { origin: at.centre(cell), forward: unit(direction) });
            }
        }
    }
    painter.add(pen);
    if at.cell >= LEAST_FOR_TEXT {
        let font =
            Font::plain((at.cell * if farthest < 100 { 0.46 } else { 0.38 }).round().max(LEAST_FONT), ink);
        for (cell, moves) in distances(scene).filter(|&(_, moves)| moves < 1000).take(MOST_TEXTS) {
            painter.text(at.centre(cell), Align2::CENTER_CENTER, moves, font.id(), font.colour);
        }
    }
}

/// Labels lie over everything. They are anyone's text, so each is kept to one line inside its own cell.
pub fn paint_labels(painter: &Painter, scene: &Scene<'_>, at: &Placement) {
    let terrain = scene.look.terrain();
    for (cell, label) in scene.labels.iter().take(if at.cell >= LEAST_FOR_TEXT { MOST_TEXTS } else { 0 }) {
        let text: String =
            label.chars().take(LABEL_CHARACTERS).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let square = at.square(*cell);
        if text.trim().is_empty() || !at.rect.contains(square.center()) {
            continue;
        }
        let width: f32 = text.chars().map(|c| if c.is_ascii() { 0.62 } else { 1.0 }).sum();
        let font = Font::bold((at.cell * (0.86 / width).min(0.48)).floor().max(LEAST_FONT), terrain.ink);
        let galley = painter.layout_no_wrap(text, font.id(), font.colour);
        let plate = Rect::from_center_size(square.center(), galley.size() + Vec2::X * 4.0).intersect(square);
        painter.rect_filled(plate, 3.0, terrain.floor[0].gamma_multiply(0.85));
        // What does not fit is cut from the end. Each cut costs a call to the graphics card.
        let corner = (square.center() - galley.size() / 2.0).max(square.min);
        let clip = if galley.size().max_elem() > at.cell { square } else { at.rect };
        painter.with_clip_rect(clip).galley(corner, galley, font.colour);
    }
}
