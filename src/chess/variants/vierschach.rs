//! Vierschach, invented by G. Arthur Lutze. Partners sit side by side, capture one king and mate the other.

use super::orthodox::army;
use crate::chess::rules::referee::LastKing;
use crate::chess::rules::{ArmyColour, ArmyStyle, Board, Material, Spec, TableSide};

pub fn spec() -> Spec {
    let board = Board::flat("abcdefghiklmno", 14).without_corners(3);
    let primed = |colour, mark| ArmyStyle { colour, after: Some('\''), ..mark };
    let armies = vec![
        army(&board, "White A", 0, TableSide::South, ArmyStyle::WHITE, "RNBKQBNR"),
        army(&board, "Black A", 1, TableSide::North, ArmyStyle::BLACK, "RNBQKBNR"),
        army(
            &board,
            "White B",
            0,
            TableSide::West,
            primed(ArmyColour::Cream, ArmyStyle::WHITE),
            "RNBQKBNR",
        ),
        army(
            &board,
            "Black B",
            1,
            TableSide::East,
            primed(ArmyColour::Navy, ArmyStyle::BLACK),
            "RNBKQBNR",
        ),
    ];
    Spec {
        referee: Box::new(LastKing),
        material: Material::TwoKings,
        ..Spec::new("vierschach", "Vierschach", board, armies)
    }
}
