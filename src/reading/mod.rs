//! From a mail's bytes to one [`Reading`](crate::club::Reading): MIME, robots, the sender's own words, then commands.
//!
//! Only `arbiters`, `auth`, `secretary`, `sender_language`, `shown` and `understand` look anything up. The rest is pure.

mod arbiters;
pub mod auth;
pub mod decode;
mod dmarc;
mod entering;
mod fingerprint;
mod grammar;
mod headers;
mod html;
mod interpret;
mod kind;
mod lines;
mod mail;
mod meaning;
mod mime;
mod secretary;
mod sender_language;
pub mod shown;
mod subject;
mod tickets;
mod understand;
mod words;

#[cfg(test)]
pub mod quoting;
#[cfg(test)]
mod tests;

pub use fingerprint::digest;
pub use grammar::{commands_missing, faults_in_words, undecorated};
pub use interpret::understand_text;
pub use kind::{Bounce, MailKind};
pub use mail::{DecodedMail, Mail, Unreadable, read, read_in};
pub use meaning::{Knowledge, KnownGame};
pub use tickets::holds_ticket;
pub use understand::{ReadMail, read_pending};

use crate::club::Command;
use crate::language::Language;
use crate::transport::MAX_MAIL_BYTES;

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
