//! The draws by repetition and by count, which every game shares.

use crate::chess::rules::{Ending, Kind, Move, State, perft};
use crate::chess::variants::testing::{TestGame, drawn};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

fn claim(table: &TestGame) -> Option<Ending> {
    table.state.claim(&table.game)
}

/// Plays moves that take nothing, check nobody, freeze or release nobody and repeat no position. Gives how many.
fn wander_until(
    table: &mut TestGame,
    may_move: fn(Move) -> bool,
    is_done: fn(&TestGame) -> bool,
) -> usize {
    let mut random = fastrand::Rng::with_seed(75);
    let mut count = 0;
    while !is_done(table) {
        let (game, before) = (&table.game, &table.state);
        let mut moves = before.legal(game);
        random.shuffle(&mut moves);
        let quiet = |mv: Move| -> Option<State> {
            let mut after = before.clone();
            let takes = after.play(game, mv).captured.is_some();
            let is_alike = after.checked(game) == before.checked(game)
                && after.position().frozen() == before.position().frozen();
            (may_move(mv) && !takes && is_alike && !before.keys().contains(&after.position().key()))
                .then_some(after)
        };
        table.state = moves.into_iter().find_map(quiet).unwrap();
        count += 1;
    }
    count
}

#[test]
fn the_third_occurrence_may_be_claimed_and_the_fifth_ends_the_game() {
    let table = TestGame::start("chess").after(SHUFFLE).after("Nf3 Nf6 Ng1");
    assert_eq!(claim(&table), None);
    let table = table.after("Ng8");
    assert_eq!((claim(&table), table.result()), (Some(Ending::ThirdRepetition), None));
    let table = table.after(&SHUFFLE.repeat(2));
    assert_eq!((claim(&table), table.result()), (None, drawn(Ending::FifthRepetition)));
    assert!(table.legal().is_empty());
}

#[test]
fn castling_rights_are_part_of_a_position() {
    let table = TestGame::start("chess").after("Nf3 Nf6").after(&"Rg1 Rg8 Rh1 Rh8 ".repeat(2));
    assert_eq!(claim(&table), None);
    assert_eq!(claim(&table.after("Rg1 Rg8 Rh1 Rh8")), Some(Ending::ThirdRepetition));
}

#[test]
fn an_en_passant_right_is_part_of_a_position_only_if_it_can_be_used() {
    let third_time = |armies| {
        claim(
            &TestGame::set("chess", armies, "a")
                .after("e2-e4")
                .after(&"Kd7 Kh2 Kd8 Kh1 ".repeat(2)),
        )
    };
    assert_eq!(third_time("Kh1 Pe2 | Kd8 Pd4"), None);
    assert_eq!(third_time("Kh1 Pe2 | Kd8 Pc4"), Some(Ending::ThirdRepetition));
    assert_eq!(third_time("Kh1 Pe2 Rd1 | Kd8 Pd4"), Some(Ending::ThirdRepetition));
}

#[test]
fn fifty_quiet_rounds_may_be_claimed_and_seventy_five_end_the_game() {
    for (name, seats) in [("chess", 2), ("vierschach", 4)] {
        let (mut table, pieces) = (TestGame::start(name), |mv: Move| mv.kind() != Kind::PAWN);
        assert_eq!(wander_until(&mut table, pieces, |table| claim(table).is_some()), 50 * seats);
        assert_eq!(claim(&table), Some(Ending::FiftyMoves));
        assert_eq!(wander_until(&mut table, pieces, |table| table.result().is_some()), 25 * seats);
        assert_eq!(table.result(), drawn(Ending::SeventyFiveMoves));
    }
}

#[test]
fn a_pawn_move_restarts_the_count_and_empties_the_memory() {
    let mut table = TestGame::start("chess").after(SHUFFLE).after("e4");
    assert_eq!(table.state.keys().len(), 1);
    assert_eq!(
        wander_until(&mut table, |mv| mv.kind() != Kind::PAWN, |table| claim(table).is_some()),
        100
    );
}

#[test]
fn in_corner_chess_a_placement_restarts_the_count_but_a_pawn_move_does_not() {
    let mut table =
        TestGame::start("corner players=2").after("K@a8 K@h1 Q@a7 Q@h2 R@b8 R@g1 B@b7 B@g2");
    let pawns = |mv: Move| mv.kind() == Kind::PAWN && mv.promotion().is_none();
    assert_eq!(wander_until(&mut table, pawns, |table| claim(table).is_some()), 100);
}

#[test]
fn a_lost_turn_counts_towards_a_round() {
    let mut table = TestGame::set("four-handed", "Kh1 Ra10 Rb11 | Ka4 | Kg14 | Kn8", "a frozen=b");
    assert_eq!(
        wander_until(&mut table, |mv| mv.kind() == Kind::KING, |table| claim(table).is_some()),
        150
    );
    assert_eq!(table.state.round(), 51);
}

#[test]
fn perft_counts_nothing_beyond_an_automatic_draw() {
    let count = |repeats| {
        let table = TestGame::start("chess").after(&SHUFFLE.repeat(repeats)).after("Nf3 Nf6 Ng1");
        perft(&table.game, &table.state, 2)
    };
    assert_eq!(count(0) - count(3), 20);
}
