//! What a new choice means for the game on screen.

use snake_engine::Speed;

use super::start;
use crate::app::{Command, Dialog, Next, Origin, Round, Services};
use crate::session::{Phase, Session};
use crate::settings::{Change, Choices};

pub fn choose(round: &mut Round, change: Change, services: &mut Services) -> Next {
    let choices = round.choices(services).with(&change);
    let chosen = match services.playable(Session::chosen(&choices, 0)) {
        Ok(session) => session,
        Err(refusal) => return refusal,
    };
    let bots = round.bots.after(&change);
    let is_this_game =
        matches!(&round.origin, Origin::Chosen(old) if old.record(0).as_ref() == Ok(chosen.record()));
    let goes_on =
        change_in_mid_game(round, &change, &choices, services) || (is_this_game && bots == round.bots);
    if !goes_on && round.session.is_under_way() {
        return Next::Ask(Dialog::ask_to_end(&round.session, Command::Choose(change), services));
    }
    match (&mut round.origin, &change) {
        // A level's speed is its own affair.
        (Origin::Level(attempt), &Change::Speed(speed)) => attempt.speed = speed,
        // The settings may hold another board, on which this choice does not fit. They then stay as they are.
        _ => _ = services.choose(&change),
    }
    match &mut round.origin {
        Origin::Level(_) if matches!(change, Change::Speed(_)) => {}
        _ if !goes_on => return start::new_game(Origin::Chosen(choices), bots, services),
        Origin::Chosen(old) => *old = choices,
        _ => {}
    }
    round.bots = bots;
    Next::Stay
}

/// A new speed or pilot applies at once to a game that is worth keeping. Says whether it did.
fn change_in_mid_game(
    round: &mut Round,
    change: &Change,
    choices: &Choices,
    services: &mut Services,
) -> bool {
    let is_worth_keeping = round.is_worth_keeping();
    let session = &mut round.session;
    match *change {
        Change::Speed(speed) if is_worth_keeping => {
            let of_board = round.board.map().map_or(Speed::NORMAL, |map| map.speed());
            session.set_speed(speed.unwrap_or(session.level().map_or(of_board, |level| level.setup().speed)));
        }
        Change::Mode(mode) if is_worth_keeping && choices.players == session.players() => {
            session.set_pilot(mode.pilot());
            // The menu paused the game for a player, but now there is only a pilot to watch.
            if session.phase() == Phase::Paused && !session.has_player() {
                session.toggle();
            }
        }
        _ => return false,
    }
    round.refresh(&mut services.store);
    if round.session.is_under_way() {
        round.save(&mut services.store);
    }
    true
}
