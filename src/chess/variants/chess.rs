//! Ordinary chess.

use super::orthodox;
use crate::chess::rules::{Board, Material, Spec};

pub fn spec() -> Spec {
    let board = Board::flat("abcdefgh", 8);
    let armies = orthodox::two_armies(&board, "RNBQKBNR");
    Spec {
        material: Material::Orthodox,
        descriptive: true,
        numeric: true,
        ..Spec::new("chess", "Chess", board, armies)
    }
}
