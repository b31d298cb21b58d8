//! One mail: who sent it, what kind of mail it is, and the text that it shows.

use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::headers::{Headers, NamedAddress};
use super::kind::{self, MailKind};
use super::lines::{self, Line, MAX_LINES};
use super::mime::{MimePart, MimeParts};
use super::{dmarc, html, tickets};
use crate::language::{Language, english};
use crate::text::address::is_address;
use crate::text::fold::clip;

const MAX_SUBJECT: usize = 1000;
const MAX_TRAIL: usize = 100;

#[derive(Clone, Debug)]
pub struct Mail {
    /// In lower case. Empty only for mail that no person sent.
    pub from: String,
    /// Without brackets, and only if it is safe to write into a header.
    pub message_id: Option<String>,
    /// As the sender's program claims.
    pub date: Option<DateTime<Utc>>,
    pub subject: String,
    /// Every candidate in lower case, in the order that they count; for a bounce, also the returned letter's.
    pub tickets: Vec<String>,
    /// The Received fields, the latest first.
    pub trail: Vec<String>,
    /// Our provider found that the domain in From does not vouch for this mail.
    pub failed_dmarc: bool,
    pub kind: MailKind,
    /// It is a provider's report that someone has called a letter spam.
    pub is_complaint: bool,
    /// It was posted to a mailing list, and so has other readers than us.
    pub is_posted: bool,
    /// Some of it was left unread, for its size.
    pub is_cut: bool,
    /// It is read in this, and in English.
    pub lang: Arc<Language>,
    /// The code of the language that its words show, if it is a stranger's and they show one.
    pub language_shown: Option<String>,
    pub(super) sender_name: String,
    pub(super) plain: Vec<Line>,
    pub(super) html: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("this is not a mail: it has no header")]
    NotMail,
    #[error("the mail has no sender's address in a From field")]
    NoSender,
    #[error("the mail names more than one sender")]
    SeveralSenders,
}

/// For a reader of English.
pub fn read(raw: &[u8]) -> Result<Mail, Unreadable> {
    read_in(english(), raw)
}

pub fn read_in(lang: &Arc<Language>, raw: &[u8]) -> Result<Mail, Unreadable> {
    DecodedMail::of(raw)?.read_in(lang)
}

/// A mail's header and parts, which are the same in whichever language it is then read.
pub struct DecodedMail<'a> {
    headers: Headers<'a>,
    parts: MimeParts,
    is_cut: bool,
}

impl<'a> DecodedMail<'a> {
    /// Takes the first [`MAX_MAIL_BYTES`](super::MAX_MAIL_BYTES) bytes.
    pub fn of(raw: &'a [u8]) -> Result<Self, Unreadable> {
        let is_cut = raw.len() >= super::MAX_MAIL_BYTES;
        let raw = super::within_limit(raw).trim_ascii_start();
        let (headers, _) = Headers::split(raw);
        if headers.names().next().is_none() {
            return Err(Unreadable::NotMail);
        }
        Ok(Self { headers, parts: MimeParts::of(raw), is_cut })
    }

    pub fn read_in(&self, lang: &Arc<Language>) -> Result<Mail, Unreadable> {
        let Self { headers, parts, is_cut } = self;
        let plain = lines_of(parts.shown("text/plain"), |part| lines::plain(part, lang), lang);
        let html = lines_of(parts.shown("text/html"), |part| html::lines(&part.text, lang), lang);
        let shown: Vec<&str> = plain.iter().chain(&html).map(|line| line.folded.as_str()).collect();
        let sender = sender(headers);
        let NamedAddress { name, address } = sender.clone().unwrap_or_default();
        let mut mail = Mail {
            from: address,
            sender_name: name.to_lowercase(),
            message_id: headers.id("message-id"),
            date: headers.date(),
            subject: clip(&headers.text("subject").unwrap_or_default(), MAX_SUBJECT).to_owned(),
            tickets: tickets::carried(headers, &shown.join("\n")),
            trail: headers.texts("received").take(MAX_TRAIL).collect(),
            failed_dmarc: dmarc::has_failed(headers),
            kind: MailKind::Personal,
            is_complaint: false,
            is_posted: headers.has("list-post"),
            is_cut: *is_cut || plain.len().max(html.len()) >= MAX_LINES,
            lang: lang.clone(),
            language_shown: None,
            plain,
            html,
        };
        mail.kind = kind::of(&mail, headers, parts);
        mail.is_complaint = matches!(mail.kind, MailKind::Automatic(_))
            && kind::is_complaint(&mail, headers, parts);
        if mail.is_complaint || matches!(mail.kind, MailKind::Bounce(_)) {
            let returned = parts.all().flat_map(|part| tickets::tickets_in(&part.text));
            tickets::add(&mut mail.tickets, returned);
        }
        if mail.kind.is_from_a_person() {
            sender?;
        }
        Ok(mail)
    }
}

impl Mail {
    /// Those of its plain text, or of its HTML if that is all that it has.
    pub(super) fn lines(&self) -> &[Line] {
        if self.plain.iter().all(Line::is_blank) { &self.html } else { &self.plain }
    }

    /// Its text, but for the lines that are marked as quoted.
    pub fn unquoted_text(&self) -> String {
        let own = self.lines().iter().filter(|line| !line.is_quoted());
        own.map(|line| line.folded.as_str()).collect::<Vec<_>>().join("\n").trim().into()
    }
}

fn lines_of<'a>(
    parts: impl Iterator<Item = &'a MimePart>,
    lines: impl Fn(&MimePart) -> Vec<Line>,
    lang: &Arc<Language>,
) -> Vec<Line> {
    parts
        .flat_map(|part| lines(part).into_iter().chain([Line::new("", lang)]))
        .take(MAX_LINES)
        .collect()
}

fn sender(headers: &Headers) -> Result<NamedAddress, Unreadable> {
    // An unquoted comma in a name, as in `Smith, Anna <a@b>`, gives an entry with no address.
    let mut senders = headers.mailboxes("from");
    senders.retain(|sender| sender.address.contains('@'));
    if senders.len() > 1 || headers.raw("from").count() > 1 {
        return Err(Unreadable::SeveralSenders);
    }
    senders.pop().filter(|sender| is_address(&sender.address)).ok_or(Unreadable::NoSender)
}
