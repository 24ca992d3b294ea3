//! The line over the board that says what the game is waiting for.

use std::time::Duration;

use eframe::egui::{Align, Rect, Vec2, vec2};

use crate::app::Command;
use crate::app::text::describe;
use crate::session::{Delay, Phase, Session};
use crate::settings::Side;
use crate::ui::board::{Placement, trail};
use crate::ui::style::Font;
use crate::ui::widgets::{Canvas, Cut};

pub fn draw(canvas: &mut Canvas<'_>, session: &Session, at: Placement, area: Rect) {
    let lines = lines(canvas, session);
    if lines.is_empty() {
        return;
    }
    let banner = place(session, at, size(canvas, &lines, at)).intersect(area);

    // A mouse's click on the board may only be meant to give the window the focus.
    if session.phase() == Phase::Paused && canvas.has_touch && canvas.catch_clicks(at.rect).clicked() {
        canvas.send(Command::PRIMARY);
    }
    canvas.card(banner, 22.0);
    if session.phase() == Phase::Paused {
        let response = canvas.pressable(banner, &lines[0], Command::PRIMARY);
        canvas.focus_ring(&response, 22.0);
    }
    write(canvas, &lines, banner);
}

/// Says something over a board that is only watched.
pub fn tell(canvas: &mut Canvas<'_>, lines: &[String], at: Placement) {
    if !lines.is_empty() {
        let banner = Rect::from_center_size(at.rect.lerp_inside(vec2(0.5, 0.2)), size(canvas, lines, at));
        canvas.card(banner, 22.0);
        write(canvas, lines, banner);
    }
}

fn font(canvas: &Canvas<'_>) -> Font {
    Font::bold(15.0, canvas.palette.text)
}

fn size(canvas: &Canvas<'_>, lines: &[String], at: Placement) -> Vec2 {
    let width = lines.iter().map(|line| canvas.text_width(line, font(canvas))).fold(0.0, f32::max) + 40.0;
    vec2(width.min(at.rect.width().max(240.0)), 22.0 + 22.0 * lines.len() as f32)
}

fn write(canvas: &mut Canvas<'_>, lines: &[String], banner: Rect) {
    let mut rest = banner.shrink2(vec2(12.0, 11.0));
    for line in lines {
        canvas.label(rest.cut_top(22.0), Align::Center, line, font(canvas));
    }
}

fn lines(canvas: &Canvas<'_>, session: &Session) -> Vec<String> {
    /// A bot that takes less than this for a move is only slow.
    const PATIENCE: Duration = Duration::from_millis(700);
    let (words, keys) = (canvas.words, &canvas.settings.keys);
    let by_hand = |touch: &str, keys: &str| if canvas.has_touch { touch } else { keys }.to_owned();
    match (session.phase(), session.delay()) {
        (Phase::Over(_), _) => Vec::new(),
        (_, Some(Delay::Failed(snake))) => {
            vec![words.bot_failed(words.say(session.steerer(snake))), words.reload_bot.to_owned()]
        }
        (Phase::Running, Some(Delay::Thinking(snake))) if session.overdue() > PATIENCE => {
            let hint = (session.overdue() > 5 * PATIENCE).then(|| words.waiting_hint.to_owned());
            [words.waiting_for(words.say(session.steerer(snake)))].into_iter().chain(hint).collect()
        }
        // The board of a watched game stays clear, to be studied a step at a time.
        (Phase::Paused, _) if !session.has_player() && !session.is_just_resumed() => Vec::new(),
        (Phase::Paused, _) => vec![by_hand(words.paused_touch, words.paused_keys)],
        (Phase::Ready, _) if session.players() > 1 => {
            let ask = |side| match (side, session.player_on(side) + 1) {
                (Side::Left, number) if canvas.has_touch => words.ready_left(number),
                (Side::Right, number) if canvas.has_touch => words.ready_right(number),
                (_, number) => words.ready_keys_of(number, canvas.steering_keys(side)),
            };
            let clash = keys.all().find(|key| keys.is_set_twice(key) && !canvas.has_touch);
            Side::BOTH
                .into_iter()
                .filter(|&side| !session.is_ready(session.player_on(side)))
                .map(ask)
                .chain(clash.map(|key| words.key_twice(key)))
                .collect()
        }
        // Every cell of a puzzle matters, so what it has to say stands under the board.
        (Phase::Ready, _) if session.is_turn_based() => Vec::new(),
        (Phase::Ready, _) => {
            let by_keys = words.ready_keys(canvas.steering_keys(Side::Right));
            let by_touch = if canvas.settings.direction_pad { words.ready_pad } else { words.ready_swipe };
            let dots = (!session.way_out().is_empty()).then(|| words.ready_rewind.to_owned());
            // More than two would hide the board, and whoever mixes so many knows them.
            let twists =
                Vec::from_iter(session.game().rules().twists().filter(|_| session.game().steps() == 0));
            let lessons = twists
                .iter()
                .filter(|_| twists.len() <= 2)
                .map(|&twist| describe::rule_effect(words, twist).to_owned());
            lessons.chain(dots).chain([by_hand(by_touch, &by_keys)]).collect()
        }
        (Phase::Running, _) => (session.is_holding() && session.game().steps() > 0)
            .then(|| words.get_ready.to_owned())
            .into_iter()
            .collect(),
    }
}

/// Over the board, wherever it hides the least that matters.
fn place(session: &Session, at: Placement, size: Vec2) -> Rect {
    let game = session.game();
    let hidden = |banner: &Rect| {
        let is_under = |cell| banner.expand(at.cell).contains(at.centre(cell));
        let heads = game.snakes().iter().filter(|snake| is_under(snake.head())).count();
        let food = game
            .food()
            .iter()
            .chain(game.crates())
            .chain(game.marks())
            .filter(|&&cell| is_under(cell))
            .count();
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
