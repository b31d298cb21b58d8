use serde_json::json;

use crate::club::Club;

fn club_with_a_game() -> Club {
    let club = Club::of(&["Anna", "Ben", "Cleo"]);
    assert_eq!(club.run("game new chess Anna Ben --clock 3d", &[]), "1\n");
    club.run("serve --once", &[]);
    club
}

#[test]
fn every_ruling_is_a_command_that_needs_a_reason_and_stays_in_the_log() {
    let club = club_with_a_game();
    let rulings = [
        "move 1 e4",
        "takeback 1 --plies 1 --expect-ply 1",
        "time 1 white -12h",
        "leave 1 black 10 days",
        "pause 1",
        "resume 1 --by Jo",
        "substitute 1 black Cleo",
        "result 1 --draw",
        "reopen 1",
        "annul 1",
        "reverse 1 10",
        "result 1 --winners black",
    ];
    for ruling in rulings {
        assert_eq!(
            club.attempt(&format!("arbiter {ruling}"), &[]).status.code(),
            Some(2),
            "{ruling}"
        );
        let before = club.run("game log 1", &[]);
        let rehearsed = club.run(&format!("arbiter {ruling} --dry-run --reason"), &["Why not"]);
        assert!(rehearsed.contains("AFTER") && club.run("game log 1", &[]) == before, "{ruling}");
        club.run(&format!("arbiter {ruling} --reason"), &["Why \u{1b}[2Jnot"]);
    }
    let (log, game) = (club.run("game log 1", &[]), club.json("game show 1"));
    assert!(
        log.contains("played e2-e4 for White")
            && log.contains("ruling 6, by Jo")
            && !log.contains('\u{1b}')
    );
    assert_eq!(
        [&game["moves"], &game["players"], &game["winners"]],
        [&json!([]), &json!(["Anna", "Cleo"]), &json!(["black"])]
    );
    assert_eq!(club.json("ratings chess")[0]["rating"], 1484.0);
    club.run("check", &[]);
}

#[test]
fn a_case_hides_conditional_moves_unless_they_are_asked_for() {
    let club = club_with_a_game();
    club.write(
        "fourpost.toml",
        [b"operator = 'sec@club.test'\n", &club.read("fourpost.toml")[..]].concat(),
    );
    let letters = std::fs::read_dir(club.0.path().join("out/new"))
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let to_ben = letters.filter(|letter| letter.contains("player1@")).collect::<String>();
    let ticket = to_ben.lines().find(|line| line.starts_with("Fourpost ticket")).unwrap();
    for (name, words) in [("1", "if e4 then Nh6"), ("2", "dispute Anna has an engine")] {
        club.write(
            &format!("in/new/{name}"),
            format!("From: player1@club.test\nSubject: Re: chess\n\n{words}\n\n{ticket}\n"),
        );
    }
    club.run("serve --once", &[]);
    assert_eq!(club.json("arbiter cases")[0]["reason"], "Anna has an engine");
    let case = club.run("arbiter case 1", &[]);
    assert!(
        case.contains("Mail 2 arrived from player1@club.test")
            && case.contains("to Anna, sent")
            && !case.contains("Nh6")
    );
    assert!(club.run("arbiter case 1 --private", &[]).contains("Ben has given: if e4 then Nh6"));
    for mail in ["arbiter mail show 1", "mail show 2"] {
        assert!(club.refusal(mail).contains("--private"), "his later mail may quote the receipt");
    }
    assert_eq!(club.run("mail show 2 --private", &[]).as_bytes(), club.read("in/new/2"));
    assert!(club.run("arbiter analyse 1 --level easy", &[]).contains("Its line: "));
}

#[test]
fn a_file_of_games_is_imported_whole_or_not_at_all() {
    let club = Club::of(&["Anna", "Ben"]);
    let finished = "[White \"Morphy\"]\r\n[Black \"Duke\"]\r\n\r\n1. e4 {best} e5 1-0\r\n\r\n";
    club.write("bad.pgn", format!("{finished}[White \"Anna\"]\n[Black \"Zoe\"]\n1. d4 *\n"));
    assert!(club.refusal("game import bad.pgn").contains("game 2"));
    assert!(
        club.json("game list") == json!([])
            && club.json("player list").as_array().unwrap().len() == 2
    );

    club.write("good.pgn", format!("{finished}[White \"Anna\"]\n[Black \"Ben\"]\n1. d4 *\n"));
    assert_eq!(club.run("game import good.pgn", &[]), "1\n2\n");
    assert!(club.run("game export 1", &[]).contains("1. e4 {best} 1... e5 1-0"));
    assert_eq!(club.json("game show 2")["status"], "paused");
    club.run("arbiter resume 2 --reason Moved", &[]);
    assert_eq!(club.json("game list --live --player Ben")[0]["to_move"], "black");
}

#[test]
fn a_break_moves_every_deadline() {
    let club = club_with_a_game();
    let deadline = || club.json("game show 1")["deadline"].as_str().unwrap().to_owned();
    let before = deadline();
    let [from, to] = [1, 5].map(|days| (chrono::Utc::now() + chrono::Days::new(days)).date_naive());
    club.run(&format!("arbiter break {from} {to}"), &[]);
    let [before, after] =
        [before, deadline()].map(|time| chrono::DateTime::parse_from_rfc3339(&time).unwrap());
    assert_eq!((after - before).num_days(), 5);
}

#[test]
fn a_private_note_is_shown_to_arbiters_alone() {
    let club = club_with_a_game();
    club.run("arbiter note 1", &["Rang about marmalade"]);
    club.run("arbiter pause 1 --reason Asked --note", &["More marmalade"]);
    club.run("arbiter resume 1 --reason Asked --dry-run --note", &["Yet more marmalade"]);
    assert_eq!(club.run("arbiter timeline 1", &[]).matches("marmalade").count(), 2);
    assert!(!club.run("game log 1", &[]).contains("marmalade"));
    assert!(club.refusal("arbiter note 2 Hello").contains("no game 2"));
}
