use cozy_chess::{Color, get_king_moves};

use super::{FenError, FenField, Impossibility};
use crate::chess::rules::{Ending, Kind};
use crate::chess::variants::ORIGINALS;
use crate::chess::variants::testing::{TestGame, game, vectors};

fn set(name: &str, fen: &str) -> TestGame {
    let game = game(name);
    TestGame { state: game.read_fen(fen).unwrap_or_else(|why| panic!("{fen}: {why:?}")), game }
}

#[test]
fn a_game_restarted_from_any_position_of_the_vectors_goes_on_the_same() {
    let mut random = fastrand::Rng::with_seed(1892);
    for (name, vector) in
        ORIGINALS.iter().flat_map(|it| vectors(it).into_iter().map(move |v| (it, v)))
    {
        let mut table = TestGame::start(&format!("{name} {}", vector.options.join(" ")));
        assert_eq!(table.game.read_fen(&table.game.fen(&table.state)), Ok(table.game.start()));
        for text in &vector.moves {
            table.play(text);
            let (game, mut original) = (&table.game, table.state.clone());
            let fen = game.fen(&original);
            let mut again = game.read_fen(&fen).unwrap_or_else(|why| panic!("{fen}: {why:?}"));
            // Now and then a round follows, to show a right that only a later seat could use.
            for _ in 0..if random.usize(..10) == 0 { 4 } else { 1 } {
                if original.outcome().is_some_and(|it| it.ending == Ending::FifthRepetition) {
                    break;
                }
                let moves = original.legal(game);
                assert_eq!(again.legal(game), moves, "{name} {fen}");
                assert_eq!(again.outcome(), original.outcome(), "{name} {fen}");
                let Some(&chosen) = random.choice(&moves) else { break };
                assert_eq!(game.fen(&again), game.fen(&original), "{name} {fen}");
                for state in [&mut original, &mut again] {
                    state.play(game, chosen);
                }
            }
        }
    }
}

