use crate::chess::notation::{Misread, Notation, plain, read, read_step};
use crate::chess::variants::testing::TestGame;

#[track_caller]
fn all_mean(table: &TestGame, texts: &[&str], meant: &str) {
    for text in texts {
        assert_eq!(table.read(text).map(|mv| plain(&table.game, mv)), Ok(meant.into()), "{text}");
    }
}

#[track_caller]
fn asks(table: &TestGame, text: &str, choices: &[&str]) {
    let read = table.read(text);
    assert!(
        matches!(&read, Err(Misread::Unclear { moves, .. } | Misread::WhichPromotion(moves)) if *moves == choices),
        "{text}: {read:?}"
    );
}

fn chess(armies: &str) -> TestGame {
    TestGame::set("chess", armies, "a")
}

#[test]
fn long_algebraic_is_read_however_the_squares_are_joined() {
    let texts = [
        "h2-h3",
        "h2h3",
        "h2 h3",
        "h2 - h3",
        "h2 to h3",
        "H2-H3",
        "H2 To H3",
        "Ph2-h3",
        "h2\u{2013}h3",
        "h2->h3",
        " h2\u{a0}h3. ",
        "ｈ２－ｈ３",
    ];
    all_mean(&TestGame::start("four-handed"), &texts, "h2-h3");
}

#[test]
fn short_algebraic_is_read_with_any_decoration() {
    let texts = [
        "Nf3",
        "nf3",
        "NF3",
        "Ngf3",
        "N1f3",
        "N-f3",
        "Nf3!?",
        "Nf3+",
        "Ktf3",
        "knight to f3",
        "♘f3",
        "♞\u{fe0f}f3",
        "1.Nf3",
        "1. Nf3",
        "1) Nf3",
    ];
    all_mean(&TestGame::start("chess"), &texts, "g1-f3");
}

#[test]
fn a_capture_is_read_with_or_without_its_sign() {
    let table = TestGame::start("chess").after("e4 a6 e5 d5");
    all_mean(
        &table,
        &[
            "exd6",
            "ed6",
            "exd6 ep",
            "exd6e.p.",
            "e5xd6 e.p.+",
            "e5:d6",
            "e5×d6",
            "Exd6",
            "pawn takes d6",
            "PxP ep",
        ],
        "e5-d6",
    );
}

#[test]
fn a_move_number_must_be_the_right_one() {
    let table = TestGame::start("four-handed").after("h2-h3");
    all_mean(&table, &["1. b7-c7", "1... b7-c7", "1\u{2026}c7", "1. ... P-K3"], "b7-c7");
    assert_eq!(table.read("2. b7-c7"), Err(Misread::WrongNumber { round: 1, given: 2 }));
}

#[test]
fn castling_is_read_with_letters_noughts_or_words() {
    let table = TestGame::set("chess", "Ke1 Ra1 Rh1 | Ke8", "a castle=a1,h1");
    all_mean(
        &table,
        &["O-O", "0-0", "o-o", "OO", "0 - 0", "1. 0-0", "e1-g1", "Kg1", "Castles kingside", "5171"],
        "e1-g1",
    );
    all_mean(&table, &["O-O-O", "0-0-0+", "castle long", "Castles QR"], "e1-c1");
    asks(&table, "Castles", &["O-O-O", "O-O"]);
}

#[test]
fn with_two_kings_the_player_is_asked_which_castles() {
    asks(
        &TestGame::set("double", "Ke1 Km1 Rh1 Rp1 | Ke12 Km12", "a castle=h1,p1"),
        "O-O",
        &["Ke1-g1", "Km1-o1"],
    );
}

#[test]
fn a_promotion_is_read_in_all_its_spellings() {
    let table = chess("Ka1 Pe7 | Kh5");
    all_mean(
        &table,
        &[
            "e8=Q", "e8Q", "e8(Q)", "e8/Q", "e7e8q", "e8 = Q", "e8 queen", "e8=♕", "E8=q",
            "P-K8(Q)", "P-K8=Q", "57581",
        ],
        "e7-e8=Q",
    );
    all_mean(&table, &["e8N", "e8=Kt", "57584"], "e7-e8=N");
}

