//! Ways of moving in plain words.

use super::WayError;
use super::way::{LEAPS, Part, Range, Use};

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
pub(super) fn blame(term: &str, error: WayError) -> WayError {
    let is_word = term.chars().count() > 1 && term.chars().skip(1).all(char::is_lowercase);
    if is_word { WayError::Word(term.chars().take(24).collect()) } else { error }
}

pub(super) fn describe(parts: &[Part]) -> String {
    let list = |used| {
        parts.iter().filter(|part| part.used == used).map(phrase).collect::<Vec<_>>().join(" or ")
    };
    let (both, moves, captures) = (list(Use::Both), list(Use::Move), list(Use::Capture));
    match (both.as_str(), moves.as_str(), captures.as_str()) {
        (both, "", "") => format!("moves {both}"),
        ("", moves, "") => format!("moves {moves}, and never captures"),
        ("", "", captures) => format!("captures {captures}, and never moves otherwise"),
        ("", moves, captures) => format!("moves {moves}, but captures {captures}"),
        (both, moves, "") => format!("moves {both}; also, without capturing, {moves}"),
        (both, "", captures) => format!("moves {both}; also, only to capture, {captures}"),
        (both, moves, captures) => {
            format!(
                "moves {both}; also, without capturing, {moves}; and, only to capture, {captures}"
            )
        }
    }
}

fn phrase(part: &Part) -> String {
    let (long, short) =
        LEAPS.iter().find(|&&(letter, _)| letter == part.letter).map_or((1, 0), |&(_, leap)| leap);
    let single = match part.letter {
        'K' => "as a king".into(),
        'Q' => "as a queen".into(),
        'R' => "as a rook".into(),
        'B' => "as a bishop".into(),
        'N' => "as a knight".into(),
        'W' => "one square straight".into(),
        'F' => "one square diagonally".into(),
        _ if short == 0 => format!("by a leap of {long} squares straight"),
        _ if short == long => format!("by a leap of {long} squares diagonally"),
        _ => format!("by a leap of {long} squares along and {short} across"),
    };
    match part.range {
        Range::AsTheLetter => single,
        Range::UpTo(squares) if "QRB".contains(part.letter) => {
            format!("{single} (up to {squares} squares)")
        }
        Range::UpTo(leaps) => format!("{single} (up to {leaps} leaps in a line)"),
        Range::Unlimited => format!("{single} (repeated in a line until blocked)"),
    }
}
