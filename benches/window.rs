//! What a player waits for: building a frame, and seeking in a long replay.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use snake::app::App;
use snake::app::{Launch, Opening};
use snake::app::{Platform, Request, Signal};
use snake::session::Timeline;
use snake::store::Store;
use snake::ui::Window;
use snake_engine::{Record, Recorder, Setup};
use snake_pilot::Kind;

struct Nowhere;

impl Platform for Nowhere {
    fn poll(&mut self) -> Vec<Signal> {
        Vec::new()
    }
    fn request(&mut self, _: Request) {}
    fn locales(&self) -> Vec<String> {
        Vec::new()
    }
}

fn expert_game(board: &str, most_steps: u64) -> Record {
    let mut recorder = Recorder::new(Setup::new(board.parse().unwrap())).unwrap();
    let mut pilot = Kind::Expert.pilot(0, 0);
    while !recorder.game().is_over() && recorder.game().steps() < most_steps {
        let direction = pilot.steer(recorder.game().view(0));
        recorder.step(&[direction]);
    }
    recorder.into_record()
}

/// Layout, painting and tessellation: all of a frame but the graphics driver's share.
fn frame(criterion: &mut Criterion) {
    let ctx = Context::default();
    let opening = Opening::Watch(Box::new(expert_game("wide", u64::MAX)));
    let mut app = Window::new(
        &ctx,
        App::new(Launch { opening, ..Launch::default() }, Store::in_memory(), Box::new(Nowhere)),
    );
    let mut build = |events: Vec<Event>| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0) / ctx.zoom_factor()));
        let mut output =
            ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| app.show(ui));
        black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
    };
    let modifiers = Modifiers::NONE;
    build(vec![Event::Key { key: Key::End, physical_key: None, pressed: true, repeat: false, modifiers }]);
    criterion.bench_function("frame/full 50x30 board", |bencher| bencher.iter(|| build(Vec::new())));
}

fn seek(criterion: &mut Criterion) {
    let record = expert_game("50x50", 130_000);
    assert_eq!(record.steps(), 130_000);
    criterion.bench_function("replay/open 130,000 steps", |bencher| {
        bencher.iter(|| Timeline::new(record.clone()))
    });
    let timeline = Timeline::new(record);
    // The step before a checkpoint is the farthest from one.
    criterion.bench_function("replay/slowest seek", |bencher| {
        bencher.iter(|| timeline.at(black_box(126 * 1024 - 1)))
    });
}

criterion_group!(benches, frame, seek);
criterion_main!(benches);
