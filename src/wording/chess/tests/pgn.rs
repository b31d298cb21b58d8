use crate::chess::pgn::read;
use crate::language::{Worded, english};

fn refusal(text: &str) -> String {
    read(text.as_bytes(), None).unwrap_err().words(english())
}

#[test]
fn an_error_names_the_game_the_line_and_the_move() {
    let error = refusal("1. e4 *\r\n\r\n[Event \"x\"]\r\n1. d4 {a\r\nb} d5 2. c4\r\nKe6 3. e3");
    assert!(error.starts_with("game 2, line 6, move 2 of Black, \"Ke6\": "), "{error}");
}

#[test]
fn faults_are_refused_by_name() {
    for (text, expected) in [
        (" {nothing} ", "holds no games"),
        ("[SetUp \"1\"]\n[FEN \"8/8/8/8/8/8/8/7K w - - 0 1\"]", "game 1, line 2: "),
        ("[SetUp \"1\"] 1. e4", "no FEN tag gives it"),
        ("e4 *\n[Variant \"Bughouse\"]", "game 2, line 2: there is no game called \"Bughouse\""),
        ("[Variant \"tess\"]\n[Options \"fog\"]", "line 2: tess has no option \"fog\""),
        ("1. e4\n{open", "line 2: the comment"),
        ("1. e4 {open\n[Event \"x\"]\n1. d4 {closed} d5", "line 1: the comment"),
        ("1. e4 (1. d4\n[Event \"x\"]", "line 1: the variation"),
        ("1. e4 )", "closes nothing"),
        ("[White Ann]", "is not a tag"),
        ("1. e4 -- 2. d4", "this is a null move"),
        ("[Result \"1-0\"]\n1. e4 0-1", "Result tag on line 1"),
        ("1. f3 e5 2. g4 Qh4 1-0", "given as 1-0, but the moves end in 0-1"),
        ("[Variant \"corner\"] 1-0", "written like 0-1-0-0"),
    ] {
        assert!(refusal(text).contains(expected), "{text}: {}", refusal(text));
    }
}
