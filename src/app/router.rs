//! Keeps the screens that the player has passed through, and hands each command to the right place.

use std::time::Duration;

use chrono::Timelike;

use super::dialogs::Question;
use super::screens::{Playing, choosing, start};
use super::{
    Command, Control, Cue, Dialog, EditorAction, GameAction, Launch, List, Next, Place, Platform, Request,
    Screen, Services, Signal, incoming, player_data,
};
use crate::session::{Phase, Session};
use crate::settings::{Change, Choices};
use crate::store::Store;

pub struct App {
    screen: Screen,
    dialog: Option<Dialog>,
    /// Where Back leads, the nearest last, each with the list that was open on it.
    below: Vec<(Screen, Option<List>)>,
    services: Services,
    was_upright: Option<bool>,
    /// The player has agreed to lose the games that could not be saved.
    exits_anyway: bool,
}

impl App {
    pub fn new(launch: Launch, store: Store, platform: Box<dyn Platform>) -> Self {
        let mut services = Services::new(launch.language, store, platform);
        services.bots = launch.bots;
        let next = launch.opening.carry_out(&mut services);
        let mut app = Self {
            screen: Screen::Home(Box::default()),
            dialog: None,
            below: Vec::new(),
            services,
            was_upright: None,
            exits_anyway: false,
        };
        app.screen.refresh(&mut app.services);
        app.follow(next);
        app
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    /// The game on screen, if there is one.
    pub fn playing(&self) -> Option<&Playing> {
        if let Screen::Playing(playing) = &self.screen { Some(playing) } else { None }
    }

    pub fn session(&self) -> Option<&Session> {
        self.playing().map(|playing| &playing.round.session)
    }

    /// Whether the picture changes without any input.
    pub fn is_moving(&self) -> bool {
        self.screen.is_moving() && !self.is_scene_covered()
    }

    /// The start screen's scene rests under a dialog.
    fn is_scene_covered(&self) -> bool {
        self.dialog.is_some() && matches!(self.screen, Screen::Home(_))
    }

    /// Whether [`Control::Back`] would do anything.
    pub fn can_go_back(&self) -> bool {
        let is_paused = self.session().is_some_and(|session| session.phase() == Phase::Paused);
        self.dialog.is_some() || self.is_trial() || !(is_paused || self.below.is_empty())
    }

    /// Whether the game on screen is an author's try at the level in the editor.
    pub fn is_trial(&self) -> bool {
        let Some((Screen::Editor(editor), _)) = self.below.last() else { return false };
        self.session().is_some_and(|session| editor.is_tried_in(session.record()))
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Control(Control::Turn { .. }) if self.dialog.is_some() => return,
            Command::Control(Control::Back) if self.dialog.take().is_some() => return,
            Command::Control(Control::Back) if self.is_trial() => return self.go_back(),
            _ if command.keeps_dialog() => {}
            _ => self.dialog = None,
        }
        let next = match self.session() {
            // A try at a level is left as it stands, to be resumed from the map.
            Some(session)
                if command.starts_a_game() && session.is_under_way() && session.level().is_none() =>
            {
                Next::ask(Question::end_game(session, command, self.services.words()))
            }
            _ => self.carry_out(command),
        };
        self.follow(next);
    }

