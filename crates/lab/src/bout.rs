//! One game of a plan: played beside the bot, and played again in the page.

use std::time::Duration;

use serde_json::json;
use snake::app::text::Words;
use snake::session::{GameEvent, Timeline, fatal_step};
use snake_engine::{Direction, Game, Steerer};
use snake_match::{Ending, Match, Referee, Reply, Turn};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::catalogue::language;
use crate::mailbox::{Mailbox, Past};
use crate::plan::Plan;

#[wasm_bindgen]
pub struct Bout {
    pub(crate) plan: Plan,
    pub(crate) played: Match<Mailbox>,
    past: Past,
    /// The position that is on show, and the referee as it was then.
    pub(crate) shown: (Game, Referee),
}

#[wasm_bindgen]
impl Bout {
    /// The first game of a plan. The error says what is wrong with the plan.
    #[wasm_bindgen(constructor)]
    pub fn new(plan: &str) -> Result<Bout, String> {
        Ok(Self::begin(Plan::from_json(plan)?, Past::default()))
    }

    /// The game on the next seed.
    pub fn next(&self) -> Bout {
        let previous = self.mailbox().and_then(|mailbox| mailbox.end);
        Self::begin(self.plan.clone(), Past { games_played: self.past.games_played + 1, previous })
    }

    /// The line for the bot to read: its turn, or once the game is over, how that ended.
    pub fn line(&mut self) -> Vec<u8> {
        self.played.ask(Duration::ZERO);
        self.mailbox().map(|mailbox| mailbox.line.clone()).unwrap_or_default()
    }

    /// Takes a line that the bot printed. If that is a move, it says whether the bot wants to hear of the end.
    pub fn hear(&self, line: &str) -> Option<bool> {
        let reply = self.reply(line)?;
        self.mailbox()?.direction.set(Some(reply.direction));
        Some(reply.wants_end)
    }

    /// Whether a line that is no move was plainly meant as one.
    #[wasm_bindgen(js_name = isAttempt)]
    pub fn is_attempt(line: &str) -> bool {
        Reply::is_attempted_in(line)
    }

    /// Plays a step, and gives each snake's move as a letter. `person` is a letter too, or empty to go straight on.
    pub fn step(&mut self, person: &str) -> String {
        self.played.ask(Duration::ZERO);
        let moves = self.played.moves(|_| directions(person).next());
        self.played.step(&moves);
        moves[..self.played.game().snakes().len()].iter().map(|direction| direction.letter()).collect()
    }

    /// Plays the steps whose letters [`step`](Self::step) gave. They are not trusted to be whole, or to end in time.
    pub fn follow(&mut self, letters: &str) {
        let moves: Vec<_> = directions(letters).collect();
        for moves in moves.chunks_exact(self.played.game().snakes().len()) {
            if !self.is_over() {
                self.played.step(moves);
            }
        }
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.played.ending().is_some()
    }

    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.played.game().steps() as u32
    }

    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> String {
        self.played.game().seed().to_string()
    }

    /// How long a step takes when it is watched.
    #[wasm_bindgen(getter, js_name = stepMillis)]
    pub fn step_millis(&self) -> u32 {
        self.shown.0.speed().millis()
    }

    /// How the studied snake has done, in a language.
    pub fn outcome(&self, tag: &str) -> String {
        let (game, snake) = (self.played.game(), self.plan.snake);
        let crash = game.snakes()[snake].crash().map(|crash| Ending::Crashed(crash.cause));
        let ending = crash.or(self.played.ending()).filter(|_| crash.is_some() || snake == 0);
        let level = self.plan.level.as_ref().filter(|level| level.setup().seed == game.seed());
        let outcome = json!({
            "score": game.snakes()[snake].score(),
            "result": self.played.results().get(snake).map(|it| it.result),
            "crashed": crash.is_some(),
            "stopped": ending == Some(Ending::Stopped),
            "cause": ending.map(|it| Words::of(language(tag)).say(&it)).unwrap_or_default(),
            "stars": level.map_or(0, |level| level.stars(game)),
        });
        outcome.to_string()
    }

    /// The step at which the snake made the move that it could not recover from.
    #[wasm_bindgen(js_name = fatalStep)]
    pub fn fatal_step(&self) -> Option<u32> {
        fatal_step(&Timeline::new(self.played.record().clone()), self.plan.snake).map(|step| step as u32)
    }

    /// The game as a file that the desktop program and the web app can replay.
    pub fn record(&self) -> String {
        self.played.record().to_json()
    }

    /// The turn that the bot was given in the position that is on show.
    #[wasm_bindgen(js_name = shownTurn)]
    pub fn shown_turn(&self) -> String {
        let ((game, referee), snake) = (&self.shown, self.plan.snake);
        let turn = Turn { game, referee, snake, games_played: 0, time: None, previous: None, end: None };
        String::from_utf8(self.past.line(turn)).unwrap_or_default()
    }
}

impl Bout {
    fn begin(plan: Plan, past: Past) -> Self {
        let record = plan.first.on_seed(plan.first.setup().seed.wrapping_add(past.games_played));
        let is_bot = |snake| matches!(plan.first.steerer(snake), Steerer::Bot(_));
        let shown = (record.start(), referee(&plan));
        let played =
            Match::with_bots(record, plan.terms, |snake| is_bot(snake).then(|| Box::new(Mailbox::new(past))));
        Self { plan, played, past, shown }
    }

    fn mailbox(&self) -> Option<&Mailbox> {
        self.played.bot(self.plan.snake)
    }

    pub(crate) fn reply(&self, line: &str) -> Option<Reply> {
        let board = self.played.game().board();
        Reply::parse(line, (board.width(), board.height()))
    }

    /// Shows the position after `step` steps, and gives what happened in the last step on the way there.
    pub(crate) fn seek(&mut self, step: u64) -> Vec<GameEvent> {
        let record = self.played.record();
        if step < self.shown.0.steps() {
            self.shown = (record.start(), referee(&self.plan));
        }
        let ((game, referee), mut happened) = (&mut self.shown, Vec::new());
        while game.steps() < step
            && let Some(events) = record.replay_step(game)
        {
            referee.watch(game, events);
            if game.steps() == step {
                GameEvent::note(&mut happened, game, events);
                happened
                    .extend(self.played.ending().filter(|_| step == record.steps()).map(GameEvent::Ended));
            }
        }
        happened
    }
}

fn referee(plan: &Plan) -> Referee {
    Referee::new(plan.terms, plan.first.notes.steered_by.iter().any(Steerer::is_player))
}

fn directions(letters: &str) -> impl Iterator<Item = Direction> {
    letters.chars().filter_map(|letter| Direction::ALL.into_iter().find(|it| it.letter() == letter))
}
