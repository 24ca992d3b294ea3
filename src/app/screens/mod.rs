//! The screens, and what each needs of the [`Services`].

mod daily;
mod demo;
mod editor;
mod home;
mod levels;
mod my_levels;
mod place;
mod playing;
mod replay;
mod setup;

use std::mem::discriminant;
use std::time::Duration;

pub use daily::{Daily, DailyAction, DailyResult};
pub use demo::Demo;
pub use editor::{DrawingTool, Editor, EditorAction, Lens};
pub use home::{Home, HomeAction};
pub use levels::{Levels, LevelsAction};
pub use my_levels::{DraftCard, LevelAction, LevelCard, MyLevels, MyLevelsAction};
pub(super) use my_levels::{receive, receive_try};
pub use place::Place;
pub use playing::{EndText, GameAction, Playing, Round};
pub(super) use playing::{choosing, start};
pub use replay::{Replay, ReplayAction};
pub use setup::SetupScreen;
use snake_engine::{Game, Record};
use snake_levels::{Level, LevelDraft};
use snake_pilot::Kind;
use strum::IntoStaticStr;

use super::dialogs::Question;
use super::{Bots, Command, Control, Dialog, Services};
use crate::session::origin;
use crate::settings::Choices;
use crate::store::Store;

#[derive(IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Screen {
    Home(Box<Home>),
    Setup(Box<SetupScreen>),
    Levels(Levels),
    MyLevels(MyLevels),
    Editor(Box<Editor>),
    Daily(Box<Daily>),
    /// The choice of someone to play against, with the rounds that each of two players has won.
    Versus {
        tally: [u32; 2],
    },
    /// The choice of a pilot to watch.
    Watch,
    /// The choice of the player's own snake, with the stars that unlock skins.
    Skins {
        stars: u32,
    },
    #[strum(serialize = "game")]
    Playing(Box<Playing>),
    Replay(Box<Replay>),
}

/// Where a screen says to go.
#[must_use]
pub enum Next {
    Stay,
    Show(Screen),
    Back,
    Open(Dialog),
    /// As if the player had asked for this.
    Do(Command),
    /// Start the next game of the kind that is on screen.
    PlayAgain,
    /// Stay, and read the store again: something in it has changed. Then show this dialog.
    Refresh(Option<Dialog>),
}

impl Next {
    pub(super) fn go(place: Place) -> Self {
        Self::Do(Command::Go(place))
    }

    pub(super) fn ask(question: Question) -> Self {
        Self::Open(Dialog::Question(question))
    }

    pub(super) fn tell(title: &'static str, text: String) -> Self {
        Self::Open(Dialog::Message { title, text })
    }
}

impl Place {
    pub(super) fn open(self, services: &mut Services) -> Next {
        let (words, today, bots) = (services.words(), services.today, services.bots.clone());
        let store = &mut services.store;
        match self {
            Self::Home => Next::Show(Screen::Home(Box::default())),
            Self::Setup => Next::Show(Screen::Setup(Box::default())),
            Self::Levels(selected) => Next::Show(Screen::Levels(Levels::new(selected))),
            Self::MyLevels => Next::Show(Screen::MyLevels(MyLevels::default())),
            Self::Editor(model) => {
                let mut draft = model.map(LevelDraft::of).unwrap_or_default();
                // A built-in level's star limits would not fit the board once it is changed.
                draft.set(|terms| terms.stars = None);
                let editor = Editor::new(draft, model.and_then(Level::solution));
                Next::Show(Screen::Editor(Box::new(editor)))
            }
            Self::Recording(record) => Replay::show(*record, None, store),
            Self::Daily => Next::Show(Screen::Daily(Box::new(Daily::load(today, today, store)))),
            Self::Versus => Next::Show(Screen::Versus { tally: [0; 2] }),
            Self::Watch => Next::Show(Screen::Watch),
            Self::Skins => Next::Show(Screen::Skins { stars: 0 }),
            Self::NewGame => start::new_game(services.settings.choices.clone(), bots, services),
            Self::Game(choices) => start::new_game(choices, Bots::default(), services),
            Self::DailyGame => start::try_at(origin::daily(today), Bots::default(), services),
            Self::Level(number) => Level::built_in(number)
                .map_or(Next::Stay, |level| start::try_at(origin::level(level, "", None), bots, services)),
            Self::OwnLevel { name, text } => match Level::from_text(&text) {
                Ok(level) => start::try_at(origin::level(&level, &name, None), bots, services),
                Err(error) => Next::tell(words.bad_map, words.say(&error)),
            },
            Self::Race(ghost) => start::race(*ghost, services),
            Self::Challenge(ghost) => start::challenge(*ghost, services),
            Self::PlayOn(record, steerer) => start::play_on(*record, steerer, services),
            Self::SavedGame(slot) => {
                let saved = match slot {
                    Some(slot) => store.saves().all().into_iter().find(|saved| saved.slot == slot),
                    None => store.saves().latest(),
                };
                saved.map_or(Next::Refresh(None), |saved| start::resume(saved, services))
            }
            Self::Replay(id) => {
                store.records().load(&id).map_or(Next::Stay, |record| Replay::show(record, Some(id), store))
            }
        }
    }
}

