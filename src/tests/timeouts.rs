use super::*;
use crate::game::Ruling;
use crate::ids::MailId;
use crate::server;
use crate::store::CaseKind;
use crate::time::{DAY, HOUR};

pub(super) fn table_for_four(on_timeout: OnTimeout) -> TestClub {
    let mut club = TestClub::new();
    club.start_on("four-handed", &FOUR, strict("3d", on_timeout));
    club
}

fn case_kind(club: &TestClub) -> Option<CaseKind> {
    club.store.open_cases(GameId(1)).unwrap().pop().map(|case| case.kind)
}

#[test]
fn grace_comes_after_the_deadline_with_a_warning() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, Terms { clock: "3d".parse().ok(), ..Terms::default() });
    club.live(3 * DAY);
    to(&club.live(HOUR), "Anna")
        .must_say("past the deadline")
        .must_say("by Sunday 7 March 2027, 09:00");
    club.live(3 * DAY - HOUR);
    assert_eq!(club.winners(game), None);
    to(&club.live(HOUR), "Ben").must_say("You won by White's forfeit");
}

#[test]
fn a_time_out_is_not_judged_beyond_the_last_reading() {
    let mut club = table_for_four(OnTimeout::Forfeit);
    club.live(70 * HOUR);
    let mail = club.reply_to(&club.latest("Anna", GameId(1)), "Anna", "h2-h3");
    club.post(&mail);
    club.skip(5 * HOUR);
    server::remind(&club.second_process()).unwrap();
    assert!(club.letters().is_empty());
    club.serve();
    assert_eq!(club.moves(GameId(1)), ["h2-h3"]);
}

#[test]
fn a_move_that_arrives_late_goes_to_the_arbiter_whether_or_not_the_forfeit_was_noticed() {
    for is_noticed in [true, false] {
        let mut club = table_for_four(OnTimeout::Forfeit);
        club.live(71 * HOUR);
        let mail = club.reply_to(&club.latest("Anna", GameId(1)), "Anna", "h2-h3");
        if is_noticed {
            drop(club.live(2 * HOUR))
        } else {
            club.skip(2 * HOUR)
        }
        let letters =
            club.receive(&[b"Received: from slow.example by mx.club.test\r\n", &mail[..]].concat());
        to(&letters, "secretary").must_say("h2-h3").must_say("slow.example");
        to(&letters, "Anna").must_say("kept for the arbiter");
        assert_eq!(
            (club.winners(GameId(1)), case_kind(&club)),
            (Some(vec![1, 3]), Some(CaseKind::LateMove))
        );

        club.rule(GameId(1), Ruling::Reopen);
        club.live(2 * DAY);
        club.play(GameId(1), "h2-h3");
    }
}

#[test]
fn a_move_awaiting_confirmation_counts_from_its_first_mail_for_a_day() {
    for (hours_to_confirm, is_played) in [(20, true), (30, false)] {
        let mut club = table_for_four(OnTimeout::Forfeit);
        club.live(71 * HOUR);
        let question = club.fresh("Anna", "", "h2-h3").remove(0);
        club.live(hours_to_confirm * HOUR);
        let mail = club.reply_to(&question, "Anna", "yes");
        club.receive(&mail);
        assert_eq!(
            (club.moves(GameId(1)).len() == 1, club.winners(GameId(1)).is_none()),
            (is_played, is_played)
        );
    }
}

#[test]
fn a_question_gives_no_later_date_for_the_yes_than_his_clock_allows() {
    // The game begins on Monday 1 March at 09:00, with three days for a move.
    for (hours_used, by) in
        [(1, "Thursday 4 March 2027, 09:00"), (71, "Friday 5 March 2027, 08:00")]
    {
        let mut club = table_for_four(OnTimeout::Forfeit);
        club.live(hours_used * HOUR);
        club.say("Anna", GameId(1), "h2-h3\nOur roof leaked.")[0].must_say(&format!("by {by}"));
    }
    let mut club = table_for_four(OnTimeout::Forfeit);
    club.say("Ben", GameId(1), "resign")[0].must_say("by Monday 8 March 2027, 09:00");
}

