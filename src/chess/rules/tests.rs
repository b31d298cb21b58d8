//! Ways of moving, and the forms that are stored for good.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Movement, MovementError, Position, State};
use crate::chess::variants::testing::TestGame;

fn way(text: &str) -> Movement {
    Movement::parse(text).unwrap()
}

#[test]
fn ways_are_equal_by_meaning() {
    let alike = [
        ("RB", "Q"),
        ("WF", "K"),
        ("WW", "R"),
        ("R7", "R"),
        ("mWcW", "W"),
        ("RW", "R"),
        ("N3", "NN"),
        ("K3", "Q3"),
    ];
    for (one, other) in alike {
        assert_eq!(way(one), way(other));
    }
    assert_ne!(way("R2"), way("WD"));
}

#[test]
fn a_way_may_be_given_in_words() {
    let worded = [
        ("rook+knight", "RN"),
        ("Bishop and Knight", "BN"),
        ("knight/rook", "RN"),
        ("pawn", "mWcF"),
        ("nightrider + W", "WNN"),
    ];
    for (words, betza) in worded {
        assert_eq!(way(words).to_string(), betza);
    }
}

#[test]
fn anything_else_is_refused_with_the_reason() {
    let refused = [
        (" ", MovementError::Empty),
        ("rook+dragon", MovementError::Word("dragon".into())),
        ("fW", MovementError::Letter('f')),
        ("RX", MovementError::Letter('X')),
        ("Wm", MovementError::Word("Wm".into())),
        ("mcW", MovementError::Prefix('m')),
        ("R0", MovementError::Number),
        ("R8", MovementError::Number),
        ("N22", MovementError::Number),
        ("KK", MovementError::Doubled('K')),
    ];
    for (text, error) in refused {
        assert_eq!(Movement::parse(text), Err(error), "{text}");
    }
}

/// Logs hold these texts and keys. If this fails, old games no longer read the same.
#[test]
fn stored_positions_and_keys_never_change() {
    let tables = [
        TestGame::start("chess").after("e4 a6 e5 d5"),
        TestGame::start("corner").after("K@a8 p3-out"),
        TestGame::set("four-handed", "Kh1 Ra10 Rb11 | Ka4 | Kg14 | Kn8", "c frozen=b"),
    ];
    let stored = [
        (
            "aRNBQKBNR/PPPP1PPP///3bPaP/bP/1PP1PPPP/RNBQKBNR a castle=a1,h1,a8,h8 step=b:d7:d5:a",
            0x6c7a_c6be_0ad4_29ff,
        ),
        (
            "5dP/5P/5PPP///aPPP2bPPP/2aP2bP/aK1P2bP b reserve=a:QRRBB place=a:3 reserve=b:KQRRBB place=b:4 \
             reserve=d:KQRRBB place=d:4 left=c",
            0x7a1f_49e7_a48b_1705,
        ),
        ("7aK///bK////13dK//aR/1R///6cK c frozen=b", 0x9121_ed71_00fc_20a1),
    ];
    for (table, (text, key)) in tables.iter().zip(stored) {
        let position = table.state.position();
        assert_eq!((position.to_string().as_str(), position.key()), (text, key));
        assert_eq!(text.parse().as_ref(), Ok(position));
    }
}

#[test]
fn a_stored_state_reads_back() {
    let stored = r#"{"position":"4aK///////4bK a","round":9,"quiet_turns":0,"keys":[1],"outcome":{"winners":[],"ending":"too-little-material"}}"#;
    let state: State = serde_json::from_str(stored).unwrap();
    assert_eq!((state.round(), state.to_move()), (9, None));
    assert_eq!(serde_json::to_string(&state).unwrap(), stored);
}

#[test]
fn a_damaged_position_is_refused() {
    for text in
        ["", "K a", "aK e", "aK", "16aK a", "aK a castle=z1", "aK a odd=1", "aK a step=a:e2"]
    {
        assert!(text.parse::<Position>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_way_survives_writing_and_reading(text in "([mc]?([WFDNAHCZGKRBQ][1-7]?|WW|FF|NN|DD|CC)\\+){1,6}") {
        let way = way(&text);
        prop_assert_eq!(Movement::parse(&way.to_string()), Ok(way));
    }

    #[test]
    fn any_text_is_a_position_that_reads_back_or_is_refused(text in "[a-dKQP0-9/é]{0,30} [a-e]( (castle|step|reserve|place|left)=[a-e1-9:KQ,]{0,9})?") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

#[test]
fn a_man_is_defended_if_his_side_can_take_back_once_he_has_been_taken() {
    // With whether his own side, and then the other, is told that he is defended.
    for (name, fen, square, told) in [
        ("chess", "3R4/3r4/7k/8/3N4/8/8/K7 b - - 0 1", "d4", [true, true]),
        ("chess", "3R4/3r4/7k/2p5/3N4/8/8/K7 b - - 0 1", "d4", [false, true]),
        ("chess", "7k/8/8/8/3Pp3/8/8/K2R4 b - d3 0 1", "d4", [true, true]),
        ("chess", "7k/8/8/8/3Pp3/8/8/K5B1 b - d3 0 1", "d4", [false, false]),
        ("xiangqi", "3k5/C8/9/r8/9/N8/9/9/9/4K4 b - - 0 1", "a5", [false, false]),
    ] {
        let rules = crate::chess::variants::testing::game(name);
        let (state, square) = (rules.read_fen(fen).unwrap(), rules.square_named(square).unwrap());
        let is_defended = |is_his| {
            let attacked = rules.attacked_men(state.position(), |_| is_his);
            attacked.iter().find(|it| it.square == square).unwrap().is_defended
        };
        assert_eq!([true, false].map(is_defended), told, "{fen}");
    }
}
