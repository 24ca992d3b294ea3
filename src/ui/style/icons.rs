//! Icons, drawn as lines on a 24 by 24 grid.

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use snake_engine::Direction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon {
    pieces: &'static [IconPart],
    /// Drawn faintly behind them.
    faint: &'static [IconPart],
}

const fn icon(pieces: &'static [IconPart]) -> Icon {
    Icon { pieces, faint: &[] }
}

type Points = &'static [(u8, u8)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum IconPart {
    Line(Points),
    Loop(Points),
    /// A convex shape, clockwise.
    Solid(Points),
    Circle(u8, u8, u8),
    Dot(u8, u8),
}
use IconPart::{Circle, Dot, Line, Loop, Solid};

const SQUARE: IconPart = Loop(&[(4, 4), (20, 4), (20, 20), (4, 20)]);
const BARS: [IconPart; 5] = [
    Line(&[(4, 20), (4, 18)]),
    Line(&[(8, 20), (8, 15)]),
    Line(&[(12, 20), (12, 12)]),
    Line(&[(16, 20), (16, 8)]),
    Line(&[(20, 20), (20, 4)]),
];
const TRAY: IconPart = Line(&[(4, 14), (4, 20), (20, 20), (20, 14)]);

#[rustfmt::skip]
impl Icon {
    pub const AUTOPILOT: Self = icon(&[Loop(&[(4, 8), (20, 8), (20, 20), (4, 20)]), Line(&[(12, 8), (12, 4)]), Dot(12, 3), Dot(9, 14), Dot(15, 14)]);
    pub const BIN: Self = icon(&[Line(&[(4, 7), (20, 7)]), Line(&[(6, 7), (7, 21), (17, 21), (18, 7)]), Line(&[(9, 3), (15, 3)])]);
    pub const BOARD: Self = icon(&[Loop(&[(2, 5), (22, 5), (22, 19), (2, 19)]), Line(&[(6, 15), (11, 15), (11, 10), (14, 10)]), Dot(18, 10)]);
    pub const CALENDAR: Self = icon(&[Loop(&[(4, 6), (20, 6), (20, 20), (4, 20)]), Line(&[(4, 11), (20, 11)]), Line(&[(8, 3), (8, 6)]), Line(&[(16, 3), (16, 6)])]);
    pub const CHECK: Self = icon(&[Line(&[(5, 13), (10, 18), (19, 7)])]);
    pub const CLOSE: Self = icon(&[Line(&[(6, 6), (18, 18)]), Line(&[(18, 6), (6, 18)])]);
    pub const COPY: Self = icon(&[Loop(&[(9, 9), (21, 9), (21, 21), (9, 21)]), Line(&[(5, 15), (3, 15), (3, 3), (15, 3), (15, 5)])]);
    pub const CORNERS: Self = icon(&[Line(&[(4, 9), (4, 4), (9, 4)]), Line(&[(15, 4), (20, 4), (20, 9)]), Line(&[(20, 15), (20, 20), (15, 20)]), Line(&[(9, 20), (4, 20), (4, 15)])]);
    pub const DICE: Self = icon(&[SQUARE, Dot(9, 9), Dot(15, 15)]);
    pub const DOTS: Self = icon(&[Dot(5, 12), Dot(12, 12), Dot(19, 12)]);
    pub const DOWNLOAD: Self = icon(&[TRAY, Line(&[(12, 3), (12, 15)]), Line(&[(8, 11), (12, 15), (16, 11)])]);
    pub const ERASER: Self = icon(&[Loop(&[(14, 3), (22, 11), (12, 21), (7, 21), (2, 15)]), Line(&[(8, 9), (16, 17)]), Line(&[(12, 21), (21, 21)])]);
    pub const EXIT: Self = icon(&[Line(&[(11, 4), (4, 4), (4, 20), (11, 20)]), Line(&[(10, 12), (21, 12)]), Line(&[(17, 8), (21, 12), (17, 16)])]);
    pub const EYE: Self = icon(&[Loop(&[(2, 12), (6, 7), (12, 5), (18, 7), (22, 12), (18, 17), (12, 19), (6, 17)]), Circle(12, 12, 4)]);
    pub const FAST_FORWARD: Self = icon(&[Solid(&[(3, 6), (12, 12), (3, 18)]), Solid(&[(13, 6), (22, 12), (13, 18)])]);
    pub const FLAG: Self = icon(&[Line(&[(6, 21), (6, 4), (19, 4), (16, 9), (19, 14), (6, 14)])]);
    pub const FOLDER: Self = icon(&[Loop(&[(3, 5), (9, 5), (12, 8), (21, 8), (21, 19), (3, 19)])]);
    pub const GLOBE: Self = icon(&[Circle(12, 12, 9), Line(&[(3, 12), (21, 12)]), Loop(&[(12, 3), (15, 7), (16, 12), (15, 17), (12, 21), (9, 17), (8, 12), (9, 7)])]);
    pub const GRID: Self = icon(&[Line(&[(9, 4), (9, 20)]), Line(&[(15, 4), (15, 20)]), Line(&[(4, 9), (20, 9)]), Line(&[(4, 15), (20, 15)])]);
    pub const HELP: Self = icon(&[Line(&[(7, 8), (8, 5), (12, 3), (16, 5), (17, 8), (15, 11), (12, 13), (12, 15)]), Dot(12, 20)]);
    pub const HOME: Self = icon(&[Loop(&[(4, 11), (12, 3), (20, 11), (20, 20), (15, 20), (15, 14), (9, 14), (9, 20), (4, 20)])]);
    pub const INFO: Self = icon(&[Circle(12, 12, 9), Line(&[(12, 12), (12, 16)]), Dot(12, 8)]);
    pub const KEYBOARD: Self = icon(&[Loop(&[(2, 6), (22, 6), (22, 19), (2, 19)]), Dot(7, 10), Dot(12, 10), Dot(17, 10), Line(&[(8, 15), (16, 15)])]);
    pub const LOCK: Self = icon(&[Solid(&[(5, 11), (19, 11), (19, 21), (5, 21)]), Line(&[(8, 11), (8, 7), (10, 4), (14, 4), (16, 7), (16, 11)])]);
    pub const MAGNIFIER: Self = icon(&[Circle(10, 10, 8), Line(&[(15, 15), (22, 22)]), Line(&[(7, 10), (13, 10)]), Line(&[(10, 7), (10, 13)])]);
    pub const MAZE: Self = icon(&[Line(&[(4, 20), (4, 4), (20, 4), (20, 20), (9, 20), (9, 9), (15, 9), (15, 15)])]);
    pub const MENU: Self = icon(&[Line(&[(4, 6), (20, 6)]), Line(&[(4, 12), (20, 12)]), Line(&[(4, 18), (20, 18)])]);
    pub const MIRROR: Self = icon(&[Line(&[(12, 2), (12, 22)]), Solid(&[(8, 6), (8, 18), (1, 18)]), Solid(&[(16, 6), (23, 18), (16, 18)])]);
    pub const MIRROR_BOTH: Self = icon(&[Line(&[(12, 2), (12, 22)]), Line(&[(2, 12), (22, 12)]), Dot(6, 6), Dot(18, 6), Dot(6, 18), Dot(18, 18)]);
    pub const MIRROR_UPRIGHT: Self = icon(&[Line(&[(2, 12), (22, 12)]), Solid(&[(6, 8), (18, 1), (18, 8)]), Solid(&[(6, 16), (18, 16), (18, 23)])]);
    pub const PAUSE: Self = icon(&[Solid(&[(6, 5), (10, 5), (10, 19), (6, 19)]), Solid(&[(14, 5), (18, 5), (18, 19), (14, 19)])]);
    pub const PENCIL: Self = icon(&[Loop(&[(16, 3), (21, 8), (9, 20), (3, 21), (4, 15)]), Line(&[(13, 6), (18, 11)])]);
    pub const PEOPLE: Self = icon(&[Circle(7, 8, 3), Circle(17, 8, 3), Line(&[(2, 20), (3, 16), (7, 15), (11, 16), (12, 20), (13, 16), (17, 15), (21, 16), (22, 20)])]);
    pub const PERSON: Self = icon(&[Circle(12, 7, 4), Line(&[(4, 21), (6, 16), (12, 15), (18, 16), (20, 21)])]);
    pub const PLAY: Self = icon(&[Solid(&[(7, 4), (20, 12), (7, 20)])]);
    pub const REDO: Self = icon(&[Line(&[(15, 4), (20, 9), (15, 14)]), Line(&[(20, 9), (9, 9), (5, 11), (4, 15), (5, 18), (9, 20), (14, 20)])]);
    pub const RESTART: Self = icon(&[Line(&[(19, 15), (16, 19), (12, 20), (7, 18), (4, 14), (4, 10), (7, 6), (12, 4), (16, 5), (20, 9)]), Line(&[(20, 3), (20, 9), (14, 9)])]);
    pub const REWIND: Self = icon(&[Solid(&[(11, 6), (11, 18), (2, 12)]), Solid(&[(21, 6), (21, 18), (12, 12)])]);
    pub const RING: Self = icon(&[Circle(12, 12, 8), Dot(12, 12)]);
    pub const ROUTE: Self = icon(&[Line(&[(4, 19), (12, 19), (12, 5), (20, 5)]), Dot(4, 19), Dot(20, 5)]);
    pub const SHARE: Self = icon(&[TRAY, Line(&[(12, 3), (12, 15)]), Line(&[(8, 7), (12, 3), (16, 7)])]);
    pub const SLIDERS: Self = icon(&[Line(&[(3, 7), (12, 7)]), Circle(16, 7, 3), Line(&[(12, 17), (21, 17)]), Circle(8, 17, 3)]);
    pub const SPEAKER: Self = icon(&[Loop(&[(3, 9), (7, 9), (13, 4), (13, 20), (7, 15), (3, 15)]), Line(&[(18, 8), (20, 12), (18, 16)])]);
    pub const STAR: Self = icon(&[Loop(&[(12, 3), (15, 9), (21, 10), (17, 14), (18, 21), (12, 17), (6, 21), (7, 14), (3, 10), (9, 9)])]);
    pub const STEP_BACK: Self = icon(&[Solid(&[(19, 6), (19, 18), (9, 12)]), Line(&[(6, 6), (6, 18)])]);
    pub const STEP_FORWARD: Self = icon(&[Solid(&[(5, 6), (15, 12), (5, 18)]), Line(&[(18, 6), (18, 18)])]);
    pub const STOP: Self = icon(&[Solid(&[(6, 6), (18, 6), (18, 18), (6, 18)])]);
    pub const SUN: Self = icon(&[Circle(12, 12, 9), Solid(&[(12, 3), (17, 5), (21, 10), (21, 14), (17, 19), (12, 21)])]);
    pub const TROPHY: Self = icon(&[Loop(&[(7, 4), (17, 4), (17, 11), (12, 15), (7, 11)]), Line(&[(7, 6), (3, 6), (4, 10), (7, 11)]), Line(&[(17, 6), (21, 6), (20, 10), (17, 11)]), Line(&[(12, 15), (12, 20)]), Line(&[(8, 20), (16, 20)])]);
    pub const UNDO: Self = icon(&[Line(&[(9, 4), (4, 9), (9, 14)]), Line(&[(4, 9), (15, 9), (19, 11), (20, 15), (19, 18), (15, 20), (10, 20)])]);
    pub const WAVE: Self = icon(&[Line(&[(2, 12), (6, 12), (9, 5), (15, 19), (18, 12), (22, 12)])]);
    pub const WRAP: Self = icon(&[Line(&[(3, 12), (21, 12)]), Line(&[(7, 8), (3, 12), (7, 16)]), Line(&[(17, 8), (21, 12), (17, 16)])]);
}

