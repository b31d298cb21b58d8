//! A club's old games.

use std::fs;

use serde_json::json;

use crate::club::Club;

fn game(white: &str, black: &str, date: &str, moves: &str) -> String {
    format!(
        "[Event \"Cup\"]\n[Date \"{date}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n"
    )
}

fn page(club: &Club, path: &str) -> String {
    club.run("publish site", &[]);
    String::from_utf8(club.read(&format!("site/{path}"))).unwrap()
}

/// All that is published, in small letters.
fn site(club: &Club) -> String {
    let mut text = page(club, "index.html") + &page(club, "players.html");
    for folder in ["games", "players", "years"] {
        for file in fs::read_dir(club.0.path().join("site").join(folder)).unwrap() {
            let path = file.unwrap().path();
            text +=
                &(fs::read_to_string(&path).unwrap() + path.file_name().unwrap().to_str().unwrap());
        }
    }
    text.to_lowercase()
}

#[test]
fn an_old_game_is_published_under_its_own_year_with_its_notes() {
    let club = Club::of(&[]);
    let noted = "1. f3 $2 {<b>Too</b> slow. [%clk 0:01]} e5 (1... d5 $14) 0-1";
    club.write(
        "old.pgn",
        game("NN", "NN", "1998.03.??", noted) + &game("A", "B", "????.??.??", "1-0"),
    );
    assert_eq!(club.run("game import old.pgn", &[]), "1\n2\n");
    assert!(page(&club, "years/1998.html").contains("1998-03<"));
    assert!(page(&club, "years/undated.html").contains("games/2.html"));
    let shown = page(&club, "games/1.html");
    assert!(
        shown.contains("? &lt;b&gt;Too&lt;/b&gt; slow.<") && shown.contains("(1... d5 +&#x3D;)"),
        "{shown}"
    );
    assert!(shown.contains(">Cup<") && !shown.contains("Begun") && !shown.contains("%clk"));
    assert_eq!(page(&club, "games/1.pgn").trim(), club.run("game export 1", &[]).trim());
    assert_eq!(club.json("report")["games"]["ended"], 0);
}

#[test]
fn games_that_our_laws_would_have_ended_come_in_unrated_and_pass_the_check() {
    let club = Club::of(&["Anna", "Ben"]);
    let tagged = |tag: &str, moves| format!("{tag}\n{}", game("Anna", "Ben", "1990", moves));
    let games = [
        game("Anna", "Ben", "1990", &format!("{} e4 1-0", "Nf3 Nf6 Ng1 Ng8 ".repeat(40))),
        tagged("[FEN \"7k/8/8/8/8/8/r7/K7 w - - 0 60\"]", "60. Kxa2 Kg7 61. Kb2 1/2-1/2"),
        tagged("[Termination \"abandoned\"]", "1. e4 *"),
        tagged("[Result \"0-0\"]", "1. d4 0-0"),
    ];
    club.write("old.pgn", games.concat());
    club.run("game import old.pgn", &[]);
    let shown = [1, 2, 3, 4].map(|id| club.json(&format!("game show {id}")));
    assert_eq!(shown.each_ref().map(|it| it["ply"].as_u64().unwrap()), [161, 3, 1, 1]);
    assert_eq!((&shown[2]["status"], &shown[3]["both_lost"]), (&json!("annulled"), &json!(true)));
    assert!(!club.run("ratings chess", &[]).contains("Anna"));
    club.run("check", &[]);

    club.write("again.pgn", club.run("game export 1 2 3 4", &[]));
    assert_eq!(club.json("game import again.pgn")["already_here"].as_array().unwrap().len(), 4);
}

#[test]
fn names_are_matched_only_where_one_member_is_meant() {
    let club = Club::of(&["Fritz Müller", "Franz Müller"]);
    let games = [("Mueller, Fritz", "Morphy, Paul"), ("Müller, F.", "Paul Morphy")];
    club.write(
        "old.pgn",
        games.map(|(white, black)| game(white, black, "1998", "1. e4 1-0")).concat(),
    );
    let said = club.run("game import old.pgn --dry-run", &[]);
    for line in [
        "\"Mueller, Fritz\" is the member Fritz Müller.",
        "\"Morphy, Paul\" is new",
        "If it means Franz Müller or Fritz Müller,",
    ] {
        assert!(said.contains(line), "{said}");
    }
    assert_eq!(club.json("game list"), json!([]));

    club.run("game import old.pgn --name", &["Müller, F.=Franz Müller"]);
    assert_eq!(club.json("game show 1")["players"], json!(["Fritz Müller", "Morphy, Paul"]));
    assert_eq!(club.json("game show 2")["players"], json!(["Franz Müller", "Morphy, Paul"]));
    assert!(club.run("game export 2", &[]).contains("[White \"Müller, F.\"]"));
}

