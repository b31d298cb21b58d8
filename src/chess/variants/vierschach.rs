//! Vierschach, invented by G. Arthur Lutze. Partners sit side by side, capture one king and mate the other.

use super::orthodox::army;
use crate::chess::rules::referee::LastKing;
use crate::chess::rules::{Board, Mark, Material, Side, Spec};

pub fn spec() -> Spec {
    let board = Board::flat("abcdefghiklmno", 14).without_corners(3);
    let primed = |mark| Mark { after: Some('\''), ..mark };
    let armies = vec![
        army(&board, "White A", 0, Side::South, Mark::UPPER, "RNBKQBNR"),
        army(&board, "Black A", 1, Side::North, Mark::LOWER, "RNBQKBNR"),
        army(&board, "White B", 0, Side::West, primed(Mark::UPPER), "RNBQKBNR"),
        army(&board, "Black B", 1, Side::East, primed(Mark::LOWER), "RNBKQBNR"),
    ];
    Spec {
        referee: Box::new(LastKing),
        material: Material::TwoKings,
        ..Spec::new("vierschach", "Vierschach", board, armies)
    }
}
