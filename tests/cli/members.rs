//! The secretary's commands for members and for the club.

use chrono::{Datelike, Days, Utc};

use crate::club::Club;

#[test]
fn a_first_name_works_in_every_command_unless_two_have_it() {
    let club = Club::of(&["Anna Berg", "Ben Cole", "Ben Dunn", "Cleo Frey", "Dev Gill"]);
    club.run("player suspend anna", &[]);
    club.run("player suspend anna --lift", &[]);
    assert!(club.run("player set anna notify turn", &[]).contains("Anna Berg"));
    assert!(club.refusal("player set anna notify often").contains("all, turn, daily"));
    assert!(club.refusal("player forget Ben").contains("Ben Cole or Ben Dunn"));
    club.run("game new chess Anna Cleo", &[]);
    assert!(club.run("player retire Anna --quiet --dry-run", &[]).contains("offered to the club"));
    assert!(club.run("player retire Anna --annul", &[]).contains("Game 1 is annulled"));
    assert_eq!(club.json("player list")[0]["status"], "retired");
    assert_eq!(club.json("player export Anna")["settings"]["notify"], "turn");
    club.run("player merge Cleo Dev", &[]);
    assert_eq!(club.json("game show 1")["players"][1], "Dev Gill");
    assert!(club.run("player forget Anna", &[]).contains("Former member 1"));
    club.run("check", &[]);
}

#[test]
fn a_mailbox_is_shared_only_when_that_is_asked_for() {
    let club = Club::of(&["Anna"]);
    assert!(club.refusal("player add Max player0@club.test").contains("--shared"));
    club.run("player add Max player0@club.test --shared", &[]);
    club.run("player address Max max@club.test", &[]);
    assert_eq!(club.json("player list")[0]["address"], "player0@club.test");
}

#[test]
fn a_break_can_be_listed_and_cancelled_and_may_have_begun() {
    let club = Club::of(&["Anna", "Ben"]);
    club.run("game new chess Anna Ben", &[]);
    let (past, soon) = (Utc::now() - Days::new(2), Utc::now() + Days::new(3));
    let [first, last] = [past, soon].map(|day| day.format("%-d %b").to_string());
    assert!(club.run("arbiter break", &[&first, &last]).contains("6 days"));
    assert!(club.run("arbiter break --list", &[]).contains(&past.year().to_string()));
    assert!(club.run("arbiter break --cancel", &[]).contains("called off"));
    assert_eq!(club.json("arbiter break --list").as_array().unwrap().len(), 0);
    assert!(club.refusal("arbiter break --cancel 1").contains("no break 1"));
}

#[test]
fn the_report_can_be_announced() {
    let club = Club::of(&["Anna", "Ben", "Cleo"]);
    club.run("season new Spring chess Anna Ben Cleo", &[]);
    club.run("arbiter result 1 --both-lose --reason so", &[]);
    assert!(club.run("season withdraw Spring Cleo --annul", &[]).contains("annulled"));
    let report = club.run("report", &[]);
    assert!(
        report.contains("3 games began") && report.contains("a loss for every side"),
        "{report}"
    );
    assert!(report.contains("Cleo (withdrawn)") && !report.contains('@'), "{report}");
    club.write("report.txt", report);
    assert!(club.run("announce --file report.txt --to Spring", &[]).contains("2 members"));
    assert_eq!(club.json("report --month 2001-01")["games"]["begun"], 0);
    assert!(club.refusal("report --month March").contains("2027-03"));
}

#[test]
fn starting_ratings_outlast_recomputing_merging_and_forgetting() {
    let club = Club::of(&["Dev"]);
    let list = "Name,Born,Elo,Email\nAnna,1970,1900,a@x.test\nBen,1980,1700,b@x.test\n\
                Cleo,1990,1600,c@x.test\nEve,2000,1400,e@x.test\nFay,2001,,f@x.test\n";
    club.write("list.csv", list);
    let ratings = || -> Vec<String> {
        club.run("check", &[]);
        let line = |row: &serde_json::Value| {
            format!("{} {:.0}", row["name"].as_str().unwrap(), row["rating"].as_f64().unwrap())
        };
        club.json("ratings chess").as_array().unwrap().iter().map(line).collect()
    };
    assert!(
        club.run("player import list.csv --ratings chess --dry-run", &[]).contains("To add: 5")
    );
    assert_eq!(club.json("player list").as_array().unwrap().len(), 1);
    assert!(club.run("player import list.csv", &[]).contains("ratings in \"Elo\" were not taken"));
    club.run("game new chess Anna Ben", &[]);
    club.run("arbiter result 1 --winners black --reason so", &[]);
    assert_eq!(ratings(), ["Ben 1516", "Anna 1484"]);

    club.run("player import list.csv --ratings chess", &[]);
    assert_eq!(ratings(), ["Anna 1876", "Ben 1724", "Cleo 1600", "Eve 1400"]);
    assert_eq!(club.json("player export Anna")["starting_ratings"][0]["rating"], 1900.0);
    for command in ["player merge Cleo Dev", "player forget Anna", "player forget Eve"] {
        club.run(command, &[]);
    }
    assert_eq!(ratings(), ["Former member 2 1876", "Ben 1724", "Dev 1600"]);
}

#[test]
fn bad_rows_stop_an_import_unless_they_are_to_be_skipped() {
    let club = Club::of(&[]);
    club.write("list.csv", "Name,Email\nAnna,a@x.test\nBen,\nAnna,other@x.test\n");
    let refusal = club.refusal("player import list.csv");
    assert!(
        refusal.contains("line 3: there is no mail") && refusal.contains("line 4:"),
        "{refusal}"
    );
    assert!(club.run("player import list.csv --skip-bad", &[]).contains("Left out: 2."));
    assert_eq!(club.json("player list")[0]["address"], "a@x.test");
}

#[test]
fn a_list_gives_new_members_their_settings_and_a_welcome() {
    let club = Club::of(&[]);
    let rows = "Zoë Lee,z@x.org,Deutsch,Europe/Berlin\nAl Cole,a@x.org,Klingon,\n";
    club.write("list.csv", format!("Name,Email,Language,Time zone\n{rows}"));
    assert!(club.run("player import list.csv --welcome", &[]).contains("\"Klingon\" is not known"));
    let settings = &club.json("player list")[1]["settings"];
    assert!(settings["language"] == "de" && settings["timezone"] == "Europe/Berlin");
    club.run("player import list.csv --welcome", &[]);
    assert_eq!(club.json("status")["waiting_letters"], 2);
}
