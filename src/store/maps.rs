//! The player's own maps and levels.

use serde::{Deserialize, Serialize};
use snake_engine::Map;

use super::json_file::{self, Fields};
use super::write_queue::WriteQueue;
use super::writer::Action;
use super::{Fault, fingerprint};
use crate::settings::BoardChoice;

pub(super) const FOLDER: &str = "maps";
pub(super) const KIND: &str = "map";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OwnMap {
    pub name: String,
    pub text: String,
}

impl OwnMap {
    pub fn read(fields: Fields) -> Result<Self, Fault> {
        let map =
            Self::deserialize(fields).map_err(|_| Fault::Damaged("it has no name or no text".into()))?;
        Map::from_text(&map.text).map_err(|error| Fault::Damaged(error.to_string()))?;
        Ok(map)
    }

    pub fn key(&self) -> String {
        format!("{FOLDER}/{:016x}.json", fingerprint::of_text(&self.text))
    }

    pub fn board(self) -> BoardChoice {
        BoardChoice::Drawn { name: self.name, text: self.text }
    }
}

pub struct Maps<'a> {
    pub(super) queue: &'a mut WriteQueue,
}

impl Maps<'_> {
    /// In the order of their names.
    pub fn all(&mut self) -> Vec<BoardChoice> {
        self.files().into_iter().map(|(_, map)| map.board()).collect()
    }

    /// Keeps a drawn board, and returns it as it is kept. A map that is here already keeps its name, and
    /// one whose name is taken gets a number. Any other board needs no keeping.
    pub fn keep(&mut self, board: &BoardChoice) -> BoardChoice {
        let BoardChoice::Drawn { name, text } = board else { return board.clone() };
        let maps: Vec<OwnMap> = self.files().into_iter().map(|(_, map)| map).collect();
        if let Some(same) = maps.iter().find(|map| map.text == *text) {
            return same.clone().board();
        }
        let mut map = OwnMap { name: name.clone(), text: text.clone() };
        for number in 2.. {
            if maps.iter().all(|other| other.name != map.name) {
                break;
            }
            map.name = format!("{name} {number}");
        }
        self.queue.submit(map.key(), Action::Write(json_file::write(KIND, &map).into()));
        map.board()
    }

    pub fn delete(&mut self, board: &BoardChoice) {
        let BoardChoice::Drawn { text, .. } = board else { return };
        for (key, _) in self.files().into_iter().filter(|(_, map)| map.text == *text) {
            self.queue.submit(key, Action::Remove);
        }
    }

    pub(super) fn files(&mut self) -> Vec<(String, OwnMap)> {
        let mut maps = self.queue.read_folder(KIND, FOLDER, OwnMap::read);
        maps.sort_by(|(_, one), (_, other)| one.name.cmp(&other.name));
        maps
    }
}
