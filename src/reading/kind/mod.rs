//! Whether a person wrote a mail.

mod bounce;
mod robots;

pub(super) use robots::is_complaint;

use super::headers::Headers;
use super::mail::Mail;
use super::mime::{MimePart, MimeParts};
use crate::club::ExceededCap;

#[derive(Clone, Debug, PartialEq)]
pub enum MailKind {
    Personal,
    Encrypted,
    TooComplex(ExceededCap),
    /// Sent by a program, for a reason that only the operator is shown.
    Automatic(String),
    /// Nothing marks it as automatic, but it is worded like an absence notice. A person may have written it.
    LikeAbsenceNotice,
    /// Marked as bulk or list mail, and otherwise like a person's.
    Bulk(String),
    /// One of our own letters.
    Own,
    Bounce(Bounce),
}

impl MailKind {
    pub fn is_from_a_person(&self) -> bool {
        matches!(self, Self::Personal | Self::Encrypted | Self::TooComplex(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bounce {
    /// False for a warning that delivery is still being tried.
    pub permanent: bool,
    /// The returned letter's Message-ID, without brackets.
    pub letter_id: Option<String>,
    pub reason: String,
}

pub(super) fn of(mail: &Mail, headers: &Headers, parts: &MimeParts) -> MailKind {
    if let Some(report) = bounce::report(mail, headers, parts) {
        report
    } else if headers.has("x-fourpost") {
        MailKind::Own
    } else if let Some(robot) = robots::kind(mail, headers, parts) {
        robot
    } else if let Some(why) = robots::bulk_mark(headers) {
        MailKind::Bulk(why)
    } else if let Some(excess) = parts.excess {
        MailKind::TooComplex(excess)
    } else if parts.own().any(is_encrypted) {
        MailKind::Encrypted
    } else {
        MailKind::Personal
    }
}

fn is_encrypted(part: &MimePart) -> bool {
    let kind = part.kind.as_str();
    matches!(
        kind,
        "multipart/encrypted"
            | "application/pgp-encrypted"
            | "application/x-microsoft-rpmsg-message"
    ) || kind.ends_with("pkcs7-mime")
        || (!part.attached
            && part.text.lines().any(|line| line.trim_end() == "-----BEGIN PGP MESSAGE-----"))
}

fn has_null_return_path(headers: &Headers) -> bool {
    let path = headers.lower("return-path").map(|path| path.replace(['<', '>', ' ', '"'], ""));
    path.is_some_and(|path| path.is_empty() || path.split('@').next() == Some("mailer-daemon"))
}

/// The sender's mailbox name without its separators, even from an address with no host.
fn sender_box(mail: &Mail, headers: &Headers) -> String {
    let from = if mail.from.is_empty() {
        headers.lower("from").unwrap_or_default()
    } else {
        mail.from.clone()
    };
    let local = from.split(['@', '+', '(']).next().unwrap_or_default();
    local.rsplit('<').next().unwrap_or_default().replace(['-', '_', '.', ' ', '>', '"'], "")
}
