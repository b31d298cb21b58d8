//! IMAP when the server or the link misbehaves.

use std::thread;

use rig::{Proxy, eventually};

use super::*;

rig::test_on_each_server!(
    after_a_restart_a_new_connection_goes_on_from_the_cursor,
    a_half_open_link_ends_in_an_error,
    a_new_uidvalidity_means_reading_again,
    a_mail_delivered_again_is_handed_over_again,
    a_garbled_mail_is_reported_as_withheld_and_can_be_asked_for_again,
    a_fetch_dropped_once_is_asked_for_again,
    a_garbled_search_is_not_taken_for_an_empty_folder,
    a_server_without_idle_is_polled,
);

/// Connected through a proxy, with an empty INBOX read to its end.
fn behind_proxy(server: &dyn ImapServer) -> (Proxy, Imap, Cursor) {
    let proxy = Proxy::to(server.imap_port());
    let mut settings = settings(server, proxy.port());
    settings.account.timeouts.poll = Duration::from_millis(50);
    let mut imap = Imap::connect(&settings).unwrap();
    let cursor = drain(&mut imap, "INBOX", None).1;
    (proxy, imap, cursor)
}

fn after_a_restart_a_new_connection_goes_on_from_the_cursor(server: &mut dyn ImapServer) {
    post(server, &["e4"]);
    let mut imap = connect(server);
    let cursor = drain(&mut imap, "INBOX", None).1;
    server.stop();
    assert!(imap.wait(FOR_EVER, &NO_STOP).is_err());
    assert!(imap.fetch("INBOX", Some(cursor), Utc::now()).is_err());

    server.restart();
    post(server, &["e5"]);
    assert_eq!(drain(&mut connect(server), "INBOX", Some(cursor)).0, ["e5"]);
}

fn a_half_open_link_ends_in_an_error(server: &mut dyn ImapServer) {
    let proxy = Proxy::to(server.imaps_port());
    let mut account = login(server, proxy.port(), Security::Tls);
    account.timeouts = Timeouts { reply: BRIEF, idle: BRIEF / 5, ..account.timeouts };
    let [mut waiting, mut fetching] =
        [0; 2].map(|_| Imap::connect(&reading(account.clone())).unwrap());
    drain(&mut waiting, "INBOX", None);
    proxy.take_sent();
    let errors = thread::scope(|scope| {
        let wait = scope.spawn(|| waiting.wait(FOR_EVER, &NO_STOP).unwrap_err());
        eventually("it idles", || !proxy.take_sent().is_empty());
        proxy.freeze();
        [fetching.fetch("INBOX", None, Utc::now()).unwrap_err(), wait.join().unwrap()]
    });
    for error in errors {
        assert!(error.to_string().ends_with("no answer in time"), "{error}");
    }
}

fn a_new_uidvalidity_means_reading_again(server: &mut dyn ImapServer) {
    post(server, &["gone", "gone", "e4"]);
    let before = drain(&mut connect(server), "INBOX", None).1;
    server.client(CLUB).delete("INBOX", "1:2");
    server.renumber(CLUB);
    post(server, &["e5"]);

    let (found, after) = drain(&mut connect(server), "INBOX", Some(before));
    assert_eq!(found, ["e4", "e5"]);
    assert!(after.validity != before.validity && after.last_uid < before.last_uid);
}

fn a_mail_delivered_again_is_handed_over_again(server: &mut dyn ImapServer) {
    let (_proxy, mut imap, cursor) = behind_proxy(server);
    post(server, &["e4", "e4"]);
    assert_eq!(drain(&mut imap, "INBOX", Some(cursor)).0, ["e4", "e4"]);
    // As after a crash that lost the batch.
    assert_eq!(drain(&mut imap, "INBOX", Some(cursor)).0, ["e4", "e4"]);
}

