//! A game on screen.

pub(in crate::app) mod choosing;
mod end_text;
mod round;
pub(in crate::app) mod start;

use std::ops::Range;
use std::time::Duration;

pub use end_text::EndText;
pub use round::Round;
use snake_levels::Level;
use snake_pilot::Kind;
use web_time::Instant;

use super::levels::offers_par;
use super::{Next, Place, Replay};
use crate::app::dialogs::Question;
use crate::app::feedback::{Audience, Cue, Feedback, star_lands};
use crate::app::services::GameServices;
use crate::app::text::one_line;
use crate::app::{Command, Control, Sound};
use crate::session::{Delay, Ending, GameEvent, Pace, Phase, origin};
use crate::store::Store;

/// Pilots may use half of a frame, within these bounds. The rest keeps the window answering.
const LEAST_THINKING: Duration = Duration::from_millis(10);
const MOST_THINKING: Duration = Duration::from_millis(30);

#[derive(Clone, PartialEq)]
pub enum GameAction {
    /// Starts, pauses or resumes, and after the end goes on to the next game.
    PlayOrPause,
    Restart,
    End,
    /// Hands the snake to the expert, or takes it back.
    Autopilot,
    /// The same, after a question if it would cost a rank.
    AskAutopilot,
    SetPace(Pace),
    StepOnce,
    /// Back from a crash, or in a turn-based game one move.
    Rewind,
    WatchThis,
    RaceThis,
    WatchPar,
    RacePar,
    PutCardAside(bool),
    TypeName(String),
    KeepName,
}

impl GameAction {
    /// Whether it takes a paused game further, which another window may have done already.
    pub(in crate::app) fn moves_on(&self) -> bool {
        matches!(self, Self::PlayOrPause | Self::Autopilot | Self::AskAutopilot | Self::End)
    }
}

pub struct Playing {
    pub round: Round,
    /// What is in the end card's field, while it asks for a name.
    pub typed_name: Option<String>,
    /// Whether the player has put the end card aside, to see the board.
    pub is_card_aside: bool,
    /// Whether the level's par may be raced or watched.
    pub offers_par: bool,
    has_told_of_failure: bool,
}

impl Playing {
    fn new(round: Round) -> Self {
        Self { round, typed_name: None, is_card_aside: false, offers_par: false, has_told_of_failure: false }
    }

    pub(super) fn is_moving(&self) -> bool {
        let session = &self.round.session;
        let has_stars = self.round.result.as_ref().is_some_and(|result| result.stars.is_some());
        session.phase() == Phase::Running
            || session.ignores_keys()
            || matches!(session.delay(), Some(Delay::Thinking(_)))
            || (has_stars && session.since_end().is_some_and(|time| time < star_lands(3)))
    }

    /// A level and a bot's game start over at once. Any other game is worth a question.
    fn restart(&mut self, services: &mut GameServices<'_>) -> Next {
        let Round { session, bots, .. } = &self.round;
        let has_bot_to_load = bots.pilot.is_some() || matches!(session.delay(), Some(Delay::Failed(_)));
        if session.is_under_way() && session.level().is_none() && !has_bot_to_load {
            return Next::ask(Question::end_game(session, GameAction::Restart.into(), services.words));
        }
        // A race that has not begun stays as it is, with the save that holds its link.
        if session.ghost().is_some() && session.game().steps() == 0 && session.help().is_none() {
            return Next::Stay;
        }
        self.round.end_try(services.store);
        Next::PlayAgain
    }

    /// What Space does after the end: the next level if this one is won, and else the same again.
    pub fn way_on(&self) -> Command {
        let session = &self.round.session;
        let has_won = session.ending() == Some(Ending::GoalMet) && session.record().notes.is_ranked();
        match session.level().and_then(|level| level.number()).filter(|_| has_won) {
            Some(Level::COUNT) => Command::Go(Place::Levels(None)),
            Some(number) => Command::Go(Place::Level(number + 1)),
            None => Command::Game(GameAction::Restart),
        }
    }

