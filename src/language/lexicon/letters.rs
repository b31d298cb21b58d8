//! The letters that a language has for the men.

use crate::chess::notation::{MoveForms, Notation};
use crate::chess::rules::{Kind, ManSpec};
use crate::language::Lexicon;

pub type Letters = [char; 6];

pub fn english() -> Letters {
    Kind::ORDINARY.map(Kind::letter)
}

/// "K D T L S B"
pub fn parse(text: &str) -> Option<Letters> {
    let letter = |word: &str| word.parse::<char>().ok().filter(|c| c.is_alphabetic());
    let all: Vec<char> = text.split_whitespace().map(letter).collect::<Option<_>>()?;
    let all_differ = all.iter().enumerate().all(|(at, c)| !all[..at].contains(c));
    all.try_into().ok().filter(|_| all_differ)
}

/// A game's own letters come first, so a language keeps its own only if none could be taken for another man's.
pub fn suit(letters: Letters, men: &[ManSpec]) -> bool {
    let is_own =
        |man: &ManSpec| man.kind.keyword().is_some() || letters.contains(&man.kind.letter());
    !men.iter().any(|man| man.keyword().is_none() && is_own(man))
}

impl Lexicon {
    pub fn has_own_letters(&self) -> bool {
        self.letters != english()
    }

    pub fn letter_of(&self, kind: Kind) -> char {
        self.letters.get(kind.index()).copied().unwrap_or(kind.letter())
    }

    /// A move in the notation that its reader has chosen. Only the algebraic ones change with his language.
    pub fn shown(&self, forms: &MoveForms, notation: Notation) -> String {
        let is_unfit =
            notation == Notation::German && !suit(['K', 'D', 'T', 'L', 'S', 'P'], &self.men);
        let notation = if is_unfit { Notation::Long } else { notation };
        let text = forms.shown(notation);
        match notation != Notation::German && (text == forms.long || text == forms.short) {
            true => relettered(&text, forms.kind != Kind::PAWN, english(), self.letters),
            false => text,
        }
    }

    /// A move with English letters, in these.
    pub fn played(&self, text: &str) -> String {
        relettered(text, !starts_with_column(text), english(), self.letters)
    }

    /// A move with these letters, in the English ones.
    pub fn move_in_english(&self, text: &str) -> String {
        self.move_in_english_on(text, false)
    }

    /// Only a board that is known to be flat shows that `Db12` is a queen's move.
    pub fn move_in_english_on(&self, text: &str, is_flat: bool) -> String {
        relettered(text, is_flat || !starts_with_column(text), self.letters, english())
    }

    /// The move by these letters and by the English ones, if each has its first letter for another man.
    pub fn both_readings(&self, text: &str, is_flat: bool) -> Option<[String; 2]> {
        let (number, body) = split_number(text);
        let first = body.chars().next().filter(|_| is_flat || !starts_with_column(body))?;
        let [own, usual] = [self.letters, english()].map(|it| it.iter().position(|&c| c == first));
        let (own, usual) = own.zip(usual).filter(|(own, usual)| own != usual)?;
        let rest = relettered(body, false, self.letters, english());
        let lettered = |at: usize| format!("{number}{}{}", Kind::ORDINARY[at].letter(), &rest[1..]);
        (is_move(body) && !starts_with_file(body)).then(|| [own, usual].map(lettered))
    }
}

/// In TessChess a square starts with a capital, as in `Bb22-Bb23`. On a flat board `Bb11-c12` is a bishop's move.
fn starts_with_column(text: &str) -> bool {
    match split_number(text).1.as_bytes() {
        [b'A'..=b'D', b'a'..=b'd', b'1'..=b'4', b'1'..=b'4', rest @ ..] => {
            !matches!(rest, [b'-' | b'x', b'a'..=b'p', ..])
        }
        _ => false,
    }
}

/// `D4` and `D2-D4` are a pawn's moves, as a phone writes them.
fn starts_with_file(body: &str) -> bool {
    let rest: Vec<char> = body.chars().skip(1).filter(|c| !"+#!?.,;".contains(*c)).collect();
    rest.first().is_some_and(char::is_ascii_digit)
        && rest.iter().find(|c| !c.is_ascii_digit()).is_none_or(|&c| c == '-')
}

fn is_move(body: &str) -> bool {
    body.contains(|c: char| c.is_ascii_digit()) && !body.contains('/')
}

/// The round's number in `2.Nf3`, and the rest.
fn split_number(text: &str) -> (&str, &str) {
    let body = text.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches('.');
    text.split_at(text.len() - body.len())
}

/// A piece's letter stands first in a move, or last as a promotion. A pawn's is not written, and is left alone.
fn relettered(text: &str, starts_with_piece: bool, from: Letters, to: Letters) -> String {
    let (number, body) = split_number(text);
    if from == to || !is_move(body) {
        return text.into();
    }
    let letter = |(at, c): (usize, char)| {
        let is_piece = match at {
            0 => starts_with_piece && !starts_with_file(body),
            _ => {
                body[..at].ends_with(|c: char| c == '=' || c.is_ascii_digit())
                    && !body[at + c.len_utf8()..].starts_with(char::is_alphanumeric)
            }
        };
        from[..5].iter().position(|&own| own == c && is_piece).map_or(c, |at| to[at])
    };
    number.chars().chain(body.char_indices().map(letter)).collect()
}
