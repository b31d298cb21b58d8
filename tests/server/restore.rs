//! Backups, and recovering from the mailbox what has happened since.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rig::ImapServer;
use serde_json::{Value, json};

use crate::club::{ADDRESS, Club, DAY};
use crate::letter::{Letter, readers, to};

fn lose_the_database(club: &Club) {
    for file in ["fourpost.db", "fourpost.db-wal", "fourpost.db-shm"] {
        let _ = fs::remove_file(club.path(file));
    }
}

fn about(letters: &[Letter], game: u32) -> Vec<Letter> {
    letters.iter().filter(|letter| letter.is_about(game)).cloned().collect()
}

fn standing(club: &Club, game: u32) -> [Value; 4] {
    let mut shown = club.game(game);
    ["moves", "players", "status", "winners"].map(|key| shown[key].take())
}

fn everything_done_by_mail_is_recovered(club: &Club) {
    let (played, resigned) = (club.chess(), club.chess());
    let against_computer = club.open_game("chess anna computer:easy");
    let daemon = club.daemon();
    club.await_news(1);
    club.ok("backup night.db");
    assert!(club.refused("restore night.db").contains("already running"));
    daemon.stop();

    club.say_and_serve("anna", played, "e4\nif e5 then Nf3");
    club.say_and_serve("ben", played, "e5");
    club.say_and_serve("ben", played, "Nc6");
    club.say_and_serve("ben", resigned, "resign");
    club.say_and_serve("ben", resigned, "yes");
    club.say_and_serve("anna", against_computer, "e3");
    club.say_and_serve("anna", against_computer, "a3");
    club.say_and_serve("ben", played, "challenge chess anna");
    let challenged = 4;
    club.say_and_serve("anna", challenged, "yes");
    club.say_and_serve("ben", challenged, "d4");
    let games = [played, resigned, against_computer, challenged];
    assert_eq!(games.map(|game| club.moves(game).len()), [4, 0, 4, 1]);
    assert_eq!(club.game(resigned)["winners"], json!(["white"]));
    let (before, old_letter) =
        (games.map(|game| standing(club, game)), club.latest("anna", played));

    lose_the_database(club);
    club.ok("restore night.db");
    assert_eq!(club.problems(), ["restore_unfinished"]);
    club.ok("remind");
    assert!(club.news().is_empty());
    let letters = club.serve();
    assert_eq!(games.map(|game| standing(club, game)), before);
    for game in games {
        let boards = about(&letters, game);
        let mut names = readers(&boards);
        names.sort_unstable();
        assert_eq!(
            names,
            ["anna", "ben"][..if game == against_computer { 1 } else { 2 }],
            "game {game}"
        );
    }
    assert!(letters.len() == 8 && to(&letters, "sec").says("The restore is finished"));

    club.post(&old_letter.reply("Bb5"));
    club.serve();
    assert_eq!(club.moves(played).len(), 5);
    club.assert_healthy();
    club.ok("check");
}

#[test]
fn everything_done_by_mail_since_the_backup_is_recovered_from_a_maildir() {
    everything_done_by_mail_is_recovered(&Club::new());
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn everything_done_by_mail_since_the_backup_is_recovered_from_the_folder_for_handled_mail() {
    let club = Club::on_dovecot();
    club.set("imap", "move_to = 'Handled'");
    everything_done_by_mail_is_recovered(&club);
    assert!(club.dovecot().client(ADDRESS).mails("INBOX").is_empty());
}

#[test]
fn a_game_with_a_later_ruling_is_paused_and_whatever_was_added_by_command_is_reported() {
    let club = Club::new();
    let (ruled, sound) = (club.chess(), club.chess());
    club.ok("backup night.db");
    club.say_and_serve("anna", ruled, "e4");
    club.ok(&format!("arbiter takeback {ruled} --plies 1 --reason slip"));
    club.add(&["cleo"]);
    let later = club.open_game("chess cleo ben");
    club.serve();
    club.say_and_serve("anna", ruled, "d4");
    club.say_and_serve("anna", sound, "c4");
    club.say_and_serve("cleo", later, "e4");
    club.say_and_serve("ben", later, "e5");

    assert!(club.ok("restore night.db").contains("before-restore"));
    let letters = club.serve();
    assert_eq!([ruled, sound].map(|game| club.game(game)["status"].take()), ["paused", "playing"]);
    assert_eq!(club.moves(sound), ["c2-c4"]);
    let report = letters.iter().find(|letter| letter.says("The restore is finished")).unwrap();
    assert!(
        report.says("wait paused for the arbiter: 1.") && report.says("ben and cleo@club.test"),
        "{}",
        report.text
    );
    assert_eq!(club.json("status")["open_cases"], 1);
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn no_clock_runs_between_a_backup_and_its_recovery() {
    let club = Club::new();
    let game = club.open_game("chess anna ben --clock 3d --grace 0d");
    club.serve();
    club.ok("backup night.db");
    club.skip(10 * DAY);
    club.ok("restore night.db");
    club.ok("remind");
    club.skip(10 * DAY);
    assert!(to(&club.serve(), "anna").is_a_call());
    let shown = club.game(game);
    assert!(shown["seconds_left"][0].as_u64().unwrap() > 2 * DAY, "{shown}");
}

#[test]
fn a_result_that_had_not_gone_out_at_the_backup_still_does() {
    let club = Club::new();
    let game = club.chess();
    club.ok(&format!("arbiter result {game} --draw --reason agreed"));
    club.ok("backup night.db");
    club.ok("restore night.db");
    let letters = about(&club.serve(), game);
    for name in ["anna", "ben"] {
        assert!(letters.iter().any(|letter| letter.to == name && letter.says("agreed")));
    }
}

#[test]
fn a_backup_is_private_and_is_not_replaced_by_the_empty_database_that_follows_a_loss() {
    let club = Club::new();
    club.ok("backup night.db");
    club.ok("backup night.db");
    assert_eq!(club.path("night.db").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(club.json("status")["last_backup"].is_string());
    assert!(club.refused("backup fourpost.db").contains("the database itself"));
    lose_the_database(&club);
    assert!(club.refused("backup night.db").contains("a different database"));
    club.ok("restore night.db");
    assert!(club.ok("player list").contains("anna"));
}

#[test]
fn a_file_that_is_no_sound_backup_is_refused_and_the_database_stays() {
    let club = Club::new();
    club.ok("backup cut.db");
    let whole = fs::read(club.path("cut.db")).unwrap();
    fs::write(club.path("cut.db"), &whole[..whole.len() / 2]).unwrap();
    fs::write(club.path("empty.db"), "").unwrap();
    for file in ["cut.db", "empty.db", "missing.db", "fourpost.toml"] {
        assert!(
            club.refused(&format!("restore {file}"))
                .contains(&format!("cannot restore from {file}"))
        );
    }
    assert_eq!(club.count("players"), 2);
    club.assert_healthy();
}
