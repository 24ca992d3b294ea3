//! Building a frame of the board alone, at 1920×1080: painting and tessellation.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use eframe::egui::{Context, Pos2, RawInput, Rect, vec2};
use snake::settings::{Skin, Theme};
use snake::ui::board::{Look, Placement, Scene};
use snake_engine::{Game, Setup};
use snake_levels::World;
use snake_pilot::Kind;

/// The expert's game on `board`, after it has won or made `most_steps`.
fn expert_game(board: &str, most_steps: u64) -> Game {
    let mut game = Game::new(Setup::new(board.parse().unwrap())).unwrap();
    let mut pilot = Kind::Expert.pilot(0, 0);
    while !game.is_over() && game.steps() < most_steps {
        game.step(&[pilot.steer(game.view(0))]);
    }
    game
}

/// The largest board, covered but for three rows by a snake that turns after every `run` cells.
fn largest(run: usize) -> Game {
    let mark = |x: usize, y: usize| {
        // It winds down one strip of columns and up the next.
        let (strip, column) = (x / run, x % run);
        let (row, onward) = if strip % 2 == 0 { (y, 'v') } else { (252 - y, '^') };
        match (row % 2 == 0, column) {
            (true, _) if row == 252 && x == 255 => '1',
            (true, column) if column < run - 1 || row == 252 => '>',
            (false, 1..) => '<',
            _ => onward,
        }
    };
    let rows: String = (0..253).flat_map(|y| (0..256).map(move |x| mark(x, y)).chain(['\n'])).collect();
    Game::new(Setup::new((rows + ".\n.\n.").parse().unwrap())).unwrap()
}

fn frames(criterion: &mut Criterion) {
    let mut measure = |name: &str, game: &Game, look: Look| {
        let (ctx, window) = (Context::default(), Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        criterion.bench_function(&format!("board/{name}"), |bencher| {
            bencher.iter(|| {
                let mut output =
                    ctx.run_ui(RawInput { screen_rect: Some(window), ..RawInput::default() }, |ui| {
                        Scene::new(game, look).draw(ui.painter(), Placement::fit(game.board(), window, 1.0));
                    });
                black_box(ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
                output.drop_without_applying_deltas();
            })
        });
    };
    let garden = |skin: Skin| Look::new(Theme::Dark, Some(World::Garden), skin);
    let full = expert_game("wide", u64::MAX);
    for &skin in Skin::ALL {
        measure(&format!("full 50x30, {skin:?}"), &full, garden(skin));
    }
    measure("full 50x30, LCD", &full, Look::new(Theme::Lcd, None, Skin::default()));
    measure("spiral, after 2,000 steps", &expert_game("spiral", 2000), garden(Skin::default()));
    measure("256x256, short snake", &expert_game("256x256", 2000), garden(Skin::default()));
    for run in [16, 2] {
        measure(&format!("256x256, full, in runs of {run}"), &largest(run), garden(Skin::default()));
    }
    let posts = Game::new(Setup::new(
        format!("1\n{}", format!("{}\n.\n", ".#".repeat(128)).repeat(127)).parse().unwrap(),
    ));
    measure("256x256, 16,000 posts", &posts.unwrap(), garden(Skin::default()));
}

criterion_group!(benches, frames);
criterion_main!(benches);
