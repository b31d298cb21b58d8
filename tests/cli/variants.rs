use serde_json::json;

use crate::club::Club;

const CAMELS: &str =
    "title = \"Camels\"\nextends = \"chess\"\n[men]\nN = { name = \"camel\", moves = \"C\" }\n";

#[test]
fn a_file_is_a_game_with_no_config() {
    let club = Club::of(&[]);
    // As Notepad saves it.
    club.write("camels.toml", format!("\u{feff}{}", CAMELS.replace('\n', "\r\n")));
    let run = |command: &str| club.run(command, &["--config", "missing.toml"]);
    assert_eq!(run("perft camels.toml 1"), "20\n");
    assert!(run("position camels.toml --moves Nc4 --json").contains("\"g8-f5\""));
    // The fool's mate needs the camel gone from g1, since he could take on h4.
    assert_eq!(run("suggest camels.toml --moves f3,e5,g4,a6,Nf4"), "d8-h4\n");
    assert!(run("rules camels.toml").contains("camel"));
    assert!(run("variant check camels.toml").contains("the first player has 20 moves"));
}

#[test]
fn a_fault_is_named_with_its_line_and_the_key_that_may_be_meant() {
    let club = Club::of(&[]);
    club.write("camels.toml", CAMELS.replace("[men]", "castlng = false\n[men]"));
    for command in ["variant check camels.toml", "variant add camels.toml"] {
        let refusal = club.refusal(command);
        assert!(refusal.contains("line 3") && refusal.contains("castling"), "{refusal}");
    }
    assert!(!club.run("variant list", &[]).contains("camels"));
}

#[test]
fn an_option_cannot_have_a_name_that_a_challenge_reads_otherwise() {
    let club = Club::of(&[]);
    for (name, is_free) in [("quiet", true), ("random", false), ("unrated", false)] {
        club.write("camels.toml", format!("{CAMELS}[options.{name}]\ncastling = false\n"));
        assert_eq!(
            club.attempt("variant check camels.toml", &[]).status.success(),
            is_free,
            "{name}"
        );
    }
}

#[test]
fn a_changed_file_is_a_new_version_and_a_game_keeps_its_own() {
    let club = Club::of(&["Anna", "Ben"]);
    let changed = CAMELS.replace("\"C\"", "\"Z\"");
    for (file, said) in [(CAMELS, "Added Camels"), (&changed, "now at version 2")] {
        club.write("camels.toml", file);
        assert!(club.run("variant add camels.toml", &[]).contains(said));
        club.run("game new camels Anna Ben --moves e4", &[]);
    }
    assert!(club.run("variant add camels.toml", &[]).contains("unchanged"));
    std::fs::remove_file(club.0.path().join("camels.toml")).unwrap();
    assert_eq!(club.json("variant show camels")["file"], json!(changed));
    assert_eq!(club.json("variant show camels --version 1")["file"], json!(CAMELS));
    let allows = |game, mv| {
        club.json(&format!("game show {game}"))["legal"].as_array().unwrap().contains(&json!(mv))
    };
    assert_eq!([allows(1, "b8-c5"), allows(1, "b8-d5")], [true, false]);
    assert_eq!([allows(2, "b8-c5"), allows(2, "b8-d5")], [false, true]);
    club.run("check", &[]);
}

#[test]
fn a_file_cannot_take_the_name_of_another_game() {
    let club = Club::of(&[]);
    club.write("atomic.toml", CAMELS);
    assert!(club.refusal("variant add atomic.toml").contains("already names Atomic"));
}

#[test]
fn a_section_of_an_ini_file_comes_in_or_is_refused_by_its_key() {
    let club = Club::of(&[]);
    club.write("variants.ini", "[slow:chess]\ndoubleStep = false\n[four:chess]\nconnectN = 4\n");
    let sections = club.json("variant import variants.ini");
    assert_eq!(sections[0], json!({"name": "slow", "refused": null}));
    assert!(sections[1]["refused"].as_str().unwrap().contains("connectN"));
    assert!(club.refusal("variant import variants.ini four").contains("connectN"));
    club.write("slow.toml", club.run("variant import variants.ini slow", &[]));
    assert_eq!(club.run("perft slow.toml 1", &[]), "12\n");
}

#[test]
fn a_drop_is_read_however_another_program_or_a_person_spaces_it() {
    let club = Club::of(&["Anna", "Ben"]);
    for (game, drops) in (1..).zip(["@e4 P@e5", "P @e4 P at e5"]) {
        let tags = format!("[Round \"{game}\"]\n[White \"Anna\"]\n[Black \"Ben\"]");
        let moves = format!("1. e4 d5 2. exd5 Qxd5 3. {drops} 1-0");
        club.write("game.pgn", format!("{tags}\n[Variant \"Crazyhouse\"]\n\n{moves}\n"));
        club.run("game import game.pgn", &[]);
        let moves = club.json(&format!("game show {game}"))["moves"].take();
        assert_eq!([&moves[4], &moves[5]], ["P@e4", "P@e5"]);
    }
}

#[test]
fn an_export_reads_back_whatever_the_game_and_its_men_are_called() {
    let club = Club::of(&["Anna", "Ben"]);
    let men = "O = { name = 'owl', moves = 'N' }\nX = { name = 'ox', moves = 'K' }\nP = { promotes_to = 'QOX' }";
    club.write("normal.toml", format!("title = 'Normal'\nextends = 'chess'\n[men]\n{men}"));
    club.run("variant add normal.toml", &[]);
    let from = ["--from", "4k3/8/8/8/4X3/5p2/3O4/K7 w - - 0 1"];
    club.run("game new normal Anna Ben", &from);
    club.run("arbiter move 1 Od2xf3 --reason so", &[]);
    club.write("own.pgn", club.run("game export 1", &[]));
    club.run("game import own.pgn --live --again", &[]);
    assert_eq!(club.json("game show 2")["moves"], json!(["d2-f3"]));
}

#[test]
fn a_win_of_one_in_three_and_a_lost_turn_of_one_in_two_read_back() {
    let three =
        "board = '8x8'\nseats = ['White', 'Black', 'Yellow']\nstart = 'wK@e1 bK@a5 yK@e8 w'";
    let two = "board = '4x4'\nstart = 'ppkp/pppp/4/K3 w'\n[men]\nP = { moves = 'fcF', long_step = 1 }\nK = { moves = 'sW' }";
    for (file, players, moves) in
        [(three, "Anna Ben Cleo", &["Ke2"][..]), (two, "Anna Ben", &["Kb1", "Kc1"])]
    {
        let club = Club::of(&["Anna", "Ben", "Cleo"]);
        club.write(
            "odd.toml",
            format!(
                "title = 'Odd'\nextends = 'chess'\nkings = 'capture'\ncastling = false\n{file}"
            ),
        );
        club.run("variant add odd.toml", &[]);
        club.run(&format!("game new odd {players}"), &[]);
        moves.iter().for_each(|it| drop(club.run("arbiter move 1 --reason so", &[it])));
        club.run("arbiter result 1 --winners white --reason so", &[]);
        club.write("own.pgn", club.run("game export 1", &[]));
        club.run("game import own.pgn --again", &[]);
        let [played, read] = [1, 2].map(|id| club.json(&format!("game show {id}")));
        assert_eq!((&read["moves"], &read["winners"]), (&played["moves"], &played["winners"]));
    }
}
