//! PGN's numbered glyphs, such as `$40`, as signs and words. One that has neither is left out.

use std::collections::HashMap;

use crate::chess::pgn::{Annotation, Details};
use crate::language::{Language, say};

/// From `$0` on.
const FIRST_SIGNS: [&str; 22] = [
    "", "!", "?", "!!", "??", "!?", "?!", "□", "□", "??", "=", "=", "=", "∞", "+=", "=+", "±", "∓",
    "+−", "−+", "+−", "−+",
];
/// Where each theme of `$22` to `$139` starts. Within one, the numbers go up by degrees, and the odd are Black's.
const THEMES: [usize; 36] = [
    22, 24, 30, 36, 40, 42, 44, 48, 54, 60, 66, 68, 70, 72, 74, 76, 78, 82, 86, 88, 90, 92, 94, 96,
    98, 100, 102, 104, 106, 110, 114, 118, 122, 126, 130, 136,
];

fn sign(number: usize) -> &'static str {
    match number {
        22 | 23 => "⊙",
        24..=29 | 238 => "○",
        30..=35 => "↻",
        36..=39 => "↑",
        40 | 41 => "→",
        44..=47 => "=∞",
        130..=135 => "⇆",
        136..=139 => "⊕",
        140 => "Δ",
        141 => "∇",
        142 => "≥",
        143 => "≤",
        144 => "=",
        145 => "RR",
        146 => "N",
        239 => "⇔",
        240 => "⇗",
        241 => "⊞",
        242 => "≫",
        243 => "≪",
        244 => "×",
        245 => "⊥",
        _ => FIRST_SIGNS.get(number).unwrap_or(&""),
    }
}

fn replaced(text: &str, glyph: impl Fn(usize) -> String) -> String {
    let mut parts = text.split('$');
    let first = parts.next().map(String::from);
    let shown = parts.map(|part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        part[..part.len() - rest.len()].parse().map(&glyph).unwrap_or_default() + rest
    });
    first.into_iter().chain(shown).collect()
}

/// The text with a sign for each glyph, and words for those that not every player knows.
pub fn explained(lang: &Language, text: &str) -> String {
    replaced(text, |number| {
        let Some(&theme) = THEMES.iter().rfind(|&&first| first <= number && number < 140) else {
            return sign(number).into();
        };
        let seat = lang.seat(["White", "Black"][number % 2]);
        format!("{} ({})", sign(number), say!(lang, "archive-glyph", seat, theme))
    })
}

/// The signs that follow each ply in the score.
pub fn by_ply(details: &Details) -> HashMap<usize, String> {
    let mut signs: HashMap<usize, String> = HashMap::new();
    for (ply, annotation) in &details.annotations {
        let Annotation::Glyph(text) = annotation else { continue };
        let shown = replaced(text, |number| sign(number).into());
        let gap = if shown.chars().all(|c| "!?⁉‼".contains(c)) { "" } else { " " };
        signs.entry(*ply).or_default().extend([gap, &shown]);
    }
    signs
}
