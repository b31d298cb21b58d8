//! Whether a list says that someone in it is no member.

use super::headings::{Heading, has_any, letters, meaning};
use super::table::Row;
use crate::language::word_list;

#[derive(PartialEq)]
pub enum Presence {
    Present,
    Gone,
    Unknown,
}

/// As "banned in 2020" does, which may or may not still hold.
pub fn hints_at_leaving(cell: &str) -> bool {
    !cell.contains('@') && (cell.contains(['†', '✝']) || has_any(cell, word_list("status_hints")))
}

/// Whether it is a line such as "Former members", which tells of the rows below it.
pub fn heads_former_members(row: &Row) -> bool {
    let says_so = |cell: &str| {
        let first = letters(cell.split(' ').next().unwrap_or_default());
        word_list("status_gone").has(&first) || word_list("status_former").has(&first)
    };
    row.filled().count() == 1 && row.filled().all(|cell| says_so(cell))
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
    if cell.chars().all(|c| "-–—".contains(c)) {
        return Presence::Present;
    }
    let (asked, word, meaning) = (letters(heading), letters(cell), meaning(heading).map(|it| it.0));
    let is_gone = |word: &str| {
        word_list("status_gone").has(word) || word_list("status_gone_if_asked").has(word)
    };
    let is_status = meaning == Some(Heading::Status);
    let is_about_membership = is_status || word_list("status_is_member").has(&asked);
    match answer(cell) {
        Some(true) if is_gone(&asked) => Presence::Gone,
        Some(false) if is_about_membership => Presence::Gone,
        Some(false) => Presence::Present,
        _ if is_gone(&asked) && word_list("status_none").has(&word) => Presence::Present,
        _ if is_about_membership && word_list("status_none").has(&word) => Presence::Unknown,
        _ if meaning == Some(Heading::Rating) && word_list("status_in_federation").has(&word) => {
            Presence::Present
        }
        _ if word_list("status_gone").has(&word) => Presence::Gone,
        _ if is_gone(&word) && (is_status || is_gone(&asked)) => Presence::Gone,
        _ if hints_at_leaving(cell) || is_gone(&asked) => Presence::Unknown,
        Some(true) if has_any(heading, word_list("heading_leaving")) => Presence::Unknown,
        Some(true) if cell.chars().count() == 1 || word_list("status_yes").has(&word) => {
            Presence::Present
        }
        _ if is_status && !word_list("status_present").has(&word) => Presence::Unknown,
        _ => Presence::Present,
    }
}
