//! Vierschach, invented by G. Arthur Lutze. Partners sit side by side, capture one king and mate the other.

use super::orthodox::army;
use crate::chess::rules::referee::LastKing;
use crate::chess::rules::{ArmyColour, Board, Mark, Material, Side, Spec};

pub fn spec() -> Spec {
    let board = Board::flat("abcdefghiklmno", 14).without_corners(3);
    let primed = |colour, mark| Mark { colour, after: Some('\''), ..mark };
    let armies = vec![
        army(&board, "White A", 0, Side::South, Mark::WHITE, "RNBKQBNR"),
        army(&board, "Black A", 1, Side::North, Mark::BLACK, "RNBQKBNR"),
        army(&board, "White B", 0, Side::West, primed(ArmyColour::Cream, Mark::WHITE), "RNBQKBNR"),
        army(&board, "Black B", 1, Side::East, primed(ArmyColour::Navy, Mark::BLACK), "RNBKQBNR"),
    ];
    Spec {
        referee: Box::new(LastKing),
        material: Material::TwoKings,
        ..Spec::new("vierschach", "Vierschach", board, armies)
    }
}
