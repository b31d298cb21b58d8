//! The move generator against cozy-chess and Fairy-Stockfish. All count the last ply without playing it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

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

/// Its start-up is not timed, and both must count the same.
fn against_fairy_stockfish(report: &mut Report) {
    let mut engine = Command::new("/usr/games/fairy-stockfish");
    let Ok(mut engine) = engine.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn() else {
        return println!("Debian's fairy-stockfish is not installed, so it is left out.");
    };
    let mut orders = engine.stdin.take().unwrap();
    let mut answers = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut ask = |order: &str, answer: &str| {
        writeln!(orders, "{order}").unwrap();
        answers.find_map(|line| Some(line.strip_prefix(answer)?.to_owned())).unwrap()
    };
    for (name, depth) in [("capablanca", 5), ("crazyhouse", 5), ("xiangqi", 4)] {
        let game = variants::load(name, &[]).unwrap();
        ask(
            &format!("setoption name UCI_Variant value {name}\nposition startpos\nisready"),
            "ready",
        );
        let [ours, theirs] = medians(5, |_| {
            let mut leaves = String::new();
            let theirs = timed(|| leaves = ask(&format!("go perft {depth}"), "Nodes searched: "));
            let count = || rules::perft(&game, &game.start(), depth).to_string();
            [timed(|| assert_eq!(count(), leaves)), theirs]
        });
        let what = format!("{name} perft's speed against Fairy-Stockfish");
        report.figure(&what, theirs / ours, 2.0.., format!("{ours:.0} ms and {theirs:.0} ms"));
    }
    drop(orders);
    engine.wait().unwrap();
}

pub fn run(report: &mut Report) {
    against_fairy_stockfish(report);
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
