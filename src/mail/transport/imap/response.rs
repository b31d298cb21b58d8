//! What an IMAP server says, as far as it concerns us. The only user of imap-codec.
//!
//! Its grammar reads FETCH and LIST. Status lines are split by hand, because providers put
//! anything in them, and one that could not be read would leave a command waiting.

use imap_codec::ResponseCodec;
use imap_codec::decode::Decoder;
use imap_codec::imap_types::fetch::MessageDataItem;
use imap_codec::imap_types::mailbox::Mailbox;
use imap_codec::imap_types::response::{Data, Response as Decoded};

use crate::mail::transport::{Arrival, MAX_MAIL_BYTES};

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
    /// `None` if it was garbled.
    Search(Option<Vec<u32>>),
    Status(String),
    Folder(ListedFolder),
    Mail(u32, Arrival),
    /// Anything else, and anything garbled.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedFolder {
    pub name: String,
    pub delimiter: Option<char>,
    pub junk: bool,
    pub selectable: bool,
}

impl Response {
    pub fn parse(bytes: &[u8]) -> Self {
        if bytes.starts_with(b"+") {
            return Self::GoAhead;
        }
        let line = bytes.split(|&b| b == b'\r').next().unwrap_or_default();
        let line = String::from_utf8_lossy(line);
        let mut words = line.splitn(3, ' ');
        let mut word = || words.next().unwrap_or_default();
        let (tag, kind, text) = (word(), word().to_ascii_uppercase(), word().to_owned());
        match (tag, kind.as_str()) {
            ("*", "OK") => Self::Ok(text),
            ("*", "PREAUTH") => Self::PreAuth,
            ("*", "BYE") => Self::Bye(text),
            ("*", "CAPABILITY") => Self::Capability(text),
            ("*", "SEARCH") => {
                Self::Search(text.split_whitespace().map(|uid| uid.parse().ok()).collect())
            }
            ("*", "STATUS") => {
                let whole = String::from_utf8_lossy(bytes);
                Self::Status(whole.rsplit('(').next().unwrap_or_default().to_owned())
            }
            ("*", _) => data(bytes).unwrap_or(Self::Other),
            (_, "OK" | "NO" | "BAD") => Self::Done { tag: tag.to_owned(), ok: kind == "OK", text },
            _ => Self::Other,
        }
    }

    /// The number after `name` in a response code (`[UIDNEXT 7]`) or a STATUS.
    pub fn number(&self, name: &str) -> Option<u32> {
        let items = match self {
            Self::Ok(text) => text.strip_prefix('[')?,
            Self::Status(items) => items,
            _ => return None,
        };
        let words = items.split([']', ')']).next()?.split_whitespace();
        words.skip_while(|word| !word.eq_ignore_ascii_case(name)).nth(1)?.parse().ok()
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
    let (_, Decoded::Data(data)) = ResponseCodec::default().decode(bytes).ok()? else {
        return None;
    };
    match data {
        Data::Exists(count) => Some(Response::Exists(count)),
        Data::Expunge(_) => Some(Response::Expunge),
        Data::Fetch { items, .. } => mail(items.as_ref()),
        Data::List { items, delimiter, mailbox } => {
            let has = |flag: &str| items.iter().any(|it| it.to_string().eq_ignore_ascii_case(flag));
            Some(Response::Folder(ListedFolder {
                name: match &mailbox {
                    Mailbox::Inbox => super::INBOX.to_owned(),
                    Mailbox::Other(name) => String::from_utf8(name.as_ref().to_vec()).ok()?,
                },
                delimiter: delimiter.map(|it| it.inner()),
                junk: has("\\Junk") || has("\\Spam"),
                selectable: !has("\\Noselect") && !has("\\NonExistent"),
            }))
        }
        _ => None,
    }
}

fn mail(items: &[MessageDataItem<'_>]) -> Option<Response> {
    let (mut uid, mut arrived, mut raw) = (None, None, None);
    for item in items {
        match item {
            MessageDataItem::Uid(number) => uid = Some(number.get()),
            MessageDataItem::InternalDate(time) => arrived = Some(time.as_ref().to_utc()),
            MessageDataItem::BodyExt { section: None, data, .. } => {
                raw = data.clone().into_option().map(|bytes| bytes.into_owned());
            }
            _ => {}
        }
    }
    let mut raw = raw?;
    raw.truncate(MAX_MAIL_BYTES);
    Some(Response::Mail(uid?, Arrival { raw, arrived: arrived? }))
}
