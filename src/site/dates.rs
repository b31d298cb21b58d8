//! Dates in figures, in the order that the club's language gives them.

use crate::language::{Language, say};

/// `date` prints as `1998-03-14`, or for an old game perhaps as `1998-03` or `1998`.
pub(super) fn in_figures(lang: &Language, date: impl ToString) -> String {
    let date = date.to_string();
    match date.split('-').collect::<Vec<_>>()[..] {
        [year, month, day] => say!(lang, "archive-day", year, month, day),
        [year, month] => say!(lang, "archive-month", year, month),
        _ => date,
    }
}
