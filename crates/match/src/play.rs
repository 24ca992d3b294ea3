//! The seats of a match, and the loop that asks them and steps.

use std::time::Duration;

use snake_engine::{
    Direction, Events, Game, MAX_SNAKES, Notes, Record, Recorder, SnakeResult, Speed, Steerer,
};
use snake_pilot::{Kind, Pilot};

use crate::{Answer, Bot, Ending, Failure, GameEnd, Referee, Terms, Turn};

/// Takes the seat of a bot that is not running, or of a pilot that this version lacks.
const STAND_IN: Kind = Kind::Hunter;
/// How long [`Match::play_out`] waits for one bot before it looks at the others.
const WAIT: Duration = Duration::from_millis(5);
/// The same while several bots think, so that a quick one does not seem as slow as its rival.
const SHORT_WAIT: Duration = Duration::from_micros(200);

/// Why the next step cannot be played, with the snake whose bot is the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    /// Ask again later.
    Thinking(usize),
    /// The others have answered, and this one never will.
    Failed(usize),
}

/// The time that a computer took for its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThinkingTime {
    /// For all of them.
    pub total: Duration,
    /// For the slowest.
    pub longest: Duration,
    moves: u64,
}

impl ThinkingTime {
    /// Adds other moves.
    pub fn merge(&mut self, other: Self) {
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
        self.moves += other.moves;
    }

    /// The mean time for a move, in milliseconds, if any was timed.
    pub fn mean_millis(&self) -> Option<f64> {
        (self.moves > 0).then(|| 1000.0 * self.total.as_secs_f64() / self.moves as f64)
    }

    fn add(&mut self, time: Option<Duration>) {
        time.into_iter().for_each(|time| self.merge(Self { total: time, longest: time, moves: 1 }));
    }
}

/// What steers one snake. Its name is in the record's notes.
enum Seat<B: ?Sized> {
    /// The front brings a person's moves.
    Person,
    Pilot(Box<dyn Pilot + Send>),
    Bot(Box<B>),
}

/// One game, and whoever steers its snakes. `B` is the kind of thing that carries its bots' lines.
pub struct Match<B: Bot + ?Sized = dyn Bot> {
    recorder: Recorder,
    referee: Referee,
    seats: Vec<Seat<B>>,
    /// For the coming step, so that each seat is asked once however long that step waits.
    answers: [Option<Answer>; MAX_SNAKES],
    /// Times the built-in pilots. A bot's carrier times its bot.
    clock: Option<fn() -> Duration>,
    thinking: [ThinkingTime; MAX_SNAKES],
    /// Once it is over: why, and how each snake did.
    end: Option<(Ending, Vec<SnakeResult>)>,
}

impl<B: Bot + ?Sized> Match<B> {
    /// Goes on from the end of `record`, with the people and pilots that its notes name.
    ///
    /// A record never starts a program: `hunter` stands in for a bot until [`seat_bot`](Self::seat_bot).
    pub fn new(record: Record, terms: Terms) -> Self {
        Self::with_bots(record, terms, |_| None)
    }

    /// The same, with the bot that `bot_for` gives for a snake in that snake's seat.
    pub fn with_bots(
        mut record: Record,
        terms: Terms,
        mut bot_for: impl FnMut(usize) -> Option<Box<B>>,
    ) -> Self {
        record.notes.steered_by = record.steerers();
        record.notes.results.clear();
        let steerers = record.notes.steered_by.clone();
        let mut new = Self {
            recorder: Recorder::resume(record),
            referee: Referee::new(terms, false),
            seats: steerers.iter().map(|_| Seat::Person).collect(),
            answers: [None; MAX_SNAKES],
            clock: None,
            thinking: Default::default(),
            end: None,
        };
        for (snake, steerer) in steerers.iter().enumerate() {
            let is_person = steerer.is_player() && snake < terms.players;
            match bot_for(snake) {
                Some(bot) => new.seat_bot(snake, bot),
                None => new.seat(snake, (!is_person).then(|| Kind::of(steerer).unwrap_or(STAND_IN))),
            }
        }
        new.judge_afresh();
        new
    }

    /// Hands a snake to a built-in pilot, or with `None` to a person.
    pub fn seat(&mut self, snake: usize, pilot: Option<Kind>) {
        match pilot {
            Some(kind) => self.reseat(snake, kind.into(), Seat::Pilot(kind.pilot(self.game().seed(), snake))),
            None => self.reseat(snake, Steerer::Player, Seat::Person),
        }
    }

    /// Hands a snake to a bot.
    pub fn seat_bot(&mut self, snake: usize, bot: Box<B>) {
        self.reseat(snake, Steerer::Bot(bot.name().to_owned()), Seat::Bot(bot));
    }

