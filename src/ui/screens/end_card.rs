//! The card that ends a game. It keeps clear of the crash, so the player can see what happened.

use eframe::egui::{Align, Align2, Rect, Vec2, vec2};

use super::hud::Layout;
use crate::app::screens::Playing;
use crate::app::{Command, Page, Place, Verdict};
use crate::session::Ending;
use crate::ui::board::Placement;
use crate::ui::look::{Font, Icon};
use crate::ui::widgets::{Canvas, Cut, Emphasis, GAP, TARGET, columns};
use crate::ui::widgets::{button, button_with, name_field};

const WIDTH: f32 = 336.0;
const PADDING: f32 = 14.0;
const ROW: f32 = TARGET + 6.0;
const CAUSE: f32 = 28.0;
/// The height of the title and the score: one over the other, or side by side in a small window.
const STACKED: f32 = 88.0;
const INLINE: f32 = 36.0;
/// The largest share of the board that the card may lie over.
const MOST_HIDDEN: f32 = 0.7;

pub struct Spot {
    pub card: Rect,
    /// Where the board goes, if the card cannot keep clear of it and of the crash in any other way.
    pub moved_board: Option<Placement>,
}

fn body_height(playing: &Playing) -> f32 {
    let rows = if playing.name_prompt.is_some() { 4.0 } else { 3.0 };
    2.0 * PADDING + CAUSE + rows * ROW - 6.0
}

pub fn place(canvas: &Canvas<'_>, area: Rect, playing: &Playing, layout: &Layout) -> Spot {
    let round = &playing.round;
    let (game, board) = (round.session.game(), layout.board);
    let window = area.shrink(6.0);
    let free = layout.clear_part(window);
    let header = if area.height() >= 600.0 { STACKED } else { INLINE };
    let size = vec2(WIDTH, body_height(playing) + header).min(window.size());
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
    let mut rest = window;
    let strip =
        if area.aspect_ratio() > 1.0 { rest.cut_right(size.x.min(300.0)) } else { rest.cut_bottom(size.y) };
    let moved = Placement::fit(game.board(), rest.shrink(GAP), canvas.ui.pixels_per_point());
    Spot { card: strip.at_most(size.x, size.y), moved_board: Some(moved) }
}

pub fn draw(canvas: &mut Canvas<'_>, card: Rect, playing: &Playing, ending: Ending) {
    let round = &playing.round;
    let (words, palette) = (canvas.words, canvas.palette);
    canvas.card(card, 18.0);
    let mut rest = card.shrink2(vec2(PADDING + 2.0, PADDING));
    let mut header = rest.cut_top(card.height() - body_height(playing));
    let Verdict { title, is_good_news, detail: cause } = Verdict::of(round, ending, canvas.app.services());
    let title_font = Font::bold(20.0, if is_good_news { palette.highlight } else { palette.text });
    let score = match round.session.players() {
        1 => round.session.score().to_string(),
        _ => format!("{} : {}", round.tally[0], round.tally[1]),
    };
    if header.height() > INLINE + 1.0 {
        canvas.label(header.cut_top(32.0), Align::Center, &title, title_font);
        canvas.label(header, Align::Center, &score, Font::bold(54.0, palette.text));
    } else {
        let figure = canvas.label(header, Align::Max, &score, Font::bold(32.0, palette.text));
        canvas.label(header.with_max_x(figure.left() - GAP), Align::Min, &title, title_font);
    }
    canvas.label(
        rest.cut_top(CAUSE).translate(vec2(0.0, -3.0)),
        Align::Center,
        &cause,
        Font::plain(13.0, palette.quiet),
    );

    let mut row = || rest.cut_top(ROW).cut_top(TARGET);
    if let Some(prompt) = &playing.name_prompt {
        name_field(canvas, row(), prompt.typed(), Command::TypeName, Command::KeepName);
    }
    button(canvas, row(), Emphasis::Primary, words.play_again, Command::Restart);
    let rewind = round.session.can_rewind().then_some((Icon::Rewind, words.rewind, Command::Rewind));
    let this_game =
        [(Icon::Play, words.replay, Command::WatchThis), (Icon::Share, words.share, Command::Share)];
    let elsewhere = [
        (Icon::Trophy, words.leaderboard, Command::Open(Page::TOP_TEN)),
        (Icon::Home, words.home, Command::Go(Place::Home)),
    ];
    for buttons in [rewind.into_iter().chain(this_game).collect(), Vec::from(elsewhere)] {
        for (place, (icon, label, command)) in columns(row(), buttons.len()).zip(buttons) {
            button_with(canvas, place, Emphasis::Plain, Some(icon), label, command);
        }
    }
}
