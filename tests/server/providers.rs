//! Reading a mailbox that behaves as hosted providers are reported to, staged by a proxy before Dovecot.

use std::fs;
use std::os::unix::fs::symlink;

use chrono::Utc;
use rig::{ImapServer, PASSWORD, Proxy};

use crate::club::{ADDRESS, Club};
use crate::imap::through_a_proxy;
use crate::letter::readers;

const HOUR: u64 = 3600;

/// The lines that the club has sent since the last call.
fn commands(proxy: &Proxy) -> Vec<String> {
    proxy.take_sent().concat().lines().map(str::to_owned).collect()
}

fn logins(proxy: &Proxy) -> usize {
    commands(proxy).iter().filter(|line| line.contains(" AUTHENTICATE ")).count()
}

/// Garbles the first mail of a folder for good.
fn withhold_the_first(proxy: &Proxy) {
    proxy.replace("* 1 FETCH (", "* 1 FETCH ?");
}

fn game_on_the_clock(club: &Club) -> u32 {
    let game = club.open_game("chess anna ben --clock 1d --grace 0d --on-timeout forfeit");
    club.serve();
    game
}

#[test]
#[ignore = "needs Dovecot and faketime: run tests/run"]
fn a_withheld_mail_is_parked_while_later_mail_goes_on_and_plays_when_it_comes() {
    let club = Club::on_dovecot();
    club.keep_the_copy_on_disk();
    let (proxy, first, second) = (through_a_proxy(&club), club.chess(), club.chess());
    club.say("anna", first, "e4");
    club.say("anna", second, "d4");
    withhold_the_first(&proxy);
    assert_eq!(readers(&club.serve()), ["ben", "anna"]);
    assert!(club.serve().is_empty());
    assert!(matches!(&club.serve()[..], [alert] if alert.says("will not hand over")));
    assert_eq!(club.problems(), ["parked_mail"]);
    assert!(club.ok("queue list").contains("UID 1 in INBOX"));
    assert!(club.run("doctor").out.contains("UID 1 in INBOX"));

    proxy.mend();
    assert!(club.serve().iter().all(|letter| !letter.is_about(first)), "it is not due yet");
    club.skip(HOUR);
    club.serve();
    assert_eq!(club.moves(first), ["e2-e4"]);
    club.assert_healthy();
}

