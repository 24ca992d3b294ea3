//! Whatever the look, the picture tells the truth about the position.

use std::collections::HashSet;

use eframe::egui::{Rect, pos2, vec2};
use snake::settings::{Skin, Theme};
use snake::ui::board::{self, Placement, Pose, Scene};
use snake::ui::style::Palette;
use snake_engine::{Cell, Game, Rule, SplitMix64, Tile};
use snake_levels::World;
use snake_pilot::{Kind, Mark};

use crate::scenes::*;
use crate::{Camera, gap};

/// Some way into a game on a board with walls strewn at random.
fn random_game(seed: u64) -> Game {
    let mut dice = SplitMix64::new(seed);
    let strewn: String = (0..50)
        .map(|i| [".", ".", ".", "#"][dice.below(4)].to_owned() + ["", "\n"][usize::from(i % 10 == 9)])
        .collect();
    let mut game = Game::new(
        setup(&format!(">>>>>1...A\nA\n{strewn}")).with(Rule::Wrap, seed.is_multiple_of(2)).seed(seed),
    )
    .unwrap();
    let mut pilot = Kind::Bfs.pilot(0, 0);
    for _ in 0..dice.below(40) {
        let mut next = game.clone();
        next.step(&[pilot.steer(game.view(0))]);
        game = if next.is_over() { game } else { next };
    }
    game
}

#[test]
fn every_cell_shows_whether_it_is_free() {
    for (seed, look) in (0..36).zip(every_ground().into_iter().cycle()) {
        let (game, camera) =
            (random_game(seed), Camera::new(vec2(160.0, 120.0), [1.0, 1.25, 1.5, 2.0][seed as usize % 4]));
        let (image, at) = (camera.scene(Scene::new(&game, look)), camera.placement(&game));
        let open = crate::scenes::game(&format!("1*\n{}", "..........\n".repeat(6)));
        let bare = camera.scene(Scene::new(&open, look));
        // Away from the corner, where the bare board has its own snake.
        for cell in game.board().cells().filter(|cell| cell.x > 2 || cell.y > 1) {
            let is_taken = game.board().tile(cell) != Tile::Floor
                || game.food().contains(&cell)
                || game.snakes()[0].cells().any(|body| body == cell);
            let points =
                (-4..=4).flat_map(|x| (-4..=4).map(move |y| vec2(x as f32, y as f32) * 0.06 * at.cell));
            let differs = |offset| {
                gap(
                    camera.colour(&image, at.centre(cell) + offset),
                    camera.colour(&bare, at.centre(cell) + offset),
                ) > 12
            };
            assert_eq!(
                points.filter(|&offset| differs(offset)).count() > 8,
                is_taken,
                "{cell} in {look:?}:\n{game}"
            );
        }
    }
}

#[test]
fn floor_shows_between_neighbouring_runs() {
    let game = nearly_full(12, 8);
    for cell in [12.0, 17.0, 22.0] {
        let camera = Camera::new(vec2(13.0, 9.0) * cell + vec2(2.0, 2.0), 1.0);
        let (image, at) = (camera.scene(Scene::new(&game, in_world(World::Garden))), camera.placement(&game));
        for (x, y) in (2..10).flat_map(|x| (1..6).map(move |y| (x, y))) {
            let [_, green, blue] =
                camera.colour(&image, at.centre(Cell::new(x, y)) + vec2(0.0, cell / 2.0 - 0.5));
            assert!(green > blue.saturating_add(40), "below ({x}, {y}), with cells of {cell}");
        }
    }
}

#[test]
fn a_kept_ground_never_outlives_its_board_or_its_look() {
    let camera = Camera::new(vec2(150.0, 110.0), 1.0);
    let games =
        [game(YARD), game(&YARD.replacen('#', ".", 1)), played(setup(YARD).with(Rule::Wrap, true), "")];
    let garden = Scene::new(&games[0], in_world(World::Garden));
    let others = [
        Scene { game: &games[1], ..garden },
        Scene { game: &games[2], ..garden },
        Scene { grid_lines: true, ..garden },
        Scene { look: in_world(World::Night), ..garden },
        Scene { look: plain(Theme::Dark), ..garden },
        Scene { look: plain(Theme::Light), ..garden },
    ];
    for scene in others.into_iter().flat_map(|other| [garden, other]).chain(others) {
        assert!(camera.scene(scene) == Camera::new(camera.size, 1.0).scene(scene));
    }
}

