//! IMAP when all is well.

use std::sync::atomic::Ordering;
use std::thread;
use std::time::Instant;

use chrono::{SubsecRound, TimeDelta};
use rig::{Proxy, eventually};

use super::*;

rig::test_on_each_server!(
    each_mail_comes_once_with_its_time_of_arrival_and_stays_unread,
    a_backlog_comes_in_order_in_bounded_batches,
    only_the_start_of_a_huge_mail_is_downloaded,
    text_below_a_photo_is_downloaded_without_the_photo,
    a_first_start_leaves_old_mail_alone_wherever_it_lies,
    mail_that_the_operator_has_read_or_filed_is_found,
    after_idle_wakes_one_round_trip_brings_the_mail,
    mail_that_came_during_other_commands_ends_the_next_wait,
    without_news_a_wait_lasts_its_time,
    a_stop_ends_a_wait_even_on_a_dead_link,
);

fn each_mail_comes_once_with_its_time_of_arrival_and_stays_unread(server: &mut dyn ImapServer) {
    let mut imap = connect(server);
    let (none, cursor) = drain(&mut imap, "INBOX", None);
    assert!(none.is_empty());
    let arrived = Utc::now().trunc_subsecs(0) - TimeDelta::hours(3);
    server.client(CLUB).append("INBOX", &mail("e4"), arrived);

    let batch = imap.fetch("INBOX", Some(cursor), Utc::now()).unwrap();
    assert_eq!(batch.mails, [Arrival { raw: mail("e4"), arrived: Some(arrived), is_junk: false }]);
    assert_eq!(batch.uids, [1]);
    assert_eq!(drain(&mut imap, "INBOX", Some(batch.cursor)), (vec![], batch.cursor));
    assert!(server.client(CLUB).search("INBOX", "SEEN").is_empty());
}

fn a_backlog_comes_in_order_in_bounded_batches(server: &mut dyn ImapServer) {
    let cursor = drain(&mut connect(server), "INBOX", None).1;
    let mut client = server.client(CLUB);
    let all: Vec<_> = (0..120).map(|n| format!("move {n}")).collect();
    all.iter().for_each(|words| client.append("INBOX", &mail(words), Utc::now()));

    let first = connect(server).fetch("INBOX", Some(cursor), Utc::now()).unwrap();
    assert_eq!((first.mails.len(), first.complete), (50, false));
    assert_eq!(drain(&mut connect(server), "INBOX", Some(first.cursor)).0, all[50..]);
}

fn only_the_start_of_a_huge_mail_is_downloaded(server: &mut dyn ImapServer) {
    let mut client = server.client(CLUB);
    let huge = mail(&"photograph\r\n".repeat(50_000));
    (0..20).for_each(|_| client.append("INBOX", &huge, Utc::now()));
    let proxy = Proxy::to(server.imap_port());
    let mut imap = Imap::connect(&settings(server, proxy.port())).unwrap();

    let batch = imap.fetch("INBOX", None, Utc::now()).unwrap();
    assert_eq!((batch.mails.len(), batch.complete), (16, false));
    assert!(batch.mails.iter().all(|mail| mail.raw == huge[..MAX_MAIL_BYTES]));
    assert!(proxy.received() < 17 * MAX_MAIL_BYTES);
}

fn text_below_a_photo_is_downloaded_without_the_photo(server: &mut dyn ImapServer) {
    let (photo, end) =
        ("AAAA\r\n".repeat(400_000), "\n--b\r\nContent-Type: text/plain\r\n\r\ne4\r\n");
    let whole = mail(&format!("--b\r\nContent-Type: image/jpeg\r\n\r\n{photo}\r{end}--b--"));
    server.client(CLUB).append("INBOX", &whole, Utc::now());
    let proxy = Proxy::to(server.imap_port());
    let mut imap = Imap::connect(&settings(server, proxy.port())).unwrap();

    let raw = imap.fetch("INBOX", None, Utc::now()).unwrap().mails.remove(0).raw;
    assert!(raw.len() == MAX_MAIL_BYTES && String::from_utf8_lossy(&raw).contains(end));
    assert!(proxy.received() < 2 * MAX_MAIL_BYTES);
}

