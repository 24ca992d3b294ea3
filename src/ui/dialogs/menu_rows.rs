//! What each menu holds.

use snake_engine::{BuiltIn, Direction, Speed};
use snake_pilot::Kind;

use super::ask_for_name;
use crate::app::text::{Words, one_line};
use crate::app::{App, Command, MenuId, Page, Place, Screen, Stored};
use crate::session::Phase;
use crate::settings::Change;
use crate::settings::{BoardChoice, Language, Mode, Settings, Theme};
use crate::steering::{Lineup, Steerer};
use crate::ui::look::{Icon, zoom_for};
use crate::ui::widgets::Canvas;
use crate::ui::widgets::{Picker, Row};
use crate::ui::{rules, screens};

const SCALES: [u16; 7] = [75, 90, 100, 125, 150, 175, 200];

pub fn title(words: &Words, menu: MenuId) -> &'static str {
    match menu {
        MenuId::Index => words.menu,
        MenuId::Game => words.game,
        MenuId::Difficulty => words.difficulty,
        MenuId::Mode => words.mode,
        MenuId::Board => words.board,
        MenuId::Options => words.options,
        MenuId::Help => words.help,
        MenuId::Replay => words.replay,
    }
}

pub fn rows(canvas: &Canvas<'_>, menu: MenuId) -> Vec<Row> {
    let (app, words) = (canvas.app, canvas.words);
    match menu {
        MenuId::Index => {
            let icons = [Icon::Play, Icon::Gauge(5), Icon::Person, Icon::Maze, Icon::Sliders, Icon::Help];
            let row = |(menu, icon)| action(icon, title(words, menu), "", Command::Open(Page::Menu(menu)));
            MenuId::BAR.into_iter().zip(icons).map(row).collect()
        }
        MenuId::Game => game(app),
        MenuId::Difficulty => difficulty(app),
        MenuId::Mode => modes(app)
            .chain([Row::Separator])
            .chain(rules::explained(canvas).into_iter().map(|rule| rule.row))
            .collect(),
        MenuId::Board => boards(app),
        MenuId::Options => options(canvas),
        MenuId::Help => vec![
            action(Icon::Help, words.how_to_play, "F1", Command::Open(Page::Help)),
            action(Icon::Info, words.about, "", Command::Open(Page::About)),
        ],
        MenuId::Replay => replay(canvas),
    }
}

fn action(icon: Icon, label: &str, shortcut: &str, command: impl Into<Option<Command>>) -> Row {
    Row::Action { icon, label: label.to_owned(), shortcut: shortcut.to_owned(), command: command.into() }
}

fn game(app: &App) -> Vec<Row> {
    let words = app.services().words();
    let session = app.session();
    let phase = session.map(|session| session.phase());
    let is_running = phase == Some(Phase::Running);
    let is_under_way = session.is_some_and(|session| session.is_under_way());
    let start = match phase {
        None => Some(Command::Go(Place::NewGame)),
        _ => (!is_running).then_some(Command::Primary),
    };
    let can_hand_over =
        session.is_some_and(|session| session.players() == 1 && !matches!(session.phase(), Phase::Over(_)));
    let is_flown = session.is_some_and(|session| !session.steerer(0).is_player());
    let mut rows = vec![
        action(Icon::Play, if is_under_way { words.resume } else { words.start }, words.space_key, start),
        action(Icon::Pause, words.pause, "P, Esc", is_under_way.then_some(Command::Pause)),
        action(Icon::Restart, words.restart, "R", session.map(|_| Command::Restart)),
        action(Icon::Stop, words.end_game, "Ctrl+E", is_under_way.then_some(Command::EndGame)),
        action(
            Icon::Autopilot,
            if is_flown { words.take_back } else { words.autopilot },
            "H",
            can_hand_over.then_some(Command::AskAutopilot),
        ),
        Row::Separator,
    ];
    let screen = |place: &Place| {
        let (icon, name) = screens::link(words, place);
        action(icon, name, "", Command::Go(place.clone()))
    };
    rows.extend(Place::IN_THE_MENU.iter().map(screen));
    rows.extend([
        Row::Separator,
        action(Icon::Pause, words.unfinished, "", Command::Open(Page::Unfinished)),
        action(Icon::Trophy, words.leaderboard, "L", Command::Open(Page::TOP_TEN)),
        action(Icon::Folder, words.open, "Ctrl+O", Command::Open(Page::Open(String::new()))),
        Row::Separator,
        action(
            Icon::Home,
            words.home,
            "",
            (!matches!(app.screen(), Screen::Home(_))).then_some(Command::Go(Place::Home)),
        ),
    ]);
    rows.extend(
        (!app.services().platform.is_browser())
            .then(|| action(Icon::Exit, words.exit, "Ctrl+Q", Command::Exit)),
    );
    rows
}

