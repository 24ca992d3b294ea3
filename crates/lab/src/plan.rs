//! What is to be played. A plan gives the same games as the options of `snake run` that have its names.

use std::collections::BTreeMap;

use serde::Deserialize;
use snake::settings::world_of;
use snake_engine::{Map, Record, Rule, Rules, Setup, Steerer};
use snake_levels::{Level, World};
use snake_match::Terms;
use snake_pilot::Kind;

/// The rival that is the pupil.
const PERSON: &str = "person";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PlanFields {
    /// A board's name or size, a level's identity after `level:`, or the text of a map or a level.
    board: String,
    rules: BTreeMap<String, u8>,
    rival: String,
    /// Takes the bot's place.
    pilot: Option<String>,
    /// As text, because JavaScript's numbers are too small. If it is empty, a level has its own.
    seed: String,
    max_steps: Option<u64>,
}

#[derive(Clone)]
pub struct Plan {
    /// The first game, before any move.
    pub first: Record,
    pub terms: Terms,
    /// The snake that is studied: the bot's, or that of the pilot in its place.
    pub snake: usize,
    pub world: World,
    pub level: Option<Level>,
}

impl Plan {
    pub fn from_json(json: &str) -> Result<Self, String> {
        let fields: PlanFields = serde_json::from_str(json).map_err(text)?;
        let level = fields.level()?;
        let (setup, world, rivals) = match &level {
            Some(level) => {
                (level.setup(), level.world(), level.rivals().iter().map(|&kind| kind.into()).collect())
            }
            None => fields.free_play()?,
        };
        let seed = if fields.seed.is_empty() { setup.seed } else { fields.seed.parse().map_err(text)? };
        let mut first = Record::new(setup.seed(seed)).map_err(text)?;

        // As on the desktop, a person has the first snake.
        let snake = usize::from(rivals.first().is_some_and(Steerer::is_player));
        let studied = match &fields.pilot {
            Some(name) => name.parse::<Kind>().map_err(text)?.into(),
            None => Steerer::Bot(String::new()),
        };
        // A map may have more heads than there are entrants.
        let mut steerers = rivals;
        steerers.insert(snake, studied);
        steerers.resize(first.moves().len(), Kind::Hunter.into());
        first.notes.steered_by = steerers;

        let goal = level.as_ref().map(Level::goal);
        let terms = Terms { players: 1, goal, max_steps: fields.max_steps, stops_when_idle: true };
        Ok(Self { first, terms, snake, world, level })
    }
}

impl PlanFields {
    fn level(&self) -> Result<Option<Level>, String> {
        match self.board.strip_prefix("level:").and_then(Level::from_id) {
            None if Level::is_level_text(&self.board) => {
                Level::from_text(&self.board).map(Some).map_err(text)
            }
            built_in => Ok(built_in.cloned()),
        }
    }

    fn free_play(&self) -> Result<(Setup, World, Vec<Steerer>), String> {
        let map: Map = self.board.parse().map_err(text)?;
        let world = map.built_in().map_or(World::Garden, world_of);
        let chosen = self.rules.iter().filter_map(|(name, &value)| Some((Rule::from_name(name)?, value)));
        let rules = chosen.fold(Rules::default(), |rules, (rule, value)| rules.with(rule, value));
        let rivals = match self.rival.as_str() {
            "" => vec![],
            PERSON => vec![Steerer::Player],
            name => vec![name.parse::<Kind>().map_err(text)?.into()],
        };
        Ok((Setup::new(map).rules(rules).snakes(1 + rivals.len()), world, rivals))
    }
}

fn text(error: impl ToString) -> String {
    error.to_string()
}
