//! The results of a measured run: a row for each entrant, and their plot.

use serde_json::json;
use snake_match::{Merit, Standing};
use snake_plot::{Labels, Sample};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::bout::Bout;

/// One entrant's games.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct EntrantGames {
    standing: Standing,
    sample: Sample,
}

#[wasm_bindgen]
impl EntrantGames {
    #[wasm_bindgen(constructor)]
    pub fn new() -> EntrantGames {
        Self::default()
    }

    /// Adds a game that is over.
    pub fn add(&mut self, bout: &Bout) {
        self.standing.add(&bout.played, bout.plan.snake);
        self.sample.add(bout.played.record(), bout.plan.snake);
    }

    /// Its figures. `margin` is half the width of the mean score's 95% interval.
    pub fn figures(&self) -> String {
        let Standing { wins, draws, losses, .. } = self.standing;
        let mean = self.standing.mean_score();
        let margin = Merit::Score.interval(&self.standing).map_or(0.0, |(_, most)| most - mean);
        json!({ "wins": wins, "draws": draws, "losses": losses, "mean": mean, "margin": margin }).to_string()
    }
}

/// Rows that are drawn side by side.
#[wasm_bindgen]
#[derive(Default)]
pub struct Plot(Vec<(String, Sample)>);

#[wasm_bindgen]
impl Plot {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Plot {
        Self::default()
    }

    pub fn add(&mut self, name: String, row: &EntrantGames) {
        self.0.push((name, row.sample.clone()));
    }

    pub fn svg(&self, title: &str, score: &str, mean_length: &str, steps: &str) -> String {
        let entrants: Vec<_> = self.0.iter().map(|(name, sample)| (name.as_str(), sample)).collect();
        snake_plot::svg(&Labels { title, score, mean_length, steps }, &entrants)
    }
}