    fn carry_out(&mut self, command: Command) -> Next {
        let services = &mut self.services;
        match (command, &mut self.screen) {
            (Command::Control(control), screen) => return screen.control(control, services),
            (Command::Go(place), _) => return place.open(services),
            (Command::Open(dialog), screen) => {
                screen.keep_typed_name(services);
                return Next::Open(dialog);
            }
            (Command::List(list), screen) => {
                screen.keep_typed_name(services);
                return Next::Open(self.load(list));
            }
            (Command::Choose(change), _) => return self.choose(change),
            (Command::Set(settings), _) => {
                let has_new_choices = settings.choices != services.settings.choices;
                services.set(*settings, self.dialog.is_none());
                if has_new_choices {
                    return Next::Refresh(self.dialog.take());
                }
            }
            (Command::UseBots(bots), _) => {
                let choices = &services.settings.choices;
                let rivals = if bots.rival.is_some() { choices.rivals.max(1) } else { choices.rivals };
                let choices = Choices { rivals, pilot: None, players: 1, ..choices.clone() };
                services.bots = bots.clone();
                return start::new_game(choices, bots, services);
            }
            (Command::OpenText(text), Screen::Editor(editor))
                if let Some(draft) = incoming::draft_of(&text) =>
            {
                return editor.apply(EditorAction::Replace(Box::new(draft)), services);
            }
            (Command::OpenText(text), _) => return incoming::open_text("", &text, services),
            (Command::Data(action), _) => return player_data::apply(action, services),
            (Command::Platform(Request::Copy(text)), _) => {
                services.copy(Request::Copy(text), services.words().copied_text)
            }
            (Command::Platform(request), _) => services.platform.request(request),
            (Command::Share, screen) => {
                let Some(record) = screen.finished_record() else { return Next::Stay };
                let words = services.words();
                let done = if record.moves().len() == 1 { words.copied } else { words.copied_replay };
                services.copy(Request::Share(record.to_code()), done);
            }
            (Command::SavePicture(picture), _) => {
                services.notices.say(services.words().drawing);
                let (settings, language) = (Box::new(services.settings.clone()), services.language());
                services.platform.request(Request::SavePicture(picture, settings, language));
            }
            (Command::ExitAnyway, _) => {
                self.exits_anyway = true;
                services.platform.request(Request::Exit);
            }
            (Command::ChooseAnyway(change), Screen::Playing(playing)) => {
                return choosing::apply(&mut playing.round, &change, services);
            }
            (Command::DismissNotice, _) => services.notices.dismiss(),
            (Command::All(commands), _) => commands.into_iter().for_each(|command| self.apply(command)),

            (Command::Home(action), Screen::Home(home)) => {
                home.apply(action, &services.settings, &mut services.feedback)
            }
            (Command::Levels(action), Screen::Levels(map)) => return map.apply(action, &mut services.store),
            (Command::MyLevels(action), Screen::MyLevels(list)) => return list.apply(action, services),
            (Command::Editor(action), Screen::Editor(editor)) => return editor.apply(action, services),
            (Command::Daily(action), Screen::Daily(daily)) => daily.apply(action, &mut services.store),
            (Command::Game(action), Screen::Playing(playing))
                if action.moves_on()
                    && let Some(next) = start::catch_up(&playing.round, services) =>
            {
                return next;
            }
            (Command::Game(action), Screen::Playing(playing)) => {
                return playing.apply(action, &mut services.for_game());
            }
            (Command::Replay(action), Screen::Replay(replay)) => {
                return replay.apply(action, &mut services.feedback);
            }
            (
                Command::Home(_)
                | Command::Levels(_)
                | Command::MyLevels(_)
                | Command::Editor(_)
                | Command::Daily(_)
                | Command::Game(_)
                | Command::Replay(_)
                | Command::ChooseAnyway(_),
                _,
            ) => {}
        }
        Next::Stay
    }

    fn load(&mut self, list: List) -> Dialog {
        let (words, choices) = (self.services.words(), self.screen.choices(&self.services).clone());
        if let List::Boards = list {
            // A map from the command line is chosen before it is kept.
            self.services.store.maps().keep(&self.services.settings.choices.board);
        }
        list.load(self.screen.record(), &choices, words, &mut self.services.store)
    }

