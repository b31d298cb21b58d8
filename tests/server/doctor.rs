//! `fourpost doctor`

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{Output, Stdio};

use rig::{Act, ImapServer, PASSWORD, Stage, eventually};
use serde_json::Value;

use crate::club::{ADDRESS, Club, INBOX};

/// Each check that did not pass, as "check result: detail remedy". The exit status must agree.
fn complaints_in(output: &Output) -> Vec<String> {
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let checks = report["checks"].as_array().unwrap();
    let has_failed = checks.iter().any(|check| check["result"] == "failed");
    assert_eq!(output.status.code(), Some(i32::from(has_failed)));
    let line = |check: &Value| {
        assert!(check["result"] == "skipped" || check["remedy"].is_string());
        let [name, result, detail, remedy] = ["check", "result", "detail", "remedy"]
            .map(|key| check[key].as_str().unwrap_or_default());
        format!("{name} {result}: {detail} {remedy}")
    };
    checks.iter().filter(|check| check["result"] != "ok").map(line).collect()
}

fn complaints(club: &Club, options: &str) -> Vec<String> {
    complaints_in(&club.command(format!("doctor --json {options}").trim()).output().unwrap())
}

#[track_caller]
fn assert_has(complaints: &[String], start: &str, words: &str) {
    assert!(
        complaints.iter().any(|it| it.starts_with(start) && it.contains(words)),
        "{complaints:#?}"
    );
}

/// Runs it with the test for a mail server, which is handed the letter.
fn carried_by(club: &Club, carry: impl FnOnce(&[u8])) -> Vec<String> {
    let sent = club.smtp().accepted().len();
    let doctor =
        club.command("doctor --json").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    eventually("the test mail is sent", || club.smtp().accepted().len() > sent);
    let letter = &club.smtp().accepted()[sent];
    assert!(letter.to.starts_with("games+fp"));
    carry(&letter.raw);
    complaints_in(&doctor.wait_with_output().unwrap())
}

