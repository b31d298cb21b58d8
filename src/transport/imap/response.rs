//! What an IMAP server says, as far as it concerns us. The only user of imap-codec.
//!
//! Its grammar reads FETCH, LIST and STATUS, once they have been tidied. Status lines are split by
//! hand, because providers put anything in them, and one that could not be read would leave a
//! command waiting.

use imap_codec::ResponseCodec;
use imap_codec::decode::Decoder;
use imap_codec::imap_types::fetch::{MessageDataItem, Section};
use imap_codec::imap_types::mailbox::Mailbox;
use imap_codec::imap_types::response::{Data, Response as Decoded};
use imap_codec::imap_types::status::StatusDataItem;

use super::Cursor;
use super::tidy::tidy;
use crate::time::Time;
use crate::transport::{Arrival, MAX_MAIL_BYTES};

#[derive(Debug, PartialEq)]
pub enum Response {
    /// The end of the command with this tag.
    Done {
        tag: String,
        ok: bool,
        text: String,
    },
    GoAhead,
    Ok(String),
    PreAuth,
    Bye(String),
    Capability(String),
    Exists(u32),
    Expunge,
    Search(Vec<u32>),
    /// A folder, and the cursor of someone who has read all of it.
    Status(String, Cursor),
    Folder(ListedFolder),
    Mail(u32, Arrival),
    /// A mail is there, and arrived then.
    Listed(u32, Option<Time>),
    /// Of the one mail that was asked about.
    Size(u32),
    /// An untagged NO or BAD.
    Warning(String),
    Garbled,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedFolder {
    pub name: String,
    pub delimiter: Option<char>,
    pub junk: bool,
    pub trash: bool,
    pub selectable: bool,
}

impl Response {
    pub fn parse(bytes: &[u8]) -> Self {
        if bytes.starts_with(b"+") {
            return Self::GoAhead;
        }
        let line = bytes.split(|&b| b == b'\r').next().unwrap_or_default();
        let line = String::from_utf8_lossy(line);
        let (tag, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let (kind, text) = rest.trim_start().split_once(' ').unwrap_or((rest.trim_start(), ""));
        let (kind, text) = (kind.to_ascii_uppercase(), text.trim_start().to_owned());
        match (tag, kind.as_str()) {
            ("*", "OK") => Self::Ok(text),
            ("*", "PREAUTH") => Self::PreAuth,
            ("*", "BYE") => Self::Bye(text),
            ("*", "CAPABILITY") => Self::Capability(text),
            ("*", "NO" | "BAD") => Self::Warning(text),
            ("*", "ID" | "FLAGS") => Self::Other,
            ("*", "SEARCH") => {
                let uids = text.split_whitespace().take_while(|word| !word.starts_with('('));
                uids.map(str::parse).collect::<Result<_, _>>().map_or(Self::Garbled, Self::Search)
            }
            ("*", _) => data(bytes).unwrap_or(Self::Garbled),
            (_, "OK" | "NO" | "BAD") => Self::Done { tag: tag.to_owned(), ok: kind == "OK", text },
            _ => Self::Other,
        }
    }

    /// The number after `name` in a response code such as `[UIDNEXT 7]`.
    pub fn number(&self, name: &str) -> Option<u32> {
        let Self::Ok(text) = self else { return None };
        let words = text.strip_prefix('[')?.split(']').next()?.split_whitespace();
        let number = words.skip_while(|word| !word.eq_ignore_ascii_case(name)).nth(1)?;
        // A UIDVALIDITY that is too large for the standard still serves to show a change.
        number.parse::<u64>().ok().map(|number| number as u32)
    }

    /// The capabilities that it lists, as a response or as a response code.
    pub fn capabilities(&self) -> Option<&str> {
        match self {
            Self::Capability(list) => Some(list),
            Self::Ok(text) | Self::Done { text, .. } => {
                text.strip_prefix("[CAPABILITY ")?.split(']').next()
            }
            _ => None,
        }
    }
}

fn data(bytes: &[u8]) -> Option<Response> {
    let (bytes, arrived) = tidy(bytes);
    let (_, Decoded::Data(data)) = ResponseCodec::default().decode(&bytes).ok()? else {
        return None;
    };
    Some(match data {
        Data::Exists(count) => Response::Exists(count),
        Data::Expunge(_) => Response::Expunge,
        Data::Fetch { items, .. } => {
            let size = items.as_ref().iter().find_map(|item| match item {
                MessageDataItem::Rfc822Size(size) => Some(Response::Size(*size)),
                _ => None,
            });
            let listed = items.as_ref().iter().find_map(|item| match item {
                MessageDataItem::Uid(uid) => Some(Response::Listed(uid.get(), arrived)),
                _ => None,
            });
            mail(items.as_ref(), arrived).or(size).or(listed).unwrap_or(Response::Other)
        }
        Data::Status { mailbox, items } => Response::Status(name(&mailbox)?, end_of(&items)?),
        Data::List { items, delimiter, mailbox } => {
            let has = |flag: &str| items.iter().any(|it| it.to_string().eq_ignore_ascii_case(flag));
            Response::Folder(ListedFolder {
                name: name(&mailbox)?,
                delimiter: delimiter.map(|it| it.inner()),
                junk: has("\\Junk") || has("\\Spam"),
                trash: has("\\Trash"),
                selectable: !has("\\Noselect") && !has("\\NonExistent"),
            })
        }
        _ => Response::Other,
    })
}

fn name(mailbox: &Mailbox<'_>) -> Option<String> {
    match mailbox {
        Mailbox::Inbox => Some(super::INBOX.to_owned()),
        Mailbox::Other(name) => String::from_utf8(name.as_ref().to_vec()).ok(),
    }
}

fn end_of(items: &[StatusDataItem]) -> Option<Cursor> {
    let (mut validity, mut next) = (None, None);
    for item in items {
        match item {
            StatusDataItem::UidValidity(number) => validity = Some(number.get()),
            StatusDataItem::UidNext(number) => next = Some(number.get()),
            _ => {}
        }
    }
    Some(Cursor { validity: validity?, last_uid: next? - 1 })
}

/// An empty body is no mail: Dovecot gives one for a mail that another client has just expunged.
fn mail(items: &[MessageDataItem<'_>], arrived: Option<Time>) -> Option<Response> {
    let (mut uid, mut raw) = (None, None);
    for item in items {
        match item {
            MessageDataItem::Uid(number) => uid = Some(number.get()),
            MessageDataItem::BodyExt {
                section: None | Some(Section::Header(None)), data, ..
            }
            | MessageDataItem::Rfc822(data) => {
                raw = data.clone().into_option().map(|bytes| bytes.into_owned());
            }
            _ => {}
        }
    }
    let mut raw = raw.filter(|raw| !raw.is_empty())?;
    raw.truncate(MAX_MAIL_BYTES);
    Some(Response::Mail(uid?, Arrival { raw, arrived, is_junk: false }))
}
