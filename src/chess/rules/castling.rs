//! The ways in which an army can castle, worked out from where it starts.

use super::{ArmySpec, Board, Castling, Kind, Passage, Square, Stride};

#[derive(Clone, Debug)]
pub struct Castle {
    pub king: Square,
    pub rook: Square,
    pub king_to: Square,
    pub rook_to: Square,
    /// The square that the king's move is written to: where he lands, or else his rook's.
    pub to: Square,
    /// These must be empty.
    pub between: Vec<Square>,
    /// From where the king stands to where he lands. None may be attacked.
    pub path: Vec<Square>,
    /// Written `O-O` rather than `O-O-O`.
    pub is_short: bool,
}

/// Each king castles with the nearest rook on either hand.
pub(super) fn castles(board: &Board, army: &ArmySpec, castling: &Castling) -> Vec<Castle> {
    let [x, y, ..] = army.side.forward();
    let rooks = army.starts(castling.with) & castling.only.unwrap_or(board.squares());
    let towards = |king: Square, delta: [i8; 4]| {
        let beyond =
            |from, delta| std::iter::successors(Some(from), move |&it| board.leap(it, delta));
        let back = delta.map(|step| -step);
        let row: Vec<_> = beyond(beyond(king, back).last()?, delta).collect();
        let from = row.iter().position(|&square| square == king)?;
        let rook = (from..row.len()).find(|&at| rooks.contains(row[at]))?;
        let is_rightwards = delta[0] > 0;
        let king_to = match castling.lands_on {
            Some(columns) => {
                row.iter().position(|it| it.column() == columns[usize::from(is_rightwards)])?
            }
            None => Some(from + 2).filter(|&to| to < rook)?,
        };
        let rook_to = king_to.checked_sub(1)?;
        let span = |one: usize, other: usize| &row[one.min(other)..=one.max(other)];
        let mut between = [span(from, king_to), span(rook, rook_to)].concat();
        between.retain(|&square| square != king && square != row[rook]);
        between.sort_by_key(|square| row.iter().position(|it| it == square));
        between.dedup();
        let is_a_move = |stride: &Stride| {
            let hops = stride.passage == Passage::Hop && stride.moves > 0;
            let leaps = if hops { Stride::FAR } else { stride.moves };
            let mut reached = beyond(king, stride.delta).take(1 + usize::from(leaps));
            reached.any(|square| square == row[king_to])
        };
        let is_unclear = army.powers[Kind::KING.index()].strides.iter().any(is_a_move);
        Some(Castle {
            king,
            rook: row[rook],
            king_to: row[king_to],
            rook_to: row[rook_to],
            to: row[if castling.is_written_onto_rook || is_unclear { rook } else { king_to }],
            between,
            path: span(from, king_to).to_vec(),
            is_short: if castling.lands_on.is_some() { is_rightwards } else { rook - from == 3 },
        })
    };
    let on_both_hands = |king| [towards(king, [y, x, 0, 0]), towards(king, [-y, -x, 0, 0])];
    army.starts(Kind::KING).iter().flat_map(on_both_hands).flatten().collect()
}
