use crate::chess::rules::{Ending, Kind, Seat};
use crate::chess::variants::testing::{TestGame, drawn, game, won};

const FOUR_KINGS: &str = "Ka8 | Kh8 | Ka1 | Kh1";

fn two(options: &str, armies: &str, rest: &str) -> TestGame {
    TestGame::set(&format!("corner players=2 {options}"), armies, rest)
}

#[test]
fn the_corners_are_numbered_as_in_the_inventors_placement_rules() {
    let table = TestGame::start("corner");
    assert_eq!(
        ["c6", "f6", "c3", "f3"].map(|square| table.man(square)),
        ["p1 pawn", "p2 pawn", "p3 pawn", "p4 pawn"]
    );
    assert_eq!(TestGame::start("corner players=2").after("K@a8").moves("K"), "K@g1 K@g2 K@h1 K@h2");
}

#[test]
fn the_fourth_placement_must_be_the_king_if_he_is_still_held() {
    let table = TestGame::start("corner players=2").after("Q@a8 K@h1 R@a7 R@h2 R@b8 R@g1");
    assert_eq!(table.legal(), ["K@b7"]);
    let table = table.after("K@b7");
    assert_eq!(table.legal(), ["B@g2", "Q@g2"]);
    assert_eq!(table.state.position().reserve(Seat::new(0)), [Kind::BISHOP, Kind::BISHOP]);
}

#[test]
fn check_does_not_count_against_a_placement() {
    let table = TestGame::start("corner players=2 meta p1.Q=GG").after("Q@a8 R@h1");
    assert_eq!(table.after("R@b8 K@g2 R@a7 Q@h2 K@b7 B@g1").moves("a8"), "a8-d5");
    let table = TestGame::start("corner players=2 meta p1.Q=GG").after("Q@a8 K@g2 R@b8");
    assert_eq!((table.checked().as_str(), table.legal().len()), ("", 12));
}

#[test]
fn rooks_and_bishops_also_move_as_knights_unless_orthodox() {
    let leaps = |options| {
        ["d4-e6", "c5-e6"].map(|leap| two(options, "Ka8 Rd4 Bc5 | Kh1", "a").allows(leap))
    };
    assert_eq!([leaps(""), leaps("orthodox")], [[true; 2], [false; 2]]);
}

#[test]
fn a_pawn_steps_straight_and_captures_diagonally_in_every_direction() {
    assert_eq!(
        two("", "Ka8 Pd4 | Kh1 Pd5 Pc3 Pe5", "a").moves("d4"),
        "d4-c3 d4-c4 d4-d3 d4-e4 d4-e5"
    );
}

#[test]
fn with_king_pawns_a_pawn_moves_and_captures_as_a_king() {
    assert_eq!(two("king-pawns", "Ka8 Pd4 | Kh1 Pd5", "a").moves("d4").split(' ').count(), 8);
}

#[test]
fn a_pawn_may_promote_to_a_piece_from_the_reserve_or_stay_a_pawn() {
    let table = two("", "Ka8 Pg5 | Kc1", "a reserve=a:QBB");
    assert_eq!(table.moves("g5-h5"), "g5-h5 g5-h5=B g5-h5=Q");
    assert_eq!(
        table.after("g5-h5=Q").state.position().reserve(Seat::new(0)),
        [Kind::BISHOP, Kind::BISHOP]
    );
}

#[test]
fn a_pawn_may_promote_on_f8_and_by_moving_along_the_edge() {
    assert!(two("", "Ka4 | Kh1 Pf7", "b reserve=b:R").allows("f7-f8=R"));
    assert!(two("", "Ka4 | Kh1 Pf8", "b reserve=b:R").allows("f8-e8=R"));
}

#[test]
fn a_captured_piece_does_not_return_to_the_reserve() {
    assert_eq!(two("", "Ka8 Pg5 Qc2 | Kc1", "b").after("c1-c2").moves("g5-h5"), "g5-h5");
}

#[test]
fn with_no_promotion_a_pawn_stays_a_pawn() {
    assert_eq!(two("no-promotion", "Ka8 Pg5 | Kc1", "a reserve=a:Q").moves("g5-h5"), "g5-h5");
}

#[test]
fn pawn_moves_can_repeat_a_position() {
    let table = two("", "Ka8 Pc6 | Kh1 Pf3", "a").after(&"c6-c5 f3-f4 c5-c6 f4-f3 ".repeat(4));
    assert_eq!(table.result(), drawn(Ending::FifthRepetition));
}

#[test]
fn with_two_players_mate_and_stalemate_are_as_in_chess() {
    assert_eq!(two("", "Kf2 Qa3 | Kh1", "a").after("a3-h3").result(), won("p1", Ending::Checkmate));
    assert_eq!(two("", "Kf2 Qa3 | Kh1", "a").after("a3-g3").result(), drawn(Ending::Stalemate));
}

