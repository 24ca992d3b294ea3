//! Record files and challenge codes: what is written is read back, and anything else is refused.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use snake_engine::RecordError::{Damaged, Newer, NotARecord, TooLarge};
use snake_engine::{
    BuiltIn, Direction, Help, Map, Notes, Origin, Record, RecordError, Recorder, Rule, Setup, Speed,
    SplitMix64, Steerer,
};

const DRAWN: [&str; 3] = [
    "##########\n#.>>1..*.#\n#A......A#\n#........#\n#..B..B.*#\n#........#\n##########",
    "1.......\n........\n....2<<.\n........\n.v......\n.>3.....\n........",
    "........\n..##....\n........\n........\n....#...\n........",
];

/// Plays moves that are mostly safe, so that games are long and still end in every way.
fn wander(setup: Setup, steps: usize) -> Record {
    let mut dice = SplitMix64::new(setup.seed);
    let mut recorder = Recorder::new(setup).unwrap();
    for _ in 0..steps {
        let mut steer = |index| {
            let roll = dice.next_u64() as usize;
            let safe: Vec<_> = recorder.game().view(index).safe_directions().collect();
            if safe.is_empty() || roll.is_multiple_of(199) {
                Direction::ALL[roll % 4]
            } else {
                safe[roll % safe.len()]
            }
        };
        let directions: Vec<_> = (0..recorder.game().snakes().len()).map(&mut steer).collect();
        recorder.step(&directions);
    }
    recorder.into_record()
}

fn scripted(board: &str, moves: &str) -> Record {
    let mut recorder = Recorder::new(Setup::new(board.parse().unwrap()).seed(7)).unwrap();
    for letter in moves.chars() {
        recorder.step(&[Direction::from_letter(letter).unwrap()]);
    }
    recorder.into_record()
}

fn any_record() -> impl Strategy<Value = Record> {
    let map = prop_oneof![
        prop::sample::select(BuiltIn::all().collect::<Vec<_>>()).prop_map(BuiltIn::map),
        (6..30_usize, 6..30_usize).prop_map(|(width, height)| Map::open(width, height).unwrap()),
        prop::sample::select(&DRAWN).prop_map(|text| Map::from_text(text).unwrap()),
    ];
    let choices = (map, any::<[bool; 3]>(), 1..=99_u8, 20..=2000_u32, any::<u64>(), 1..=4_usize);
    (choices, 0..400_usize).prop_map(|((map, [wrap, bonus, rush], food, millis, seed, snakes), steps)| {
        let setup = Setup::new(map)
            .with(Rule::Wrap, wrap)
            .with(Rule::Bonus, bonus)
            .with(Rule::Rush, rush)
            .with(Rule::Food, food);
        wander(setup.speed(Speed::from_millis(millis).unwrap()).seed(seed).snakes(snakes), steps)
    })
}

fn any_origin() -> impl Strategy<Value = Origin> {
    prop_oneof![
        prop::sample::select(vec![
            Origin::Unknown,
            Origin::Free,
            Origin::Daily("2026-12-25".parse().unwrap())
        ]),
        any::<String>().prop_map(Origin::Level),
        any::<String>().prop_map(Origin::OwnLevel),
    ]
}

fn any_help() -> impl Strategy<Value = Vec<Help>> {
    use Help::{Other, Par, PlayedOn, Rewound, SpeedChanged, Steered, TurnBased};
    let computers = [Steerer::NAMELESS, Steerer::Pilot("expert".into()), Steerer::Bot("a:b".into())];
    let all =
        [&computers.map(Steered)[..], &[Rewound, SpeedChanged, TurnBased, PlayedOn, Par, Other]].concat();
    prop::sample::subsequence(all, 0..3)
}

fn any_edits() -> impl Strategy<Value = Vec<(Index, u8, u8)>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"0123456789.#*<>^vAB\",{}[]-"[..])];
    prop::collection::vec((any::<Index>(), byte, 0..8_u8), 1..4)
}

