//! The replay viewer.

use eframe::egui::{Rect, vec2};
use snake_engine::Help;

use super::hud::{Hud, Layout};
use super::{FormFactor, banner, examination, toolbar};
use crate::app::screens::Replay;
use crate::app::text::{describe, joined};
use crate::app::{Command, Dialog, MenuId, ReplayAction};
use crate::session::Viewer;
use crate::ui::board::Scene;
use crate::ui::style::Icon;
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, slider, slider_ticks};

const TRANSPORT: f32 = 3.0 * TARGET;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, form: FormFactor, replay: &Replay) {
    let (words, viewer, settings) = (canvas.words, &replay.viewer, canvas.settings);
    let (game, timeline) = (viewer.game(), viewer.timeline());
    let panel = replay.examination.as_ref().map(|it| (it, examination::cut_place(&mut area)));
    let foot = (form == FormFactor::Short).then(|| area.cut_bottom(TARGET).shrink2(vec2(8.0, 0.0)));
    let tools_size = if form == FormFactor::Roomy { 2.0 * TARGET + GAP } else { 3.0 * TARGET + GAP };
    let layout = Layout::new(area, form, game, tools_size, canvas.ui.pixels_per_point());

    let (record, look, level) =
        (timeline.record(), canvas.look(replay.venue.world()), replay.venue.level.as_ref());
    let scene = Scene {
        glide: if settings.reduced_motion { 1.0 } else { viewer.glide() },
        effects: Some(canvas.effects),
        grid_lines: settings.grid_lines,
        hides_food: level.is_some_and(|level| level.is_puzzle() && level.stars(game) > 0),
        ..Scene::new(game, look).with(replay.opinion())
    };
    scene.draw(canvas.painter(), layout.board);
    if game.steps() == timeline.steps() {
        banner::tell(canvas, &describe::dropouts(words, record), layout.board);
    }
    let best = describe::replay_credit(words, record, game, &replay.name);
    let title = describe::title(words, record, &replay.venue, false);
    let had_help = record.steerer(0).is_player() && record.notes.help != [Help::Par];
    let replay_of = words.replay.to_owned();
    let replay_of = if had_help { describe::with_help(words, replay_of, record) } else { replay_of };
    let kind = joined([replay_of, words.say(&record.setup().speed), words.say(&game.rules())]);
    let time = format!("{} / {}", game.steps(), timeline.steps());
    Hud { record, game, look, level, person: words.nameless, title, kind, best, time, meter: None }
        .draw(canvas, &layout);

    let mut rest = layout.tools;
    let scrub_bar = foot.unwrap_or_else(|| rest.cut_top(TARGET));
    let mut row = rest.cut_top(TARGET);
    let (transport, pace, actions) = match form {
        FormFactor::Roomy => {
            (row.cut_left(TRANSPORT), row.cut_left(toolbar::PACE_WIDTH), row.cut_right(240.0))
        }
        FormFactor::Narrow => {
            let mut row = row.at_most(TRANSPORT + toolbar::PACE_WIDTH, TARGET);
            (row.cut_left(TRANSPORT), row, rest.cut_bottom(TARGET).at_most(300.0, TARGET))
        }
        FormFactor::Short => {
            (row.at_most(TRANSPORT, TARGET), rest.cut_top(TARGET), rest.cut_top(2.0 * TARGET + GAP))
        }
    };
    draw_transport(canvas, transport, viewer);
    toolbar::pace_button(canvas, pace, viewer.pace(), ReplayAction::SetPace);
    if let Some(step) =
        slider(canvas, scrub_bar, words.position, 0..=timeline.steps(), game.steps(), timeline.meals())
    {
        canvas.send(ReplayAction::Seek(step));
    }
    if let Some((examination, place)) = panel {
        let (steps, colour) = (0..=timeline.steps(), canvas.palette.highlight);
        slider_ticks(canvas, scrub_bar, steps, examination.differences(), 5.0..=14.0, colour);
        examination::draw(canvas, place, examination, game);
    }
    draw_actions(canvas, actions, replay);
    Button::new(Icon::CLOSE, words.close, Command::BACK).draw_round(canvas, layout.corner);
    layout.draw_menu_button(canvas);
}

fn draw_transport(canvas: &mut Canvas<'_>, mut rect: Rect, viewer: &Viewer) {
    let (words, step) = (canvas.words, viewer.game().steps());
    let (icon, name) =
        if viewer.is_playing() { (Icon::PAUSE, words.pause_replay) } else { (Icon::PLAY, words.play_replay) };
    let buttons = [
        Button::new(Icon::STEP_BACK, words.step_back, ReplayAction::Seek(step.saturating_sub(1))).quiet(),
        Button::new(icon, name, Command::PRIMARY).primary(),
        Button::new(Icon::STEP_FORWARD, words.step_forward, ReplayAction::Seek(step + 1)).quiet(),
    ];
    buttons.into_iter().for_each(|button| button.draw_round(canvas, rect.cut_left(TARGET)));
}

/// Race, share, and the menu of all else: in one row, or in two if `rect` is that tall.
fn draw_actions(canvas: &mut Canvas<'_>, mut rect: Rect, replay: &Replay) {
    let words = canvas.words;
    let is_stacked = rect.height() > TARGET + 1.0;
    let mut icons = if is_stacked {
        rect.cut_bottom(TARGET).at_most(2.0 * TARGET, TARGET)
    } else {
        rect.cut_right(2.0 * TARGET)
    };
    if replay.viewer.game().snakes().len() == 1 {
        let place = rect.cut_top(TARGET).shrink2(vec2(4.0, 0.0));
        Button::new(Icon::FLAG, words.race_this, ReplayAction::Race).draw(canvas, place);
    }
    Button::new(Icon::SHARE, words.share, Command::Share).quiet().draw_round(canvas, icons.cut_left(TARGET));
    Button::new(Icon::DOTS, words.more, Dialog::Menu(MenuId::Replay)).quiet().draw_round(canvas, icons);
}
