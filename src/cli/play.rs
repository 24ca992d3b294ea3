//! Plays one game with no window.

use snake_engine::{Direction, Game, MAX_SNAKES, MapError, Notes, Record, Setup, Snake};
use snake_pilot::Kind;

use super::args::Script;

/// A game in which nothing is eaten for this long is going nowhere.
const HUNGRY_STEPS_PER_CELL: u64 = 100;

/// Who steers one snake: first its script, and then its pilot.
pub(super) struct Seat {
    pub script: Script,
    pub pilot: Option<Kind>,
}

impl Seat {
    /// Who had the snake in its last step.
    fn steered_by(&self, steps: usize) -> &'static str {
        let pilot = self.pilot.filter(|_| self.script.0.is_empty() || steps > self.script.0.len());
        pilot.map_or(Notes::PLAYER, Kind::name)
    }
}

/// All that the games of one `run` have in common.
pub(super) struct Plan {
    pub setup: Setup,
    /// One for each snake.
    pub seats: Vec<Seat>,
    /// A game stops when none of this many first snakes lives.
    pub players: usize,
    pub max_steps: u64,
    pub keeps_record: bool,
}

impl Plan {
    /// The final position, and the record if one is kept.
    pub fn play(&self, seed: u64) -> Result<(Game, Option<Record>), MapError> {
        let setup = self.setup.clone().seed(seed);
        let mut record = self.keeps_record.then(|| Record::new(setup.clone())).transpose()?;
        let mut game = Game::new(setup)?;
        let seats = self.seats.iter().enumerate();
        let mut pilots: Vec<_> =
            seats.map(|(index, seat)| seat.pilot.map(|kind| kind.pilot(seed, index))).collect();

        let patience = HUNGRY_STEPS_PER_CELL * game.board().area() as u64;
        let mut last_meal = 0;
        'game: while self.goes_on(&game) && game.steps() - last_meal < patience {
            let mut directions = [Direction::Up; MAX_SNAKES];
            for index in (0..self.seats.len()).filter(|&index| game.snakes()[index].is_alive()) {
                let scripted = self.seats[index].script.0.get(game.steps() as usize);
                directions[index] = match (scripted, &mut pilots[index]) {
                    (Some(&direction), _) => direction,
                    (None, Some(pilot)) => pilot.steer(game.view(index)),
                    (None, None) => break 'game,
                };
            }
            let events = match &mut record {
                Some(record) => record.play(&mut game, &directions),
                None => game.step(&directions),
            };
            if (0..self.seats.len()).any(|index| events.ate(index)) {
                last_meal = game.steps();
            }
        }

        if let Some(record) = &mut record {
            let seats = self.seats.iter().zip(record.moves());
            record.notes.steered_by =
                seats.map(|(seat, moves)| seat.steered_by(moves.len()).into()).collect();
        }
        Ok((game, record))
    }

    fn goes_on(&self, game: &Game) -> bool {
        let a_player_lives = game.snakes().iter().take(self.players).any(Snake::is_alive);
        !game.is_over() && a_player_lives && game.steps() < self.max_steps
    }
}