impl Icon {
    pub fn arrow(direction: Direction) -> Self {
        icon(match direction {
            Direction::Up => &[Line(&[(6, 15), (12, 9), (18, 15)])],
            Direction::Right => &[Line(&[(9, 6), (15, 12), (9, 18)])],
            Direction::Down => &[Line(&[(6, 9), (12, 15), (18, 9)])],
            Direction::Left => &[Line(&[(15, 6), (9, 12), (15, 18)])],
        })
    }

    /// With from 1 to 5 bars lit.
    pub fn gauge(bars: u8) -> Self {
        if bars < 5 { Self { pieces: &BARS[..bars.into()], faint: &BARS } } else { icon(&BARS) }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        if !self.faint.is_empty() {
            icon(self.faint).paint(painter, centre, size, colour.gamma_multiply(0.25));
        }
        let unit = size / 24.0;
        let stroke = Stroke::new(2.0 * unit, colour);
        let at = |x: u8, y: u8| centre + vec2(f32::from(x) - 12.0, f32::from(y) - 12.0) * unit;
        let path = |points: Points| points.iter().map(|&(x, y)| at(x, y)).collect::<Vec<_>>();
        painter.extend(self.pieces.iter().map(|piece| match *piece {
            Line(points) => Shape::line(path(points), stroke),
            Loop(points) => Shape::closed_line(path(points), stroke),
            Solid(points) => Shape::convex_polygon(path(points), colour, Stroke::NONE),
            Circle(x, y, radius) => Shape::circle_stroke(at(x, y), (f32::from(radius) - 1.0) * unit, stroke),
            Dot(x, y) => Shape::circle_filled(at(x, y), 1.8 * unit, colour),
        }));
    }
}
