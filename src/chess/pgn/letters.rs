//! The letters that records in other languages have for the pieces.

/// A language's code, and its letters for king, queen, rook, bishop and knight.
pub const PIECE_LETTERS: [(&str, [&str; 5]); 11] = [
    ("en", ["K", "Q", "R", "B", "N"]),
    ("cs", ["K", "D", "V", "S", "J"]),
    ("de", ["K", "D", "T", "L", "S"]),
    ("es", ["R", "D", "T", "A", "C"]),
    ("fi", ["K", "D", "T", "L", "R"]),
    ("fr", ["R", "D", "T", "F", "C"]),
    ("hu", ["K", "V", "B", "F", "H"]),
    ("nl", ["K", "D", "T", "L", "P"]),
    ("pl", ["K", "H", "W", "G", "S"]),
    ("pt", ["R", "D", "T", "B", "C"]),
    ("ru", ["Кр", "Ф", "Л", "С", "К"]),
];

/// The move in English letters. None if it has a capital that is not one of `letters`.
pub fn in_english(text: &str, letters: [&str; 5]) -> Option<String> {
    let english = PIECE_LETTERS[0].1;
    // Castling is the same everywhere, and only English records name the pawn.
    let same: &[&str] = if letters == english { &["O", "P"] } else { &["O"] };
    let pairs = letters.into_iter().zip(english).chain(same.iter().map(|&it| (it, it)));
    let (mut written, mut rest) = (String::new(), text);
    while let Some((before, from)) = rest.find(char::is_uppercase).map(|at| rest.split_at(at)) {
        let (own, letter) = pairs.clone().find(|(own, _)| from.starts_with(own))?;
        written.extend([before, letter]);
        rest = &from[own.len()..];
    }
    Some(written + rest)
}
