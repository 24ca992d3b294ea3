//! The options that say what is played, and the game that they make.

use std::path::{Path, PathBuf};

use clap::{Args, Command, Id, ValueHint};
use snake_engine::{Game, MAX_SNAKES, MapError, Rule, Setup, Speed};
use snake_levels::Level;

use super::rules::RuleOptions;
use super::values::{ComputerParser, between, seed};
use crate::bots::Computer;
use crate::cli::files;
use crate::cli::terminal::CommandError;
use crate::settings::Choices;

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Setup")]
pub struct SetupOptions {
    /// A board from `snake boards`, a size from 4x4 to 256x256, or a map file
    #[arg(long, value_name = "NAME|WxH|FILE", value_hint = ValueHint::FilePath)]
    pub board: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleOptions,
    /// easy, normal, hard, master, berserk, or the step's milliseconds from 20 to 2000
    #[arg(long, value_name = "LEVEL|MS", allow_negative_numbers = true)]
    pub speed: Option<Speed>,
    /// Decides where food falls [default: a fresh one]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub seed: Option<u64>,
    /// How many players: 1 or 2 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = between(1, Choices::MAX_PLAYERS as u8))]
    pub players: Option<u8>,
    /// How many computer snakes, up to four snakes in all [default: 0, or 1 with --rival]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = between(0, MAX_SNAKES as u8 - 1))]
    pub rivals: Option<u8>,
    /// The pilot of the computer snakes, or a bot [default: hunter]
    #[arg(long, value_name = "PILOT", value_parser = ComputerParser)]
    pub rival: Option<Computer>,
    /// A number from `snake levels`, a level file or a level's code. It sets all the above but the seed
    #[arg(long, value_name = "N|FILE", value_hint = ValueHint::FilePath, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["board", "speed", "players", "rivals", "rival"])]
    #[arg(conflicts_with_all = Rule::ALL.iter().map(|rule| rule.name()))]
    pub level: Option<PathBuf>,
}

impl SetupOptions {
    /// The board and the speed come from `usual` when they are not given. All else has its default.
    /// Choices hold no bot: one that `--rival` names is left for the caller.
    pub fn choices(&self, usual: Choices) -> Result<Choices, CommandError> {
        let mut choices = Choices {
            board: self
                .board
                .as_deref()
                .map_or(Ok(usual.board), |it| files::board(it, self.rules.values.wrap))?,
            speed: self.speed.or(usual.speed),
            players: self.players.map_or(1, usize::from),
            rivals: self.rivals.map_or(self.rival.is_some().into(), usize::from),
            rules: self.rules.values,
            ..Choices::default()
        };
        choices.rival = self.rival.as_ref().and_then(Computer::pilot).unwrap_or(choices.rival);
        if choices.rivals > choices.max_rivals() {
            let Choices { players, rivals, .. } = choices;
            let cause =
                format!("--players {players} and --rivals {rivals} make more than {MAX_SNAKES} snakes");
            return Err(CommandError::Refused(cause));
        }
        Ok(choices)
    }

    /// The setup of `choices`, and its first position.
    pub fn start(&self, choices: &Choices, seed: u64) -> Result<(Setup, Game), CommandError> {
        let refuse = |error: MapError| self.refuse_board(choices, &error.to_string());
        let setup = choices.setup(seed).map_err(refuse)?;
        Ok((setup.clone(), Game::new(setup).map_err(refuse)?))
    }

    /// The level that `--level` names. It comes with no other option but the seed.
    pub fn level(&self) -> Result<Option<Level>, CommandError> {
        self.level.as_deref().map(files::level).transpose()
    }

    pub fn refuse_board(&self, choices: &Choices, cause: &str) -> CommandError {
        let stored = format!("{} (the board chosen last time)", choices.board.name());
        let lacks_wrap = !choices.rules.wrap && choices.board.map().is_ok_and(|map| map.needs_wrap());
        let cause = if lacks_wrap { format!("{cause}: add --wrap") } else { cause.to_owned() };
        CommandError::bad_file(self.board.as_deref().unwrap_or(Path::new(&stored)), cause)
    }

    /// Whether the snakes are split into players and rivals. If not, `run` treats them all alike.
    pub fn has_sides(&self) -> bool {
        self.players.is_some() || self.rivals.is_some() || self.rival.is_some()
    }

    /// Every option here. Clap's own group of them is empty, because the rules are flattened in.
    pub(super) fn ids() -> Vec<Id> {
        Self::augment_args(Command::new("")).get_arguments().map(|arg| arg.get_id().clone()).collect()
    }
}
