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
