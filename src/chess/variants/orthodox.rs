//! The ordinary men, drawn up along one side of a flat board.

use crate::chess::rules::{ArmySpec, ArmyStyle, Board, Kind, Square, Squares, Stride, TableSide};

/// An army whose back row is `pieces` from its player's left, in the middle of his edge, with a pawn before each.
/// Its pawns promote wherever there is no square ahead of them.
pub fn army(
    board: &Board,
    title: &str,
    team: usize,
    side: TableSide,
    mark: ArmyStyle,
    pieces: &str,
) -> ArmySpec {
    let mut back_row: Vec<Square> =
        board.squares().iter().filter(|&square| side.view(board, square).1 == 0).collect();
    back_row.sort_by_key(|&square| side.view(board, square));
    let ahead = |square| board.leap(square, side.forward());
    let pawns = back_row.iter().filter_map(|&square| Some((ahead(square)?, Kind::Pawn)));
    ArmySpec {
        name: title.to_lowercase().replace(' ', "-"),
        title: title.into(),
        team,
        side,
        mark,
        men: back_row
            .iter()
            .copied()
            .zip(pieces.chars().filter_map(Kind::lettered))
            .chain(pawns)
            .collect(),
        strides: Kind::ALL.map(|kind| strides(kind, side)),
        ways: Vec::new(),
        promotes_on: board.squares().iter().filter(|&square| ahead(square).is_none()).collect(),
        reserve: Vec::new(),
        home: Squares::default(),
    }
}

/// White and Black, facing each other with like men on the same files.
pub fn two_armies(board: &Board, pieces: &str) -> Vec<ArmySpec> {
    let mirrored: String = pieces.chars().rev().collect();
    vec![
        army(board, "White", 0, TableSide::South, ArmyStyle::WHITE, pieces),
        army(board, "Black", 1, TableSide::North, ArmyStyle::BLACK, &mirrored),
    ]
}

fn strides(kind: Kind, side: TableSide) -> Vec<Stride> {
    let leaps = |leaps: &[(i8, i8)], range| {
        leaps.iter().flat_map(|&leap| Stride::every_way(leap, range, range)).collect()
    };
    let [x, y, ..] = side.forward();
    match kind {
        Kind::King => leaps(&[(1, 0), (1, 1)], 1),
        Kind::Queen => leaps(&[(1, 0), (1, 1)], Stride::FAR),
        Kind::Rook => leaps(&[(1, 0)], Stride::FAR),
        Kind::Bishop => leaps(&[(1, 1)], Stride::FAR),
        Kind::Knight => leaps(&[(2, 1)], 1),
        Kind::Pawn => vec![
            Stride { delta: [x, y, 0, 0], moves: 1, captures: 0 },
            Stride { delta: [x + y, y + x, 0, 0], moves: 0, captures: 1 },
            Stride { delta: [x - y, y - x, 0, 0], moves: 0, captures: 1 },
        ],
    }
}
