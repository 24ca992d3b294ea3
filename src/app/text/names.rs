//! What the game's own values are called.

use snake_engine::{BuiltIn, Cause, Direction, Rule, Rules, Speed, Steerer};
use snake_levels::{Goal, World};
use snake_match::Failure;
use snake_pilot::Kind;

use super::{InWords, Words, joined, one_line};
use crate::session::Ending;
use crate::settings::{BoardChoice, Mode, Scenery, Skin, Theme};

impl InWords for Rule {
    fn in_words(&self, words: &Words) -> String {
        let name = match self {
            Self::Wrap => words.rule_wrap,
            Self::Food => words.rule_food,
            Self::Bonus => words.rule_bonus,
            Self::Rush => words.rule_rush,
            Self::Stones => words.rule_stones,
            Self::Flip => words.rule_flip,
            Self::Runaway => words.rule_runaway,
            Self::Trail => words.rule_trail,
            Self::Crates => words.rule_crates,
        };
        name.to_owned()
    }
}

/// Only those that differ from plain Snake, such as `Wrap · 3 apples`.
impl InWords for Rules {
    fn in_words(&self, words: &Words) -> String {
        joined(self.changed().map(|rule| match rule {
            Rule::Food => words.food_count(self.food),
            _ => words.say(&rule),
        }))
    }
}

impl InWords for BuiltIn {
    fn in_words(&self, words: &Words) -> String {
        let open = [words.garden, words.classic, words.wide, words.pocket, words.arcade];
        let gentle = [words.pillars, words.corners, words.gates, words.cross, words.slalom];
        let hard = [words.rooms, words.islands, words.spiral, words.vault];
        open.into_iter().chain(gentle).chain(hard).nth(self.number()).unwrap_or(self.name()).to_owned()
    }
}

impl InWords for BoardChoice {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::BuiltIn(board) => words.say(board),
            Self::Size { width, height } => format!("{width}×{height}"),
            Self::Drawn { name, .. } if name.is_empty() => words.own_map.to_owned(),
            Self::Drawn { name, .. } => one_line(name),
        }
    }
}

impl InWords for Speed {
    fn in_words(&self, words: &Words) -> String {
        let levels = [words.easy, words.normal, words.hard, words.master, words.berserk];
        self.level().map_or_else(|| words.millis(self.millis()), |level| levels[level].to_owned())
    }
}

impl InWords for Kind {
    fn in_words(&self, words: &Words) -> String {
        let name = match self {
            Self::Random => words.random,
            Self::Bfs => words.bfs,
            Self::Expert => words.expert,
            Self::Rookie => words.rookie,
            Self::Hunter => words.hunter,
            Self::Champion => words.champion,
            Self::Grandmaster => words.grandmaster,
        };
        name.to_owned()
    }
}

impl InWords for Steerer {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::Player => words.nameless.to_owned(),
            Self::Pilot(name) if name.is_empty() => words.computer.to_owned(),
            Self::Pilot(name) | Self::Bot(name) => {
                Kind::of(self).map_or_else(|| one_line(name), |kind| words.say(&kind))
            }
        }
    }
}

impl InWords for Mode {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::Solo => words.you_play.to_owned(),
            Self::TwoPlayers => words.two_players.to_owned(),
            Self::Pilot(kind) => words.say(kind),
        }
    }
}

impl InWords for Theme {
    fn in_words(&self, words: &Words) -> String {
        let name = match self {
            Self::Dark => words.dark,
            Self::Light => words.light,
            Self::Lcd => words.lcd,
            Self::Contrast => words.contrast,
        };
        name.to_owned()
    }
}

impl InWords for Direction {
    fn in_words(&self, words: &Words) -> String {
        [words.up, words.right, words.down, words.left][*self as usize].to_owned()
    }
}

impl InWords for Ending {
    fn in_words(&self, words: &Words) -> String {
        let cause = match self {
            Self::Crashed(Cause::Edge) => words.hit_edge,
            Self::Crashed(Cause::OwnBody) => words.hit_self,
            Self::Crashed(Cause::OtherBody) => words.hit_other,
            Self::Crashed(Cause::HeadOn) => words.head_on,
            Self::Crashed(Cause::Wall) => words.hit_wall,
            Self::Crashed(Cause::Crate) => words.hit_crate,
            Self::Filled => words.board_full,
            Self::Survived(_) => words.last_alive,
            Self::AllCrashed | Self::RivalsWon => words.both_crashed,
            Self::GoalMet => words.goal_met,
            Self::Starved => words.starved,
            Self::Stopped => words.gave_up,
        };
        cause.to_owned()
    }
}

impl InWords for Failure {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::NoInterpreter(interpreter) => words.bot_no_interpreter(interpreter),
            Self::System(cause) | Self::CannotStart(cause) => words.bot_cannot_start(one_line(cause)),
            Self::Exited(0) => words.bot_ended.to_owned(),
            Self::Exited(_) | Self::Killed | Self::TimedOut(_) => words.bot_crashed.to_owned(),
            Self::DoesNotCompile(_) => words.bot_does_not_compile.to_owned(),
            Self::BadMove(line) => words.bot_bad_move(one_line(line)),
            Self::UnendedLine(_) => words.bot_unended_line.to_owned(),
            Self::WaitsForInput => words.bot_waits_for_input.to_owned(),
            Self::LongLine => words.bot_long_line.to_owned(),
            Self::TwoMoves => words.bot_two_moves.to_owned(),
        }
    }
}

/// The line that says what a rule does.
pub fn rule_effect(words: &Words, rule: Rule) -> &'static str {
    match rule {
        Rule::Wrap => words.rule_wrap_effect,
        Rule::Food => words.rule_food_effect,
        Rule::Bonus => words.rule_bonus_effect,
        Rule::Rush => words.rule_rush_effect,
        Rule::Stones => words.rule_stones_effect,
        Rule::Flip => words.rule_flip_effect,
        Rule::Runaway => words.rule_runaway_effect,
        Rule::Trail => words.rule_trail_effect,
        Rule::Crates => words.rule_crates_effect,
    }
}

impl InWords for Goal {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::Eat(1) => words.goal_eat_one.to_owned(),
            Self::Eat(count) => words.goal_eat(count),
            Self::Fill => words.goal_fill.to_owned(),
            Self::Outlast => words.goal_outlast.to_owned(),
        }
    }
}

impl InWords for World {
    fn in_words(&self, words: &Words) -> String {
        let names: [&str; World::ALL.len()] =
            [words.garden, words.lagoon, words.ruins, words.glacier, words.night];
        names[*self as usize].to_owned()
    }
}

impl InWords for Scenery {
    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::Own => words.own_world.to_owned(),
            Self::Plain => words.plain.to_owned(),
            Self::World(world) => words.say(world),
        }
    }
}

impl InWords for Skin {
    fn in_words(&self, words: &Words) -> String {
        let names: [&str; Skin::ALL.len()] = [
            words.cobalt,
            words.jade,
            words.amber,
            words.orchid,
            words.coral,
            words.pearl,
            words.onyx,
            words.rainbow,
        ];
        names[*self as usize].to_owned()
    }
}
