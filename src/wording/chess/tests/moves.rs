//! What a player is told about a move that cannot be played.

use crate::chess::variants::testing::TestGame;
use crate::language::{Worded, english};

#[track_caller]
fn says(table: &TestGame, text: &str, opening: &str) {
    let reason = table.read(text).unwrap_err().words(english());
    assert!(reason.starts_with(opening), "{text}: {reason}");
}

fn four_handed(armies: &str, rest: &str) -> TestGame {
    TestGame::set("four-handed", armies, rest)
}

#[test]
fn a_refusal_ends_with_that_mans_legal_moves() {
    let table = TestGame::start("four-handed");
    for text in ["h2-h5", "h5", "P-K5"] {
        says(
            &table,
            text,
            "A pawn's first step is 2 squares at most. Your pawn on h2 can play h2-h3 or h2-h4.",
        );
    }
    says(&table, "Ne1-e3", "Your knight on e1 cannot move to e3. It can play Ne1-d3 or Ne1-f3.");
    says(
        &table,
        "Ne3",
        "None of your knights can move to e3. Your knights can play Ne1-d3, Ne1-f3, Nj1-i3 or Nj1-k3.",
    );
    says(&table, "f1-i4", "Your pawn on g2 is in the way. Your bishop on f1 has no legal move.");
}

#[test]
fn the_wrong_man_is_named() {
    let table = TestGame::start("four-handed");
    says(&table, "h4-h5", "There is no man on h4.");
    says(&table, "b7-c7", "The pawn on b7 is Black's, and it is White's move.");
    says(&table, "Be1-f3", "The knight stands on e1, not the bishop.");
    says(&TestGame::set("chess", "Ke1 | Ke8 Pa7", "a"), "Qd4", "You have no queen on the board.");
}

#[test]
fn a_square_that_the_board_lacks_is_named() {
    says(&TestGame::start("four-handed"), "a1-a2", "There is no square a1 on this board.");
    says(&TestGame::start("chess"), "i4", "There is no i file on this board: the last is h.");
    says(&TestGame::start("tess"), "Bc25", "There is no square Bc25 on this board.");
    for text in ["j2-j4", "J4", "Nj3", "jxk3"] {
        says(
            &TestGame::start("vierschach"),
            text,
            "Vierschach has no j file: the files go straight from i to k.",
        );
    }
}

#[test]
fn a_check_is_named_with_its_king_and_its_source() {
    let table = four_handed("Kh1 Rg7 Nh4 | Ka4 Rh9 | Kg14 | Kn8 Rg3", "a");
    says(&table, "g7-i7", "That would uncover a check on Yellow's king from Red's rook on g3.");
    says(&table, "Nf5", "That would uncover a check on your king from Black's rook on h9.");
    says(&table, "Kg1", "Your king would be in check on g1 from Red's rook on g3.");
    let two_kings = TestGame::set("double", "Ke1 Km1 | Ke12 Kp12 Rm9", "a");
    says(&two_kings, "e1-e2", "That would leave your king on m1 in check from Black's rook on m9.");
}

#[test]
fn men_that_cannot_be_taken_are_explained() {
    let table = four_handed("Kh3 Rb11 Ra10 Qk6 | Ka4 Rk3 | Kg14 Pe6 | Kn8", "a frozen=b");
    says(&table, "Qxk3", "Black is mated, so his men cannot be taken.");
    says(&table, "QxbR", "Black is mated, so his men cannot be taken.");
    says(&table, "k6-e6", "The pawn on e6 is Yellow's, and partners do not take each other's men.");
    says(&table, "k6-h3", "Your own king is on h3.");
    says(
        &table,
        "a10-c10",
        "That would release Black, and Black's rook on k3 would then check your king.",
    );
    says(
        &four_handed("Kh1 | Ka4 Rg3 | Kg14 | Kn8", "b"),
        "Rxg14",
        "Yellow's king on g14 can be mated, but not taken.",
    );
}