fn difficulty(app: &App) -> Vec<Row> {
    let (words, chosen) = (app.services().words(), app.screen().choices(app.services()).speed);
    let choice = |icon, label, shortcut, speed| Row::Choice {
        icon,
        label,
        shortcut,
        is_chosen: speed == chosen,
        command: Command::Choose(Change::Speed(speed)),
    };
    let levels = (1..)
        .zip(Speed::LEVELS)
        .map(|(n, speed)| choice(Icon::Gauge(n), words.say(&speed), format!("Ctrl+{n}"), Some(speed)));
    levels
        .chain([Row::Separator, choice(Icon::Board, words.own_speed.to_owned(), String::new(), None)])
        .collect()
}

fn modes(app: &App) -> impl Iterator<Item = Row> {
    let lineup =
        app.session().filter(|session| session.is_under_way()).map(|session| Lineup::of(session.record()));
    let chosen = lineup.map_or(app.screen().choices(app.services()).mode(), |lineup| Mode::of(&lineup));
    Mode::ALL.into_iter().map(move |mode| Row::Choice {
        icon: match mode {
            Mode::Solo => Icon::Person,
            Mode::TwoPlayers => Icon::People,
            Mode::Pilot(Kind::Random) => Icon::Dice,
            Mode::Pilot(Kind::Bfs) => Icon::Route,
            Mode::Pilot(_) => Icon::Autopilot,
        },
        label: app.services().words().say(&mode),
        shortcut: String::new(),
        is_chosen: mode == chosen,
        command: Command::Choose(Change::Mode(mode)),
    })
}

/// What can be done with the replay on screen.
fn replay(canvas: &Canvas<'_>) -> Vec<Row> {
    let (words, Screen::Replay(replay)) = (canvas.words, canvas.app.screen()) else { return Vec::new() };
    let pilot = |icon, kind| {
        action(icon, &words.play_on_by(words.say(&kind)), "", Command::PlayOn(Some(Steerer::Pilot(kind))))
    };
    let mut rows = vec![
        action(Icon::Ring, words.fatal_move, "X", replay.has_crash.then_some(Command::SeekFatalMove)),
        action(Icon::Grid, words.copy_position, "", Command::CopyPosition),
        Row::Separator,
        action(Icon::Person, words.play_on, "", Command::PlayOn(Some(Steerer::Player))),
        pilot(
            Icon::Autopilot,
            if replay.viewer.game().snakes().len() > 1 { Kind::Champion } else { Kind::Expert },
        ),
        pilot(Icon::Route, Kind::Bfs),
    ];
    let bot = canvas.app.services().bots.pilot.iter();
    rows.extend(
        bot.map(|bot| {
            action(Icon::Folder, &words.play_on_by(one_line(bot.name())), "", Command::PlayOn(None))
        }),
    );
    if let Some(id) = &replay.id {
        rows.extend([
            Row::Separator,
            action(
                Icon::Person,
                words.name_this,
                "",
                Command::Open(Page::Name(Some(id.clone()), replay.name.clone())),
            ),
            action(Icon::Bin, words.delete, "", Command::Open(Page::AskDelete(Stored::Record(id.clone())))),
        ]);
    }
    rows
}

