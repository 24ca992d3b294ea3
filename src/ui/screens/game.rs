//! The game screen.

use eframe::egui::{Align, Rect, Sense, pos2, vec2};

use super::hud::{Hud, Layout};
use super::{Form, end_card, pad};
use crate::session::{Pace, Phase, Session};
use crate::ui::board::{Placement, Scene};
use crate::ui::command::Command;
use crate::ui::look::{Font, Icon};
use crate::ui::state::{Origin, Round};
use crate::ui::text::{Words, clock_time, fill};
use crate::ui::widgets::{Canvas, Cut, Emphasis, TARGET};

/// The width of the column of tools in a short window.
const SIDE_TOOLS: f32 = 108.0;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: Form, round: &Round) {
    let session = &round.session;
    let pad_size = if canvas.state.settings.direction_pad { pad::SIZE } else { 0.0 };
    let tools = if form == Form::Short { SIDE_TOOLS.max(pad_size) } else { TARGET + pad_size };
    let mut layout = Layout::new(area, form, session.game().board(), tools, canvas.ui.pixels_per_point());
    let card = match session.phase() {
        Phase::Over(ending) if !session.ignores_keys() && canvas.is_live => {
            Some((ending, end_card::place(canvas, area, round, layout.board)))
        }
        _ => None,
    };
    // In a small window the card needs the room of the figures, and the board moves aside for it.
    let moved_board = card.as_ref().and_then(|(_, place)| place.moved_board);
    draw_board(canvas, session, moved_board.unwrap_or(layout.board));

    if let Some((ending, place)) = card {
        if moved_board.is_none() {
            let was_live = std::mem::replace(&mut canvas.is_live, false);
            draw_hud(canvas, &layout, round);
            canvas.is_live = was_live;
        }
        end_card::draw(canvas, place.card, round, ending);
        if moved_board.is_none() {
            layout.draw_menu_button_clear_of(canvas, place.card);
        }
        return;
    }
    if canvas.is_live {
        draw_banner(canvas, session, layout.board, area);
    }
    draw_hud(canvas, &layout, round);
    layout.draw_menu_button_clear_of(canvas, Rect::NOTHING);
    let (icon, name) = match session.phase() {
        Phase::Running | Phase::Over(_) => (Icon::Pause, canvas.words.pause),
        Phase::Paused => (Icon::Play, canvas.words.resume),
        Phase::Ready => (Icon::Play, canvas.words.start),
    };
    if matches!(session.phase(), Phase::Over(_)) {
        return;
    }
    canvas.icon_button(layout.corner, Emphasis::Plain, icon, name, Command::Primary);
    if pad_size > 0.0 {
        pad::draw(canvas, layout.tools.cut_bottom(pad_size));
    }
    draw_tools(canvas, layout.tools, form, round);
}

fn draw_board(canvas: &Canvas<'_>, session: &Session, at: Placement) {
    let (settings, game, phase) = (&canvas.state.settings, session.game(), session.phase());
    let is_over = matches!(phase, Phase::Over(_));
    let is_waiting = matches!(phase, Phase::Ready | Phase::Paused) || session.is_holding();
    let scene = Scene {
        game,
        glide: if settings.reduced_motion { 1.0 } else { session.glide() },
        effects: Some(&canvas.state.effects),
        ghost: session.ghost().and_then(|ghost| ghost.snake()),
        route: if settings.pilot_route && !is_over { session.route() } else { &[] },
        way_out: session.way_out(),
        next_food: (settings.food_preview && !is_over).then(|| game.next_food()).flatten(),
        grid_lines: settings.grid_lines,
        marked_heads: if is_waiting { session.players() } else { 0 },
    };
    scene.paint(canvas.painter(), at, canvas.palette, canvas.palette.window);
}

fn draw_hud(canvas: &mut Canvas<'_>, layout: &Layout, round: &Round) {
    let (words, record) = (canvas.words, round.session.record());
    let board = words.board_name(&record.notes.board_name);
    let counted = if record.notes.ranked { round.session.score() } else { 0 };
    let hud = Hud {
        record,
        game: round.session.game(),
        title: match round.origin {
            Origin::Choices => board,
            Origin::Daily(_) => format!("{} · {board}", words.daily),
            Origin::Race(_) => format!("{} · {board}", words.race),
        },
        best: match round.session.players() {
            1 => fill(words.best, &[&round.best.max(counted)]),
            _ => fill(words.tally, &[&round.tally[0], &round.tally[1]]),
        },
        time: clock_time(record.notes.played_millis),
    };
    hud.draw(canvas, layout);
}

