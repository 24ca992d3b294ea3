//! One option for each of the engine's rules, so that a new rule needs no change here.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};
use snake_engine::{Rule, Rules};

use super::values::between;

#[derive(Debug, Default, PartialEq)]
pub struct RuleOptions {
    pub values: Rules,
    /// `--food 1` changes no rule, but still says that a game is being set up.
    are_given: bool,
}

impl Args for RuleOptions {
    fn augment_args(command: Command) -> Command {
        command.args(Rule::ALL.iter().copied().map(option))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut options = Self::default();
        options.update_from_arg_matches(matches).map(|()| options)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        for &rule in Rule::ALL {
            let given = if rule.is_switch() {
                matches.get_flag(rule.name()).then_some(1)
            } else {
                matches.get_one(rule.name()).copied()
            };
            if let Some(value) = given {
                *self = Self { values: self.values.with(rule, value), are_given: true };
            }
        }
        Ok(())
    }
}

fn option(rule: Rule) -> Arg {
    let option = Arg::new(rule.name()).long(rule.name());
    if rule.is_switch() {
        return option.action(ArgAction::SetTrue).help(rule.summary());
    }
    let (least, most) = rule.values().into_inner();
    let help = format!("{}, from {least} to {most} [default: {}]", rule.summary(), rule.default_value());
    option.value_name("N").allow_negative_numbers(true).value_parser(between(least, most)).help(help)
}
