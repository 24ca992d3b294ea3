//! `snake levels`.

use serde::Serialize;
use snake_engine::Record;
use snake_levels::{Goal, Level, Writing};

use super::terminal::{self, CommandError, Output};

/// Programs read this: fields may be added, never changed.
#[derive(Serialize)]
struct LevelLine {
    number: usize,
    name: &'static str,
    world: &'static str,
    goal: Goal,
    wrap: bool,
    food: u8,
    par: Option<u64>,
    solution: Option<String>,
}

pub(super) fn list(json: bool, out: &mut Output) -> Result<(), CommandError> {
    if !json {
        out.line("level  world    goal       par  name")?;
    }
    for (number, level) in (1..).zip(Level::all()) {
        let (name, world, goal, par) =
            (level.name(Writing::English), level.world().name(), level.goal(), level.par());
        if json {
            let (rules, solution) = (level.setup().rules, level.solution().map(Record::to_code));
            let (wrap, food) = (rules.wrap, rules.food);
            out.line(terminal::json(&LevelLine { number, name, world, goal, wrap, food, par, solution }))?;
        } else {
            out.line(format!("{number:>5}  {world:<7}  {goal:<8}  {:>4}  {name}", par.unwrap_or_default()))?;
        }
    }
    Ok(())
}
