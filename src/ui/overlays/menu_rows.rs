//! What each menu holds.

use snake_engine::{BuiltIn, Direction, Rules, Speed};
use snake_pilot::Kind;

use crate::session::Phase;
use crate::settings::{BoardChoice, Language, Mode, Settings, Theme};
use crate::ui::command::Command;
use crate::ui::look::Icon;
use crate::ui::state::{MenuId, Screen, State, Tab};
use crate::ui::text::Words;
use crate::ui::widgets::{Picker, Row};

const FOOD_COUNTS: [u8; 4] = [1, 3, 5, 10];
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
        MenuId::Rules => words.rules,
    }
}

pub fn rows(state: &State, menu: MenuId, has_touch: bool) -> Vec<Row> {
    let words = state.words();
    match menu {
        MenuId::Index => {
            let icons = [Icon::Play, Icon::Gauge(5), Icon::Person, Icon::Maze, Icon::Sliders, Icon::Help];
            let row = |(menu, icon)| action(icon, title(words, menu), "", Command::ShowMenu(menu));
            MenuId::BAR.into_iter().zip(icons).map(row).collect()
        }
        MenuId::Game => game(state),
        MenuId::Difficulty => difficulty(state),
        MenuId::Mode => modes(state).chain([Row::Separator]).chain(rules(state)).collect(),
        MenuId::Board => boards(state),
        MenuId::Options => options(state, has_touch),
        MenuId::Help => vec![
            action(Icon::Help, words.how_to_play, "F1", Command::ShowHelp),
            action(Icon::Info, words.about, "", Command::ShowAbout),
        ],
        MenuId::Rules => rules(state),
    }
}

fn action(icon: Icon, label: &str, shortcut: &str, command: impl Into<Option<Command>>) -> Row {
    Row::Action { icon, label: label.to_owned(), shortcut: shortcut.to_owned(), command: command.into() }
}

fn game(state: &State) -> Vec<Row> {
    let words = state.words();
    let session = state.round().map(|round| &round.session);
    let phase = session.map(|session| session.phase());
    let is_running = phase == Some(Phase::Running);
    let is_under_way = session.is_some_and(|session| session.is_under_way());
    let start = match (&state.screen, phase) {
        (Screen::Replay(_), _) => Some(Command::Play),
        _ => (!is_running).then_some(Command::Primary),
    };
    let can_hand_over =
        session.is_some_and(|session| session.players() == 1 && !matches!(session.phase(), Phase::Over(_)));
    let is_flown = session.is_some_and(|session| session.pilot().is_some());
    let mut rows = vec![
        action(Icon::Play, if is_under_way { words.resume } else { words.start }, words.space_key, start),
        action(Icon::Pause, words.pause, "Esc", is_under_way.then_some(Command::Pause)),
        action(Icon::Restart, words.restart, "R", session.map(|_| Command::Restart)),
        action(Icon::Stop, words.end_game, "Ctrl+E", is_under_way.then_some(Command::EndGame)),
        action(
            Icon::Autopilot,
            if is_flown { words.take_back } else { words.autopilot },
            "H",
            can_hand_over.then_some(Command::Autopilot),
        ),
        Row::Separator,
        action(Icon::Calendar, words.daily, "", Command::Daily),
        action(Icon::Trophy, words.leaderboard, "L", Command::ShowLeaderboard(Tab::TopTen)),
        action(Icon::Folder, words.open, "Ctrl+O", Command::ShowOpen(String::new())),
        Row::Separator,
        action(Icon::Home, words.home, "", (!matches!(state.screen, Screen::Home)).then_some(Command::Home)),
    ];
    rows.extend(state.platform.can_exit().then(|| action(Icon::Exit, words.exit, "Ctrl+Q", Command::Exit)));
    rows
}

fn difficulty(state: &State) -> Vec<Row> {
    let (words, chosen) = (state.words(), state.settings.choices.speed);
    let choice = |icon, label, shortcut, speed| Row::Choice {
        icon,
        label,
        shortcut,
        is_chosen: speed == chosen,
        command: Command::SetSpeed(speed),
    };
    let levels = (1..)
        .zip(Speed::LEVELS)
        .map(|(n, speed)| choice(Icon::Gauge(n), words.speed(speed), format!("Ctrl+{n}"), Some(speed)));
    levels
        .chain([Row::Separator, choice(Icon::Board, words.own_speed.to_owned(), String::new(), None)])
        .collect()
}

fn modes(state: &State) -> impl Iterator<Item = Row> {
    let playing = state.round().filter(|round| round.session.is_under_way());
    let chosen =
        playing.map_or(state.settings.choices.mode(), |round| Mode::of(&round.session.record().notes));
    Mode::ALL.into_iter().map(move |mode| Row::Choice {
        icon: match mode {
            Mode::Solo => Icon::Person,
            Mode::TwoPlayers => Icon::People,
            Mode::Pilot(Kind::Random) => Icon::Dice,
            Mode::Pilot(Kind::Bfs) => Icon::Route,
            Mode::Pilot(_) => Icon::Autopilot,
        },
        label: state.words().mode_name(mode).to_owned(),
        shortcut: String::new(),
        is_chosen: mode == chosen,
        command: Command::SetMode(mode),
    })
}

