//! Whether a list says that someone in it is no member.

use super::headings::{Heading, letters, meaning};
use crate::language::word_list;

#[derive(PartialEq)]
pub enum Presence {
    Present,
    Gone,
    Unknown,
}

/// As "banned in 2020" does, which may or may not still hold.
pub fn hints_at_leaving(cell: &str) -> bool {
    !cell.contains('@')
        && (cell.contains('†')
            || cell
                .split(|c: char| !c.is_alphabetic())
                .any(|word| word_list("status_hints").has(&letters(word))))
}

/// What a cell under that heading says of its row.
pub fn of(heading: &str, cell: &str) -> Presence {
    let (asked, word) = (letters(heading), letters(cell));
    let is_status = meaning(heading).is_some_and(|(it, _)| it == Heading::Status);
    let says_no = word_list("status_no").has(&word) || cell == "0";
    let is_marked = !says_no && cell.contains(char::is_alphanumeric);
    let asks_if_gone =
        word_list("status_gone").has(&asked) || word_list("status_gone_if_asked").has(&asked);
    let asks_if_present = is_status || word_list("status_is_member").has(&asked);
    if word_list("status_gone").has(&word)
        || (is_status && word_list("status_gone_if_asked").has(&word))
        || (asks_if_gone && is_marked)
        || (asks_if_present && says_no)
    {
        Presence::Gone
    } else if hints_at_leaving(cell)
        || (is_status
            && !(word_list("status_present").has(&word) || word_list("status_yes").has(&word)))
    {
        Presence::Unknown
    } else {
        Presence::Present
    }
}
