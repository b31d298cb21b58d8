use super::timeouts::table_for_four;
use super::*;
use crate::game::Ruling;
use crate::time::{DAY, HOUR};

#[test]
fn a_vacant_seat_is_offered_and_its_taker_gets_the_history_and_seven_days() {
    let mut club = table_for_four(OnTimeout::Substitute);
    club.play(GameId(1), "h2-h3");
    club.live(72 * HOUR);
    to(&club.live(HOUR), "Eve").must_say("\"sit 1\"");
    let letters = club.answer("Eve", "sit 1");
    to(&letters, "Eve").must_say("Round 1: h2-h3").must_say("It is your move");
    to(&letters, "Ben").must_say("no longer have a seat");
    assert_eq!((club.table(GameId(1)).deadline().unwrap() - club.now()).num_days(), 7);
    club.play(GameId(1), "b7-c7");
}

#[test]
fn a_vanished_player_who_moves_before_his_seat_is_filled_keeps_it() {
    let mut club = table_for_four(OnTimeout::Substitute);
    club.live(5 * DAY);
    assert_eq!(club.table(GameId(1)).status(), GameStatus::Paused);
    club.say("Anna", GameId(1), "h2-h3");
    assert_eq!(
        (club.table(GameId(1)).status(), club.moves(GameId(1)).len()),
        (GameStatus::Playing, 1)
    );
    to(&club.answer("Eve", "sit 1"), "Eve").must_say("no free seat");
}

#[test]
fn a_seat_that_nobody_takes_is_forfeit_after_fourteen_days() {
    let mut club = table_for_four(OnTimeout::Substitute);
    club.live(17 * DAY);
    assert_eq!(club.winners(GameId(1)), None);
    club.live(8 * HOUR);
    assert_eq!(club.winners(GameId(1)), Some(vec![1, 3]));
}

#[test]
fn the_arbiters_move_for_a_vanished_player_keeps_him_his_seat() {
    let mut club = table_for_four(OnTimeout::Substitute);
    club.live(73 * HOUR);
    club.latest("Anna", GameId(1))
        .must_say("To keep your seat, reply with your move")
        .must_say("18 March 2027");
    club.rule(GameId(1), Ruling::Move("h2-h3".into()));
    club.play(GameId(1), "b7-c7");
}

#[test]
fn an_empty_seat_is_not_forfeit_during_leave_from_the_arbiter_or_just_after_a_case() {
    let (mut club, game) = (table_for_four(OnTimeout::Substitute), GameId(1));
    club.live(4 * DAY);
    let (from, seat) = (club.now(), club.table(game).free_seats()[0]);
    club.rule(game, Ruling::Leave(seat, from, crate::time::later(from, 10 * DAY)));
    club.live(20 * DAY);
    club.say("Ben", game, "dispute this takes too long");
    club.live(10 * DAY);
    club.rule(game, Ruling::Dismiss);
    club.live(2 * DAY);
    assert_eq!(club.winners(game), None);
    club.live(2 * DAY);
    assert_eq!(club.winners(game), Some(vec![1, 3]));
}

#[test]
fn a_seat_that_a_ruling_gives_back_to_someone_who_has_left_is_offered_again() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.say("Ben", game, "stop");
    club.answer("Ben", "yes");
    club.rule(game, Ruling::Reopen);
    assert_eq!(club.table(game).free_seats().len(), 1);
}

#[test]
fn a_vanished_player_who_resigns_leaves_no_vacancy_behind() {
    let mut club = TestClub::new();
    let game = club.start_on("corner", &FOUR, strict("3d", OnTimeout::Substitute));
    club.live(4 * DAY);
    club.say("Anna", game, "resign");
    club.answer("Anna", "yes");
    assert_eq!(
        (club.table(game).status(), club.name_on_move(game)),
        (GameStatus::Playing, "Ben".into())
    );
}

