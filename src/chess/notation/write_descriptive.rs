//! Writing descriptive notation, which says no more than it must.

use super::descriptive::{self, FILES, colour, view};
use super::tokens::Fit;
use super::write::promotion;
use crate::chess::rules::{Game, Kind, Move, Position, Seat, Square};

/// The shortest description that fits this legal move alone. Castling and check are the caller's to write.
pub fn write(game: &Game, position: &Position, legal: &[Move], mv: Move) -> String {
    let movers = figures(game, position, mv.from().unwrap_or(mv.to()));
    let aims: Vec<String> = match position.victim(mv) {
        Some(victim) => {
            let colour =
                String::from_iter((game.seat_count() > 2).then(|| colour(game, victim.seat)));
            figures(game, position, mv.strikes())
                .iter()
                .map(|figure| format!("x{colour}{figure}"))
                .collect()
        }
        None => {
            places(game, position.turn(), mv.to()).iter().map(|place| format!("-{place}")).collect()
        }
    };
    let promotion = &promotion(mv);
    let mut texts: Vec<String> = movers
        .iter()
        .flat_map(|mover| aims.iter().map(move |aim| format!("{mover}{aim}{promotion}")))
        .collect();
    texts.sort_by_key(String::len);
    let fits_alone = |text: &String| {
        let exact = descriptive::parse(text).into_iter().filter(|(_, fit)| *fit == Fit::Exact);
        let patterns: Vec<_> =
            exact.map(|(reading, fit)| reading.pattern(game, position, fit)).collect();
        legal
            .iter()
            .filter(|&&other| patterns.iter().any(|pattern| pattern.matches(game, position, other)))
            .eq([&mv])
    };
    // The longest form names both squares in full.
    let text =
        texts.iter().find(|text| fits_alone(text)).or(texts.last()).cloned().unwrap_or_default();
    if mv.en_passant().is_some() { text + " ep" } else { text }
}

/// Names for the man on a square: `P`, `BP`, `QBP`, `P(B4)`, `P(QB4)`.
fn figures(game: &Game, position: &Position, square: Square) -> Vec<String> {
    let Some(man) = position.man_at(square) else { return Vec::new() };
    let letter = man.kind.letter();
    let file = view(game, man.seat, square).0.filter(|_| man.kind == Kind::Pawn);
    let by_file = file.into_iter().flat_map(file_names).map(|file| format!("{file}{letter}"));
    let by_square =
        places(game, position.turn(), square).into_iter().map(|place| format!("{letter}({place})"));
    [letter.to_string()].into_iter().chain(by_file).chain(by_square).collect()
}

/// Names for a square: `B3` and `QB3`, or in a side arm `rB3` and `rQB3`.
fn places(game: &Game, mover: Seat, square: Square) -> Vec<String> {
    let has_a_name_for_it = |&seat: &Seat| view(game, seat, square).0.is_some();
    let arm_owner = || {
        game.seats()
            .into_iter()
            .filter(has_a_name_for_it)
            .min_by_key(|&seat| view(game, seat, square).1)
    };
    let owner = if has_a_name_for_it(&mover) { None } else { arm_owner() };
    let (file, rank) = view(game, owner.unwrap_or(mover), square);
    let colour = String::from_iter(owner.map(|owner| colour(game, owner)));
    file.into_iter().flat_map(file_names).map(|file| format!("{colour}{file}{rank}")).collect()
}

fn file_names(file: usize) -> impl Iterator<Item = &'static str> {
    [&FILES[file][1..], FILES[file]].into_iter().filter(|name| !name.is_empty())
}
