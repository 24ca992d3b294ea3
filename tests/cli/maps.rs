//! Map files as people write them.

use serde_json::Value;

use crate::Desk;

#[test]
fn an_untidy_map_gives_its_clean_board_and_says_what_was_done() {
    let desk = Desk::new();
    desk.write("clean.txt", "#####\n#>1.#\n#..*#\n#####\n");
    desk.write("sent.txt", "    XXXXX\n    X>1.X\n    X..*X\n    XXXXX\n");
    let (status, output, errors) = desk.attempt("run --board sent.txt --seed 1 --moves R --json");
    let clean = desk.game("run --board clean.txt --seed 1 --moves R");
    assert_eq!((status, serde_json::from_str::<Value>(&output).unwrap()), (0, clean));
    assert!(
        errors.starts_with("note: sent.txt: ")
            && errors.contains("indentation")
            && errors.contains("X as a wall")
    );
}

#[test]
fn wrap_is_offered_to_a_map_that_needs_it() {
    let desk = Desk::new();
    desk.write("across.txt", "1..>\n....\n....\n....");
    desk.write("halves.txt", "1.#..\n..#..\n..#..\n..#..");
    desk.fails("run --board across.txt", 2, "add --wrap");
    desk.fails("--board halves.txt", 2, "add --wrap");
    let (status, _, errors) = desk.attempt("run --board halves.txt --moves R");
    assert!(status == 0 && errors.contains("add --wrap"), "{errors}");
    for map in ["across.txt", "halves.txt"] {
        desk.prints(&format!("run --board {map} --moves D --wrap"));
    }
}

#[test]
fn a_misspelt_board_gets_the_nearest_name() {
    Desk::new().fails("run --board clasic", 2, "Did you mean 'classic'?");
}