#[test]
fn a_time_out_that_may_be_our_fault_opens_a_case_in_place_of_a_forfeit() {
    let bounce = |club: &mut TestClub| {
        let to = club.latest("Anna", GameId(1)).reply_to;
        format!(
            "Return-Path: <>\nFrom: MAILER-DAEMON@mx.test\nTo: {to}\nSubject: Undelivered Mail \
             Returned to Sender\n\n550 5.1.1 no such user\n"
        )
        .into_bytes()
    };
    let automatic = |club: &mut TestClub| {
        [
            b"Auto-Submitted: auto-replied\r\n",
            &club.reply_to(&club.latest("Anna", GameId(1)), "Anna", "h2-h3")[..],
        ]
        .concat()
    };
    for (mail, why) in
        [(bounce as fn(&mut TestClub) -> Vec<u8>, "bounced"), (automatic, "took it for automatic")]
    {
        let mut club = table_for_four(OnTimeout::Forfeit);
        let mail = mail(&mut club);
        club.receive(&mail);
        club.live(72 * HOUR);
        to(&club.live(HOUR), "secretary").must_say(why);
        assert_eq!(
            (club.table(GameId(1)).status(), case_kind(&club)),
            (GameStatus::Paused, Some(CaseKind::Timeout))
        );

        club.rule(GameId(1), Ruling::Resume);
        club.live(71 * HOUR);
        assert_eq!(
            club.table(GameId(1)).status(),
            GameStatus::Playing,
            "he must have time again after the ruling"
        );
        club.live(2 * HOUR);
        assert_eq!(club.winners(GameId(1)), Some(vec![1, 3]));
    }
}

#[test]
fn a_parked_mail_of_his_makes_the_time_out_a_case() {
    let mut club = table_for_four(OnTimeout::Forfeit);
    server::take_delivery(&club.mailroom, b"From: Anna@club.test\n\npoison".to_vec()).unwrap();
    club.store.set_attempts(MailId(1), 3).unwrap();
    to(&club.serve(), "secretary").must_say("parked");
    club.live(73 * HOUR);
    assert_eq!(case_kind(&club), Some(CaseKind::Timeout));
}

#[test]
fn a_partner_plays_both_armies_with_one_letter_and_one_word() {
    let mut club = table_for_four(OnTimeout::Partner);
    club.live(73 * HOUR);
    assert_eq!(club.name_on_move(GameId(1)), "Cleo");
    assert_eq!(readers(&club.play(GameId(1), "h2-h3 b7-c7 g13-g12")), ["dev", "cleo", "ben"]);
    club.say("Cleo", GameId(1), "resign");
    club.answer("Cleo", "yes");
    assert_eq!(club.winners(GameId(1)), Some(vec![1, 3]));
}

#[test]
fn one_of_four_in_corner_chess_forfeits_alone() {
    let mut club = TestClub::new();
    let game = club.start_on("corner", &FOUR, strict("3d", OnTimeout::Forfeit));
    club.live(73 * HOUR);
    assert_eq!(
        (club.moves(game), club.name_on_move(game)),
        (vec!["p1-out".to_owned()], "Ben".into())
    );
}

#[test]
fn a_frozen_player_loses_no_time() {
    let mut club = TestClub::new();
    let game = club.start_on("four-handed", &FOUR, strict("10d+0d", OnTimeout::Forfeit));
    club.play(
        game,
        "h2-h3 b7-c7 g13-g12 m8-l8 g1-j4 a8-d5 h14-e11 n7-m8 e1-f3 a5-c6 j14-i12 n10-l9 j1-i3 \
         a10-c9 e14-f12",
    );
    club.play(game, "n5-l6 e2-e4 d5-g8 f14-h12 m8-l7 j4-h4 g8-g2 e11-e6 l7-h3");
    club.live(2 * DAY);
    let left = |seat| club.table(game).time_left(crate::chess::rules::Seat::new(seat), club.now());
    assert_eq!([left(0), left(1)], [Some(10 * DAY), Some(8 * DAY)]);
}

#[test]
fn dithering_over_a_confirmation_holds_off_a_time_out_for_a_day_only() {
    let mut club = table_for_four(OnTimeout::Forfeit);
    club.live(71 * HOUR);
    club.say("Anna", GameId(1), "resign");
    for _ in 0..2 {
        club.live(14 * HOUR);
        club.say("Anna", GameId(1), "Let me think about that.");
    }
    assert_eq!(club.winners(GameId(1)), Some(vec![1, 3]));
}

