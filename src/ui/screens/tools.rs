//! The strip under the board: the game's status, the autopilot and fast-forward.

use eframe::egui::{Align, Rect, Sense, vec2};

use super::{Form, pad};
use crate::app::text::{Words, describe};
use crate::app::{Command, Round};
use crate::session::Pace;
use crate::ui::look::{Font, Icon};
use crate::ui::widgets::{Canvas, Cut, Emphasis, TARGET};
use crate::ui::widgets::{button_with, icon_button};

const AUTOPILOT_WIDTH: f32 = 124.0;
pub const PACE_WIDTH: f32 = 84.0;

pub fn draw(canvas: &mut Canvas<'_>, mut rect: Rect, form: Form, round: &Round) {
    let (words, session) = (canvas.words, &round.session);
    let (plain, bright) = status(words, round);
    let fonts = [Font::plain(13.0, canvas.palette.quiet), Font::bold(13.0, canvas.palette.highlight)];
    let buttons = AUTOPILOT_WIDTH + if session.has_player() { 0.0 } else { PACE_WIDTH };
    // A thumb that just misses the pad must not hand the game to the autopilot.
    let is_cramped = form == Form::Narrow
        && (pad::is_shown(canvas, session)
            || rect.width() - buttons < canvas.text_width(&plain, fonts[0]).max(120.0));
    let mut place =
        |width: f32| if form == Form::Short { rect.cut_top(TARGET) } else { rect.cut_right(width) };
    if session.players() == 1 {
        let (icon, name) = if !session.steerer(0).is_player() {
            (Icon::Person, words.take_back)
        } else {
            (Icon::Autopilot, words.autopilot)
        };
        if is_cramped {
            icon_button(canvas, place(TARGET), Emphasis::Quiet, icon, name, Command::AskAutopilot);
        } else {
            button_with(
                canvas,
                place(AUTOPILOT_WIDTH),
                Emphasis::Quiet,
                Some(icon),
                name,
                Command::AskAutopilot,
            );
        }
    }
    if !session.has_player() {
        pace_button(canvas, place(PACE_WIDTH), session.pace());
    }

    if form == Form::Short {
        canvas.label(rect.cut_top(22.0), Align::Center, &bright, fonts[1]);
        let plain = plain.replace(" · ", "\n");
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
    if let (Some(pilot), [snake]) = (session.pilot(), game.snakes()) {
        let filled = words.filled(snake.length() * 100 / game.board().floor_count());
        return (filled, if pilot.is_win_certain() { words.win_certain } else { "" }.to_owned());
    }
    let lead =
        session.ghost().and_then(|ghost| ghost.lead()).map(|lead| describe::lead(words, lead, game.speed()));
    let bonus = game.bonus().map(|bonus| format!("{} +{}", words.rule_bonus, bonus.worth()));
    let quiet = match session.ghost() {
        _ if !session.record().notes.ranked => words.not_ranked.to_owned(),
        Some(ghost) => words.ghost_score(ghost.final_score()),
        None => describe::extras(words, game.rules(), &crate::steering::Lineup::of(session.record())),
    };
    (quiet, bonus.or(lead).unwrap_or_default())
}
