//! The Insurance Chess Club's rules by number, and then our rulings.

use crate::chess::rules::{Ending, Seat};
use crate::chess::variants::Talk;
use crate::chess::variants::testing::{TestGame, drawn, won};

fn set(armies: &str, rest: &str) -> TestGame {
    TestGame::set("four-handed", armies, rest)
}

/// White has just mated Black, whose rook on k3 is frozen, and Yellow is to move.
fn black_mated(yellow: &str, red: &str) -> TestGame {
    set(&format!("Kh1 Rb11 Rc10 | Ka4 Rk3 | Kg14 {yellow} | Kn8 {red}"), "a").after("c10-a10")
}

/// White has just stalemated Black, whose pawn on h9 is blocked.
fn black_stalemated() -> TestGame {
    set("Kh1 Rb11 Re6 Pi9 | Ka4 Ph9 | Kg14 Rh13 | Kn8", "a")
}

#[test]
fn rule_2_every_queen_starts_on_her_kings_left_and_k1_is_light() {
    let table = TestGame::start("four-handed");
    assert_eq!(
        ["g1", "a8", "h14", "n7"].map(|square| table.man(square)),
        ["white queen", "black queen", "yellow queen", "red queen"]
    );
    assert_eq!(table.game.board().squares().len(), 160);
    assert!(!table.game.board().is_dark(table.game.square_named("k1").unwrap()));
}

#[test]
fn rule_3_partners_neither_attack_nor_capture_each_other() {
    let table = set("Kh6 Rd4 | Ka7 | Kh8 Rd9 | Kn8", "a");
    assert!(table.allows("h6-h7") && table.allows("d4-d8"));
    assert!(!table.allows("d4-d9"));
    assert_eq!(table.after("h6-h7").checked(), "");
}

#[test]
fn rule_4_play_goes_white_black_yellow_red() {
    let mut table = TestGame::start("four-handed");
    for (seat, mv) in
        [("white", "h2-h3"), ("black", "b7-c7"), ("yellow", "g13-g12"), ("red", "m8-l8")]
    {
        assert_eq!((table.to_move(), table.state.round()), (seat, 1));
        table.play(mv);
    }
    assert_eq!((table.to_move(), table.state.round()), ("white", 2));
}

#[test]
fn rule_5_a_pair_wins_by_mating_both_opponents() {
    let table = set("Kh1 Rb11 Rc10 | Ka4 | Kg14 Rm11 Rl10 | Kn4", "a").after("c10-a10");
    assert_eq!(table.result(), None);
    assert_eq!(table.after("l10-n10").result(), won("white yellow", Ending::Checkmate));
}

#[test]
fn rule_6a_two_stalemated_partners_draw() {
    let table = set("Kh1 Rb11 Re6 | Ka4 | Kg14 Rm11 | Kn4", "a").after("e6-e5 g14-g13");
    assert_eq!(table.result(), drawn(Ending::Stalemate));
}

#[test]
fn rule_6b_a_mate_and_a_stalemate_draw() {
    let table = set("Kh1 Rb11 Rc10 | Ka4 | Kg14 Rm11 Rh6 | Kn4", "a").after("c10-a10 h6-h5");
    assert_eq!(table.result(), drawn(Ending::MateAndStalemate));
}

#[test]
fn rule_6c_only_bare_kings_are_too_little() {
    assert_eq!(
        set("Kh1 | Ka7 Nh2 | Kg14 | Kn8", "a").after("h1-h2").result(),
        drawn(Ending::TooLittleMaterial)
    );
    assert_eq!(set("Kh1 Nd4 | Ka7 Nh2 | Kg14 | Kn8", "a").after("h1-h2").result(), None);
}

#[test]
fn rule_7_a_stalemated_players_men_freeze_too() {
    let table = black_stalemated().after("e6-e5");
    assert_eq!((table.frozen(), table.checked()), ("black".into(), "".into()));
    assert!(table.allows("h13-h10") && !table.allows("h13-h9"));
}

#[test]
fn rule_8_a_stalemated_player_loses_his_move_and_the_game_goes_on() {
    let mut table = black_stalemated();
    assert_eq!(table.play("e6-e5").lost_turns, [Seat::new(1)]);
    assert_eq!((table.to_move(), table.result()), ("yellow", None));
}

