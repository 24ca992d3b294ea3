//! The figures round the board, and the layout that the game and the replay viewer share.

use eframe::egui::{Align, Rect, vec2};
use snake_engine::{Board, Game, Record};

use super::Form;
use crate::app::text::describe;
use crate::app::{Command, MenuId, Page};
use crate::ui::board::{Placement, paint_apple};
use crate::ui::look::{Font, Icon};
use crate::ui::widgets::icon_button;
use crate::ui::widgets::{Canvas, Cut, Emphasis, TARGET};

/// The least width of the strips above and below the board, where the window has it.
const STRIP_WIDTH: f32 = 528.0;

pub struct Layout {
    pub board: Placement,
    /// Room for the screen's own buttons: under the board, or in a short window beside it.
    pub tools: Rect,
    /// The main button: pause, or close.
    pub corner: Rect,
    menu: Option<Rect>,
    score: Rect,
    /// The title, the mode, the best score and the time.
    lines: [(Rect, Align); 4],
}

impl Layout {
    /// `tools` is the height wanted under the board, or in a short window the width beside it.
    pub fn new(area: Rect, form: Form, board: &Board, tools: f32, pixels_per_point: f32) -> Self {
        let fit = |space: Rect| Placement::fit(board, space, pixels_per_point);
        let halves = |rect: Rect| rect.at_most(rect.width(), 40.0).split_top_bottom_at_fraction(0.5);
        if form == Form::Short {
            let mut rest = area.shrink(8.0);
            let (mut side, tools) =
                (rest.cut_left((area.width() * 0.17).clamp(108.0, 150.0)), rest.cut_right(tools));
            let mut buttons = side.cut_top(TARGET);
            let (menu, corner, score) =
                (buttons.cut_left(TARGET), buttons.cut_right(TARGET), side.cut_top(64.0));
            let [best, time, _, title, mode] =
                [22.0, 20.0, 12.0, 22.0, 20.0].map(|height| (side.cut_top(height), Align::Center));
            return Self {
                board: fit(rest.shrink2(vec2(10.0, 2.0))),
                tools,
                corner,
                menu: Some(menu),
                score,
                lines: [title, mode, best, time],
            };
        }

        let (margin, above) = if form == Form::Roomy { (20.0, 64.0) } else { (8.0, 96.0) };
        let mut space = area.shrink2(vec2(margin, 4.0));
        let full_width = space.width();
        space.cut_top(above);
        space.cut_bottom(tools + 6.0);
        let board = fit(space.shrink2(vec2(2.0, 0.0)));
        let strip = |top: f32, height: f32| {
            let width = board.rect.width().max(STRIP_WIDTH).min(full_width);
            Rect::from_center_size(vec2(area.center().x, top + height / 2.0).to_pos2(), vec2(width, height))
        };
        let (mut top, tools) =
            (strip(board.rect.top() - above, above - 6.0), strip(board.rect.bottom() + 6.0, tools));

        let (menu, corner, score, left, right);
        if form == Form::Roomy {
            score = top.at_most(170.0, top.height());
            corner = top.cut_right(TARGET).at_most(TARGET, TARGET).translate(vec2(3.0, 0.0));
            (menu, left, right) = (
                None,
                top.with_max_x(score.left()),
                top.with_min_x(score.right()).translate(vec2(-6.0, 0.0)),
            );
        } else {
            let mut first_row = top.cut_top(48.0).at_most(top.width(), TARGET);
            (menu, corner, score) =
                (Some(first_row.cut_left(TARGET)), first_row.cut_right(TARGET), first_row);
            top = top.shrink2(vec2(4.0, 0.0));
            (right, left) = (top.cut_right(96.0), top);
        }
        let ((title, mode), (best, time)) = (halves(left), halves(right));
        let lines = [(title, Align::Min), (mode, Align::Min), (best, Align::Max), (time, Align::Max)];
        Self { board, tools, corner, menu, score, lines }
    }

    /// The part of `area` that is clear of the figures: below them, or in a short window beside them.
    pub fn clear_part(&self, area: Rect) -> Rect {
        let figures =
            self.lines.iter().fold(self.score.union(self.corner), |all, (line, _)| all.union(*line));
        if figures.right() <= self.board.rect.left() {
            area.with_min_x(figures.right())
        } else {
            area.with_min_y(figures.bottom())
        }
    }

    /// Draws the button that stands in for a menu bar.
    pub fn draw_menu_button(&self, canvas: &mut Canvas<'_>) {
        if let Some(rect) = self.menu {
            menu_button(canvas, rect);
        }
    }
}

/// What the strip above the board says.
pub struct Hud<'a> {
    pub record: &'a Record,
    pub game: &'a Game,
    pub title: String,
    pub best: String,
    pub time: String,
}

impl Hud<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let palette = canvas.palette;
        let lines = [
            (&self.title, Font::bold(15.0, palette.text)),
            (&describe::mode_and_speed(canvas.words, self.record), Font::plain(13.0, palette.quiet)),
            (&self.best, Font::bold(15.0, palette.highlight)),
            (&self.time, Font::plain(13.0, palette.quiet)),
        ];
        for ((rect, align), (text, font)) in layout.lines.into_iter().zip(lines) {
            canvas.label(rect, align, text, font);
        }
        self.draw_scores(canvas, layout.score);
    }

    /// One score beside an apple, or each snake's in its own colour.
    fn draw_scores(&self, canvas: &mut Canvas<'_>, rect: Rect) {
        if let [snake] = self.game.snakes() {
            let (text, font) = (snake.score().to_string(), Font::bold(36.0, canvas.palette.text));
            let mut both = rect.at_most(canvas.text_width(&text, font) + 36.0, rect.height());
            let icon = both.cut_left(if both.width() < rect.width() { 35.0 } else { 22.0 });
            paint_apple(
                canvas.painter(),
                icon.center() - vec2(3.0, 1.0),
                icon.width() * 0.86,
                canvas.palette,
            );
            canvas.label(both, Align::Min, &text, font);
            return;
        }
        let count = self.game.snakes().len() as f32;
        let mut row = rect.at_most(count * 64.0, TARGET);
        let width = row.width() / count;
        for (snake, skin) in self.game.snakes().iter().zip(canvas.palette.skins) {
            let mut place = row.cut_left(width).shrink2(vec2(2.0, 0.0));
            let underline = place.cut_bottom(6.0).at_most(width * 0.6, 5.0);
            canvas.painter().rect_filled(
                underline,
                3.0,
                skin.head.gamma_multiply(if snake.is_alive() { 1.0 } else { 0.3 }),
            );
            let colour = if snake.is_alive() { canvas.palette.text } else { canvas.palette.quiet };
            canvas.label(
                place,
                Align::Center,
                &snake.score().to_string(),
                Font::bold((width * 0.5).min(28.0).floor(), colour),
            );
        }
    }
}

pub fn menu_button(canvas: &mut Canvas<'_>, rect: Rect) {
    icon_button(
        canvas,
        rect,
        Emphasis::Quiet,
        Icon::Menu,
        canvas.words.menu,
        Command::Open(Page::Menu(MenuId::Index)),
    );
}