#[test]
fn a_pawns_ways_are_explained() {
    let table = TestGame::start("chess").after("e4 e5 d4 d5");
    says(
        &table,
        "e4-e5",
        "Black's pawn on e5 is in the way, and your pawn does not capture in that direction.",
    );
    says(&table, "e4-e6", "A pawn that has moved goes only one square at a time.");
    says(&table, "e5", "That would take Black's pawn on e5, so it must be written as a capture.");
    says(&table, "a2xa3", "There is nothing to take on a3.");
    says(
        &table,
        "axb3",
        "Your pawn could go to b3 only by capturing, and there is nothing to take there.",
    );
    let late = TestGame::start("chess")
        .after("e4 a6 e5 d5 a3 a5")
        .read("exd6")
        .unwrap_err()
        .words(english());
    assert!(late.contains("en passant is allowed only on the first turn"), "{late}");
}

#[test]
fn castling_says_which_condition_fails() {
    let table = TestGame::set("chess", "Ke1 Ra1 Rh1 | Ke8 Rf8", "a castle=h1");
    says(
        &table,
        "O-O",
        "You cannot castle, since your king would cross f1, which Black's rook on f8 attacks.",
    );
    says(&table, "e1-c1", "You can no longer castle on that side");
    says(
        &TestGame::start("chess"),
        "O-O",
        "You cannot castle while your bishop on f1 is in the way.",
    );
    says(
        &TestGame::set("chess", "Ke1 Rh1 | Kd8 Re8", "a castle=h1"),
        "O-O",
        "You cannot castle while your king is attacked",
    );
    says(
        &TestGame::set("chess", "Ke1 Rh1 | Kd8", "a castle=h1"),
        "e1-h1",
        "To castle, move the king to g1.",
    );
    says(&TestGame::start("tess"), "O-O", "There is no castling in this game.");
}

#[test]
fn a_promotion_that_is_not_allowed_is_explained() {
    let table = TestGame::set("corner players=2", "Ka8 Pg5 Rd4 | Kc1", "a reserve=a:Q");
    says(
        &table,
        "h5=R",
        "A pawn can become only a piece from the reserve, and you have no rook there.",
    );
    says(&table, "h5=K", "A pawn cannot promote to king.");
    says(&table, "g4=Q", "Your pawns do not promote on g4.");
    says(&table, "Rh4=Q", "Only a pawn can promote.");
}

#[test]
fn a_placement_that_is_not_allowed_is_explained() {
    let table = TestGame::start("corner players=2").after("Q@a8 K@h1");
    says(&table, "Q@a7", "You have no queen in reserve.");
    says(
        &table,
        "K@a8",
        "That square is taken by your queen on a8. You can play K@a7, K@b7 or K@b8.",
    );
    says(&table, "K@d4", "A piece must be placed in your own corner");
    says(&table, "c6-c5", "Nothing moves yet");
    let table = table.after("R@a7 Q@h2 R@b8 R@g1");
    says(&table, "B@b7", "This is the last placement, so it must be the king. You can play K@b7.");
    says(&table.after("K@b7 R@g2"), "B@c5", "Your placements are over");
}

#[test]
fn an_unusual_way_of_moving_is_recalled() {
    let table = TestGame::set("corner players=2", "Ka8 Rd4 | Kc1", "a");
    says(&table, "Re5", "Your rook on d4 cannot move to e5: it moves as a rook or as a knight.");
}

#[test]
fn text_that_is_no_move_gets_an_example_and_a_finished_game_takes_none() {
    let reason = TestGame::start("chess").read("good\r\nluck").unwrap_err().words(english());
    assert!(
        reason.starts_with("\"good luck\" does not read as a move")
            && reason.ends_with("like b1-a3."),
        "{reason}"
    );
    says(
        &TestGame::start("chess").after("f3 e5 g4 Qh4"),
        "e4",
        "The game is over: it ended with checkmate.",
    );
}
