//! The letters that a language has for the men.

use crate::chess::notation::MoveForms;
use crate::chess::notation::Notation;
use crate::chess::rules::Kind;

/// In the order of [`Kind::ALL`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PieceLetters([char; 6]);

impl Default for PieceLetters {
    fn default() -> Self {
        Self(Kind::ALL.map(Kind::letter))
    }
}

impl PieceLetters {
    /// "K D T L S B"
    pub(super) fn parse(text: &str) -> Option<Self> {
        let letter = |word: &str| word.parse::<char>().ok().filter(|c| c.is_alphabetic());
        let all: Vec<char> = text.split_whitespace().map(letter).collect::<Option<_>>()?;
        let all_differ = all.iter().enumerate().all(|(at, c)| !all[..at].contains(c));
        all.try_into().ok().filter(|_| all_differ).map(Self)
    }

    pub fn of(self, kind: Kind) -> char {
        self.0[kind as usize]
    }

    /// A move in the notation that its reader has chosen. Only the algebraic ones change with his language.
    pub fn shown(self, forms: &MoveForms, notation: Notation) -> String {
        let text = forms.shown(notation);
        match notation != Notation::German && (text == forms.long || text == forms.short) {
            true => relettered(&text, forms.kind != Kind::Pawn, Self::default(), self),
            false => text,
        }
    }

    /// A move with English letters, in these.
    pub fn translated(self, text: &str) -> String {
        relettered(text, !starts_with_column(text), Self::default(), self)
    }

    /// A move with these letters, in the English ones.
    pub fn in_english(self, text: &str) -> String {
        relettered(text, !starts_with_column(text), self, Self::default())
    }
}

/// In TessChess a square starts with a capital, as in `Bb22-Bb23`. On a flat board `Bb11-c12` is a bishop's move.
fn starts_with_column(text: &str) -> bool {
    match text.as_bytes() {
        [b'A'..=b'D', b'a'..=b'd', b'1'..=b'4', b'1'..=b'4', rest @ ..] => {
            !matches!(rest, [b'-' | b'x', b'a'..=b'p', ..])
        }
        _ => false,
    }
}

/// A piece's letter stands first in a move, or after `=`. A pawn's is not written, and is left alone.
fn relettered(text: &str, starts_with_piece: bool, from: PieceLetters, to: PieceLetters) -> String {
    // `D4` and `D2-D4` are a pawn's moves, as a phone writes them.
    let is_file = text.chars().skip(1).take(2).map(|c| c.is_ascii_digit()).eq([true, false])
        && (text.len() == 2 || text.contains('-'));
    let is_move = text.contains(|c: char| c.is_ascii_digit()) && !text.contains('/');
    let mut is_piece = starts_with_piece && !is_file && text.len() > 2;
    let letter = |c: char| match std::mem::replace(&mut is_piece, c == '=') && is_move {
        true => from.0[..5].iter().position(|&own| own == c).map_or(c, |at| to.0[at]),
        false => c,
    };
    text.chars().map(letter).collect()
}
