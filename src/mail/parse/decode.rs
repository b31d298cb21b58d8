//! Transfer encodings and character sets. Damaged or cut input gives what can be had.

use std::borrow::Cow;

use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::charsets::map::charset_decoder;
use mail_parser::decoders::quoted_printable::quoted_printable_decode_char;

pub fn transfer<'a>(body: &'a [u8], encoding: &str) -> Cow<'a, [u8]> {
    match encoding.trim_matches(['"', ';', ' ']) {
        "base64" => base64(body).into(),
        "quoted-printable" => quoted_printable(body).into(),
        _ => body.into(),
    }
}

/// Stops where a gateway has added a footer in the clear.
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

/// Keeps a stray `=`, as in `e8=Q`, and the trailing spaces that format=flowed needs.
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

/// Text from bytes. Labels are often missing or wrong, so the bytes have the first word.
pub fn charset(bytes: &[u8], label: Option<&str>) -> String {
    let label = label.unwrap_or_default().trim().to_ascii_lowercase();
    let encoding = if let Some(evident) = evident(bytes) {
        evident
    } else if label.starts_with("iso-2022-jp") {
        ISO_2022_JP
    } else if let Some(named) = Encoding::for_label_no_replacement(label.as_bytes()) {
        named
    } else if let Some(decoder) =
        charset_decoder(label.as_bytes()).filter(|_| label.contains("utf-7"))
    {
        return decoder(bytes);
    } else {
        WINDOWS_1252
    };
    let (text, _, damaged) = encoding.decode(bytes);
    if damaged && encoding == UTF_8 && text.chars().all(|c| c.is_ascii() || c == '\u{fffd}') {
        return WINDOWS_1252.decode(bytes).0.into_owned();
    }
    text.into_owned()
}

fn evident(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return Some(marked);
    }
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => return Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => return Some(UTF_16BE),
        _ => {}
    }
    if bytes.is_ascii() {
        return bytes
            .windows(3)
            .any(|three| matches!(three, b"\x1b$B" | b"\x1b$@"))
            .then_some(ISO_2022_JP);
    }
    match std::str::from_utf8(bytes) {
        Ok(_) => Some(UTF_8),
        // The read limit may fall inside a character.
        Err(cut) if cut.error_len().is_none() && !bytes[..cut.valid_up_to()].is_ascii() => {
            Some(UTF_8)
        }
        Err(_) => None,
    }
}

/// The MIME entity inside an opaque S/MIME signature, which is Outlook's way unless told otherwise.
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