    fn reseat(&mut self, snake: usize, steerer: Steerer, seat: Seat<B>) {
        (self.seats[snake], self.answers[snake]) = (seat, None);
        self.notes_mut().steered_by[snake] = steerer;
        let has_played = self.referee.has_person && self.game().steps() > 0;
        self.referee.has_person = has_played || self.record().notes.steered_by.iter().any(Steerer::is_player);
    }

    /// Gives a snake's bot back, to play another match. It is for when this one is over.
    pub fn take_bot(&mut self, snake: usize) -> Option<Box<B>> {
        match std::mem::replace(&mut self.seats[snake], Seat::Person) {
            Seat::Bot(bot) => Some(bot),
            Seat::Person | Seat::Pilot(_) => None,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// The game so far. Its notes say who steers, and at the end what the moves alone do not show.
    pub fn record(&self) -> &Record {
        self.recorder.record()
    }

    /// The record's notes, to be changed.
    pub fn notes_mut(&mut self) -> &mut Notes {
        self.recorder.notes_mut()
    }

    /// What it is played to.
    pub fn terms(&self) -> Terms {
        self.referee.terms
    }

    /// Who steers `snake` now.
    pub fn steerer(&self, snake: usize) -> &Steerer {
        &self.record().notes.steered_by[snake]
    }

    /// The built-in pilot that steers `snake`, whose plans can be drawn.
    pub fn pilot(&self, snake: usize) -> Option<&dyn Pilot> {
        if let Seat::Pilot(pilot) = &self.seats[snake] { Some(pilot) } else { None }
    }

    /// The bot that steers `snake`.
    pub fn bot(&self, snake: usize) -> Option<&B> {
        if let Seat::Bot(bot) = &self.seats[snake] { Some(bot) } else { None }
    }

    /// Times the built-in pilots from now on, by a clock that tells the time since any fixed moment.
    pub fn time_pilots(&mut self, clock: fn() -> Duration) {
        self.clock = Some(clock);
    }

    /// How long the computer of `snake` has thought.
    pub fn thinking(&self, snake: usize) -> ThinkingTime {
        self.thinking[snake]
    }

    /// Why it is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.end.as_ref().map(|(ending, _)| *ending)
    }

    /// How each snake did. It is empty until the match is over.
    pub fn results(&self) -> &[SnakeResult] {
        self.end.as_ref().map_or(&[], |(_, results)| results)
    }

    /// Asks every computer for its next move, and waits up to `patience` for each bot. Call it again
    /// until there is no delay.
    pub fn ask(&mut self, patience: Duration) -> Option<Delay> {
        let game = self.recorder.game();
        let is_asked = |snake: usize| self.end.is_none() && game.snakes()[snake].is_alive();
        // Every bot has its turn before anyone is waited for, so that they think at the same time.
        for (snake, (seat, answer)) in self.seats.iter_mut().zip(&mut self.answers).enumerate() {
            if let (Seat::Bot(bot), None, true) = (seat, &answer, is_asked(snake)) {
                bot.ask(Turn::new(game, &self.referee, snake));
                *answer = Some(Answer::Pending);
            }
        }
        // The pilots come last, or a bot's time would include theirs.
        for (snake, (seat, answer)) in self.seats.iter_mut().zip(&mut self.answers).enumerate() {
            if let (Seat::Bot(bot), Some(Answer::Pending)) = (seat, *answer) {
                let has_moved = matches!(answer.insert(bot.answer(patience)), Answer::Move(_));
                self.thinking[snake].add(bot.report().thought.filter(|_| has_moved));
            }
        }
        for (snake, (seat, answer)) in self.seats.iter_mut().zip(&mut self.answers).enumerate() {
            if let (Seat::Pilot(pilot), None, true) = (seat, &answer, is_asked(snake)) {
                let asked_at = self.clock.map(|now| now());
                pilot.hear(self.referee.stakes(game, snake));
                *answer = Some(Answer::Move(pilot.steer(game.view(snake))));
                self.thinking[snake].add(self.clock.zip(asked_at).map(|(now, asked_at)| now() - asked_at));
            }
        }
        self.delay()
    }

    /// What held up the next step when the seats were last asked.
    pub fn delay(&self) -> Option<Delay> {
        let first = |answer| self.answers.iter().position(|it| *it == Some(answer));
        first(Answer::Pending).map(Delay::Thinking).or_else(|| first(Answer::Failed).map(Delay::Failed))
    }

    /// Each snake's move for the coming step: a computer's answer, or else what `person` says for it.
    pub fn moves(&self, person: impl Fn(usize) -> Option<Direction>) -> [Direction; MAX_SNAKES] {
        let mut moves = [Direction::Up; MAX_SNAKES];
        for (index, snake) in self.game().snakes().iter().enumerate() {
            moves[index] = match self.answers[index] {
                Some(Answer::Move(direction)) => direction,
                _ => person(index).unwrap_or(snake.heading()),
            };
        }
        moves
    }

    /// Plays one step, and ends the match if that decides it.
    pub fn step(&mut self, moves: &[Direction]) -> Events {
        let events = self.recorder.step(moves);
        self.answers = [None; MAX_SNAKES];
        self.referee.watch(self.recorder.game(), events);
        if let Some(ending) = self.referee.ending(self.game()) {
            self.end(ending);
        }
        events
    }

    /// Plays to the end, as fast as the seats answer. People's moves come from `scripts`, one for each snake.
    ///
    /// `goes_on` is called before each step and during each wait. The match is stopped when that says no,
    /// when a script runs out, and when a bot fails.
    pub fn play_out(&mut self, scripts: &[Vec<Direction>], mut goes_on: impl FnMut(&mut Self) -> bool) {
        while self.end.is_none() {
            let step = self.game().steps() as usize;
            let scripted = |snake: usize| scripts.get(snake)?.get(step).copied();
            let can_move = |this: &Self, snake: usize| {
                let is_waited_for = this.steerer(snake).is_player() && this.game().snakes()[snake].is_alive();
                !is_waited_for || scripted(snake).is_some()
            };
            if !goes_on(self) || !(0..self.seats.len()).all(|snake| can_move(self, snake)) {
                return self.stop();
            }
            let thinks = |(seat, answer): &(&Seat<B>, Option<Answer>)| {
                matches!((seat, answer), (Seat::Bot(_), None | Some(Answer::Pending)))
            };
            let thinkers = self.seats.iter().zip(self.answers).filter(thinks).count();
            match self.ask(if thinkers > 1 { SHORT_WAIT } else { WAIT }) {
                None => _ = self.step(&self.moves(scripted)),
                Some(Delay::Thinking(_)) => {}
                Some(Delay::Failed(_)) => self.stop(),
            }
        }
    }

    /// Ends the match where it stands.
    pub fn stop(&mut self) {
        if self.end.is_none() {
            self.end(Ending::Stopped);
        }
    }

    /// Takes back the last `steps` steps. A match that was over goes on.
    pub fn rewind(&mut self, steps: u64) {
        self.recorder.rewind(steps);
        self.judge_afresh();
    }

    /// Changes the speed of the whole game.
    pub fn set_speed(&mut self, speed: Speed) {
        self.recorder.set_speed(speed);
    }

    /// Lets a new referee watch the game so far.
    fn judge_afresh(&mut self) {
        self.referee = Referee::new(self.referee.terms, self.referee.has_person);
        (self.answers, self.end) = ([None; MAX_SNAKES], None);
        let record = self.recorder.record();
        // Only hunger depends on the past, so other games are spared the replay.
        if record.steps() > 0 && self.referee.is_between_computers(self.recorder.game()) {
            let mut game = record.start();
            while let Some(events) = record.replay_step(&mut game) {
                self.referee.watch(&game, events);
            }
        }
        if let Some(ending) = self.referee.ending(self.game()) {
            self.end(ending);
        }
    }

    fn end(&mut self, ending: Ending) {
        let failure = |(seat, answer): (&mut Seat<B>, Option<Answer>)| {
            let Seat::Bot(bot) = seat else { return None };
            // A second move that is waiting by now spoilt this game. Any other new failure spoils the next.
            let is_spoilt = answer.is_none()
                && bot.answer(Duration::ZERO) == Answer::Failed
                && bot.report().failure == Some(Failure::TwoMoves);
            let failure = bot.report().failure.as_ref();
            failure.filter(|_| is_spoilt || answer == Some(Answer::Failed)).map(Failure::to_string)
        };
        let failures: Vec<_> = self.seats.iter_mut().zip(self.answers).map(failure).collect();
        let game = self.recorder.game();
        let results = self.referee.results(game, ending, &failures);
        for (snake, seat) in self.seats.iter_mut().enumerate() {
            if let Seat::Bot(bot) = seat {
                let end = Some(GameEnd::new(&game.snakes()[snake], &results[snake]));
                bot.end_game(Turn { end, ..Turn::new(game, &self.referee, snake) });
            }
        }
        if self.referee.is_between_computers(game) || failures.iter().any(Option::is_some) {
            self.notes_mut().results.clone_from(&results);
        }
        (self.answers, self.end) = ([None; MAX_SNAKES], Some((ending, results)));
    }
}
