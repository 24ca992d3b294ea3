//! What a step reports.

use crate::MAX_SNAKES;

/// How the rules have ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No snake lives.
    Crashed,
    /// Snakes cover all the floor, or one has outlived the others.
    Won,
}

/// What happened in one step, for sounds and effects. Each method takes a snake's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    // One bit for each snake, which keeps the whole struct at four bytes.
    ate: u8,
    crashed: u8,
    /// The points of a bonus times [`MAX_SNAKES`], plus the snake that took it.
    bonus: u8,
    /// One bit for each [`Happening`].
    happenings: u8,
}

/// Something that only a twist brings about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A stone fell. It is the last of [`Position::stones`](crate::Position::stones).
    StoneFell,
    /// A crate was pushed.
    CratePushed,
    /// A crate reached a mark, and became food.
    CrateOpened,
    /// A crate could reach no mark any more, and was taken away to fall anew.
    CrateLost,
    /// Food turned aside from something in its way.
    FoodBounced,
}

impl Events {
    /// Whether that snake ate food.
    #[inline]
    pub fn ate(&self, snake: usize) -> bool {
        snake < MAX_SNAKES && self.ate & 1 << snake != 0
    }

    /// Whether that snake crashed.
    #[inline]
    pub fn crashed(&self, snake: usize) -> bool {
        snake < MAX_SNAKES && self.crashed & 1 << snake != 0
    }

    /// The points that that snake got from a bonus, or 0.
    #[inline]
    pub fn bonus(&self, snake: usize) -> u32 {
        let (points, taker) = (usize::from(self.bonus) / MAX_SNAKES, usize::from(self.bonus) % MAX_SNAKES);
        if taker == snake { points as u32 } else { 0 }
    }

    /// Whether this happened anywhere on the board.
    pub fn has(&self, happening: Happening) -> bool {
        self.happenings & 1 << happening as u8 != 0
    }

    pub(crate) fn add(&mut self, happening: Happening) {
        self.happenings |= 1 << happening as u8;
    }

    #[inline]
    pub(crate) fn has_meal_or_crash(&self) -> bool {
        self.ate | self.crashed != 0
    }

    /// How many snakes ate.
    #[inline]
    pub(crate) fn meals(&self) -> u32 {
        self.ate.count_ones()
    }

    #[inline]
    pub(crate) fn add_meal(&mut self, snake: usize) {
        self.ate |= 1 << snake;
    }

    #[inline]
    pub(crate) fn add_crash(&mut self, snake: usize) {
        self.crashed |= 1 << snake;
    }

    #[inline]
    pub(crate) fn add_bonus(&mut self, snake: usize, points: u32) {
        self.bonus = (points as usize * MAX_SNAKES + snake) as u8;
    }
}
