//! The levels that the player has made or been sent, and the drafts of others.

use snake_engine::{Game, Record};
use snake_levels::{Level, LevelDraft, LevelTerms, Writing};

use super::{Editor, Next, Replay, Screen, start};
use crate::app::dialogs::Question;
use crate::app::text::{Words, describe};
use crate::app::{Command, Dialog, Place, Request, Services};
use crate::session::origin;
use crate::store::{DraftText, OwnLevel, Store};

/// One of the player's levels, with what it takes to show it.
#[derive(Clone)]
pub struct LevelCard {
    pub own: OwnLevel,
    /// If the level came with no solution, the player's own finish is its par.
    pub level: Level,
    pub stars: u8,
    /// A friend's try against rivals, which cannot be raced as a ghost.
    pub to_beat: Option<Record>,
}

impl LevelCard {
    pub(in crate::app) fn new(own: OwnLevel, store: &mut Store) -> Self {
        let best = store.progress().best(&own.level);
        let solved =
            best.as_ref().filter(|_| own.level.par().is_none()).and_then(|it| own.level.solved_by(it));
        let level = solved.unwrap_or_else(|| own.level.clone());
        let stars = best.and_then(|best| level.finish(&best)).map_or(0, |finish| finish.stars);
        Self { own, level, stars, to_beat: None }
    }

    pub fn name(&self, words: &Words) -> String {
        describe::level_name(words, &self.level, &self.own.file_name)
    }

    /// Opens it over the list, as when it has just been made or received.
    pub(in crate::app) fn show(self) -> Next {
        Next::Do(Command::Go(Place::MyLevels).then(Command::Open(Dialog::OwnLevel(Box::new(self)))))
    }
}

pub struct DraftCard {
    pub stored: DraftText,
    pub terms: LevelTerms,
    pub picture: Game,
}

#[derive(Clone)]
pub enum MyLevelsAction {
    Level(Box<LevelCard>, LevelAction),
    EditDraft(DraftText),
    DeleteDraft(DraftText),
    /// Takes back the last renaming, copy or deletion.
    Undo,
}

#[derive(Clone)]
pub enum LevelAction {
    Play,
    WatchPar,
    /// Sends it, after a warning if it has no solution.
    Send,
    SendAnyway,
    Edit,
    Rename(String),
    Copy,
    Delete,
}

/// What an action did to the store.
enum Undoable {
    Levels { removed: Option<Box<OwnLevel>>, added: Option<Box<OwnLevel>> },
    DeletedDraft(DraftText),
}

#[derive(Default)]
pub struct MyLevels {
    pub levels: Vec<LevelCard>,
    pub drafts: Vec<DraftCard>,
    history: Vec<Undoable>,
}

impl MyLevels {
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub(super) fn refresh(&mut self, words: &Words, store: &mut Store) {
        self.levels = store.own_levels().all().into_iter().map(|own| LevelCard::new(own, store)).collect();
        self.levels.sort_by_cached_key(|card| card.name(words).to_lowercase());
        let card = |stored: DraftText| {
            let draft = LevelDraft::from_text(&stored.text)?;
            Some(DraftCard { terms: draft.terms().clone(), picture: draft.picture(), stored })
        };
        self.drafts = store.own_levels().drafts().into_iter().filter_map(card).collect();
    }

    pub(in crate::app) fn apply(&mut self, action: MyLevelsAction, services: &mut Services) -> Next {
        let store = &mut services.store;
        match action {
            MyLevelsAction::Level(card, action) => return self.apply_to(*card, action, services),
            MyLevelsAction::EditDraft(stored) => {
                return Editor::resume(stored)
                    .map_or(Next::Stay, |it| Next::Show(Screen::Editor(Box::new(it))));
            }
            MyLevelsAction::DeleteDraft(stored) => {
                store.own_levels().discard_draft(&stored);
                self.history.push(Undoable::DeletedDraft(stored));
            }
            MyLevelsAction::Undo => {
                services.notices.dismiss();
                match self.history.pop() {
                    Some(Undoable::Levels { removed, added }) => {
                        replace(added.as_deref(), removed.as_deref(), store)
                    }
                    Some(Undoable::DeletedDraft(stored)) => store.own_levels().keep_draft(&stored),
                    None => {}
                }
            }
        }
        Next::Refresh(None)
    }

