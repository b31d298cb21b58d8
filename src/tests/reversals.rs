//! Reversing a ruling does no more than undo it.

use super::*;
use crate::chess::rules::Seat;
use crate::game::{Holder, Ruling};
use crate::time::DAY;

fn substitute(club: &TestClub, seat: usize, name: &str) -> Ruling {
    Ruling::Substitute(Seat::new(seat), Holder::Player(club.member(name).id))
}

#[test]
fn a_player_who_is_not_on_move_is_left_three_days() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.rule(game, Ruling::Time(Seat::new(0), 10 * DAY));
    club.live(16 * DAY);
    club.play(game, "e4");
    club.rule(game, Ruling::Reverse(1));
    club.play(game, "e5");
    assert_eq!(club.hours_left(game), 72);
}

#[test]
fn a_ruling_is_reversed_again_only_if_its_reversal_has_been() {
    let mut club = TestClub::new();
    let game = club.three_days();
    club.rule(game, Ruling::Time(Seat::new(0), DAY));
    club.rule(game, Ruling::Reverse(1));
    assert!(club.try_rule(game, None, Ruling::Reverse(1)).is_err());
    assert_eq!(club.hours_left(game), 72);
    club.rule(game, Ruling::Reverse(2));
    assert_eq!(club.hours_left(game), 96);
    club.rule(game, Ruling::Reverse(1));
    assert_eq!(club.hours_left(game), 72);
}

#[test]
fn nobody_is_put_back_against_himself() {
    let mut club = TestClub::new();
    let game = club.start("four-handed", &FOUR);
    club.rule(game, substitute(&club, 0, "Eve"));
    club.rule(game, substitute(&club, 1, "Anna"));
    assert!(club.try_rule(game, None, Ruling::Reverse(1)).is_err());
    assert_eq!(club.name_on_move(game), "Eve");
}

#[test]
fn a_dismissed_case_leaves_no_pause_to_bring_back() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    club.play(game, "e4");
    club.say("Anna", game, "dispute I meant e3");
    club.rule(game, Ruling::Dismiss);
    assert!(club.try_rule(game, None, Ruling::Reverse(1)).is_err());
    assert_eq!(club.table(game).status(), GameStatus::Playing);
}
