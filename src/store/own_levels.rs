//! The levels that the player has made or been sent, and the drafts of those still being made.
//!
//! Each is kept as its text, under a hash of that text. So a changed one is a new file, which is written
//! before the old one goes, and two windows never write over each other's work.

use serde::{Deserialize, Serialize};
use snake_levels::{Level, LevelDraft};

use super::json_file::{self, Fields};
use super::maps::{self, Maps, OwnMap};
use super::write_queue::WriteQueue;
use super::writer::Action;
use super::{Fault, fingerprint};

const FOLDER: &str = "drafts";
pub(super) const KIND: &str = "draft";

/// A level as it is kept among the maps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnLevel {
    pub level: Level,
    /// What it goes by if it has no name of its own.
    pub file_name: String,
    pub text: String,
}

impl OwnLevel {
    pub fn new(level: Level, file_name: &str) -> Self {
        Self { text: level.to_text(), file_name: file_name.to_owned(), level }
    }
}

/// The text of a draft, with the best solution that was known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftText {
    pub text: String,
}

impl DraftText {
    pub(super) fn read(fields: Fields) -> Result<Self, Fault> {
        let draft =
            Self::deserialize(fields).ok().filter(|draft| LevelDraft::from_text(&draft.text).is_some());
        draft.ok_or_else(|| Fault::Damaged("it holds no draft".into()))
    }

    fn key(&self) -> String {
        format!("{FOLDER}/{:016x}.json", fingerprint::of_text(&self.text))
    }
}

pub struct OwnLevels<'a> {
    pub(super) queue: &'a mut WriteQueue,
}

impl OwnLevels<'_> {
    pub fn all(&mut self) -> Vec<OwnLevel> {
        let own = |(_, OwnMap { name, text })| {
            Some(OwnLevel { level: Level::from_text(&text).ok()?, file_name: name, text })
        };
        Maps { queue: self.queue }.files().into_iter().filter_map(own).collect()
    }

    pub fn keep(&mut self, own: &OwnLevel) {
        let map = OwnMap { name: own.file_name.clone(), text: own.text.clone() };
        self.queue.submit(map.key(), Action::WriteGame(json_file::write(maps::KIND, &map).into()));
    }

    /// Its progress stays, for the day that the level comes back.
    pub fn discard(&mut self, own: &OwnLevel) {
        let files = Maps { queue: self.queue }.files();
        for (key, _) in files.into_iter().filter(|(_, map)| map.text == own.text) {
            self.queue.submit(key, Action::Discard);
        }
    }

    pub fn drafts(&mut self) -> Vec<DraftText> {
        let files = self.queue.read_folder(KIND, FOLDER, DraftText::read);
        let mut drafts = Vec::from_iter(files.into_iter().map(|(_, draft)| draft));
        drafts.sort_by(|one, other| one.text.cmp(&other.text));
        drafts
    }

    pub fn keep_draft(&mut self, draft: &DraftText) {
        self.queue.submit(draft.key(), Action::WriteGame(json_file::write(KIND, draft).into()));
    }

    pub fn discard_draft(&mut self, draft: &DraftText) {
        self.queue.submit(draft.key(), Action::Discard);
    }
}
