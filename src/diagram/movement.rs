//! A small diagram of a way of moving.

use std::collections::BTreeMap;

use crate::chess::rules::{Betza, BetzaTerm, Passage, Stride, TableSide};
use crate::language::{Language, say};

/// Far enough to show that a knight's leap repeats.
const USUAL_RADIUS: i8 = 4;
/// How far off the man stands that a hopper is shown to jump.
const HURDLE: i8 = 2;

/// Explains [`movement_diagram`]. Once in a letter is enough.
pub fn movement_legend(lang: &Language) -> String {
    say!(lang, "diagram-way-legend")
}

/// The squares around a man who faces up the page, indented, in lines that end with a newline. The board is empty,
/// but for a `+` on each line along which he hops. His first moves are left out.
pub fn movement_diagram(moves: &Betza) -> String {
    let terms = || moves.0.iter().filter(|term| !term.has('i'));
    let directions = |term: &BetzaTerm| term.directions(2, TableSide::South);
    let radius = i32::from(terms().map(radius).max().unwrap_or(1).min(15));
    let at = |[x, y, ..]: [i8; 4], leaps: i32| (i32::from(x) * leaps, i32::from(y) * leaps);
    let hoppers = terms().filter(|term| term.passage() == Passage::Hop);
    let hurdles: Vec<_> =
        hoppers.flat_map(directions).map(|delta| at(delta, HURDLE.into())).collect();
    let mut reached: BTreeMap<(i32, i32), (bool, bool)> = BTreeMap::new();
    for term in terms() {
        let (moves, captures) = term.ranges();
        for delta in directions(term) {
            for leaps in 1..=Stride::FAR {
                let square = at(delta, i32::from(hopped(term)) + i32::from(leaps));
                let (can_move, can_capture) = reached.entry(square).or_default();
                *can_move |= leaps <= moves;
                *can_capture |= leaps <= captures;
                if hurdles.contains(&square) {
                    break;
                }
            }
        }
    }
    let sign = |x, y| match reached.get(&(x, y)) {
        _ if (x, y) == (0, 0) => " @",
        _ if hurdles.contains(&(x, y)) => " +",
        Some((true, true)) => " *",
        Some((true, false)) => " o",
        Some((false, true)) => " x",
        _ => " .",
    };
    let row = |y| format!("   {}\n", (-radius..=radius).map(|x| sign(x, y)).collect::<String>());
    (-radius..=radius).rev().map(row).collect()
}

/// The leaps that he makes before he may land.
fn hopped(term: &BetzaTerm) -> i8 {
    if term.passage() == Passage::Hop { HURDLE } else { 0 }
}

/// Enough to show where a line stops, or that it does not.
fn radius(term: &BetzaTerm) -> i8 {
    let (leap, (moves, captures)) = (term.leap[0], term.ranges());
    let passed = hopped(term);
    match moves.max(captures) {
        Stride::FAR => USUAL_RADIUS.max(leap.saturating_mul(2 + passed / 2)),
        leaps => leap.saturating_mul(passed + leaps as i8).saturating_add(1),
    }
}
