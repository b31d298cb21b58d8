//! The move generator against cozy-chess. Both count the last ply without playing it.

use fourpost::internals::{rules, variants};

use crate::{Report, medians, timed};

const DEPTH: u32 = 5;

fn cozy(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut count = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            count += moves.len() as u64;
            return false;
        }
        for chosen in moves {
            let mut next = board.clone();
            next.play_unchecked(chosen);
            count += cozy(&next, depth - 1);
        }
        false
    });
    count
}

pub fn run(report: &mut Report) {
    let ours = |name: &str, leaves: u64| {
        let game = variants::load(name, &[]).unwrap();
        timed(|| assert_eq!(rules::perft(&game, &game.start(), DEPTH), leaves))
    };
    let (chess_leaves, four_leaves) = (4_865_609, 3_452_310);
    let theirs = || {
        timed(|| assert_eq!(cozy(&std::hint::black_box(Default::default()), DEPTH), chess_leaves))
    };
    let [chess, cozy] = medians(9, |_| [ours("chess", chess_leaves), theirs()]);
    report.figure(
        "chess perft against cozy-chess",
        chess / cozy,
        ..=15.0,
        format!("{chess:.0} ms and {cozy:.0} ms"),
    );

    let rate = |name, leaves| leaves as f64 / ours(name, leaves) / 1000.0;
    let [four, chess] =
        medians(9, |_| [rate("four-handed", four_leaves), rate("chess", chess_leaves)]);
    report.figure(
        "Four-Handed leaves against chess",
        four / chess,
        0.5..,
        format!("{four:.0} and {chess:.0} million a second"),
    );
}
