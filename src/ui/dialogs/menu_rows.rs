//! What each menu holds.

use snake_engine::{BuiltIn, Speed, Steerer};
use snake_pilot::Kind;

use super::options;
use crate::app::text::{Words, one_line};
use crate::app::{
    App, Command, DataAction, Deletable, Dialog, GameAction, List, MenuId, Place, ReplayAction, Request,
    Screen,
};
use crate::session::Phase;
use crate::settings::{BoardChoice, Change, Mode};
use crate::ui::rule_rows;
use crate::ui::style::Icon;
use crate::ui::widgets::{Canvas, Row, action, choice};

pub fn title(words: &Words, menu: MenuId) -> &'static str {
    match menu {
        MenuId::Index => words.menu,
        MenuId::Game => words.game,
        MenuId::Difficulty => words.difficulty,
        MenuId::Mode => words.mode,
        MenuId::Board => words.board,
        MenuId::Options => words.options,
        MenuId::Help => words.help,
        MenuId::Scale => words.interface_size,
        MenuId::Replay => words.replay,
    }
}

pub fn rows(canvas: &Canvas<'_>, menu: MenuId) -> Vec<Row> {
    let (app, words) = (canvas.app, canvas.words);
    match menu {
        MenuId::Index => {
            let icons = [Icon::Play, Icon::Gauge(5), Icon::Person, Icon::Maze, Icon::Sliders, Icon::Help];
            let row = |(menu, icon)| action(icon, title(words, menu), "", Command::Open(Dialog::Menu(menu)));
            MenuId::BAR.into_iter().zip(icons).map(row).collect()
        }
        MenuId::Game => game(app),
        MenuId::Difficulty => difficulty(app),
        MenuId::Mode => modes(app)
            .chain([Row::Separator])
            .chain(rule_rows::explained(canvas).into_iter().map(|rule| rule.row))
            .collect(),
        MenuId::Board => boards(app),
        MenuId::Options => options::rows(canvas),
        MenuId::Help => vec![
            action(Icon::Help, words.how_to_play, "F1", Command::Open(Dialog::Help)),
            action(Icon::Info, words.about, "", Command::Open(Dialog::About)),
        ],
        MenuId::Scale => options::scales(canvas),
        MenuId::Replay => replay(canvas),
    }
}

