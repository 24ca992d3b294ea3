//! One game, and its place in the store.

use std::time::Duration;

use snake_levels::{Level, World, daily_limits};

use super::autosave::Autosave;
use super::dialogs::{best_score, top_ten};
use super::{Bots, Origin, Services};
use crate::session::{Ending, Phase, Session};
use crate::settings::{BoardChoice, Choices, Skin};
use crate::store::{self, GameId, League, RecordId, SaveSlot, Store, Unfinished};

/// What became of a finished game.
#[derive(Default)]
pub struct Kept {
    /// A try at a level is not kept among the records.
    pub id: Option<RecordId>,
    /// Its place in the top ten, from 1.
    pub rank: Option<usize>,
    pub is_new_best: bool,
    /// For a level or a daily game.
    pub stars: Option<u8>,
    /// A skin that these stars have earned.
    pub new_skin: Option<Skin>,
}

/// What another window has done with a game that is paused in this one.
pub(super) enum Elsewhere {
    Finished,
    WentOn(Box<Unfinished>),
}

pub struct Round {
    pub session: Session,
    pub origin: Origin,
    pub bots: Bots,
    pub board: BoardChoice,
    pub world: World,
    /// The best score under these rules before this game.
    pub best: u32,
    pub kept: Option<Kept>,
    /// The rounds that each of two players has won.
    pub tally: [u32; 2],
    autosave: Autosave,
}

impl Round {
    pub(super) fn new(mut session: Session, origin: Origin, resumed_from: Option<SaveSlot>) -> Self {
        let id = if resumed_from.is_some() { GameId::of(session.record()) } else { GameId::fresh() };
        id.write_to(session.notes_mut());
        let board = BoardChoice::of(session.record());
        Self {
            world: session.level().map_or(board.world(), Level::world),
            board,
            bots: Bots::default(),
            autosave: Autosave::new(&session, resumed_from),
            best: 0,
            kept: None,
            tally: [0; 2],
            session,
            origin,
        }
    }

    /// Whether starting anew would lose something: moves, or a race, a level or a daily game that is waiting.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let is_waiting = self.session.phase() == Phase::Ready && !matches!(self.origin, Origin::Chosen(_));
        is_waiting || self.session.is_under_way()
    }

    /// Reads what other games and windows may have changed. False if this game's record has been deleted.
    pub(super) fn refresh(&mut self, store: &mut Store) -> bool {
        self.best = best_score(store, self.session.record()).unwrap_or(0);
        if self.session.players() > 1 {
            self.tally = store.tally().load().unwrap_or(self.tally);
        }
        let Some(id) = self.record_id() else { return true };
        store.records().load(id).map(|record| self.session.notes_mut().name = record.notes.name).is_some()
    }

    /// The choices that the menus show: the game's own, if it has any.
    pub(super) fn choices<'a>(&'a self, services: &'a Services) -> &'a Choices {
        if let Origin::Chosen(choices) = &self.origin { choices } else { &services.settings.choices }
    }

    pub fn record_id(&self) -> Option<&RecordId> {
        self.kept.as_ref()?.id.as_ref()
    }

    /// The scores for one, two and three stars, if this is a daily game.
    pub fn daily_limits(&self) -> Option<[u32; 3]> {
        let BoardChoice::BuiltIn(board) = self.board else { return None };
        self.session.record().notes.daily.as_ref().map(|_| daily_limits(board))
    }

    pub(super) fn elsewhere(&self, store: &mut Store) -> Option<Elsewhere> {
        let record = self.session.record();
        if store.records().has_finished(record) {
            return Some(Elsewhere::Finished);
        }
        let is_further = |saved: &Unfinished| {
            GameId::of(&saved.record) == GameId::of(record) && saved.record.steps() > record.steps()
        };
        store.saves().all().into_iter().find(is_further).map(|saved| Elsewhere::WentOn(Box::new(saved)))
    }

    pub(super) fn save_when_due(&mut self, elapsed: Duration, store: &mut Store) {
        if self.autosave.is_due(elapsed, &self.session) && self.session.is_under_way() {
            self.save(store);
        }
    }

    pub(super) fn save_new_moves(&mut self, store: &mut Store) {
        if self.autosave.has_new_moves(&self.session) && self.session.is_under_way() {
            self.save(store);
        }
    }

    pub(super) fn save(&mut self, store: &mut Store) {
        // A save never starts a program, so a game that only a bot plays could not be resumed.
        if self.bots.pilot.is_none() || self.session.has_player() {
            self.autosave.save(&mut self.session, self.tally, store);
        }
    }

    /// Keeps the finished game as a record, in place of its save.
    pub(super) fn finish(&mut self, ending: Ending, name: &str, store: &mut Store) {
        let notes = self.session.notes_mut();
        (notes.date, notes.name) = (store::now(), name.to_owned());
        let kept =
            if self.session.level().is_some() { self.keep_progress(store) } else { self.keep_record(store) };
        self.kept = Some(kept);
        self.autosave.discard(store);
        if let (Ending::Survived(player), 2) = (ending, self.session.players()) {
            self.tally[player] = self.tally[player].saturating_add(1);
            store.tally().save(self.tally);
        }
    }

    fn keep_record(&mut self, store: &mut Store) -> Kept {
        let (record, score) = (self.session.record(), self.session.score());
        let id = store.records().keep(record, self.session.game());
        let rank = top_ten(&League::of(record), store)
            .iter()
            .position(|entry| entry.id == id)
            .map(|index| index + 1);
        let limits = self.daily_limits().filter(|_| record.notes.ranked);
        let stars = limits.map(|limits| limits.iter().filter(|&&limit| score >= limit).count() as u8);
        let is_new_best = rank == Some(1) && score > self.best;
        self.best = if is_new_best { score } else { self.best };
        Kept { id: Some(id), rank, is_new_best, stars, new_skin: None }
    }

    /// Only a level's best try is kept, so failed ones never fill the store.
    fn keep_progress(&self, store: &mut Store) -> Kept {
        let (Some(level), Some(Ending::GoalMet)) = (self.session.level(), self.session.ending()) else {
            return Kept::default();
        };
        let total = |store: &mut Store| store.progress().stars().into_iter().map(u32::from).sum::<u32>();
        let (before, had_finished) = (total(store), store.progress().best(level).is_some());
        let is_best = store.progress().offer(self.session.record()).is_some();
        let earned = before + 1..=total(store);
        let new_skin = Skin::ALL.into_iter().find(|skin| earned.contains(&skin.stars_needed()));
        Kept {
            is_new_best: is_best && had_finished,
            stars: level.pace(self.session.record()).map(|_| level.stars(self.session.game())),
            new_skin,
            ..Kept::default()
        }
    }

    /// Gives a game up without a trace, as a retry does to a level.
    pub(super) fn abandon(&mut self, store: &mut Store) {
        self.autosave.discard(store);
        self.autosave = Autosave::new(&self.session, None);
    }

    /// Puts a name on the finished game.
    pub(super) fn rename(&mut self, name: &str, store: &mut Store) {
        if let Some(id) = self.record_id() {
            store.records().rename(id, name);
            name.clone_into(&mut self.session.notes_mut().name);
        }
    }

    pub(super) fn undo(&mut self, store: &mut Store) {
        self.session.undo();
        if self.session.is_under_way() { self.save(store) } else { self.abandon(store) }
    }

    /// What follows a rewind is another game than the one that has been kept.
    pub(super) fn rewind(&mut self) {
        self.session.rewind();
        GameId::fresh().write_to(self.session.notes_mut());
        self.kept = None;
        self.autosave = Autosave::new(&self.session, None);
    }
}
