//! Reading a way of moving that is given by the names of pieces.

use super::MovementError;

/// The ordinary men, and the usual names of the best-known others.
const PIECES: [(&str, &str); 23] = [
    ("king", "K"),
    ("queen", "Q"),
    ("rook", "R"),
    ("bishop", "B"),
    ("knight", "N"),
    ("pawn", "mWcF"),
    ("wazir", "W"),
    ("ferz", "F"),
    ("fers", "F"),
    ("dabbaba", "D"),
    ("alfil", "A"),
    ("elephant", "A"),
    ("threeleaper", "H"),
    ("camel", "C"),
    ("zebra", "Z"),
    ("tripper", "G"),
    ("nightrider", "NN"),
    ("knightrider", "NN"),
    ("amazon", "QN"),
    ("chancellor", "RN"),
    ("empress", "RN"),
    ("archbishop", "BN"),
    ("princess", "BN"),
];

/// The names and Betza strings in a text, without whatever joins them.
pub(super) fn terms(text: &str) -> impl Iterator<Item = &str> {
    let joins = |word: &str| ["", "and", "or", "plus", "a", "an", "as", "like"].contains(&word);
    text.split(|c: char| c.is_whitespace() || "+/&,".contains(c)).filter(move |word| !joins(word))
}

pub(super) fn betza_for(word: &str) -> Option<&'static str> {
    let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
    let names = |name: &str| name.eq_ignore_ascii_case(word) || name.eq_ignore_ascii_case(singular);
    PIECES.iter().find(|(name, _)| names(name)).map(|&(_, betza)| betza)
}

/// A term that reads like a word is refused as one, not for its first odd letter.
pub(super) fn blame(term: &str, error: MovementError) -> MovementError {
    let is_word = term.chars().count() > 1 && term.chars().skip(1).all(char::is_lowercase);
    if is_word { MovementError::Word(term.chars().take(24).collect()) } else { error }
}
