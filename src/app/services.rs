//! What outlasts the screens. The router lends each screen the parts that it needs.

use std::time::Duration;

use chrono::NaiveDate;
use snake_engine::{BuiltIn, MapError, Origin, Record, Speed};
use snake_levels::{Level, LevelDraft};

use super::feedback::Feedback;
use super::notices::Notices;
use super::text::Words;
use super::{Bots, Next, Platform, Request, Sound};
use crate::settings::{BoardChoice, Change, Choices, Language, Settings};
use crate::store::{self, Problem, Store};

const RETRY_EVERY: Duration = Duration::from_secs(3);

pub struct Services {
    pub settings: Settings,
    pub notices: Notices,
    pub platform: Box<dyn Platform>,
    /// The programs that the next chosen game or level gets.
    pub bots: Bots,
    /// The day of the daily game.
    pub today: NaiveDate,
    pub(super) store: Store,
    pub(super) feedback: Feedback,
    /// From `--seed`: every game gets it.
    pub(super) fixed_seed: Option<u64>,
    /// From the command line's setup until a game is shown. An unfinished game is then not offered first.
    pub(super) was_told_what_to_play: bool,
    system_language: Language,
    retry_in: Option<Duration>,
}

/// The parts that a game on screen borrows. To start another game, it must ask the router.
pub struct GameServices<'a> {
    pub settings: &'a mut Settings,
    pub store: &'a mut Store,
    pub feedback: &'a mut Feedback,
    pub words: &'static Words,
    pub today: NaiveDate,
}

impl Services {
    pub(super) fn new(language: Option<Language>, mut store: Store, platform: Box<dyn Platform>) -> Self {
        let settings = store.settings().load().unwrap_or_default();
        Self {
            settings: Settings { language: language.or(settings.language), ..settings },
            notices: Notices::default(),
            system_language: Language::of_locales(&platform.locales()),
            today: platform.now().date_naive(),
            platform,
            store,
            bots: Bots::default(),
            feedback: Feedback::default(),
            fixed_seed: None,
            was_told_what_to_play: false,
            retry_in: None,
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn words(&self) -> &'static Words {
        Words::of(self.language())
    }

    pub(super) fn for_game(&mut self) -> GameServices<'_> {
        let (words, Self { settings, store, feedback, today, .. }) = (self.words(), self);
        GameServices { settings, store, feedback, words, today: *today }
    }

    /// Makes a request that fills the clipboard. The notice says `done` once that has worked.
    pub(super) fn copy(&mut self, request: Request, done: &str) {
        self.notices.expect(done);
        self.platform.request(request);
    }

    pub(super) fn seed(&self) -> u64 {
        self.fixed_seed.unwrap_or_else(store::fresh_seed)
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.settings().change(&mut self.settings, change);
    }

    /// Takes up new settings. With no menu to show the switch, a notice says that the sound has changed.
    pub(super) fn set(&mut self, settings: Settings, is_unseen: bool) {
        let (words, old) = (self.words(), (self.settings.sound, self.settings.volume));
        if settings.sound != self.settings.sound && is_unseen {
            self.notices.say(if settings.sound { words.sound_on } else { words.sound_off });
        }
        if settings.choices.board != self.settings.choices.board {
            self.store.maps().keep(&self.settings.choices.board);
        }
        self.change_settings(|old| *old = settings);
        if (self.settings.sound, self.settings.volume) != old {
            self.feedback.sounds.push(Sound::Eat(0));
        }
    }

    /// Stored choices can be edited, or merged from two windows, into ones that do not fit together.
    pub(super) fn drop_unplayable_choices(&mut self) {
        if let Err(error) = self.settings.choices.record(0) {
            self.notices.say(self.words().say(&error));
            self.settings.choices = Choices::default();
        }
    }

    /// Takes up a choice for the next game. One that cannot be played changes nothing, and is explained.
    pub(super) fn choose(&mut self, change: &Change) -> Result<(), Next> {
        let choices = self.settings.choices.with(change);
        self.playable(choices.record(0))?;
        // A map that came from the command line, or from settings of format 1, is not among the kept ones yet.
        self.store.maps().keep(&self.settings.choices.board);
        self.change_settings(|settings| settings.choices = choices);
        self.bots = self.bots.after(change);
        Ok(())
    }

    /// The new game if it can be played to its end, or else a message that says why not.
    pub(super) fn playable(&self, record: Result<Record, MapError>) -> Result<Record, Next> {
        let words = self.words();
        let text = match record.map(|record| (record.start(), record)) {
            Ok((game, _)) if game.is_over() => words.map_full.to_owned(),
            Ok((game, record)) => match game.sealed_off_cell() {
                None => return Ok(record),
                // A level that draws all the apples that it asks for needs no floor but the way to them.
                Some(_) if Level::of(&record).is_some_and(|it| LevelDraft::of(&it).flaws().is_empty()) => {
                    return Ok(record);
                }
                Some(_) if record.setup().map.needs_wrap() && Level::of(&record).is_some() => {
                    words.level_needs_wrap.to_owned()
                }
                Some(cell) => words.map_sealed(cell, u16::from(cell.y) + 1, u16::from(cell.x) + 1),
            },
            Err(error) => words.say(&error),
        };
        Err(Next::tell(words.bad_map, text))
    }

    /// Chooses the board that has an upright phone's shape, unless the player has chosen or played one.
    pub(super) fn suit_a_new_phone(&mut self) {
        let store = &mut self.store;
        if store.settings().load().is_none()
            && store.records().recent(1).is_empty()
            && store.saves().all().iter().all(|saved| saved.record.notes.origin != Origin::Free)
            && let Some(pocket) = BuiltIn::from_name("pocket")
        {
            let (board, speed) = (BoardChoice::BuiltIn(pocket), Some(Speed::NORMAL));
            self.change_settings(|settings| settings.choices = Choices { board, speed, ..settings.choices });
        }
    }

    /// Plays this frame's sounds and vibrations, as far as the settings allow.
    pub(super) fn give_feedback(&mut self) {
        let Settings { sound, volume, vibration, .. } = self.settings;
        for heard in self.feedback.sounds.drain(..).filter(|_| sound && volume > 0) {
            self.platform.request(Request::Play(heard, f32::from(volume) / 100.0));
        }
        for millis in self.feedback.vibrations.drain(..).filter(|_| vibration) {
            self.platform.request(Request::Vibrate(millis));
        }
    }

    /// Why something is still not saved, if anything is not.
    pub fn unsaved(&self) -> Option<Problem> {
        self.store.unsaved()
    }

    /// How soon saving is tried again.
    pub fn next_retry(&self) -> Option<Duration> {
        self.retry_in
    }

    /// Tells of the store's problems, and tries again to save what could not be.
    pub(super) fn watch_store(&mut self, elapsed: Duration) {
        let waited_for = self.retry_in.map(|left| left.checked_sub(elapsed));
        if waited_for == Some(None) {
            self.store.retry();
        }
        let (problems, words) = (self.store.take_problems(), self.words());
        self.retry_in = self.unsaved().map(|_| waited_for.flatten().unwrap_or(RETRY_EVERY));
        if waited_for.is_some() && self.retry_in.is_none() {
            self.notices.report_all_saved(words);
        }
        self.notices.report(problems, words, &mut self.store);
    }
}
