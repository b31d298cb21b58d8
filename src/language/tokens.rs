//! A folded line as words and marks.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub struct Token {
    pub span: Range<usize>,
    /// In lower case, without accents.
    pub key: String,
    pub is_word: bool,
}

impl Token {
    pub fn is_number(&self) -> bool {
        self.key.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn touches(&self, next: &Token) -> bool {
        self.span.end == next.span.start
    }
}

pub fn tokens(text: &str) -> Vec<Token> {
    let in_word = |c: char| c.is_alphanumeric() || ('♔'..='♟').contains(&c);
    // Scripts from Thai onwards put no space before a move.
    let is_unspaced = |c: char| c >= '\u{e00}' && c.is_alphabetic();
    let mut found = Vec::new();
    let mut chars = text.char_indices().peekable();
    while let Some((start, first)) = chars.next() {
        let goes_on = |&(at, c): &(usize, char)| {
            let is_apostrophe = c == '\'' && text[at + 1..].starts_with(char::is_alphabetic);
            in_word(first) && (is_apostrophe || in_word(c) && is_unspaced(c) == is_unspaced(first))
        };
        while chars.next_if(goes_on).is_some() {}
        let span = start..chars.peek().map_or(text.len(), |&(at, _)| at);
        let mut key = text[span.clone()].to_lowercase();
        if !key.is_ascii() && !is_unspaced(first) {
            key = key.nfd().filter(|&c| !is_combining_mark(c)).collect();
        }
        if !first.is_whitespace() && !key.is_empty() {
            found.push(Token { span, key, is_word: in_word(first) });
        }
    }
    found
}
