//! The map of the levels: one chapter to a page, with a path through its levels.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use snake_engine::{Direction, SplitMix64};
use snake_levels::{Chapter, Level};

use super::FormFactor;
use super::scaffold::{BUTTON, Scaffold};
use crate::app::screens::Levels;
use crate::app::text::{describe, joined};
use crate::app::{LevelsAction, Place};
use crate::settings::Theme;
use crate::ui::board::{Look, paint_ground};
use crate::ui::style::{Font, Icon};
use crate::ui::widgets::{Button, Canvas, Cut, GAP, TARGET, button_row, star_row};

/// The bends of the path, as parts of the floor's width and height: on a tall map, and on a wide one.
const TALL: [(f32, f32); 8] =
    [(0.0, 1.0), (0.5, 0.97), (1.0, 0.8), (0.56, 0.64), (0.04, 0.52), (0.2, 0.24), (0.66, 0.3), (1.0, 0.0)];
const WIDE: [(f32, f32); 8] =
    [(0.0, 0.95), (0.1, 0.1), (0.3, 0.3), (0.36, 1.0), (0.58, 0.85), (0.64, 0.0), (0.83, 0.5), (1.0, 0.05)];
const CELL: f32 = 28.0;
const RADIUS: f32 = 21.0;

/// The face, the side and the ink of a level's disc, and the path between those that are finished.
struct Inks {
    finished: [Color32; 3],
    open: [Color32; 3],
    selected: [Color32; 3],
    trail: Color32,
}

