//! The ways in which a game comes onto the screen.

use std::time::Duration;

use snake_engine::{Direction, Record, Steerer};

use super::{Playing, Round};
use crate::app::{Bots, Controller, Next, Place, Screen, Services};
use crate::session::{Phase, Session, origin};
use crate::settings::{Change, Choices};
use crate::store::{GameId, SaveSlot, Unfinished};

/// A game begun by a direction on the start screen waits this long, for the eye to find the snake.
const FIRST_LOOK: Duration = Duration::from_millis(400);

fn show(mut round: Round, bots: Bots, services: &mut Services) -> Next {
    bots.take_seats(&mut round.session);
    round.bots = bots;
    services.was_told_what_to_play = false;
    Next::Show(Screen::Playing(Box::new(Playing::new(round))))
}

fn round_of(session: Session, resumed_from: Option<SaveSlot>, services: &mut Services) -> Round {
    Round::of(session, resumed_from, &services.settings.choices, &mut services.store)
}

/// Free play, or else a message that says why these choices cannot be played.
pub fn new_game(choices: Choices, bots: Bots, services: &mut Services) -> Next {
    match services.playable(choices.record(services.seed())) {
        Ok(record) => show(Round::new(Session::resume(record, None), choices, None), bots, services),
        Err(refusal) => refusal,
    }
}

pub fn with_turn(by: Controller, direction: Direction, services: &mut Services) -> Next {
    let mut next = new_game(services.settings.choices.clone(), services.bots.clone(), services);
    // In a pilot's mode the key only starts the show.
    if let Next::Show(Screen::Playing(playing)) = &mut next
        && let Round { session, .. } = &mut playing.round
        && session.steerer(0).is_player()
    {
        session.turn(by.player(session), direction);
        session.hold(FIRST_LOOK);
    }
    next
}

/// A level or a daily game that starts as `record` does. The player goes on with the try that they left.
pub fn try_at(record: Record, bots: Bots, services: &mut Services) -> Next {
    let is_for_player = bots.pilot.is_none() && record.steerer(0).is_player();
    let mut saves = services.store.saves().all();
    saves.retain(|saved| is_for_player && origin::are_tries_at_the_same(&saved.record, &record));
    match saves.into_iter().min_by_key(|saved| !saved.record.steerer(0).is_player()) {
        Some(saved) => resume(saved, services),
        None => begin(record, None, bots, services),
    }
}

fn begin(record: Record, ghost: Option<Record>, bots: Bots, services: &mut Services) -> Next {
    match services.playable(Ok(record)) {
        Ok(record) => show(round_of(Session::resume(record, ghost), None, services), bots, services),
        Err(refusal) => refusal,
    }
}

pub fn race(ghost: Record, services: &mut Services) -> Next {
    begin(origin::race(&ghost, services.today), Some(ghost), Bots::default(), services)
}

/// A race from outside is saved before its first move, so that a reload does not lose the link.
pub fn challenge(ghost: Record, services: &mut Services) -> Next {
    let ghost = services.store.upgrade(ghost);
    let is_this_race =
        |saved: &Unfinished| saved.ghost.as_ref().is_some_and(|other| other.to_code() == ghost.to_code());
    if let Some(waiting) = services.store.saves().all().into_iter().find(is_this_race) {
        return resume(waiting, services);
    }
    let mut next = race(ghost, services);
    if let Next::Show(Screen::Playing(playing)) = &mut next {
        playing.round.save(&mut services.store);
    }
    next
}

/// The next game of the same kind as `last`. Only a level keeps the speed, pilot and pace of its last try.
pub fn again(last: &Round, services: &mut Services) -> Next {
    let (Round { session, choices, bots, .. }, record) = (last, last.session.record());
    let ghost = session.ghost().map(|ghost| ghost.record().clone());
    let record = match (session.level(), &ghost) {
        _ if session.is_free_play() => return new_game(choices.clone(), bots.clone(), services),
        (Some(level), _) => origin::level(level, &record.notes.board_name, Some(record.setup().seed)),
        (None, Some(ghost)) => origin::race(ghost, services.today),
        (None, None) => origin::daily(services.today),
    };
    let mut round = round_of(Session::resume(record, ghost), None, services);
    if session.level().is_some() {
        let changes = [
            Change::Speed(choices.speed),
            Change::Mode(choices.mode()),
            Change::TurnBased(choices.turn_based),
        ];
        changes.iter().for_each(|change| round.take(change));
    }
    show(round, bots.clone(), services)
}

pub fn resume(Unfinished { slot, record, ghost }: Unfinished, services: &mut Services) -> Next {
    tell_of_stand_ins(&record.steerers(), services);
    show(round_of(Session::resume(record, ghost), Some(slot), services), Bots::default(), services)
}

/// Follows another window that has finished this game, or gone on with it, while it was paused here.
pub fn catch_up(Round { session, .. }: &Round, services: &mut Services) -> Option<Next> {
    let (words, record) = (services.words(), (session.phase() == Phase::Paused).then(|| session.record())?);
    if services.store.saves().has_ended(record) {
        services.notices.say(words.finished_elsewhere);
        return Some(Place::Home.open(services));
    }
    let is_further = |saved: &Unfinished| {
        GameId::of(&saved.record) == GameId::of(record) && saved.record.steps() > record.steps()
    };
    let next = resume(services.store.saves().all().into_iter().find(is_further)?, services);
    services.notices.say(words.went_on_elsewhere);
    Some(next)
}

/// Goes on from the end of `record`, as practice. With no `steerer`, the bot that is loaded does.
pub fn play_on(record: Record, steerer: Option<Steerer>, services: &mut Services) -> Next {
    let (rivals, loaded) = (record.rivals(), services.bots.clone());
    let rival = loaded.rival.filter(|bot| rivals.contains(&Steerer::Bot(bot.name().to_owned())));
    let bots = Bots { pilot: loaded.pilot.filter(|_| steerer.is_none()), rival };
    let session = Session::play_on(record, steerer.unwrap_or(Steerer::Player));
    if session.ending().is_some() {
        services.notices.say(services.words().nothing_to_play_on);
        return Next::Stay;
    }
    if bots.rival.is_none() {
        tell_of_stand_ins(&rivals, services);
    }
    show(round_of(session, None, services), bots, services)
}

fn tell_of_stand_ins(steerers: &[Steerer], services: &mut Services) {
    if steerers.iter().any(|steerer| matches!(steerer, Steerer::Bot(_))) {
        services.notices.say(services.words().bot_not_resumed);
    }
}
