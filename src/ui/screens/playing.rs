//! The game screen.

use eframe::egui::Rect;
use snake_engine::MAX_SNAKES;

use super::hud::{Hud, Layout};
use super::meter::Meter;
use super::{FormFactor, banner, end_card, pad, toolbar};
use crate::app::screens::{Playing, Round};
use crate::app::text::{clock_time, describe};
use crate::app::{Command, GameAction};
use crate::session::{Ending, Phase};
use crate::ui::board::{Placement, Scene};
use crate::ui::style::Icon;
use crate::ui::widgets::{Button, Canvas, Cut, TARGET};

/// The width of the column of tools in a short window.
const SIDE_TOOLS: f32 = 108.0;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, playing: &Playing) {
    let (round, session) = (&playing.round, &playing.round.session);
    let pad_size = if pad::is_shown(canvas, session) { pad::height(area, form) } else { 0.0 };
    let log_size = if toolbar::bot_report(session).is_some() { toolbar::LOG_HEIGHT } else { 0.0 };
    let tools_size =
        if form == FormFactor::Short { SIDE_TOOLS.max(pad_size) } else { TARGET + pad_size + log_size };
    let mut layout = Layout::new(area, form, session.game(), tools_size, canvas.ui.pixels_per_point());
    let pad = layout.tools.cut_bottom(pad_size);
    // The log stays when the game is over, and the card keeps clear of it.
    let mut above_log = area;
    if let Some(report) = toolbar::bot_report(session).filter(|_| form != FormFactor::Short) {
        let place = layout.tools.cut_bottom(log_size);
        toolbar::draw_log(canvas, place, report);
        above_log.set_bottom(place.top());
    }

    if let Some(ending) =
        session.ending().filter(|_| !session.ignores_keys() && canvas.is_live && !playing.is_card_aside)
    {
        let card = end_card::EndCard::of(canvas, playing, ending);
        let spot = end_card::place(
            canvas,
            above_log,
            session.game(),
            &card,
            &layout,
            (pad_size > 0.0).then_some(pad),
        );
        draw_board(canvas, round, spot.moved_board.unwrap_or(layout.board));
        card.draw(canvas, spot.card, playing);
        // In a small window the card needs the room of the figures.
        if spot.moved_board.is_none() {
            draw_hud(canvas, &layout, round);
        }
        return;
    }
    draw_board(canvas, round, layout.board);
    canvas.output.board = Some(layout.board.outer);
    if canvas.is_live {
        banner::draw(canvas, session, layout.board, area);
    }
    draw_hud(canvas, &layout, round);
    let words = canvas.words;
    let (icon, name, command) = match session.phase() {
        Phase::Over(_) if playing.is_card_aside => {
            (Icon::TROPHY, words.show_result, GameAction::PutCardAside(false).into())
        }
        Phase::Over(_) => return,
        _ if session.is_turn_based() => (Icon::CLOSE, words.back, Command::BACK),
        Phase::Running => (Icon::PAUSE, words.pause, Command::PRIMARY),
        Phase::Paused => (Icon::PLAY, words.resume, Command::PRIMARY),
        Phase::Ready => (Icon::PLAY, words.start, Command::PRIMARY),
    };
    if !session.awaits_a_player() {
        Button::new(icon, name, command).draw_round(canvas, layout.corner);
    }
    if pad_size > 0.0 && session.ending().is_none() {
        pad::draw(canvas, pad::place(pad, layout.board.outer));
    }
    toolbar::draw(canvas, layout.tools, form, playing);
}

fn draw_board(canvas: &Canvas<'_>, round: &Round, at: Placement) {
    let (settings, session) = (canvas.settings, &round.session);
    let (game, phase, is_over) = (session.game(), session.phase(), session.ending().is_some());
    let is_waiting =
        (phase == Phase::Ready && !session.is_under_way()) || phase == Phase::Paused || session.is_holding();
    let shows_plans = settings.pilot_route && !is_over;
    let thinks_aloud = !is_over && (settings.pilot_thinking || (shows_plans && phase == Phase::Paused));
    let thoughts = session.pilot().filter(|_| thinks_aloud).map(|pilot| pilot.marks(game.view(0)));
    // Territory changes with every step, which is too much for someone who asked for less motion.
    let shows_territory = thinks_aloud || (shows_plans && !settings.reduced_motion);
    let territory = || shows_territory.then(|| session.territory())?;
    let marks = thoughts.filter(|marks| !marks.is_empty()).or_else(territory).unwrap_or_default();
    let reports = (0..game.snakes().len()).filter_map(|snake| session.report(snake));
    let labels: Vec<_> =
        reports.filter(|_| shows_plans).flat_map(|report| report.marks.iter().cloned()).collect();
    let scene = Scene {
        glide: if settings.reduced_motion { 1.0 } else { session.glide() },
        effects: Some(canvas.effects),
        ghost: session.ghost().and_then(|ghost| ghost.snake()),
        routes: std::array::from_fn::<_, MAX_SNAKES, _>(
            |snake| if shows_plans { session.route(snake) } else { &[] },
        ),
        marks: &marks,
        labels: &labels,
        way_out: session.way_out(),
        // A puzzle has only its drawn apples. The engine drops another as the last is eaten.
        next_food: (settings.food_preview && !is_over && !session.is_puzzle())
            .then(|| game.next_food())
            .flatten(),
        hides_food: session.is_puzzle() && session.ending() == Some(Ending::GoalMet),
        grid_lines: settings.grid_lines,
        marked_heads: if is_waiting && session.has_player() { session.players() } else { 0 },
        ..Scene::new(game, canvas.look(session.venue().world()))
    };
    scene.draw(canvas.painter(), at);
}

fn draw_hud(canvas: &mut Canvas<'_>, layout: &Layout, round: &Round) {
    let (words, session, record) = (canvas.words, &round.session, round.session.record());
    let counted = if record.notes.is_ranked() { session.score() } else { 0 };
    let title = describe::title(words, record, session.venue(), session.ghost().is_some());
    let kind = session
        .level()
        .map_or_else(|| describe::mode_and_speed(words, record), |level| words.say(&level.goal()));
    let best = match round.tally {
        _ if session.level().is_some() => words.steps(session.game().steps()),
        Some([first, second]) => words.tally(first, second),
        None if session.players() > 1 => String::new(),
        None => words.best(round.best.max(counted)),
    };
    let (look, level, meter) =
        (canvas.look(session.venue().world()), session.level(), Meter::of(round, words));
    let time = clock_time(record.notes.played_millis);
    Hud { record, game: session.game(), look, level, person: words.you, title, kind, best, time, meter }
        .draw(canvas, layout);
    layout.draw_menu_button(canvas);
}
