//! The letters that records in other languages have for the pieces.

use crate::text::capitalised;

/// A language's code, and its letters for king, queen, rook, bishop and knight.
pub const PIECE_LETTERS: [(&str, [&str; 5]); 9] = [
    ("en", ["K", "Q", "R", "B", "N"]),
    ("cs", ["K", "D", "V", "S", "J"]),
    ("de", ["K", "D", "T", "L", "S"]),
    ("es", ["R", "D", "T", "A", "C"]),
    ("fr", ["R", "D", "T", "F", "C"]),
    ("it", ["R", "D", "T", "A", "C"]),
    ("nl", ["K", "D", "T", "L", "P"]),
    ("pl", ["K", "H", "W", "G", "S"]),
    ("ru", ["Кр", "Ф", "Л", "С", "К"]),
];

/// The move in English letters. None if it has a capital that is not one of `letters`.
pub fn in_english(text: &str, letters: [&str; 5]) -> Option<String> {
    let english = PIECE_LETTERS[0].1;
    // Castling is the same everywhere, and only English records name the pawn.
    let same: &[&str] = if letters == english { &["O", "P"] } else { &["O"] };
    let pairs = letters.into_iter().zip(english).chain(same.iter().map(|&it| (it, it)));
    // Before another letter, these can only be pieces that were typed without a capital.
    let is_small = text.starts_with(['k', 'l', 'n', 'p', 'q', 'r', 's', 't'])
        && text.chars().nth(1).is_some_and(|c| ('a'..='h').contains(&c));
    let text = if is_small { &capitalised(text) } else { text };
    let (mut written, mut rest) = (String::new(), text);
    while let Some((before, from)) = rest.find(char::is_uppercase).map(|at| rest.split_at(at)) {
        let (own, letter) = pairs.clone().find(|(own, _)| from.starts_with(own))?;
        written.extend([before, letter]);
        rest = &from[own.len()..];
    }
    Some(written + rest)
}

/// A variation is not played through, so it stays as it is unless all those of the languages that can read it agree.
pub fn variation_in_english(text: &str, languages: &[[&str; 5]]) -> String {
    let read = |letters: &[&str; 5]| {
        let is_move = |word: &str| word.contains(|c: char| c.is_ascii_digit());
        let words = text.split_inclusive(' ');
        words
            .map(|word| if is_move(word) { in_english(word, *letters) } else { Some(word.into()) })
            .collect()
    };
    let mut readings: Vec<String> = languages.iter().filter_map(read).collect();
    readings.dedup();
    readings.pop().filter(|_| readings.is_empty()).unwrap_or_else(|| text.into())
}
