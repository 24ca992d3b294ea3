//! The start screen's four cards.

use eframe::egui::{Align, Rect, Stroke, pos2, vec2};
use snake_levels::{Level, World};

use crate::app::Place;
use crate::app::screens::Home;
use crate::app::text::{describe, joined};
use crate::session::origin;

use crate::ui::board::{Pose, paint_fruit, paint_snake};
use crate::ui::style::Font;
use crate::ui::widgets::{Canvas, Cut, star_row, tile};

/// A lower card has room only for its words.
const LEAST_WITH_PICTURE: f32 = 76.0;

type PaintCard = fn(&Canvas<'_>, Rect, &Home);

pub fn draw(canvas: &mut Canvas<'_>, places: &[Rect], home: &Home) {
    let words = canvas.words;
    let streak = if home.streak > 0 { words.streak(home.streak) } else { String::new() };
    let today = canvas.app.services().today;
    let twists = words.say(&origin::daily_pick(today).1);
    let cards: [(&str, String, Place, PaintCard); 4] = [
        (words.levels, words.stars_of(home.stars, 3 * Level::COUNT), Place::Levels(None), stars),
        (words.daily_card, joined([describe::day(words, today), streak]), Place::Daily, week),
        (words.versus, words.versus_line.to_owned(), Place::Versus, two_snakes),
        (words.watch, words.watch_line.to_owned(), Place::Watch, pilot),
    ];
    for (&rect, (title, line, place, picture)) in places.iter().zip(cards) {
        let is_daily = matches!(place, Place::Daily);
        tile(canvas, rect, title, place);
        let has_picture = rect.height() >= LEAST_WITH_PICTURE;
        let mut inside = rect.shrink2(vec2(
            13.0,
            if has_picture { rect.height() * 0.1 } else { (rect.height() - 37.0) / 2.0 },
        ));
        canvas.caption(inside.cut_bottom(16.0), Align::Min, &line, Font::plain(12.5, canvas.palette.quiet));
        let row = inside.cut_bottom(21.0);
        let named = canvas.caption(row, Align::Min, title, Font::bold(16.0, canvas.palette.text));
        if is_daily {
            let rest = row.with_min_x(named.right() + 7.0).translate(vec2(0.0, 1.5));
            canvas.summary(rest, Align::Min, &twists, Font::bold(12.0, canvas.palette.accent));
        }
        if has_picture {
            picture(canvas, inside.at_most(inside.width(), 34.0).translate(vec2(0.0, -2.0)), home);
        }
    }
}

fn stars(canvas: &Canvas<'_>, mut rect: Rect, home: &Home) {
    let lit = home.stars.div_ceil(Level::COUNT as u32) as u8;
    star_row(canvas, rect.cut_left(3.0 * rect.height().min(29.0)), lit);
}

/// A dot for each of the last seven days. Today's is a ring until it is played.
fn week(canvas: &Canvas<'_>, rect: Rect, home: &Home) {
    let (stride, palette) = ((rect.width() / 7.0).min(21.0), canvas.palette);
    for (day, &was_played) in home.week.iter().enumerate() {
        let (centre, radius) =
            (pos2(rect.left() + stride * (day as f32 + 0.45), rect.center().y), stride * 0.4);
        if was_played {
            canvas.painter().circle_filled(centre, radius, palette.accent);
        } else if day + 1 < home.week.len() {
            let [fill, rim] = palette.stars[0];
            canvas.painter().circle(centre, radius - 0.5, fill, Stroke::new(1.0, rim));
        } else {
            canvas.painter().circle_stroke(centre, radius - 1.0, Stroke::new(2.0, palette.highlight));
        }
    }
}

fn two_snakes(canvas: &Canvas<'_>, mut rect: Rect, _: &Home) {
    let (look, mut rect) = (canvas.look(World::Garden), rect.cut_left(150.0));
    let left = rect.cut_left(rect.width() / 2.0 - 5.0);
    rect.cut_left(10.0);
    paint_snake(canvas.painter(), left, look.skin(0), Pose::Right, None);
    paint_snake(canvas.painter(), rect, look.skin(1), Pose::Left, None);
}

fn pilot(canvas: &Canvas<'_>, mut rect: Rect, _: &Home) {
    let mut rect = rect.cut_left(150.0);
    paint_fruit(canvas.painter(), rect.cut_right(20.0).at_most(20.0, 20.0), canvas.look(World::Garden));
    let way = rect.cut_right(32.0);
    for dot in 0..4 {
        canvas.painter().circle_filled(
            way.left_center() + vec2(5.0 + 7.0 * dot as f32, 2.0),
            1.8,
            canvas.palette.accent,
        );
    }
    paint_snake(canvas.painter(), rect, canvas.settings.skin, Pose::Winding, None);
}
