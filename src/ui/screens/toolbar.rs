//! The strip under the board: the game's status, and the buttons that suit whoever steers.

use eframe::egui::{Align, Rect, vec2};
use snake_match::Report;

use super::{FormFactor, pad};
use crate::app::screens::Playing;
use crate::app::text::{Words, describe, joined, one_line};
use crate::app::{Command, GameAction, Place};
use crate::session::{Pace, Phase, Session};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, Emphasis, TARGET};
use snake_pilot::Kind;

const BUTTON_WIDTH: f32 = 116.0;
pub const PACE_WIDTH: f32 = 84.0;
const LOG_LINES: usize = 3;
pub const LOG_HEIGHT: f32 = 18.0 * LOG_LINES as f32;

fn tools(words: &Words, playing: &Playing, is_trial: bool) -> Vec<Button> {
    let session = &playing.round.session;
    let restart = |label| Button::new(Icon::RESTART, label, GameAction::Restart);
    if session.ending().is_some() {
        return vec![restart(words.play_again)];
    }
    let mut tools = match session.steerer(0).is_player() {
        true if session.level().is_some() => vec![restart(words.restart)],
        _ if session.players() > 1 => Vec::new(),
        true => vec![Button::new(Icon::AUTOPILOT, words.autopilot, GameAction::AskAutopilot)],
        false if playing.round.bots.pilot.is_some() => vec![restart(words.reload_bot)],
        false => vec![Button::new(Icon::PERSON, words.take_back, GameAction::Autopilot)],
    };
    tools.extend(session.is_turn_based().then(|| Button::new(Icon::REWIND, words.undo, GameAction::Rewind)));
    if session.is_puzzle() && playing.offers_par {
        tools.push(Button::new(Icon::EYE, words.watch_par, GameAction::WatchPar));
    }
    // A turn-based game has its way out in the corner.
    if session.phase() == Phase::Ready && !session.is_turn_based() && !session.is_free_play() {
        tools.push(Button::new(Icon::CLOSE, words.back, Command::BACK));
    } else if session.phase() == Phase::Paused && session.has_player() {
        tools.push(way_out(words, session, is_trial));
    }
    tools
}

/// Leads to where a game of this kind is chosen.
pub fn way_out(words: &Words, session: &Session, is_trial: bool) -> Button {
    match session.level().map(|level| level.number()) {
        _ if is_trial => Button::new(Icon::PENCIL, words.edit, Command::BACK),
        Some(None) => Button::new(Icon::STAR, words.my_levels, Place::MyLevels),
        Some(number) => Button::new(Icon::STAR, words.levels, Place::Levels(number)),
        None => Button::new(Icon::HOME, words.home, Place::Home),
    }
}

pub fn draw(canvas: &mut Canvas<'_>, mut rect: Rect, form: FormFactor, playing: &Playing) {
    let (words, session, is_short) = (canvas.words, &playing.round.session, form == FormFactor::Short);
    let (tools, (plain, bright)) = (tools(words, playing, canvas.app.is_trial()), status(canvas, session));
    let fonts = [Font::plain(13.0, canvas.palette.quiet), Font::bold(13.0, canvas.palette.highlight)];
    let is_watched = !session.has_player() && session.ending().is_none();
    let wanted = tools.len() as f32 * BUTTON_WIDTH + if is_watched { PACE_WIDTH + TARGET } else { 0.0 };
    let text = canvas.text_width(&plain, fonts[0]).max(canvas.text_width(&bright, fonts[1]));
    // A thumb that just misses the pad must not press a tool.
    let is_cramped = !is_short && (pad::is_shown(canvas, session) || rect.width() - wanted < text);
    let mut place = |width: f32| if is_short { rect.cut_top(TARGET) } else { rect.cut_right(width) };
    for tool in tools {
        if is_cramped {
            tool.quiet().draw_round(canvas, place(TARGET));
        } else {
            tool.quiet().draw(canvas, place(BUTTON_WIDTH));
        }
    }
    if is_watched {
        pace_button(canvas, place(PACE_WIDTH), session.pace(), GameAction::SetPace);
        let step = place(TARGET).at_most(TARGET, TARGET);
        Button::new(Icon::STEP_FORWARD, words.one_step, GameAction::StepOnce)
            .quiet()
            .draw_round(canvas, step);
    }

    if is_short {
        let mut paragraph = |text: &str, font| {
            let text = text.replace(" · ", "\n");
            let height = canvas.paragraph_height(rect.width(), &text, font);
            if !text.is_empty() && height <= rect.height() {
                canvas.paragraph(rect.cut_top(height), Align::Center, &text, font);
            }
        };
        paragraph(&bright, fonts[1]);
        paragraph(&plain, fonts[0]);
    } else {
        rect.cut_left(if form == FormFactor::Narrow { 4.0 } else { 0.0 });
        let is_both = !plain.is_empty() && !bright.is_empty();
        let (upper, lower) = if is_both {
            rect.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.5)
        } else {
            (rect, rect)
        };
        canvas.label(upper, Align::Min, &bright, fonts[1]);
        canvas.summary(lower, Align::Min, &plain, fonts[0]);
    }
}