/// Men are thrown on the board, with rights that may or may not fit them.
#[test]
fn cozy_chess_accepts_whatever_we_accept_and_finds_as_many_moves() {
    let (game, mut random, mut accepted) = (game("chess"), fastrand::Rng::with_seed(1883), 0);
    for _ in 0..20_000 {
        let mut cells = ['1'; 64];
        for man in "PPPpppRrQqBbNn".chars().filter(|_| random.bool()).collect::<Vec<_>>() {
            cells[random.usize(..64)] = man;
        }
        for (man, home) in [('R', 63), ('r', 0), ('K', 60), ('k', 4), ('p', 27), ('P', 28)] {
            cells[if random.bool() { home } else { random.usize(..64) }] = man;
        }
        let row = |row: &[char]| -> String {
            let runs = row.chunk_by(|a, b| *a == '1' && *b == '1');
            runs.map(|run| if run[0] == '1' { run.len().to_string() } else { run[0].into() })
                .collect()
        };
        let rows = |cells: &[char]| cells.chunks(8).map(row).collect::<Vec<_>>().join("/");
        let rest = random.choice(["w - -", "b - -", "w K -", "b Kq -", "w - d6"]).unwrap();
        let fen = format!("{} {rest} 0 9", rows(&cells));
        match (game.read_fen(&fen), fen.parse::<cozy_chess::Board>()) {
            (Ok(state), Ok(board)) => {
                let mut count = 0;
                board.generate_moves(|moves| {
                    count += moves.len();
                    false
                });
                let is_dead =
                    state.outcome().is_some_and(|it| it.ending == Ending::TooLittleMaterial);
                assert!(is_dead || state.legal(&game).len() == count, "{fen}");
                accepted += 1;
            }
            (Err(FenError::Impossible(_)), Err(_)) => {}
            // cozy-chess lets kings touch, and does not ask if a long step's maker left a check standing.
            (Err(FenError::Impossible(_)), Ok(board))
                if get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) => {}
            (Err(FenError::Impossible(Impossibility::EnPassant(_))), Ok(_)) => {
                cells.swap(11, 27);
                let before = format!("{} b - - 0 8", rows(&cells));
                assert!(before.parse::<cozy_chess::Board>().is_err(), "{fen}");
            }
            // It also plays Chess960, where a king castles from any square of its row.
            (Err(FenError::Impossible(Impossibility::Castling { .. })), Ok(_)) => {
                assert!(cells[60] != 'K' || rest.contains('q') && cells[4] != 'k', "{fen}");
            }
            (ours, theirs) => panic!("{fen}: {ours:?}, {theirs:?}"),
        }
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn men_can_be_listed_by_the_games_own_squares_and_rows_can_be_wrapped() {
    let listed = set("tess", "K@Aa11 Q@B2c2, k@Dd44 black");
    assert_eq!((listed.man("Bc22").as_str(), listed.to_move()), ("white queen", "black"));
    let wrapped = listed.game.fen(&listed.state).replace('/', "/\n ");
    assert_eq!(listed.game.read_fen(&wrapped), Ok(listed.state));
    let table = set("vierschach", "K@g1,R@l1,k\u{2019}@o7,K'@a7 white-a l1 - 3 20");
    assert!(table.allows("g1-i1") && table.man("o7") == "black-b king");
}

#[test]
fn the_counts_go_on_from_the_position() {
    let table = set("chess", "4k3/8/8/8/8/8/8/R3K3 b - - 99 70");
    assert_eq!(table.state.claim(&table.game), None);
    let table = table.after("70... Kd8");
    assert_eq!(
        (table.state.claim(&table.game), table.state.round()),
        (Some(Ending::FiftyMoves), 71)
    );
    let table = set("chess", "K@e1 R@a1 k@e8 b").after("Kd8 Ra2 Ke8 Ra1 Kd8 Ra2 Ke8 Ra1");
    assert_eq!(table.state.claim(&table.game), Some(Ending::ThirdRepetition));
}

#[test]
fn a_piece_too_many_is_a_promoted_pawn_and_no_captured_one() {
    let table = set("chess", "3rk3/8/8/8/8/8/1PPPPPPP/RNBQKBNR w").after("Nf3");
    let lost =
        |table: &TestGame| table.state.captured(&table.game, crate::chess::rules::Seat::new(0));
    assert_eq!(lost(&table), [Kind::PAWN]);
    let table = set("chess", "3rk3/8/8/3Q4/8/8/1PPPPPPP/RNBQKBNR b");
    assert_eq!((lost(&table), lost(&table.after("Rxd5"))), (vec![], vec![Kind::QUEEN]));
}

#[test]
fn an_impossible_position_is_refused_with_its_reason() {
    let four = "wK@h1 bK@a7 yK@g14 rK@n8";
    for (name, fen, reason) in [
        ("chess", "K@e1 w", "MissingKing(\"Black\")"),
        ("chess", "K@e1 K@a1 k@e8 w", "TooMany {"),
        ("chess", "4k3/8/8/8/8/Q7/PPPPPPPP/3QK3 w", "TooManyPromoted"),
        ("chess", "K@e1 k@e8 P@a8 w", "StrayPawn"),
        ("chess", "K@e1 k@e8 R@e2 w", "CheckIgnored"),
        ("chess", "K@e1 k@e8 R@e2 N@d6 B@h5 b", "TooManyCheckers"),
        ("chess", "K@e1 k@e8 R@a1 w K", "Castling"),
        ("chess", "K@e1 k@e8 P@e4 w - e3", "EnPassant"),
        ("double", "K@e1 k@e12 k@m12 w", "MissingKing(\"White\")"),
        ("four-handed", &format!("{four} wP@a5 w"), "StrayPawn"),
        ("four-handed", &format!("{four} bR@h5 b"), "CheckIgnored"),
        ("vierschach", "K@g1 K'@a7 white-a", "MissingKing"),
        ("vierschach", "K@g1 k@g14 r@g5 black-a", "CheckIgnored"),
        ("tess", "K@Aa11 k@Dd44 P@Ab12 w", "StrayPawn"),
        ("corner players=2", "K1@a8 P2@h3 p1 reserve=-/K", "CannotPlace"),
        ("corner", "K1@a8 K2@h8 K3@a1 K4@h1 p1 reserve=-/-/-/- out=p3", "MenOfAbsentSeat"),
    ] {
        let found = format!("{:?}", game(name).read_fen(fen));
        assert!(found.starts_with(&format!("Err(Impossible({reason}")), "{fen}: {found}");
    }
}

#[test]
fn a_slip_in_the_text_is_pointed_out() {
    let refusal = |name, fen: &str| game(name).read_fen(fen).unwrap_err();
    let wide = FenError::RowLength { row: 2, given: 9, wanted: 8 };
    assert_eq!(refusal("chess", "4k3/9/8/8/8/8/8/4K3 w"), wide);
    assert_eq!(refusal("chess", "4k3/4K3 w"), FenError::RowCount { given: 2, wanted: 8 });
    assert_eq!(
        refusal("chess", "K@e1 k@e8 w 0 1"),
        FenError::BadField(FenField::Castling, "0".into())
    );
    assert_eq!(refusal("chess", "K@e1 k@e8 w frozen=b"), FenError::ExtraField("frozen=b".into()));
    assert_eq!(refusal("vierschach", "K@j1 white-a"), FenError::NoSuchSquare("j1".into()));
    let cornered = format!("wK13{} w", "/14".repeat(13));
    assert_eq!(refusal("four-handed", &cornered), FenError::OffTheBoard { row: 1 });
    assert!(matches!(refusal("corner players=2", "K1@a8 K2@h1 p1"), FenError::NoReserve(_)));
}

#[test]
fn a_damaged_position_is_refused_or_can_be_played() {
    let (mut random, mut played) = (fastrand::Rng::with_seed(1916), 0);
    for game in ORIGINALS.map(game) {
        let start: Vec<char> = game.fen(&game.start()).chars().collect();
        for _ in 0..2000 {
            let mut text = start.clone();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..text.len());
                text[at] = if random.bool() {
                    text[random.usize(..text.len())]
                } else {
                    random.choice("09@=é -".chars().collect::<Vec<_>>()).unwrap()
                };
            }
            let Ok(mut state) = game.read_fen(&String::from_iter(text)) else { continue };
            let moves = state.legal(&game);
            assert_eq!(moves.is_empty(), state.outcome().is_some());
            played += random.choice(moves).map(|chosen| state.play(&game, chosen)).iter().count();
        }
    }
    assert!(played > 100, "{played}");
}