    fn choose(&mut self, change: Change) -> Next {
        let services = &mut self.services;
        if let Change::Board(board) = &change
            && let Some(next) =
                incoming::needs_more_than_choosing(board, self.screen.choices(services), services)
        {
            return next;
        }
        if let Screen::Playing(playing) = &mut self.screen {
            return start::catch_up(&playing.round, services)
                .unwrap_or_else(|| choosing::choose(&mut playing.round, change, services));
        }
        // A replay goes on through a new speed or mode. Any other choice leads to the start screen, which shows it.
        let is_of_play = matches!(change, Change::Speed(_) | Change::Mode(_) | Change::TurnBased(_));
        match (services.choose(&change), &self.screen) {
            (Err(refusal), _) => refusal,
            (Ok(()), Screen::Replay(_)) if !is_of_play => Place::Home.open(services),
            (Ok(()), _) => Next::Refresh(self.dialog.take()),
        }
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Show(screen) => self.show(screen),
            Next::Back => self.go_back(),
            Next::Open(dialog) => {
                self.lose_attention();
                self.dialog = Some(dialog);
            }
            Next::Do(command) => self.apply(command),
            Next::PlayAgain => {
                let Screen::Playing(playing) = &self.screen else { return };
                let next = start::again(&playing.round, &mut self.services);
                self.follow(next);
            }
            Next::Refresh(dialog) => {
                self.screen.refresh(&mut self.services);
                self.dialog = None;
                dialog.into_iter().for_each(|dialog| self.follow(Next::Open(dialog)));
            }
        }
    }

    fn show(&mut self, screen: Screen) {
        // A menu's switch that starts a new game leaves the menu open, and a replay leads back to its list.
        let list = match self.dialog.take_if(|dialog| !matches!(dialog, Dialog::Menu(_))) {
            Some(Dialog::Leaderboard(list)) => Some(List::Leaderboard(list.tab, list.pages)),
            _ => None,
        };
        let left = self.switch_to(screen);
        self.below.push((left, list));
        if let Some(first) = self.below.iter().position(|(old, _)| self.screen.replaces(old)) {
            self.below.truncate(first);
        }
        self.screen.refresh(&mut self.services);
    }

    fn go_back(&mut self) {
        let Some((screen, list)) = self.below.pop() else { return };
        let left = self.switch_to(screen);
        self.dialog = list.map(|list| self.load(list));
        if let (Some(Dialog::Leaderboard(list)), Screen::Replay(replay)) = (&mut self.dialog, left) {
            list.watched = replay.id;
        }
        if !self.screen.refresh(&mut self.services) {
            self.go_back();
        }
    }

    /// Returns the screen that is left.
    fn switch_to(&mut self, screen: Screen) -> Screen {
        self.services.notices.dismiss_if_seen();
        self.screen.keep_typed_name(&mut self.services);
        self.screen.suspend(&mut self.services.store);
        self.services.feedback.cues.push(Cue::Cut);
        std::mem::replace(&mut self.screen, screen)
    }

    /// What has happened outside the window, each to be passed to [`App::receive`].
    pub fn poll(&mut self) -> Vec<Signal> {
        self.services.platform.poll()
    }

    pub fn receive(&mut self, signal: Signal) {
        let services = &mut self.services;
        let next = match signal {
            Signal::File { text: Ok(text), .. } if matches!(self.screen, Screen::Editor(_)) => {
                Next::Do(Command::OpenText(text))
            }
            Signal::File { name, text } => incoming::open_file(&name, text, services),
            Signal::Bot(program) => Next::ask(Question::run_bot(program, services.words())),
            Signal::Link(code) => incoming::open_code(&code, services),
            Signal::Copied(is_copied) => {
                let copied = services.notices.take_expected();
                return services.notices.say(if is_copied { &copied } else { services.words().not_copied });
            }
            Signal::FileSaved(result) => player_data::tell_of_export(result, services),
            Signal::PictureSaved(result) => player_data::tell_of_picture(result, services),
            Signal::DataAtRisk { can_install } => Next::ask(Question::back_up(can_install, services.words())),
            Signal::Back => Next::Do(Command::BACK),
            Signal::PadUnplugged => return self.lose_attention(),
            // What a press means depends on the focus, which is the interface's.
            Signal::Pad { .. } => Next::Stay,
        };
        self.follow(next);
    }

    /// Lets notices grow old, and follows the date. It runs before the input, which so meets today's screen.
    pub fn age(&mut self, elapsed: Duration) {
        self.services.notices.age(elapsed);
        let today = self.services.platform.now().date_naive();
        if std::mem::replace(&mut self.services.today, today) != today {
            self.screen.refresh(&mut self.services);
        }
    }

    /// How soon the date changes, if the screen shows it.
    pub fn until_midnight(&self) -> Option<Duration> {
        let is_daily_game = self.screen.record().is_some_and(|record| record.notes.daily().is_some());
        let since = self.services.platform.now().num_seconds_from_midnight();
        (is_daily_game || matches!(self.screen, Screen::Home(_) | Screen::Daily(_)))
            .then(|| Duration::from_secs(24 * 60 * 60 - u64::from(since)))
    }

    /// Lets the screen move on by the time of one frame.
    pub fn advance(&mut self, elapsed: Duration) {
        let was_under_way = self.session().is_some_and(Session::is_under_way);
        let next = if self.is_scene_covered() {
            Next::Stay
        } else {
            self.screen.advance(elapsed, &mut self.services)
        };
        if was_under_way && !self.session().is_some_and(Session::is_under_way) {
            // A pilot has finished the game that the question was about.
            self.dialog.take_if(
                |dialog| matches!(dialog, Dialog::Question(asked) if asked.offers(&GameAction::End)),
            );
        }
        self.follow(next);
        self.services.watch_store(elapsed);
    }

    /// Tells the platform what this frame has left it to do.
    pub fn end_frame(&mut self) {
        self.services.give_feedback();
        for request in
            [Request::CatchBack(self.can_go_back()), Request::ShowLanguage(self.services.language())]
        {
            self.services.platform.request(request);
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.services.feedback.cues)
    }

    /// Stops whatever a person would be sorry to have missed.
    pub fn lose_attention(&mut self) {
        self.screen.lose_attention(&mut self.services.store);
    }

    /// Follows a phone's shape. Turning it pauses, as everything moves under the player's thumbs.
    pub fn set_upright(&mut self, is_upright: bool) {
        match self.was_upright.replace(is_upright) {
            _ if !self.services.platform.has_touch() => {}
            None if is_upright => {
                self.services.suit_a_new_phone();
                self.screen.refresh(&mut self.services);
            }
            Some(was_upright) if was_upright != is_upright => self.lose_attention(),
            _ => {}
        }
    }

    /// Saves, and says whether the window may close. If that would lose a game, it asks the player first.
    pub fn may_close(&mut self) -> bool {
        self.suspend();
        let Some(fault) = self.services.store.unsaved_game().filter(|_| !self.exits_anyway) else {
            return true;
        };
        let is_browser = self.services.platform.is_browser();
        self.follow(Next::ask(Question::exit(&fault, is_browser, self.services.words())));
        false
    }

    /// Pauses and saves at once, as the window may never draw again.
    pub fn suspend(&mut self) {
        self.screen.suspend(&mut self.services.store);
        self.services.store.flush();
    }
}
