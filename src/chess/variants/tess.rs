//! TessChess, invented by Ben Reiniger: chess on a 4 x 4 x 4 x 4 board.

use super::{GameError, split_option};
use crate::chess::rules::{
    ArmySpec, ArmyStyle, Board, Delta, Kind, Spec, Squares, Stride, TableSide,
};

/// The pieces on small columns a to d of big columns A to D. The first is the default.
const SETUPS: [(&str, &str); 4] = [
    ("standard", ".RB..NQ..KN..BR."),
    ("early", ".RN..BQ..KB..NR."),
    ("wide", ".NR.K..BQ..B.NR."),
    ("2013", ".RN.B..QB..K.RN."),
];

pub fn spec(options: &[&str]) -> Result<Spec, GameError> {
    let (setup, pieces) = chosen_setup(options)?;
    let board = Board::nested("abcd");
    let armies = vec![
        army(&board, "White", 0, TableSide::South, ArmyStyle::WHITE, pieces),
        army(&board, "Black", 1, TableSide::North, ArmyStyle::BLACK, pieces),
    ];
    Ok(Spec {
        options: Vec::from_iter((setup != SETUPS[0].0).then(|| format!("setup={setup}"))),
        castling: false,
        long_step: 1,
        ..Spec::new("tess", "TessChess", board, armies)
    })
}

fn chosen_setup(options: &[&str]) -> Result<(&'static str, &'static str), GameError> {
    let mut chosen = None;
    for &option in options {
        let (key, value) = split_option(option);
        let named = |(name, _): &(&str, &str)| {
            key == "setup" && value.is_some_and(|value| value.eq_ignore_ascii_case(name))
        };
        let unknown = || GameError::Option { game: "tess", option: option.into() };
        let setup = SETUPS.into_iter().find(named).ok_or_else(unknown)?;
        if chosen.replace(setup).is_some_and(|earlier| earlier != setup) {
            return Err(GameError::Conflict(options[0].into(), option.into()));
        }
    }
    Ok(chosen.unwrap_or(SETUPS[0]))
}

fn army(
    board: &Board,
    title: &str,
    team: usize,
    side: TableSide,
    mark: ArmyStyle,
    pieces: &str,
) -> ArmySpec {
    let forward = side.forward()[1];
    // Counted from the army's own end, with the big and the small row alike.
    let on_row = |row: usize, column: usize| {
        let row = if forward > 0 { row } else { 3 - row };
        board.at([column % 4, row, column / 4, row])
    };
    let mut men = Vec::new();
    for (column, piece) in pieces.chars().map(Kind::lettered).enumerate() {
        let pawn = (piece.is_some() || matches!(column % 4, 1 | 2)).then_some(Kind::Pawn);
        men.extend(on_row(0, column).zip(piece));
        men.extend(on_row(1, column).zip(pawn));
    }
    ArmySpec {
        name: title.to_lowercase(),
        title: title.into(),
        team,
        side,
        mark,
        men,
        strides: Kind::ALL
            .map(|kind| deltas().filter_map(|delta| stride(kind, forward, delta)).collect()),
        ways: Vec::new(),
        promotes_on: (0..16).filter_map(|column| on_row(3, column)).collect(),
        reserve: Vec::new(),
        home: Squares::default(),
    }
}

/// Every change of up to two squares along each axis.
fn deltas() -> impl Iterator<Item = Delta> {
    (0..625).map(|number: i16| [1, 5, 25, 125].map(|place| (number / place % 5 - 2) as i8))
}

fn stride(kind: Kind, forward: i8, delta: Delta) -> Option<Stride> {
    let by = |size: i8| delta.iter().filter(|change| change.abs() == size).count();
    let [small_column, small_row, big_column, big_row] = delta;
    let advances = [(forward, 0), (0, forward)].contains(&(small_row, big_row));
    let (moves, captures) = match (kind, by(1), by(2)) {
        (Kind::King, 1..=4, 0) | (Kind::Knight, 1, 1) => (1, 1),
        (Kind::Queen, 1..=4, 0) | (Kind::Rook, 1 | 3, 0) | (Kind::Bishop, 2 | 4, 0) => {
            (Stride::FAR, Stride::FAR)
        }
        (Kind::Pawn, 1, 0) if advances => (1, 0),
        (Kind::Pawn, 2, 0) if advances && (small_column, big_column) != (0, 0) => (0, 1),
        _ => return None,
    };
    Some(Stride { delta, moves, captures })
}