#[test]
fn a_take_back_that_takes_the_turn_from_a_vanished_player_gives_him_his_seat() {
    for is_ruled in [false, true] {
        let (mut club, game) = (table_for_four(OnTimeout::Substitute), GameId(1));
        club.play(game, "h2-h3");
        club.live(4 * DAY);
        if is_ruled {
            club.rule(game, Ruling::TakeBack(1));
        } else {
            FOUR.iter().for_each(|name| drop(club.say(name, game, "undo")));
        }
        club.play(game, "h2-h4 b7-c7");
    }
}

#[test]
fn a_vanished_player_who_agrees_to_a_draw_has_not_lost() {
    let (mut club, game) = (table_for_four(OnTimeout::Substitute), GameId(1));
    club.live(4 * DAY);
    for name in FOUR {
        club.say(name, game, "draw");
    }
    assert_eq!(club.winners(game), Some(vec![]));
    assert!(club.table(game).chairs.iter().all(|chair| !chair.vanished));
}

#[test]
fn resuming_does_not_excuse_a_player_who_left_the_club() {
    let (mut club, game) = (table_for_four(OnTimeout::Substitute), GameId(1));
    club.say("Dev", game, "stop");
    club.answer("Dev", "yes");
    club.rule(game, Ruling::Resume);
    club.live(15 * DAY);
    assert_eq!(club.winners(game), Some(vec![0, 2]));
}

#[test]
fn an_agreed_take_back_does_not_excuse_a_player_who_has_since_left() {
    let (mut club, game) = (table_for_four(OnTimeout::Substitute), GameId(1));
    club.play(game, "h2-h3");
    ["Anna", "Dev"].iter().for_each(|name| drop(club.say(name, game, "undo")));
    club.say("Dev", game, "stop");
    club.answer("Dev", "yes");
    ["Ben", "Cleo"].iter().for_each(|name| drop(club.say(name, game, "undo")));
    club.live(15 * DAY);
    assert_eq!((club.moves(game).len(), club.winners(game)), (0, Some(vec![0, 2])));
}

#[test]
fn filling_one_vacant_seat_leaves_another_the_time_of_a_break() {
    let mut club = TestClub::new();
    let game = club.start_on("corner", &FOUR, strict("3d", OnTimeout::Substitute));
    for name in TWO {
        club.say(name, game, "stop");
        club.answer(name, "yes");
    }
    let [first, last] = ["2027-03-02", "2027-03-22"].map(|day| day.parse().unwrap());
    club.decide(|tx| crate::club::secretary::breaks::declare(tx, first, last, String::new()));
    club.live(23 * DAY);
    club.say_to_club("Eve", "sit 1");
    club.live(DAY);
    assert_eq!(club.table(game).seats_in().len(), 4);
}

#[test]
fn a_member_who_left_and_has_joined_again_can_take_his_seat_back() {
    let (mut club, game) = (table_for_four(OnTimeout::Substitute), GameId(1));
    club.say("Cleo", game, "stop");
    club.answer("Cleo", "yes");
    club.live(DAY);
    club.add("Cleo");
    to(&club.say("Cleo", game, "sit 1"), "Cleo").must_say("the seat");
    assert_eq!(club.table(game).chairs[2].bank, 2 * DAY);
    assert_eq!(club.table(game).status(), GameStatus::Playing);
    assert!(club.table(game).chairs.iter().all(|chair| !chair.vanished));
}

#[test]
fn a_seat_that_was_lost_on_time_is_kept_neither_by_sitting_nor_by_a_gift() {
    let (mut club, game) = (table_for_four(OnTimeout::Substitute), GameId(1));
    club.live(5 * DAY);
    club.say_to_club("Anna", "sit 1");
    to(&club.say("Ben", game, "give white 10 days"), "Ben").must_say("cannot be given time");
    assert!(club.table(game).is_paused());
}

#[test]
fn a_seat_that_is_taken_in_the_mail_that_leaves_the_club_is_given_up_like_any_other() {
    let mut club = TestClub::new();
    club.say_to_club("Ben", "seek chess");
    club.fresh("Anna", "", "sit 1\nstop");
    club.answer("Anna", "yes");
    assert_eq!(club.winners(GameId(1)), Some(vec![0]));
}
