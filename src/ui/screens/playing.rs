//! The game screen.

use eframe::egui::Rect;

use super::hud::{Hud, Layout};
use super::{Form, banner, end_card, pad, tools};
use crate::app::screens::Playing;
use crate::app::text::clock_time;
use crate::app::{Command, Origin, Round};
use crate::session::{Phase, Session};
use crate::settings::BoardChoice;
use crate::ui::board::{Placement, Scene};
use crate::ui::look::Icon;
use crate::ui::widgets::icon_button;
use crate::ui::widgets::{Canvas, Cut, Emphasis, TARGET};

/// The width of the column of tools in a short window.
const SIDE_TOOLS: f32 = 108.0;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: Form, playing: &Playing) {
    let (round, session) = (&playing.round, &playing.round.session);
    let pad_size = if pad::is_shown(canvas, session) { pad::SIZE } else { 0.0 };
    let tools_size = if form == Form::Short { SIDE_TOOLS.max(pad_size) } else { TARGET + pad_size };
    let mut layout =
        Layout::new(area, form, session.game().board(), tools_size, canvas.ui.pixels_per_point());
    let card = match session.phase() {
        Phase::Over(ending) if !session.ignores_keys() && canvas.is_live => {
            Some((ending, end_card::place(canvas, area, playing, &layout)))
        }
        _ => None,
    };
    // In a small window the card needs the room of the figures, and the board moves aside for it.
    let moved_board = card.as_ref().and_then(|(_, place)| place.moved_board);
    draw_board(canvas, session, moved_board.unwrap_or(layout.board));

    if let Some((ending, place)) = card {
        end_card::draw(canvas, place.card, playing, ending);
        if moved_board.is_none() {
            draw_hud(canvas, &layout, round);
        }
        return;
    }
    if canvas.is_live {
        banner::draw(canvas, session, layout.board, area);
    }
    draw_hud(canvas, &layout, round);
    let (icon, name) = match session.phase() {
        Phase::Over(_) => return,
        Phase::Running => (Icon::Pause, canvas.words.pause),
        Phase::Paused => (Icon::Play, canvas.words.resume),
        Phase::Ready => (Icon::Play, canvas.words.start),
    };
    if !session.awaits_a_player() {
        icon_button(canvas, layout.corner, Emphasis::Plain, icon, name, Command::Primary);
    }
    if pad_size > 0.0 {
        pad::draw(canvas, layout.tools.cut_bottom(pad_size));
    }
    tools::draw(canvas, layout.tools, form, round);
}

fn draw_board(canvas: &Canvas<'_>, session: &Session, at: Placement) {
    let (settings, game, phase) = (canvas.settings, session.game(), session.phase());
    let is_over = matches!(phase, Phase::Over(_));
    let is_waiting = matches!(phase, Phase::Ready | Phase::Paused) || session.is_holding();
    let scene = Scene {
        game,
        glide: if settings.reduced_motion { 1.0 } else { session.glide() },
        effects: Some(canvas.effects),
        ghost: session.ghost().and_then(|ghost| ghost.snake()),
        route: if settings.pilot_route && !is_over { session.route() } else { &[] },
        way_out: session.way_out(),
        next_food: (settings.food_preview && !is_over).then(|| game.next_food()).flatten(),
        grid_lines: settings.grid_lines,
        marked_heads: if is_waiting { session.players() } else { 0 },
        ..Scene::still(game)
    };
    scene.paint(canvas.painter(), at, canvas.palette, canvas.palette.window);
}

fn draw_hud(canvas: &mut Canvas<'_>, layout: &Layout, round: &Round) {
    let (words, record) = (canvas.words, round.session.record());
    let board = words.say(&BoardChoice::of(record));
    let counted = if record.notes.ranked { round.session.score() } else { 0 };
    let hud = Hud {
        record,
        game: round.session.game(),
        title: match round.origin {
            Origin::Chosen(_) => board,
            Origin::Daily => format!("{} · {board}", words.daily),
            Origin::Race(_) => format!("{} · {board}", words.race),
        },
        best: match round.session.players() {
            1 => words.best(round.best.max(counted)),
            _ => words.tally(round.tally[0], round.tally[1]),
        },
        time: clock_time(record.notes.played_millis),
    };
    hud.draw(canvas, layout);
    layout.draw_menu_button(canvas);
}