    fn apply_to(&mut self, card: LevelCard, action: LevelAction, services: &mut Services) -> Next {
        let words = services.words();
        let (name, store) = (card.name(words), &mut services.store);
        let under = |name: &str, store: &mut Store| {
            let level = card.own.level.renamed(&free_name(name, words, store));
            Some(OwnLevel::new(level, ""))
        };
        let (removed, added) = match action {
            LevelAction::Play => {
                return start::try_at(
                    origin::level(&card.level, &name, None),
                    services.bots.clone(),
                    services,
                );
            }
            LevelAction::WatchPar => {
                return origin::par(&card.level, &name)
                    .map_or(Next::Stay, |par| Replay::show(par, None, store));
            }
            LevelAction::Send if card.level.par().is_none() => {
                let anyway =
                    Command::MyLevels(MyLevelsAction::Level(Box::new(card), LevelAction::SendAnyway));
                let answers = [(words.cancel, Command::BACK), (words.send_anyway, anyway)];
                return Next::ask(Question::new("ask-send", words.ask_send, words.ask_send_detail, answers));
            }
            LevelAction::Send | LevelAction::SendAnyway => {
                // The name of its file would not travel with it.
                let is_nameless = card.level.name(Writing::English).is_empty();
                let sent = if is_nameless { card.level.renamed(&name) } else { card.level.clone() };
                services.copy(Request::Share(sent.to_code()), words.copied_level);
                return Next::Open(Dialog::OwnLevel(Box::new(card)));
            }
            LevelAction::Edit => {
                return Next::Show(Screen::Editor(Box::new(Editor::new_version(&card, &name))));
            }
            LevelAction::Rename(typed) if typed.trim().is_empty() || typed.trim() == name => {
                return Next::Stay;
            }
            LevelAction::Rename(typed) => (Some(card.own.clone()), under(&typed, store)),
            LevelAction::Copy => (None, under(&name, store)),
            LevelAction::Delete => {
                services.notices.say(words.level_deleted(name));
                (Some(card.own.clone()), None)
            }
        };
        replace(removed.as_ref(), added.as_ref(), store);
        self.history.push(Undoable::Levels { removed: removed.map(Box::new), added: added.map(Box::new) });
        Next::Refresh(None)
    }
}

/// Keeps the new level before the old one goes.
pub(super) fn replace(old: Option<&OwnLevel>, new: Option<&OwnLevel>, store: &mut Store) {
    new.into_iter().for_each(|new| store.own_levels().keep(new));
    if let Some(old) = old.filter(|old| new.is_none_or(|new| new.text != old.text)) {
        store.own_levels().discard(old);
    }
}

/// `wanted`, with a number after it if one of the player's levels has that name.
pub(super) fn free_name(wanted: &str, words: &Words, store: &mut Store) -> String {
    let name_of = |own: OwnLevel| describe::level_name(words, &own.level, &own.file_name);
    let (wanted, taken) = (wanted.trim(), Vec::from_iter(store.own_levels().all().into_iter().map(name_of)));
    // After "Maze 2" comes "Maze 3", and a long name leaves room for its number.
    let stem =
        wanted.rsplit_once(' ').filter(|(_, last)| last.parse::<u8>().is_ok()).map_or(wanted, |it| it.0);
    let stem = String::from_iter(stem.chars().take(LevelTerms::LONGEST_NAME - 4));
    let mut names = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

/// Keeps a level that has been sent, unless it is here already. That one then gains a par if it had none.
pub(in crate::app) fn receive(level: Level, file_name: &str, store: &mut Store) -> LevelCard {
    let is_same =
        |own: &OwnLevel| own.level.terms() == level.terms() && own.level.essence() == level.essence();
    let Some(known) = store.own_levels().all().into_iter().find(is_same) else {
        let own = OwnLevel::new(level, file_name);
        store.own_levels().keep(&own);
        return LevelCard::new(own, store);
    };
    if known.level.par().is_some() || level.par().is_none() {
        return LevelCard::new(known, store);
    }
    let solved = OwnLevel::new(level, &known.file_name);
    replace(Some(&known), Some(&solved), store);
    LevelCard::new(solved, store)
}

/// Keeps the level of a friend's try. The player may have renamed it since they sent it.
pub(in crate::app) fn receive_try(level: Level, attempt: &Record, store: &mut Store) -> LevelCard {
    let alike = store.own_levels().all().into_iter().filter(|own| own.level.essence() == level.essence());
    let level = alike.min_by_key(|own| own.level.terms() != level.terms()).map_or(level, |own| own.level);
    // A finished try shows that the level can be finished.
    let solved = level.solved_by(attempt).filter(|_| level.par().is_none());
    receive(solved.unwrap_or(level), &attempt.notes.board_name, store)
}