/// Says what the game waits for, on the half of the board that the head is not in.
fn draw_banner(canvas: &mut Canvas<'_>, session: &Session, at: Placement, area: Rect) {
    let words = canvas.words;
    let lines: Vec<&str> = match session.phase() {
        Phase::Paused => vec![if canvas.has_touch { words.paused_touch } else { words.paused_keys }],
        Phase::Ready if session.players() > 1 => {
            let asks = [words.ready_first, words.ready_second].into_iter().enumerate();
            asks.filter(|&(player, _)| !session.is_ready(player)).map(|(_, ask)| ask).collect()
        }
        Phase::Ready => {
            let how = if canvas.has_touch { words.ready_swipe } else { words.ready_keys };
            (!session.way_out().is_empty()).then_some(words.ready_rewind).into_iter().chain([how]).collect()
        }
        Phase::Running if session.is_holding() && session.game().steps() > 0 => vec![words.get_ready],
        Phase::Running | Phase::Over(_) => return,
    };
    let font = Font::bold(15.0, canvas.palette.text);
    let width = lines.iter().map(|line| canvas.text_width(line, font)).fold(0.0, f32::max) + 40.0;
    let size = vec2(width.min(at.rect.width().max(240.0)), 22.0 + 22.0 * lines.len() as f32);
    let head_is_high = at.centre(session.game().snakes()[0].head()).y < at.rect.center().y;
    let inset = (at.rect.height() * 0.14).max(size.y / 2.0 + 4.0);
    let y = if head_is_high { at.rect.bottom() - inset } else { at.rect.top() + inset };
    let banner = Rect::from_center_size(pos2(at.rect.center().x, y), size).intersect(area);

    canvas.card(banner, 22.0);
    if session.phase() == Phase::Paused {
        let response = canvas.pressable(banner, Sense::click(), lines[0], Command::Primary);
        canvas.focus_ring(&response, 22.0);
    }
    let mut rest = banner.shrink2(vec2(12.0, 11.0));
    for line in lines {
        canvas.label(rest.cut_top(22.0), Align::Center, line, font);
    }
}

fn draw_tools(canvas: &mut Canvas<'_>, mut rect: Rect, form: Form, round: &Round) {
    let (words, session) = (canvas.words, &round.session);
    let mut place =
        |width: f32| if form == Form::Short { rect.cut_top(TARGET) } else { rect.cut_right(width) };
    if session.players() == 1 {
        let (icon, name) = if session.pilot().is_some() {
            (Icon::Person, words.take_back)
        } else {
            (Icon::Autopilot, words.autopilot)
        };
        if form == Form::Narrow {
            canvas.icon_button(place(TARGET), Emphasis::Quiet, icon, name, Command::Autopilot);
        } else {
            canvas.button_with(place(124.0), Emphasis::Quiet, Some(icon), name, Command::Autopilot);
        }
    }
    if !session.has_player() {
        pace_button(canvas, place(84.0), session.pace());
    }

    let (plain, bright) = status(words, round);
    let fonts = [Font::plain(13.0, canvas.palette.quiet), Font::bold(13.0, canvas.palette.highlight)];
    if form == Form::Short {
        canvas.label(rect.cut_top(22.0), Align::Center, &bright, fonts[1]);
        let fits = canvas.paragraph_height(rect.width(), &plain, fonts[0]) <= rect.height();
        canvas.paragraph(rect, Align::Center, if fits { &plain } else { "" }, fonts[0]);
    } else {
        rect.cut_left(if form == Form::Narrow { 4.0 } else { 0.0 });
        let is_both = !plain.is_empty() && !bright.is_empty();
        let (upper, lower) = if is_both {
            rect.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.5)
        } else {
            (rect, rect)
        };
        canvas.label(upper, Align::Min, &bright, fonts[1]);
        canvas.label(lower, Align::Min, &plain, fonts[0]);
    }
}

pub fn pace_button(canvas: &mut Canvas<'_>, rect: Rect, pace: Pace) {
    let response =
        canvas.pressable(rect, Sense::click(), canvas.words.fast_forward, Command::SetPace(pace.cycled()));
    let ink = canvas.surface(rect, &response, Emphasis::Quiet, 10.0);
    let (text, font) = (format!("×{}", pace.factor()), Font::bold(14.0, ink));
    let mut both = rect.at_most(canvas.text_width(&text, font) + 23.0, rect.height());
    Icon::FastForward.paint(canvas.painter(), both.cut_left(22.0).center() - vec2(2.0, 0.0), 16.0, ink);
    canvas.caption(both, Align::Min, &text, font);
}

/// What to say under the board: something quiet, and something that deserves a look.
fn status(words: &Words, round: &Round) -> (String, String) {
    let (session, game) = (&round.session, round.session.game());
    if let (Some((_, pilot)), [snake]) = (session.pilot(), game.snakes()) {
        let filled = fill(words.filled, &[&(snake.length() * 100 / game.board().floor_count())]);
        return (filled, if pilot.is_win_certain() { words.win_certain } else { "" }.to_owned());
    }
    let lead = session.ghost().and_then(|ghost| ghost.lead()).map(|lead| words.lead(lead, game.speed()));
    let bonus = game.bonus().map(|bonus| format!("{} +{}", words.bonus, bonus.worth()));
    let quiet = match session.ghost() {
        _ if !session.record().notes.ranked => words.not_ranked.to_owned(),
        Some(ghost) => fill(words.ghost_score, &[&ghost.final_score()]),
        None => words.extras(session.record()),
    };
    (quiet, bonus.or(lead).unwrap_or_default())
}
