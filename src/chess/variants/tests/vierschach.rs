use crate::chess::rules::{Ending, Kind, Man, Seat};
use crate::chess::variants::testing::{TestGame, drawn, won};

fn set(armies: &str, rest: &str) -> TestGame {
    TestGame::set("vierschach", armies, rest)
}

#[test]
fn the_files_skip_j_and_d1_is_light() {
    let game = TestGame::start("vierschach").game;
    assert_eq!(game.board().axes()[0].concat(), "abcdefghiklmno");
    assert!(!game.board().is_dark(game.square_named("d1").unwrap()));
}

#[test]
fn every_queen_starts_on_her_own_colour() {
    let table = TestGame::start("vierschach");
    for (square, seat) in
        [("h1", "white-a"), ("h14", "black-a"), ("a8", "white-b"), ("o8", "black-b")]
    {
        assert_eq!(table.man(square), format!("{seat} queen"));
        assert_eq!(
            table.game.board().is_dark(table.game.square_named(square).unwrap()),
            seat.starts_with("black")
        );
    }
}

#[test]
fn play_goes_south_north_west_east() {
    let mut table = TestGame::start("vierschach");
    for (seat, mv) in
        [("white-a", "h2-h4"), ("black-a", "h13-h11"), ("white-b", "b5-d5"), ("black-b", "n5-l5")]
    {
        assert_eq!(table.to_move(), seat);
        table.play(mv);
    }
    assert_eq!(table.game.partner(Seat::new(0)), Some(Seat::new(2)));
}

#[test]
fn a_pawn_takes_en_passant_from_the_side() {
    let table = set("Kg1 Pl2 | Kg14 | Ka7 | Ko7 Pm4", "a").after("1. l2-l4 g14-g13 a7-a8 m4xl3 ep");
    assert_eq!([table.man("l4"), table.man("l3")], ["", "black-b pawn"]);
}

#[test]
fn a_capture_en_passant_can_promote() {
    let table = set("Kg1 Pl10 | Kg14 | Ka7 | Ko7 Pn11", "d").after("n11-l11 l10-m11=Q");
    assert_eq!([table.man("l11"), table.man("m11")], ["", "white-a queen"]);
}

#[test]
fn a_pawn_promotes_wherever_no_square_lies_ahead() {
    let game = TestGame::start("vierschach").game;
    let squares: Vec<String> = game
        .powers(Man { seat: Seat::new(0), kind: Kind::PAWN })
        .promotion
        .on
        .iter()
        .map(|square| game.square_name(square))
        .collect();
    assert_eq!(squares.join(" "), "a11 b11 c11 m11 n11 o11 d14 e14 f14 g14 h14 i14 k14 l14");
}

#[test]
fn the_first_king_may_be_left_attacked_and_taken_and_its_army_plays_on() {
    let table = set("Kg1 Pd2 | Kg14 Rg9 | Ka7 | Ko7", "a");
    assert_eq!(table.checked(), "");
    let table = table.after("d2-d3 g9-g1 a7-a8 o7-o8");
    assert_eq!((table.to_move(), table.legal()), ("white-a", vec!["d3-d4".to_string()]));
}

#[test]
fn castling_needs_unattacked_squares_even_without_check() {
    // A position's text uses the grid's files, in which this game's l is k.
    let table = set("Kg1 Rd1 Rl1 | Kg14 Rf9 | Ka7 | Ko7", "a castle=d1,k1");
    assert!(table.allows("g1-i1") && table.allows("g1-f1"));
    assert!(!table.allows("g1-e1"));
}

#[test]
fn the_last_kings_owner_keeps_it_from_both_opponents() {
    let table = set("Kg1 | Kg14 Rf9 | Pb5 | Ko7 Rh9", "a");
    assert_eq!(table.legal(), ["g1-g2"]);
}

#[test]
fn his_partner_keeps_it_only_from_the_next_seat() {
    assert_eq!(set("Kg1 | Kg14 | Rb5 | Ko7 Rg9", "c").legal(), ["b5-g5"]);
    assert!(set("Kg1 | Kg14 Rg9 | Rb5 | Ko7", "c").allows("b5-b6"));
}

#[test]
fn the_last_king_is_mated_and_not_taken() {
    assert!(!set("Kg1 | Kg14 Rg9 | Pb5 | Ko7", "b").allows("g9-g1"));
    let table = set("Kg1 | Kg14 Rd2 | Pb5 | Ko7 Rl9", "d").after("l9-l1");
    assert_eq!(table.result(), won("black-a black-b", Ending::Checkmate));
}

#[test]
fn a_team_is_mated_when_the_partner_cannot_parry_the_next_seat() {
    let table = set("Kg1 | Kg14 Ng5 | Pb5 | Ko7 Rg9", "b").after("g5-e6");
    assert_eq!(table.result(), won("black-a black-b", Ending::Checkmate));
}

#[test]
fn a_player_with_no_move_loses_the_turn_and_is_not_frozen() {
    let mut table = set("Kg1 | Kg14 Nd9 | Pc9 | Ko7", "b");
    assert_eq!(table.play("g14-g13").lost_turns, [Seat::new(2)]);
    assert_eq!((table.to_move(), table.frozen().as_str()), ("black-b", ""));
}

#[test]
fn a_team_with_no_move_and_no_check_is_stalemated() {
    assert_eq!(
        set("Kd1 | Kg14 Re9 Rl3 | | Ko7", "b").after("l3-l2").result(),
        drawn(Ending::Stalemate)
    );
}

#[test]
fn only_one_bare_king_a_team_is_too_little() {
    assert_eq!(
        set("Kg1 | Kg2 | | Ko7", "a").after("g1-g2").result(),
        drawn(Ending::TooLittleMaterial)
    );
    assert_eq!(set("Kg1 | Kg2 | Ka7 | Ko7", "a").after("g1-g2").result(), None);
}
