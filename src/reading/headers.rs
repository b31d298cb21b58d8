//! The header of a mail or of one of its parts.

use chrono::{DateTime, Utc};
use mail_parser::parsers::MessageStream;

use super::decode;
use crate::text::tidy;

/// More fields than this make a mail too complex.
pub const MAX_FIELDS: usize = 1000;

/// Fields in the order written, their values still folded and encoded.
pub struct Headers<'a>(Vec<(&'a str, &'a [u8])>);

/// One address of a From field.
#[derive(Clone, Default)]
pub struct NamedAddress {
    pub name: String,
    pub address: String,
}

impl<'a> Headers<'a> {
    /// Splits `raw` into header and body, passing over an mbox `From ` line.
    ///
    /// Stored digests depend on where this draws the lines, so it must not change, or follow a library that may.
    pub fn split(raw: &'a [u8]) -> (Self, &'a [u8]) {
        let mut rest = raw.strip_prefix(b"\xef\xbb\xbf").unwrap_or(raw);
        let mut fields = Vec::new();
        while !rest.is_empty() {
            let first = line_length(rest);
            if matches!(&rest[..first], b"\n" | b"\r\n" | b"\r\r\n") {
                return (Self(fields), &rest[first..]);
            }
            let end = field_length(rest);
            match field(&rest[..end]) {
                Some(found) => fields.push(found),
                None if rest.starts_with(b"From ") || rest.starts_with(b">From ") => {}
                // Some gateways fold a field without indenting it.
                None if !fields.is_empty() && field(&rest[end..]).is_some() => {}
                None => break,
            }
            rest = &rest[end..];
        }
        (Self(fields), rest)
    }

    /// The fields of that name among the first [`MAX_FIELDS`], each with its place in the header.
    pub fn placed(&self, name: &str) -> impl Iterator<Item = (usize, &'a [u8])> {
        let fields = self.0.iter().take(MAX_FIELDS).enumerate();
        let named = fields.filter(|(_, (key, _))| key.eq_ignore_ascii_case(name));
        named.map(|(place, (_, value))| (place, *value))
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|(name, _)| *name)
    }

    pub fn raw(&self, name: &str) -> impl Iterator<Item = &'a [u8]> {
        let named = self.0.iter().filter(move |(key, _)| key.eq_ignore_ascii_case(name));
        named.map(|(_, value)| *value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).next().is_some()
    }

    /// Every field of that name, decoded and on one line.
    pub fn texts(&self, name: &str) -> impl Iterator<Item = String> {
        self.raw(name).map(|value| {
            let value = terminated(value);
            let parsed = MessageStream::new(&value).parse_unstructured();
            tidy(parsed.as_text().unwrap_or_default())
        })
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.texts(name).next()
    }

    pub fn lower(&self, name: &str) -> Option<String> {
        self.text(name).map(|text| text.to_lowercase())
    }

    pub fn mailboxes(&self, name: &str) -> Vec<NamedAddress> {
        let mut found = Vec::new();
        for value in self.raw(name).map(terminated) {
            let parsed = MessageStream::new(&value).parse_address();
            found.extend(parsed.as_address().into_iter().flat_map(|list| list.iter()).map(|one| {
                NamedAddress {
                    name: tidy(one.name().unwrap_or_default()),
                    address: one.address().unwrap_or_default().trim().to_lowercase(),
                }
            }));
        }
        found
    }

    pub fn date(&self) -> Option<DateTime<Utc>> {
        let value = terminated(self.raw("date").next()?);
        let parsed = MessageStream::new(&value).parse_date();
        let date = parsed.as_datetime().filter(|date| date.is_valid())?;
        DateTime::from_timestamp(date.to_timestamp(), 0)
    }

    pub fn id(&self, name: &str) -> Option<String> {
        safe_id(&String::from_utf8_lossy(self.raw(name).next()?))
    }
}

/// A message id without its brackets, if it can be written into a header as it is.
pub fn safe_id(value: &str) -> Option<String> {
    let id = match value.split_once('<') {
        Some((_, rest)) => rest.split_once('>')?.0,
        None => value.trim(),
    };
    let plain = id.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>\"\\".contains(&byte));
    (plain && (1..=250).contains(&id.len()) && !id.contains("=?")).then(|| id.to_owned())
}

/// The field parsers want UTF-8 and a final line end.
fn terminated(value: &[u8]) -> Vec<u8> {
    let mut text = decode::charset(value.trim_ascii(), None).into_bytes();
    text.push(b'\n');
    text
}

fn line_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |at| at + 1)
}

fn field_length(bytes: &[u8]) -> usize {
    let mut end = line_length(bytes);
    while matches!(bytes.get(end), Some(b' ' | b'\t')) {
        end += line_length(&bytes[end..]);
    }
    end
}

fn field(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let colon = bytes.iter().take(100).position(|&byte| byte == b':')?;
    let name = std::str::from_utf8(&bytes[..colon]).ok()?.trim_end_matches([' ', '\t']);
    let valid = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_graphic());
    valid.then(|| (name, &bytes[colon + 1..]))
}