impl Inks {
    fn of(canvas: &Canvas<'_>) -> Self {
        let (palette, rgb) = (canvas.palette, Color32::from_rgb);
        if matches!(canvas.settings.theme, Theme::Lcd | Theme::Contrast) {
            let plain = [palette.card, palette.outline, palette.text];
            let filled = [palette.accent, palette.outline, palette.on_accent];
            return Self { finished: filled, open: plain, selected: filled, trail: palette.text };
        }
        let dark = rgb(0x14, 0x20, 0x1A);
        Self {
            finished: [rgb(0x33, 0x70, 0xDD), rgb(0x1F, 0x4A, 0xA8), Color32::WHITE],
            open: [rgb(0xFF, 0xFD, 0xF4), rgb(0xA8, 0xA2, 0x8C), dark],
            selected: [rgb(0xFF, 0xD1, 0x66), rgb(0xC9, 0x8A, 0x1B), dark],
            trail: rgb(0x2F, 0x66, 0xD6),
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, form: FormFactor, screen: &Levels) {
    let Some(level) = Level::built_in(screen.selected) else { return };
    let words = canvas.words;
    let mut page = Scaffold::new(area, form, 900.0, 860.0);
    let mut panel = if form == FormFactor::Short {
        let side = page.body.cut_right((area.width() * 0.34).clamp(200.0, 280.0));
        page.body.cut_right(12.0);
        side.at_most(side.width(), 2.0 * (TARGET + GAP) + BUTTON + 40.0)
    } else {
        let foot = page.body.cut_bottom(TARGET + BUTTON + GAP + 4.0);
        foot.at_most(520.0, foot.height()).translate(vec2(0.0, 4.0))
    };
    draw_panel(canvas, &mut panel, form, screen, level);
    draw_map(canvas, page.body, screen);
    let stars = screen.stars.iter().copied().map(u32::from).sum();
    let chapter = &Chapter::ALL[screen.page()];
    page.finish(
        canvas,
        &if chapter.teaches_twists { words.twists.to_owned() } else { words.say(&chapter.world) },
        &words.world_of(screen.page() + 1, Chapter::ALL.len()),
        Some(stars),
    );
}

/// The selected level: the button that plays it, and its goal or its replays.
fn draw_panel(canvas: &mut Canvas<'_>, rect: &mut Rect, form: FormFactor, screen: &Levels, level: &Level) {
    let (words, number) = (canvas.words, screen.selected);
    let mut row = rect.cut_top(if form == FormFactor::Short { TARGET + 40.0 } else { TARGET });
    let play = rect.cut_top(BUTTON + 4.0).cut_bottom(BUTTON);
    if screen.is_open(number) {
        let label = words.play_level(number, describe::level_name(words, level, ""));
        Button::text(&label, Place::Level(number)).primary().draw(canvas, play);
    } else {
        canvas.painter().rect_filled(play, BUTTON / 2.0, canvas.palette.card);
        let text = if number > 2 {
            words.level_locked(number - 2, number - 1)
        } else {
            words.first_level_first.to_owned()
        };
        canvas.label(
            play.shrink2(vec2(14.0, 0.0)),
            Align::Center,
            &text,
            Font::plain(15.0, canvas.palette.quiet),
        );
    }
    let goal = words.say(&level.goal());
    let replay = |label, action: LevelsAction| Button::text(label, action).quiet();
    let best = (screen.stars_of(number) > 0).then(|| replay(words.your_best, LevelsAction::WatchBest));
    let par = screen.offers_par.then(|| replay(words.watch_par, LevelsAction::WatchPar));
    let replays = Vec::from_iter(best.into_iter().chain(par));
    let place = match form {
        FormFactor::Short => rect.cut_top(TARGET + GAP).cut_bottom(TARGET),
        _ => row.cut_right((row.width() * 0.33).min(130.0) * replays.len() as f32),
    };
    let align = if replays.is_empty() || form == FormFactor::Short { Align::Center } else { Align::Min };
    let twists = level.setup().rules.twists().map(|twist| words.say(&twist));
    let kind = joined(twists.chain(level.is_puzzle().then(|| words.puzzle.to_owned())));
    let lines: Vec<_> = [kind, goal].into_iter().filter(|line| !line.is_empty()).collect();
    let mut text = row.at_most(row.width() - 8.0, 19.0 * lines.len() as f32);
    for line in lines {
        canvas.label(text.cut_top(19.0), align, &line, Font::bold(14.0, canvas.palette.text));
    }
    button_row(canvas, place, replays);
}

fn draw_map(canvas: &mut Canvas<'_>, rect: Rect, screen: &Levels) {
    let (page, Chapter { world, levels, .. }) = (screen.page(), Chapter::ALL[screen.page()].clone());
    let inside = Rect::from_min_max(rect.min + vec2(50.0, 50.0), rect.max - vec2(50.0, 62.0));
    let inside = inside
        .shrink2(inside.size().max(Vec2::ZERO) * if rect.size().min_elem() > 380.0 { 0.06 } else { 0.0 });
    let spots = if inside.aspect_ratio() > 1.15 && inside.width() > 380.0 { WIDE } else { TALL };
    // Every other chapter's path runs the other way round, so that each page looks new.
    let bends = spots
        .map(|(x, y)| inside.lerp_inside(vec2(x, if page % 2 == 1 && spots == WIDE { 1.0 - y } else { y })));
    let points = spread_along(&bends, levels.clone().count());
    let columns = (rect.width() / CELL) as usize;
    let look = Look::new(canvas.settings.theme, Some(world), canvas.settings.skin);
    paint_ground(canvas.painter(), rect, look, columns, &walls_beside(&points, rect, columns, page));

    let inks = Inks::of(canvas);
    for (number, pair) in levels.clone().zip(points.windows(2)) {
        if screen.stars_of(number) > 0 {
            canvas.painter().line_segment([pair[0], pair[1]], Stroke::new(6.0, inks.trail));
        } else {
            canvas.painter().extend(Shape::dotted_line(
                pair,
                Color32::from_gray(110).gamma_multiply(0.7),
                11.0,
                2.4,
            ));
        }
    }
    for (number, centre) in levels.zip(points) {
        draw_level(canvas, centre, number, screen, &inks);
    }
    let turns = [
        (Direction::Left, rect.left_top(), canvas.words.previous(canvas.words.world)),
        (Direction::Right, rect.right_bottom() - Vec2::splat(TARGET), canvas.words.next(canvas.words.world)),
    ];
    for (direction, corner, name) in turns {
        if let Some(command) = screen.after_swipe(direction.opposite()).map(LevelsAction::Select) {
            Button::new(Icon::arrow(direction), &name, command)
                .draw_round(canvas, Rect::from_min_size(corner, Vec2::splat(TARGET)));
        }
    }
}

/// Where `count` levels lie on a path, from its first bend to its last. If there are as many as bends, each has one.
fn spread_along(bends: &[Pos2], count: usize) -> Vec<Pos2> {
    let last = bends.len() - 1;
    let places = (0..count).map(|level| (level * last) as f32 / (count - 1).max(1) as f32);
    places.map(|place| bends[place as usize].lerp(bends[place.ceil() as usize], place.fract())).collect()
}

fn draw_level(canvas: &mut Canvas<'_>, centre: Pos2, number: usize, screen: &Levels, inks: &Inks) {
    let (stars, is_selected, is_open) =
        (screen.stars_of(number), number == screen.selected, screen.is_open(number));
    let place = Rect::from_center_size(centre, Vec2::splat(TARGET + 4.0));
    let command = if is_selected && is_open {
        Place::Level(number).into()
    } else {
        LevelsAction::Select(number).into()
    };
    let response =
        canvas.selectable(place, Role::RadioButton, is_selected, &canvas.words.level_number(number), command);

    let [face, side, ink] = match stars {
        _ if !is_open => inks.open.map(|colour| colour.lerp_to_gamma(Color32::from_gray(130), 0.62)),
        _ if is_selected => inks.selected,
        0 => inks.open,
        _ => inks.finished,
    };
    let painter = canvas.painter();
    if is_selected || canvas.is_hot(&response) {
        painter.circle_filled(
            centre + vec2(0.0, 1.5),
            RADIUS + 8.0,
            inks.selected[0].gamma_multiply(if is_selected { 0.55 } else { 0.3 }),
        );
    }
    painter.circle_filled(centre + vec2(0.0, 3.0), RADIUS, side);
    painter.circle_filled(centre, RADIUS, face);
    canvas.focus_ring(&response, TARGET);
    canvas.caption(place, Align::Center, &number.to_string(), Font::bold(18.0, ink));
    if stars > 0 {
        let badge = Rect::from_center_size(centre + vec2(0.0, RADIUS + 9.0), vec2(52.0, 18.0));
        canvas.painter().rect_filled(badge, 9.0, canvas.palette.window);
        star_row(canvas, badge.shrink2(vec2(4.0, 2.0)), stars);
    }
}

/// Pieces of the world's wall, scattered wherever they keep clear of the path and of each other.
fn walls_beside(path: &[Pos2], rect: Rect, columns: usize, page: usize) -> Vec<[usize; 4]> {
    let cell = rect.width() / (columns + 1) as f32;
    let rows = (rect.height() / cell) as usize;
    let along =
        |pair: &[Pos2]| [0.0, 0.25, 0.5, 0.75, 1.0].map(|part| pair[0].lerp(pair[1], part) + vec2(0.0, 6.0));
    let mut taken: Vec<Rect> = path
        .windows(2)
        .flat_map(along)
        .map(|point| Rect::from_center_size(point, Vec2::splat(68.0)))
        .collect();
    let (mut dice, mut walls) = (SplitMix64::new(page as u64), Vec::new());
    for _ in 0..120 {
        let (wide, high) = (2 + dice.below(2), 2 - dice.below(4) / 3);
        let (x, y) =
            (dice.below(columns.saturating_sub(wide) + 1), dice.below(rows.saturating_sub(high + 1) + 1));
        let place = Rect::from_min_size(
            rect.min + vec2(x as f32 + 0.5, y as f32 + 0.7) * cell,
            vec2(wide as f32, high as f32) * cell,
        );
        if taken.iter().all(|other| !other.intersects(place)) {
            taken.push(place.expand(1.6 * cell));
            walls.push([x, y, wide, high]);
        }
    }
    walls
}
