//! `fourpost publish`, as cron runs it and as a browser shows it.
#![cfg(test)]

#[allow(dead_code)]
#[path = "../cli/club.rs"]
mod club;

use std::fs;
use std::process::Stdio;

use rig::Browser;
use serde_json::Value;

use self::club::Club;

/// Has a capture in passing, a promotion, castling and a check.
const SCORE: &str = "[White \"Anna\"]\n[Black \"<u>Ben\"]\n[Result \"1-0\"]\n\n\
    1. e4 a6 2. e5 d5 3. exd6 a5 4. dxc7 a4 5. cxb8=Q a3 6. Nf3 h6 7. Bb5+ Bd7 8. O-O 1-0\n\n";
const LEFT: &str = "\u{e012}";
const RIGHT: &str = "\u{e014}";
const END: &str = "\u{e010}";

impl Club {
    fn with_games(pgn: &str) -> Self {
        let club = Self::of(&[]);
        club.write(
            "fourpost.toml",
            [b"publish_games_in_play = true\n", &club.read("fourpost.toml")[..]].concat(),
        );
        club.write("games.pgn", pgn);
        club.run("game import games.pgn", &[]);
        club
    }

    fn publish(&self) -> Value {
        self.json("publish site")
    }

    fn browse(&self, page: &str, with_scripts: bool) -> Browser {
        self.publish();
        let browser = Browser::start(with_scripts);
        browser.open(&format!("file://{}/site/{page}", self.0.path().display()));
        browser
    }
}

/// The figure on a square of an ordinary board: its letter and its seat's number.
fn man_on(browser: &Browser, square: &str) -> Option<String> {
    let (file, rank) = (square.as_bytes()[0] - b'a', b'8' - square.as_bytes()[1]);
    let (x, y) = (u32::from(file) * 100, u32::from(rank) * 100);
    let mut men = browser.attributes(&format!("#men use[x='{x}'][y='{y}']"), "href");
    assert!(men.len() <= 1);
    men.pop().map(|id| id.replace('#', ""))
}

#[test]
fn under_cron_it_is_silent_and_a_second_run_writes_nothing() {
    let club = Club::with_games(SCORE);
    let silent = club.attempt("publish site", &[]);
    assert!(silent.status.success() && silent.stdout.is_empty() && silent.stderr.is_empty());
    let again = club.publish();
    assert_eq!((&again["games"], &again["written"]), (&1.into(), &0.into()));
}

#[test]
fn a_file_in_place_of_the_folder_is_named() {
    let output = Club::with_games(SCORE).command("publish games.pgn").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot publish in games.pgn"));
}

#[test]
fn runs_at_the_same_time_write_each_file_once_between_them() {
    let club = Club::with_games(&SCORE.repeat(20));
    let runs = [(); 3].map(|()| club.command("publish site --json").stdout(Stdio::piped()).spawn());
    let written = runs.map(|run| {
        let report: Value =
            serde_json::from_slice(&run.unwrap().wait_with_output().unwrap().stdout).unwrap();
        report["written"].as_u64().unwrap()
    });
    let after = club.publish();
    assert_eq!(after["files"], written.iter().sum::<u64>());
    assert_eq!(after["written"], 0);
}

