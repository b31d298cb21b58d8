//! Writing descriptive notation, which says no more than it must.

use super::descriptive::{self, FILES, colour, view};
use super::tokens::Fit;
use super::write::promotion;
use crate::chess::rules::{Kind, Man, Move, Position, Rules, Seat, Square};

/// The shortest description that fits this legal move alone. Castling and check are the caller's to write.
pub fn write(rules: &Rules, position: &Position, legal: &[Move], mv: Move) -> String {
    let is_rival = |&other: &Move| other != mv && may_be_confused(rules, position, mv, other);
    // With no rival the shortest names serve, and need not be read back.
    let most = if legal.iter().any(is_rival) { usize::MAX } else { 1 };
    let aims: Vec<String> = match position.victim(mv) {
        Some(victim) => {
            let colour =
                String::from_iter((rules.seat_count() > 2).then(|| colour(rules, victim.seat)));
            let figures = figures(rules, position, mv.strikes(), victim).take(most);
            figures.map(|figure| format!("x{colour}{figure}")).collect()
        }
        None => {
            places(rules, position.turn(), mv.to()).take(most).map(|it| format!("-{it}")).collect()
        }
    };
    let (promotion, mover) = (&promotion(mv), position.mover(mv));
    let mut texts: Vec<String> = figures(rules, position, mv.from().unwrap_or(mv.to()), mover)
        .take(most)
        .flat_map(|mover| aims.iter().map(move |aim| format!("{mover}{aim}{promotion}")))
        .collect();
    texts.sort_by_key(String::len);
    let fits_alone = |text: &String| {
        let exact = descriptive::parse(text).into_iter().filter(|(_, fit)| *fit == Fit::Exact);
        let patterns: Vec<_> = exact.map(|(reading, _)| reading.pattern(rules, position)).collect();
        let fits = |&&other: &&Move| patterns.iter().any(|it| it.matches(rules, position, other));
        legal.iter().filter(fits).eq([&mv])
    };
    // The longest form names both squares in full.
    let shortest = texts.iter().find(|text| most == 1 || fits_alone(text));
    let text = shortest.or(texts.last()).cloned().unwrap_or_default();
    if mv.en_passant().is_some() { text + " ep" } else { text }
}

/// Whether the shortest description of the one move might fit the other too.
fn may_be_confused(rules: &Rules, position: &Position, one: Move, other: Move) -> bool {
    let (board, [to, other_to]) = (rules.board(), [one.to(), other.to()]);
    // A file's short name also stands for its mirror image, as some seat sees it.
    let is_mirrored = (to.row() == other_to.row()
        && to.column() + other_to.column() + 1 == board.width())
        || (to.column() == other_to.column() && to.row() + other_to.row() + 1 == board.height());
    let victim = position.victim(one);
    one.kind() == other.kind()
        && victim == position.victim(other)
        && (victim.is_some() || to == other_to || is_mirrored)
}

/// Names for the man on a square, the shortest first: `P`, `BP`, `QBP`, `P(B4)`, `P(QB4)`.
fn figures(
    rules: &Rules,
    position: &Position,
    square: Square,
    man: Man,
) -> impl Iterator<Item = String> {
    let letter = man.kind.letter();
    let file = view(rules, man.seat, square).0.filter(|_| man.kind == Kind::PAWN);
    let by_file = file.into_iter().flat_map(file_names).map(move |file| format!("{file}{letter}"));
    let by_square =
        places(rules, position.turn(), square).map(move |place| format!("{letter}({place})"));
    [letter.to_string()].into_iter().chain(by_file).chain(by_square)
}

/// Names for a square: `B3` and `QB3`, or in a side arm `rB3` and `rQB3`.
fn places(rules: &Rules, mover: Seat, square: Square) -> impl Iterator<Item = String> {
    let has_a_name_for_it = |&seat: &Seat| view(rules, seat, square).0.is_some();
    let arm_owner = || {
        let seats = rules.seats().filter(has_a_name_for_it);
        seats.min_by_key(|&seat| view(rules, seat, square).1)
    };
    let owner = if has_a_name_for_it(&mover) { None } else { arm_owner() };
    let (file, rank) = view(rules, owner.unwrap_or(mover), square);
    let colour = String::from_iter(owner.map(|owner| colour(rules, owner)));
    file.into_iter().flat_map(file_names).map(move |file| format!("{colour}{file}{rank}"))
}

fn file_names(file: usize) -> impl Iterator<Item = &'static str> {
    [&FILES[file][1..], FILES[file]].into_iter().filter(|name| !name.is_empty())
}
