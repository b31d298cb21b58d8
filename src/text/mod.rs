//! Text as people type and save it.

pub mod address;
mod clean;
pub mod fold;
pub mod names;
pub mod person;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use clean::{is_control, one_line, printable, tidy};

/// The text of a file, in whichever encoding it was saved. UTF-16 is known by its byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    likely_encoding(bytes).decode(bytes).0.into_owned()
}

pub fn likely_encoding(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
