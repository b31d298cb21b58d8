use serde_json::{Value, json};

use crate::club::Club;

#[test]
fn a_dry_run_shows_the_schedule_and_changes_nothing() {
    let club = Club::of(&["Anna", "Ben", "Cleo"]);
    let shown = club.run("season new Spring chess Anna Ben Cleo --limit 1 --dry-run", &[]);
    assert!(
        shown.contains("3 players, 3 games in 3 rounds.") && shown.contains("queues 5 letters")
    );
    assert_eq!((club.json("season list"), club.json("game list")), (json!([]), json!([])));
}

#[test]
fn what_is_declared_is_kept() {
    let club = Club::of(&["Anna", "Ben"]);
    let flags = "--format double-round-robin --tie-breaks wins,head-to-head --limit 1 --clock none";
    club.run(&format!("season new Spring chess Anna Ben {flags}"), &[]);
    let season = club.json("season show SPRING");
    assert_eq!(season["tie_breaks"], json!(["wins", "head-to-head"]));
    assert_eq!(season["rounds"], json!([[1], []]));
    club.run("serve --once", &[]);
    assert_eq!(club.json("game show 1")["deadline"], Value::Null);
    assert!(
        club.refusal("season new spring chess Anna Ben").contains("already a season \"Spring\"")
    );
    assert!(
        club.refusal("season new Fall chess Anna Ben --tie-breaks wins,wins").contains("twice")
    );
    assert!(club.refusal("season show Fall").contains("no season \"Fall\""));
}

#[test]
fn closing_lists_the_unfinished_games_and_the_table_marks_substitutes() {
    let club = Club::of(&["Anna", "Ben", "Cleo", "Dev"]);
    club.run("season new Spring chess Anna Ben Cleo", &[]);
    club.run("arbiter substitute 1 white Dev --reason Away", &[]);
    club.run("arbiter result 1 --winners white --reason Won", &[]);
    club.run("season close Spring --dry-run", &[]);
    assert_eq!(club.json("season show Spring")["closed"], false);

    let closed = club.run("season close Spring", &[]);
    assert_eq!(["#1", "#2", "#3"].map(|game| closed.contains(game)), [false, true, true]);
    let shown = club.run("season show Spring --games", &[]);
    assert!(
        shown
            .lines()
            .any(|line| line.starts_with("1    Ben") && line.ends_with("1 with a substitute"))
    );
    assert!(shown.contains("Substitute for White: Dev."), "{shown}");
}

#[test]
fn a_finished_game_keeps_its_players_when_one_of_a_pair_is_replaced() {
    let club = Club::of(&["Anna", "Ben", "Cleo", "Dev", "Eve", "Fay", "Gus"]);
    club.run(
        "season new Pairs four-handed --format pairs --limit 1 Anna Ben Cleo Dev Eve Fay",
        &[],
    );
    club.run("arbiter result 1 --draw --reason Agreed", &[]);
    let players = club.json("game show 1")["players"].take();
    let leaver = players[0].as_str().unwrap();
    club.run("season withdraw Pairs --annul", &[leaver]);
    club.run("season replace Pairs", &[leaver, "Gus"]);
    assert_eq!(club.json("season show Pairs")["games"][0]["players"], players);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["=1+1", "+A1", "-2", "007", "a;=B2", "Lee, \"Al\"", "Zoë"];
    let club = Club::of(&names);
    club.run("season new Spring chess --limit 1 --", &names);
    let sheet = club.run("season show Spring --csv", &[]);
    let mut reader = csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes());
    assert_eq!(
        reader.headers().unwrap().iter().take(3).collect::<Vec<_>>(),
        ["rank", "name", "points"]
    );
    let read: Vec<String> = reader.records().map(|row| row.unwrap()[1].to_owned()).collect();
    assert_eq!(read, ["'=1+1", "'+A1", "'-2", "'007", "a;'=B2", "Lee, \"Al\"", "Zoë"]);
    assert_eq!(club.json("season show Spring")["rows"][0]["name"], "=1+1");
}

#[test]
fn a_season_too_large_for_one_transaction_starts_whole_and_as_its_dry_run_said() {
    let names = Vec::from_iter((1..=15).map(|number| format!("Member{number}")));
    let club = Club::of(&Vec::from_iter(names.iter().map(String::as_str)));
    let new = format!("season new Spring chess {} --sections 1", names.join(" "));
    let foretold = club.json(&format!("{new} --dry-run"));
    assert_eq!(club.json("game list"), serde_json::json!([]));
    let letters = 15 + 2 * 105;
    assert_eq!([&foretold["letters"], &club.json(&new)["letters"]], [letters; 2]);
    assert_eq!(club.json("game list --live").as_array().unwrap().len(), 105);
    assert_eq!(club.json("status")["waiting_letters"], letters);
}

#[test]
fn the_secretary_takes_entries_renames_and_starts_a_cup() {
    let club = Club::of(&["Anna", "Ben", "Cleo", "Dev"]);
    assert!(club.run("season open Cup chess --format knock-out", &[]).contains("Queued 4 letters"));
    assert!(club.refusal("season start Cup").contains("at least 2 players, not 0"));
    for name in ["Dev", "Anna", "Ben", "Cleo"] {
        club.run("season enter Cup", &[name]);
    }
    assert!(club.refusal("season enter Cup Ben").contains("entered already"));
    club.run("season withdraw Cup Dev", &[]);
    club.run("season rename Cup Shield", &[]);
    // With equal ratings the seeds go by lot, which a dry run must show as it will fall.
    let preview = || club.run("season start Shield --dry-run", &[]);
    assert_eq!([preview(), preview()], [preview(), preview()]);
    let list = "Name,Email,Elo\nAnna,player0@club.test,1700\nBen,player1@club.test,1600\n";
    club.write("list.csv", list);
    club.run("player import list.csv --ratings chess", &[]);
    assert!(club.run("season start Shield --dry-run", &[]).contains("Ben (2) against Cleo (3)"));
    assert_eq!(club.json("season show Shield")["entries"][0]["name"], "Anna");

    club.run("season start Shield", &[]);
    club.run("arbiter result 1 --winners white --reason Agreed", &[]);
    let bracket = &club.json("season show Shield")["bracket"];
    assert_eq!(
        (&bracket["ties"][0]["winner"], &bracket["ties"][1]["games"]),
        (&json!(3), &json!([2]))
    );
    assert!(club.run("season show Shield --csv", &[]).contains("1,1,3,Cleo,,won,yes,1\n"));
    assert!(club.refusal("season enter Shield Dev").contains("entries are closed"));
    assert!(club.refusal("season withdraw Shield Anna --void").contains("leave out --void"));
    assert!(club.refusal("season resume Shield --as-played").contains("No tie"));
}

#[test]
fn a_new_name_must_be_free_but_may_differ_only_in_case() {
    let club = Club::of(&["Anna", "Ben"]);
    club.run("season new spring chess Anna Ben", &[]);
    club.run("season open Fall chess", &[]);
    assert!(club.refusal("season rename spring FALL").contains("already a season"));
    assert_eq!(club.json("season rename spring Spring")["name"], "Spring");
}
