//! The machine's clock is wrong and is put right, or the mail server's is hours off.

use super::outlet::Outlet;
use super::*;
use crate::club::evidence::machine_clock;
use crate::ids::MailId;
use crate::server;
use crate::time::{DAY, HOUR, later};

const YEAR: i64 = 365 * DAY;

#[test]
fn nothing_is_done_while_the_clock_is_behind() {
    for error in [57 * YEAR, 2 * DAY] {
        let mut club = TestClub::new();
        let game = club.three_days();
        let mail = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
        club.skip(-error);
        let refusal = server::serve_once(&club.mailroom, Default::default()).unwrap_err();
        assert!(refusal.to_string().contains("Set the clock"), "{refusal}");
        server::take_delivery(&club.mailroom, mail).unwrap();
        assert!(server::answer_delivery(&club.mailroom).is_err());
        assert_eq!(club.problems(), ["clock_behind"]);
        club.skip(error);
        club.serve();
        assert_eq!((club.moves(game).len(), club.hours_left(game)), (1, 72));
    }
}

#[test]
fn after_a_leap_is_put_right_all_is_as_if_there_had_been_none() {
    let mut club = TestClub::new();
    let [waiting, moved, ended] = [(); 3].map(|()| club.three_days());
    club.say("Ben", moved, "leave 5 Mar to 6 Mar");
    club.say("Anna", ended, "resign");
    club.live(10 * HOUR);
    let mails = [(moved, "e4"), (ended, "yes")]
        .map(|(game, words)| club.reply_to(&club.latest("Anna", game), "Anna", words));
    mails.iter().for_each(|mail| club.post(mail));

    club.skip(YEAR);
    club.live(4 * HOUR);
    assert!(club.problems().contains(&"clock_jumped"));
    club.skip(-YEAR);
    let letters = club.serve();
    to(&letters, "secretary").must_say("clock has gone back");
    to(&letters, "Ben").must_say("Go by this letter").must_say("Thursday 4 March 2027, 23:00");
    assert_eq!([waiting, moved].map(|game| club.hours_left(game)), [62, 72]);
    assert_eq!(club.table(moved).stops.iter().filter(|it| it.seat.is_some()).count(), 1);
    assert_eq!(club.table(ended).verdict.unwrap().at, club.now());
    assert!(club.store.mail_body(MailId(1)).unwrap().is_some(), "mail was pruned");
    assert!(club.problems().is_empty() && club.warnings().is_empty());

    // Reminders go, an outage is given back, and silence still loses.
    assert!(readers(&club.live(30 * HOUR)).contains(&"anna"));
    club.skip(5 * DAY);
    club.serve();
    assert_eq!(club.hours_left(waiting), 32);
    club.live(33 * HOUR);
    assert_eq!(club.winners(waiting), Some(vec![1]));
}

#[test]
fn a_leap_can_be_put_right_in_two_steps() {
    let mut club = TestClub::new();
    let game = club.three_days();
    for step in [YEAR, 40 * DAY - YEAR, -40 * DAY] {
        club.skip(step);
        club.serve();
        club.live(HOUR);
    }
    assert!(club.problems().is_empty() && club.warnings().is_empty());
    assert!((69..=72).contains(&club.hours_left(game)), "{}", club.hours_left(game));
}

#[test]
fn cron_alone_on_a_clock_that_has_leapt_erases_nothing_and_loses_no_reminder() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.play(game, "e4");
    club.skip(YEAR);
    server::remind(&club.second_process()).unwrap();
    club.skip(-YEAR);
    assert!(readers(&club.live(40 * HOUR)).contains(&"ben"));
    assert!(club.store.mail_body(MailId(1)).unwrap().is_some());
}

#[test]
fn a_time_out_by_a_clock_that_was_a_few_hours_fast_is_withdrawn() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.live(70 * HOUR);
    club.live(4 * HOUR);
    assert_eq!(club.winners(game), Some(vec![1]));
    club.skip(-4 * HOUR);
    to(&club.serve(), "Anna").must_say("the time-out is withdrawn");
    assert_eq!(club.hours_left(game), 2);
    club.play(game, "e4");
}

#[test]
fn the_daemon_notices_a_short_leap_and_lets_the_clock_settle() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.live(70 * HOUR);
    let looked = club.now();
    club.skip(4 * HOUR);
    machine_clock::note_since(&club.tx(), looked).unwrap();
    club.serve();
    assert_eq!(club.winners(game), None);
    club.live(4 * HOUR);
    assert_eq!(club.winners(game), Some(vec![1]));
}

#[test]
fn the_operator_can_say_that_a_clock_which_has_gone_back_is_right() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.skip(-100 * DAY);
    assert!(club.mailroom.check_clock().is_err());
    club.mailroom.write(machine_clock::accept).unwrap();
    club.serve();
    assert_eq!(club.hours_left(game), 72);
    club.play(game, "e4");
}

#[test]
fn a_deadline_passes_only_when_the_mail_servers_clock_says_so_too() {
    let mut club = TestClub::new();
    Outlet::serving(&mut club).quirks().lead = -10 * HOUR;
    let game = club.three_days();
    club.live(80 * HOUR);
    assert_eq!((club.winners(game), club.warnings()), (None, vec!["clocks_differ"]));
    club.live(8 * HOUR);
    assert_eq!(club.winners(game), Some(vec![1]));
}

#[test]
fn a_mail_server_that_is_ahead_makes_no_move_late() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.live(70 * HOUR);
    let mail = club.reply_to(&club.latest("Anna", game), "Anna", "e4");
    club.post_dated(&mail, later(club.now(), 7 * HOUR));
    club.skip(4 * HOUR);
    club.serve();
    assert_eq!((club.moves(game).len(), club.warnings()), (1, vec!["clocks_differ"]));
}

#[test]
fn a_mail_server_that_is_behind_does_not_make_new_mail_older_than_the_club() {
    let mut club = TestClub::new();
    club.serve();
    let mail = b"From: anna@club.test\r\n\r\nhelp\r\n";
    club.post_dated(mail, later(club.now(), -5 * HOUR));
    assert_eq!(readers(&club.serve()), ["anna"]);
}

#[test]
fn an_old_mail_that_is_moved_into_the_inbox_blames_no_clock() {
    let mut club = TestClub::new();
    let (game, long_ago) = (club.start("chess", &TWO), club.now());
    club.live(3 * DAY);
    club.play(game, "e4");
    club.post_dated(b"From: anna@club.test\r\n\r\nhelp\r\n", long_ago);
    club.serve();
    assert_eq!((club.problems(), club.warnings()), (vec![], vec![]));
}