fn mutate(mut bytes: Vec<u8>, edits: &[(Index, u8, u8)]) -> Vec<u8> {
    for &(place, byte, kind) in edits {
        let at = place.index(bytes.len() + 1);
        match kind {
            0 => bytes.truncate(at),
            _ if kind == 1 || at == bytes.len() => bytes.insert(at, byte),
            2 => drop(bytes.remove(at)),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

/// Changes a code's bytes and puts the checksum right, as only a forger would.
fn forged(record: &Record, change: impl FnOnce(Vec<u8>) -> Vec<u8>) -> Result<Record, RecordError> {
    let code = record.to_code();
    let (version, body) = code.split_once('-').unwrap();
    let mut bytes = BASE64.decode(body).unwrap();
    bytes.truncate(bytes.len() - 4);
    let mut bytes = change(bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Record::from_code(&format!("{version}-{}", BASE64.encode(bytes)))
}

fn edited(record: &Record, edit: impl FnOnce(&mut Value)) -> Result<Record, RecordError> {
    let mut value = serde_json::from_str(&record.to_json()).unwrap();
    edit(&mut value);
    Record::from_json(&value.to_string())
}

/// A valid record is the one that playing its moves again would write.
fn assert_valid(record: &Record) {
    let mut again = Recorder::new(record.setup().clone()).unwrap();
    for step in 0..record.steps() as usize {
        let directions: Vec<_> =
            record.moves().iter().map(|it| it.get(step).unwrap_or(Direction::Up)).collect();
        again.step(&directions);
    }
    assert_eq!((again.record().moves(), again.game()), (record.moves(), &record.replay()));
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_file_keeps_everything(mut record in any_record(), origin in any_origin(), help in any_help(), name: String, millis: u64, id: Option<u64>) {
        record.notes.steered_by = vec![snake_engine::Steerer::Player; record.moves().len()];
        (record.notes.origin, record.notes.help) = (origin, help);
        (record.notes.name, record.notes.played_millis, record.notes.id) = (name, millis, id);
        prop_assert_eq!(record.to_json().parse(), Ok(record));
    }

    #[test]
    fn a_code_keeps_the_game_and_is_safe_in_a_link(record in any_record()) {
        let code = record.to_code();
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        let mut read: Record = code.parse().unwrap();
        read.notes = Notes::default();
        prop_assert_eq!(read, record);
    }

    #[test]
    fn a_code_keeps_what_the_game_was_and_nothing_personal(mut record in any_record(), origin in any_origin(), help in any_help()) {
        let steerers = [Steerer::Player, Steerer::Pilot("rookie".into()), Steerer::Bot("小明".into()), Steerer::NAMELESS];
        let sent = Notes { help, ..Notes::new(origin, steerers[..record.moves().len()].into(), String::new()) };
        record.notes = Notes { name: "Mei".into(), played_millis: 9, id: Some(1), ..sent.clone() };
        let mut read: Record = record.to_code().parse().unwrap();
        read.notes.board_name.clear();
        prop_assert_eq!((read.moves(), &read.notes), (record.moves(), &sent));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_mutated_file_is_refused_or_valid(record in any_record(), edits in any_edits()) {
        let bytes = mutate(record.to_json().into_bytes(), &edits);
        if let Ok(read) = String::from_utf8_lossy(&bytes).parse() {
            assert_valid(&read);
        }
    }

    #[test]
    fn a_forged_code_is_refused_or_valid(mut record in any_record(), origin in any_origin(), edits in any_edits()) {
        record.notes.origin = origin;
        if let Ok(read) = forged(&record, |bytes| mutate(bytes, &edits)) {
            assert_valid(&read);
        }
    }
}

#[test]
fn codes_of_named_boards_are_short_and_know_their_board() {
    let sizes = ["7x7", "30x30", "256x256", "256x4"].map(str::to_owned);
    for name in BuiltIn::all().map(|board| board.name().to_owned()).chain(sizes) {
        for (snakes, steps) in (1..=4).flat_map(|snakes| [0, 1, 500].map(|steps| (snakes, steps))) {
            let record = wander(Setup::new(name.parse().unwrap()).seed(u64::MAX).snakes(snakes), steps);
            let code = Record::from_json(&record.to_json()).unwrap().to_code();
            assert!(code.len() <= 60 + record.moves().iter().map(|it| it.len() / 2).sum::<usize>(), "{code}");
            assert_eq!(Record::from_code(&code).unwrap().notes.board_name, name);
        }
    }
}

/// The example in `docs/contributors/formats.md`.
fn with_notes() -> Record {
    let mut record = scripted("4x4", "UR");
    record.notes = Notes::new(Origin::Free, vec![Steerer::Player], "4x4".into());
    record.notes.add_help(Help::Rewound);
    record
}

#[test]
fn version_2_is_version_1_followed_by_notes_and_passes_over_a_later_note() {
    let (plain, noted) = (scripted("4x4", "UR"), with_notes());
    let bytes = |record: &Record| BASE64.decode(&record.to_code()[7..]).map(|it| it[..it.len() - 4].to_vec());
    assert_eq!((&plain.to_code()[..7], &noted.to_code()[..7]), ("snake1-", "snake2-"));
    assert_eq!(
        bytes(&noted),
        Ok([&bytes(&plain).unwrap()[..], b"o\x04freeh\x07rewounds\x06player"].concat())
    );
    assert_eq!(forged(&noted, |bytes| [&bytes[..], b"z\x02hi"].concat()), Ok(noted.clone()));
    assert!(matches!(forged(&noted, |bytes| [bytes, b"s\x00".repeat(1000)].concat()), Err(Damaged(_))));
}

#[test]
fn help_that_a_later_version_names_still_costs_the_rank() {
    let read = edited(&with_notes(), |it| it["notes"]["help"] = json!(["hint"])).unwrap();
    assert_eq!(read.notes.help, [Help::Other]);
}

#[test]
fn a_large_drawn_map_is_packed() {
    let map = format!("{}\n", ".".repeat(255) + "#").repeat(256);
    let record = scripted(&map, "");
    assert!(record.to_code().len() < 1500);
    assert_eq!(Record::from_code(&record.to_code()), Ok(record));
}

#[test]
fn a_code_survives_mail_and_links() {
    let code = scripted("garden", "URDR").to_code();
    let (head, tail) = code.split_at(20);
    for text in [
        format!("  {head}\r\n  {tail}\n"),
        format!("\u{FEFF}{head}\u{200B}\u{3000}{tail}"),
        format!("https://example.org/snake/?a=1#{code}"),
        format!("```\n{code}\n```"),
        format!("“{code}”。"),
        format!("<https://example.org/#{code}>."),
        format!("https://example.org/#{head}%20%0A{tail}"),
    ] {
        assert_eq!(text.parse::<Record>().unwrap().to_code(), code, "{text}");
    }
}

/// The ways in which people send `code`.
fn messages(code: &str) -> Vec<String> {
    let (head, tail) = code.split_at(20);
    let around = [
        ("Beat my score: ", ""),
        ("来挑战：", "加油"),
        ("https://example.org/snake2-game/#", " good luck #snake"),
        ("https://example.org/?to=https%3A%2F%2Fexample.org%2F%23", "&from=chat"),
        ("（", "）"),
        ("**", "**"),
        ("__", "__"),
        ("[snake1-AAE…](https://example.org/#", ")"),
        ("100% sure: ", "A"),
        ("", "\n-- \nSent from my phone"),
    ];
    let changed = [
        code.replacen('s', "S", 1),
        format!("Mei wrote:\r\n>> {head}\r\n>> {tail}\r\n>> Good luck"),
        format!("{head}=\r\n{tail}"),
        code.replace('_', "\\_").replace('-', "\\-"),
        code.replace('_', "%5F"),
        code.replace("--", "—"),
    ];
    around.iter().map(|(before, after)| format!("{before}{code}{after}")).chain(changed).collect()
}

#[test]
fn a_code_is_found_wherever_it_stands_and_a_damaged_one_is_still_refused() {
    // Every length of the last Base64 group, with dashes and underscores from the seed.
    for steps in [0, 4, 8, 12, 500] {
        let code = wander(Setup::new("garden".parse().unwrap()).seed(0xFFFF_FFBE_EFFB_FFFF), steps).to_code();
        assert!(code.contains('_') && code.contains("--"), "{code}");
        for text in messages(&code) {
            assert_eq!(text.parse::<Record>().map(|record| record.to_code()), Ok(code.clone()), "{text}");
        }
        for damaged in [code[..code.len() - 2].to_owned(), format!("{}Q{}", &code[..25], &code[25..])] {
            for text in messages(&damaged) {
                assert!(matches!(text.parse::<Record>(), Err(Damaged(_))), "{text}");
            }
        }
    }
}

#[test]
fn words_that_only_resemble_a_code_are_not_one() {
    let code = scripted("garden", "UR").to_code();
    let map = format!("; my best: {code}\n....\n....\n....\n....");
    for text in ["Play snake 1 - it is the best of them all", "https://example.org/snake2-game/", &map] {
        assert_eq!(text.parse::<Record>(), Err(NotARecord), "{text}");
    }
    assert!(matches!(Record::from_code(&"snake1-".repeat(20_000)), Err(Damaged(_))));
}

#[test]
fn every_cut_and_every_altered_character_of_a_code_is_noticed() {
    let code = scripted("garden", "URDRURDR").to_code();
    for at in "snake1-".len()..code.len() {
        assert!(matches!(Record::from_code(&code[..at]), Err(Damaged(_))), "cut at {at}");
        for other in ('A'..='Z').chain(['-', '_', '0', '=', '蛇']).filter(|&it| !code[at..].starts_with(it))
        {
            let altered = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            assert!(matches!(Record::from_code(&altered), Err(Damaged(_))), "{altered}");
        }
    }
}

#[test]
fn every_cut_of_a_file_is_noticed() {
    let text = scripted("4x4", "UR").to_json();
    for at in 1..text.trim_end().len() {
        assert!(matches!(text[..at].parse::<Record>(), Err(Damaged(_))), "{}", &text[..at]);
    }
}

#[test]
fn other_texts_are_told_apart_from_damaged_records() {
    let others = ["", "garden", "snake-eyes", "https://example.org/#top", "[1]", "{}", r#"{"format": 9}"#];
    for text in others.into_iter().chain(DRAWN).chain([r#"{"snake": "backup", "records": [{"#]) {
        assert_eq!(text.parse::<Record>(), Err(NotARecord), "{text}");
    }
}

#[test]
fn what_a_later_version_adds_is_refused_by_name_unless_it_is_a_note() {
    let record = scripted("garden", "UR");
    let newer = |what: &str| Err(Newer(what.to_owned()));
    assert_eq!(edited(&record, |it| it["notes"]["mood"] = json!(["calm"])), Ok(record.clone()));
    assert_eq!(edited(&record, |it| it["setup"]["rules"]["ice"] = true.into()), newer("the rule \"ice\""));
    assert_eq!(Record::from_json(r#"{"snake": "record", "format": 2}"#), newer("record format 2"));
    assert_eq!(Record::from_code("snake3-AAAA"), newer("code version 3"));
    let with_byte =
        |at: usize, byte| forged(&record, |bytes| [&bytes[..at], &[byte], &bytes[at + 1..]].concat());
    // Every rule but food has a flag. The first byte holds seven, and this is the next that is free.
    let next_flag = 1 << (snake_engine::Rule::ALL.len() - 1 - 7);
    assert_eq!(
        forged(&record, |bytes| [&[0x80, next_flag], &bytes[1..]].concat()),
        newer("one of its rules")
    );
    assert_eq!(forged(&record, |bytes| [&[0x80, 0x10], &bytes[1..]].concat()), newer("one of its rules"));
    assert_eq!(with_byte(12, 200), newer("built-in board number 200"));
}

#[test]
fn moves_that_cannot_belong_to_the_game_are_refused() {
    let record = scripted("4x4", "");
    let with_moves = |moves: Value| edited(&record, |it| it["moves"] = moves).map(|it| it.steps());
    let moves = |count: u64, byte: u8| json!({ "count": count, "packed": BASE64.encode([byte]) });
    let damaged = |cause: &str| Err(Damaged(cause.to_owned()));
    assert_eq!(with_moves(json!([moves(2, 0b0101)])), Ok(2));
    assert_eq!(with_moves(json!([moves(3, 0b010101)])), damaged("snake 1 has moves after its last step, 2"));
    assert_eq!(with_moves(json!([moves(1, 0b11)])), damaged("snake 1 cannot make its move 1"));
    assert_eq!(
        with_moves(json!([moves(1, 0b0101)])),
        damaged("the packed moves are not the 1 that it counts")
    );
    assert_eq!(with_moves(json!([moves(9, 0)])), damaged("the packed moves are not the 9 that it counts"));
    assert_eq!(with_moves(json!([])), damaged("it has moves for 0 snakes, not for 1 to 4"));
    assert_eq!(
        with_moves(json!([moves(1, 1), moves(1, 1)])),
        damaged("its board and its moves differ in the number of snakes")
    );
}

#[test]
fn claims_past_the_limits_are_refused() {
    let record = scripted("garden", "");
    for count in [Record::MAX_MOVES + 1, u64::MAX] {
        assert_eq!(edited(&record, |it| it["moves"][0]["count"] = count.into()), Err(TooLarge));
    }
    assert_eq!(edited(&record, |it| it["setup"]["board"] = vec![""; 200_000].into()), Err(TooLarge));
    for (open, close) in [("[", "]"), ("{\"a\":", "}")] {
        let nests = vec![format!("{}0{}", open.repeat(100), close.repeat(100)); 1001].join(",");
        assert_eq!(Record::from_json(&format!("{{\"format\": [{nests}]}}")), Err(TooLarge));
    }
    assert_eq!(
        forged(&record, |bytes| [&bytes[..14], &[0xFF, 0xFF, 0xFF, 0xFF, 0x7F]].concat()),
        Err(TooLarge)
    );
}
