//! One part of an entry, as a mail. Copies are stored, so none of this layout may change.
//!
//! The label is the Message-ID. Anyone can read it, and only the key can sign it. The body is
//! sealed with ChaCha20-Poly1305, under a key that is derived from the label and is used only once.

use anyhow::{Context, Result};
use aws_lc_rs::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use aws_lc_rs::constant_time::verify_slices_are_equal;
use data_encoding::{BASE32_NOPAD, BASE64URL_NOPAD};
use mail_parser::MessageParser;

use super::RecoveryKey;
use crate::time::Time;

/// As a mail, it stays under the most that we fetch of any one.
pub const PART_BYTES: usize = 160 * 1024;
const DOMAIN: &str = "@copy.fourpost.invalid";
const SIGNATURE_BYTES: usize = 11;
/// Short enough that a server which changes the mail's encoding leaves the lines as they are.
const LINE: usize = 72;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PartLabel {
    pub club: [u8; 4],
    pub number: u32,
    /// Random, so that two servers never write the same entry.
    pub id: i64,
    /// The id of the entry that this batch follows. A snapshot has none.
    pub previous: Option<i64>,
    /// From 0.
    pub part: u32,
    pub is_last: bool,
}

/// What a mail claims. It is not to be believed until the key has vouched for it.
pub struct ClaimedLabel {
    pub label: PartLabel,
    /// By its Date, in Unix time.
    pub written: i64,
    signature: Vec<u8>,
}

impl PartLabel {
    fn to_bytes(self) -> Vec<u8> {
        let (id, previous) = (self.id.to_be_bytes(), self.previous.unwrap_or(0).to_be_bytes());
        let (number, part) = (self.number.to_be_bytes(), self.part.to_be_bytes());
        [&self.club[..], &number, &id, &previous, &part, &[self.is_last.into()]].concat()
    }

    pub fn file_name(self) -> String {
        format!("{:010}.{:06}.{:016x}.fourpost", self.number, self.part, self.id)
    }
}

impl ClaimedLabel {
    /// `raw` is a mail, or its header.
    pub fn on(raw: &[u8]) -> Option<Self> {
        let header = MessageParser::default().parse_headers(raw)?;
        let text = header.message_id()?.strip_suffix(DOMAIN)?.to_uppercase();
        let bytes = BASE32_NOPAD.decode(text.as_bytes()).ok()?;
        let (&club, rest) = bytes.split_first_chunk()?;
        let (&number, rest) = rest.split_first_chunk()?;
        let (&id, rest) = rest.split_first_chunk()?;
        let (&previous, rest) = rest.split_first_chunk()?;
        let (&part, rest) = rest.split_first_chunk()?;
        let (&is_last, signature) = rest.split_first()?;
        let label = PartLabel {
            club,
            number: u32::from_be_bytes(number),
            id: i64::from_be_bytes(id),
            previous: Some(i64::from_be_bytes(previous)).filter(|&id| id != 0),
            part: u32::from_be_bytes(part),
            is_last: is_last != 0,
        };
        let written = header.date().map_or(0, |date| date.to_timestamp());
        Some(Self { label, written, signature: signature.to_vec() })
    }
}

impl RecoveryKey {
    fn signature(&self, label: PartLabel) -> [u8; SIGNATURE_BYTES] {
        self.0.hash(&[b"label", &label.to_bytes()])
    }

    pub fn has_signed(&self, claim: &ClaimedLabel) -> bool {
        verify_slices_are_equal(&claim.signature, &self.signature(claim.label)).is_ok()
    }

    fn cipher(&self, label: PartLabel) -> Option<(LessSafeKey, Nonce)> {
        let key: [u8; 32] = self.0.hash(&[b"body", &label.to_bytes()]);
        let key = LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &key).ok()?);
        Some((key, Nonce::assume_unique_for_key([0; 12])))
    }

    /// The mail that holds these bytes.
    pub fn seal(&self, label: PartLabel, bytes: &[u8], from: &str, now: Time) -> Result<Vec<u8>> {
        let mut sealed = bytes.to_vec();
        self.cipher(label)
            .and_then(|(key, nonce)| {
                key.seal_in_place_append_tag(nonce, Aad::empty(), &mut sealed).ok()
            })
            .context("the copy cannot be sealed")?;
        let signed = [&label.to_bytes()[..], &self.signature(label)].concat();
        let mut mail = format!(
            "From: {from}\r\nDate: {}\r\nSubject: The club's copy, {}.{}\r\nMessage-ID: <{}{DOMAIN}>\r\n\r\n\
             Do not delete this. Fourpost needs it to restore the club.\r\n\r\n",
            now.to_rfc2822(),
            label.number,
            label.part + 1,
            BASE32_NOPAD.encode(&signed).to_lowercase(),
        )
        .into_bytes();
        for line in BASE64URL_NOPAD.encode(&sealed).as_bytes().chunks(LINE) {
            mail.extend([line, b"\r\n"].concat());
        }
        Ok(mail)
    }

    /// What [`Self::seal`] was given. None for any other mail, and for one that has been altered.
    pub fn unseal(&self, raw: &[u8]) -> Option<(PartLabel, Vec<u8>)> {
        let label = ClaimedLabel::on(raw)?.label;
        let lines = raw.trim_ascii_end().rsplit(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        let mut last_paragraph: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        last_paragraph.reverse();
        let mut bytes = BASE64URL_NOPAD.decode(&last_paragraph.concat()).ok()?;
        let (key, nonce) = self.cipher(label)?;
        let length = key.open_in_place(nonce, Aad::empty(), &mut bytes).ok()?.len();
        bytes.truncate(length);
        Some((label, bytes))
    }
}
