//! Today's game, the streak, and a calendar of past results.

use snake_engine::{BuiltIn, Game};

use super::{Behaviour, Next, Place};
use crate::app::{Command, DailyResult, DailyResults, Services};
use crate::session::{Day, daily};
use crate::settings::BoardChoice;

pub struct Daily {
    pub today: Day,
    pub board: BuiltIn,
    pub preview: Game,
    pub best_today: Option<DailyResult>,
    pub streak: usize,
    /// The first day of the month on show, and the best result of each of its days.
    pub month: Day,
    pub results: Vec<Option<DailyResult>>,
}

impl Daily {
    pub(super) fn load(month: Option<Day>, services: &mut Services) -> Option<Self> {
        let store = &mut services.store;
        let days = DailyResults::load(store)?;
        let (today, month) = (days.today, month.unwrap_or(days.today).min(days.today).first_of_month());
        let record = daily::record(&today.to_string()).ok()?;
        let BoardChoice::BuiltIn(board) = BoardChoice::of(&record) else { return None };
        let results = (1..=month.days_in_month()).map(|day| days.best(Day { day, ..month }, store)).collect();
        let best_today = days.best(today, store);
        Some(Self {
            today,
            board,
            preview: record.start(),
            best_today,
            streak: days.streak(),
            month,
            results,
        })
    }

    fn reload(&mut self, month: Day, services: &mut Services) -> bool {
        Self::load(Some(month), services).map(|loaded| *self = loaded).is_some()
    }
}

impl Behaviour for Daily {
    fn apply(&mut self, command: Command, services: &mut Services) -> Next {
        match command {
            Command::Primary => return Place::DailyGame.open(services),
            Command::ShowMonth(month) => _ = self.reload(month, services),
            // The screen may have stood open past midnight.
            Command::Wake if self.today.to_string() != crate::store::today() => _ = self.refresh(services),
            other => return super::apply_anywhere(self, other, services),
        }
        Next::Stay
    }

    fn refresh(&mut self, services: &mut Services) -> bool {
        self.reload(self.month, services)
    }
}
