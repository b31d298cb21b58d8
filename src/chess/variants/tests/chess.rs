//! Ordinary chess, against cozy-chess and the published counts.

use cozy_chess::util::{display_san_move, display_uci_move};
use cozy_chess::{Board, GameStatus};

use crate::chess::notation::{Notation, read, write};
use crate::chess::rules::{Ending, perft};
use crate::chess::variants::testing::{TestGame, drawn, won};

/// The positions that generators are usually compared on, with a depth and its published count.
const STANDARD: [(&str, u32, u64); 6] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197_281),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
];

fn table_for(fen: &str) -> TestGame {
    let table = TestGame::start("chess");
    TestGame { state: table.game.read_fen(fen).unwrap(), ..table }
}

#[test]
fn the_standard_positions_have_their_published_counts() {
    for (fen, depth, count) in STANDARD {
        let table = table_for(fen);
        assert_eq!(perft(&table.game, &table.state, depth), count, "{fen}");
    }
}

#[test]
fn random_games_have_the_same_moves_notation_and_mates_as_cozy_chess() {
    let mut random = fastrand::Rng::with_seed(1851);
    for (fen, _, _) in STANDARD.iter().cycle().take(60) {
        let mut board: Board = fen.parse().unwrap();
        let TestGame { game, mut state } = table_for(fen);
        while state.outcome().is_none() && board.status() == GameStatus::Ongoing {
            let mut theirs = Vec::new();
            board.generate_moves(|moves| {
                theirs.extend(moves);
                false
            });
            let mut ours: Vec<String> =
                state.legal(&game).into_iter().map(|mv| write(&game, &state, mv).short).collect();
            let mut expected: Vec<String> =
                theirs.iter().map(|&mv| display_san_move(&board, mv).to_string()).collect();
            ours.sort();
            expected.sort();
            assert_eq!(ours, expected, "{board}");
            let chosen = theirs[random.usize(..theirs.len())];
            state.play(
                &game,
                read(&game, &state, &display_uci_move(&board, chosen).to_string(), Notation::Long)
                    .unwrap(),
            );
            board.play(chosen);
            // cozy-chess names the square behind every long step, and we only one that can be used.
            let (text, again) = (game.fen(&state), game.read_fen(&board.to_string()).unwrap());
            let unused =
                board.en_passant().map(|file| [3, 6].map(|rank| format!(" {file}{rank} ")));
            let bare =
                unused.iter().flatten().fold(board.to_string(), |it, at| it.replace(at, " - "));
            assert!(text == board.to_string() || text == bare, "{text}, {board}");
            assert_eq!((game.fen(&again), again.position()), (text, state.position()));
        }
        let ending = state.outcome().map(|outcome| outcome.ending);
        assert_eq!(ending == Some(Ending::Checkmate), board.status() == GameStatus::Won, "{board}");
        assert_eq!(
            ending == Some(Ending::Stalemate),
            !board.generate_moves(|_| true) && board.checkers().is_empty()
        );
        assert!(ending.is_some() || state.claim(&game).is_some(), "{board}");
    }
}

#[test]
fn mate_wins() {
    assert_eq!(
        TestGame::start("chess").after("f3 e5 g4 Qh4#").result(),
        won("black", Ending::Checkmate)
    );
}

#[test]
fn a_lone_minor_piece_or_bishops_of_one_colour_are_too_little() {
    let result = |white, black| {
        TestGame::set("chess", &format!("Ke1 {white} | Ke8 Re2 {black}"), "a")
            .after("Kxe2")
            .result()
    };
    for (white, black) in [("", ""), ("Nb1", ""), ("", "Bc8"), ("Bf1 Bb1", "Bc8")] {
        assert_eq!(
            result(white, black),
            drawn(Ending::TooLittleMaterial),
            "{white} against {black}"
        );
    }
    for (white, black) in
        [("Nb1 Ng1", ""), ("Nb1", "Ng8"), ("Bf1", "Bf8"), ("Bf1", "Ng8"), ("Pa2", "")]
    {
        assert_eq!(result(white, black), None, "{white} against {black}");
    }
}