fn game(app: &App) -> Vec<Row> {
    let words = app.services().words();
    let session = app.session();
    let phase = session.map(|session| session.phase());
    let is_under_way = session.is_some_and(|session| session.is_under_way());
    let start = match phase {
        None => action(Icon::Play, words.start, words.space_key, Command::Go(Place::NewGame)),
        Some(Phase::Running) => action(Icon::Pause, words.pause, "P, Esc", Command::PRIMARY),
        _ if is_under_way => action(Icon::Play, words.resume, words.space_key, Command::PRIMARY),
        _ => action(Icon::Play, words.start, words.space_key, Command::PRIMARY),
    };
    let can_hand_over =
        session.is_some_and(|session| session.players() == 1 && !matches!(session.phase(), Phase::Over(_)));
    let is_flown = session.is_some_and(|session| !session.steerer(0).is_player());
    let mut rows = vec![
        start,
        action(Icon::Restart, words.restart, "R", session.map(|_| Command::Game(GameAction::Restart))),
        action(Icon::Stop, words.end_game, "Ctrl+E", is_under_way.then_some(Command::Game(GameAction::End))),
        action(
            Icon::Autopilot,
            if is_flown { words.take_back } else { words.autopilot },
            "H",
            can_hand_over.then_some(Command::Game(GameAction::AskAutopilot)),
        ),
        Row::Separator,
    ];
    let screens = [
        (Icon::Star, words.levels, Place::Levels(None)),
        (Icon::Pencil, words.my_levels, Place::MyLevels),
        (Icon::Calendar, words.daily, Place::Daily),
        (Icon::People, words.versus, Place::Versus),
        (Icon::Eye, words.watch, Place::Watch),
        (Icon::Sliders, words.setup, Place::Setup),
        (Icon::Wave, words.my_snake, Place::Skins),
    ];
    rows.extend(screens.map(|(icon, name, place)| action(icon, name, "", Command::Go(place))));
    rows.extend([
        Row::Separator,
        action(Icon::Pause, words.unfinished, "", Command::List(List::Unfinished)),
        action(Icon::Trophy, words.leaderboard, "L", Command::List(List::TOP_TEN)),
        action(Icon::Folder, words.open, "Ctrl+O", Command::Open(Dialog::Open(String::new()))),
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
            .then(|| action(Icon::Exit, words.exit, "Ctrl+Q", Command::Platform(Request::Exit))),
    );
    rows
}

fn difficulty(app: &App) -> Vec<Row> {
    let (words, chosen) = (app.services().words(), app.screen().choices(app.services()).speed);
    let row = |icon, label: &str, shortcut: &str, speed| {
        choice(icon, label, shortcut, speed == chosen, Command::Choose(Change::Speed(speed)))
    };
    let level = |(n, speed)| row(Icon::Gauge(n), &words.say(&speed), &format!("Ctrl+{n}"), Some(speed));
    let is_set_by_game = app.session().is_some_and(|session| !session.is_free_play());
    let own =
        row(Icon::Board, if is_set_by_game { words.games_own_speed } else { words.own_speed }, "", None);
    (1..).zip(Speed::LEVELS).map(level).chain([Row::Separator, own]).collect()
}

fn modes(app: &App) -> impl Iterator<Item = Row> {
    let under_way = app.session().filter(|session| session.is_under_way());
    let chosen = under_way.map_or(app.screen().choices(app.services()).mode(), |it| Mode::of(it.record()));
    Mode::ALL.into_iter().map(move |mode| {
        let icon = match mode {
            Mode::Solo => Icon::Person,
            Mode::TwoPlayers => Icon::People,
            Mode::Pilot(Kind::Random) => Icon::Dice,
            Mode::Pilot(Kind::Bfs) => Icon::Route,
            Mode::Pilot(_) => Icon::Autopilot,
        };
        choice(
            icon,
            &app.services().words().say(&mode),
            "",
            mode == chosen,
            Command::Choose(Change::Mode(mode)),
        )
    })
}

/// What can be done with the replay on screen.
fn replay(canvas: &Canvas<'_>) -> Vec<Row> {
    let (words, Screen::Replay(replay)) = (canvas.words, canvas.app.screen()) else { return Vec::new() };
    let pilot = |icon, kind| {
        action(
            icon,
            &words.play_on_by(words.say(&kind)),
            "",
            Command::Replay(ReplayAction::PlayOn(Some(Steerer::from(kind)))),
        )
    };
    let mut rows = vec![
        action(
            Icon::Ring,
            words.fatal_move,
            "X",
            replay.viewer.timeline().has_crash().then_some(Command::Replay(ReplayAction::SeekFatalMove)),
        ),
        action(Icon::Grid, words.copy_position, "", Command::Replay(ReplayAction::CopyPosition)),
        action(Icon::Download, words.save_picture, "", Command::Replay(ReplayAction::SavePicture)),
        action(Icon::Download, words.save_gif, "", Command::Replay(ReplayAction::SaveGif)),
        Row::Separator,
        action(Icon::Person, words.play_on, "", Command::Replay(ReplayAction::PlayOn(Some(Steerer::Player)))),
        pilot(
            Icon::Autopilot,
            if replay.viewer.game().snakes().len() > 1 { Kind::Champion } else { Kind::Expert },
        ),
        pilot(Icon::Route, Kind::Bfs),
    ];
    let bot = canvas.app.services().bots.pilot.iter();
    rows.extend(bot.map(|bot| {
        action(
            Icon::Folder,
            &words.play_on_by(one_line(bot.name())),
            "",
            Command::Replay(ReplayAction::PlayOn(None)),
        )
    }));
    let examiner = canvas.app.services().bots.examiner().filter(|_| replay.examination.is_none());
    rows.extend(examiner.map(|bot| {
        let label = words.examine_by(one_line(bot.name()));
        action(Icon::Eye, &label, "R", Command::Replay(ReplayAction::Examine(Some(bot))))
    }));
    if let Some(id) = &replay.id {
        rows.extend([
            Row::Separator,
            action(
                Icon::Person,
                words.name_this,
                "",
                Command::Open(Dialog::Name(Some(id.clone()), replay.name.clone())),
            ),
            action(
                Icon::Bin,
                words.delete,
                "",
                Command::Data(DataAction::AskToDelete(Deletable::Record(id.clone()))),
            ),
        ]);
    }
    rows
}

fn boards(app: &App) -> Vec<Row> {
    let (words, choices) = (app.services().words(), app.screen().choices(app.services()));
    let open_boards = BuiltIn::all().filter(|board| !board.is_maze()).map(|board| {
        let (map, board) = (board.map(), BoardChoice::BuiltIn(board));
        let (size, is_chosen) = (format!("{}×{}", map.width(), map.height()), choices.board == board);
        choice(Icon::Board, &words.say(&board), &size, is_chosen, Command::Choose(Change::Board(board)))
    });
    let (width, height) = super::boards::chosen_size(choices);
    let others = [
        Row::Separator,
        action(Icon::Maze, words.mazes, "B", Command::List(List::Boards)),
        action(Icon::Corners, words.custom_size, "", Command::Open(Dialog::Size([width, height]))),
        action(Icon::Folder, words.open_map, "", Command::Open(Dialog::OwnMap)),
    ];
    open_boards.chain(others).collect()
}
