//! Fairy-Stockfish's Betza notation, and where it departs from ours.

use super::convert::Game;
use super::section::Piece;
use super::{Import, ImportError};
use crate::chess::rules::{Betza, BetzaTerm, Passage, TableSide};

/// In its Betza, L is the camel and J the zebra, and `e` counts for the whole man.
pub fn respelt(moves: &str) -> String {
    moves.replace('L', "C").replace('J', "Z").replace('e', "")
}

/// Refuses whatever Fairy-Stockfish plays otherwise than the notation says.
pub fn moves(game: &Game, piece: &Piece) -> Import<Betza> {
    let refused = || ImportError::Key(piece.key.into());
    // Before K and Q, it reads a pair of directions as it would before a knight.
    let is_paired = |term: &str| {
        let has_pair = term.contains(['f', 'b', 'v']) && term.contains(['l', 'r', 's']);
        // It knows these pairs in the other order only.
        let directions =
            Vec::from_iter(term.bytes().filter(|&it| Betza::DIRECTIONS.contains(char::from(it))));
        let is_turned = directions
            .chunks(2)
            .any(|it| matches!(it, b"sf" | b"sb" | b"sv" | b"vs" | b"vl" | b"vr"));
        term.ends_with(['K', 'Q']) && (has_pair || term.contains('h'))
            || is_turned && !term.ends_with(['W', 'R', 'D', 'H'])
    };
    let has_pair = piece.moves.split_inclusive(char::is_uppercase).any(is_paired);
    // It drops the number from `NN2`.
    let limits_a_rider = (piece.moves.as_bytes().windows(3))
        .any(|it| it[0] == it[1] && it[0].is_ascii_uppercase() && it[2].is_ascii_digit());
    let betza = Betza::parse(&respelt(piece.moves))
        .ok()
        .filter(|_| !piece.moves.contains(['(', '*']) && !has_pair && !limits_a_rider)
        .ok_or_else(refused)?;
    let has_holes = game.board.squares().len() < game.board.width() * game.board.height();
    let directions = |term: &BetzaTerm| term.directions(2, TableSide::South);
    let is_sound = |term: &BetzaTerm| {
        let leap = (term.leap[0], term.leap[1]);
        let is_fit = match term.passage() {
            Passage::Clear => {
                term.range == 1 || [(1, 0), (1, 1), (2, 1)].contains(&leap) && term.range != 15
            }
            Passage::Hop => leap.0 == 1 && !has_holes && term.range > 15,
            Passage::Lame => [(2, 0), (2, 1), (2, 2), (3, 2)].contains(&leap) && !has_holes,
        };
        is_fit && (!term.has('i') || term.ranges().1 == 0)
    };
    // It keeps one set of squares for a man, and one set of ways to reach them, and so mixes the two up.
    let line = |term: &BetzaTerm| {
        (term.leap[1] == 0, term.leap[0] == term.leap[1], term.leap[0] == 2 * term.leap[1])
    };
    let way = |term: &BetzaTerm| (term.passage(), term.has('g'));
    let is_blockable = |term: &&BetzaTerm| term.range > 1 || term.passage() != Passage::Clear;
    let is_same_use = |one: &BetzaTerm, other: &BetzaTerm| {
        let (a, b) = (one.ranges(), other.ranges());
        (a.0.min(b.0) > 0 || a.1.min(b.1) > 0) && one.has('i') == other.has('i')
    };
    let is_mixed = |one: &BetzaTerm, other: &BetzaTerm| {
        let is_whole = |it: &BetzaTerm| it.range > 15 && directions(it) == directions(one);
        is_same_use(one, other)
            && line(one) == line(other)
            && way(one) != way(other)
            && !(is_whole(one) && is_whole(other))
    };
    // Of two terms for one leap, it keeps the later.
    let is_undone = |(at, one): (usize, &BetzaTerm)| {
        betza.0[at + 1..].iter().any(|later| {
            let sort = |it: &BetzaTerm| (it.leap, it.range > 1, it.passage() == Passage::Hop);
            let is_weaker = later.range < one.range || later.has('n') && !one.has('n');
            let is_same_way = directions(one).iter().any(|it| directions(later).contains(it));
            sort(one) == sort(later) && is_same_use(one, later) && is_same_way && is_weaker
        })
    };
    let blockable = || betza.0.iter().filter(is_blockable);
    let is_right = betza.0.iter().all(is_sound)
        && !betza.0.iter().enumerate().any(is_undone)
        && !blockable().any(|one| blockable().any(|other| is_mixed(one, other)));
    if is_right { Ok(betza) } else { Err(refused()) }
}