#[test]
fn a_missing_piece_is_asked_for_where_promotion_is_compulsory() {
    asks(&chess("Ka1 Pe7 | Kh6"), "e8", &["e7-e8=Q", "e7-e8=R", "e7-e8=B", "e7-e8=N"]);
    all_mean(
        &TestGame::set("corner players=2", "Ka8 Pg5 | Kc1", "a reserve=a:Q"),
        &["g5-h5", "h5"],
        "g5-h5",
    );
}

#[test]
fn several_matches_are_listed_and_never_guessed() {
    asks(&chess("Ke1 Nb1 Nf3 | Ke8"), "Nd2", &["Nb1-d2", "Nf3-d2"]);
    asks(&TestGame::start("chess"), "N-B3", &["Nb1-c3", "Ng1-f3"]);
}

#[test]
fn where_case_decides_the_exact_spelling_wins_and_otherwise_the_player_is_asked() {
    let table = chess("Ke1 Pb2 Bd2 | Ke8 Nc3");
    all_mean(&table, &["bxc3", "b2xc3"], "b2-c3");
    all_mean(&table, &["Bxc3"], "d2-c3");
    all_mean(&table, &["b4", "B4", "B2-B4", "B2-b4"], "b2-b4");
    asks(&table, "BXC3", &["Bd2xc3", "b2xc3"]);
    asks(&table, "B2xc3", &["Bd2xc3", "b2xc3"]);
    all_mean(&chess("Ke1 Pb2 | Ke8 Nc3"), &["Bxc3"], "b2-c3");
}

#[test]
fn an_illegal_move_is_not_taken_for_another_that_differs_only_in_case() {
    let pinned_pawn = chess("Kb1 Pb2 Be5 | Ke8 Rb8 Pc3");
    assert!(pinned_pawn.read("bxc3").is_err() && pinned_pawn.read("Bxc3").is_ok());
    assert!(chess("Ke1 Bd2 | Ke8").read("b2-b4").is_err());
    assert!(chess("Ke1 Nd4 Pc3 Pf3 | Ke8").read("N-B3").is_err());
}

#[test]
fn in_double_chess_a_piece_letter_may_be_a_file() {
    let table = TestGame::set("double", "Ke1 Km1 Pn4 Nk4 | Ke12 Km12 Pm5", "a");
    all_mean(&table, &["nxm5", "N4-M5"], "n4-m5");
    all_mean(&table, &["Nxm5", "nk4xm5"], "k4-m5");
    all_mean(&table, &["N5"], "n4-n5");
}

#[test]
fn in_tess_chess_b_is_a_column_and_a_bishop() {
    let table = TestGame::start("tess");
    all_mean(
        &table,
        &["Bc22-Bc23", "B2c2-B2c3", "B2c2 B2c3", "bc22bc23", "Bc23", "B2c3", "BC23"],
        "Bc22-Bc23",
    );
    all_mean(&table, &["BAc11-Bc12", "BABc12", "bishop Ac11 to Bc12"], "Ac11-Bc12");
}

#[test]
fn a_placement_is_read_with_a_sign_a_space_or_words() {
    all_mean(
        &TestGame::start("corner"),
        &["K@a8", "K a8", "Ka8", "k@A8", "place king a8", "Place King on a8", "♔@a8"],
        "K@a8",
    );
    all_mean(&TestGame::start("corner"), &["B@b8", "bb8", "B b8"], "B@b8");
}