fn a_first_start_leaves_old_mail_alone_wherever_it_lies(server: &mut dyn ImapServer) {
    let mut client = server.client(CLUB);
    let long_ago = Utc::now() - TimeDelta::days(400);
    for _ in 0..60 {
        client.append("INBOX", &mail("new"), Utc::now());
        client.append("INBOX", &mail("old"), long_ago);
    }
    let mut imap = connect(server);
    let (all, cursor) = drain(&mut imap, "INBOX", None);
    assert_eq!((all, cursor.last_uid), (vec!["new".to_owned(); 60], 120));

    client.append("INBOX", &mail("rescued"), long_ago);
    assert_eq!(drain(&mut imap, "INBOX", Some(cursor)).0, ["rescued"]);
}

fn mail_that_the_operator_has_read_or_filed_is_found(server: &mut dyn ImapServer) {
    let mut client = server.client(CLUB);
    let accented = server.folder("&AMk-checs");
    client.command(&format!("CREATE {accented}"));
    post(server, &["read", "junked", "filed"]);
    client.flag("INBOX", "1", "\\Seen");
    client.move_mail("INBOX", "2", &server.folder("Junk"));
    client.move_mail("INBOX", "3", &accented);
    let also_read = vec!["Échecs".to_owned(), "Missing".to_owned()];
    let settings = ImapSettings { also_read, ..settings(server, server.imap_port()) };

    let mut imap = Imap::connect(&settings).unwrap();
    let found: Vec<_> = imap.folders().iter().map(|it| drain(&mut imap, it, None).0).collect();
    assert_eq!(found, [["read"], ["junked"], ["filed"]]);
    let without_junk = Imap::connect(&ImapSettings { junk: false, ..settings }).unwrap();
    assert_eq!(without_junk.folders(), ["INBOX", &accented]);
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn a_mail_says_whether_it_lay_in_junk() {
    let dovecot = Dovecot::start();
    let mut imap = connect(&dovecot);
    for folder in ["INBOX", "Junk"] {
        dovecot.client(CLUB).append(folder, &mail("e4"), Utc::now());
        let batch = imap.fetch(folder, None, Utc::now()).unwrap();
        assert_eq!(batch.mails[0].is_junk, folder == "Junk");
    }
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn the_client_names_itself_before_it_opens_a_folder() {
    let dovecot = Dovecot::start();
    let proxy = Proxy::to(dovecot.ports.imap);
    Imap::connect(&settings(&dovecot, proxy.port())).unwrap();
    assert!(proxy.take_sent().concat().contains(r#" ID ("name" "Fourpost" "version" "0."#));
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn handled_mail_is_moved_and_no_other_is_expunged() {
    let mut dovecot = Dovecot::start();
    let servers = [("MOVE", vec![2, 3]), ("UIDPLUS", vec![2, 3]), ("", vec![1, 2, 3])];
    for (number, (extensions, left)) in servers.into_iter().enumerate() {
        dovecot.offer_only(extensions);
        let mut settings = settings(&dovecot, dovecot.ports.imap);
        settings.account.user = format!("club{number}@club.test");
        settings.move_to = Some("Handled".to_owned());
        let mut client = dovecot.client(&settings.account.user);
        (0..3).for_each(|_| client.append("INBOX", &mail("e4"), Utc::now()));
        client.flag("INBOX", "2", "\\Deleted");

        let mut imap = Imap::connect(&settings).unwrap();
        drain(&mut imap, "INBOX", None);
        client.command("DELETE Handled");
        imap.move_handled("INBOX", &[1]).unwrap();
        assert_eq!(client.search("INBOX", "ALL"), left, "with {extensions:?}");
        let handled = imap.handled_folder().unwrap();
        assert_eq!(drain(&mut imap, &handled, None).0, ["e4"]);
    }
}

fn after_idle_wakes_one_round_trip_brings_the_mail(server: &mut dyn ImapServer) {
    let proxy = Proxy::to(server.imap_port());
    let mut imap = Imap::connect(&settings(server, proxy.port())).unwrap();
    let junk = drain(&mut imap, &server.folder("Junk"), None).1;
    let inbox = drain(&mut imap, "INBOX", None).1;
    thread::scope(|scope| {
        scope.spawn(|| imap.wait(FOR_EVER, &NO_STOP).unwrap());
        eventually("it idles", || proxy.take_sent().concat().contains("IDLE"));
        post(server, &["e4"]);
    });
    proxy.take_sent();

    assert_eq!(drain(&mut imap, "INBOX", Some(inbox)).0, ["e4"]);
    assert_eq!(proxy.take_sent().len(), 1);
    assert!(drain(&mut imap, &server.folder("Junk"), Some(junk)).0.is_empty());
    assert!(matches!(&proxy.take_sent()[..], [only] if only.contains("STATUS")));
}

fn mail_that_came_during_other_commands_ends_the_next_wait(server: &mut dyn ImapServer) {
    let mut imap = connect(server);
    let mut inbox = drain(&mut imap, "INBOX", None).1;
    let mut junk = None;
    // The first look at Junk opens it, and the second only asks after it.
    for words in ["e4", "e5"] {
        post(server, &[words]);
        junk = Some(drain(&mut imap, &server.folder("Junk"), junk).1);
        imap.wait(FOR_EVER, &NO_STOP).unwrap();
        let (found, cursor) = drain(&mut imap, "INBOX", Some(inbox));
        assert_eq!(found, [words]);
        inbox = cursor;
    }
}

fn without_news_a_wait_lasts_its_time(server: &mut dyn ImapServer) {
    post(server, &["e4"]);
    let mut imap = connect(server);
    drain(&mut imap, "INBOX", None);
    drain(&mut imap, &server.folder("Junk"), None);
    let (started, at_most) = (Instant::now(), Duration::from_millis(300));
    imap.wait(at_most, &NO_STOP).unwrap();
    assert!(started.elapsed() >= at_most);
}

fn a_stop_ends_a_wait_even_on_a_dead_link(server: &mut dyn ImapServer) {
    let proxy = Proxy::to(server.imap_port());
    let mut settings = settings(server, proxy.port());
    settings.account.timeouts.reply = FOR_EVER;
    let mut imap = Imap::connect(&settings).unwrap();
    for dead in [false, true] {
        assert!(drain(&mut imap, "INBOX", None).0.is_empty());
        let stop = AtomicBool::new(false);
        thread::scope(|scope| {
            scope.spawn(|| imap.wait(FOR_EVER, &stop).unwrap());
            eventually("it idles", || proxy.take_sent().concat().contains("IDLE"));
            if dead {
                proxy.freeze();
            }
            stop.store(true, Ordering::Relaxed);
        });
    }
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn idle_readings_are_spaced_so_that_a_day_has_under_2000_commands() {
    let mut dovecot = Dovecot::start();
    for extensions in ["IDLE LIST-EXTENDED LIST-STATUS", "IDLE"] {
        dovecot.offer_only(extensions);
        let proxy = Proxy::to(dovecot.ports.imap);
        let mut imap = Imap::connect(&settings(&dovecot, proxy.port())).unwrap();
        let mut cursors = [None; 2];
        for _ in 0..2 {
            proxy.take_sent();
            imap.survey_folders().unwrap();
            for (folder, cursor) in ["INBOX", "Junk"].into_iter().zip(&mut cursors) {
                *cursor = Some(drain(&mut imap, folder, *cursor).1);
            }
            assert!(!imap.wait(BRIEF, &NO_STOP).unwrap());
        }
        let lines = proxy.take_sent().concat().lines().count() as u64;
        assert_eq!(lines * 86_400 / imap.between_readings().as_secs(), 1440, "with {extensions}");
    }
}

#[test]
#[ignore = "needs Dovecot: run tests/run"]
fn mail_in_the_inbox_is_found_though_status_leaves_it_out() {
    let dovecot = Dovecot::start();
    let cursor = drain(&mut connect(&dovecot), "INBOX", None).1;
    post(&dovecot, &["e4"]);
    let proxy = Proxy::to(dovecot.ports.imap);
    proxy.edit_replies(|line| match line.starts_with(b"* STATUS") {
        true => String::from_utf8(line).unwrap().replace("UIDNEXT 2", "UIDNEXT 1").into(),
        false => line,
    });
    let mut imap = Imap::connect(&settings(&dovecot, proxy.port())).unwrap();
    assert_eq!(drain(&mut imap, "INBOX", Some(cursor)).0, ["e4"]);
}
