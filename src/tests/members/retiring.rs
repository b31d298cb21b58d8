use super::*;
use crate::game::Ruling;
use crate::store::Membership;
use crate::time::{DAY, HOUR};

#[test]
fn a_retired_member_gets_no_letter_and_a_seat_that_nobody_takes_costs_nobody() {
    let mut club = TestClub::new();
    let game = club.three_days();
    let old = club.latest("Anna", game);
    let mut letters = club.retire("Anna", SeatFate::Offer, true);
    to(&letters, "ben")
        .must_say("sorry to tell you that Anna can no longer play")
        .must_say("annulled");
    to(&letters, "eve").must_say("sit 1");
    letters.extend(club.reply(&old, "Anna", "Anna died last week.\nstop"));
    letters.extend(club.live(HOUR));
    to(&letters, "secretary").must_say("| Anna died last week.").must_say("no answer");
    letters.extend(club.reply(&old, "her-son", "Please thank her opponents for us."));
    letters.extend(club.fresh("Anna", "", "join Anna"));
    // An arbiter cannot start her clock either.
    letters.extend(club.rule(game, Ruling::Resume));
    letters.extend(club.live(30 * DAY));
    assert!(
        letters.iter().any(|it| it.to == "secretary" && it.says("Someone at her-son@club.test"))
    );
    assert!(!readers(&letters).iter().any(|name| ["anna", "her-son"].contains(name)));
    assert_eq!(club.table(game).status(), GameStatus::Annulled);
    assert!(club.member("Anna").turns_late == 0 && club.store.ratings("chess").unwrap().is_empty());

    club.rule(game, Ruling::Reopen);
    assert_eq!(club.table(game).free_seats().len(), 1);
}

#[test]
fn a_time_out_before_the_news_came_is_taken_off_his_record() {
    let mut club = TestClub::new();
    let game = club.start_on("four-handed", &FOUR, strict("3d", OnTimeout::Substitute));
    club.live(4 * DAY);
    assert_eq!(club.member("Anna").turns_late, 1);
    club.retire("Anna", SeatFate::Offer, true);
    club.say("Eve", game, "sit 1");
    club.rule(game, Ruling::Result(Vec::new()));
    let (anna, rated) = (club.member("Anna"), club.store.rating_changes(game).unwrap());
    assert!(
        anna.turns_late == 0 && rated.len() == 3 && rated.iter().all(|it| it.player != anna.id)
    );
}

#[test]
fn without_quiet_he_gets_one_last_letter_and_can_be_added_again() {
    let mut club = TestClub::new();
    let game = club.start_unsent("chess", &TWO, Terms::default());
    let letters = club.retire("Anna", SeatFate::Annul, false);
    to(&letters, "anna").must_say("This is our last letter");
    assert!(
        club.table(game).status() == GameStatus::Annulled && !readers(&letters).contains(&"eve")
    );
    let again = club.mailroom.decide(|tx| {
        crate::club::secretary::departures::retire(tx, "Anna", SeatFate::Annul, false)
    });
    assert!(again.is_err());
    club.add("Anna");
    assert_eq!((club.member("Anna").id.0, club.member("Anna").membership), (1, Membership::Active));
}

#[test]
fn a_suspended_member_can_stop_but_comes_back_suspended() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.suspend("Ben", true);
    club.say("Ben", game, "stop");
    to(&club.answer("Ben", "yes"), "ben").must_say("our last letter");
    let mut letters = club.say("Anna", game, "say Hello all");
    letters.extend(club.live(2 * DAY));
    assert!(!letters.is_empty() && !readers(&letters).contains(&"ben"));
    club.fresh("Ben", "", "join Ben");
    to(&club.answer("Ben", "yes"), "ben").must_say("suspended");
    assert_eq!(club.member("Ben").membership, Membership::Suspended);
}

#[test]
fn a_restore_sends_no_board_to_someone_who_was_retired_since_the_backup() {
    let mut club = TestClub::new();
    club.start("chess", &TWO);
    club.back_up();
    club.retire("Anna", SeatFate::Offer, true);
    club.restore(true);
    assert_eq!(readers(&club.serve()), ["secretary"]);
    assert!(!club.member("Anna").is_member());
}

#[test]
fn an_open_table_goes_on_without_someone_who_is_retired() {
    let mut club = TestClub::new();
    club.say_to_club("Anna", "seek four-handed");
    club.say_to_club("Ben", "sit 1");
    club.retire("Ben", SeatFate::Offer, true);
    assert_eq!(club.table(GameId(1)).free_seats().len(), 3);
}

#[test]
fn a_merge_keeps_a_suspension_and_makes_no_member_a_guest() {
    let club = TestClub::new();
    club.decide(|tx| secretary::make_guest(tx, "Ben"));
    club.decide(|tx| secretary::suspend(tx, "Anna", true));
    club.decide(|tx| departures::merge(tx, "Anna", "Ben"));
    let ben = club.member("Ben");
    assert_eq!((ben.is_guest, ben.membership), (false, crate::store::Membership::Suspended));
}
