use serde_json::json;

use crate::club::Club;

#[test]
fn the_demo_plays_the_opening_of_1892_by_mail() {
    let club = Club::of(&[]);
    let shown = club.run("demo --keep demo", &[]);
    assert!(
        shown.contains("Your pawn on h2 can play") && shown.contains("Red (Hughes) played Ql7-k8")
    );
    let scores: serde_json::Value =
        serde_json::from_str(include_str!("../data/rules/scores.json")).unwrap();
    let played: Vec<_> = scores[0]["plain"].as_str().unwrap().split(' ').collect();
    assert_eq!(club.json("--config demo/fourpost.toml game show 1")["moves"], json!(played));
    let page = shown.lines().map(str::trim).find(|line| line.ends_with("demo/board.html")).unwrap();
    assert!(std::fs::read_to_string(page).unwrap().contains("\"fragment\":\"1."));
}

#[test]
fn the_demo_takes_typed_replies_against_the_computer() {
    let mut demo = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fourpost"));
    let folder = tempfile::tempdir().unwrap();
    let output = demo
        .env("TMPDIR", folder.path())
        .args(["demo", "corner", "--play"])
        .write_stdin("K a8\n")
        .assert()
        .success()
        .get_output()
        .clone();
    let shown = String::from_utf8(output.stdout).unwrap();
    assert!(shown.contains("You played K@a8") && shown.contains("Player 4 (the computer) played"));
}

#[test]
fn init_writes_a_config_that_loads_and_never_writes_over_one() {
    let club = Club::of(&[]);
    club.run("init club@gmail.com --config new/club.toml", &[]);
    let written = club.read("new/club.toml");
    assert!(String::from_utf8_lossy(&written).contains("imap.gmail.com"));
    assert_eq!(club.json("player list --config new/club.toml"), json!([]));
    assert!(club.refusal("init --config new/club.toml").contains("there already"));
    assert_eq!(club.read("new/club.toml"), written);
}

#[test]
fn init_fills_in_a_named_provider_and_says_what_to_switch_on() {
    let club = Club::of(&[]);
    let refusal = club.refusal("init games@club.test --provider zohoo --config new/club.toml");
    assert!(refusal.contains("no provider \"zohoo\"") && refusal.contains("zoho,"), "{refusal}");
    let said = club.run("init games@club.test --provider zoho --config new/club.toml", &[]);
    assert!(said.contains("Switch on IMAP") && said.contains("Beware"), "{said}");
    let written = String::from_utf8(club.read("new/club.toml")).unwrap();
    assert!(written.contains("smtppro.zoho.com") && written.contains("\nper_hour = 40"));
}

#[test]
fn a_bad_config_name_or_number_gets_one_line_that_says_what_to_do() {
    let club = Club::of(&["Anna", "Ben"]);
    club.write("typo.toml", "adress = 'games@club.test'\n");
    club.write("zone.toml", "address = 'a@b.test'\ntimezone = 'Mars'\n[maildir]\noutbox = 'out'\n");
    let refusals = [
        ("game list --config missing.toml", "fourpost init"),
        ("game list --config typo.toml", "adress"),
        ("game list --config zone.toml", "Europe/London"),
        ("game show 7", "game list"),
        ("game new chess Anna Zoe", "player add"),
        ("game new draughts Anna Ben", "four-handed"),
        ("game new four-handed Anna Ben", "4 players"),
        ("game new tess Anna Ben --option setup=odd", "standard"),
        ("player add anna other@club.test", "taken"),
        ("player add Zoe player0@club.test", "already belongs"),
        ("player add Zoe zoe", "not a mail address"),
        ("arbiter case 3", "arbiter cases"),
    ];
    for (command, advice) in refusals {
        let refusal = club.refusal(command);
        assert!(refusal.contains(advice) && refusal.lines().count() == 1, "{command}: {refusal}");
    }
    assert_eq!(club.attempt("game new chess Anna Ben --clock soon", &[]).status.code(), Some(2));
}

#[test]
fn members_are_imported_renamed_moved_and_written_to() {
    let club = Club::of(&[]);
    club.write(
        "members.csv",
        b"Club list\r\n\r\nNAME;E-Mail\r\nZo\xeb Smith;zoe@club.test\r\nBen;ben@club.test\r\n",
    );
    club.run("player import members.csv", &[]);
    club.run("player rename Ben Benedict", &[]);
    club.run("player address Zo\u{eb} zoe@work.test --keep", &[]);
    club.run("player suspend Benedict", &[]);
    let players = club.json("player list");
    assert_eq!([&players[0]["name"], &players[0]["status"]], ["Benedict", "suspended"]);
    assert_eq!([&players[1]["name"], &players[1]["address"]], ["Zo\u{eb} Smith", "zoe@work.test"]);

    club.run("announce", &[&format!("{} The end.", "A long letter. ".repeat(400))]);
    club.run("serve --once", &[]);
    let letters: Vec<_> = std::fs::read_dir(club.0.path().join("out/new"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    let is_whole = |letter: &&std::path::PathBuf| {
        std::fs::read_to_string(letter).unwrap().contains("The end.")
    };
    assert_eq!(letters.iter().filter(is_whole).count(), 1);
}

#[test]
fn init_takes_the_operator_and_status_is_unhealthy_until_the_password_can_be_read() {
    let club = Club::of(&[]);
    club.run("init club@gmail.com --operator jo@home.test --config new.toml", &[]);
    assert!(
        String::from_utf8_lossy(&club.read("new.toml")).contains("\noperator = \"jo@home.test\"")
    );
    assert!(club.refusal("status --config new.toml").contains("password unreadable"));
    club.write("password", "secret");
    assert_eq!(club.json("status --config new.toml")["healthy"], true);
}

#[test]
fn a_no_break_space_in_the_config_and_a_bottomless_template_are_named() {
    let club = Club::of(&[]);
    club.write("space.toml", "address\u{a0}= 'games@club.test'");
    assert!(club.refusal("status --config space.toml").contains("no-break space"));
    std::fs::create_dir_all(club.0.path().join("own/en")).unwrap();
    club.write("own/en/deep.ftl", format!("deep = {}", "{".repeat(100_000)));
    club.write(
        "own.toml",
        [b"templates = 'own'\n".as_slice(), &club.read("fourpost.toml")].concat(),
    );
    assert!(club.refusal("status --config own.toml").contains("deep.ftl has brackets nested"));
}
