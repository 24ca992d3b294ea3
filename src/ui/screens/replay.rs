//! The replay viewer.

use eframe::egui::{Rect, vec2};

use super::hud::{Hud, Layout};
use super::{Form, tools};
use crate::app::Command;
use crate::app::screens::Replay;
use crate::app::text::describe;
use crate::session::Viewer;
use crate::settings::BoardChoice;
use crate::steering::Lineup;
use crate::ui::board::Scene;
use crate::ui::look::Icon;
use crate::ui::widgets::{Canvas, Cut, Emphasis, GAP, TARGET};
use crate::ui::widgets::{button_with, icon_button, slider};

const TRANSPORT: f32 = 3.0 * TARGET;

pub fn draw(canvas: &mut Canvas<'_>, mut area: Rect, form: Form, replay: &Replay) {
    let (words, viewer, settings) = (canvas.words, &replay.viewer, canvas.settings);
    let (game, timeline) = (viewer.game(), viewer.timeline());
    let foot = (form == Form::Short).then(|| area.cut_bottom(TARGET).shrink2(vec2(8.0, 0.0)));
    let tools_size = if form == Form::Roomy { 2.0 * TARGET + GAP } else { 3.0 * TARGET + GAP };
    let layout = Layout::new(area, form, game.board(), tools_size, canvas.ui.pixels_per_point());

    let scene = Scene {
        glide: if settings.reduced_motion { 1.0 } else { viewer.glide() },
        effects: Some(canvas.effects),
        grid_lines: settings.grid_lines,
        ..Scene::still(game)
    };
    scene.paint(canvas.painter(), layout.board, canvas.palette, canvas.palette.window);
    let record = timeline.record();
    let title = format!("{} · {}", words.replay, words.say(&BoardChoice::of(record)));
    let time = format!("{} / {}", game.steps(), timeline.steps());
    Hud { record, game, title, best: describe::author(words, &Lineup::of(record), &record.notes.name), time }
        .draw(canvas, &layout);

    let mut rest = layout.tools;
    let scrub_bar = foot.unwrap_or_else(|| rest.cut_top(TARGET));
    let mut row = rest.cut_top(TARGET);
    let (transport, pace, actions) = match form {
        Form::Roomy => (row.cut_left(TRANSPORT), row.cut_left(tools::PACE_WIDTH), row.cut_right(240.0)),
        Form::Narrow => {
            let mut row = row.at_most(TRANSPORT + tools::PACE_WIDTH, TARGET);
            (row.cut_left(TRANSPORT), row, rest.cut_bottom(TARGET).at_most(300.0, TARGET))
        }
        Form::Short => {
            (row.at_most(TRANSPORT, TARGET), rest.cut_top(TARGET), rest.cut_top(2.0 * TARGET + GAP))
        }
    };
    draw_transport(canvas, transport, viewer);
    tools::pace_button(canvas, pace, viewer.pace());
    if let Some(step) =
        slider(canvas, scrub_bar, words.position, 0..=timeline.steps(), game.steps(), timeline.meals())
    {
        canvas.send(Command::Seek(step));
    }
    draw_actions(canvas, actions, replay);
    icon_button(canvas, layout.corner, Emphasis::Plain, Icon::Close, words.close, Command::Back);
    layout.draw_menu_button(canvas);
}

fn draw_transport(canvas: &mut Canvas<'_>, mut rect: Rect, viewer: &Viewer) {
    let (words, step) = (canvas.words, viewer.game().steps());
    let (icon, name) =
        if viewer.is_playing() { (Icon::Pause, words.pause_replay) } else { (Icon::Play, words.play_replay) };
    let buttons = [
        (Emphasis::Quiet, Icon::StepBack, words.step_back, Command::Seek(step.saturating_sub(1))),
        (Emphasis::Primary, icon, name, Command::Primary),
        (Emphasis::Quiet, Icon::StepForward, words.step_forward, Command::Seek(step + 1)),
    ];
    for (emphasis, icon, name, command) in buttons {
        icon_button(canvas, rect.cut_left(TARGET), emphasis, icon, name, command);
    }
}

/// Race, share and delete: in one row, or in two if `rect` is that tall.
fn draw_actions(canvas: &mut Canvas<'_>, mut rect: Rect, replay: &Replay) {
    let words = canvas.words;
    let count = if replay.id.is_some() { 2.0 } else { 1.0 };
    let is_stacked = rect.height() > TARGET + 1.0;
    let mut icons = if is_stacked {
        rect.cut_bottom(TARGET).at_most(count * TARGET, TARGET)
    } else {
        rect.cut_right(count * TARGET)
    };
    if replay.viewer.game().snakes().len() == 1 {
        let place = rect.cut_top(TARGET).shrink2(vec2(4.0, 0.0));
        button_with(canvas, place, Emphasis::Plain, Some(Icon::Flag), words.race_this, Command::Race);
    }
    icon_button(canvas, icons.cut_left(TARGET), Emphasis::Quiet, Icon::Share, words.share, Command::Share);
    if let Some(id) = &replay.id {
        icon_button(
            canvas,
            icons,
            Emphasis::Quiet,
            Icon::Bin,
            words.delete,
            Command::Open(crate::app::Page::AskDelete(crate::app::Stored::Record(id.clone()))),
        );
    }
}
