//! Corner Chess and its Meta variant, invented by Richard Hutnik in 1995. Two or four players, each for himself,
//! start by placing pieces in the corners of an ordinary board.

use super::GameError;
use super::corner_options::Options;
use crate::chess::rules::referee::{Checkmate, KingCapture, KingRace, Referee};
use crate::chess::rules::{
    ArmyColour, ArmySpec, ArmyStyle, Board, Kind, Material, Promotion, Spec, Square, TableSide,
    Talk,
};

const COLOURS: [ArmyColour; 4] =
    [ArmyColour::White, ArmyColour::Black, ArmyColour::Yellow, ArmyColour::Red];

pub fn spec(options: &[&str]) -> Result<Spec, GameError> {
    let options = Options::parse(options)?;
    let board = Board::flat("abcdefgh", 8);
    let (corners, referee): (&[TableSide], Box<dyn Referee>) = match options.players {
        2 => (&[TableSide::NorthWest, TableSide::SouthEast], Box::new(Checkmate)),
        _ => (
            &[
                TableSide::NorthWest,
                TableSide::NorthEast,
                TableSide::SouthWest,
                TableSide::SouthEast,
            ],
            Box::new(KingCapture),
        ),
    };
    let armies = corners
        .iter()
        .enumerate()
        .map(|(seat, &corner)| army(&board, &options, seat, corner))
        .collect();
    let bare_kings_can_win = options.players > 2 || options.king_race || options.meta.is_some();
    Ok(Spec {
        options: options.canonical(),
        referee: if options.king_race { Box::new(KingRace(referee)) } else { referee },
        material: if bare_kings_can_win { Material::AlwaysEnough } else { Material::BareKings },
        castling: false,
        long_step: 1,
        promotion: if options.no_promotion { Promotion::Never } else { Promotion::FromReserve },
        pawn_moves_are_progress: false,
        placements: 4,
        talk: Talk::Private,
        meta: options.meta,
        ..Spec::new("corner", "Corner Chess", board, armies)
    })
}

fn army(board: &Board, options: &Options, seat: usize, corner: TableSide) -> ArmySpec {
    // The home, the pawns around it and the far edges are all rings about the corner.
    let ring = |square: Square| {
        let (along, out) = corner.view(board, square);
        along.max(out)
    };
    let squares = || board.squares().iter();
    let reserve = if options.meta.is_some() { "KQRRBBNN" } else { "KQRRBB" };
    let reserve: Vec<Kind> = reserve.chars().filter_map(Kind::lettered).collect();
    let kinds = Kind::ALL.into_iter().filter(|kind| *kind == Kind::Pawn || reserve.contains(kind));
    ArmySpec {
        name: format!("p{}", seat + 1),
        title: format!("Player {}", seat + 1),
        team: seat,
        side: corner,
        mark: ArmyStyle {
            colour: COLOURS[seat],
            after: char::from_digit(seat as u32 + 1, 10),
            ..ArmyStyle::WHITE
        },
        men: squares()
            .filter(|&square| ring(square) == 2)
            .map(|square| (square, Kind::Pawn))
            .collect(),
        strides: Kind::ALL.map(|kind| options.way(seat, kind).strides()),
        ways: kinds.map(|kind| (kind, options.way(seat, kind))).collect(),
        promotes_on: squares().filter(|&square| ring(square) == 7).collect(),
        home: squares().filter(|&square| ring(square) < 2).collect(),
        reserve,
    }
}
