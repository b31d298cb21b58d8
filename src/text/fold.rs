//! Undoing what keyboards and mail programs do to plain characters.

use unicode_normalization::UnicodeNormalization;

use super::tidy;

/// The text as it is recognised: tidy, with one kind of dash and quote, and nothing wide or invisible.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return tidy(text);
    }
    let mut out = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !invisible(c)).nfkc() {
        out.push(match c {
            '\u{2010}'..='\u{2015}'
            | '\u{2212}'
            | '\u{2043}'
            | '\u{2500}'
            | '\u{2501}'
            | '\u{2796}' => '-',
            '\u{2e3a}' | '\u{2e3b}' | '\u{58a}' | '\u{5be}' | '\u{2d7}' => '-',
            // A Japanese keyboard's hyphen key gives the long-vowel mark.
            '\u{30fc}' if out.ends_with(|last: char| last.is_ascii()) => '-',
            '\u{2018}' | '\u{2019}' | '\u{201a}' => '\'',
            '\u{201c}' | '\u{201d}' | '\u{201e}' | '«' | '»' | '「' | '」' => '"',
            '。' => '.',
            '、' | '،' => ',',
            '؟' => '?',
            // Arabic and Persian digits, whose last four bits are their value.
            '٠'..='٩' | '۰'..='۹' => char::from(b'0' + (c as u8 & 0xf)),
            '×' | '✕' => 'x',
            other => other,
        });
    }
    tidy(&out)
}

fn invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Whether `phrase` stands in `text` as whole words. Both are in lower case.
pub fn mentions(text: &str, phrase: &str) -> bool {
    // Scripts from Thai onwards put no space between words.
    let joins = |c: Option<char>| c.is_some_and(|c| c.is_alphabetic() && c < '\u{e00}');
    text.match_indices(phrase).any(|(at, _)| {
        let glued_before = joins(text[..at].chars().next_back()) && joins(phrase.chars().next());
        let glued_after =
            joins(text[at + phrase.len()..].chars().next()) && joins(phrase.chars().next_back());
        !glued_before && !glued_after
    })
}

/// At most `limit` characters from the start.
pub fn clip(text: &str, limit: usize) -> &str {
    text.char_indices().nth(limit).map_or(text, |(at, _)| &text[..at])
}

/// As [`clip`], with dots to show where it was cut.
pub fn shortened(text: &str, limit: usize) -> String {
    let start = clip(text, limit);
    if start.len() == text.len() { text.into() } else { format!("{start}...") }
}
