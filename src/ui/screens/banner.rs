//! The line over the board that says what the game is waiting for.

use eframe::egui::{Align, Rect, Sense, Vec2, vec2};

use crate::app::Command;
use crate::session::{Phase, Session, Side};
use crate::ui::board::{Placement, trail};
use crate::ui::look::Font;
use crate::ui::widgets::{Canvas, Cut};

pub fn draw(canvas: &mut Canvas<'_>, session: &Session, at: Placement, area: Rect) {
    let words = canvas.words;
    let lines: Vec<String> = match session.phase() {
        Phase::Paused => {
            vec![if canvas.has_touch { words.paused_touch } else { words.paused_keys }.to_owned()]
        }
        Phase::Ready if session.players() > 1 => {
            let waiting = [Side::Left, Side::Right]
                .into_iter()
                .filter(|&side| !session.is_ready(session.player_on(side)));
            let ask = |side| match (side, session.player_on(side) + 1) {
                (Side::Left, number) if canvas.has_touch => words.ready_left(number),
                (Side::Right, number) if canvas.has_touch => words.ready_right(number),
                (Side::Left, number) => words.ready_keys_of(number, "W A S D"),
                (Side::Right, number) => words.ready_keys_of(number, words.arrow_keys),
            };
            waiting.map(ask).collect()
        }
        Phase::Ready => {
            let how = if canvas.has_touch { words.ready_swipe } else { words.ready_keys };
            (!session.way_out().is_empty())
                .then_some(words.ready_rewind)
                .into_iter()
                .chain([how])
                .map(String::from)
                .collect()
        }
        Phase::Running if session.is_holding() && session.game().steps() > 0 => {
            vec![words.get_ready.to_owned()]
        }
        Phase::Running | Phase::Over(_) => return,
    };
    let font = Font::bold(15.0, canvas.palette.text);
    let width = lines.iter().map(|line| canvas.text_width(line, font)).fold(0.0, f32::max) + 40.0;
    let size = vec2(width.min(at.rect.width().max(240.0)), 22.0 + 22.0 * lines.len() as f32);
    let banner = place(session, at, size).intersect(area);

    // A mouse's click on the board may only be meant to give the window the focus.
    if session.phase() == Phase::Paused && canvas.has_touch && canvas.catch_clicks(at.rect).clicked() {
        canvas.send(Command::Primary);
    }
    canvas.card(banner, 22.0);
    if session.phase() == Phase::Paused {
        let response = canvas.pressable(banner, Sense::click(), &lines[0], Command::Primary);
        canvas.focus_ring(&response, 22.0);
    }
    let mut rest = banner.shrink2(vec2(12.0, 11.0));
    for line in lines {
        canvas.label(rest.cut_top(22.0), Align::Center, &line, font);
    }
}

/// Over the board, wherever it hides the least that matters.
fn place(session: &Session, at: Placement, size: Vec2) -> Rect {
    let game = session.game();
    let hidden = |banner: &Rect| {
        let is_under = |cell| banner.expand(at.cell).contains(at.centre(cell));
        let heads = game.snakes().iter().filter(|snake| is_under(snake.head())).count();
        let food = game.food().iter().filter(|&&cell| is_under(cell)).count();
        let is_near = |cell| banner.expand(3.0 * at.cell).contains(at.centre(cell));
        let players = game.snakes().iter().take(session.players());
        let own_cells =
            players.clone().flat_map(|snake| snake.cells().take(3)).filter(|&cell| is_under(cell));
        let dots = trail(game, session.way_out()).filter(|&(cell, _)| is_under(cell)).count();
        (own_cells.count(), dots, players.filter(|snake| is_near(snake.head())).count(), heads, food)
    };
    let room = at.rect.shrink2(vec2(0.0, (size.y / 2.0).min(at.rect.height() / 2.0)));
    let places = [0.1, 0.9, 0.3, 0.7, 0.5, 0.01, 0.99]
        .map(|y| Rect::from_center_size(room.lerp_inside(vec2(0.5, y)), size));
    places.into_iter().min_by_key(hidden).unwrap_or(places[0])
}
