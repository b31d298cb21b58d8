//! Random games that can be played, each from a seed.

use std::sync::Arc;

use fastrand::Rng;

use crate::chess::rules::State;
use crate::chess::variants::{Definition, Library, Rules};

const LEAPS: [&str; 22] = [
    "W", "F", "D", "A", "N", "C", "Z", "K", "R", "B", "Q", "NN", "R2", "B3", "DD", "pR", "pB",
    "gQ", "pR2", "nN", "nA", "(4,1)",
];
const PREFIXES: [&str; 16] =
    ["", "", "", "", "", "m", "c", "f", "b", "s", "v", "fh", "fs", "fr", "mf", "ifm"];
const PAWNS: [&str; 6] = ["fmW fcF", "fmW fcF", "fmF fcW", "fsmW fcF", "fK", "fmW fcF ifmnD"];
const LAWS: [&str; 13] = [
    "must_capture = true",
    "explosions = true",
    "drops = true\ncaptures_to_hand = true",
    "drops = true\nreserve = \"NP\"",
    "no_checks = true",
    "no_facing_kings = true",
    "checks_to_win = 4",
    "stalemate = \"loss\"",
    "race = { to = \"last rank\" }",
    "lose_without = [\"P\"]",
    "bare_king_loses = true",
    "en_passant = false",
    "reserve = \"QN\"\nplacements = 1\nhome = \"rank 3\"",
];

fn file(random: &mut Rng) -> String {
    let seats = [2, 2, 2, 3, 4, 4][random.usize(..6)];
    let (width, height) = match seats {
        2 => (random.usize(5..=12), random.usize(6..=16)),
        _ => (random.usize(10..=14), random.usize(10..=14)),
    };
    let is_nested = seats == 2 && random.u8(..10) == 0;
    let (width, height) = if is_nested { (9, 9) } else { (width, height) };
    let board = if is_nested { "3x3x3x3".into() } else { format!("{width}x{height}") };
    let mut text = format!("extends = \"chess\"\nboard = \"{board}\"\n");
    let kings =
        ["mate", "mate", "mate", "plain", "capture", "mate-last", "freeze"][random.usize(..7)];
    text += &format!("kings = \"{kings}\"\nteams = {}\n", seats == 4 && random.u8(..4) > 0);
    text += &format!("seats = {:?}\n", &["White", "Black", "Yellow", "Red"][..seats]);
    if is_nested {
        text += "castling = false\nen_passant = false\n";
    } else if random.u8(..4) == 0 {
        text += &format!("holes = \"d{}\"\n", height / 2 + 1);
    }
    (0..random.usize(..3)).for_each(|_| text += &format!("{}\n", LAWS[random.usize(..LAWS.len())]));

    let new: Vec<char> = random.choose_multiple("ACDEFGHIJLMOSTUVWXYZ".chars(), 3);
    let (margin, mut men) = (if seats == 2 { 0 } else { 3 }, Vec::new());
    let mut rows = vec![vec!["1".to_owned(); width]; height];
    for seat in 0..seats {
        let side = if seats == 2 { 2 * seat } else { seat };
        let length = if side % 2 == 0 { width } else { height } - 2 * margin;
        for along in 0..length {
            let piece = match along {
                _ if along == length / 2 => 'K',
                _ if along == 0 || along == length - 1 => 'R',
                _ => random.choice([&new[..], &['N', 'Q', ' ']].concat()).unwrap(),
            };
            for (out, letter) in [(0, piece), (1, 'P')].into_iter().filter(|it| it.1 != ' ') {
                let at = along + margin;
                let (x, y) =
                    [(at, out), (out, at), (at, height - 1 - out), (width - 1 - out, at)][side];
                rows[height - 1 - y][x] = match seats {
                    2 if seat == 1 => letter.to_ascii_lowercase().into(),
                    2 => letter.into(),
                    _ => format!("{}{letter}", ["w", "b", "y", "r"][seat]),
                };
            }
        }
    }
    let rows: Vec<_> = rows.iter().map(|row| row.join(",")).collect();
    text += &format!("start = \"{} w\"\n[zones]\nfar = \"ranks 4-5\"\n[men]\n", rows.join("/"));
    let mut moves = || {
        let terms = 0..random.usize(1..=3);
        let term = |_| {
            PREFIXES[random.usize(..PREFIXES.len())].to_owned() + LEAPS[random.usize(..LEAPS.len())]
        };
        terms.map(term).collect::<Vec<_>>().join(" ")
    };
    let bounds = [
        String::new(),
        ", stays_in = \"ranks 1-5\"".into(),
        format!(", moves_in = {{ far = \"{}\" }}", moves()),
    ];
    for (letter, bounds) in new.iter().zip(bounds) {
        men.push(format!(
            "{letter} = {{ name = \"man {letter}\", moves = \"{}\"{bounds} }}",
            moves()
        ));
    }
    let king = format!("K = {{ moves = \"W {}\" }}", moves());
    men.extend((random.u8(..4) == 0).then_some(king));
    let promotes = [
        "",
        ", promotes_on = \"ranks 4-5\", must_promote_on = \"rank 5\", promotion_limits = { Q = 2 }",
    ][random.usize(..2)];
    let (pawn, step) = (PAWNS[random.usize(..PAWNS.len())], random.u8(1..=3));
    men.push(format!(
        "P = {{ moves = \"{pawn}\", long_step = {step}, promotes_to = \"Q{}\"{promotes} }}",
        new[0]
    ));
    text + &men.join("\n")
}

/// With its file. Files that are refused are passed over.
pub fn made_up(seed: u64) -> (Arc<Definition>, String) {
    let mut random = Rng::with_seed(seed);
    let files = std::iter::repeat_with(|| file(&mut random)).take(100);
    files
        .filter_map(|text| {
            Some((Library::default().read(&format!("game-{seed}"), &text).ok()?, text))
        })
        .next()
        .unwrap()
}

/// The positions of a random game, which prefers captures now and then so that it gets somewhere.
pub fn played_out(rules: &Rules, seed: u64, plies: usize) -> Vec<State> {
    let mut random = Rng::with_seed(seed);
    let next = |state: &State| {
        let (mut state, mut legal) = (state.clone(), state.legal(rules));
        random.shuffle(&mut legal);
        let rare = legal
            .iter()
            .find(|it| it.castling().is_some() || state.position().victim(**it).is_some());
        state.play(rules, *rare.filter(|_| random.bool()).or(legal.first())?);
        Some(state)
    };
    std::iter::successors(Some(rules.start()), next).take(plies).collect()
}