fn a_garbled_mail_is_reported_as_withheld_and_can_be_asked_for_again(server: &mut dyn ImapServer) {
    let (proxy, mut imap, cursor) = behind_proxy(server);
    post(server, &["e4", "e5", "f4"]);
    for garbled in ["(UID 2 INTERNALDATE ?", "(UID two INTERNALDATE ", "(INTERNALDATE "] {
        proxy.replace("(UID 2 INTERNALDATE ", garbled);
        let batch = imap.fetch("INBOX", Some(cursor), Utc::now()).unwrap();
        assert_eq!((batch.uids, batch.withheld[0].0, batch.cursor.last_uid), (vec![1, 3], 2, 3));
        let mut again = || imap.fetch_again("INBOX", cursor.validity, 2).unwrap();
        assert!(matches!(again(), FetchOutcome::Withheld(_)));
        proxy.mend();
        assert!(matches!(again(), FetchOutcome::Mail(mail) if mail.raw.ends_with(b"e5\r\n")));
    }
    assert_eq!(imap.fetch_again("INBOX", cursor.validity + 1, 2).unwrap(), FetchOutcome::Gone);
    server.client(CLUB).delete("INBOX", "2");
    // Cyrus still hands a deleted mail to a session that has not heard of the deletion.
    imap.reconnect().unwrap();
    assert_eq!(imap.fetch_again("INBOX", cursor.validity, 2).unwrap(), FetchOutcome::Gone);
}

fn a_fetch_dropped_once_is_asked_for_again(server: &mut dyn ImapServer) {
    let (proxy, mut imap, cursor) = behind_proxy(server);
    post(server, &["e4", "e5"]);
    let (mut dropping, mut dropped) = (false, false);
    proxy.edit_replies(move |line| {
        dropping |= !dropped && line.starts_with(b"* 1 FETCH");
        let kept = if dropping { Vec::new() } else { line.clone() };
        if dropping && line == b")\r\n" {
            (dropping, dropped) = (false, true);
        }
        kept
    });
    assert_eq!(drain(&mut imap, "INBOX", Some(cursor)).0, ["e4", "e5"]);
}

fn a_garbled_search_is_not_taken_for_an_empty_folder(server: &mut dyn ImapServer) {
    let (proxy, mut imap, cursor) = behind_proxy(server);
    post(server, &["e4"]);
    for garbled in ["* SEARCH x", "* SAERCH"] {
        proxy.replace("* SEARCH", garbled);
        assert!(imap.fetch("INBOX", Some(cursor), Utc::now()).is_err());
    }
}

/// Cyrus cannot show this, since it still hands over a mail that another session has expunged.
#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_mail_expunged_meanwhile_is_no_error() {
    let server = &Dovecot::start();
    let (proxy, mut imap, _) = behind_proxy(server);
    post(server, &["e4", "deleted", "f4"]);
    let mut operator = server.client(CLUB);
    proxy.before_commands(move |commands| {
        if commands.contains("UID FETCH") {
            operator.delete("INBOX", "2");
        }
    });
    // Open it anew, so that SEARCH and FETCH go apart.
    drain(&mut imap, &server.folder("Junk"), None);
    let (found, cursor) = drain(&mut imap, "INBOX", None);
    assert_eq!((found, cursor.last_uid), (vec!["e4".to_owned(), "f4".to_owned()], 3));
}

