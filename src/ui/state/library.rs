//! Finished games: the leaderboard, replays, names, sharing and export.

use snake_engine::{BuiltIn, Record};

use super::round::{TOP, best_score, league_of};
use super::{Origin, Overlay, Replay, Round, Screen, State, Tab, Thumbnail};
use crate::session::{Session, Viewer};
use crate::settings::{BoardChoice, Choices};
use crate::store::{self, RecordId};
use crate::ui::text::{fill, one_line};

const GAMES_PER_PAGE: usize = 30;

impl State {
    pub(super) fn show_leaderboard(&mut self, tab: Tab, pages: usize) {
        self.keep_first_name_if_typed();
        let most = pages * GAMES_PER_PAGE;
        let mut entries = match (tab, self.record().map(league_of)) {
            (Tab::TopTen, Some(league)) => self.store.top(&league, TOP),
            _ => self.store.recent(most + 1),
        };
        let has_more = entries.len() > most;
        entries.truncate(most);
        self.show_overlay(Overlay::Leaderboard { tab, entries, pages, has_more });
    }

    /// The tab and the pages of the leaderboard, if it is open.
    pub(super) fn open_list(&self) -> Option<(Tab, usize)> {
        match self.overlay {
            Some(Overlay::Leaderboard { tab, pages, .. }) => Some((tab, pages)),
            _ => None,
        }
    }

    pub(super) fn show_boards(&mut self) {
        let thumbnails = BuiltIn::all().filter_map(|board| {
            let choices = Choices { board: BoardChoice::BuiltIn(board), ..self.settings.choices.clone() };
            let session = Session::chosen(&choices, 0).ok()?;
            Some(Thumbnail {
                board,
                game: session.game().clone(),
                best: best_score(&mut self.store, session.record()),
            })
        });
        let overlay = Overlay::Boards(thumbnails.collect());
        self.show_overlay(overlay);
    }

    pub(super) fn watch(&mut self, record: Record, id: Option<RecordId>) {
        let list = self.open_list();
        let came_from = match self.show(Screen::Home) {
            Screen::Replay(replay) => replay.came_from,
            screen => screen,
        };
        self.screen = Screen::Replay(Box::new(Replay { viewer: Viewer::new(record), id, came_from, list }));
    }

    /// Watches the game that has just ended.
    pub(super) fn watch_this(&mut self) {
        self.keep_first_name_if_typed();
        if let Some((round, kept)) = self.round().and_then(|round| Some((round, round.kept.as_ref()?))) {
            self.watch(round.session.record().clone(), Some(kept.id.clone()));
        }
    }

    pub(super) fn close_replay(&mut self) {
        let Screen::Replay(replay) = self.show(Screen::Home) else { return };
        self.screen = replay.came_from;
        if matches!(self.screen, Screen::Home) {
            self.show_home();
        }
        if let Some((tab, pages)) = replay.list {
            self.show_leaderboard(tab, pages);
        }
    }

    /// The record on screen, if its game is finished.
    pub fn finished_record(&self) -> Option<&Record> {
        match &self.screen {
            Screen::Game(round) if round.kept.is_some() => self.record(),
            Screen::Replay(_) => self.record(),
            Screen::Home | Screen::Game(_) => None,
        }
    }

    pub(super) fn race(&mut self) {
        if let Some(record) = self.finished_record().filter(|record| record.moves().len() == 1) {
            self.start(Origin::Race(Box::new(record.clone())));
        }
    }

    pub(super) fn share(&mut self) {
        let Some(record) = self.finished_record() else { return };
        let notice = if record.moves().len() == 1 { self.words().copied } else { self.words().copied_replay };
        let code = record.to_code();
        self.platform.share(&code);
        self.notify(notice.to_owned());
    }

    pub(super) fn delete(&mut self) {
        let Screen::Replay(replay) = &mut self.screen else { return };
        let Some(id) = replay.id.take() else { return };
        self.store.delete(&id);
        match &mut replay.came_from {
            Screen::Game(round) if round.kept.as_ref().is_none_or(|kept| kept.id != id) => {
                round.refresh_best(&mut self.store)
            }
            gone => *gone = Screen::Home,
        }
        self.close_replay();
    }

    pub(super) fn export(&mut self) {
        self.overlay = None;
        let name = format!("snake-{}.json", today());
        let words = self.words();
        let notice = match self.platform.save_file(&name, &self.store.export()) {
            Ok(place) => fill(words.exported, &[&one_line(&place)]),
            Err(problem) => words.problem(&problem),
        };
        self.notify(notice);
    }

    /// Whether the end screen asks for a name: once, after the first score of one player that counts.
    pub fn asks_for_name(&self) -> bool {
        let shows_card = |round: &&Round| round.kept.is_some() && !round.session.ignores_keys();
        let counts = |Round { session, .. }: &Round| {
            session.record().notes.ranked && session.players() == 1 && session.score() > 0
        };
        let ended = self.round().filter(shows_card);
        self.settings.name.is_none() && ended.is_some_and(counts)
    }

    /// Takes whatever stands in the end screen's name field as the answer.
    pub(super) fn keep_first_name(&mut self) {
        if self.asks_for_name() {
            self.keep_name();
        }
    }

    /// For a look elsewhere, after which an empty field should still be there.
    pub(super) fn keep_first_name_if_typed(&mut self) {
        if !self.typed_name.is_empty() {
            self.keep_first_name();
        }
    }

    /// The name holds for later games, and for the one that has just ended.
    pub(super) fn keep_name(&mut self) {
        let name = one_line(std::mem::take(&mut self.typed_name).trim());
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::Name));
        if let Screen::Game(round) = &mut self.screen
            && let Some(kept) = round.kept.as_ref().filter(|_| round.session.record().notes.name != name)
        {
            self.store.rename(&kept.id, &name);
            round.session.notes_mut().name.clone_from(&name);
        }
        self.change_settings(|settings| settings.name = Some(name));
    }
}

/// The player's local date, as `2026-12-25`.
pub(super) fn today() -> String {
    store::now().chars().take("2026-12-25".len()).collect()
}
