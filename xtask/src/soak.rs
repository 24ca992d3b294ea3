//! Runs the long forms of the tests that try to break the game.

use anyhow::Result;

use crate::shell;

/// Each test's arguments, and the variable that makes it long.
const LONG_FORMS: [(&str, &str, &str); 3] = [
    ("--test store kills --", "SNAKE_KILLS", "200"),
    ("--test ui monkey --", "SNAKE_MONKEY_EVENTS", "100000"),
    ("--test ui memory_stays_flat -- --ignored", "SNAKE_SOAK_MINUTES", "60"),
];

pub fn run() -> Result<()> {
    LONG_FORMS.into_iter().try_for_each(|(test, variable, amount)| {
        shell::run(shell::command(&format!("cargo test --locked {test} --nocapture")).env(variable, amount))
    })
}