fn rules(state: &State) -> Vec<Row> {
    let (words, choices) = (state.words(), &state.settings.choices);
    let switch = |icon, label, rule: fn(&mut Rules) -> &mut bool| Row::Switch {
        icon,
        label,
        shortcut: "",
        is_on: *rule(&mut { choices.rules }),
        command: Command::choose(choices, |choices| *rule(&mut choices.rules) ^= true),
    };
    let food =
        Picker::new(words.food, choices.rules.food.to_string(), &FOOD_COUNTS, &choices.rules.food, |&food| {
            Command::choose(choices, |choices| choices.rules.food = food)
        });
    let counts: Vec<usize> = (0..=choices.max_rivals()).collect();
    let count = if choices.rivals == 0 { words.none.to_owned() } else { choices.rivals.to_string() };
    let rivals = Picker::new(words.rivals, count, &counts, &choices.rivals, |&rivals| {
        Command::choose(choices, |choices| choices.rivals = rivals)
    });
    let strength = Picker::new(
        words.rival_strength,
        words.pilot(choices.rival),
        Kind::RIVALS,
        &choices.rival,
        |&rival| Command::choose(choices, |choices| choices.rival = rival),
    );
    vec![
        switch(Icon::Wrap, words.wrap, |rules| &mut rules.wrap),
        switch(Icon::Star, words.bonus, |rules| &mut rules.bonus),
        switch(Icon::FastForward, words.rush, |rules| &mut rules.rush),
        Row::Picker(Icon::Ring, food),
        Row::Picker(Icon::Autopilot, rivals),
        Row::Picker(Icon::Gauge(5), strength),
    ]
}

fn boards(state: &State) -> Vec<Row> {
    let (words, choices) = (state.words(), &state.settings.choices);
    let open_boards = BuiltIn::all().filter(|board| !board.is_maze()).map(|board| Row::Choice {
        icon: Icon::Board,
        label: words.board_name(board.name()),
        shortcut: format!("{}×{}", board.map().width(), board.map().height()),
        is_chosen: choices.board == BoardChoice::BuiltIn(board),
        command: Command::choose(choices, |choices| choices.board = BoardChoice::BuiltIn(board)),
    });
    let (width, height) =
        state.record().map_or((30, 30), |record| (record.setup().map.width(), record.setup().map.height()));
    let others = [
        Row::Separator,
        action(Icon::Maze, words.mazes, "B", Command::ShowBoards),
        action(Icon::Corners, words.custom_size, "", Command::ShowSize { width, height }),
        action(Icon::Folder, words.open_map, "", Command::ShowOpen(String::new())),
    ];
    open_boards.chain(others).collect()
}

fn options(state: &State, has_touch: bool) -> Vec<Row> {
    let (words, settings) = (state.words(), &state.settings);
    let switch = |icon, label, shortcut, option: fn(&mut Settings) -> &mut bool| Row::Switch {
        icon,
        label,
        shortcut,
        is_on: *option(&mut settings.clone()),
        command: Command::set(settings, |settings| *option(settings) ^= true),
    };
    let volumes = [settings.volume.saturating_sub(10), (settings.volume + 10).min(100)];
    let volume = volumes.map(|volume| Command::set(settings, |settings| settings.volume = volume));
    let language =
        Picker::new(words.language, words.own_name, &Language::ALL, &state.language(), |&language| {
            Command::set(settings, |settings| settings.language = Some(language))
        });
    let theme =
        Picker::new(words.theme, words.theme_name(settings.theme), &Theme::ALL, &settings.theme, |&theme| {
            Command::set(settings, |settings| settings.theme = theme)
        });
    // A small window has no room for the larger sizes, so they would all look alike.
    let mut scales = SCALES.to_vec();
    scales.dedup_by_key(|&mut scale| state.zoom_at(scale));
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
        switch(Icon::Pause, words.reduced_motion, "", |settings| &mut settings.reduced_motion),
        switch(Icon::Arrow(Direction::Up), words.direction_pad, "", |settings| &mut settings.direction_pad),
    ];
    rows.extend(
        has_touch.then(|| switch(Icon::Wave, words.vibration, "", |settings| &mut settings.vibration)),
    );
    rows.extend([
        Row::Separator,
        action(Icon::Corners, words.full_screen, "F11", Command::FullScreen),
        action(Icon::Person, words.change_name, "", Command::ShowName),
        action(Icon::Download, words.export, "", Command::Export),
        action(Icon::Folder, words.import, "", Command::PickFile),
    ]);
    rows
}