#[test]
fn with_four_there_is_no_check_and_the_first_to_take_a_king_wins_alone() {
    let table = TestGame::set("corner", "Ka8 | Kh8 Qd8 | Ka1 | Kh1", "a");
    assert_eq!(table.checked(), "");
    assert_eq!(table.after("a8-b8 d8-b8").result(), won("p2", Ending::KingCaptured));
}

#[test]
fn a_player_with_no_move_at_all_loses_the_turn() {
    let mut table = TestGame::set("corner meta p2.K=cK", FOUR_KINGS, "a");
    assert_eq!(table.play("a8-a7").lost_turns, [Seat::new(1)]);
    assert_eq!(table.to_move(), "p3");
}

#[test]
fn a_whole_round_in_which_nobody_can_move_is_a_draw() {
    let table = TestGame::set(
        "corner meta p1.K=cK p2.K=cK p3.K=cK p4.K=cK",
        "Ka8 | Kh8 Pb7 | Ka1 | Kh1",
        "a",
    );
    assert_eq!(table.after("a8-b7").result(), drawn(Ending::NobodyCanMove));
}

#[test]
fn a_player_who_leaves_takes_his_men_and_the_last_one_left_wins() {
    let mut table = TestGame::start("corner").after("K@a8 p3-out");
    assert_eq!((table.to_move(), table.man("c3").as_str()), ("p2", ""));
    assert!(
        table.state.has_left(Seat::new(2))
            && table.state.position().reserve(Seat::new(2)).is_empty()
    );
    assert_eq!(table.play("K@h8").lost_turns, []);
    assert_eq!(table.to_move(), "p4");
    let table = table.after("p4-out");
    assert_eq!((table.to_move(), table.state.round()), ("p1", 2));
    assert_eq!(table.after("p1-out").result(), won("p2", Ending::LastPlayerLeft));
}

#[test]
fn a_player_whose_only_move_was_to_take_a_leavers_man_loses_the_turn() {
    let mut table = TestGame::set("corner meta p1.K=cK", "Ka8 | Kh8 | Ka1 Pb7 | Kh1", "a");
    assert_eq!(table.play("p3-out").lost_turns, [Seat::new(0)]);
    assert_eq!(table.to_move(), "p2");
}

#[test]
fn the_king_race_is_won_on_a_promotion_square_even_with_no_promotion() {
    let result = |options| two(options, "Kg5 Pc6 | Kc1", "a").after("g5-h5").result();
    assert_eq!([result(""), result("king-race no-promotion")], [None, won("p1", Ending::KingRace)]);
}

#[test]
fn the_king_race_outranks_stalemate() {
    let result = |options| two(options, "Ke2 Qg3 | Kh1", "a").after("e2-f1").result();
    assert_eq!(
        [result(""), result("king-race")],
        [drawn(Ending::Stalemate), won("p1", Ending::KingRace)]
    );
}

#[test]
fn bare_kings_draw_only_with_two_players_and_neither_king_race_nor_meta() {
    let result = |options| two(options, "Kc6 | Kh2 Pc5", "a").after("c6-c5").result();
    assert_eq!(
        ["", "king-race", "meta"].map(result),
        [drawn(Ending::TooLittleMaterial), None, None]
    );
    assert_eq!(
        TestGame::set("corner", "Ka8 | Kh8 Pb7 | Ka1 | Kh1", "a").after("a8-b7").result(),
        None
    );
}

#[test]
fn meta_adds_two_knights_to_each_reserve() {
    let knights =
        |name| TestGame::start(name).state.position().in_reserve(Seat::new(3), Kind::KNIGHT);
    assert_eq!(["corner", "corner meta"].map(knights), [0, 2]);
}

#[test]
fn an_agreed_way_holds_for_one_seat_alone() {
    let game = game("corner meta orthodox p1.R=NN");
    assert_eq!(
        [0, 1].map(|seat| game.way(Seat::new(seat), Kind::ROOK).unwrap().to_string()),
        ["NN", "R"]
    );
}

#[test]
fn a_rider_is_blocked_only_where_it_lands_and_pins_along_its_line() {
    assert!(two("meta p1.R=NN", "Ka8 Rb1 Pb2 Pc2 | Kh1", "a").allows("b1-e7"));
    assert_eq!(two("meta p1.R=NN", "Ka8 Rb1 | Kd5 Qc3", "b").moves("c3"), "");
}

#[test]
fn a_way_that_reaches_a_square_twice_gives_one_move() {
    assert_eq!(two("meta p1.R=RD", "Ka8 Rd4 | Kh1", "a").moves("d4-d6"), "d4-d6");
}

#[test]
fn a_king_that_slides_may_cross_attacked_squares() {
    let table = two("meta orthodox p1.K=R", "Ka8 | Kh1 Rh6", "a");
    assert!(table.allows("a8-a5") && !table.allows("a8-a6"));
}
