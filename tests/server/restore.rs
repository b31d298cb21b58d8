//! Backups, and restoring from a backup file.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rig::ImapServer;

use crate::club::{ADDRESS, Club, DAY};
use crate::letter::{Letter, to};

fn about(letters: &[Letter], game: u32) -> Vec<Letter> {
    letters.iter().filter(|letter| letter.is_about(game)).cloned().collect()
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn with_no_copy_the_mail_since_the_backup_is_found_in_the_folder_for_handled_mail() {
    let club = Club::on_dovecot();
    club.set("imap", "move_to = 'Handled'");
    let game = club.chess();
    let daemon = club.daemon();
    club.ok("backup night.db");
    assert!(club.refused("restore night.db").contains("already running"));
    daemon.stop();
    club.say_and_serve("anna", game, "e4\nif e5 then Nf3");
    club.say_and_serve("ben", game, "e5");
    let old_letter = club.latest("ben", game);

    club.lose_the_machine();
    club.dovecot().client(ADDRESS).command("DELETE Fourpost");
    assert!(club.refused("restore").contains("there is no copy"));
    assert!(club.ok("restore night.db").contains("may be missing"));
    assert_eq!(club.problems(), ["restore_unfinished"]);
    assert!(to(&club.serve(), "sec").says("No copy of this club was found"));
    club.post(&old_letter.reply("Nc6"));
    club.serve();
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5", "g1-f3", "b8-c6"]);
    club.assert_healthy();
}

#[test]
#[ignore = "needs faketime: run tests/run"]
fn no_clock_runs_until_the_mailbox_is_read_after_a_restore() {
    let club = Club::new();
    let game = club.open_game("chess anna ben --clock 3d --grace 0d");
    club.serve();
    club.ok("backup night.db");
    club.skip(10 * DAY);
    club.ok("restore night.db");
    club.ok("remind");
    club.skip(10 * DAY);
    club.serve();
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
    club.lose_the_machine();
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