#[test]
fn a_damaged_game_is_reported_and_holds_up_no_other() {
    let club = Club::with_games(SCORE);
    club.run("game import games.pgn --again", &[]);
    let database = rusqlite::Connection::open(club.0.path().join("fourpost.db")).unwrap();
    database.execute("UPDATE games SET snapshot = '{' WHERE id = 1", []).unwrap();
    let output = club.command("publish site").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("game 1"));
    assert!(club.0.path().join("site/games/2.html").exists());
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_game_is_stepped_through_by_buttons_keys_and_its_score() {
    let club = Club::with_games(SCORE);
    let browser = club.browse("index.html", true);
    let on = |square| man_on(&browser, square).unwrap_or_default();
    browser.click(".games a");
    assert_eq!([on("g1"), on("f1"), on("h1")], ["K0", "R0", ""]);
    browser.click("#back");
    assert_eq!([on("e1"), on("f1"), on("h1")], ["K0", "", "R0"]);
    browser.press(LEFT);
    assert_eq!(browser.texts(".plight"), ["", "in check"]);
    assert_eq!(browser.attributes("#marks [href='#check']", "x"), ["400"]);

    browser.click("#first");
    browser.press(LEFT);
    assert_eq!(browser.texts("#caption"), ["The starting position."]);
    assert_eq!(browser.attributes("#men use", "href").len(), 32);
    browser.click("#next");
    assert_eq!([on("e2"), on("e4")], ["", "P0"]);
    (0..3).for_each(|_| browser.press(RIGHT));
    assert_eq!(on("d5"), "P1");
    browser.press(RIGHT);
    assert_eq!([on("d5"), on("d6")], ["", "P0"]);

    browser.click("[data-ply='9']");
    browser.reload();
    assert_eq!(on("b8"), "Q0");
    assert_eq!(browser.texts("#score [aria-current]"), ["c7xb8=Q"]);
    browser.press(END);
    browser.press(RIGHT);
    assert_eq!(browser.texts("#caption"), ["8. White played O-O."]);
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn reserves_shrink_and_grow_with_the_steps() {
    let club =
        Club::with_games("[Variant \"corner\"]\n[Result \"1-0-0-0\"]\n\n1. K@b8 K@g7 1-0-0-0\n");
    let browser = club.browse("games/1.html", true);
    let kings = || browser.attributes(".reserve [href^='#K']", "href");
    assert_eq!(kings(), ["#K2", "#K3"]);
    browser.press(LEFT);
    assert_eq!(kings(), ["#K1", "#K2", "#K3"]);
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn without_scripts_the_page_has_the_last_position_and_the_whole_score() {
    let club = Club::with_games(SCORE);
    let browser = club.browse("games/1.html", false);
    assert_eq!(["g1", "b8"].map(|square| man_on(&browser, square).unwrap()), ["K0", "Q0"]);
    let score = browser.texts("#score a");
    assert_eq!((score.len(), &*score[0], &*score[14]), (15, "e2-e4", "O-O"));
    assert_eq!(browser.texts(".seats a"), ["Anna", "<u>Ben"]);
    assert_eq!(browser.texts("button"), [""; 4], "buttons that would do nothing are hidden");
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_season_table_fits_a_phone() {
    let club = Club::with_games(SCORE);
    club.run("player add Bartholomew-Featherstonehaugh b@club.test", &[]);
    club.run("player add Cleo c@club.test", &[]);
    club.run("season new Spring chess Bartholomew-Featherstonehaugh Cleo", &[]);
    club.run("arbiter result 2 --draw --reason Agreed", &[]);
    club.publish();
    let browser = Browser::phone();
    browser.open(&format!("file://{}/site/seasons/1.html", club.0.path().display()));
    let right = "return document.querySelector('table').getBoundingClientRect().right";
    assert!(browser.run(right, Value::Null).as_f64().unwrap() <= 360.0);
    assert!(browser.texts(".remark")[0].starts_with("Head to head: 0 · Sonneborn-Berger score:"));
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn the_german_pages_fit_a_phone() {
    let club = Club::with_games(SCORE);
    let config = club.0.path().join("fourpost.toml");
    fs::write(&config, format!("language = 'de'\n{}", fs::read_to_string(&config).unwrap()))
        .unwrap();
    club.run("player add Bartholomew-Featherstonehaugh b@club.test", &[]);
    club.run("player add Cleo c@club.test", &[]);
    club.run("season new Lenz chess Bartholomew-Featherstonehaugh Cleo", &[]);
    club.run("arbiter result 2 --draw --reason Einig", &[]);
    club.publish();
    let browser = Browser::phone();
    for page in ["index", "games/1", "ratings", "seasons/1", "players/cleo", "rules/four-handed"] {
        browser.open(&format!("file://{}/site/{page}.html", club.0.path().display()));
        let width = browser.run("return document.documentElement.scrollWidth", Value::Null);
        assert_eq!((width, &*browser.texts("nav a")[0]), (360.into(), "Partien"), "{page}");
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn a_bracket_fits_a_phone() {
    let club = Club::with_games(SCORE);
    let names = ["Bartholomew-Featherstonehaugh-Cholmondel", "Cleo", "Dev", "Eve", "Finn"];
    names
        .iter()
        .for_each(|name| drop(club.run(&format!("player add {name} {name}@club.test"), &[])));
    club.run(&format!("season new Cup chess {} --format knock-out", names.join(" ")), &[]);
    club.publish();
    let browser = Browser::phone();
    browser.open(&format!("file://{}/site/seasons/1.html", club.0.path().display()));
    let width = browser.run("return document.documentElement.scrollWidth", Value::Null);
    assert!(width.as_f64().unwrap() <= 360.0);
    assert_eq!(browser.texts(".bracket h2"), ["Round 1", "The semi-finals", "The final"]);
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn glyphs_are_signs_and_words_and_a_move_in_the_notes_brings_the_board_into_view() {
    let long = "A long story. ".repeat(200);
    let club = Club::with_games(&format!(
        "[Result \"1-0\"]\n1. e4! $40 {{{long}}} e5 $2 $137 (1... c5 $132 $200) 2. Nf3 $83 {{Won $5 @ Hastings.}} Nc6 1-0\n"
    ));
    let browser = club.browse("games/1.html", true);
    assert_eq!(browser.texts("#score a"), ["e2-e4! →", "e7-e5? ⊕", "Ng1-f3", "Nb8-c6"]);
    let notes = browser.texts(".note bdi");
    assert!(notes[0].starts_with("! → (White has the attack) A long"), "{}", notes[0]);
    assert_eq!(notes[1], "? ⊕ (Black is short of time) (1... c5 ⇆ (White has counterplay))");
    assert_eq!(notes[2], "(Black has strong pawns) Won $5 @ Hastings.");
    for (width, height) in [(360, 640), (844, 390)] {
        browser.resize(width, height);
        browser.click(".note a[href='#3']");
        assert!(browser.shows(".board"), "{width}");
        assert_eq!(browser.texts("#score [aria-current]"), ["Ng1-f3"]);
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn no_table_breaks_a_name_within_a_word() {
    let club = Club::with_games(SCORE);
    let names = ["Featherstonehaugh", "Wolfeschlegelsteinhausenbergerdorff"];
    for (at, name) in names.into_iter().chain(["Cleo"]).enumerate() {
        club.run(&format!("player add {name} p{at}@club.test"), &[]);
    }
    for (game, name) in (2..).zip(names) {
        club.run(&format!("season new Spring{game} chess {name} Cleo"), &[]);
    }
    club.run("arbiter result 2 --draw --reason Agreed", &[]);
    let (browser, config) = (Browser::phone(), club.read("fourpost.toml"));
    for language in ["en", "de"] {
        club.write(
            "fourpost.toml",
            [format!("language = '{language}'\n").as_bytes(), &config].concat(),
        );
        club.publish();
        for (page, fits) in [("seasons/1", true), ("seasons/2", false), ("ratings", true)] {
            browser.open(&format!("file://{}/site/{page}.html", club.0.path().display()));
            let lines = "return [document.documentElement.scrollWidth,
                ...[...document.querySelectorAll('.name a')].map((it) => it.getClientRects().length)]";
            assert_eq!(browser.run(lines, Value::Null), serde_json::json!([360, 1, 1]), "{page}");
            assert_eq!(browser.shows("th:last-child"), fits, "{language} {page}");
        }
    }
}