#[test]
fn a_wish_not_to_be_named_covers_tags_comments_and_other_spellings() {
    for (wish, is_erased) in
        [("player set Fritz publish off", false), ("player forget Fritz --yes", true)]
    {
        let club = Club::of(&["Fritz Müller"]);
        let own = game(
            "Muller, Fritz",
            "Berg",
            "1998",
            "1. e4 {Fritz's choice} (1. d4 {says Muller, as FMüller98}) 1-0",
        );
        let other = game(
            "Müller, F.",
            "Berg",
            "1999",
            "1. d4 {after MUELLER, fm@home.test} d5 {fritzmueller} 1-0",
        );
        club.write(
            "old.pgn",
            format!("[WhiteFideId \"4611870\"]\n[Annotator \"F. Müller\"]\n{own}{other}"),
        );
        club.run("game import old.pgn", &[]);
        assert!(site(&club).contains("fritz"));
        club.run(wish, &[]);
        let (shown, kept) = (site(&club), club.run("game export 1", &[]).to_lowercase());
        for word in ["fritz", "müller", "muller", "mueller", "4611870", "fm@"] {
            assert!(!shown.contains(word), "{wish}: {word}");
            assert!(!is_erased || !kept.contains(word), "{kept}");
        }
        assert!(!shown.contains("choice") && shown.contains("berg"));
        assert_eq!(kept.contains("choice"), !is_erased);
    }
}

#[test]
fn forgetting_erases_the_notes_of_his_games_and_leaves_the_others_to_the_secretary() {
    let club = Club::of(&["Rose White", "Ben"]);
    club.write("own.pgn", game("Oldname", "B", "1998", "1. e4 {Oldname errs} 1-0"));
    club.run("game import own.pgn --players Rose Ben", &[]);
    club.write(
        "other.pgn",
        game("A", "B", "1998", "1. e4 {White is better} e5 {as Rose White said} 1-0"),
    );
    club.run("game import other.pgn", &[]);
    let said = club.run("player forget Rose --yes", &[]);
    let (kept, shown) = (club.run("game export 1 2", &[]), site(&club));
    assert!(!kept.contains("Oldname") && kept.contains("{as Rose White said}"), "{kept}");
    assert!(shown.contains("white is better") && !shown.contains("rose"));

    let command = said.lines().find_map(|line| line.split_once("fourpost ")).unwrap().1;
    assert_eq!(club.run(command, &[]), "Erased 2 texts.\n");
    assert!(!club.run("game export 2", &[]).contains("Rose"));
    assert!(club.refusal(command).contains("no such text"));
}

#[test]
fn the_clubs_own_export_is_recognised_even_if_the_game_has_gone_on() {
    let club = Club::of(&["Anna", "Ben"]);
    club.run("game new chess Anna Ben", &[]);
    club.run("arbiter move 1 e4 --reason so", &[]);
    club.write("own.pgn", club.run("game export 1", &[]));
    club.run("arbiter move 1 e5 --reason so", &[]);
    assert_eq!(club.json("game import own.pgn")["already_here"], json!([{"game": 1, "id": 1}]));
}

#[test]
fn the_export_of_an_import_that_went_on_is_recognised() {
    for event in ["", "[Event \"Cup\"]"] {
        let club = Club::of(&["Anna", "Ben"]);
        club.write("old.pgn", format!("{event}[White \"Anna\"][Black \"Ben\"] 1. d4 d5 *"));
        club.run("game import old.pgn --live", &[]);
        club.run("arbiter move 1 c4 --reason so", &[]);
        club.write("own.pgn", club.run("game export 1", &[]));
        assert_eq!(club.json("game import own.pgn")["already_here"], json!([{"game": 1, "id": 1}]));
    }
}