#[test]
fn leave_that_awaits_confirming_holds_off_the_time_out() {
    let mut club = table_for_four(OnTimeout::Forfeit);
    club.live(71 * HOUR);
    club.fresh("Anna", "", "leave 5 days");
    club.live(5 * HOUR);
    club.answer("Anna", "yes");
    club.live(2 * DAY);
    assert_eq!(club.table(GameId(1)).status(), GameStatus::Playing);
}

#[test]
fn a_player_whose_seat_has_passed_on_can_still_reach_the_arbiter() {
    let mut club = table_for_four(OnTimeout::Partner);
    let turn = club.latest("Anna", GameId(1));
    club.live(73 * HOUR);
    let mail = club.reply_to(&turn, "Anna", "h2-h3");
    to(&club.receive(&mail), "Anna").must_say("kept for the arbiter");
    club.rule(GameId(1), Ruling::Dismiss);
    let mail = club.reply_to(&turn, "Anna", "appeal My mail was held up");
    to(&club.receive(&mail), "secretary").must_say("held up");
    assert!(club.moves(GameId(1)).is_empty());
}

#[test]
fn a_late_move_with_no_ticket_reaches_the_arbiter_once_it_is_confirmed() {
    let mut club = table_for_four(OnTimeout::Forfeit);
    club.live(73 * HOUR);
    club.fresh("Anna", "", "#1 h2-h3");
    assert_eq!(case_kind(&club), None);
    club.answer("Anna", "yes");
    assert_eq!(case_kind(&club), Some(CaseKind::LateMove));
}

#[test]
fn a_turn_letter_that_bounces_after_the_forfeit_opens_a_case() {
    let mut club = table_for_four(OnTimeout::Forfeit);
    let id = club.latest("Anna", GameId(1)).id;
    club.live(5 * DAY);
    let report = "From: MAILER-DAEMON@mx.test\nSubject: Undelivered Mail Returned to Sender";
    club.receive(
        format!("Return-Path: <>\n{report}\n\n550 5.1.1 no such user\n\nMessage-ID: <{id}>\n")
            .as_bytes(),
    );
    assert_eq!(case_kind(&club), Some(CaseKind::Timeout));
}

#[test]
fn reversing_a_gift_of_time_that_he_has_used_leaves_him_three_days() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.rule(game, Ruling::Time(club.table(game).to_move().unwrap(), 10 * DAY));
    club.live(8 * DAY);
    club.rule(game, Ruling::Reverse(1));
    assert_eq!(club.hours_left(game), 72);
}

#[test]
fn each_players_late_move_reaches_the_arbiter() {
    let (mut club, game) = (table_for_four(OnTimeout::Computer), GameId(1));
    for (name, late) in [("Anna", "h2-h3"), ("Ben", "b7-c7")] {
        let letter = club.latest(name, game);
        club.live(3 * DAY + 12 * HOUR);
        club.reply(&letter, name, late);
        assert_eq!(case_kind(&club), Some(CaseKind::LateMove), "{name}");
        club.rule(game, Ruling::Dismiss);
    }
}

#[test]
fn reversing_a_ruling_about_someone_else_gives_an_overdue_player_no_time() {
    let mut club = TestClub::new();
    let game = club.start_on("chess", &TWO, Terms { clock: "3d".parse().ok(), ..Terms::default() });
    club.rule(game, Ruling::Time(crate::chess::rules::Seat::new(1), DAY));
    club.live(4 * DAY);
    let deadline = club.table(game).deadline();
    club.rule(game, Ruling::Reverse(1));
    assert_eq!(club.table(game).deadline(), deadline);
}

#[test]
fn leave_holds_for_a_player_whom_a_take_back_brings_back() {
    let mut club = TestClub::new();
    let game = club.start_on("corner", &FOUR, strict("3d", OnTimeout::Forfeit));
    club.say("Anna", game, "resign");
    club.answer("Anna", "yes");
    club.say_to_club("Anna", "leave 2 Mar to 20 Mar");
    club.rule(game, Ruling::TakeBack(1));
    club.live(6 * DAY);
    assert_eq!(club.name_on_move(game), "Anna");
}
