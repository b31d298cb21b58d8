//! Whether a list says that someone in it is no member.

use super::headings::{Heading, letters, meaning, words};
use crate::language::word_list;

#[derive(PartialEq)]
pub enum Presence {
    Present,
    Gone,
    Unknown,
}

/// As "banned in 2020" does, which may or may not still hold.
pub fn hints_at_leaving(cell: &str) -> bool {
    !cell.contains('@') && (cell.contains('†') || has_any(cell, &["status_hints"]))
}

/// Whether one of its words, or up to three in a row, stand in one of these lists.
fn has_any(text: &str, lists: &[&'static str]) -> bool {
    let words = words(text);
    let mut runs = (1..=3).flat_map(|length| words.windows(length)).map(<[_]>::concat);
    runs.any(|run| lists.iter().any(|list| word_list(list).has(&run)))
}

/// The answer that a cell gives to a question such as "Deceased". A date is a yes.
fn answer(cell: &str) -> Option<bool> {
    let (word, figures) = (letters(cell), cell.chars().filter(char::is_ascii_digit).count());
    if word_list("status_no").has(&word) || cell.parse() == Ok(0.0) {
        Some(false)
    } else {
        let is_tick = cell == "1" || cell.starts_with(['✓', '✔', '☑', '✅', '√', '†']);
        (word_list("status_yes").has(&word) || is_tick || figures >= 4).then_some(true)
    }
}

/// What a cell under that heading says of its row.
pub fn of(heading: &str, cell: &str) -> Presence {
    const GONE: [&str; 2] = ["status_gone", "status_gone_if_asked"];
    if cell.chars().all(|c| "-–—".contains(c)) {
        return Presence::Present;
    }
    let (asked, word, meaning) = (letters(heading), letters(cell), meaning(heading).map(|it| it.0));
    let is_gone = |word: &str| GONE.iter().any(|list| word_list(list).has(word));
    let is_status = meaning == Some(Heading::Status);
    match answer(cell) {
        Some(true) if is_gone(&asked) => Presence::Gone,
        Some(false) if is_status || word_list("status_is_member").has(&asked) => Presence::Gone,
        Some(false) => Presence::Present,
        // A federation may count him as inactive, though the club does not.
        _ if meaning == Some(Heading::Rating) => Presence::Present,
        _ if word_list("status_gone").has(&word) => Presence::Gone,
        _ if is_gone(&word) && (is_status || is_gone(&asked)) => Presence::Gone,
        _ if hints_at_leaving(cell) || is_gone(&asked) => Presence::Unknown,
        Some(true) if has_any(heading, &GONE) => Presence::Unknown,
        Some(true) if cell.chars().count() == 1 || word_list("status_yes").has(&word) => {
            Presence::Present
        }
        _ if is_status && !word_list("status_present").has(&word) => Presence::Unknown,
        _ => Presence::Present,
    }
}