#[test]
fn a_damaged_import_that_went_on_stops_no_other() {
    for damage in ["UPDATE imported_games SET details = '{'", "UPDATE games SET variant = 'gone'"] {
        let club = Club::of(&["Anna", "Ben"]);
        club.write("old.pgn", game("Anna", "Ben", "1998", "1. d4 d5 *"));
        club.run("game import old.pgn --live", &[]);
        let database = rusqlite::Connection::open(club.0.path().join("fourpost.db")).unwrap();
        assert_eq!(database.execute(damage, []).unwrap(), 1);
        club.write("more.pgn", game("Anna", "Ben", "1999", "1. e4 1-0"));
        club.run("game import more.pgn", &[]);
        assert_eq!(club.json("game show 2")["moves"], json!(["e2-e4"]));
    }
}

#[test]
fn the_secretary_is_told_when_a_new_member_gets_the_games_under_his_name() {
    let club = Club::of(&[]);
    club.write("old.pgn", game("Al Cole", "Jo Berg", "1998", "1. e4 1-0"));
    club.run("game import old.pgn", &[]);
    club.write("list.csv", "Al Cole,a@x.org\n");
    assert!(
        club.run("player import list.csv --dry-run", &[]).contains("old games under this name: 1")
    );
    assert!(
        club.run("player add", &["Jo Berg", "j@x.org"]).contains("Old games under this name: 1.")
    );
    club.run("player rename", &["Al Cole", "Al Cole (1998)"]);
    assert!(!club.run("player import list.csv", &[]).contains("old games"));
}

#[test]
fn joined_files_in_two_encodings_are_refused_by_line() {
    let club = Club::of(&[]);
    club.write("old.pgn", b"\xef\xbb\xbf1. e4 1-0\n[White \"M\xfcller\"] 1. d4 1-0");
    assert!(club.refusal("game import old.pgn").contains("line 2 is not text in UTF-8"));
}

#[test]
fn a_street_address_or_a_mail_address_in_a_tag_is_not_published() {
    let club = Club::of(&[]);
    let tags = r#"[White "Al"] [Black "Joe Bloggs <joe@y.org>"] [BlackAnschrift "12 High St"] [BlackElo "1850"] [Address "3 High St"]"#;
    club.write("old.pgn", format!("{tags} 1. e4 1-0"));
    club.run("game import old.pgn", &[]);
    club.run("publish site", &[]);
    let pgn = std::fs::read_to_string(club.0.path().join("site/games/1.pgn")).unwrap();
    assert!(
        pgn.contains("\"Joe Bloggs\"") && pgn.contains("1850") && !pgn.contains("High St"),
        "{pgn}"
    );
}

#[test]
fn the_result_tag_of_an_export_is_standard_and_means_the_same() {
    for (typed, standard) in [("½-½", "1/2-1/2"), ("+/-", "1-0"), ("0-0", "*")] {
        let [club, other] = [0; 2].map(|_| Club::of(&[]));
        club.write("old.pgn", format!("[Result \"{typed}\"]\n1. e4 e5"));
        club.run("game import old.pgn", &[]);
        let export = club.run("game export 1", &[]);
        assert!(export.contains(&format!("[Result \"{standard}\"]")), "{export}");
        other.write("new.pgn", export);
        other.run("game import new.pgn", &[]);
        assert_eq!(other.json("game show 1")["result"], club.json("game show 1")["result"]);
    }
}

#[test]
fn another_site_or_result_is_another_game_but_another_spelling_is_not() {
    let club = Club::of(&[]);
    let at =
        |site: &str, name, moves| format!("[Site \"{site}\"]\n{}", game(name, "NN", "1998", moves));
    let games = [
        at("Bonn", "Müller, Fritz", "1. e4 1-0"),
        at("Paris", "Müller, Fritz", "1. e4 1-0"),
        at("Bonn", "Müller, Fritz", "1. e4 0-1"),
        at("Bonn", "Fritz Muller", "1. e4 {A note.} 1-0"),
    ];
    club.write("old.pgn", games.concat());
    assert_eq!(club.json("game import old.pgn")["already_here"], json!([{"game": 4, "id": 1}]));
}

#[test]
fn bad_games_can_be_skipped_and_a_mended_file_adds_only_those() {
    let club = Club::of(&[]);
    let file = |second| {
        ["1. e4 1-0", second, "1. c4 *"].map(|moves| game("A", "B", "1998", moves)).concat()
    };
    club.write("old.pgn", file("1. d5 1-0"));
    assert!(club.refusal("game import old.pgn").contains("--skip-bad"));
    let report = club.json("game import old.pgn --skip-bad");
    assert_eq!(report["ids"], json!([1]));
    assert!(report["skipped"][0]["reason"].as_str().unwrap().contains("\"d5\""));
    assert!(report["skipped"][1]["reason"].as_str().unwrap().contains("--annul-unfinished"));

    club.write("old.pgn", file("1. d4 1-0"));
    let report = club.json("game import old.pgn --annul-unfinished");
    assert_eq!(
        (&report["ids"], &report["already_here"]),
        (&json!([2, 3]), &json!([{"game": 1, "id": 1}]))
    );
}