fn set_mode(path: impl AsRef<std::path::Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn the_round_trip_through_dovecot_passes_with_or_without_a_daemon_and_is_never_answered() {
    let club = Club::on_dovecot();
    set_mode(club.dovecot().password_file(), 0o600);
    club.set("imap", "move_to = 'Handled'");
    assert_eq!(complaints(&club, ""), [""; 0]);
    let daemon = club.daemon();
    assert!(club.ok("doctor").contains("a letter to games+TICKET@club.test came back"));
    eventually("both are handled", || club.count("mail WHERE status = 'handled'") == 2);
    daemon.stop();
    assert_eq!((club.count("letters"), club.letters().len()), (0, 2));
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_wrong_password_and_an_unknown_authority_each_come_with_their_remedy() {
    let club = Club::on_dovecot();
    fs::write(club.dovecot().password_file(), "wrong").unwrap();
    let found = complaints(&club, "");
    assert_has(&found, "reading failed", "app password");
    assert_has(&found, "sending failed", "app password");
    fs::write(club.dovecot().password_file(), PASSWORD).unwrap();
    club.edit_config("ca_file", "# ca_file");
    assert_has(&complaints(&club, ""), "reading failed", "ca_file");
}

#[test]
fn the_round_trip_is_seen_in_a_maildir_and_through_deliver() {
    let club = Club::new();
    club.keep_the_copy_on_disk();
    let is_only_the_disk = |found: Vec<String>| found.len() == 1 && found[0].contains("same disk");
    assert!(is_only_the_disk(carried_by(&club, |raw| club.post(raw))));
    club.ok("serve --once");
    club.edit_config(INBOX, "");
    let deliver = |raw: &[u8]| assert_eq!(club.pipe("deliver", raw).code, Some(0));
    assert!(is_only_the_disk(carried_by(&club, deliver)));
    assert_eq!((club.count("mail WHERE status = 'handled'"), club.count("letters")), (2, 0));
    club.edit_config("copy_folder = 'copy'", "");
    assert_has(&complaints(&club, "--wait 0"), "copy warning", "none is kept");
}

#[test]
fn a_club_address_with_no_room_for_a_ticket_is_tested_without_one() {
    let club = Club::new();
    let long = format!("{}@club.test", "a".repeat(60));
    club.edit_config(ADDRESS, &long);
    assert_has(
        &complaints(&club, "--wait 0"),
        "round trip failed",
        &format!("a letter to {long} "),
    );
}

#[test]
fn a_test_mail_that_is_lost_refused_or_bounced_points_to_plus_addressing() {
    let club = Club::new();
    assert_has(&complaints(&club, "--wait 0"), "round trip failed", "plus_addressing = false");
    club.smtp().once(Stage::Recipient, Act::reply("550 5.1.1 No such user"));
    assert_has(&complaints(&club, ""), "round trip failed", "No such user");
    let bounce = |raw: &[u8]| {
        let head = format!(
            "Return-Path: <>\r\nFrom: MAILER-DAEMON@club.test\r\nTo: {ADDRESS}\r\n\
             Subject: Undelivered Mail Returned to Sender\r\n\r\n550 5.1.1 User unknown\r\n\r\n"
        );
        club.post(&[head.as_bytes(), raw].concat());
    };
    assert_has(&carried_by(&club, bounce), "round trip failed", "bounced");
}

#[test]
fn every_fault_in_the_set_up_is_found_in_one_run() {
    let club = Club::new();
    club.set("", "timezone = 'Mars/Olympus'\ntemplates = 'ours'");
    club.set("smtp", "password_file = 'password'");
    fs::create_dir_all(club.path("ours/letters")).unwrap();
    fs::write(club.path("ours/letters/table.hbs"), "{{#if x}}").unwrap();
    fs::write(club.path("password"), "secret").unwrap();
    set_mode(club.path("password"), 0o644);
    set_mode(club.path("fourpost.db"), 0o644);
    club.smtp().always(Stage::Greeting, Act::HangUp);
    let found = complaints(&club, "");
    assert_has(&found, "time zone failed", "Mars/Olympus");
    assert_has(&found, "templates failed", "letters/table.hbs");
    assert_has(&found, "database failed", "chmod 600");
    assert_has(&found, "password", "chmod 600");
    assert_has(&found, "sending failed", "SMTP server");

    fs::rename(club.path("ours/letters/table.hbs"), club.path("ours/table.hbs")).unwrap();
    assert_has(&complaints(&club, ""), "templates warning", "never used: table.hbs");
    club.set("", "opperator = 'x'");
    assert_has(&complaints(&club, ""), "config failed", "opperator");
}

#[test]
fn a_club_on_two_maildirs_passes_and_sends_nothing() {
    let club = Club::new();
    let config =
        format!("address = '{ADDRESS}'\noperator = 'sec@club.test'\n{INBOX}outbox = 'outbox'");
    fs::write(club.path("fourpost.toml"), config).unwrap();
    let found = complaints(&club, "");
    assert_eq!(found.len(), 2, "{found:?}");
    assert_has(&found, "round trip skipped", "");
    assert_has(&found, "copy warning", "same disk");
    assert_eq!(club.path("outbox/new").read_dir().unwrap().count(), 0);
}

#[test]
fn a_refusal_of_the_account_is_not_blamed_on_the_address() {
    let club = Club::new();
    for (stage, reply, remedy) in [
        (Stage::Body, "550 5.4.6 Unusual activity", "per_hour"),
        (Stage::Mail, "550 5.2.251 Sender throttled", "a full mailbox"),
        (Stage::Recipient, "553 Relaying disallowed", "aliases"),
    ] {
        club.smtp().always(stage, Act::reply(reply));
        assert_has(&complaints(&club, "--wait 0"), "round trip failed", remedy);
        club.smtp().mend();
    }
    let bounce = |raw: &[u8]| {
        let head = "Return-Path: <>\r\nFrom: MAILER-DAEMON@club.test\r\nSubject: Undelivered Mail\r\n\r\n\
                    550 5.4.5 Daily user sending limit exceeded\r\n\r\n";
        club.post(&[head.as_bytes(), raw].concat());
    };
    assert_has(&carried_by(&club, bounce), "round trip failed", "per_day");
}

#[test]
fn a_server_that_relays_to_no_other_domain_and_a_poor_provider_are_named() {
    let club = Club::new();
    club.edit_config("operator", "operator = 'sec@elsewhere.test'\n# operator");
    club.edit_config(ADDRESS, "games@club.onmicrosoft.com");
    club.smtp().refuse("sec@elsewhere.test", "550 5.1.2 Relay not allowed");
    let found = complaints(&club, "--wait 0");
    assert_has(&found, "sending failed", "other domains");
    assert_has(&found, "provider warning", "100 outside recipients");
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_mailbox_that_takes_the_login_and_opens_no_folder_fails_the_reading() {
    let club = Club::on_dovecot();
    let proxy = crate::imap::through_a_proxy(&club);
    proxy.replace("OK [READ-ONLY]", "BAD User is authenticated but not connected.");
    assert_has(&complaints(&club, ""), "reading failed", "Switch on IMAP");
}
