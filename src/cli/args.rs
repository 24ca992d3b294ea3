//! The options. Their comments are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueHint};
use snake_engine::{Direction, MAX_SNAKES, Rules, Speed};
use snake_pilot::Kind;

use crate::settings::{Choices, Language};

const EXAMPLES: &str = "\
Examples:
  snake                                   play
  snake --board rooms --speed hard        pick a maze and a difficulty
  snake --players 2 --rivals 1            arrows against WASD and the computer
  snake --board wide --pilot expert       watch the autopilot fill a board
  snake run --board 30x30 --games 100     measure the autopilot, with no window

Settings and records are kept in the platform's data folder, or in SNAKE_DATA_DIR if that is set.
Exit status: 0 when the job was done, 2 for a wrong option or a bad file, 1 for any other failure.";

const RUN_EXAMPLES: &str = "\
Examples:
  snake run --board 4x4 --seed 7 --moves UR            two steps, then stop
  snake run --board my-map.txt --moves ''              print a map's starting position
  snake run --pilot bfs --games 1000 --seed 1          a summary of many games
  snake run --rivals 1 --rival rookie --pilot bfs      one pilot against another
  snake run --seed 7 --record game.json                keep the game for `snake replay`";

const REPLAY_EXAMPLES: &str = "\
Examples:
  snake replay game.json                print the final board and the result
  snake replay game.json --watch        watch it in the window
  snake replay game.json --code         print a code that a friend can race";

/// Snake 贪吃蛇: the classic game, with an autopilot that fills the board.
///
/// With no command, it opens the game's window.
#[derive(Debug, Parser)]
#[command(name = "snake", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub window: WindowOptions,
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum Subcommand {
    /// Play with no window, and print the result
    #[command(after_help = RUN_EXAMPLES)]
    Run(RunOptions),
    /// Play a record or a challenge code again, and print its result
    #[command(after_help = REPLAY_EXAMPLES)]
    Replay(ReplayOptions),
    /// Print the leaderboard
    Scores(ScoresOptions),
    /// List the built-in boards
    Boards {
        /// Print one line of JSON for each board
        #[arg(long)]
        json: bool,
    },
    /// Write all your games and settings to one file
    Export {
        /// The backup to write
        file: PathBuf,
    },
    /// Add the games of an exported file to yours, and take over its settings
    Import {
        /// The backup to read
        file: PathBuf,
    },
    /// Delete one of your finished games
    Delete {
        /// Its path or file name, as `snake scores --all` prints it
        file: PathBuf,
    },
}

#[derive(Debug, Args)]
pub(super) struct WindowOptions {
    /// Let a pilot steer snake 1
    #[arg(long, value_name = "NAME", value_parser = pilot(), ignore_case = true)]
    pub pilot: Option<Kind>,
    /// Race the ghost of a solo game, given as a challenge code or a record
    #[arg(long, value_name = "CODE|FILE", conflicts_with_all = ["pilot", "SetupOptions"])]
    pub race: Option<PathBuf>,
    /// The language for this run [default: the one chosen in the game, or the system's]
    #[arg(long, value_parser = language(), ignore_case = true)]
    pub lang: Option<Language>,
    #[command(flatten)]
    pub setup: SetupOptions,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Setup")]
pub(super) struct SetupOptions {
    /// A board from `snake boards`, a size from 4x4 to 256x256, or a map file
    #[arg(long, value_name = "NAME|WxH|FILE", value_hint = ValueHint::FilePath)]
    pub board: Option<PathBuf>,
    /// Each edge leads to the opposite one
    #[arg(long)]
    pub wrap: bool,
    /// How many pieces of food the board holds, from 1 to 99 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = between(1, Rules::MAX_FOOD))]
    pub food: Option<u8>,
    /// Every fifth meal brings a bonus, which is worth more the sooner it is taken
    #[arg(long)]
    pub bonus: bool,
    /// The game speeds up with each meal
    #[arg(long)]
    pub rush: bool,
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
    /// The pilot of the computer snakes [default: hunter]
    #[arg(long, value_name = "PILOT", value_parser = pilot(), ignore_case = true)]
    pub rival: Option<Kind>,
}

#[derive(Debug, Args)]
pub(super) struct RunOptions {
    /// Moves as the letters U, D, L and R. The first --moves is for snake 1, the next for snake 2
    #[arg(long, value_name = "UDLR", value_parser = script)]
    pub moves: Vec<Script>,
    /// Steers when the moves run out. Give one for all snakes, or one for each [default: expert, if no --moves]
    #[arg(long, value_name = "NAME", value_parser = pilot(), ignore_case = true)]
    pub pilot: Vec<Kind>,
    /// Stop each game after this many steps
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = at_least(0))]
    pub max_steps: Option<u64>,
    /// Play this many games, with the seed going up by one
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = at_least(1))]
    pub games: u64,
    /// Play this many games at a time [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = at_least(1))]
    pub jobs: Option<u64>,
    /// Write the game's record to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub style: Style,
    #[command(flatten)]
    pub setup: SetupOptions,
}

