//! The stars of the daily game, which has no goal and so goes by the score.

use snake_engine::BuiltIn;

/// The scores for one, two and three stars. `docs/levels.md` says how they were chosen.
const LIMITS: [(&str, [u32; 3]); 8] = [
    ("garden", [10, 35, 50]),
    ("pocket", [10, 40, 55]),
    ("pillars", [10, 35, 60]),
    ("corners", [10, 35, 60]),
    ("gates", [10, 35, 55]),
    ("cross", [10, 40, 75]),
    ("slalom", [10, 25, 75]),
    ("rooms", [10, 25, 35]),
];

/// The scores that earn one, two and three stars in a daily game on `board`.
///
/// A board that the daily game never picks has the limits of `garden`.
pub fn daily_limits(board: BuiltIn) -> [u32; 3] {
    LIMITS.iter().find(|&&(name, _)| name == board.name()).unwrap_or(&LIMITS[0]).1
}

/// The stars, 0 to 3, that `score` earns in a daily game on `board`.
pub fn daily_stars(board: BuiltIn, score: u32) -> u8 {
    daily_limits(board).into_iter().map(|limit| u8::from(score >= limit)).sum()
}
