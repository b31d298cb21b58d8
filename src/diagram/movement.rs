//! A small diagram of a way of moving.

use crate::chess::rules::Movement;
use crate::language::{Language, say};

/// The furthest that a man can go on an ordinary board.
const SPAN: i32 = 7;
/// Far enough to show that a knight's leap repeats.
const USUAL_RADIUS: i32 = 4;

/// Explains [`movement_diagram`]. Once in a letter is enough.
pub fn movement_legend(lang: &Language) -> String {
    say!(lang, "diagram-way-legend")
}

/// The squares around a man on an empty board, indented, in lines that end with a newline.
pub fn movement_diagram(way: &Movement) -> String {
    let radius = radius(way);
    let sign = |dx, dy| match way.reach(dx, dy) {
        _ if (dx, dy) == (0, 0) => " @",
        (true, true) => " *",
        (true, false) => " o",
        (false, true) => " x",
        (false, false) => " .",
    };
    let row =
        |dy| format!("   {}\n", (-radius..=radius).map(|dx| sign(dx, dy)).collect::<String>());
    (-radius..=radius).map(row).collect()
}

/// Enough to show where each line stops, or that it does not.
fn radius(way: &Movement) -> i32 {
    let lines = way.strides().into_iter().flat_map(|stride| {
        let leap = i32::from(stride.delta[0].abs().max(stride.delta[1].abs()));
        [stride.moves, stride.captures].map(|leaps| (leap, i32::from(leaps)))
    });
    let needed = |(leap, leaps): (i32, i32)| {
        if leap * (leaps + 1) > SPAN { USUAL_RADIUS.max(2 * leap) } else { leap * leaps + 1 }
    };
    lines.map(needed).max().unwrap_or(1)
}