/// How a game's result is printed.
#[derive(Clone, Copy, Debug, Args)]
pub(super) struct Style {
    /// Print one line of JSON for each game
    #[arg(long)]
    pub json: bool,
    /// Also print each snake's moves
    #[arg(long)]
    pub trace: bool,
}

#[derive(Debug, Args)]
pub(super) struct ReplayOptions {
    /// A record, a challenge code, a link with a code after its #, or a file that holds a code
    #[arg(value_name = "FILE|CODE")]
    pub game: PathBuf,
    #[command(flatten)]
    pub style: Style,
    /// Watch it in the window
    #[arg(long, conflicts_with_all = ["json", "trace", "code"])]
    pub watch: bool,
    /// Print its challenge code, and nothing else
    #[arg(long, conflicts_with_all = ["json", "trace"])]
    pub code: bool,
    /// The language of the window
    #[arg(long, value_parser = language(), ignore_case = true, requires = "watch")]
    pub lang: Option<Language>,
}

#[derive(Debug, Args)]
pub(super) struct ScoresOptions {
    /// Print one line of JSON for each ranked game
    #[arg(long)]
    pub json: bool,
    /// List every finished game, ranked or not, with the name of its file
    #[arg(long)]
    pub all: bool,
}

/// The moves given for one snake.
#[derive(Clone, Debug, Default)]
pub(super) struct Script(pub Vec<Direction>);

fn script(text: &str) -> Result<Script, String> {
    let letters = text.chars().zip(1..).filter(|(letter, _)| !letter.is_whitespace());
    let moves = letters.map(|(letter, place): (char, usize)| {
        Direction::from_letter(letter)
            .ok_or_else(|| format!("character {place} is {letter:?}, not U, D, L or R"))
    });
    moves.collect::<Result<_, _>>().map(Script)
}

fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

fn at_least(least: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|&number| number >= least);
        number.ok_or_else(|| format!("it must be a whole number, {least} or more"))
    }
}

fn between(least: u8, most: u8) -> impl Fn(&str) -> Result<u8, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("it must be a whole number from {least} to {most}"))
    }
}

fn pilot() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name())).try_map(|name| name.parse::<Kind>())
}

fn language() -> impl TypedValueParser<Value = Language> {
    let names = Language::ALL.map(|language| {
        let locales: &[&str] = match language {
            Language::English => &[],
            Language::Simplified => &["zh", "zh-CN", "zh_CN"],
            Language::Traditional => &["zh-TW", "zh_TW", "zh-HK", "zh_HK"],
        };
        PossibleValue::new(language.tag()).aliases(locales)
    });
    PossibleValuesParser::new(names).map(|tag| Language::of_locale(&tag))
}