impl Screen {
    /// What a direction, Space and Esc do here.
    pub(super) fn control(&mut self, control: Control, services: &mut Services) -> Next {
        let choices = &services.settings.choices;
        let place = match (self, control) {
            (Self::Playing(playing), _) => return playing.control(control, &mut services.for_game()),
            (_, Control::Back) => return Next::Back,
            (Self::Home(_), Control::Turn { by, direction }) => {
                return start::with_turn(by, direction, services);
            }
            (Self::Levels(map), Control::Turn { direction, .. }) => {
                return map.apply(LevelsAction::Step(direction), &mut services.store);
            }
            (Self::Editor(editor), Control::Turn { direction, .. }) => {
                return editor.apply(EditorAction::MoveCursor(direction, false), services);
            }
            (Self::Editor(editor), Control::Primary) => return editor.apply(EditorAction::Play, services),
            (Self::MyLevels(_), Control::Primary) => return Next::Open(Dialog::NewLevel),
            (Self::Replay(replay), Control::Primary) => {
                return replay.apply(ReplayAction::PlayOrPause, &mut services.feedback);
            }
            (_, Control::Turn { .. }) | (Self::Skins { .. }, Control::Primary) => return Next::Stay,
            (Self::Home(home), Control::Primary) if home.continues_first => Place::SavedGame(None),
            (Self::Home(_) | Self::Setup(_), Control::Primary) => Place::NewGame,
            (Self::Levels(map), Control::Primary) if map.is_open(map.selected) => Place::Level(map.selected),
            (Self::Levels(_), Control::Primary) => return Next::Stay,
            (Self::Daily(_), Control::Primary) => Place::DailyGame,
            (Self::Versus { .. }, Control::Primary) => Place::versus(None, choices),
            (Self::Watch, Control::Primary) => Place::watch(Kind::Expert, None, choices),
        };
        place.open(services)
    }

    /// Reads what it shows from the store, each time it comes to the top. False if that is gone.
    pub(super) fn refresh(&mut self, services: &mut Services) -> bool {
        services.drop_unplayable_choices();
        let words = services.words();
        let Services { settings, store, today, bots, feedback, was_told_what_to_play, .. } = services;
        match self {
            Self::Home(home) => {
                home.refresh(&settings.choices, *today, store);
                home.continues_first = home.saved.is_some() && !*was_told_what_to_play;
                home.apply(HomeAction::Wake, settings, feedback);
            }
            Self::Setup(setup) => setup.refresh(&settings.choices, store),
            Self::Levels(map) => map.refresh(bots.pilot.is_some(), store),
            Self::MyLevels(list) => list.refresh(words, store),
            Self::Editor(editor) => editor.refresh(store),
            Self::Daily(daily) => daily.refresh(*today, store),
            Self::Versus { tally } => *tally = store.tally().load().unwrap_or_default(),
            Self::Watch => {}
            Self::Skins { stars } => *stars = store.progress().total_stars(),
            Self::Playing(playing) => return playing.refresh(store),
            Self::Replay(replay) => replay.refresh(store),
        }
        true
    }

    /// Lets the time of one frame pass.
    pub(super) fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Next {
        match self {
            Self::Home(home) => home.advance(elapsed, &services.settings, &mut services.feedback),
            Self::Playing(playing) => return playing.advance(elapsed, &mut services.for_game()),
            Self::Editor(editor) => editor.advance(),
            Self::Replay(replay) => replay.advance(elapsed, &mut services.feedback),
            _ => {}
        }
        Next::Stay
    }

    /// Whether the picture changes without any input.
    pub(super) fn is_moving(&self) -> bool {
        match self {
            Self::Home(home) => home.demo.as_ref().is_some_and(Demo::is_moving),
            Self::Editor(editor) => editor.analysis.is_working(),
            Self::Playing(playing) => playing.is_moving(),
            Self::Replay(replay) => replay.is_moving(),
            _ => false,
        }
    }

    /// A dialog has opened, or the player is looking elsewhere.
    pub(super) fn lose_attention(&mut self, store: &mut Store) {
        match self {
            Self::Playing(playing) => playing.lose_attention(store),
            // The position that a menu acts on must hold still.
            Self::Replay(replay) => replay.viewer.pause(),
            _ => {}
        }
    }

    /// It is being left, or the window is closing or hidden. The player may come back to it as it is.
    pub(super) fn suspend(&mut self, store: &mut Store) {
        match self {
            Self::Playing(playing) => playing.suspend(store),
            Self::Editor(editor) => editor.suspend(store),
            _ => {}
        }
    }

    /// The player goes on to something else, so a name on the end card is typed in full.
    pub(super) fn keep_typed_name(&mut self, services: &mut Services) {
        if let Self::Playing(playing) = self {
            playing.keep_name(&mut services.for_game());
        }
    }

    /// What the status line, which tests read, calls it.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// Whether showing this screen closes `old`, and all that was opened from `old`.
    pub(super) fn replaces(&self, old: &Self) -> bool {
        match (self, old) {
            // A replay lies over the game that it shows. Any other screen ends a game's time on screen.
            (Self::Replay(_), Self::Playing(_)) => false,
            (_, Self::Playing(_) | Self::Replay(_))
            | (Self::Playing(_), Self::Setup(_))
            | (Self::MyLevels(_), Self::Editor(_)) => true,
            _ => discriminant(self) == discriminant(old),
        }
    }

    /// The record of the game that it shows.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Playing(playing) => Some(playing.round.session.record()),
            Self::Replay(replay) => Some(replay.viewer.timeline().record()),
            _ => None,
        }
    }

    /// The same, unless that game is still being played.
    pub(super) fn finished_record(&self) -> Option<&Record> {
        self.record().filter(|_| !matches!(self, Self::Playing(playing) if playing.round.result.is_none()))
    }

    /// The position of the game that is played or replayed.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Playing(playing) => Some(playing.round.session.game()),
            Self::Replay(replay) => Some(replay.viewer.game()),
            _ => None,
        }
    }

    /// The choices that the menus show: a game's own, or else the settings'.
    pub fn choices<'a>(&'a self, services: &'a Services) -> &'a Choices {
        if let Self::Playing(playing) = self { &playing.round.choices } else { &services.settings.choices }
    }
}
