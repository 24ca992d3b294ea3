//! Sheets of boards, compared with pictures that someone has looked at. They hold no text, so a new font changes none.
//!
//! `SNAKE_BLESS=1 cargo test --test pictures` replaces those that differ.

use std::path::Path;

use eframe::egui::{Painter, Rect, vec2};
use snake::session::{Ending, GameEvent};
use snake::settings::{Skin, Theme};
use snake::ui::board::{self, Effects, Look, Placement, Pose, Scene};
use snake::ui::style::Palette;
use snake_engine::{BuiltIn, Cell, Direction, Rule, Setup};
use snake_levels::World;
use snake_pilot::Mark;

use crate::scenes::*;
use crate::{Camera, gap};
use snake_raster::Image;

// Sines differ a little between systems, which can move the edge of a shape.
const TOLERANCE: u8 = 6;
const STRAY_PIXELS: usize = 12;

fn compare(name: &str, image: &Image) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/references/{name}.png"));
    let old = std::fs::read(&path).ok().and_then(|bytes| Image::from_png(&bytes));
    let reference = old.filter(|old| (old.width, old.height) == (image.width, image.height));
    let strays = reference.map_or(image.pixels.len(), |old| {
        old.pixels.iter().zip(&image.pixels).filter(|(old, new)| gap(**old, **new) > TOLERANCE).count()
    });
    if strays > STRAY_PIXELS {
        if std::env::var_os("SNAKE_BLESS").is_some() {
            return std::fs::write(path, image.to_png("test")).unwrap();
        }
        let new = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        std::fs::write(&new, image.to_png("test")).unwrap();
        panic!("{strays} pixels of {new:?} differ from {path:?}. If it is right, set SNAKE_BLESS=1.");
    }
}

fn show(painter: &Painter, panel: Rect, scene: Scene<'_>) {
    scene.draw(painter, Placement::fit(scene.game.board(), panel, painter.pixels_per_point()));
}

/// Three boards to a row, with cells of 16 pixels.
fn sheet(name: &str, scenes: &[Scene<'_>]) {
    let rows = scenes.len().div_ceil(3);
    let image = Camera::new(vec2(648.0, 152.0 * rows as f32), 1.0).shoot(|painter, window| {
        panels(painter, window, 3, rows).zip(scenes).for_each(|(panel, &scene)| show(painter, panel, scene));
    });
    compare(name, &image);
}

#[test]
fn worlds_and_themes() {
    let game = game(YARD);
    sheet("worlds", &every_ground().map(|look| Scene::new(&game, look)));
}

#[test]
fn moments_of_a_game() {
    let (start, four) = (game(YARD), played(setup(FOUR).snakes(4), ""));
    let (wrapping, in_portal) =
        (played(setup(YARD).with(Rule::Wrap, true), "RRRR"), played(setup(YARD), "RRRUU"));
    let (crashed, ghost) = (played(setup(YARD), "DLLLL"), played(setup(YARD), "UULDLLLU"));
    let mut bonus = played(setup(">>1*****..\n.\n.\n.\n.\n.").with(Rule::Bonus, true), "RRRRR");
    bonus.step(&[Direction::Down]);
    assert!(bonus.bonus().is_some());
    let (full, mut party) = (nearly_full(12, 8), Effects::default());
    party.start(GameEvent::Ended(Ending::Filled));
    party.age(0.5);
    let route = [1, 0]
        .map(|x| Cell::new(x, 4))
        .into_iter()
        .chain((5..8).map(|y| Cell::new(0, y)))
        .collect::<Vec<_>>();
    let lanes: Vec<_> =
        (0..5).map(|x| (Cell::new(x, 0), Mark::Lane(Direction::ALL[usize::from(x) % 4]))).collect();
    for (name, looks) in [("moments", World::ALL.map(in_world)), ("moments-lcd", [plain(Theme::Lcd); 5])] {
        let [garden, lagoon, ruins, glacier, night] = looks;
        let scenes = [
            Scene { routes: [&[], &route, &[], &[]], marked_heads: 1, ..Scene::new(&four, lagoon) },
            Scene { glide: 0.45, ..Scene::new(&wrapping, garden) },
            Scene { glide: 0.4, ..Scene::new(&in_portal, night) },
            Scene::new(&crashed, ruins),
            Scene { ghost: ghost.snakes().first(), grid_lines: true, ..Scene::new(&start, garden) },
            Scene { next_food: Some(Cell::new(1, 3)), ..Scene::new(&bonus, glacier) },
            Scene {
                marks: &lanes,
                way_out: &[Direction::Down, Direction::Right],
                ..Scene::new(&start, glacier)
            },
            Scene::new(&full, ruins),
            Scene { effects: Some(&party), ..Scene::new(&full, garden) },
        ];
        sheet(name, &scenes);
    }
}

#[test]
fn twists_in_every_world_and_theme() {
    let map = "............\n.>1**&.....#\n...........#\n.\n.\n.\n........&..!\n..*..!......";
    let game =
        played(setup(map).with(Rule::Stones, true).with(Rule::Runaway, true).with(Rule::Trail, true), "RR");
    assert_eq!(game.stones().len(), 1);
    sheet("twists", &every_ground().map(|look| Scene::new(&game, look)));
}

#[test]
fn thumbnails_and_the_largest_board() {
    let boards =
        BuiltIn::all().map(|board| (played(Setup::new(board.map()), ""), snake::settings::world_of(board)));
    let games: Vec<_> = boards.chain([(game("256x256"), World::Garden)]).collect();
    let image = Camera::new(vec2(480.0, 240.0), 1.0).shoot(|painter, window| {
        for (panel, (game, world)) in panels(painter, window, 5, 3).zip(&games) {
            show(painter, panel, Scene::new(game, in_world(*world)));
        }
    });
    compare("thumbnails", &image);
}

#[test]
fn pieces_for_the_screens() {
    let palette = Palette::of(Theme::Dark);
    let image = Camera::new(vec2(360.0, 180.0), 2.0).shoot(|painter, window| {
        let mut places = panels(painter, window, 3, 4);
        let mut next = || places.next().unwrap();
        Skin::ALL.iter().for_each(|&skin| board::paint_snake(painter, next(), skin, Pose::Winding, None));
        let (left, right) = next().split_left_right_at_fraction(0.5);
        board::paint_snake(painter, left, Skin::Cobalt, Pose::Right, None);
        board::paint_snake(painter, right, Skin::Amber, Pose::Left, Some(palette.window));
        for (index, place) in panels(painter, next(), 4, 1).enumerate() {
            match index {
                0 | 1 => board::paint_star(painter, place, index == 0, palette),
                2 => board::paint_fruit(painter, place, plain(Theme::Dark)),
                _ => {
                    painter.rect_filled(place, 0.0, Palette::of(Theme::Lcd).window);
                    board::paint_fruit(painter, place, plain(Theme::Lcd));
                }
            }
        }
        let (upper, lower) = next().split_top_bottom_at_fraction(0.5);
        board::paint_digits(painter, upper.shrink(2.0), 12, palette.text);
        board::paint_digits(painter, lower.shrink(2.0), 3_456_789, palette.text);
        let lagoon = Look::new(Theme::Dark, Some(World::Lagoon), Skin::default());
        board::paint_ground(painter, next(), lagoon, 14, &[[0, 1, 3, 2], [8, 2, 2, usize::MAX]]);
    });
    compare("pieces", &image);
}
