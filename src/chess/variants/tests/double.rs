use crate::chess::rules::Ending;
use crate::chess::variants::testing::{TestGame, drawn, won};

fn set(armies: &str, rest: &str) -> TestGame {
    TestGame::set("double", armies, rest)
}

#[test]
fn each_side_has_the_ordinary_array_twice() {
    let table = TestGame::start("double");
    assert_eq!(
        ["e1", "m1", "e12", "m12"].map(|square| table.man(square)),
        ["white king", "white king", "black king", "black king"]
    );
    assert_eq!(table.state.position().men().count(), 64);
}

#[test]
fn a_pawns_first_move_is_up_to_four_squares_and_later_ones_are_single() {
    let table = TestGame::start("double");
    assert_eq!(table.moves("a2"), "a2-a3 a2-a4 a2-a5 a2-a6");
    assert_eq!(table.after("a2-a3 a11-a7").moves("a3"), "a3-a4");
}

#[test]
fn a_pawn_can_be_taken_on_any_square_that_it_passed() {
    for capture in ["a4-b3", "c5-b4", "a6-b5"] {
        let table = set("Ke1 Km1 Pb2 | Ke12 Km12 Pa4 Pc5 Pa6", "a").after("b2-b6").after(capture);
        assert_eq!(table.man("b6"), "", "{capture}");
    }
}

#[test]
fn each_king_castles_with_the_rooks_of_its_own_half() {
    let table = set("Ke1 Km1 Ra1 Rh1 Ri1 Rp1 | Ke12 Km12", "a castle=a1,h1,i1,p1");
    assert!(["e1-c1", "e1-g1", "m1-k1", "m1-o1"].iter().all(|castling| table.allows(castling)));
    let table = table.after("e1-e2 e12-e11 e2-e1 e11-e12");
    assert!(!table.allows("e1-g1"));
    assert_eq!(table.after("m1-k1").man("l1"), "white rook");
}

#[test]
fn a_move_must_leave_both_kings_unattacked() {
    assert_eq!(set("Ke1 Km1 Nm5 | Ke12 Kp12 Rm9", "a").moves("m5"), "");
    assert_eq!(set("Ke1 Km1 | Ke12 Kp12 Rm9", "a").moves("e1"), "");
}

#[test]
fn a_fork_of_both_kings_is_mate_unless_one_move_lifts_both_checks() {
    assert_eq!(
        set("Ke1 Km1 Ri5 | Ke12 Km12", "a").after("i5-i12").result(),
        won("white", Ending::Checkmate)
    );
    assert_eq!(set("Ke1 Km1 Ri5 | Ke12 Km12 Nh10", "a").after("i5-i12").legal(), ["h10-i12"]);
}

#[test]
fn no_move_and_no_check_is_stalemate() {
    assert_eq!(
        set("Ke1 Km1 Qb9 Qo10 | Ka12 Kp12", "a").after("b9-b10").result(),
        drawn(Ending::Stalemate)
    );
}

#[test]
fn only_bare_kings_are_too_little() {
    assert_eq!(
        set("Ke1 Km1 | Ke12 Km12 Ne2", "a").after("e1-e2").result(),
        drawn(Ending::TooLittleMaterial)
    );
    assert_eq!(set("Ke1 Km1 Ba1 | Ke12 Km12 Ne2", "a").after("e1-e2").result(), None);
}
