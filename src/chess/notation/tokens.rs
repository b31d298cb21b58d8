//! The small pieces that written moves are made of.

use super::{Alphabet, Notation};
use crate::chess::rules::{Kind, ManSpec};

/// No move is longer, however wordy.
const LONGEST: usize = 80;

/// How well a reading fits the spelling. A reading is as good as its worst part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    #[default]
    Exact,
    /// Only if case is ignored, or with English letters from a player who has chosen German.
    Loose,
    /// Only with German letters, from a player who has not chosen them.
    Foreign,
}

impl Fit {
    pub fn exact_if(is_exact: bool) -> Fit {
        if is_exact { Fit::Exact } else { Fit::Loose }
    }
}

/// One way to read the start of a text, and the rest of that text.
pub type ParsedPrefix<'a, T> = (T, Fit, &'a str);

/// The men that a text may name, and the notation that its writer has chosen.
#[derive(Clone, Copy)]
pub struct Letters<'a> {
    pub men: &'a [ManSpec],
    pub setting: Notation,
}

impl Letters<'_> {
    pub fn usual(setting: Notation) -> Letters<'static> {
        Letters { men: &Alphabet::usual().men, setting }
    }
}

pub const GERMAN_LETTERS: [(char, Kind); 5] = [
    ('K', Kind::KING),
    ('D', Kind::QUEEN),
    ('T', Kind::ROOK),
    ('L', Kind::BISHOP),
    ('S', Kind::KNIGHT),
];

/// The text in ASCII, with single spaces, and with signs for the words that join squares. `None` if it has
/// something that no move has.
pub fn normalise(text: &str) -> Option<String> {
    let mut ascii = String::new();
    for c in text.trim().chars().take(LONGEST + 1) {
        match c {
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2192}' => ascii.push('-'),
            '\u{d7}' | '\u{2715}' => ascii.push('x'),
            '\u{2026}' => ascii.push_str("..."),
            '\u{2020}' | '\u{2021}' => ascii.push('+'),
            // Emoji selectors, and marks of width and direction, are invisible to whoever typed them.
            '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{feff}'
            | '\u{ad}' => {}
            // Full-width forms, from East Asian keyboards.
            '\u{ff01}'..='\u{ff5e}' => ascii.extend(char::from_u32(u32::from(c) - 0xfee0)),
            _ if c.is_whitespace() => ascii.push(' '),
            _ if c.is_ascii_graphic() => ascii.push(c),
            _ => ascii.extend([figurine(c)?.keyword()?, " "]),
        }
    }
    let ascii = ascii.replace("->", "-").replace("--", "-");
    // `@e4` drops a pawn, but "on e4" is prose.
    let signed = |(at, word)| sign_for(word).filter(|&it| at > 0 || it != "@").unwrap_or(word);
    let words: Vec<&str> = ascii.split_whitespace().enumerate().map(signed).collect();
    text.trim().chars().nth(LONGEST).is_none().then(|| words.join(" "))
}

pub fn sign_for(word: &str) -> Option<&'static str> {
    let signs = [("to", "-"), ("takes", "x"), ("captures", "x"), ("on", "@"), ("at", "@")];
    signs.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, sign)| sign)
}

/// Unicode has the six white men in the order of [`Kind::ORDINARY`], and then the six black.
fn figurine(c: char) -> Option<Kind> {
    ('\u{2654}'..='\u{265f}').position(|own| own == c).map(|index| Kind::ORDINARY[index % 6])
}

/// The text after `word`, in any case.
pub fn after<'a>(text: &'a str, word: &str) -> Option<(Fit, &'a str)> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some((Fit::exact_if(start == word), rest))
}

/// The text before `word`, in any case.
pub fn before<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
    end.eq_ignore_ascii_case(word).then_some(rest)
}

pub fn first_letter(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    Some((chars.next().filter(char::is_ascii_alphabetic)?, chars.as_str()))
}

/// A number of up to `most` digits.
pub fn number(text: &str, most: usize) -> Option<(usize, &str)> {
    let (digits, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    (digits.len() <= most).then_some((digits.parse().ok()?, rest))
}

/// Every way to read the start of the text as a kind of man. A game's own letters and names come before all others.
pub fn kinds<'a>(text: &'a str, Letters { men, setting }: Letters) -> Vec<ParsedPrefix<'a, Kind>> {
    let in_german = setting == Notation::German;
    let mut found = Vec::new();
    for man in men {
        let name = man.keyword().or(man.names.get("en").map(String::as_str));
        // In `Oxf3` the letter O comes before a man who is called "ox".
        let fit = |rest: &str| Fit::exact_if(!rest.starts_with(char::is_alphanumeric));
        found.extend(
            name.and_then(|it| after(text, it)).map(|(_, rest)| (man.kind, fit(rest), rest)),
        );
    }
    let is_ordinary = |kind| men.iter().any(|man| man.kind == kind && man.keyword().is_some());
    let knight = after(text, "Kt").filter(|_| is_ordinary(Kind::KNIGHT));
    found.extend(knight.map(|(fit, rest)| (Kind::KNIGHT, fit, rest)));
    if let Some((letter, rest)) = first_letter(text) {
        let capital = letter.to_ascii_uppercase();
        let fit = Fit::exact_if(letter.is_ascii_uppercase());
        let has_it =
            |man: &&ManSpec| man.kind.letter() == capital || man.also_written == Some(capital);
        let own = men.iter().find(has_it).map(|man| man.kind);
        if let Some(kind) = own {
            found.push((kind, if in_german && is_ordinary(kind) { Fit::Loose } else { fit }, rest));
        }
        let german = GERMAN_LETTERS
            .iter()
            .filter(|it| it.0 == capital && is_ordinary(it.1) && own.is_none_or(|own| own == it.1));
        found.extend(
            german.map(|&(_, kind)| (kind, if in_german { fit } else { Fit::Foreign }, rest)),
        );
    }
    found
}

/// Reads all that follows a move's last square: nothing, or `=Q`, `Q`, `(Q)` or `/Q`. Case does not count, since a
/// letter here can only be a piece.
pub fn promotion(text: &str, letters: Letters) -> Option<(Option<Kind>, Fit)> {
    let text = text.trim_start();
    if text.is_empty() {
        return Some((None, Fit::Exact));
    }
    let bracketed = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let piece = bracketed.unwrap_or(text).trim_start_matches(['=', '/']).trim();
    let (kind, fit, _) = kinds(piece, letters).into_iter().find(|(_, _, rest)| rest.is_empty())?;
    Some((Some(kind), if fit == Fit::Foreign { fit } else { Fit::Exact }))
}
