//! The rows of the Options menu.

use snake_engine::Direction;

use super::ask_for_name;
use crate::app::text::joined;
use crate::app::{Command, DataAction, Destination, Dialog, MenuId, Request};
use crate::settings::{Language, Settings, Theme};
use crate::ui::rule_rows::world_picker;
use crate::ui::style::{Icon, zoom_for};
use crate::ui::widgets::{Canvas, Picker, Row, action, choice, switch};

const SCALES: [u16; 7] = [75, 90, 100, 125, 150, 175, 200];

pub fn rows(canvas: &Canvas<'_>) -> Vec<Row> {
    let (app, has_touch) = (canvas.app, canvas.has_touch);
    let (words, settings) = (app.services().words(), &app.services().settings);
    let switch = |icon, label, shortcut, option: fn(&mut Settings) -> &mut bool| {
        let flip = Command::set(settings, |settings| *option(settings) ^= true);
        switch(icon, label, shortcut, *option(&mut settings.clone()), flip)
    };
    let volumes = [settings.volume.saturating_sub(10), (settings.volume + 10).min(100)];
    let volume = volumes.map(|volume| Command::set(settings, |settings| settings.volume = volume));
    let language =
        Picker::new(words.language, words.own_name, Language::ALL, &app.services().language(), |language| {
            Command::set(settings, |settings| settings.language = Some(language))
        });
    let theme = Picker::new(words.theme, words.say(&settings.theme), &Theme::ALL, &settings.theme, |theme| {
        Command::set(settings, |settings| settings.theme = theme)
    });
    let size = format!("{}%", settings.scale_percent);
    let mut rows = vec![
        switch(Icon::SPEAKER, words.sound, "M", |settings| &mut settings.sound),
        Row::Picker(Icon::gauge(5), Picker::between(words.volume, format!("{}%", settings.volume), volume)),
        Row::Picker(Icon::GLOBE, language),
        Row::Picker(Icon::SUN, theme),
        Row::Picker(Icon::MAZE, world_picker(canvas)),
        action(Icon::SLIDERS, &joined([words.interface_size, &size]), "", Dialog::Menu(MenuId::Scale)),
        Row::Separator,
        switch(Icon::GRID, words.grid_lines, "G", |settings| &mut settings.grid_lines),
        switch(Icon::RING, words.food_preview, "N", |settings| &mut settings.food_preview),
        switch(Icon::ROUTE, words.pilot_route, "", |settings| &mut settings.pilot_route),
        switch(Icon::EYE, words.pilot_thinking, "T", |settings| &mut settings.pilot_thinking),
        switch(Icon::PAUSE, words.reduced_motion, "", |settings| &mut settings.reduced_motion),
        switch(Icon::arrow(Direction::Up), words.direction_pad, "", |settings| &mut settings.direction_pad),
    ];
    rows.extend(
        has_touch.then(|| switch(Icon::WAVE, words.vibration, "", |settings| &mut settings.vibration)),
    );
    rows.extend([
        Row::Separator,
        action(
            Icon::CORNERS,
            words.full_screen,
            if app.services().platform.is_browser() { "" } else { "F11" },
            Request::FullScreen,
        ),
        action(Icon::KEYBOARD, words.keys, "", Dialog::Keys(None)),
        action(Icon::PERSON, words.change_name, "", ask_for_name(settings)),
        action(Icon::DOWNLOAD, words.export, "", DataAction::Export(Destination::File)),
        action(Icon::FOLDER, words.import, "", Dialog::Open(String::new())),
    ]);
    rows
}

/// A new size moves every row. So the sizes have a list of their own, where a second tap can change nothing else.
pub fn scales(canvas: &Canvas<'_>) -> Vec<Row> {
    let zoom = |scale_percent| {
        zoom_for(canvas.unzoomed_size, &Settings { scale_percent, ..canvas.settings.clone() })
    };
    // A small window has no room for the larger sizes, so they would all look alike.
    let mut scales = SCALES.to_vec();
    scales.dedup_by_key(|&mut scale| zoom(scale));
    let row = |scale| {
        let choose = Command::set(canvas.settings, |settings| settings.scale_percent = scale);
        choice(
            Icon::SLIDERS,
            &format!("{scale}%"),
            "",
            zoom(scale) == zoom(canvas.settings.scale_percent),
            choose,
        )
    };
    scales.into_iter().map(row).collect()
}
