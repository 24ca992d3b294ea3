//! One game, and its place in the store.

use std::time::Duration;

use snake_engine::{Help, Speed};
use snake_levels::daily_stars;
use snake_pilot::Kind;

use crate::app::Bots;
use crate::session::{Ending, Phase, Session, origin};
use crate::settings::{BoardChoice, Change, Choices, Skin};
use crate::store::{self, GameId, League, RecordId, SaveSlot, Store, Unfinished};

/// The most play that a power cut can cost.
const SAVE_EVERY: Duration = Duration::from_secs(2);

/// What became of a finished game.
#[derive(Default)]
pub struct GameResult {
    /// A try at a level is not kept among the records.
    pub id: Option<RecordId>,
    /// Its place in the top ten, from 1.
    pub rank: Option<usize>,
    pub is_new_best: bool,
    /// For a level or a daily game that counts.
    pub stars: Option<u8>,
    /// A skin that these stars have earned.
    pub new_skin: Option<Skin>,
}

pub struct Round {
    pub session: Session,
    /// What the menus show, and Play again starts. They are the game's own, so that a resumed game, a
    /// level or a race never writes into the settings.
    pub choices: Choices,
    pub bots: Bots,
    /// The best score under these rules before this game.
    pub best: u32,
    pub result: Option<GameResult>,
    /// The rounds that each of two players has won, if this is a round of their match.
    pub tally: Option<[u32; 2]>,
    /// Where this window saves the game, once it has.
    slot: Option<SaveSlot>,
    /// Where the game was resumed from. Another window may still be playing it, so we never write there.
    inherited_slot: Option<SaveSlot>,
    saved_steps: u64,
    since_save: Duration,
}

impl Round {
    pub(super) fn new(mut session: Session, choices: Choices, resumed_from: Option<SaveSlot>) -> Self {
        let id = if resumed_from.is_some() { GameId::of(session.record()) } else { GameId::fresh() };
        id.write_to(session.notes_mut());
        session.set_turn_based(choices.turn_based);
        let is_in_a_match = session.players() > 1 && !session.record().notes.help.contains(&Help::PlayedOn);
        Self {
            choices,
            bots: Bots::default(),
            best: 0,
            result: None,
            tally: is_in_a_match.then_some([0; 2]),
            slot: None,
            inherited_slot: resumed_from,
            saved_steps: session.game().steps(),
            since_save: Duration::ZERO,
            session,
        }
    }

    /// A game that was not started from choices. `usual` is what the player has chosen for new games.
    pub(super) fn of(
        session: Session,
        resumed_from: Option<SaveSlot>,
        usual: &Choices,
        store: &mut Store,
    ) -> Self {
        let (record, own) = (session.record(), Choices::of(session.record()));
        let choices = if session.is_free_play() {
            // A record's map has every snake drawn on it, and would keep them in a later solo game.
            let is_its_map = |board: &BoardChoice| {
                let same = || Choices { board: board.clone(), ..own.clone() }.record(0);
                board.name() == own.board.name()
                    && same().is_ok_and(|same| same.board_text() == record.board_text())
            };
            let board = store.maps().all().into_iter().find(is_its_map).unwrap_or(own.board.clone());
            let is_boards_own = usual.speed.is_none() && board.map().ok().map(|map| map.speed()) == own.speed;
            Choices {
                board,
                speed: own.speed.filter(|_| !is_boards_own),
                // A pilot that was only handed the snake does not get the next game too.
                pilot: own.pilot.filter(|_| usual.pilot.is_some()),
                turn_based: usual.turn_based && !record.notes.is_ranked(),
                ..own
            }
        } else {
            Choices {
                speed: own.speed.filter(|&speed| speed != session.own_speed()),
                pilot: own.pilot.filter(|_| record.steps() == 0),
                players: 1,
                turn_based: own.turn_based,
                ..usual.clone()
            }
        };
        Self::new(session, choices, resumed_from)
    }

    /// The speed that the game has with this entry of the Difficulty menu.
    pub(super) fn speed_with(&self, chosen: Option<Speed>) -> Speed {
        let of_board = || self.choices.board.map().ok().filter(|_| self.session.is_free_play());
        chosen.or_else(|| Some(of_board()?.speed())).unwrap_or(self.session.own_speed())
    }

    /// Takes up a choice. A speed, a pilot or the turn-based pace applies to this game at once.
    pub(super) fn take(&mut self, change: &Change) {
        self.choices = self.choices.with(change);
        match *change {
            Change::Speed(speed) => self.session.set_speed(self.speed_with(speed)),
            Change::Mode(mode) => self.hand_to(mode.pilot()),
            Change::TurnBased(is_on) => self.session.set_turn_based(is_on),
            Change::Board(_)
            | Change::WrappedBoard(_)
            | Change::Rule(..)
            | Change::Rivals(_)
            | Change::Rival(_) => {}
        }
    }

    /// A menu pauses a game for its player. With a pilot there is only something to watch, so it goes on.
    fn hand_to(&mut self, pilot: Option<Kind>) {
        self.session.set_pilot(pilot);
        if self.session.phase() == Phase::Paused && !self.session.has_player() {
            self.session.toggle();
        }
    }

    /// Reads what other games and windows may have changed. False if this game's record has been deleted.
    pub(super) fn refresh(&mut self, store: &mut Store) -> bool {
        self.best = store.records().best_score(self.session.record());
        self.tally = self.tally.map(|_| store.tally().load().unwrap_or_default());
        let Some(id) = self.record_id() else { return true };
        store.records().load(id).map(|record| self.session.notes_mut().name = record.notes.name).is_some()
    }

