//! No mail is missed or obeyed twice, whatever the mailbox or its owner does.

use chrono::{TimeDelta, Utc};
use rig::{ImapServer, PASSWORD, Proxy, eventually};

use crate::club::{ADDRESS, Club};
use crate::letter::readers;
use crate::process::{Process, fake_time};

/// Has the club read its mail in plain text through a proxy.
pub fn through_a_proxy(club: &Club) -> Proxy {
    let ports = club.dovecot().ports;
    let proxy = Proxy::to(ports.imap);
    let table = |port, security| format!("port = {port}\nsecurity = '{security}'");
    club.edit_config(&table(ports.imaps, "tls"), &table(proxy.port(), "none"));
    proxy
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn the_daemon_carries_on_through_a_restart_a_new_uidvalidity_and_the_loss_of_idle() {
    let mut club = Club::on_dovecot();
    let game = club.chess();
    let daemon = club.daemon();
    let play = |club: &Club, mover, text| {
        club.say(mover, game, text);
        assert_eq!(club.await_news(2).len(), 2);
        eventually("all is sent", || club.count("letters WHERE status <> 'sent'") == 0);
    };
    play(&club, "anna", "e4");
    club.dovecot_mut().restart();
    play(&club, "ben", "e5");
    // With a gap in the old numbers, the next mail gets one that has already been read.
    club.dovecot().client(ADDRESS).delete("INBOX", "1");
    club.dovecot_mut().renumber(ADDRESS);
    play(&club, "anna", "Nf3");
    club.dovecot_mut().switch_off_idle();
    play(&club, "ben", "Nc6");
    play(&club, "anna", "Bb5");
    daemon.stop();
    assert_eq!((club.moves(game).len(), club.count("mail"), club.letters().len()), (5, 5, 12));
}

#[test]
#[ignore = "needs Dovecot and faketime: run tests/run"]
fn a_half_open_link_is_noticed_and_replaced() {
    let club = Club::on_dovecot();
    let (proxy, game) = (through_a_proxy(&club), club.chess());
    let mut command = club.command("serve");
    fake_time(&mut command, "+0 x40");
    proxy.take_sent();
    let daemon = Process::start(&mut command);
    eventually("it idles", || proxy.take_sent().iter().any(|sent| sent.contains("IDLE")));
    proxy.freeze();
    club.say("anna", game, "e4");
    assert_eq!(readers(&club.await_news(2)), ["ben", "anna"]);
    assert!(daemon.log().contains("no answer in time"));
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_garbled_fetch_is_reported_and_its_mail_is_fetched_again() {
    let club = Club::on_dovecot();
    let (proxy, game) = (through_a_proxy(&club), club.chess());
    club.say("anna", game, "e4");
    proxy.replace("INTERNALDATE \"", "INTERNALDATE (\"");
    assert!(club.run("serve --once").err.contains("will not hand over"));
    assert_eq!(club.count("mail"), 0);
    proxy.mend();
    assert_eq!(readers(&club.serve()), ["ben", "anna"]);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn mail_is_obeyed_once_whether_it_is_delivered_again_read_filed_or_taken_for_junk() {
    let club = Club::on_dovecot();
    club.set("imap", "also_read = ['Chess']");
    let mut operator = club.dovecot().client(ADDRESS);
    operator.command("CREATE Chess");
    operator.command("CREATE Elsewhere");
    let game = club.chess();

    let first = club.say("anna", game, "e4");
    operator.flag("INBOX", "1", "\\Seen");
    assert_eq!(club.serve().len(), 2);
    club.post(&[b"Received: from backup.test by club.test\r\n", &first[..]].concat());
    operator.move_mail("INBOX", "1", "Chess");
    assert!(club.serve().is_empty());

    operator.append("Junk", &club.latest("ben", game).reply("e5"), Utc::now());
    assert_eq!(club.serve().len(), 2);
    operator.append("Chess", &club.latest("anna", game).reply("Nf3"), Utc::now());
    assert_eq!(club.serve().len(), 2);

    // Filed out of sight before it was collected, and later put back.
    club.say("ben", game, "Nc6");
    operator.move_mail("INBOX", "3", "Elsewhere");
    assert!(club.serve().is_empty());
    operator.move_mail("Elsewhere", "1", "INBOX");
    assert_eq!(club.serve().len(), 2);
    assert_eq!(club.moves(game), ["e2-e4", "e7-e5", "g1-f3", "b8-c6"]);
    assert!(operator.search("INBOX", "SEEN").is_empty());
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_first_start_answers_and_moves_no_old_mail_yet_plays_a_reply_to_our_letter() {
    let club = Club::on_dovecot();
    club.set("imap", "move_to = 'Handled'");
    let mut operator = club.dovecot().client(ADDRESS);
    for (sender, hours) in [("anna", 9000), ("stranger", 30), ("ben", 2), ("stranger", 1)] {
        let raw = format!("From: {sender}@club.test\r\nSubject: {hours}\r\n\r\nhelp\r\n");
        operator.append("INBOX", raw.as_bytes(), Utc::now() - TimeDelta::hours(hours));
    }
    let game = club.open_game("chess anna ben");
    club.ok("remind");
    club.news();
    assert_eq!(readers(&club.say_and_serve("anna", game, "e4")), ["ben", "anna"]);
    assert_eq!((operator.mails("INBOX").len(), operator.mails("Handled").len()), (4, 1));
    assert_eq!(club.count("mail_bodies"), 1);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_move_above_a_photo_of_30_mb_is_played_without_fetching_the_photo() {
    let club = Club::on_dovecot();
    let (proxy, game) = (through_a_proxy(&club), club.chess());
    let photo = format!("{}\r\n", "QUJD".repeat(19)).repeat(530_000);
    let mail = format!(
        "{}MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=cut\r\n\r\n--cut\r\n\r\ne4\r\n\
         --cut\r\nContent-Type: image/jpeg\r\nContent-Transfer-Encoding: base64\r\n\r\n{photo}--cut--\r\n",
        club.latest("anna", game).reply_header()
    );
    club.dovecot().client(ADDRESS).append("INBOX", mail.as_bytes(), Utc::now());
    club.serve();
    assert_eq!(club.moves(game), ["e2-e4"]);
    assert!(proxy.received() < 1_000_000);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_token_from_a_command_logs_in_by_xoauth2_and_is_renewed_without_reaching_the_log() {
    const STALE: &str = "a-token-that-has-expired";
    let club = Club::on_dovecot();
    club.keep_the_copy_on_disk();
    let (proxy, file) = (through_a_proxy(&club), club.dovecot().password_file());
    club.edit_config(
        &format!("password_file = {file:?}"),
        "auth = 'xoauth2'\npassword_command = 'cat token; cat token >&2'",
    );
    std::fs::write(club.path("token"), STALE).unwrap();
    let game = club.open_game("chess anna ben");
    let doctor = club.run("doctor");
    assert!(doctor.out.contains("fresh access token"), "{}", doctor.out);
    let daemon = club.daemon();
    daemon.await_log("IMAP server");
    daemon.await_log("SMTP server");

    std::fs::write(club.path("token"), PASSWORD).unwrap();
    club.await_news(2);
    club.say("anna", game, "e4");
    club.await_news(2);
    assert!(proxy.take_sent().iter().any(|sent| sent.contains("XOAUTH2")));
    let said = [daemon.stop(), doctor.out, doctor.err, club.ok("queue list --json")].concat();
    let ticket = club.latest("anna", game).id.split('.').next().unwrap().to_owned();
    for secret in [STALE, PASSWORD, &ticket] {
        assert!(!said.contains(secret), "{said}");
    }
}
