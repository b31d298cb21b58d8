//! The parts of a mail, found within fixed bounds.
//!
//! The walk is ours because mail-parser's has no bound on nesting, and a cut mail must still be read.

use super::decode;
use super::headers::{Headers, MAX_FIELDS, Typed};

pub const MAX_DEPTH: usize = 20;
pub const MAX_PARTS: usize = 200;

/// What a mail has too much of, with the most that is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExceededCap {
    HeaderFields(usize),
    Depth(usize),
    Parts(usize),
}

pub struct MimePart {
    pub media: Typed,
    pub disposition: String,
    /// A file that was sent along, not text that was typed.
    pub attached: bool,
    /// Within another mail that this one carries.
    pub enclosed: bool,
    /// Empty unless the part is text or a report. Of an enclosed mail, its header.
    pub text: String,
}

#[derive(Default)]
pub struct MimeParts {
    all: Vec<MimePart>,
    /// The cap that was passed, if any.
    pub excess: Option<ExceededCap>,
}

impl MimeParts {
    pub fn of(headers: &Headers, body: &[u8]) -> Self {
        let mut parts = Self::default();
        parts.walk(headers, body, 0, false);
        parts
    }

    pub fn all(&self) -> impl Iterator<Item = &MimePart> {
        self.all.iter()
    }

    pub fn own(&self) -> impl Iterator<Item = &MimePart> {
        self.all().filter(|part| !part.enclosed)
    }

    /// The parts of that type that a mail program would show as the message.
    pub fn shown(&self, kind: &str) -> impl Iterator<Item = &MimePart> {
        self.own().filter(move |part| !part.attached && part.media.kind == kind)
    }

    fn walk(&mut self, headers: &Headers, body: &[u8], depth: usize, enclosed: bool) {
        if let Some(excess) = self.past_cap(headers, depth) {
            self.excess.get_or_insert(excess);
            return;
        }
        let mut part = self.describe(headers, enclosed);
        let kind = part.media.kind.clone();
        if kind.starts_with("multipart/") {
            let pieces = pieces(body, part.media.parameter("boundary").unwrap_or_default());
            if !pieces.is_empty() {
                self.all.push(part);
                let enclosed = enclosed || kind == "multipart/digest";
                return pieces.into_iter().for_each(|piece| self.descend(piece, depth, enclosed));
            }
            part.media.kind = "text/plain".into();
        }
        let encoding = headers.lower("content-transfer-encoding").unwrap_or_default();
        let bytes = || decode::transfer(body, &encoding);
        if kind == "message/rfc822" || kind == "message/global" {
            let bytes = bytes();
            let header = bytes.len() - Headers::split(&bytes).1.len();
            part.text = decode::charset(&bytes[..header], None);
            part.attached = true;
            self.all.push(part);
            return self.descend(&bytes, depth, true);
        }
        if kind.ends_with("pkcs7-mime")
            && let Some(content) = decode::signed_content(&bytes())
        {
            return self.descend(&content, depth, enclosed);
        }
        if part.media.kind.starts_with("text/") || kind.starts_with("message/") {
            part.text = decode::charset(&bytes(), part.media.parameter("charset"));
        }
        self.all.push(part);
    }

    fn descend(&mut self, raw: &[u8], depth: usize, enclosed: bool) {
        let (headers, body) = Headers::split(raw);
        self.walk(&headers, body, depth + 1, enclosed);
    }

    fn past_cap(&self, headers: &Headers, depth: usize) -> Option<ExceededCap> {
        if headers.count() > MAX_FIELDS {
            Some(ExceededCap::HeaderFields(MAX_FIELDS))
        } else if depth > MAX_DEPTH {
            Some(ExceededCap::Depth(MAX_DEPTH))
        } else if self.all.len() >= MAX_PARTS {
            Some(ExceededCap::Parts(MAX_PARTS))
        } else {
            None
        }
    }

    fn describe(&self, headers: &Headers, enclosed: bool) -> MimePart {
        let mut media = headers.typed("content-type");
        if !media.kind.contains('/') {
            media.kind = "text/plain".into();
        }
        let disposition = headers.typed("content-disposition");
        let named = disposition.parameter("filename").or(media.parameter("name")).is_some();
        // A few programs give the message itself a file name; Apple Mail sends real files inline.
        let first = !self.own().any(|part| part.media.kind.starts_with("text/"));
        let attached = disposition.kind == "attachment" || (named && !first);
        MimePart { media, disposition: disposition.kind, attached, enclosed, text: String::new() }
    }
}

/// What lies between the boundaries. The last piece need not be closed.
fn pieces<'a>(body: &'a [u8], boundary: &str) -> Vec<&'a [u8]> {
    let mut found = Vec::new();
    let (mut start, mut at) = (None, 0);
    for line in body.split_inclusive(|&byte| byte == b'\n') {
        let after =
            line.strip_prefix(b"--").and_then(|rest| rest.strip_prefix(boundary.as_bytes()));
        if let Some(after @ (b"" | b"--")) =
            after.map(<[u8]>::trim_ascii).filter(|_| !boundary.is_empty())
        {
            found.extend(start.map(|start| &body[start..at]));
            if after == b"--" || found.len() > MAX_PARTS {
                return found;
            }
            start = Some(at + line.len());
        }
        at += line.len();
    }
    found.extend(start.map(|start| &body[start..]));
    found
}
