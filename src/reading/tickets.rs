//! Finding whatever has the shape of a ticket. Whether it is genuine is decided elsewhere.

use std::borrow::Cow;

use super::headers::Headers;
use crate::club::Ticket;

/// The words that begin a letter's last line.
pub const FOOTER: &str = "fourpost ticket";

/// A long thread's References must not crowd out the footer.
pub const MAX_PER_CARRIER: usize = 16;

const RECIPIENT_FIELDS: [&str; 7] =
    ["to", "cc", "delivered-to", "x-original-to", "envelope-to", "x-envelope-to", "x-delivered-to"];

fn is_ticket(word: &str) -> bool {
    (24..=62).contains(&word.len())
        && word.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("fp"))
        && word.bytes().all(|byte| byte.is_ascii_alphabetic() || (b'2'..=b'7').contains(&byte))
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

pub fn tickets_in(text: &str) -> impl Iterator<Item = String> {
    // A link writes the plus sign as %2B.
    let unescaped =
        runs(text).map(|word| word.strip_prefix("2B").or(word.strip_prefix("2b")).unwrap_or(word));
    unescaped.filter(|word| is_ticket(word)).map(str::to_ascii_lowercase)
}

pub fn holds_ticket(text: &str) -> bool {
    tickets_in(text).next().is_some()
}

/// Whoever has a member's ticket could act for him, so none is left in words that others may read.
pub fn without_tickets(text: &str) -> String {
    masked(text, |start| Ticket::at_start(start).map(str::len))
}

/// `length` says how much of a word to hide from its "fp" on, if any.
pub fn masked(text: &str, length: impl Fn(&str) -> Option<usize>) -> String {
    let mask = |run: &str| {
        let at = run.as_bytes().windows(2).position(|it| it.eq_ignore_ascii_case(b"fp"))?;
        let end = at + length(&run[at..])?;
        Some(format!("{}(a ticket){}", &run[..at], &run[end..]))
    };
    let runs = text.split_inclusive(|c: char| !c.is_ascii_alphanumeric());
    runs.map(|run| mask(run).map_or(Cow::Borrowed(run), Cow::Owned)).collect()
}

/// Candidates in the order that they count: the address, In-Reply-To, References from its end, footers.
pub fn carried(headers: &Headers, body: &str) -> Vec<String> {
    let in_field = |name: &str| -> Vec<String> {
        headers
            .raw(name)
            .flat_map(|value| tickets_in(&String::from_utf8_lossy(value)).collect::<Vec<_>>())
            .collect()
    };
    let labelled = runs(body).zip(runs(body).skip(1));
    let footers = labelled
        .filter(|(label, _)| label.eq_ignore_ascii_case("ticket"))
        .map(|(_, word)| Ticket::at_start(word).unwrap_or(word))
        .filter(|word| is_ticket(word));
    let mut found = Vec::new();
    add(&mut found, RECIPIENT_FIELDS.into_iter().flat_map(in_field));
    add(&mut found, in_field("in-reply-to"));
    add(&mut found, in_field("references").into_iter().rev());
    add(&mut found, footers.map(str::to_ascii_lowercase));
    found
}

/// Adds one carrier's tickets, less those already found.
pub fn add(found: &mut Vec<String>, more: impl IntoIterator<Item = String>) {
    let full = found.len() + MAX_PER_CARRIER;
    for ticket in more {
        if found.len() < full && !found.contains(&ticket) {
            found.push(ticket);
        }
    }
}
