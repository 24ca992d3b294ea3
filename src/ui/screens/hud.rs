//! The figures round the board, and the layout that the game and the replay viewer share.

use eframe::egui::{Align, Rect, vec2};
use snake_engine::{Game, Record};
use snake_levels::Level;

use super::FormFactor;
use super::meter::Meter;
use crate::app::text::describe;
use crate::app::{Dialog, MenuId};
use crate::ui::board::{Look, Placement, paint_digits, paint_fruit};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, TARGET};

/// The least width of the strips above and below the board, where the window has it.
const STRIP_WIDTH: f32 = 600.0;

/// A tiny board in a large window would otherwise show a snake as thick as an arm.
const LARGEST_CELL: f32 = 72.0;

/// Four digits of dots, at a size that matches the other themes' score.
const LCD_SCORE_WIDTH: f32 = 108.0;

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
    pub fn new(area: Rect, form: FormFactor, game: &Game, tools: f32, pixels_per_point: f32) -> Self {
        let largest =
            vec2(game.board().width() as f32 + 1.0, game.board().height() as f32 + 1.0) * LARGEST_CELL;
        let fit =
            |space: Rect| Placement::fit(game.board(), space.at_most(largest.x, largest.y), pixels_per_point);
        let halves = |rect: Rect| rect.at_most(rect.width(), 40.0).split_top_bottom_at_fraction(0.5);
        if form == FormFactor::Short {
            let mut rest = area.shrink(8.0);
            let (mut side, tools) =
                (rest.cut_left((area.width() * 0.17).clamp(108.0, 150.0)), rest.cut_right(tools));
            let mut buttons = side.cut_top(TARGET);
            let (menu, corner, score) = (
                buttons.cut_left(TARGET),
                buttons.cut_right(TARGET),
                side.cut_top(if game.snakes().len() > 2 { 100.0 } else { 64.0 }),
            );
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

        let (margin, above) = if form == FormFactor::Roomy { (20.0, 64.0) } else { (8.0, 96.0) };
        let mut space = area.shrink2(vec2(margin, 4.0));
        let full_width = space.width();
        space.cut_top(above);
        space.cut_bottom(tools + 6.0);
        let board = fit(space.shrink2(vec2(2.0, 0.0)));
        let strip = |top: f32, height: f32| {
            let width = board.outer.width().max(STRIP_WIDTH).min(full_width);
            Rect::from_center_size(vec2(area.center().x, top + height / 2.0).to_pos2(), vec2(width, height))
        };
        let (mut top, tools) =
            (strip(board.outer.top() - above, above - 6.0), strip(board.outer.bottom() + 6.0, tools));

        let (menu, corner, score, left, right);
        if form == FormFactor::Roomy {
            score = top.at_most(if game.snakes().len() > 2 { 200.0 } else { 150.0 }, top.height());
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
            (right, left) = (top.cut_right(118.0), top);
        }
        let ((title, mode), (best, time)) = (halves(left), halves(right));
        let lines = [(title, Align::Min), (mode, Align::Min), (best, Align::Max), (time, Align::Max)];
        Self { board, tools, corner, menu, score, lines }
    }

    /// The part of `area` that is clear of the figures: below them, or in a short window beside them.
    pub fn clear_part(&self, area: Rect) -> Rect {
        let figures =
            self.lines.iter().fold(self.score.union(self.corner), |all, (line, _)| all.union(*line));
        if figures.right() <= self.board.outer.left() {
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
    pub look: Look,
    pub level: Option<&'a Level>,
    /// What a lone person is called beside the computers.
    pub person: &'a str,
    pub title: String,
    /// The line under the title.
    pub kind: String,
    pub best: String,
    pub time: String,
    /// It takes the place of the best score and the time.
    pub meter: Option<Meter>,
}

impl Hud<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let (palette, [title, kind, best, time]) = (canvas.palette, layout.lines);
        canvas.summary(title.0, title.1, &self.title, Font::bold(15.0, palette.text));
        canvas.summary(kind.0, kind.1, &self.kind, Font::plain(13.0, palette.quiet));
        if let Some(meter) = &self.meter {
            let both = best.0.union(time.0);
            meter.draw(
                canvas,
                both.with_min_x(both.left().max(both.right() - 150.0)).expand2(vec2(0.0, 2.0)),
                best.1,
            );
        } else {
            canvas.label(best.0, best.1, &self.best, Font::bold(15.0, palette.highlight));
            canvas.label(time.0, time.1, &self.time, Font::plain(13.0, palette.quiet));
        }
        match self.game.snakes() {
            [snake] => self.draw_score(canvas, layout.score, snake.score()),
            _ => self.draw_scores(canvas, layout.score),
        }
    }

    /// The score beside an apple, or in a level how much of the goal is done.
    fn draw_score(&self, canvas: &mut Canvas<'_>, rect: Rect, score: u32) {
        let progress = self.level.map(|level| level.goal().progress(self.game));
        let number = progress.map_or(score, |(done, _)| done);
        let wanted = progress.map(|(_, wanted)| format!("/ {wanted}")).unwrap_or_default();
        let (text, small) = (number.to_string(), Font::bold(17.0, canvas.palette.quiet));
        let wanted_width = if wanted.is_empty() { 0.0 } else { canvas.text_width(&wanted, small) + 7.0 };
        let font = Font::bold(
            if rect.width() < 140.0 && !wanted.is_empty() { 28.0 } else { 36.0 },
            canvas.palette.text,
        );
        let width = if self.look.is_lcd() { LCD_SCORE_WIDTH } else { canvas.text_width(&text, font) + 38.0 };
        let mut all = rect.at_most(width + wanted_width, rect.height());
        canvas.label(all.cut_right(wanted_width).translate(vec2(0.0, 5.0)), Align::Max, &wanted, small);
        if self.look.is_lcd() {
            return paint_digits(canvas.painter(), all.shrink2(vec2(0.0, 9.0)), number, font.colour);
        }
        let icon = all.cut_left(if all.width() + wanted_width < rect.width() { 36.0 } else { 22.0 });
        paint_fruit(
            canvas.painter(),
            icon.at_most(icon.width() - 4.0, 32.0).translate(vec2(-2.0, -1.0)),
            self.look,
        );
        canvas.label(all, Align::Min, &text, font);
    }

    /// Each snake's score over its colour and its name.
    fn draw_scores(&self, canvas: &mut Canvas<'_>, rect: Rect) {
        let (palette, count) = (canvas.palette, self.game.snakes().len());
        let across = if rect.width() / (count as f32) < 44.0 { 2 } else { count };
        let all = rect.at_most(across as f32 * 76.0, count.div_ceil(across) as f32 * 46.0);
        let size = all.size() / vec2(across as f32, count.div_ceil(across) as f32);
        for (index, snake) in self.game.snakes().iter().enumerate() {
            let corner = all.min + size * vec2((index % across) as f32, (index / across) as f32);
            let mut place = Rect::from_min_size(corner, size).shrink2(vec2(1.0, 0.0));
            let name = describe::seat(canvas.words, self.record, index, self.person);
            canvas.label(place.cut_bottom(15.0), Align::Center, &name, Font::plain(11.0, palette.quiet));
            let colour =
                self.look.score_colour(index).gamma_multiply(if snake.is_alive() { 1.0 } else { 0.3 });
            canvas.painter().rect_filled(place.cut_bottom(4.0).at_most(size.x * 0.6, 4.0), 2.0, colour);
            let ink = if snake.is_alive() { palette.text } else { palette.quiet };
            canvas.label(place, Align::Center, &snake.score().to_string(), Font::bold(24.0, ink));
        }
    }
}

pub fn menu_button(canvas: &mut Canvas<'_>, rect: Rect) {
    Button::new(Icon::MENU, canvas.words.menu, Dialog::Menu(MenuId::Index)).quiet().draw_round(canvas, rect);
}
