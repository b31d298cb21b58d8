//! Reading a game's file.

use crate::chess::rules::{Ending, FenError, Impossibility};
use crate::chess::variants::FileProblem::{self, *};
use crate::chess::variants::testing::{TestGame, drawn, game};
use crate::chess::variants::{FILES, Library, Wanted, compile, fitting, shipped_text};

fn faults(text: &str) -> Vec<(Option<usize>, String, FileProblem)> {
    let faults = Library::default().read("x", &format!("extends = \"chess\"\n{text}")).unwrap_err();
    faults.into_iter().map(|it| (it.line, it.path.join("."), it.problem)).collect()
}

#[test]
fn every_shipped_file_is_sound_and_answers_to_each_of_its_names() {
    let library = Library::default();
    assert_eq!(library.games().count(), FILES.files().count());
    for game in library.games() {
        assert_eq!(
            library.read(&game.name, shipped_text(&game.name).unwrap()).err(),
            None,
            "{}",
            game.name
        );
        game.names().for_each(|name| assert_eq!(library.find(name).unwrap().name, game.name));
    }
}

#[test]
fn every_file_in_the_manual_is_sound() {
    let manual = [
        include_str!("../../../../docs/secretary/new-games.md"),
        include_str!("../../../../README.md"),
    ]
    .concat();
    let files: Vec<_> =
        manual.split("```toml\n").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect();
    assert!(files.len() >= 6);
    for file in files {
        assert_eq!(Library::default().read("x", file).err(), None, "{file}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let text = "castlng = false\nkings = \"royal\"\n[men]\nA = { name = \"ape\", move = \"N\" }\nP = { promotes_to = \"QZ\" }";
    let kings = Wanted::OneOf(vec!["mate", "freeze", "mate-last", "capture", "plain"]);
    let expected = [
        (2, "castlng", UnknownKey(Some("castling"))),
        (3, "kings", Needs(kings)),
        (5, "men.A.move", UnknownKey(Some("moves"))),
        (5, "men.A.moves", Missing),
        (6, "men.P.promotes_to", NoSuchMan('Z')),
    ];
    assert_eq!(
        faults(text),
        expected.map(|(line, key, problem)| (Some(line), key.into(), problem))
    );
    assert_eq!(
        faults("\n[options.odd]\nboard = \"17x8\""),
        [(Some(4), "options.odd.board".into(), Needs(Wanted::Board))]
    );
    assert!(matches!(faults("board = 8x8")[..], [(Some(2), _, Syntax(_))]));
}

#[test]
fn what_we_would_play_wrongly_is_refused() {
    let ignored = Impossibility::CheckIgnored { seat: "Black".into(), king: "e8".into() };
    for (text, problem) in [
        ("start = \"K@a1 K@c1 K@e1 k@e8 w\"", TooManyKings(2)),
        ("start = \"K@a1 R@e1 k@e8 w\"", Position(FenError::Impossible(ignored))),
        ("start = \"K@a1 k@e8 w\"", StartIsOver),
        ("explosions = true\nchecks_to_win = 3", CannotGoWith("explosions")),
        ("men.P.promotes_to = \"K\"", OnlyWith("kings = \"plain\"")),
        ("en_passant = { white = \"everywhere\", black = \"nowhere\" }", Needs(Wanted::OneZone)),
        ("race = { to = \"last rank\", men = \"P\" }", OnlyWith("must_promote_on = \"nowhere\"")),
        (
            "seats = [\"White\", \"Black\", \"Yellow\"]\nkings = \"capture\"\nlose_without = [\"P\"]\n\
             start = \"wK@e1 wP@c7 bK@a4 bP@b4 yK@g8 yP@g7 w\"",
            CannotGoWith("promotes_to"),
        ),
        ("men.Q.moves = \"gR2\"", Movement(crate::chess::rules::MovementError::Unfit('g'))),
        ("race.to = \"e9\"", NotAZone("e9".into())),
        ("perft = [20, 401]", Perft { depth: 2, stated: 401, counted: 400 }),
        (&"#\n".repeat(40_000), TooLarge),
    ] {
        assert_eq!(Vec::from_iter(faults(text).into_iter().map(|it| it.2)), [problem], "{text}");
    }
}

#[test]
fn a_file_from_a_word_processor_reads_as_a_clean_one() {
    let [clean, typed] = ["extends = \"chess\"", "extends\u{a0}= \u{201c}chess\u{201d}"]
        .map(|it| Library::default().read("x", it).unwrap());
    assert_eq!(clean.keys, typed.keys);
}

#[test]
fn a_draw_by_material_is_not_inherited_by_men_who_could_mate() {
    let result = |changes: &str| {
        let file = format!("extends = \"chess\"\nstart = \"K@a1 N@c3 k@e8 r@d5 w\"\n{changes}");
        let game = compile(&Library::default().read("x", &file).unwrap(), &[]).unwrap();
        TestGame { state: game.start(), game }.after("Nxd5").result()
    };
    assert_eq!(result(""), drawn(Ending::TooLittleMaterial));
    assert_eq!([result("men.N.moves = \"QN\""), result("race.to = \"h8\"")], [None, None]);
    assert_eq!(result("men.N.promotes_to = \"Q\""), None);
}

fn own_game(changes: &str) -> TestGame {
    let file = format!("extends = \"chess\"\n{changes}");
    let game = compile(&Library::default().read("x", &file).unwrap(), &[]).unwrap();
    TestGame { state: game.start(), game }
}

#[test]
fn a_hole_ahead_does_not_make_a_square_the_last_rank() {
    let legal = own_game("holes = \"d4-e5\"").legal();
    assert!(legal.contains(&"e2-e3".into()) && !legal.contains(&"e2-e3=Q".into()));
}

#[test]
fn a_man_may_move_otherwise_on_squares_that_have_no_name() {
    assert!(own_game("men.N.moves_in = { \"rank 1\" = \"D\" }").legal().contains(&"b1-b3".into()));
}

#[test]
fn a_man_lettered_x_is_not_taken_for_a_pawns_capture() {
    let table = own_game(
        "start = \"K@e1 X@c1 P@d2 k@e8 p@e3 w\"\nmen.X = { name = \"ox\", moves = \"B\" }",
    );
    let read =
        |text| crate::chess::notation::read(&table.game, &table.state, text, Default::default());
    assert!(read("Xe3").is_err() && read("dxe3").is_ok());
}

#[test]
fn a_files_name_keeps_its_accented_letters() {
    assert_eq!(crate::chess::variants::name_for("Übung_2"), "ubung-2");
}

#[test]
fn a_shuffled_array_has_its_usual_number_and_is_found_from_a_position() {
    let back = |number| game(&format!("chess960 array={number}"));
    for (number, row) in [(0, "bbqnnrkr"), (518, "rnbqkbnr"), (959, "rkrnnqbb")] {
        assert!(back(number).fen(&back(number).start()).starts_with(row), "{number}");
    }
    for number in [3, 100, 777] {
        let found = fitting(&game("chess960"), &back(number).fen(&back(number).start())).unwrap();
        assert_eq!(found.options(), [format!("array={number}")]);
    }
    assert!(fitting(&game("chess960"), "1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1").is_some());
}

#[test]
fn a_key_of_the_whole_game_is_not_lost_under_a_heading() {
    assert_eq!(faults("[men]\ncastling = false"), [(Some(3), "men.castling".into(), Misplaced)]);
    assert_eq!(
        faults("title = 'With holes'\n[zones]\nholes = \"d4\""),
        [(Some(4), "zones.holes".into(), Misplaced)]
    );
    for man in [r#"K = { stays_in = "home" }"#, r#"K = { moves_in = { home = "Q" } }"#] {
        let file = format!(
            "extends = 'chess'\ncastling = false\n[zones]\nhome = 'ranks 1-3'\n[men]\n{man}"
        );
        assert_eq!(Library::default().read("x", &file).err(), None);
    }
}
