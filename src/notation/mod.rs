//! Moves as text.

use crate::rules::{Game, Move};

/// The form that scripts use: `h2-h4`, `e7-e8=Q`, `K@a8`.
pub fn plain(game: &Game, mv: Move) -> String {
    let to = game.square_name(mv.to());
    let promotion = mv.promotion().map(|kind| format!("={}", kind.letter())).unwrap_or_default();
    match mv.from() {
        Some(from) => format!("{}-{to}{promotion}", game.square_name(from)),
        None => format!("{}@{to}", mv.kind().letter()),
    }
}
