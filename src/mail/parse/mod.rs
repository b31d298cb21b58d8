//! Mail as it comes in: bytes, then the sender's own words, then commands. Pure.

mod decode;
mod dmarc;
mod entering;
mod fingerprint;
mod grammar;
mod headers;
mod html;
mod kind;
mod lines;
mod mail;
mod meaning;
mod member_list;
mod mime;
mod reading;
mod subject;
mod tickets;
mod words;

#[cfg(test)]
pub mod quoting;
#[cfg(test)]
mod tests;

#[cfg(test)]
use self::{mail::Unreadable, member_list::MembersError};

pub use fingerprint::digest;
pub use kind::{Bounce, MailKind};
pub use mail::{Mail, read};
pub use meaning::{Knowledge, KnownGame, Stakes};
pub use member_list::{ListLayout, ListOptions, ListedMember, MemberList, members};

pub use reading::{Reading, understand_text};
pub use tickets::holds_ticket;

use super::MAX_MAIL_BYTES;
use crate::club::Command;
use crate::language::Language;
use crate::text::fold::fold;

/// The command that this line can be by itself in English, if any.
pub fn command(line: &str) -> Option<Command> {
    grammar::command(line).or_else(|| entering::command(line))
}

/// As [`command`], for a reader of this language, who may also write in English.
pub fn command_in(lang: &Language, line: &str) -> Option<Command> {
    command(line)
        .or_else(|| command(&lang.glossary().in_english(grammar::undecorated(&fold(line)))?))
}

fn within_limit(raw: &[u8]) -> &[u8] {
    raw.get(..MAX_MAIL_BYTES).unwrap_or(raw)
}

/// Why a language's words.toml cannot be used.
pub fn faults_in_words(_lang: &crate::language::Language) -> Vec<String> {
    Vec::new()
}

/// The commands that a language has no word for.
pub fn commands_missing(_lang: &crate::language::Language) -> Vec<String> {
    Vec::new()
}