#[test]
fn rule_9_a_mated_players_men_block_but_neither_attack_nor_can_be_taken() {
    let table = black_mated("Rk13", "");
    assert_eq!((table.to_move(), table.frozen().as_str()), ("yellow", "black"));
    assert!(table.allows("k13-k4") && !table.allows("k13-k3") && !table.allows("k13-k2"));
    assert!(table.after("g14-g13 n8-n9 h1-h2 g13-g14 n9-n8").allows("h2-h3"));
}

#[test]
fn rule_10a_a_partner_raises_the_mate_by_taking_a_mating_piece() {
    assert_eq!(black_mated("", "Rm10").after("g14-g13 m10-a10").frozen(), "");
}

#[test]
fn rule_10b_a_partner_raises_the_mate_by_inducing_a_mating_piece_to_move() {
    let table = black_mated("", "Rm11").after("g14-g13 m11-h11");
    assert_eq!((table.frozen(), table.checked()), ("black".into(), "white black".into()));
    let table = table.after("b11-h11");
    assert_eq!((table.to_move(), table.frozen().as_str()), ("black", ""));
}

#[test]
fn rule_10c_a_partner_raises_the_mate_by_interposing() {
    assert_eq!(black_mated("", "Rm7").after("g14-g13 m7-a7").frozen(), "");
}

#[test]
fn rule_10d_a_partner_raises_the_mate_by_mating_an_opponent() {
    let table = set("Kd1 Rb11 Rc10 | Ka4 | Kg14 | Kn8 Ri2 Rj5", "a").after("c10-a10 g14-g13 j5-j1");
    assert_eq!((table.to_move(), table.frozen().as_str()), ("black", "white"));
}

#[test]
fn rule_10d_frozen_men_do_not_help_to_mate() {
    let table = set("Kd1 Rb11 Rc10 | Ka4 Rk2 | Kg14 | Kn8 Rj5", "a").after("c10-a10 g14-g13 j5-j1");
    assert_eq!(table.frozen(), "black");
    assert!(table.allows("d1-d2"));
}

#[test]
fn rule_11_released_men_can_be_taken_at_once_but_not_by_the_releasing_move() {
    let table = set("Kh1 Rk5 | Ka4 Rk3 Pe10 | Kg14 Rb11 Rc10 | Kn8", "c").after("c10-a10 n8-n9");
    assert!(!table.allows("k5-k3"));
    let table = table.after("h1-h2");
    assert!(!table.allows("a10-e10"));
    let table = table.after("a10-c10");
    assert_eq!(table.frozen(), "");
    assert!(table.after("n9-n8").allows("k5-k3"));
}

#[test]
fn rule_12_nobody_may_uncover_a_check_on_his_partner() {
    let table = set("Kh1 Rg7 | Ka4 | Kg14 | Kn8 Rg3", "a");
    assert!(table.allows("g7-g8") && table.allows("g7-g3"));
    assert!(!table.allows("g7-h7"));
}

#[test]
fn rule_12_a_player_is_mated_if_his_only_escape_exposes_his_partner() {
    let with_red_king = |square| {
        set(&format!("Kh1 Rb11 Rc10 Rh5 | Ka4 Rh8 | Kg14 | K{square}"), "a").after("c10-a10")
    };
    assert_eq!(with_red_king("h11").frozen(), "black");
    assert_eq!(with_red_king("i11").legal(), ["h8-a8"]);
}

#[test]
fn rule_12_a_check_to_the_partner_may_be_left_standing() {
    let table = set("Kh1 | Ka4 | Kg14 | Kn8 Rg3", "a");
    assert_eq!(table.checked(), "yellow");
    assert!(table.allows("h1-h2"));
}

#[test]
fn rule_12_guards_a_frozen_partners_king_too() {
    let table = set("Kh1 Rb11 Rc10 Rh4 | Ka4 | Kg14 | Kn8 Ne4", "a").after("c10-a10 g14-g13");
    assert_eq!((table.frozen().as_str(), table.moves("e4").as_str()), ("black", ""));
}

#[test]
fn rule_13_a_pawn_promotes_on_either_opponents_back_row() {
    let table = set("Kh1 Pm5 Pb9 | Ka4 Na10 | Kg14 | Kn10 Nn6", "a");
    assert_eq!(table.moves("m5-n6"), "m5-n6=B m5-n6=N m5-n6=Q m5-n6=R");
    assert_eq!(table.after("b9-a10=N").man("a10"), "white knight");
}

#[test]
fn rule_14_a_pawn_on_its_partners_back_row_stays_there() {
    let table = set("Kh1 Pe13 | Ka7 | Kh14 | Kn8", "a");
    assert_eq!(table.moves("e13"), "e13-e14");
    assert_eq!(table.after("e13-e14 a7-a8 h14-h13 n8-n9").moves("e14"), "");
}

