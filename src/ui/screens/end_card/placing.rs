//! Where the end card lies. It keeps clear of the crash, so the player can see what happened.

use eframe::egui::{Align2, Rect, Vec2, vec2};
use snake_engine::Game;

use super::Content;
use crate::ui::board::Placement;
use crate::ui::screens::hud::Layout;
use crate::ui::widgets::{Canvas, Cut, GAP};

const WIDTH: f32 = 336.0;
/// The largest share of the board that the card may lie over.
const MOST_HIDDEN: f32 = 0.7;

pub struct Spot {
    pub card: Rect,
    /// Where the board goes, if the card cannot keep clear of it and of the crash in any other way.
    pub moved_board: Option<Placement>,
}

/// It never lies on the `pad`, where a thumb may still be pressing.
pub fn place(
    canvas: &Canvas<'_>,
    area: Rect,
    game: &Game,
    content: &Content,
    layout: &Layout,
    pad: Option<Rect>,
) -> Spot {
    let (board, is_wide) = (layout.board, area.aspect_ratio() > 1.0);
    let window = match pad {
        Some(pad) if pad.left() > board.outer.right() => area.with_max_x(pad.left() + 6.0),
        Some(pad) => area.with_max_y(pad.top() + 6.0),
        None => area,
    }
    .shrink(6.0);
    let free = layout.clear_part(window);
    let size_for = |width: f32| {
        let width = width.min(window.width());
        let body = content.body_height(canvas, width);
        let is_stacked =
            window.height() - body - content.header_height(true) >= if is_wide { 120.0 } else { 190.0 };
        vec2(width, body + content.header_height(is_stacked))
    };
    let size = size_for(WIDTH);
    let latest =
        game.snakes().iter().filter(|snake| snake.crash().is_some_and(|crash| crash.step == game.steps()));
    let crashes: Vec<_> = latest.filter_map(|snake| board.crash_point(snake)).collect();
    let is_clear =
        |card: &Rect| !crashes.iter().any(|&crash| card.expand(board.cell.max(14.0) * 1.3).contains(crash));

    // Over the board if it is large enough, and never over the figures.
    let over_board =
        Rect::from_center_size(board.rect.center(), (board.rect.size() - Vec2::splat(24.0)).max(size));
    let spots = [
        Align2::CENTER_CENTER,
        Align2::CENTER_TOP,
        Align2::CENTER_BOTTOM,
        Align2::LEFT_CENTER,
        Align2::RIGHT_CENTER,
    ];
    let cards = [over_board, free]
        .into_iter()
        .flat_map(|space| spots.map(|spot| spot.align_size_within_rect(size, space)));
    let fits = |card: &Rect| {
        let hidden = card.intersect(board.rect).size().max(Vec2::ZERO) / board.rect.size();
        free.expand(0.5).contains_rect(*card) && hidden.x * hidden.y <= MOST_HIDDEN
    };
    if let Some(card) = cards.filter(fits).find(is_clear) {
        return Spot { card, moved_board: None };
    }
    let (mut rest, size) = (area.shrink(6.0), if is_wide { size_for(300.0) } else { size });
    let strip = match (is_wide, pad.is_some()) {
        (true, true) => rest.cut_left(size.x),
        (true, false) => rest.cut_right(size.x),
        (false, true) => rest.cut_top(size.y),
        (false, false) => rest.cut_bottom(size.y),
    };
    Spot { card: strip.at_most(size.x, size.y), moved_board: Some(canvas.fit(game, rest.shrink(GAP))) }
}
