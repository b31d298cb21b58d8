//! Double Chess, invented by Julian S. Grant Hayward in 1916: two ordinary armies a side, and either king can be mated.

use super::orthodox;
use crate::chess::rules::{Board, Spec};

pub fn spec() -> Spec {
    let board = Board::flat("abcdefghijklmnop", 12);
    let armies = orthodox::two_armies(&board, "RNBQKBNRRNBQKBNR");
    Spec { long_step: 4, ..Spec::new("double", "Double Chess", board, armies) }
}
