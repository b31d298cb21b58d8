//! The parts of a mail, as mail-parser finds them, within fixed bounds.

use std::collections::HashMap;

use mail_parser::{ContentType, HeaderName, Message, MessageParser, MessagePart, MimeHeaders};

use super::decode;
use super::headers::{Headers, MAX_FIELDS};
use crate::club::ExceededCap;

pub const MAX_DEPTH: usize = 20;
pub const MAX_PARTS: usize = 200;

/// Every level of nesting names one of these types. A mail within the caps above names them far less often.
const CONTAINER_WORDS: [&str; 3] = ["multipart", "rfc822", "global"];
const MAX_CONTAINER_WORDS: usize = 500;

pub struct MimePart {
    /// Its media type in lower case, such as `text/plain`.
    pub kind: String,
    parameters: HashMap<String, String>,
    pub disposition: String,
    /// A file that was sent along, not text that was typed.
    pub attached: bool,
    /// Within another mail that this one carries.
    pub enclosed: bool,
    /// Empty unless the part is text or a report. Of an enclosed mail, its header.
    pub text: String,
}

impl MimePart {
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.get(name).map(String::as_str)
    }

    pub fn has(&self, name: &str, value: &str) -> bool {
        self.parameter(name).is_some_and(|given| given.eq_ignore_ascii_case(value))
    }
}

#[derive(Default)]
pub struct MimeParts {
    all: Vec<MimePart>,
    /// Counted over enclosed mails too, each of which is parsed anew.
    container_words: usize,
    /// The cap that was passed, if any.
    pub excess: Option<ExceededCap>,
}

impl MimeParts {
    pub fn of(raw: &[u8]) -> Self {
        let mut parts = Self::default();
        parts.parse(raw, 0, false);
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
        self.own().filter(move |part| !part.attached && part.kind == kind)
    }

    fn parse(&mut self, raw: &[u8], depth: usize, enclosed: bool) {
        // mail-parser has no bound on nesting, and thousands of levels overflow the stack.
        let lower = String::from_utf8_lossy(raw).to_ascii_lowercase();
        self.container_words += CONTAINER_WORDS.iter().flat_map(|word| lower.matches(word)).count();
        if self.container_words > MAX_CONTAINER_WORDS {
            self.excess.get_or_insert(ExceededCap::Depth(MAX_DEPTH));
            return;
        }
        // It is not told of transfer encodings, which could hide an enclosed mail's nesting from that count.
        let parser = MessageParser::new()
            .header_content_type(HeaderName::ContentType)
            .header_content_type(HeaderName::ContentDisposition)
            .default_header_ignore();
        if let Some(message) = parser.parse(raw) {
            self.walk(&message, 0, depth, enclosed);
        }
    }

    fn walk(&mut self, message: &Message, id: u32, depth: usize, enclosed: bool) {
        let Some(found) = message.part(id) else { return };
        if let Some(excess) = self.past_cap(found, depth) {
            self.excess.get_or_insert(excess);
            return;
        }
        let mut part = self.describe(found, enclosed);
        let kind = part.kind.clone();
        if let Some(children) = found.sub_parts() {
            self.all.push(part);
            let enclosed = enclosed || kind == "multipart/digest";
            return children.iter().for_each(|&id| self.walk(message, id, depth + 1, enclosed));
        }
        let between =
            |start, end| message.raw_message.get(start as usize..end as usize).unwrap_or_default();
        let bytes = || {
            let (headers, _) = Headers::split(between(found.offset_header, found.offset_body));
            let encoding = headers.lower("content-transfer-encoding").unwrap_or_default();
            decode::transfer(between(found.offset_body, found.offset_end), &encoding)
        };
        if kind == "message/rfc822" || kind == "message/global" {
            let bytes = bytes();
            let header = bytes.len() - Headers::split(&bytes).1.len();
            part.text = decode::charset(&bytes[..header], None);
            part.attached = true;
            self.all.push(part);
            return self.parse(&bytes, depth + 1, true);
        }
        if kind.ends_with("pkcs7-mime")
            && let Some(content) = decode::signed_content(&bytes())
        {
            return self.parse(&content, depth + 1, enclosed);
        }
        if kind.starts_with("text/") || kind.starts_with("message/") {
            part.text = decode::charset(&bytes(), part.parameter("charset"));
        }
        self.all.push(part);
    }

    fn past_cap(&self, found: &MessagePart, depth: usize) -> Option<ExceededCap> {
        if found.headers.len() > MAX_FIELDS {
            Some(ExceededCap::HeaderFields(MAX_FIELDS))
        } else if depth > MAX_DEPTH {
            Some(ExceededCap::Depth(MAX_DEPTH))
        } else {
            (self.all.len() >= MAX_PARTS).then_some(ExceededCap::Parts(MAX_PARTS))
        }
    }

    fn describe(&self, found: &MessagePart, enclosed: bool) -> MimePart {
        let parameters = found.content_type().and_then(ContentType::attributes).unwrap_or_default();
        let parameters =
            parameters.iter().map(|one| (one.name.to_string(), one.value.to_string())).collect();
        // A multipart whose boundary is missing is read as the text that it is.
        let kind = found
            .content_type()
            .filter(|media| media.ctype() != "multipart" || found.is_multipart())
            .and_then(|media| Some(format!("{}/{}", media.ctype(), media.subtype()?)))
            .unwrap_or_else(|| "text/plain".into());
        let disposition = found.content_disposition().map_or("", ContentType::ctype).to_owned();
        // A few programs give the message itself a file name; Apple Mail sends real files inline.
        let first = !self.own().any(|part| part.kind.starts_with("text/"));
        let attached = disposition == "attachment" || (found.attachment_name().is_some() && !first);
        MimePart { kind, parameters, disposition, attached, enclosed, text: String::new() }
    }
}