    /// An empty field stays, so that a question which was passed over is asked again.
    pub(super) fn keep_name(&mut self, services: &mut GameServices<'_>) {
        let Some(name) = self.typed_name.as_ref().map(|typed| one_line(typed.trim())) else { return };
        self.round.rename(&name, services.store);
        if !name.is_empty() {
            services.store.settings().change(services.settings, |settings| settings.name = Some(name));
            self.typed_name = None;
        }
    }

    /// Passes on what has happened, and keeps the game if it has ended.
    fn follow_events(&mut self, services: &mut GameServices<'_>) {
        let session = &mut self.round.session;
        let is_steering = session.steerer(0).is_player();
        // Who has taken the snake over from the chosen pilot gets the next game too.
        if let Some(pilot) = self.round.choices.pilot.take_if(|_| is_steering && session.ending().is_none()) {
            services.store.settings().change(services.settings, |settings| {
                _ = settings.choices.pilot.take_if(|chosen| *chosen == pilot)
            });
        }
        let audience = Audience { heard_snakes: session.players(), pace: session.pace(), is_steering };
        for event in session.take_events() {
            services.feedback.tell(event, &audience);
            if let GameEvent::Ended(ending) = event {
                self.finish(ending, services);
            }
        }
    }

    fn finish(&mut self, ending: Ending, services: &mut GameServices<'_>) {
        let name = services.settings.name.as_deref().unwrap_or_default();
        self.round.finish(ending, name, services.store);
        let session = &self.round.session;
        let counts = self.round.result.as_ref().is_some_and(|result| result.id.is_some())
            && session.record().notes.is_ranked();
        let wants_name = counts && session.players() == 1 && session.score() > 0 && name.is_empty();
        self.typed_name = wants_name.then(String::new);
        self.offers_par = session.level().is_some_and(|level| offers_par(level, services.store));
    }

    /// Sounds the stars and the new best that fall into this `time` after the end.
    fn celebrate(&self, time: Range<Duration>, feedback: &mut Feedback) {
        // After the crash has been heard, and before the card opens.
        const NEW_BEST: Duration = Duration::from_millis(250);
        let (session, Some(result)) = (&self.round.session, &self.round.result) else { return };
        let (stars, is_win) = (result.stars.unwrap_or(0), session.ending().is_some_and(Ending::is_win));
        // With rivals, a best score that lost is no news.
        let is_new_best = result.is_new_best && session.game().snakes().len() == 1;
        if (is_new_best || (is_win && stars > 0)) && time.contains(&NEW_BEST) {
            feedback.cues.push(Cue::Celebrate);
            feedback.sounds.extend((stars == 0 && !is_win).then_some(Sound::NewBest));
        }
        feedback.sounds.extend((0..stars).filter(|&star| time.contains(&star_lands(star))).map(Sound::Star));
    }

    pub(super) fn control(&mut self, control: Control, services: &mut GameServices<'_>) -> Next {
        let session = &mut self.round.session;
        match control {
            Control::Turn { by, direction } => session.turn(by.player(session), direction),
            Control::Primary => return Next::Do(GameAction::PlayOrPause.into()),
            Control::Back
                if matches!(session.phase(), Phase::Running | Phase::Paused) && !session.is_turn_based() =>
            {
                session.pause()
            }
            Control::Back => {
                // A level leads back to the map, however it was reached.
                let number = session.level().and_then(Level::number);
                return number.map_or(Next::Back, |number| Next::go(Place::Levels(Some(number))));
            }
        }
        self.follow_events(services);
        Next::Stay
    }