#[test]
#[ignore = "needs Dovecot and faketime: run tests/run"]
fn nobody_loses_on_time_by_a_withheld_mail() {
    let club = Club::on_dovecot();
    club.set("", "outage_hours = 100");
    club.take_round_trip_as_proven();
    let (proxy, game) = (through_a_proxy(&club), game_on_the_clock(&club));
    club.say("anna", game, "e4");
    withhold_the_first(&proxy);
    for _ in 0..2 {
        club.skip(25 * HOUR);
        club.serve();
        assert_eq!(club.game(game)["status"], "playing");
    }
    club.serve();
    assert_eq!((club.game(game)["status"].as_str(), club.count("cases")), (Some("paused"), 1));
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn mail_behind_one_that_makes_the_server_hang_up_is_read_in_the_same_run() {
    let club = Club::on_dovecot();
    let (proxy, game) = (through_a_proxy(&club), club.chess());
    club.post(b"From: offers@spam.test\r\n\r\nwatches\r\n");
    club.say("anna", game, "e4");
    proxy.replace("* 1 FETCH", "* BYE Internal error\r\n* 1 FETCH");
    assert_eq!(readers(&club.serve()), ["ben", "anna"]);
    (0..2).for_each(|_| drop(club.serve()));
    club.ok("queue retry mail --all");
    proxy.mend();
    club.serve();
    assert_eq!(club.count("mail WHERE sender = 'offers@spam.test'"), 1);
}

#[test]
fn a_maildir_file_that_cannot_be_read_is_parked_and_holds_up_no_other() {
    let club = Club::new();
    let game = club.chess();
    // Not even root can read this file.
    symlink("/proc/self/mem", club.path("inbox/new/0")).unwrap();
    assert_eq!(readers(&club.say_and_serve("anna", game, "e4")), ["ben", "anna"]);
    (0..2).for_each(|_| drop(club.serve()));
    assert!(club.ok("queue list").contains("the file 0"));
    club.ok("queue drop mail --all");
    club.assert_healthy();
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_mail_with_no_real_date_counts_from_now_and_junk_is_marked() {
    let club = Club::on_dovecot();
    let (proxy, game) = (through_a_proxy(&club), club.chess());
    let reply = club.latest("anna", game).reply("e4");
    club.dovecot().client(ADDRESS).append("Junk", &reply, Utc::now());
    proxy.replace("INTERNALDATE \"", "INTERNALDATE \"00-Jan-0000 ");
    assert_eq!(readers(&club.serve()), ["ben", "anna"]);
    assert_eq!(club.count("mail WHERE is_junk AND unixepoch() - unixepoch(arrived_at) < 600"), 1);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn folders_named_after_tickets_are_read_and_old_ones_cost_few_commands() {
    for extensions in ["LIST-EXTENDED LIST-STATUS", ""] {
        let mut club = Club::on_dovecot();
        club.keep_the_copy_on_disk();
        club.dovecot_mut().offer_only(extensions);
        let (proxy, game) = (through_a_proxy(&club), club.chess());
        let mut host = club.dovecot().client(ADDRESS);
        for number in 0..200u32 {
            let ticket = [&[1][..], &number.to_be_bytes(), &[0; 10]].concat();
            host.command(&format!(
                "CREATE INBOX.fp{}",
                data_encoding::BASE32_NOPAD.encode(&ticket)
            ));
        }
        let turn = club.latest("anna", game);
        let folder = format!("INBOX.{}", turn.id.split('.').next().unwrap());
        host.command(&format!("CREATE {folder}"));
        host.append(&folder, &turn.reply("e5"), Utc::now());
        assert_eq!(readers(&club.serve()), ["anna"]);

        proxy.take_sent();
        host.append(&folder, &turn.reply("e4"), Utc::now());
        assert_eq!(readers(&club.serve()), ["ben", "anna"], "with {extensions:?}");
        let sent = commands(&proxy);
        assert!(sent.len() < 30, "{sent:#?}");
    }
}

#[test]
#[ignore = "needs Dovecot and faketime: run tests/run"]
fn a_refused_login_waits_an_hour_or_until_the_secret_changes() {
    let club = Club::on_dovecot();
    club.keep_the_copy_on_disk();
    let (proxy, file) = (through_a_proxy(&club), club.dovecot().password_file());
    fs::write(&file, "wrong").unwrap();
    for (skip, tries) in [(0, 1), (0, 0), (HOUR / 2, 0), (HOUR, 1)] {
        club.skip(skip);
        assert!(club.refused("serve --once").contains("was refused"));
        assert_eq!(logins(&proxy), tries);
    }
    assert_eq!(club.problems(), ["login_refused"]);
    let daemon = club.daemon();
    daemon.await_log("left alone until");
    fs::write(&file, PASSWORD).unwrap();
    daemon.await_log("being read again");
    assert_eq!(logins(&proxy), 1);
    club.assert_healthy();
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn ever_new_tokens_are_not_hammered_and_doctor_ends_the_wait() {
    let club = Club::on_dovecot();
    let (proxy, file) = (through_a_proxy(&club), club.dovecot().password_file());
    club.edit_config("password_file", "auth = 'xoauth2'\npassword_file");
    for number in 0..6 {
        fs::write(&file, format!("token {number}")).unwrap();
        club.refused("serve --once");
    }
    assert_eq!(logins(&proxy), 3);
    fs::write(&file, PASSWORD).unwrap();
    club.run("doctor");
    club.ok("serve --once");
}

#[test]
#[ignore = "needs Dovecot and faketime: run tests/run"]
fn a_suggested_back_off_is_honoured_across_runs() {
    let club = Club::on_dovecot();
    let proxy = through_a_proxy(&club);
    proxy.replace(
        "OK List",
        "BAD Request is throttled. Suggested Backoff Time: 600000 milliseconds",
    );
    club.refused("serve --once");
    proxy.mend();
    assert!(club.refused("serve --once").contains("left alone until"));
    assert_eq!(logins(&proxy), 1);
    club.skip(610);
    club.ok("serve --once");
}
