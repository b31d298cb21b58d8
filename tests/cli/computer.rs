//! Consulting the computer from the command line.

use serde_json::json;

use crate::club::Club;

#[test]
fn suggest_prints_one_move_and_with_seconds_the_three_best_lines() {
    let club = Club::of(&[]);
    let moves = ["--moves", "e4 d5 Qg4"];
    assert_eq!(club.run("suggest chess", &moves), "c8-g4\n");
    let text = club.run("suggest chess --seconds 0.2", &moves);
    assert!(
        text.starts_with("c8-g4\nBlack stands better") && text.contains("Third best: "),
        "{text}"
    );
    assert_eq!(club.json("suggest corner --seconds 0.2")["lines"].as_array().unwrap().len(), 3);
    let misused = club.attempt("suggest chess --seconds 0", &[]);
    assert_eq!(misused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&misused.stderr).contains("above 0"));
}

#[test]
fn a_playtest_reports_the_scores_and_names_the_faults_of_an_array() {
    let club = Club::of(&[]);
    let file = |start| {
        format!("title = \"Trial\"\nextends = \"chess\"\ncastling = false\nstart = \"{start} w\"\n")
    };
    club.write("trial.toml", file("6k1/5ppp/8/8/8/P7/8/1B1BR1K1"));
    let report = club.json("variant playtest trial.toml --games 4 --nodes 300");
    assert_eq!(
        report["faults"],
        json!([
            "White has a forced win in 1: e1-e8.",
            "White has no guard for the pawn on a3.",
            "Every bishop of White is on one colour, and can never reach the other.",
        ])
    );
    assert_eq!((&report["scores"][0]["score"], &report["draws"]), (&json!(1.0), &json!(0)));
    assert_eq!(report["endings"], json!([{"ending": "Checkmate", "games": 4}]));

    let text = club.run("variant playtest gardner --games 6 --nodes 300", &[]);
    assert_eq!(text, club.run("variant playtest gardner --games 6 --nodes 300", &[]));
    assert!(text.contains("No fault was found") && text.contains("Queen "), "{text}");
}
