//! The copy in a real mailbox, and the club's return from it.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rig::{ImapServer, Proxy, eventually};
use serde_json::json;

use crate::club::{ADDRESS, Club, INBOX};
use crate::crashes::kill_at;
use crate::letter::{readers, to};

rig::test_on_each_server!(
    a_game_goes_on_from_its_old_letters_after_its_machine_is_wiped,
    a_kill_between_commit_copy_and_send_loses_nothing_that_was_told,
    a_large_snapshot_goes_in_parts_and_old_entries_leave_the_trash_too,
    the_copy_stays_in_the_mailbox_while_its_folder_is_on_the_databases_disk,
    our_own_probes_are_deleted_and_nothing_else,
    a_refused_login_is_not_tried_again_for_the_copy,
    a_refusal_to_take_the_copy_is_named_by_doctor,
);

fn club_on(server: &dyn ImapServer) -> Club {
    let club = Club::new();
    club.edit_config(INBOX, &server.config_table("imap", server.imaps_port(), "tls"));
    club
}

fn say(club: &Club, server: &dyn ImapServer, name: &str, words: &str) {
    let letter = club.latest(name, 1);
    server.post(&letter.reply_to, &letter.reply(words));
}

fn entries(server: &dyn ImapServer) -> Vec<Vec<u8>> {
    server.client(ADDRESS).mails(&server.folder("Fourpost"))
}

fn a_game_goes_on_from_its_old_letters_after_its_machine_is_wiped(server: &mut dyn ImapServer) {
    let club = club_on(server);
    club.chess();
    let daemon = club.daemon();
    say(&club, server, "anna", "e4\nif e5 then Nf3");
    club.await_news(2);
    club.add(&["cleo"]);
    eventually("a command's change is copied", || club.json("status")["copy_up_to_date"] == true);
    server.client(ADDRESS).command(&format!("DELETE {}", server.folder("Fourpost")));
    club.ok("arbiter time 1 black 1d --reason travel");
    assert!(to(&club.await_news(3), "sec").says("missing from its folder"));
    eventually("all is copied", || club.json("status")["copy_up_to_date"] == true);
    daemon.kill();
    assert!(!entries(server).concat().windows(5).any(|bytes| bytes == b"cleo@"));

    club.lose_the_machine();
    say(&club, server, "ben", "e5");
    assert!(club.refused("serve --once").contains("run `fourpost restore`"));
    assert_eq!(club.problems(), ["restore_needed"]);
    assert!(club.ok("restore").contains("restored from its copy"));
    club.serve();
    assert_eq!(club.moves(1), ["e2-e4", "e7-e5", "g1-f3"]);
    assert!(club.ok("player list").contains("cleo") && club.ok("game log 1").contains("travel"));
    club.assert_healthy();
}

fn the_copy_stays_in_the_mailbox_while_its_folder_is_on_the_databases_disk(
    server: &mut dyn ImapServer,
) {
    let club = club_on(server);
    club.chess();
    let before = entries(server);
    club.keep_the_copy_on_disk();
    say(&club, server, "anna", "e4");
    club.serve();
    assert!(fs::read_dir(club.path("copy/cur")).unwrap().count() > 0);
    assert!(!before.is_empty() && entries(server) == before);
}

fn a_kill_between_commit_copy_and_send_loses_nothing_that_was_told(server: &mut dyn ImapServer) {
    let club = club_on(server);
    club.chess();
    // Before the entry is written, before it is noted as written, and when a letter has just gone.
    let moments =
        ["INSERT ON copy_entries", "UPDATE ON copy_entries", "UPDATE OF sent_at ON letters"];
    let moves = [
        ("anna", "e4"),
        ("ben", "e5"),
        ("anna", "d4"),
        ("ben", "d5"),
        ("anna", "c4"),
        ("ben", "c5"),
    ];
    for (ply, (name, text)) in moves.into_iter().enumerate() {
        let (moment, is_lost) = (moments[ply % 3], ply >= 3);
        say(&club, server, name, text);
        kill_at(&club, moment);
        let is_told = !club.news().is_empty();
        assert_eq!(is_told, ply % 3 == 2, "{moment}");
        if is_lost {
            club.lose_the_machine();
            club.ok("restore");
            assert!(!is_told || club.moves(1).len() == ply + 1);
        }
        club.serve();
        assert_eq!(club.moves(1).len(), ply + 1, "{moment}");
        assert!(club.latest(["ben", "anna"][ply % 2], 1).is_a_call());
        club.assert_healthy();
    }
}

