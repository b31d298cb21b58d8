//! Ways to lose or to stall a game unfairly.

use super::*;
use crate::chess::rules::Seat;
use crate::club::secretary;
use crate::game::{Holder, Ruling};
use crate::time::{DAY, HOUR};

#[test]
fn an_illegal_move_after_each_run_does_not_stop_a_clock() {
    let mut club = TestClub::new();
    let game = club.three_days();
    let turn = club.latest("Anna", game);
    for _ in 0..24 {
        let mail = club.reply_to(&turn, "Anna", "e5");
        club.post(&mail);
        club.skip(HOUR);
        club.serve();
    }
    assert_eq!(club.hours_left(game), 72 - 24 + 4);
}

#[test]
fn a_request_for_leave_is_answered_after_five_chatty_replies_but_a_robots_only_once() {
    let mut club = TestClub::new();
    let game = club.three_days();
    let turn = club.latest("Anna", game);
    for words in ["Thanks!", "Good luck", "Nice weather", "Lovely board", "Looking forward"] {
        club.reply(&turn, "Anna", words);
    }
    to(&club.reply(&turn, "Anna", "I am away for 20 days"), "Anna").must_say("leave");
    assert!(club.reply(&turn, "Anna", "I am away for 19 days").is_empty());
}

#[test]
fn leave_that_was_held_for_dmarc_before_the_turn_began_ends_in_a_case() {
    let mut club = TestClub::new();
    let game = club.three_days();
    let mail = club.reply_to(&club.latest("Ben", game), "Ben", "leave 20 days");
    let failed = b"Authentication-Results: mx.club.test; dmarc=fail header.from=club.test\r\n";
    club.receive(&[failed, mail.as_slice()].concat());
    club.live(DAY);
    club.play(game, "e4");
    club.live(5 * DAY);
    assert!(club.table(game).is_live() && club.store.cases(false).unwrap().len() == 1);
}

#[test]
fn a_substitute_does_not_inherit_time_that_was_given() {
    let mut club = TestClub::new();
    let (game, white) = (club.start("chess", &TWO), Seat::new(0));
    club.say("Ben", game, "give 7 days");
    assert_eq!(club.hours_left(game), 17 * 24);
    club.rule(game, Ruling::Substitute(white, Holder::Player(club.member("Eve").id)));
    assert_eq!(club.hours_left(game), 10 * 24);
}

#[test]
fn revoking_calls_off_his_challenges_and_tables_but_not_an_invitation_to_him() {
    let mut club = TestClub::new();
    for (name, words) in
        [("Anna", "challenge chess Ben"), ("Anna", "seek chess"), ("Cleo", "challenge chess Anna")]
    {
        club.say_to_club(name, words);
    }
    club.decide(|tx| secretary::revoke(tx, "Anna"));
    assert_eq!([1, 2, 3].map(|game| club.table(GameId(game)).is_live()), [false, false, true]);
}

#[test]
fn a_case_that_can_reach_nobody_is_unhealthy() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.say("Anna", game, "dispute He is slow");
    assert_eq!(club.problems(), [""; 0]);
    club.config.operator = None;
    assert_eq!(club.problems(), ["case_unheard"]);
}
