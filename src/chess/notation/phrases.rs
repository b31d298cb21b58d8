//! Parts of the sentences that explain a refused move.

use super::long;
use crate::chess::rules::{Game, Move, Position, Seat, Square, State};

/// The player's own words in quotation marks, on one line and not too long.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    let mut chars =
        text.trim().chars().map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
    let start: String = chars.by_ref().take(MOST).collect();
    format!("\"{start}{}\"", if chars.next().is_some() { "..." } else { "" })
}

/// "a, b or c".
pub fn either(choices: &[String]) -> String {
    match choices {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}

/// Legal moves in long algebraic: "h2-h3 or h2-h4".
pub fn listed(game: &Game, state: &State, moves: &[Move]) -> String {
    let mut moves = moves.to_vec();
    moves.sort_by_key(|mv| (mv.kind(), mv.from(), mv.to().column(), mv.to().row()));
    either(&moves.iter().map(|&mv| long(game, state, mv)).collect::<Vec<_>>())
}

/// "your" or "Red's", said to the player on move.
pub fn whose(game: &Game, position: &Position, seat: Seat) -> String {
    if seat == position.turn() { "your".into() } else { format!("{}'s", game.seat_title(seat)) }
}

/// "your pawn on h2", "Red's bishop on n9".
pub fn man_on(game: &Game, position: &Position, square: Square) -> String {
    let name = game.square_name(square);
    match position.man_at(square) {
        Some(man) => format!("{} {} on {name}", whose(game, position, man.seat), man.kind.name()),
        None => name,
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
