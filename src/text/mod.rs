//! Text as people type and save it, and how it is made safe to show.

pub mod address;
pub mod fold;
pub mod names;
pub mod person;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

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

/// Whether the character could break a line, move a terminal's cursor or turn the words around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with a single space for each run of spaces and control characters.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c| c == ' ' || is_control(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// As [`one_line`], for text that is to be understood: every kind of space is a plain one, and a mark that a
/// keyboard has left inside a word does not split it.
pub fn tidy(text: &str) -> String {
    let is_shown = |&c: &char| !is_control(c) && !matches!(c, '\u{feff}' | '\u{fffc}');
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    one_line(&spaced.filter(is_shown).collect::<String>())
}

/// The text with its lines and tabs, and a visible mark for every other control character.
pub fn printable(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|c| is_control(c) && c != '\n' && c != '\t', "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_character_gets_through() {
        let text = " a\u{a0}b \r\n\tc\u{1b}d\u{202e}e\u{2066}\u{2028}";
        assert_eq!(one_line(text), "a\u{a0}b c d e");
        assert_eq!(tidy(text), "a b cde");
        assert_eq!(printable(text), " a\u{a0}b \n\tc\u{fffd}d\u{fffd}e\u{fffd}\u{fffd}");
    }
}