#[test]
fn german_letters_are_read_only_from_those_who_choose_them() {
    let table = chess("Ka1 Ng1 Qd1 Pe7 | Kh6");
    for (text, meant) in
        [("Sf3", "g1-f3"), ("Dd4", "d1-d4"), ("e8T", "e7-e8=R"), ("Ng1-f3", "g1-f3")]
    {
        assert_eq!(
            plain(&table.game, read(&table.game, &table.state, text, Notation::German).unwrap()),
            meant
        );
    }
    assert_eq!(
        table.read("Sf3"),
        Err(Misread::GermanLetter { text: "Sf3".into(), in_english: "Ng1-f3".into() })
    );
}

#[test]
fn numeric_and_descriptive_moves_are_read_only_in_the_games_that_have_them() {
    all_mean(
        &TestGame::start("chess").after("5254"),
        &["5755", "1... 5755", "P-K4", "p-k4", "P to K4", "KP-K4"],
        "e7-e5",
    );
    assert!(matches!(TestGame::start("double").read("5254"), Err(Misread::Unreadable { .. })));
    assert!(TestGame::start("vierschach").read("P-Q4").is_err());
}

#[test]
fn in_four_handed_chess_case_tells_descriptive_from_algebraic() {
    let table = TestGame::start("four-handed");
    all_mean(&table, &["P-K4"], "h2-h4");
    all_mean(&table, &["P-k4", "K4"], "k2-k4");
    asks(&table, "p-k4", &["h2-h4", "k2-k4"]);
}

#[test]
fn a_square_in_a_side_arm_takes_its_owners_letter_and_view() {
    let table = TestGame::set("four-handed", "Kh1 Bh3 | Ka4 | Kg14 | Kn11", "a");
    all_mean(&table, &["B-rQ3", "b-rq3"], "h3-l7");
    all_mean(&table, &["B-bQ3"], "h3-c8");
}

#[test]
fn a_man_is_named_by_his_colour_or_his_owners_file() {
    let table = TestGame::set("four-handed", "Kh1 Qh8 | Ka4 Pd8 | Kg14 | Kn11 Pl8 Pj6", "a");
    all_mean(&table, &["QxbP", "QxQP"], "h8-d8");
    all_mean(&table, &["QxKP", "QxrKP"], "h8-l8");
    all_mean(&table, &["QxBP", "QxQBP", "QxP(KN6)"], "h8-j6");
    asks(&table, "QxrP", &["Qh8xj6", "Qh8xl8"]);
}

#[test]
fn a_piece_is_named_by_its_wing_only_where_the_position_shows_which_it_is() {
    all_mean(
        &TestGame::start("chess").after("P-Q4 P-Q4 Kt-KB3 Kt-KB3"),
        &["QKt-Q2", "N(1)-Q2", "N/N1-Q2"],
        "b1-d2",
    );
    all_mean(&chess("Kg2 Rd1 Rf1 | Kh8"), &["KR-K1", "KR-K sq"], "f1-e1");
    all_mean(&chess("Ke1 Bc1 Bf1 | Kh8"), &["QB-N5"], "c1-g5");
    asks(&chess("Ke1 Nc4 Ne4 | Kh8"), "QN-Q6", &["Nc4-d6", "Ne4-d6"]);
}

#[test]
fn ch_picks_the_descriptive_move_that_checks() {
    all_mean(&chess("Ke1 Bc1 Bf1 | Ke8"), &["B-N5ch", "B-Kt5 ch", "B-N5+"], "f1-b5");
}

#[test]
fn a_withdrawal_needs_a_game_that_plays_on_and_a_player_still_in_it() {
    let refusal = |table: &TestGame, text| {
        read_step(&table.game, &table.state, text, Notation::Long).unwrap_err()
    };
    assert_eq!(
        refusal(&TestGame::start("corner").after("P3-OUT"), "p3-out"),
        Misread::AlreadyLeft("Player 3".into())
    );
    assert_eq!(
        refusal(&TestGame::start("corner players=2"), "p2-out"),
        Misread::NoWithdrawal("p2-out".into())
    );
}