#[test]
fn a_mistaken_import_is_withdrawn_but_a_game_played_here_is_not() {
    let club = Club::of(&["Anna", "Ben"]);
    club.write(
        "old.pgn",
        ["1. e4 1-0", "1. d4 *"].map(|moves| game("Anna", "Ben", "1998", moves)).concat(),
    );
    club.run("game import old.pgn", &[]);
    club.run("game new chess Anna Ben", &[]);
    assert!(site(&club).contains("games/1.html"));
    assert!(club.refusal("game withdraw 1-3").contains("game 3 is not among the imported"));
    club.run("game withdraw 1-2", &[]);
    for list in ["game list", "game list --player Anna"] {
        assert_eq!(club.json(list).as_array().unwrap().len(), 1);
    }
    assert!(!page(&club, "index.html").contains("games/1.html"));
    assert!(!club.0.path().join("site/games/1.pgn").exists());
    assert_eq!(club.json("game show 1")["withdrawn"], true);

    club.run("game withdraw 1 --undo", &[]);
    assert_eq!(club.json("game import old.pgn --live")["ids"], json!([4]));
    assert!(club.refusal("game withdraw 4").contains("arbiter annul"));
    club.run("check", &[]);
}

#[test]
fn an_adjourned_game_keeps_its_tags_and_shows_its_notes_only_once_it_is_over() {
    let club = Club::of(&["Anna Berg", "Ben"]);
    club.write("old.pgn", game("Berg, Anna", "Ben", "2026.11.02", "1. e4 {My plan is f4.} *"));
    club.run("game import old.pgn --live", &[]);
    let text = club.run("game export 1", &[]);
    assert!(text.contains("[Date \"2026.11.02\"]") && !text.contains("plan"), "{text}");
    club.run("arbiter result 1 --draw --reason Agreed", &[]);
    assert!(club.run("game export 1", &[]).contains("1. e4 {My plan is f4.} 1/2-1/2"));
}

#[test]
fn a_long_file_comes_in_order_with_its_own_repeats_left_out_or_not_at_all() {
    let club = Club::of(&["Anna"]);
    let game = |round| {
        format!(
            "[White \"Anna\"]\n[Black \"Guest {round}\"]\n[Round \"{round}\"]\n1. e4 e5 1-0\n\n"
        )
    };
    let games = String::from_iter((1..=60).chain([7]).map(game));
    club.write("bad.pgn", format!("{games}[Round \"x\"]\n1. e5 1-0"));
    assert!(club.refusal("game import bad.pgn").contains("nothing was imported"));
    club.write("good.pgn", games);
    let foretold = club.json("game import good.pgn --dry-run");
    assert_eq!(club.json("player list").as_array().unwrap().len(), 1);

    let report = club.json("game import good.pgn");
    assert_eq!(report["ids"], serde_json::json!(Vec::from_iter(1..=60)));
    assert_eq!(report["already_here"], serde_json::json!([{"game": 61, "id": 7}]));
    assert!(["ids", "already_here", "names"].iter().all(|key| foretold[key] == report[key]));
    assert_eq!(club.json("game show 60")["players"][1], "Guest 60");
    club.run("check", &[]);
}

#[test]
fn a_shuffled_game_with_no_position_is_played_on_the_array_that_it_was_read_on() {
    let club = Club::of(&[]);
    club.write("old.pgn", "[Variant \"chess960\"]\n1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-O 1-0");
    club.run("game import old.pgn", &[]);
    assert!(club.run("game export 1", &[]).contains("4. O-O"));
    club.run("check", &[]);
}

#[test]
fn two_imports_of_one_file_at_once_add_each_game_once() {
    let club = Club::of(&["Anna", "Ben"]);
    let game = |round| {
        format!("[White \"Anna\"]\n[Black \"Ben\"]\n[Round \"{round}\"]\n\n1. e4 e5 1-0\n\n")
    };
    club.write("many.pgn", (1..=300).map(game).collect::<String>());
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| club.run("game import many.pgn", &[]));
        }
    });
    assert_eq!(club.json("game list").as_array().unwrap().len(), 300);
}