fn boards(app: &App) -> Vec<Row> {
    let (words, choices) = (app.services().words(), app.screen().choices(app.services()));
    let open_boards = BuiltIn::all().filter(|board| !board.is_maze()).map(|board| Row::Choice {
        icon: Icon::Board,
        label: words.say(&board),
        shortcut: format!("{}×{}", board.map().width(), board.map().height()),
        is_chosen: choices.board == BoardChoice::BuiltIn(board),
        command: Command::Choose(Change::Board(BoardChoice::BuiltIn(board))),
    });
    let (width, height) = super::boards::chosen_size(choices);
    let others = [
        Row::Separator,
        action(Icon::Maze, words.mazes, "B", Command::Open(Page::Boards)),
        action(Icon::Corners, words.custom_size, "", Command::Open(Page::Size { width, height })),
        action(Icon::Folder, words.open_map, "", Command::Open(Page::OwnMap)),
    ];
    open_boards.chain(others).collect()
}

fn options(canvas: &Canvas<'_>) -> Vec<Row> {
    let (app, has_touch) = (canvas.app, canvas.has_touch);
    let (words, settings) = (app.services().words(), &app.services().settings);
    let switch = |icon, label: &str, shortcut: &str, option: fn(&mut Settings) -> &mut bool| Row::Switch {
        icon,
        label: label.to_owned(),
        shortcut: shortcut.to_owned(),
        is_on: *option(&mut settings.clone()),
        command: Command::set(settings, |settings| *option(settings) ^= true),
    };
    let volumes = [settings.volume.saturating_sub(10), (settings.volume + 10).min(100)];
    let volume = volumes.map(|volume| Command::set(settings, |settings| settings.volume = volume));
    let language = Picker::new(
        words.language,
        words.own_name,
        &Language::ALL,
        &app.services().language(),
        |&language| Command::set(settings, |settings| settings.language = Some(language)),
    );
    let theme =
        Picker::new(words.theme, words.say(&settings.theme), &Theme::ALL, &settings.theme, |&theme| {
            Command::set(settings, |settings| settings.theme = theme)
        });
    // A small window has no room for the larger sizes, so they would all look alike.
    let mut scales = SCALES.to_vec();
    scales.dedup_by_key(|&mut scale| zoom_for(canvas.unzoomed_size, scale));
    let scale = Picker::new(
        words.interface_size,
        format!("{}%", settings.scale_percent),
        &scales,
        &settings.scale_percent,
        |&scale| Command::set(settings, |settings| settings.scale_percent = scale),
    );
    let mut rows = vec![
        switch(Icon::Speaker, words.sound, "M", |settings| &mut settings.sound),
        Row::Picker(Icon::Gauge(5), Picker::between(words.volume, format!("{}%", settings.volume), volume)),
        Row::Picker(Icon::Globe, language),
        Row::Picker(Icon::Sun, theme),
        Row::Picker(Icon::Sliders, scale),
        Row::Separator,
        switch(Icon::Grid, words.grid_lines, "G", |settings| &mut settings.grid_lines),
        switch(Icon::Ring, words.food_preview, "N", |settings| &mut settings.food_preview),
        switch(Icon::Route, words.pilot_route, "", |settings| &mut settings.pilot_route),
        switch(Icon::Eye, words.pilot_thinking, "T", |settings| &mut settings.pilot_thinking),
        switch(Icon::Pause, words.reduced_motion, "", |settings| &mut settings.reduced_motion),
        switch(Icon::Arrow(Direction::Up), words.direction_pad, "", |settings| &mut settings.direction_pad),
    ];
    rows.extend(
        has_touch.then(|| switch(Icon::Wave, words.vibration, "", |settings| &mut settings.vibration)),
    );
    rows.extend([
        Row::Separator,
        action(
            Icon::Corners,
            words.full_screen,
            if app.services().platform.is_browser() { "" } else { "F11" },
            Command::FullScreen,
        ),
        action(Icon::Keyboard, words.keys, "", Command::Open(Page::Keys(None))),
        action(Icon::Person, words.change_name, "", ask_for_name(settings)),
        action(Icon::Download, words.export, "", Command::Export),
        action(Icon::Folder, words.import, "", Command::PickFile),
    ]);
    rows
}
