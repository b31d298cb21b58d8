//! Transfer encodings and character sets. Damaged or cut input gives what can be had, where
//! mail-parser would leave the part undecoded. Each piece names a mail in tests/data/mail that needs it.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::charsets::map::charset_decoder;
use mail_parser::decoders::quoted_printable::quoted_printable_decode_char;

use crate::text;

pub fn transfer<'a>(body: &'a [u8], encoding: &str) -> Cow<'a, [u8]> {
    match encoding.trim_matches(['"', ';', ' ']) {
        "base64" => base64(body).into(),
        "quoted-printable" => quoted_printable(body).into(),
        _ => body.into(),
    }
}

/// Stops where a gateway has added a footer in the clear (move-base64-footer.eml).
fn base64(body: &[u8]) -> Vec<u8> {
    let lines = body.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let coded = |line: &&[u8]| {
        line.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(byte))
    };
    let text: Vec<u8> = lines.take_while(coded).flatten().copied().collect();
    if text.is_empty() {
        return body.to_vec();
    }
    base64_decode(&text).unwrap_or_default()
}

/// Keeps a stray `=` (move-qp-stray-equals.eml). mail-parser's decoder gives up at `==`, and drops the `=B` of `e8=B`.
fn quoted_printable(body: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(body.len());
    for line in body.split_inclusive(|&byte| byte == b'\n') {
        let mut rest = line.trim_ascii_end().strip_suffix(b"=").unwrap_or(line);
        while let [first, tail @ ..] = rest {
            rest = tail;
            if let (b'=', [high, low, after @ ..]) = (first, tail)
                && let Some(byte) = quoted_printable_decode_char(*high, *low)
            {
                out.push(byte);
                rest = after;
            } else {
                out.push(*first);
            }
        }
    }
    out
}

/// Text from bytes. The label may be missing (move-iso-2022-jp-unlabelled.eml), or wrong about UTF-8 either way
/// (move-utf-8-mislabelled.eml, move-1252-mislabelled.eml).
pub fn charset(bytes: &[u8], label: Option<&str>) -> String {
    let label = label.unwrap_or_default().trim();
    let is_utf_8 = (label.eq_ignore_ascii_case("utf-8") || str::from_utf8(bytes).is_ok())
        && bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    match charset_decoder(label.as_bytes()) {
        _ if is_utf_8 => UTF_8.decode(bytes).0.into_owned(),
        Some(decoder) => decoder(bytes),
        None => text::decode(bytes),
    }
}

/// The MIME entity inside an opaque S/MIME signature, as Outlook sends it (move-smime-opaque.eml).
pub fn signed_content(der: &[u8]) -> Option<Vec<u8>> {
    const SIGNED_DATA: &[u8] = b"\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02";
    const DATA: &[u8] = b"\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01";
    der.windows(SIGNED_DATA.len()).take(8).find(|window| *window == SIGNED_DATA)?;
    let at = der.windows(DATA.len()).position(|window| window == DATA)?;
    let mut rest = &der[at + DATA.len()..];
    let mut content = Vec::new();
    // Wrappers (0xa0, 0x24) are entered, and the strings (0x04) inside them joined.
    while let [tag @ (0xa0 | 0x24 | 0x04), size, tail @ ..] = rest {
        let digits = if *size > 0x80 { usize::from(size - 0x80) } else { 0 };
        let Some((long, tail)) = tail.split_at_checked(digits).filter(|_| digits <= 3) else {
            break;
        };
        rest = tail;
        if *tag == 0x04 {
            let long = long.iter().fold(0, |sum, &digit| sum * 256 + usize::from(digit));
            let length = if digits == 0 { usize::from(*size) } else { long };
            let (piece, after) = tail.split_at(length.min(tail.len()));
            content.extend_from_slice(piece);
            rest = after;
        } else if !content.is_empty() {
            break;
        }
    }
    Some(content)
}
