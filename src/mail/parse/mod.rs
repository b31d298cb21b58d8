//! Mail as it comes in: bytes, then the sender's own words, then commands. Pure.

mod decode;
mod dmarc;
mod entering;
mod fingerprint;
mod grammar;
mod headers;
mod html;
mod kind;
mod languages;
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
use self::member_list::MembersError;

pub use fingerprint::digest;
pub use grammar::{commands_missing, undecorated};
pub use kind::{Bounce, MailKind};
pub use mail::{DecodedMail, Mail, Unreadable, read, read_in};
pub use meaning::{Knowledge, KnownGame};
pub use member_list::{ListLayout, ListOptions, ListedMember, MemberList, members};

pub use reading::{Reading, understand_text};
pub use tickets::holds_ticket;

use super::MAX_MAIL_BYTES;
use crate::club::Command;
use crate::language::{Language, vocabulary};

/// The command that this line can be by itself in English, if any.
#[cfg(any(test, feature = "internals"))]
pub fn command(line: &str) -> Option<Command> {
    command_in(crate::language::english(), line)
}

/// The command that this line can be by itself for a reader of this language, who may also write in English.
pub fn command_in(lang: &Language, line: &str) -> Option<Command> {
    grammar::command(line, lang).or_else(|| entering::command(line, lang))
}

fn within_limit(raw: &[u8]) -> &[u8] {
    raw.get(..MAX_MAIL_BYTES).unwrap_or(raw)
}

/// Why a language's words.toml cannot be used, and what its commands.toml takes for a command.
pub fn faults_in_words(lang: &Language) -> Vec<String> {
    let unknown =
        grammar::unknown_commands(lang).map(|it| format!("commands.toml: {it:?} is not a command"));
    vocabulary::faults(lang).into_iter().chain(unknown).collect()
}