fn a_server_without_idle_is_polled(server: &mut dyn ImapServer) {
    server.switch_off_idle();
    let (proxy, mut imap, cursor) = behind_proxy(server);
    proxy.take_sent();
    let mut sent = Vec::new();
    thread::scope(|scope| {
        scope.spawn(|| imap.wait(FOR_EVER, &NO_STOP).unwrap());
        eventually("it has asked twice", || {
            sent.extend(proxy.take_sent());
            sent.len() >= 2
        });
        post(server, &["e4"]);
    });
    assert!(sent.iter().all(|command| command.ends_with("NOOP\r\n")), "{sent:?}");
    assert_eq!(drain(&mut imap, "INBOX", Some(cursor)).0, ["e4"]);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_mail_that_makes_the_server_hang_up_is_withheld_and_the_rest_follow() {
    let dovecot = Dovecot::start();
    let (proxy, _, cursor) = behind_proxy(&dovecot);
    post(&dovecot, &["e4", "damaged", "f4"]);
    proxy.replace("* 2 FETCH", "* BYE Internal error\r\n* 2 FETCH");
    let mut imap = Imap::connect(&settings(&dovecot, proxy.port())).unwrap();
    let batch = imap.fetch("INBOX", Some(cursor), Utc::now()).unwrap();
    assert_eq!((batch.uids, batch.withheld[0].0, imap.is_broken()), (vec![1], 2, true));
    imap.reconnect().unwrap();
    assert_eq!(drain(&mut imap, "INBOX", Some(batch.cursor)).0, ["f4"]);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_search_that_finds_nothing_may_be_answered_with_silence_or_a_refusal() {
    let dovecot = Dovecot::start();
    let (proxy, mut imap, cursor) = behind_proxy(&dovecot);
    for verdict in ["OK done", "NO no such message"] {
        proxy.edit_replies(move |line| {
            match String::from_utf8_lossy(&line).split_once(" OK Search") {
                Some((tag, _)) => format!("{tag} {verdict}\r\n").into_bytes(),
                None if line == b"* SEARCH\r\n" => Vec::new(),
                None => line,
            }
        });
        assert_eq!(drain(&mut imap, "INBOX", Some(cursor)), (vec![], cursor));
    }
    post(&dovecot, &["e4"]);
    assert!(imap.fetch("INBOX", Some(cursor), Utc::now()).is_err(), "the folder is not empty");
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_throttled_fetch_blames_no_mail_and_says_how_long_to_wait() {
    let dovecot = Dovecot::start();
    let (proxy, mut imap, cursor) = behind_proxy(&dovecot);
    post(&dovecot, &["e4"]);
    proxy.replace(
        "OK Fetch",
        "BAD Request is throttled. Suggested Backoff Time: 92415 milliseconds",
    );
    let error = imap.fetch("INBOX", Some(cursor), Utc::now()).unwrap_err();
    assert_eq!(error.retry, RetryAdvice::After(Duration::from_millis(92_415)));
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn only_a_refusal_that_may_be_of_the_password_counts_as_a_refused_login() {
    let dovecot = Dovecot::start();
    let proxy = Proxy::to(dovecot.ports.imap);
    let settings = settings(&dovecot, proxy.port());
    let refused = RetryAdvice::OtherLogin(login_fingerprint(&settings.account).unwrap());
    for (words, retry, remedy) in [
        ("NO [ALERT] Too many simultaneous connections.", RetryAdvice::Soon, "too many"),
        ("NO [UNAVAILABLE] Backend down", RetryAdvice::Soon, "not at fault"),
        ("BAD User is authenticated but not connected.", RetryAdvice::Soon, "Switch on IMAP"),
        ("NO [OVERQUOTA] Account exceeded its limits", RetryAdvice::Slowly, "quota"),
        ("NO [ALERT] Application-specific password required", refused, "2-Step"),
        ("NO Nein", refused, "app password"),
    ] {
        proxy.edit_replies(move |line| match String::from_utf8_lossy(&line).split_once(' ') {
            Some((tag, rest)) if rest.contains("Logged in") => format!("{tag} {words}\r\n").into(),
            _ => line,
        });
        let error = Imap::connect(&settings).map(drop).unwrap_err();
        assert!(error.retry == retry && error.remedy().contains(remedy), "{error:?}");
    }
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_search_that_is_wrongly_empty_passes_no_mail() {
    let dovecot = Dovecot::start();
    let (proxy, mut imap, cursor) = behind_proxy(&dovecot);
    proxy.edit_replies(
        |line| if line.starts_with(b"* SEARCH") { b"* SEARCH\r\n".into() } else { line },
    );
    let moves = ["a3", "b3", "c3", "d3", "e3", "f3", "g3", "h3"];
    post(&dovecot, &moves);
    assert_eq!(drain(&mut imap, "INBOX", Some(cursor)).0, moves);
    imap.close_folder();
    assert_eq!(drain(&mut imap, "INBOX", None).0, moves);
}