    pub(in crate::app) fn apply(&mut self, action: GameAction, services: &mut GameServices<'_>) -> Next {
        use GameAction::{AskAutopilot, Autopilot, End, PlayOrPause};
        let (id, is_over) = (self.round.record_id().cloned(), self.round.result.is_some());
        let (session, store) = (&mut self.round.session, &mut *services.store);
        let par = || {
            let level = session.level().filter(|_| self.offers_par)?;
            origin::par(level, &session.record().notes.board_name)
        };
        match action {
            PlayOrPause if is_over => return Next::Do(self.way_on()),
            PlayOrPause if matches!(session.delay(), Some(Delay::Failed(_))) => {
                return self.restart(services);
            }
            PlayOrPause => session.toggle(),
            GameAction::Restart => return self.restart(services),
            End => session.give_up(),
            AskAutopilot if session.help().is_none() && session.is_under_way() => {
                return Next::ask(Question::lose_rank(session, Autopilot.into(), services.words));
            }
            Autopilot | AskAutopilot => {
                session.set_pilot(session.steerer(0).is_player().then_some(Kind::Expert));
                if session.phase() == Phase::Paused {
                    session.toggle();
                }
            }
            GameAction::SetPace(pace) => session.set_pace(pace),
            GameAction::StepOnce => session.step_once(),
            GameAction::Rewind => self.rewind(services),
            GameAction::WatchThis if is_over => return Replay::show(session.record().clone(), id, store),
            GameAction::RaceThis if is_over && session.game().snakes().len() == 1 => {
                return Next::go(Place::Race(Box::new(session.record().clone())));
            }
            GameAction::WatchThis | GameAction::RaceThis => {}
            GameAction::WatchPar => return par().map_or(Next::Stay, |par| Replay::show(par, None, store)),
            GameAction::RacePar => {
                return par().map_or(Next::Stay, |par| Next::go(Place::Race(Box::new(par))));
            }
            GameAction::PutCardAside(is_aside) => self.is_card_aside = is_aside && is_over,
            GameAction::TypeName(typed) => self.typed_name = self.typed_name.as_ref().and(Some(typed)),
            GameAction::KeepName => self.keep_name(services),
        }
        self.follow_events(services);
        Next::Stay
    }

    fn rewind(&mut self, services: &mut GameServices<'_>) {
        let session = &self.round.session;
        if session.can_rewind() {
            self.keep_name(services);
            (self.typed_name, self.is_card_aside) = (None, false);
            self.round.rewind(services.store);
        } else if session.is_turn_based() && session.ending().is_none() {
            self.round.undo(services.store);
        } else {
            return;
        }
        services.feedback.cues.push(Cue::Cut);
    }

    pub(super) fn advance(&mut self, elapsed: Duration, services: &mut GameServices<'_>) -> Next {
        // A daily game that has waited overnight becomes today's. Practice on an old one was asked for.
        let record = self.round.session.record();
        let is_waiting = record.steps() == 0 && record.notes.is_ranked();
        if is_waiting && record.notes.daily().is_some_and(|day| day != services.today) {
            self.round.end_try(services.store);
            return Next::PlayAgain;
        }
        let deadline = Instant::now() + (elapsed / 2).clamp(LEAST_THINKING, MOST_THINKING);
        let before = self.round.session.since_end();
        self.round.session.advance(elapsed, || Instant::now() < deadline);
        self.round.save_when_due(elapsed, services.store);
        self.follow_events(services);
        if let Some((before, now)) = before.zip(self.round.session.since_end())
            && !self.round.is_unsaved(services.store)
        {
            self.celebrate(before..now, services.feedback);
        }
        match self.round.session.delay() {
            Some(Delay::Failed(snake)) if !std::mem::replace(&mut self.has_told_of_failure, true) => {
                Next::ask(Question::reload_bot(&self.round.session, snake, services.words))
            }
            _ => Next::Stay,
        }
    }

    pub(super) fn refresh(&mut self, store: &mut Store) -> bool {
        let is_there = self.round.refresh(store);
        self.typed_name.take_if(|_| !self.round.session.record().notes.name.is_empty());
        self.offers_par = self.round.session.level().is_some_and(|level| offers_par(level, store));
        is_there
    }

    /// A player's game pauses. A pilot flies on.
    pub(super) fn lose_attention(&mut self, store: &mut Store) {
        if self.round.session.has_player() {
            self.round.session.pause()
        } else {
            self.round.save_new_moves(store)
        }
    }

    /// A name may be only half typed. It goes on the score in case the player never returns, but the
    /// field stays, and it is not yet the name for other games.
    pub(super) fn suspend(&mut self, store: &mut Store) {
        if let Some(typed) = &self.typed_name {
            self.round.rename(&one_line(typed.trim()), store);
        }
        self.round.session.pause();
        self.round.save_new_moves(store);
    }
}
