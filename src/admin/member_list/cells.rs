//! Names and ratings, as cells hold them.

use std::ops::RangeInclusive;

use crate::language::word_list;

/// A number outside it is on another scale, such as an old English grade or a mailing list's stars.
pub const RATINGS: RangeInclusive<f64> = 300.0..=3500.0;

fn bare(text: &str) -> String {
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

pub fn could_be_name(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).count() > 1
        && !cell.contains(|c: char| c.is_ascii_digit() || "@/:".contains(c))
        && !word_list("cell_not_names").has(&bare(cell))
}

/// "Berg, Anna" is Anna Berg, and "John Smith, Jr." is John Smith Jr.
pub fn first_name_first(name: &str) -> String {
    let parts = name.split(',').map(str::trim).filter(|part| !part.is_empty()).enumerate();
    let (suffixes, mut parts): (Vec<_>, Vec<_>) =
        parts.partition(|(at, part)| *at > 0 && word_list("cell_suffixes").has(&bare(part)));
    if let [surname, first] = &mut parts[..] {
        std::mem::swap(surname, first);
    }
    parts.iter().chain(&suffixes).map(|(_, part)| *part).collect::<Vec<_>>().join(" ")
}

pub fn is_unrated(cell: &str) -> bool {
    word_list("cell_unrated").has(&bare(cell)) || cell.chars().all(|c| "0.,".contains(c))
}

/// No rating is below 10, so a mark after the first digit groups thousands, and a later one begins
/// a fraction. A last letter or sign, as in `1850P`, says only that the rating is provisional.
pub fn rating(cell: &str) -> Option<f64> {
    // A German rating is followed by its count of events: `1850-45`.
    let is_count = |count: &str| count.trim().parse::<u8>().is_ok();
    let cell = cell.split_once('-').filter(|(_, it)| is_count(it)).map_or(cell, |(it, _)| it);
    let number = cell.strip_suffix(|c: char| c.is_ascii_alphabetic() || "*?".contains(c));
    let (first, rest) = number.unwrap_or(cell).trim().split_at_checked(1)?;
    let rest = rest.strip_prefix([',', '.', ' ', '\'', '\u{2019}']).unwrap_or(rest);
    let number = format!("{first}{}", rest.replace(',', "."));
    let is_plain = number.chars().all(|c| c.is_ascii_digit() || c == '.');
    number.parse().ok().filter(|rating| is_plain && RATINGS.contains(rating))
}
