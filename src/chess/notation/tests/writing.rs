use crate::chess::notation::{MoveForms, Notation, write};
use crate::chess::variants::testing::TestGame;

fn written(table: &TestGame, text: &str) -> MoveForms {
    write(&table.game, &table.state, table.read(text).unwrap())
}

fn shown(table: &TestGame, text: &str) -> [String; 5] {
    let written = written(table, text);
    [Notation::Long, Notation::Short, Notation::Descriptive, Notation::Iccf, Notation::German]
        .map(|notation| written.shown(notation))
}

#[test]
fn a_chess_move_is_shown_in_each_notation() {
    assert_eq!(
        shown(&TestGame::start("chess"), "g1-f3"),
        ["Ng1-f3", "Nf3", "N-KB3", "7163", "Sg1-f3"]
    );
    let promoting = TestGame::set("chess", "Ka1 Pe7 | Kh8 Rd8", "a");
    assert_eq!(
        shown(&promoting, "e7-d8=R"),
        ["e7xd8=R+", "exd8=R+", "PxR=R+", "57482", "e7xd8=T+"]
    );
    let castling = TestGame::set("chess", "Ke1 Rh1 | Kf8", "a castle=h1");
    assert_eq!(shown(&castling, "e1-g1"), ["O-O+", "O-O+", "O-O+", "5171", "O-O+"]);
}

#[test]
fn a_notation_that_the_game_lacks_falls_back_to_long_and_german_leaves_columns_alone() {
    assert_eq!(
        shown(&TestGame::start("tess"), "Ac11-Bc12"),
        ["BAc11-Bc12", "BBc12", "BAc11-Bc12", "BAc11-Bc12", "LAc11-Bc12"]
    );
    assert_eq!(shown(&TestGame::start("tess"), "Bc22-Bc23")[4], "Bc22-Bc23");
}

#[test]
fn descriptive_notation_says_no_more_than_it_must() {
    let mut table = TestGame::start("four-handed");
    let score = "P-K3 P-K3 P-K3 P-K3 Q-N4 Q-N4 Q-N4 Q-K2 N-QB3 N-KB3 N-QB3 N-KB3 N-B3 N-B3 N-B3 N-B3 P-N4 Q-Q7 B-Q3 Q-Q3 Q-K4";
    for printed in score.split(' ') {
        assert_eq!(written(&table, printed).descriptive.unwrap(), printed);
        table.play(printed);
    }
    assert_eq!(shown(&table, "g8-g2")[..3], ["Qg8xg2+", "Qxg2+", "QxwP+"]);
}

#[test]
fn a_check_that_was_already_standing_gets_no_sign() {
    assert_eq!(
        written(&TestGame::set("four-handed", "Kh1 | Ka4 | Kg14 Rn4 | Kn8", "a"), "h1-h2").long,
        "Kh1-h2"
    );
    let mated = TestGame::set("four-handed", "Kh1 Ra10 Rb11 | Ka4 | Kg14 | Kn8", "a frozen=b");
    assert_eq!(written(&mated, "a10-a9").long, "Ra10-a9");
}

#[test]
fn a_pawn_that_stays_a_pawn_is_noted() {
    let table = TestGame::set("corner players=2", "Ka8 Pg5 | Kc1", "a reserve=a:Q");
    assert_eq!(
        ["g5-h5", "g5-h5=Q", "g5-g4"].map(|text| written(&table, text).could_promote),
        [true, false, false]
    );
}

#[test]
fn a_written_move_is_stored_in_a_form_that_never_changes() {
    let stored = r#"{"plain":"K@a8","long":"K@a8","short":"K@a8","descriptive":null,"numeric":null,"kind":"king","from":null,"to":112,"could_promote":false}"#;
    assert_eq!(
        serde_json::from_str::<MoveForms>(stored).unwrap(),
        written(&TestGame::start("corner"), "K a8")
    );
}
