//! Launch and the leaderboard with 10,000 records on disk: `cargo bench --bench store`.

use std::fs;

use criterion::{Criterion, criterion_group, criterion_main};
use snake::store::{League, SaveSlot, Store};
use snake_engine::{BuiltIn, Record, Recorder, Setup};
use snake_pilot::Kind;

const RECORDS: usize = 10_000;

/// A whole game of the BFS pilot, about as long as a good player's.
fn game(board: BuiltIn) -> Record {
    let mut recorder = Recorder::new(Setup::new(board.map()).seed(1)).unwrap();
    let mut pilot = Kind::Bfs.pilot(1, 0);
    while !recorder.game().is_over() && recorder.game().steps() < 10_000 {
        let direction = pilot.steer(recorder.game().view(0));
        recorder.step(&[direction]);
    }
    let mut record = recorder.into_record();
    record.notes.steered_by = vec![snake_engine::Steerer::Player];
    record.notes.help.clear();
    record
}

/// A data folder with one unfinished game and `count` finished ones, shared out among `games`.
fn folder(games: &[Record], count: usize, has_own_names: bool) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    Store::in_folder(folder.path()).saves().save(&SaveSlot::new(), &games[0], None);
    fs::create_dir(folder.path().join("records")).unwrap();
    let mut namer = Store::in_memory();
    for (number, mut record) in games.iter().cycle().take(count).cloned().enumerate() {
        record.notes.played_millis = number as u64;
        let id = namer.records().keep(&record, &record.replay());
        let key =
            if has_own_names { namer.records().place(&id) } else { format!("records/copy {number}.json") };
        // Not through a store, which would wait for the disk 10,000 times.
        fs::write(folder.path().join(key), record.to_json()).unwrap();
    }
    folder
}

fn store(criterion: &mut Criterion) {
    let games: Vec<Record> = BuiltIn::all().map(game).collect();
    let leagues: Vec<League> = games.iter().map(League::of).collect();
    let cases = [
        ("one record", folder(&games, 1, true)),
        ("10,000 in one league", folder(&games[..1], RECORDS, true)),
        ("10,000 on all boards", folder(&games, RECORDS, true)),
        ("10,000 under other names", folder(&games, RECORDS, false)),
    ];
    for (name, folder) in cases {
        let open = || Store::in_folder(folder.path());
        assert!(!open().records().top(&leagues[0], 10).is_empty());

        let mut group = criterion.benchmark_group(name);
        group.bench_function("launch", |bencher| {
            bencher.iter(|| {
                let mut store = open();
                (store.settings().load(), store.saves().latest())
            });
        });
        group.bench_function("first top ten", |bencher| {
            bencher.iter(|| open().records().top(&leagues[0], 10))
        });
        let mut store = open();
        group.bench_function("best of every board", |bencher| {
            bencher.iter(|| leagues.iter().map(|league| store.records().top(league, 1)).collect::<Vec<_>>());
        });
    }
}

fn quick() -> Criterion {
    let second = std::time::Duration::from_secs(1);
    Criterion::default().sample_size(10).warm_up_time(second / 4).measurement_time(second)
}

criterion_group! { name = benches; config = quick(); targets = store }
criterion_main!(benches);