#[test]
fn rule_15_friendly_pawns_that_meet_go_on_only_by_capturing() {
    assert_eq!(set("Kh1 Pf7 | Ka7 | Kg14 Pf8 | Kn8", "a").moves("f7"), "");
    assert_eq!(set("Kh1 Pf7 | Ka7 Ne8 | Kg14 Pf8 | Kn8", "a").moves("f7"), "f7-e8");
}

#[test]
fn rule_16_bans_talk() {
    assert_eq!(TestGame::start("four-handed").game.talk(), Talk::Banned);
}

#[test]
fn a_pawn_does_not_promote_at_the_side_of_an_arm() {
    assert_eq!(set("Kh1 Pc10 | Ka4 | Kg14 | Kn8", "a").moves("c10"), "c10-c11");
}

#[test]
fn a_line_passes_an_inner_corner_but_not_a_missing_square() {
    assert!(set("Kh1 Bb10 | Ka4 | Kg14 | Kn8", "a").allows("b10-e13"));
    assert!(!set("Kh1 Bb11 | Ka4 | Kg14 | Kn8", "a").allows("b11-d13"));
}

#[test]
fn a_knight_leaps_over_a_missing_corner() {
    assert!(set("Kh1 Nb11 | Ka4 | Kg14 | Kn8", "a").allows("b11-d12"));
}

#[test]
fn an_army_at_the_side_castles_along_its_own_back_row() {
    let table = set("Kh1 | Ka7 Ra4 Ra11 | Kg14 | Kn8", "b castle=a4,a11");
    assert!(table.allows("a7-a5"));
    assert_eq!(table.after("a7-a9").man("a8"), "black rook");
}

#[test]
fn each_opponent_may_take_en_passant_on_his_own_next_turn_only() {
    let table = set("Kh1 Pe2 | Ka7 Pd4 | Kg14 | Kn8 Pf4", "a").after("e2-e4");
    assert!(table.allows("d4-e3"));
    let table = table.after("a7-a8 g14-g13");
    assert!(table.allows("f4-e3"));
    assert!(!table.after("n8-n9 h1-h2").allows("d4-e3"));
}

#[test]
fn a_man_on_the_passed_square_is_taken_alone() {
    let table = set("Kh1 Pe2 | Ka7 | Kg14 Ri3 | Kn8 Pf4", "a").after("e2-e4 a7-a8 i3-e3 f4-e3");
    assert_eq!(table.man("e4"), "white pawn");
}

#[test]
fn a_pawn_that_has_been_taken_cannot_be_taken_en_passant() {
    let table = set("Kh1 Pe2 | Ka7 Re9 | Kg14 | Kn8 Pf4", "a").after("e2-e4 e9-e4 g14-g13");
    assert!(!table.allows("f4-e3"));
}

#[test]
fn a_lost_turn_uses_up_the_right_to_take_en_passant() {
    let table = set("Kh1 Pe2 | Ka4 Pd4 | Kg14 Rb11 Ra10 | Kn8", "a frozen=b")
        .after("e2-e4 a10-c10 n8-n9 h1-h2");
    assert_eq!(table.to_move(), "black");
    assert!(!table.allows("d4-e3"));
}

#[test]
fn nobody_may_release_an_opponent_into_a_check() {
    let table = black_mated("", "").after("g14-g13 n8-n9 h1-h2 g13-g14 n9-n8 h2-h3 g14-g13 n8-n9");
    assert!(table.allows("a10-a9"));
    assert!(!table.allows("a10-c10"));
}

#[test]
fn a_stalemate_counts_only_when_the_turn_comes() {
    let table = set("Kh1 | Ka4 | Kg14 Rb11 Re6 | Kn8", "c").after("e6-e5 n8-n9");
    assert_eq!(table.frozen(), "");
    assert_eq!(table.after("h1-h2").frozen(), "black");
}

#[test]
fn mating_the_checker_does_not_answer_a_check() {
    assert!(!set("Kh3 Rb11 Rc10 | Ka4 Rk3 | Kg14 | Kn8", "a").allows("c10-a10"));
}

#[test]
fn a_king_left_in_check_is_never_captured() {
    let table = set("Kh1 | Ka4 Rg3 | Kg14 | Kn8", "b");
    assert!(table.allows("g3-g13") && !table.allows("g3-g14"));
}