#[test]
fn hidden_food_leaves_no_trace_even_on_the_face() {
    let (camera, games) =
        (Camera::new(vec2(140.0, 100.0), 1.0), [">>1*..\n.\n.\n.", ">>1...\n.\n.\n*"].map(game));
    for look in [in_world(World::Garden), plain(Theme::Lcd)] {
        let [ahead, behind] =
            games.each_ref().map(|game| camera.scene(Scene { hides_food: true, ..Scene::new(game, look) }));
        assert!(ahead == behind && ahead != camera.scene(Scene::new(&games[0], look)));
    }
}

#[test]
fn the_lcd_has_hard_dots_and_does_not_glide() {
    let (game, camera) = (played(setup(YARD), "RD"), Camera::new(vec2(171.0, 123.0), 1.0));
    let scene = Scene::new(&game, plain(Theme::Lcd));
    let image = camera.scene(scene);
    assert!(image == camera.scene(Scene { glide: 0.3, ..scene }));
    // The black round the board, the glass, the ink, and half-lit walls.
    assert_eq!(image.pixels.iter().collect::<HashSet<_>>().len(), 4);
}

#[test]
fn a_label_stays_in_its_cell_and_needs_a_large_one() {
    let (game, cell) = (game(YARD), Cell::new(3, 1));
    let scene = Scene::new(&game, in_world(World::Glacier));
    for (text, width) in ["7", "WWWWWWWWWWWW", "a\nb\nc\nd", "贪吃蛇贪吃蛇"]
        .into_iter()
        .flat_map(|text| [(text, 130.0), (text, 260.0)])
    {
        let camera = Camera::new(vec2(width, 180.0), 1.0);
        let labels = [(cell, text.to_owned()), (Cell::new(200, 200), text.to_owned())];
        let changes = camera.changes(&camera.scene(scene), &camera.scene(Scene { labels: &labels, ..scene }));
        let at = camera.placement(&game);
        assert_eq!(changes.is_empty(), at.cell < 14.0, "{text}");
        assert!(
            changes.iter().all(|&point| (point - at.centre(cell)).abs().max_elem() <= at.cell / 2.0),
            "{text}"
        );
    }
}

#[test]
fn a_wave_and_a_territory_mark_their_own_cells_only() {
    let (game, camera) = (game(YARD), Camera::new(vec2(260.0, 180.0), 1.0));
    let (scene, at) = (Scene::new(&game, in_world(World::Garden)), camera.placement(&game));
    let marks = [
        (Cell::new(3, 1), Mark::Distance(1)),
        (Cell::new(4, 1), Mark::Distance(u32::MAX)),
        (Cell::new(5, 1), Mark::Territory(3)),
    ];
    let changes = camera.changes(&camera.scene(scene), &camera.scene(Scene { marks: &marks, ..scene }));
    let cells = changes
        .iter()
        .map(|&point| (point - at.rect.min) / at.cell)
        .map(|way| Cell::new(way.x as u8, way.y as u8));
    assert_eq!(cells.collect::<HashSet<_>>(), marks.map(|(cell, _)| cell).into());
}

#[test]
fn nothing_breaks_in_a_space_of_no_size() {
    let (game, camera) = (played(setup(YARD), "DLLLL"), Camera::new(vec2(20.0, 20.0), 1.0));
    for (look, side) in
        every_ground().into_iter().flat_map(|look| [-30.0, 0.0, 1.0, 8.0].map(|side| (look, side)))
    {
        let space = Rect::from_min_size(pos2(5.0, 5.0), vec2(side, side));
        // The rasteriser refuses a corner that is not a number.
        let image = camera.shoot(|painter, _| {
            Scene { marked_heads: 1, next_food: Some(Cell::new(0, 0)), ..Scene::new(&game, look) }
                .draw(painter, Placement::fit(game.board(), space, 1.0));
            board::paint_snake(painter, space, Skin::Rainbow, Pose::Winding, None);
            board::paint_star(painter, space, true, Palette::of(Theme::Dark));
            board::paint_fruit(painter, space, look);
            board::paint_confetti(painter, space, 1.0, 0);
            board::paint_ground(painter, space, look, 0, &[]);
        });
        assert_eq!(camera.colour(&image, pos2(19.0, 19.0)), [0; 3]);
    }
}
