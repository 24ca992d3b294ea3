//! What the interface shows, and what each command does to it. Nothing here draws.

mod choosing;
mod commands;
mod library;
mod opening;
mod overlay;
mod playing;
mod preview;
mod round;

use std::time::Duration;

use eframe::egui::{Context, Rect};
use snake_engine::{BuiltIn, Record, Speed};

pub use overlay::{MenuId, Overlay, Tab, Thumbnail};
pub use preview::Preview;
pub use round::{Origin, Round};

use super::board::Effects;
use super::look::{Palette, zoom_for};
use super::text::Words;
use crate::app::Platform;
use crate::app::{Launch, Opening};
use crate::session::{Phase, Viewer};
use crate::settings::{BoardChoice, Language, Settings};
use crate::store::{Problem, RecordId, Store};

const NOTICE_TIME: Duration = Duration::from_secs(5);
/// More would cover the screen.
const MOST_PROBLEMS_SHOWN: usize = 2;

pub enum Screen {
    Home,
    Game(Box<Round>),
    Replay(Box<Replay>),
}

pub struct Replay {
    pub viewer: Viewer,
    /// Set if the record is a stored one, which can be deleted.
    pub id: Option<RecordId>,
    /// The screen that closing the viewer goes back to.
    came_from: Screen,
    /// The list that it was picked from, which then opens again.
    list: Option<(Tab, usize)>,
}

pub struct State {
    pub settings: Settings,
    pub screen: Screen,
    pub overlay: Option<Overlay>,
    pub preview: Option<Preview>,
    pub has_saved_game: bool,
    /// The last custom size or map that the player moved on from, so that the picker can go back to it.
    pub own_board: Option<BoardChoice>,
    pub effects: Effects,
    /// A line at the foot of the window, and how long it stays.
    pub notice: Option<(String, Duration)>,
    /// The name being typed.
    pub typed_name: String,
    pub platform: Box<dyn Platform>,
    store: Store,
    ctx: Context,
    system_language: Language,
    /// From `--seed`: every game gets it.
    fixed_seed: Option<u64>,
    has_said_cannot_save: bool,
    is_first_start: bool,
    was_upright: Option<bool>,
}

impl State {
    pub fn new(ctx: &Context, launch: Launch, mut store: Store, platform: Box<dyn Platform>) -> Self {
        let stored = store.settings();
        let is_first_start = stored.is_none();
        let mut settings = stored.unwrap_or_default();
        settings.language = launch.language.or(settings.language);
        let mut state = Self {
            settings,
            screen: Screen::Home,
            overlay: None,
            preview: None,
            has_saved_game: false,
            own_board: None,
            effects: Effects::default(),
            notice: None,
            typed_name: String::new(),
            system_language: Language::of_locale(&platform.locale()),
            platform,
            store,
            ctx: ctx.clone(),
            fixed_seed: None,
            has_said_cannot_save: false,
            is_first_start,
            was_upright: None,
        };
        state.open(launch.opening);
        state
    }

    /// Follows a phone's shape. Turning it pauses, as everything moves under the player's thumbs.
    pub fn fit_window(&mut self, window: Rect) {
        let is_upright = window.aspect_ratio() < 1.0;
        let has_turned = self.was_upright.replace(is_upright) == Some(!is_upright);
        if has_turned && self.platform.has_touch() {
            self.lose_attention();
        }
        // On the very first start, a phone held upright gets the board that has its shape.
        let is_new_phone = std::mem::take(&mut self.is_first_start) && self.platform.has_touch();
        if let Some(pocket) = BuiltIn::from_name("pocket").filter(|_| is_new_phone && is_upright) {
            self.change_settings(|settings| {
                settings.choices.board = BoardChoice::BuiltIn(pocket);
                settings.choices.speed = Some(Speed::NORMAL);
            });
            self.refresh_preview();
        }
    }

    /// The zoom that the window would get at this size of the interface.
    pub fn zoom_at(&self, scale_percent: u16) -> f32 {
        zoom_for(&self.ctx, scale_percent)
    }

    fn open(&mut self, opening: Opening) {
        match opening {
            Opening::Usual => self.continue_saved_game(),
            Opening::Chosen { choices, seed } => (self.settings.choices, self.fixed_seed) = (choices, seed),
            Opening::Race(record) => self.start(Origin::Race(record)),
            Opening::Watch(record) => self.watch(*record, None),
            Opening::Link(code) => self.open_code(&code),
        }
        if matches!(self.screen, Screen::Home) {
            self.show_home();
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn words(&self) -> &'static Words {
        Words::of(self.language())
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.settings.theme)
    }

    pub fn round(&self) -> Option<&Round> {
        match &self.screen {
            Screen::Game(round) => Some(round),
            Screen::Home | Screen::Replay(_) => None,
        }
    }

    /// Names the set of controls that the screen shows.
    pub fn scene(&self) -> &'static str {
        match &self.screen {
            Screen::Home => "home",
            Screen::Replay(_) => "replay",
            Screen::Game(round) if round.session.ignores_keys() => "ending",
            Screen::Game(round) => match round.session.phase() {
                Phase::Over(_) if self.asks_for_name() => "over-with-name",
                Phase::Over(_) => "over",
                Phase::Paused => "paused",
                Phase::Ready | Phase::Running => "playing",
            },
        }
    }

    /// The record of what is on screen.
    pub fn record(&self) -> Option<&Record> {
        match &self.screen {
            Screen::Home => self.preview.as_ref().map(|preview| &preview.record),
            Screen::Game(round) => Some(round.session.record()),
            Screen::Replay(replay) => Some(replay.viewer.timeline().record()),
        }
    }

    /// Stores only what `change` changes, so options from the command line do not stick.
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.store.save_settings(&before, &self.settings);
    }

    fn notify(&mut self, text: String) {
        self.notice = Some((text, NOTICE_TIME));
    }

    /// Lets effects and the notice grow old. It runs before the input, so that new ones start young.
    pub fn age(&mut self, elapsed: Duration) {
        self.effects.age(elapsed.as_secs_f32());
        self.notice = self.notice.take().and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
    }

    fn report_problems(&mut self) {
        let mut problems = self.store.take_problems();
        problems.retain(|problem| {
            !matches!(problem, Problem::CannotWrite { .. })
                || !std::mem::replace(&mut self.has_said_cannot_save, true)
        });
        // A failed save is said only once, so it must not be the one that is left out.
        problems.sort_by_key(|problem| !matches!(problem, Problem::CannotWrite { .. }));
        let lines = problems.iter().take(MOST_PROBLEMS_SHOWN).map(|problem| self.words().problem(problem));
        if let Some(text) = lines.reduce(|text, line| text + "\n" + &line) {
            self.notify(text);
        }
    }
}