fn a_large_snapshot_goes_in_parts_and_old_entries_leave_the_trash_too(server: &mut dyn ImapServer) {
    let (club, proxy) = (Club::new(), Proxy::to(server.imap_port()));
    club.edit_config(INBOX, &server.config_table("imap", proxy.port(), "none"));
    let (mut client, trash) = (server.client(ADDRESS), server.folder("Binned"));
    client.command(&format!("CREATE {trash}"));
    client.append(&trash, b"Subject: the operator's own\r\n\r\nKeep me.\r\n", chrono::Utc::now());
    proxy.edit_replies(|line| match str::from_utf8(&line) {
        Ok(text) if text.starts_with("* LIST") && text.contains("Binned") => {
            text.replacen('(', "(\\Trash ", 1).into_bytes()
        }
        _ => line,
    });
    club.sql("INSERT INTO words (text) VALUES (hex(randomblob(600000)))");
    club.serve();
    let before = entries(server);
    assert!(before.len() > 3 && before.iter().all(|mail| mail.len() < 256 * 1024));

    club.ok("player forget ben --yes");
    club.serve();
    assert!(entries(server).iter().all(|mail| !before.contains(mail)));
    assert!(
        proxy.take_sent().iter().any(|line| line.contains("UID MOVE") && line.contains("Binned"))
    );
    assert_eq!(client.mails(&trash).len(), 1);
    club.lose_the_machine();
    club.ok("restore");
    assert_eq!(club.count("words WHERE length(text) = 1200000"), 1);
}

fn our_own_probes_are_deleted_and_nothing_else(server: &mut dyn ImapServer) {
    let club = club_on(server);
    club.chess();
    club.sql("UPDATE marks SET at = '2020-01-01 00:00:00+00:00' WHERE name = 'founded'");
    assert_eq!(readers(&club.serve()), ["games"]);
    let probe = club.smtp().accepted().pop().unwrap().raw;
    let forward = [b"From: sec@club.test\r\nSubject: Fwd\r\n\r\n", &probe[..]].concat();
    [&forward, &probe].into_iter().for_each(|raw| server.post(ADDRESS, raw));
    server.client(ADDRESS).flag("INBOX", "1", "\\Deleted");
    club.serve();
    assert_eq!(club.count("mail WHERE outcome = 'probe'"), 1);
    let left = server.client(ADDRESS).mails("INBOX");
    assert!(left.len() == 1 && String::from_utf8_lossy(&left[0]).contains("Subject: Fwd"));
}

fn a_refused_login_is_not_tried_again_for_the_copy(server: &mut dyn ImapServer) {
    let (club, proxy) = (Club::new(), Proxy::to(server.imap_port()));
    club.edit_config(INBOX, &server.config_table("imap", proxy.port(), "none"));
    club.serve();
    club.open_game("chess anna ben");
    let before = proxy.connections();
    fs::write(server.password_file(), "hunter2").unwrap();
    ["remind", "serve --once", "remind"].into_iter().for_each(|words| drop(club.run(words)));
    assert_eq!((proxy.connections() - before, club.news().len()), (1, 0));
    fs::write(server.password_file(), rig::PASSWORD).unwrap();
    assert_eq!(readers(&club.serve()), ["anna", "ben"]);
}

fn a_refusal_to_take_the_copy_is_named_by_doctor(server: &mut dyn ImapServer) {
    let (club, proxy) = (Club::new(), Proxy::to(server.imap_port()));
    club.edit_config(INBOX, &server.config_table("imap", proxy.port(), "none"));
    let copy_check = || {
        let found: serde_json::Value =
            serde_json::from_str(&club.run("doctor --wait 0 --json").out).unwrap();
        found["checks"].as_array().unwrap().iter().find(|it| it["check"] == "copy").unwrap().clone()
    };
    proxy.replace("OK [APPENDUID", "NO [OVER");
    let check = copy_check();
    assert!(
        check["detail"].as_str().unwrap().contains("will not put a mail in Fourpost"),
        "{check}"
    );
    assert!(
        check["result"] == "failed" && check["remedy"].as_str().unwrap().contains("copy_folder")
    );
    proxy.mend();
    assert_eq!((&copy_check()["result"], entries(server).len()), (&json!("ok"), 1));
}

#[test]
fn the_first_run_without_a_key_makes_a_private_one_and_tells_the_secretary_once() {
    let club = Club::new();
    fs::remove_file(club.path("recovery.key")).unwrap();
    assert!(club.run("serve --once").err.contains("safe place on another machine"));
    assert!(to(&club.news(), "sec").says("recovery.key"));
    assert_eq!(club.path("recovery.key").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!((club.run("serve --once").err, readers(&club.news())), (String::new(), vec![]));
}
