//! From a file's bytes to text, whatever saved it.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Every line ends with a line feed alone.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => UTF_16LE.decode(bytes).0.into_owned(),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => UTF_16BE.decode(bytes).0.into_owned(),
        // Line by line, since collections get pasted together from files in different encodings.
        _ => bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(utf_8_or_latin).collect(),
    };
    // Joined files keep their byte order marks, and DOS ended a file with Ctrl-Z.
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}', '\0'], "")
}

fn utf_8_or_latin(line: &[u8]) -> std::borrow::Cow<'_, str> {
    let line = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line);
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Into::into)
}
