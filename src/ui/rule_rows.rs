//! The rows for the rules, the rivals and the world, which the menus and the setup screen share.

use snake_engine::Rule;
use snake_pilot::Kind;

use super::style::Icon;
use super::widgets::{Canvas, Picker, Row, switch};
use crate::app::Command;
use crate::app::text::{Words, describe, one_line};
use crate::settings::{Change, Scenery};

/// What a rule with a number offers, as far as its range allows.
const AMOUNTS: [u8; 5] = [0, 1, 3, 5, 10];

#[derive(Clone, Copy)]
pub struct Illustration {
    /// Board text.
    pub board: &'static str,
    pub wraps: bool,
    pub badge: Option<Icon>,
}

const fn picture(board: &'static str, badge: Option<Icon>) -> Illustration {
    Illustration { board, wraps: false, badge }
}

/// `None` for a twist, which has a tile on the setup screen and no row.
fn look(rule: Rule) -> Option<(Icon, Illustration)> {
    Some(match rule {
        Rule::Wrap => {
            (Icon::WRAP, Illustration { board: "......\n>1.*>>\n....^.\n....^.", wraps: true, badge: None })
        }
        Rule::Food => (Icon::RING, picture("*...*.\n.>>1..\n.^...*\n...*..", None)),
        Rule::Bonus => (Icon::STAR, picture("......\n.>>1..\n.^....\n....*.", Some(Icon::STAR))),
        Rule::Rush => {
            (Icon::FAST_FORWARD, picture("......\n......\n>>>1.*\n......", Some(Icon::FAST_FORWARD)))
        }
        Rule::Stones | Rule::Flip | Rule::Runaway | Rule::Trail | Rule::Crates => return None,
    })
}

/// A row, with what the setup screen shows beside it.
pub struct Explained {
    pub row: Row,
    pub line: &'static str,
    pub picture: Option<Illustration>,
}

pub fn explained(canvas: &Canvas<'_>) -> Vec<Explained> {
    let (words, choices) = (canvas.words, canvas.choices());
    let (switches, numbers): (Vec<&Rule>, Vec<_>) = Rule::ALL.iter().partition(|rule| rule.is_switch());
    let mut rows: Vec<_> =
        switches.into_iter().chain(numbers).filter_map(|&rule| of_rule(canvas, rule)).collect();

    let counts: Vec<usize> = (0..=choices.max_rivals()).collect();
    let rivals =
        Picker::new(words.rivals, choices.rivals.to_string(), &counts, &choices.rivals, Change::Rivals);
    let rival = canvas
        .app
        .services()
        .bots
        .rival
        .as_ref()
        .map_or(words.say(&choices.rival), |bot| one_line(bot.name()));
    let strength = Picker::new(words.rival_strength, rival, Kind::RIVALS, &choices.rival, Change::Rival);
    let flip = Change::TurnBased(!choices.turn_based);
    let turn_based = switch(Icon::STEP_FORWARD, words.turn_based, "", choices.turn_based, flip);
    rows.extend([
        Explained {
            row: Row::Picker(Icon::AUTOPILOT, rivals),
            line: words.rivals_effect,
            picture: Some(picture(">>1...\n....*.\n......\n..2<<<", None)),
        },
        Explained { row: Row::Picker(Icon::gauge(5), strength), line: "", picture: None },
        Explained {
            row: turn_based,
            line: words.turn_based_effect,
            picture: Some(picture("......\n......\n>>1.*.\n......", Some(Icon::STEP_FORWARD))),
        },
    ]);
    rows
}

fn of_rule(canvas: &Canvas<'_>, rule: Rule) -> Option<Explained> {
    let (_, picture) = look(rule)?;
    let choose = |value| Command::Choose(Change::Rule(rule, value));
    let row = row_of(canvas.words, rule, canvas.choices().rules.get(rule), choose);
    Some(Explained { row, line: describe::rule_effect(canvas.words, rule), picture: Some(picture) })
}

/// The switch or the picker for one rule. `set` makes the command for a new value.
pub fn row_of(words: &Words, rule: Rule, value: u8, set: impl Fn(u8) -> Command) -> Row {
    let (icon, label) = (look(rule).map_or(Icon::WAVE, |(icon, _)| icon), words.say(&rule));
    if rule.is_switch() {
        switch(icon, &label, "", value != 0, set(u8::from(value == 0)))
    } else {
        let amounts: Vec<u8> = AMOUNTS.into_iter().filter(|amount| rule.values().contains(amount)).collect();
        Row::Picker(icon, Picker::new(label, value.to_string(), &amounts, &value, set))
    }
}

pub fn world_picker(canvas: &Canvas<'_>) -> Picker {
    let (words, settings) = (canvas.words, canvas.settings);
    Picker::new(words.world, words.say(&settings.scenery), &Scenery::ALL, &settings.scenery, |scenery| {
        Command::set(settings, |settings| settings.scenery = scenery)
    })
}