    pub fn record_id(&self) -> Option<&RecordId> {
        self.result.as_ref()?.id.as_ref()
    }

    /// Whether the result of the finished game would be gone after a restart.
    pub(super) fn is_unsaved(&self, store: &Store) -> bool {
        self.record_id().is_some_and(|id| store.is_unsaved(id))
            || self.session.level().is_some_and(|level| store.is_level_unsaved(level))
    }

    /// The scores for one, two and three stars, if this is a daily game.
    pub fn daily_limits(&self) -> Option<[u32; 3]> {
        self.session.record().notes.daily().map(origin::daily_limits)
    }

    /// Saves new moves once the game has stopped, or a while has passed.
    pub(super) fn save_when_due(&mut self, elapsed: Duration, store: &mut Store) {
        self.since_save = self.since_save.saturating_add(elapsed);
        if self.session.phase() != Phase::Running || self.since_save >= SAVE_EVERY {
            self.save_new_moves(store);
        }
    }

    pub(super) fn save_new_moves(&mut self, store: &mut Store) {
        if self.session.game().steps() != self.saved_steps && self.session.is_under_way() {
            self.end_earlier_tries(store);
            self.save(store);
        }
    }

    pub(super) fn save(&mut self, store: &mut Store) {
        (self.saved_steps, self.since_save) = (self.session.game().steps(), Duration::ZERO);
        // A save never starts a program, so a game that only a bot plays could not be resumed.
        if self.bots.pilot.is_some() && !self.session.has_player() {
            return;
        }
        self.session.notes_mut().date = store::now().into();
        let (slot, ghost) = (self.slot.get_or_insert_with(SaveSlot::new), self.session.ghost());
        store.saves().save(slot, self.session.record(), ghost.map(|ghost| ghost.record()));
        self.inherited_slot.take().inspect(|slot| store.saves().discard(slot));
    }

    /// A player has one try at a level at a time, so the first moves of this one end any that was left.
    fn end_earlier_tries(&self, store: &mut Store) {
        let (record, is_first) = (self.session.record(), self.saved_steps == 0 || self.slot.is_none());
        let Some(level) = self.session.level().filter(|_| is_first && self.session.steerer(0).is_player())
        else {
            return;
        };
        for Unfinished { record: other, .. } in store.saves().all() {
            if origin::are_tries_at_the_same(&other, record) && GameId::of(&other) != GameId::of(record) {
                store.progress().end_try(level, GameId::of(&other));
            }
        }
    }

    /// Keeps the finished game as a record, in place of its save.
    pub(super) fn finish(&mut self, ending: Ending, name: &str, store: &mut Store) {
        let notes = self.session.notes_mut();
        (notes.date, notes.name) = (store::now().into(), name.to_owned());
        let result =
            if self.session.level().is_some() { self.keep_progress(store) } else { self.keep_record(store) };
        self.result = Some(result);
        self.end_try(store);
        if let (Ending::Survived(player), Some(tally)) = (ending, &mut self.tally) {
            tally[player] = tally[player].saturating_add(1);
            store.tally().save(*tally);
        }
    }

    fn keep_record(&mut self, store: &mut Store) -> GameResult {
        let (record, score) = (self.session.record(), self.session.score());
        let id = store.records().keep(record, self.session.game());
        let top_ten = store.records().top_ten(&League::of(record));
        let rank = (1..).zip(top_ten).find(|(_, entry)| entry.id == id).map(|(rank, _)| rank);
        let limits = self.daily_limits().filter(|_| record.notes.is_ranked());
        let stars = limits.map(|limits| daily_stars(limits, score));
        let is_new_best = rank == Some(1) && score > self.best;
        self.best = if is_new_best { score } else { self.best };
        GameResult { id: Some(id), rank, is_new_best, stars, new_skin: None }
    }

    /// Only a level's best try is kept, so failed ones never fill the store.
    fn keep_progress(&self, store: &mut Store) -> GameResult {
        let counts =
            self.session.ending() == Some(Ending::GoalMet) && self.session.record().notes.is_ranked();
        let Some(level) = self.session.level().filter(|_| counts) else { return GameResult::default() };
        let (before, had_finished) = (store.progress().total_stars(), store.progress().best(level).is_some());
        let is_best = store.progress().offer(self.session.record()).is_some();
        let earned = before + 1..=store.progress().total_stars();
        GameResult {
            is_new_best: is_best && had_finished,
            stars: Some(level.stars(self.session.game())),
            new_skin: Skin::ALL.iter().copied().find(|skin| earned.contains(&skin.stars_needed())),
            ..GameResult::default()
        }
    }

    /// Removes the saves of a game that is finished, or that a restart gives up.
    pub(super) fn end_try(&mut self, store: &mut Store) {
        if let Some(level) =
            self.session.level().filter(|_| self.session.is_under_way() || self.result.is_some())
        {
            self.end_earlier_tries(store);
            store.progress().end_try(level, GameId::of(self.session.record()));
        }
        for slot in [self.slot.take(), self.inherited_slot.take()].into_iter().flatten() {
            store.saves().discard(&slot);
        }
        self.saved_steps = self.session.game().steps();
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
        if self.session.is_under_way() { self.save(store) } else { self.end_try(store) }
    }

    /// What follows a rewind is another game than the one that has been kept.
    pub(super) fn rewind(&mut self, store: &mut Store) {
        self.session.rewind();
        GameId::fresh().write_to(self.session.notes_mut());
        self.result = None;
        self.save(store);
    }
}
