//! What a new choice means for the game on screen.

use super::{Round, start};
use crate::app::dialogs::Question;
use crate::app::{Command, Next, Services};
use crate::settings::{Change, Mode};

/// Takes up a choice, after a question if it would end the game or cost it its rank.
pub fn choose(round: &mut Round, change: Change, services: &mut Services) -> Next {
    let session = &round.session;
    if applies_at_once(round, &change) {
        if session.is_under_way() && session.help().is_none() && costs_the_rank(round, &change) {
            return Next::ask(Question::lose_rank(session, Command::ChooseAnyway(change), services.words()));
        }
        return apply(round, &change, services);
    }
    let before = if session.is_free_play() { &round.choices } else { &services.settings.choices };
    let (choices, bots) = (before.with(&change), round.bots.after(&change));
    let record = match services.playable(choices.record(0)) {
        Ok(record) => record,
        Err(refusal) => return refusal,
    };
    if session.is_free_play() && before.record(0) == Ok(record) && bots == round.bots {
        return apply(round, &change, services);
    }
    if session.is_under_way() {
        return Next::ask(Question::end_game(session, Command::Choose(change), services.words()));
    }
    _ = services.choose(&change);
    start::new_game(choices, bots, services)
}

/// Changes the game as it stands. Outside free play, the choice is that game's alone.
pub fn apply(round: &mut Round, change: &Change, services: &mut Services) -> Next {
    round.bots = round.bots.after(change);
    round.take(change);
    if round.session.is_free_play() {
        // The settings may hold another board, on which this choice does not fit. They then stay as they are.
        _ = services.choose(change);
    }
    round.refresh(&mut services.store);
    if round.session.is_under_way() {
        round.save(&mut services.store);
    }
    Next::Stay
}

/// Free play that has not begun is simply started anew. A level's next try gets what is chosen after its end.
fn applies_at_once(Round { session, .. }: &Round, change: &Change) -> bool {
    let goes_on = session.ending().is_none() && (session.game().steps() > 0 || !session.is_free_play());
    match *change {
        Change::Speed(_) => goes_on || session.level().is_some(),
        Change::TurnBased(_) => goes_on || session.level().is_some() || session.is_free_play(),
        Change::Mode(mode) => goes_on && (mode == Mode::TwoPlayers) == (session.players() > 1),
        Change::Board(_)
        | Change::WrappedBoard(_)
        | Change::Rule(..)
        | Change::Rivals(_)
        | Change::Rival(_) => false,
    }
}

fn costs_the_rank(round: &Round, change: &Change) -> bool {
    let session = &round.session;
    match *change {
        Change::Speed(speed) => !session.is_fair_at(round.speed_with(speed)),
        Change::TurnBased(is_on) => is_on && session.game().snakes().len() == 1 && !session.is_puzzle(),
        _ => matches!(change, Change::Mode(Mode::Pilot(_))),
    }
}
