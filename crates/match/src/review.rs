//! Going through a finished game, to ask a computer what it would do now at each step.

use std::time::Duration;

use snake_engine::{Cell, Direction, Game, Record, Steerer};
use snake_levels::Level;
use snake_pilot::{Mark, Stakes};

use crate::{Failure, Referee, Terms, Turn};

/// Walks through a record, and gives each turn as a bot was given it.
pub struct Retrace<'a> {
    record: &'a Record,
    game: Game,
    referee: Referee,
}

impl<'a> Retrace<'a> {
    /// Before the first step.
    pub fn new(record: &'a Record) -> Self {
        let (game, notes) = (record.start(), &record.notes);
        let terms = Terms {
            goal: Level::of(record).map(|level| level.goal()),
            // Only the window gives a game an identity and a time.
            stops_when_idle: notes.id.is_none() && notes.played_millis == 0,
            ..Terms::for_players(game.snakes().len())
        };
        Self { record, game, referee: Referee::new(terms, record.steerers().iter().any(Steerer::is_player)) }
    }

    /// The position that has been reached.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays the next step. False at the record's end.
    pub fn step(&mut self) -> bool {
        let events = self.record.replay_step(&mut self.game);
        events.inspect(|&events| self.referee.watch(&self.game, events)).is_some()
    }

    /// Whether `snake` has a move to make here.
    pub fn is_to_move(&self, snake: usize) -> bool {
        self.game.snakes()[snake].is_alive() && !self.game.is_over()
    }

    /// What `snake` is told here. It has no time limit, so that a debugger may stop the bot.
    pub fn turn(&self, snake: usize) -> Turn<'_> {
        Turn::new(&self.game, &self.referee, snake)
    }

    /// What a pilot of `snake` is told here.
    pub fn stakes(&self, snake: usize) -> Stakes {
        self.referee.stakes(&self.game, snake)
    }

    /// An opinion on this position that holds nothing but the move.
    pub fn opinion(&self, snake: usize, answer: Result<Direction, Failure>) -> Opinion {
        let (own, step) = (&self.game.snakes()[snake], self.game.steps());
        // A move straight back is ignored, and so is the same as going on.
        let taken = |way| own.obeyed(way);
        Opinion {
            step,
            snake,
            answer: answer.map(taken),
            played: self.record.moves()[snake].get(step as usize).map(taken),
            thought: None,
            workings: None,
            referee: self.referee.clone(),
        }
    }
}

/// What a computer makes of one position of a finished game.
#[derive(Clone, Debug)]
pub struct Opinion {
    /// How many steps led to the position.
    pub step: u64,
    /// The snake that it steers.
    pub snake: usize,
    /// Its move now, or why it has none.
    pub answer: Result<Direction, Failure>,
    /// The move in the record, unless that ends here.
    pub played: Option<Direction>,
    /// How long it took. A first move has no time, as it includes starting the program.
    pub thought: Option<Duration>,
    /// What it drew and wrote, if that was kept.
    pub workings: Option<Box<Workings>>,
    referee: Referee,
}

/// What a computer drew and wrote for one move.
#[derive(Clone, Debug, Default)]
pub struct Workings {
    /// The cells that it plans to enter.
    pub route: Vec<Cell>,
    /// A built-in pilot's distances, lanes or territory.
    pub marks: Vec<(Cell, Mark)>,
    /// A bot's marks.
    pub labels: Vec<(Cell, String)>,
    /// A bot's line for under the board.
    pub say: String,
    /// What a bot logged.
    pub log: Vec<String>,
}

impl Opinion {
    /// Whether it would now do anything but the recorded move.
    pub fn differs(&self) -> bool {
        self.answer.as_ref().map_or(true, |&now| self.played.is_some_and(|played| played != now))
    }

    /// The turn that it answers. `game` is the position at its step.
    pub fn turn<'a>(&'a self, game: &'a Game) -> Turn<'a> {
        Turn::new(game, &self.referee, self.snake)
    }
}

impl Workings {
    /// About how much memory they take.
    pub fn bytes(&self) -> usize {
        let texts = self.labels.iter().map(|(_, label)| label).chain(&self.log).chain([&self.say]);
        let lists = size_of_val(&self.route[..]) + size_of_val(&self.marks[..]);
        size_of::<Self>() + lists + texts.map(|text| 2 * size_of::<String>() + text.len()).sum::<usize>()
    }
}
