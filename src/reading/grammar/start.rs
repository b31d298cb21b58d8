//! The set position and set moves at the end of a challenge. Only the game's rules can read them,
//! so they are passed on as typed, letter case included.

use crate::chess::notation::Alphabet;
use crate::club::games::challenge::{SET_MOVES, SET_POSITION};

/// The word that the club knows for one that brings in a position or moves.
fn marker(word: &str) -> Option<&'static str> {
    let word = word.trim_matches(['-', ':', '=']).to_lowercase();
    let position = ["from", "fen", "position"].contains(&&word[..]).then_some(SET_POSITION);
    position.or(["moves", "opening"].contains(&&word[..]).then_some(SET_MOVES))
}

/// Whether a position or a list of moves could hold the word.
fn is_notation(word: &str) -> bool {
    let word = word.trim_matches(['"', ',', '.']);
    word.contains(|c: char| c.is_ascii_digit() || "/=-".contains(c))
        || word.chars().all(|c| "KQRBNPkqrbnpwWyY'".contains(c))
        || Alphabet::usual().seats.iter().any(|(name, _)| name.eq_ignore_ascii_case(word))
}

/// The words before the start, and those of the start with a marker before each part.
pub fn split_off<'a>(words: &[&'a str]) -> (Vec<&'a str>, Vec<&'a str>) {
    let words = words.iter().flat_map(|&word| match word.split_once('=') {
        Some((key, value)) if marker(key).is_some() && !value.is_empty() => vec![key, value],
        _ => vec![word],
    });
    let mut head: Vec<&str> = words.collect();
    // Rows need no word before them. A clock has one slash at most.
    let begins = |&at: &usize| {
        let after = head[at..].iter().find(|word| marker(word).is_none());
        head[at].matches('/').count() > 1
            || marker(head[at]).is_some() && after.is_none_or(|word| is_notation(word))
    };
    let start = head.split_off((0..head.len()).find(begins).unwrap_or(head.len()));
    let unmarked = start.first().filter(|word| marker(word).is_none()).map(|_| SET_POSITION);
    let marked = start.into_iter().map(|word| marker(word).unwrap_or(word));
    (head, unmarked.into_iter().chain(marked).collect())
}

pub fn has_start(challenge: &[String]) -> bool {
    challenge.iter().any(|word| word == SET_POSITION || word == SET_MOVES)
}

/// Whether a line goes on with the start of the challenge above it. People break a long position
/// where they please, and a line that was left out could change the game with no sign.
pub fn continues_start(challenge: &[String], line: &str) -> bool {
    let words: Vec<&str> = line.split(' ').collect();
    let begins = || split_off(&words).0.is_empty() && line != SET_MOVES && line != "fen";
    let is_rule = line.starts_with("--") && !line.contains(char::is_alphanumeric);
    let fits = |word: &&str| marker(word).is_some() || is_notation(word);
    match has_start(challenge) {
        true => words.first().is_some_and(fits) && !is_rule,
        false => begins() && words.iter().all(fits),
    }
}
