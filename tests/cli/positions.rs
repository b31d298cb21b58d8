use serde_json::{Value, json};

use crate::club::Club;

#[test]
fn position_traces_a_game_to_its_result() {
    let traced =
        Club::of(&[]).run("position chess --json --trace --moves", &["1. f3 e5 2. g2g4 Q-R5"]);
    let lines: Vec<Value> =
        traced.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((lines.len(), lines[0]["legal"].as_array().unwrap().len()), (5, 20));
    let position = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    assert_eq!(
        lines[4],
        json!({"to_move": null, "legal": [], "frozen": [], "winners": ["black"], "position": position})
    );
}

#[test]
fn each_traced_board_is_drawn_as_it_would_be_by_itself() {
    let club = Club::of(&[]);
    let alone =
        ["", "e4", "e4 f5", "e4 f5 Qh5"].map(|it| club.run("position chess --moves", &[it]));
    let traced = club.run("position chess --trace --moves", &["e4 f5 Qh5"]);
    assert!(alone.iter().all(|board| traced.contains(board.trim_end())), "{traced}");
}

#[test]
fn a_bad_move_is_named_by_its_place() {
    assert!(Club::of(&[]).refusal("position chess --moves e4,e5,Ke3").contains("move 3, Ke3"));
}

#[test]
fn perft_suggest_rules_and_pictures_need_no_config() {
    let club = Club::of(&[]);
    let run = |command: &str| club.run(command, &["--config", "missing.toml"]);
    assert_eq!(run("perft corner 3 --option players=2"), "2688\n");
    assert_eq!(run("suggest chess --moves f3,e5,g4"), "d8-h4\n");
    assert!(run("rules vierschach").contains("Lutze"));
    assert!(!run("position tess --png board.png").contains('\u{1b}'));
    assert!(club.read("board.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_position_and_a_game_are_written_as_pages() {
    let club = Club::of(&["Anna", "Ben"]);
    club.run("game new chess Anna Ben", &[]);
    for command in ["position tess --moves Bb22-Bb32", "game show 1"] {
        club.run(command, &["--html", "board.html"]);
        let page = String::from_utf8(club.read("board.html")).unwrap();
        let fragment = page.split_once("\"fragment\":\"").unwrap().1.split_once('"').unwrap().0;
        assert_eq!(fragment.split('.').count(), 2, "a version and a board, and no ticket");
    }
    assert!(
        club.refusal("game show 1 --html no/board.html").contains("cannot write no/board.html")
    );
}

#[test]
fn read_calls_a_games_own_men_by_their_names() {
    let mut fourpost = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fourpost"));
    let said = fourpost.args(["read", "capablanca"]).write_stdin("Ac1-c5").output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&said).contains("Your archbishop on c1"));
}

#[test]
fn read_says_what_we_would_make_of_some_words_and_why() {
    let read = |words: &str, flags: &[&str]| {
        let mut fourpost = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fourpost"));
        fourpost.args(["read", "chess", "--moves", "e4 e5"]).args(flags).write_stdin(words);
        String::from_utf8(fourpost.assert().success().get_output().stdout.clone()).unwrap()
    };
    assert!(read("I'll play Nf3, thanks", &[]).contains("act: g1-f3."));
    assert!(read("Nf4", &[]).contains("refuse: Nf4."));
    assert!(read("Lovely day", &[]).starts_with("| Lovely day\nnothing:"));
    let asked: Value = serde_json::from_str(&read("Nf3\nSorry, I meant d4", &["--json"])).unwrap();
    let command = &asked["commands"][0];
    assert_eq!((&command["verdict"], &command["meaning"]), (&json!("ask"), &json!("d2-d4")));
    assert!(command["why"].as_str().unwrap().contains("correct"));
}

#[test]
fn every_command_about_a_board_starts_from_a_set_position() {
    let (club, ending) = (Club::of(&["Anna", "Ben"]), "6k1/5ppp/8/8/8/8/8/R3K3 b Q - 0 39");
    assert_eq!(club.run("perft chess 1 --from", &[ending]), "8\n");
    assert_eq!(club.run("suggest chess --moves Kh8 --from", &[ending]), "a1-a8\n");
    club.run("game new chess Anna Ben --from", &[ending]);
    let game = club.json("game show 1");
    assert_eq!([&game["position"], &game["to_move"]], [ending, "black"]);
    club.run("season new Gambits chess Anna Ben --moves e4,e5,f4", &[]);
    assert_eq!(club.json("game show 2")["moves"], json!(["e2-e4", "e7-e5", "f2-f4"]));
    assert!(club.refusal("game new chess Anna Ben --moves f3,e5,g4,Qh4").contains("checkmate"));
    assert!(club.refusal("position chess --from 8/8").contains("who is to move"));
    club.run("check", &[]);
}
