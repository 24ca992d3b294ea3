//! The setup screen's tiles for the twists. Each has a small moving picture that teaches it with no words.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Rect, vec2};
use snake_engine::{Direction, Game, Rule, Setup};

use crate::app::Command;
use crate::app::text::describe;
use crate::settings::Change;
use crate::ui::board::Scene;
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Canvas, Cut, Emphasis, GAP, grid};

const HEADING: f32 = 26.0;
const TILE: f32 = 96.0;
const LINE: f32 = 28.0;
pub const HEIGHT: f32 = HEADING + 2.0 * TILE + GAP + LINE;

const STEP_SECONDS: f64 = 0.3;

/// A short game that plays in a loop.
struct Clip {
    twist: Rule,
    board: &'static str,
    seed: u64,
    /// A letter for each step, and a space for each wait of one step's time.
    moves: &'static str,
    /// How many of those have passed in the picture that is shown when nothing may move.
    still: usize,
}

const CLIPS: [Clip; Rule::TWISTS.len()] = [
    Clip { twist: Rule::Stones, board: ">1.*.*.\n.\n.\n.\n......*", seed: 1, moves: " RRRR RDD  ", still: 6 },
    Clip { twist: Rule::Flip, board: ".......\n.\n.>>1..*\n.\n*", seed: 0, moves: " RRR  LLD  ", still: 6 },
    Clip {
        twist: Rule::Runaway,
        board: ".......\n.*\n.\n.\n.....1<",
        seed: 0,
        moves: " UUULDDD  ",
        still: 3,
    },
    Clip {
        twist: Rule::Trail,
        board: ".......\n>1\n.\n.\n......*",
        seed: 0,
        moves: " RRRRDDLLLL  ",
        still: 10,
    },
    Clip { twist: Rule::Crates, board: ".......\n.\n>1&..!.\n.\n.", seed: 0, moves: " RRR  R  ", still: 2 },
];

impl Clip {
    /// The game after `time`, counted in steps, and how far it has glided.
    fn at(&self, time: f64) -> Option<(Game, f32)> {
        let setup = Setup::new(self.board.parse().ok()?).with(self.twist, true).seed(self.seed);
        let (mut game, mut glide) = (Game::new(setup).ok()?, 1.0);
        for letter in self.moves.chars().take(1 + time as usize % self.moves.len()) {
            let direction = Direction::from_letter(letter);
            direction.into_iter().for_each(|direction| _ = game.step(&[direction]));
            glide = direction.map_or(1.0, |_| time.fract() as f32);
        }
        Some((game, glide))
    }

    fn draw(&self, canvas: &Canvas<'_>, rect: Rect) {
        let is_still = canvas.settings.reduced_motion || !canvas.effects.is_moving();
        let time = if is_still { self.still as f64 - 0.001 } else { canvas.effects.clock() / STEP_SECONDS };
        if let Some((game, glide)) = self.at(time).filter(|_| canvas.ui.is_rect_visible(rect)) {
            let (look, glide) =
                (canvas.look(canvas.settings.choices.board.world()), if is_still { 1.0 } else { glide });
            Scene { glide, ..Scene::new(&game, look) }.draw(canvas.painter(), canvas.fit(&game, rect));
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, mut rect: Rect) {
    let (words, palette, rules) = (canvas.words, canvas.palette, canvas.settings.choices.rules);
    canvas.label(
        rect.cut_top(HEADING).cut_top(20.0),
        Align::Min,
        words.twists,
        Font::bold(15.0, palette.text),
    );
    // That leaves room for the scroll bar.
    rect.cut_right(GAP);
    let line = rect.cut_bottom(LINE);
    let (mut places, mut explained) = (grid(rect, 3, 2), rules.twists().last());
    for (clip, place) in CLIPS.iter().zip(&mut places) {
        let (name, is_on) = (words.say(&clip.twist), rules.get(clip.twist) != 0);
        let toggle = Command::Choose(Change::Rule(clip.twist, u8::from(!is_on)));
        let response = canvas.selectable(place, Role::CheckBox, is_on, &name, toggle);
        canvas.surface(place, &response, Emphasis::Tile, 12.0);
        let mut inside = place.shrink(5.0);
        canvas.caption(
            inside.cut_bottom(18.0),
            Align::Center,
            &name,
            Font::bold(13.0, if is_on { palette.accent } else { palette.text }),
        );
        clip.draw(canvas, inside);
        if is_on {
            let corner = place.right_top() + vec2(-13.0, 13.0);
            canvas.painter().circle_filled(corner, 9.0, palette.accent);
            Icon::CHECK.paint(canvas.painter(), corner, 14.0, palette.on_accent);
            if !response.has_focus() {
                canvas.ring(place, 12.0, palette.accent);
            }
        }
        explained = canvas.is_hot(&response).then_some(clip.twist).or(explained);
    }
    places.for_each(|place| draw_surprise(canvas, place));
    let text = explained.map_or(words.twists_line, |twist| describe::rule_effect(words, twist));
    canvas.label(line, Align::Min, text, Font::plain(12.5, palette.quiet));
}

fn draw_surprise(canvas: &mut Canvas<'_>, place: Rect) {
    // The moment of the press is as good as a throw of dice.
    let dice = canvas.ui.input(|input| input.time).to_bits();
    let surprise =
        Command::set(canvas.settings, |settings| settings.choices = settings.choices.surprise(dice));
    let response = canvas.pressable(place, canvas.words.surprise_me, surprise);
    let (ink, mut inside) = (canvas.surface(place, &response, Emphasis::Plain, 12.0), place.shrink(5.0));
    canvas.caption(inside.cut_bottom(18.0), Align::Center, canvas.words.surprise_me, Font::bold(13.0, ink));
    Icon::DICE.paint(canvas.painter(), inside.center(), 38.0, canvas.palette.highlight);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_clip_shows_its_twist_and_never_crashes() {
        assert_eq!(CLIPS.map(|clip| clip.twist), Rule::TWISTS);
        for clip in CLIPS {
            let (end, _) = clip.at(clip.moves.len() as f64 - 0.5).unwrap();
            let snake = &end.snakes()[0];
            let is_shown = match clip.twist {
                Rule::Stones => end.stones().len() == 1,
                Rule::Trail => snake.length() > 10,
                _ => snake.meals() == 1,
            };
            assert!(is_shown && !end.is_over(), "{:?}\n{end}", clip.twist);
        }
    }
}
