//! Offers of a draw, and the review of a game.

use super::{FIRST, SECOND, after, set_up};
use crate::chess::engine::{Engine, Level, Prospect};
use crate::chess::rules::{Rules, Seat, State};
use crate::chess::variants::testing::game;

fn accepts_draw(rules: &Rules, state: &State, seat: Seat, level: Level) -> bool {
    Engine::new(rules).accepts_draw(state, seat, level)
}

#[test]
fn it_takes_a_draw_when_behind_and_not_when_ahead_whoever_is_on_move() {
    let game = game("chess");
    let state = after(&game, "e2-e4 e7-e5 g1-f3 d8-h4 f3-h4");
    assert!(!accepts_draw(&game, &state, FIRST, Level::Easy));
    assert!(accepts_draw(&game, &state, SECOND, Level::Easy));
    let game = self::game("corner");
    let state = set_up(&game, &["Ka8 Pb6", "Kh8 Qg8 Rg7 Ph6", "Ka1 Pb3", "Kh1 Pf2"]);
    assert!(!accepts_draw(&game, &state, SECOND, Level::Normal));
    assert!(accepts_draw(&game, &state, Seat::new(2), Level::Normal));
}

#[test]
fn it_takes_a_draw_in_a_level_game_only_once_that_is_played_out() {
    let game = game("chess");
    assert!(!accepts_draw(&game, &game.start(), SECOND, Level::Normal));
    let repeated = after(&game, &"g1-f3 g8-f6 f3-g1 f6-g8 ".repeat(2));
    assert!(accepts_draw(&game, &repeated, SECOND, Level::Normal));
}

#[test]
fn a_review_names_the_move_that_lost_and_not_the_mate() {
    let rules = game("chess");
    let moves = ["e2-e4", "e7-e5", "f1-c4", "b8-c6", "d1-h5", "g8-f6", "h5-f7"];
    let boards = Vec::from_iter((0..=7).map(|plies| after(&rules, &moves[..plies].join(" "))));
    let points = Engine::new(&rules).turning_points(&Vec::from_iter(&boards));
    let last = points.last().unwrap();
    assert_eq!((last.ply, last.after), (5, Prospect::Loses(1)));
    assert!(matches!(last.better.prospect, Prospect::Ahead(_)));
}