/// That of the first bot in the game.
pub fn bot_report(session: &Session) -> Option<&Report> {
    (0..session.game().snakes().len()).find_map(|snake| session.report(snake))
}

pub fn draw_log(canvas: &mut Canvas<'_>, mut rect: Rect, report: &Report) {
    canvas.painter().rect_filled(rect, 8.0, canvas.palette.card);
    for line in report.log.last(LOG_LINES) {
        canvas.label(
            rect.cut_top(18.0).shrink2(vec2(8.0, 0.0)),
            Align::Min,
            &one_line(line),
            Font::plain(12.0, canvas.palette.quiet),
        );
    }
}

pub fn pace_button<C: Into<Command>>(canvas: &mut Canvas<'_>, rect: Rect, pace: Pace, set: fn(Pace) -> C) {
    let response = canvas.pressable(rect, canvas.words.fast_forward, set(pace.cycled()));
    let ink = canvas.surface(rect, &response, Emphasis::Quiet, 10.0);
    let (text, font) = (format!("×{}", pace.factor()), Font::bold(14.0, ink));
    let mut both = rect.at_most(canvas.text_width(&text, font) + 23.0, rect.height());
    Icon::FAST_FORWARD.paint(canvas.painter(), both.cut_left(22.0).center() - vec2(2.0, 0.0), 16.0, ink);
    canvas.caption(both, Align::Min, &text, font);
}

/// What to say under the board: something quiet, and something that deserves a look.
fn status(canvas: &Canvas<'_>, session: &Session) -> (String, String) {
    let (words, game) = (canvas.words, session.game());
    let said = bot_report(session).map(|report| report.say.clone()).filter(|said| !said.is_empty());
    if let ([snake], false, None) = (game.snakes(), session.steerer(0).is_player(), session.level()) {
        let proved = session.pilot().and_then(|pilot| pilot.certain_length()).map(|length| {
            let is_win = length == game.board().floor_count();
            if is_win { words.win_certain.to_owned() } else { words.length_certain(length) }
        });
        let has_handed_over = game.has_twists() && Kind::of(session.steerer(0)) == Some(Kind::Expert);
        return (
            words.filled(snake.length() * 100 / game.floor_left()),
            said.or(proved).or(has_handed_over.then(|| words.no_proof.to_owned())).unwrap_or_default(),
        );
    }
    let lead =
        session.ghost().and_then(|ghost| ghost.lead()).map(|lead| describe::lead(words, lead, game.speed()));
    let bonus = game.bonus().map(|bonus| format!("{} +{}", words.rule_bonus, bonus.worth()));
    let ghost = session.ghost().map(|ghost| describe::ghost(words, ghost, session.level()));
    let rank =
        if session.has_player() { describe::practice(words, session) } else { words.not_ranked.to_owned() };
    let how = match (canvas.has_touch, canvas.settings.direction_pad) {
        (false, _) => words.ready_turns,
        (true, false) => words.ready_turns_touch,
        (true, true) => words.ready_turns_pad,
    };
    let hint = if session.is_stuck() {
        Some(words.stuck)
    } else {
        (session.is_turn_based() && game.steps() == 0).then_some(how)
    };
    // The rivals are named above the board. Where there is no other news, practice gets the bright line.
    let rules = match Vec::from_iter(game.rules().twists())[..] {
        // No banner covers a turn-based board, so its twist is explained here.
        [twist] if session.is_turn_based() && game.steps() == 0 => {
            describe::rule_effect(words, twist).to_owned()
        }
        _ => words.say(&game.rules()),
    };
    let facts = joined([ghost.unwrap_or_default(), rules]);
    match hint.map(String::from).or(said).or(bonus).or(lead) {
        None if session.has_stars() => (facts, rank),
        news => (joined([rank, facts]), news.unwrap_or_default()),
    }
}
