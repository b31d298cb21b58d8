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

/// The command that this line can be by itself, if any.
pub fn command(line: &str) -> Option<crate::club::Command> {
    grammar::command(line).or_else(|| entering::command(line))
}

fn within_limit(raw: &[u8]) -> &[u8] {
    raw.get(..MAX_MAIL_BYTES).unwrap_or(raw)
}
