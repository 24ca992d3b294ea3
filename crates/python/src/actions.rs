//! The numbers that stand for moves.

use snake_engine::{Direction, View};

/// Quarter turns to the right, for the relative actions: straight, right, left.
const TURNS: [usize; 3] = [0, 1, 3];

#[derive(Clone, Copy)]
pub struct Actions {
    /// Whether an action is a turn from the heading, and not a direction on the board.
    pub relative: bool,
}

impl Actions {
    pub fn count(self) -> usize {
        if self.relative { TURNS.len() } else { Direction::ALL.len() }
    }

    pub fn checked(self, action: i64) -> Option<u8> {
        u8::try_from(action).ok().filter(|&action| usize::from(action) < self.count())
    }

    pub fn legend(self) -> &'static str {
        if self.relative { "0 straight, 1 right or 2 left" } else { "0 up, 1 right, 2 down or 3 left" }
    }

    #[inline]
    pub fn direction(self, action: u8, heading: Direction) -> Direction {
        let action = usize::from(action);
        Direction::ALL[if self.relative { heading as usize + TURNS[action] } else { action } % 4]
    }

    /// The action that goes in `direction`.
    ///
    /// A lone head may turn back, which no relative action does. It then starts to turn round, if it safely can.
    pub fn action(self, direction: Direction, view: View<'_>) -> u8 {
        let goes = |action: u8| self.direction(action, view.me().heading());
        let exact = (0..self.count() as u8).find(|&action| goes(action) == direction);
        exact.or_else(|| [1, 2].into_iter().find(|&turn| view.is_safe(goes(turn)))).unwrap_or(0)
    }

    /// Sets each action's entry of `mask` to 1 if it is safe, and else to 0.
    #[inline(always)]
    pub fn write_mask(self, view: View<'_>, mask: &mut [i8]) {
        if self.relative {
            mask[..3].copy_from_slice(&safe_turns(view, view.me().heading()).map(u8::cast_signed));
        } else {
            mask[..4].copy_from_slice(&view.safety().map(i8::from));
        }
    }
}

/// For straight on from `heading`, right and left: 1 if it is safe, and else 0.
#[inline(always)]
pub fn safe_turns(view: View<'_>, heading: Direction) -> [u8; 3] {
    let clockwise = u32::from_le_bytes(view.safety().map(u8::from)).rotate_right(8 * heading as u32);
    TURNS.map(|turns| clockwise.to_le_bytes()[turns])
}
