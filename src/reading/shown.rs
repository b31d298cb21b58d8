//! A stored mail as it can be shown to someone by mail. Whoever has a ticket could act with it, so
//! none is left in.

use anyhow::Result;

use super::tickets::masked;
use crate::store::{MailRow, MailStatus, Store};
use crate::text::fold::shortened;
use crate::text::printable;

const LONGEST: usize = 20_000;
/// Signatures and spam scores run to pages, and tell a reader nothing.
const FIELDS: [&str; 11] = [
    "received",
    "authentication-results",
    "return-path",
    "from",
    "sender",
    "to",
    "date",
    "subject",
    "message-id",
    "user-agent",
    "x-mailer",
];

/// Its main header fields as they came, and its text decoded. None if it is no longer kept.
pub fn mail_text(store: &Store, mail: &MailRow) -> Result<Option<String>> {
    let Some(raw) = store.mail_body(mail.id)? else { return Ok(None) };
    let (whole, mut is_wanted) = (String::from_utf8_lossy(&raw), false);
    let header = whole.trim_start().lines().take_while(|line| !line.is_empty()).filter(|line| {
        if !line.starts_with([' ', '\t']) {
            let name = line.split(':').next().unwrap_or_default().to_lowercase();
            is_wanted = FIELDS.contains(&name.as_str());
        }
        is_wanted
    });
    let header = header.collect::<Vec<_>>().join("\n").replace('\t', " ");
    // A mail that was parked may be one that the reader does not survive.
    let read = (mail.status == MailStatus::Handled).then(|| super::read(&raw).ok()).flatten();
    let text = read.map(|mail| mail.unquoted_text()).unwrap_or_default();
    Ok(Some(shortened(&printable(&without_codes(&format!("{header}\n\n{text}"))), LONGEST)))
}

/// Without tickets, even ones that are cut or run together with other text, and without the part of
/// a link that holds one for the board page.
pub fn without_codes(text: &str) -> String {
    let word = |word: &str| {
        let link = word.split_once('#').filter(|(link, _)| link.contains("://"));
        let spaces = &word[word.trim_end().len()..];
        link.map_or_else(|| word.to_owned(), |(link, _)| format!("{link}{spaces}"))
    };
    let text: String = text.split_inclusive(char::is_whitespace).map(word).collect();
    masked(&text, |start| {
        let length = start.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).len();
        (length >= 20).then_some(length)
    })
}
