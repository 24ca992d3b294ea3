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
            let icons = [Icon::PLAY, Icon::gauge(5), Icon::PERSON, Icon::MAZE, Icon::SLIDERS, Icon::HELP];
            let row = |(menu, icon)| action(icon, title(words, menu), "", Dialog::Menu(menu));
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
            action(Icon::HELP, words.how_to_play, "F1", Dialog::Help),
            action(Icon::INFO, words.about, "", Dialog::About),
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
        None => action(Icon::PLAY, words.start, words.space_key, Place::NewGame),
        Some(Phase::Running) => action(Icon::PAUSE, words.pause, "P, Esc", Command::PRIMARY),
        _ if is_under_way => action(Icon::PLAY, words.resume, words.space_key, Command::PRIMARY),
        _ => action(Icon::PLAY, words.start, words.space_key, Command::PRIMARY),
    };
    let can_hand_over =
        session.is_some_and(|session| session.players() == 1 && !matches!(session.phase(), Phase::Over(_)));
    let is_flown = session.is_some_and(|session| !session.steerer(0).is_player());
    let hand_over = if is_flown { words.take_back } else { words.autopilot };
    let mut rows = vec![
        start,
        action(Icon::RESTART, words.restart, "R", GameAction::Restart).only_if(session.is_some()),
        action(Icon::STOP, words.end_game, "Ctrl+E", GameAction::End).only_if(is_under_way),
        action(Icon::AUTOPILOT, hand_over, "H", GameAction::AskAutopilot).only_if(can_hand_over),
        Row::Separator,
    ];
    let screens = [
        (Icon::STAR, words.levels, Place::Levels(None)),
        (Icon::PENCIL, words.my_levels, Place::MyLevels),
        (Icon::CALENDAR, words.daily, Place::Daily),
        (Icon::PEOPLE, words.versus, Place::Versus),
        (Icon::EYE, words.watch, Place::Watch),
        (Icon::SLIDERS, words.setup, Place::Setup),
        (Icon::WAVE, words.my_snake, Place::Skins),
    ];
    rows.extend(screens.map(|(icon, name, place)| action(icon, name, "", place)));
    rows.extend([
        Row::Separator,
        action(Icon::PAUSE, words.unfinished, "", List::Unfinished),
        action(Icon::TROPHY, words.leaderboard, "L", List::TOP_TEN),
        action(Icon::FOLDER, words.open, "Ctrl+O", Dialog::Open(String::new())),
        Row::Separator,
        action(Icon::HOME, words.home, "", Place::Home).only_if(!matches!(app.screen(), Screen::Home(_))),
    ]);
    rows.extend(
        (!app.services().platform.is_browser())
            .then(|| action(Icon::EXIT, words.exit, "Ctrl+Q", Request::Exit)),
    );
    rows
}

fn difficulty(app: &App) -> Vec<Row> {
    let (words, chosen) = (app.services().words(), app.screen().choices(app.services()).speed);
    let row = |icon, label: &str, shortcut: &str, speed| {
        choice(icon, label, shortcut, speed == chosen, Change::Speed(speed))
    };
    let level = |(n, speed)| row(Icon::gauge(n), &words.say(&speed), &format!("Ctrl+{n}"), Some(speed));
    let is_set_by_game = app.session().is_some_and(|session| !session.is_free_play());
    let own =
        row(Icon::BOARD, if is_set_by_game { words.games_own_speed } else { words.own_speed }, "", None);
    (1..).zip(Speed::LEVELS).map(level).chain([Row::Separator, own]).collect()
}

fn modes(app: &App) -> impl Iterator<Item = Row> {
    let under_way = app.session().filter(|session| session.is_under_way());
    let chosen = under_way.map_or(app.screen().choices(app.services()).mode(), |it| Mode::of(it.record()));
    Mode::ALL.into_iter().map(move |mode| {
        let icon = match mode {
            Mode::Solo => Icon::PERSON,
            Mode::TwoPlayers => Icon::PEOPLE,
            Mode::Pilot(Kind::Random) => Icon::DICE,
            Mode::Pilot(Kind::Bfs) => Icon::ROUTE,
            Mode::Pilot(_) => Icon::AUTOPILOT,
        };
        choice(icon, &app.services().words().say(&mode), "", mode == chosen, Change::Mode(mode))
    })
}

/// What can be done with the replay on screen.
fn replay(canvas: &Canvas<'_>) -> Vec<Row> {
    let (words, Screen::Replay(replay)) = (canvas.words, canvas.app.screen()) else { return Vec::new() };
    let pilot = |icon, kind| {
        action(icon, &words.play_on_by(words.say(&kind)), "", ReplayAction::PlayOn(Some(Steerer::from(kind))))
    };
    let mut rows = vec![
        action(Icon::RING, words.fatal_move, "X", ReplayAction::SeekFatalMove)
            .only_if(replay.viewer.timeline().has_crash()),
        action(Icon::GRID, words.copy_position, "", ReplayAction::CopyPosition),
        action(Icon::DOWNLOAD, words.save_picture, "", ReplayAction::SavePicture),
        action(Icon::DOWNLOAD, words.save_gif, "", ReplayAction::SaveGif),
        Row::Separator,
        action(Icon::PERSON, words.play_on, "", ReplayAction::PlayOn(Some(Steerer::Player))),
        pilot(
            Icon::AUTOPILOT,
            if replay.viewer.game().snakes().len() > 1 { Kind::Champion } else { Kind::Expert },
        ),
        pilot(Icon::ROUTE, Kind::Bfs),
    ];
    let bot = canvas.app.services().bots.pilot.iter();
    rows.extend(bot.map(|bot| {
        action(Icon::FOLDER, &words.play_on_by(one_line(bot.name())), "", ReplayAction::PlayOn(None))
    }));
    let examiner = canvas.app.services().bots.examiner().filter(|_| replay.examination.is_none());
    rows.extend(examiner.map(|bot| {
        let label = words.examine_by(one_line(bot.name()));
        action(Icon::EYE, &label, "R", ReplayAction::Examine(Some(bot)))
    }));
    if let Some(id) = &replay.id {
        rows.extend([
            Row::Separator,
            action(Icon::PERSON, words.name_this, "", Dialog::Name(Some(id.clone()), replay.name.clone())),
            action(Icon::BIN, words.delete, "", DataAction::AskToDelete(Deletable::Record(id.clone()))),
        ]);
    }
    rows
}

fn boards(app: &App) -> Vec<Row> {
    let (words, choices) = (app.services().words(), app.screen().choices(app.services()));
    let open_boards = BuiltIn::all().filter(|board| !board.is_maze()).map(|board| {
        let (map, board) = (board.map(), BoardChoice::BuiltIn(board));
        let (size, is_chosen) = (format!("{}×{}", map.width(), map.height()), choices.board == board);
        choice(Icon::BOARD, &words.say(&board), &size, is_chosen, Change::Board(board))
    });
    let others = [
        Row::Separator,
        action(Icon::MAZE, words.mazes, "B", List::Boards),
        action(Icon::CORNERS, words.custom_size, "", super::boards::size_dialog(choices)),
        action(Icon::FOLDER, words.open_map, "", Dialog::OwnMap),
    ];
    open_boards.chain(others).collect()
}
