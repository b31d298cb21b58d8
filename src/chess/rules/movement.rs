//! The ways of moving that players can agree on: those of an ordinary board that are the same in all directions.

use std::fmt;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::betza::LEAPS;
use super::{Betza, Board, Stride, deltas};

/// The most squares that a man can cross on an ordinary board.
const SPAN: u8 = 7;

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

/// How a kind of man moves and captures. Ways are equal when they allow the same leaps the same number of times on
/// an ordinary board, however they were written: `RB` is `Q`, and `R7` is `R`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Movement {
    /// For each of [`LEAPS`], how many times in a line it may be made.
    moves: [u8; 9],
    captures: [u8; 9],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovementError {
    Empty,
    Word(String),
    Letter(char),
    Prefix(char),
    Number,
    Doubled(char),
    Brackets,
    /// A small letter that does not suit its leap.
    Unfit(char),
}

/// Whether part of a way is for moving, for capturing or for both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MovementUse {
    Both,
    Move,
    Capture,
}

/// One term of a way's canonical form.
pub struct MovementPart {
    pub used: MovementUse,
    pub letter: char,
    /// How many leaps, where the letter alone would say otherwise.
    pub range: MovementRange,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MovementRange {
    AsTheLetter,
    UpTo(u8),
    Unlimited,
}

impl Movement {
    /// Reads Betza notation, or names of pieces joined by `+`, or a mixture.
    pub fn parse(text: &str) -> Result<Movement, MovementError> {
        let mut way = Movement::default();
        for term in terms(text) {
            match betza_for(term) {
                Some(betza) => way.add_betza(betza)?,
                None => way.add_betza(term).map_err(|error| blame(term, error))?,
            }
        }
        if way == Movement::default() { Err(MovementError::Empty) } else { Ok(way) }
    }

    /// Whether the word is the name of a piece, such as "camel".
    pub fn is_named(word: &str) -> bool {
        betza_for(word).is_some()
    }

    /// Every leap that a way can use, as far along and across, with how often in a line this one
    /// may make it to move and to capture. Links to the board page rely on their order.
    pub fn leaps(&self) -> [((i8, i8), u8, u8); LEAPS.len()] {
        std::array::from_fn(|leap| (LEAPS[leap].1, self.moves[leap], self.captures[leap]))
    }

    pub fn betza(&self) -> Betza {
        Betza::parse(&self.to_string()).unwrap_or_default()
    }

    pub fn strides(&self, board: &Board) -> Vec<Stride> {
        let used = self.leaps().into_iter().filter(|&(_, moves, captures)| moves + captures > 0);
        let every_way = |((x, y), moves, captures)| {
            let stride = move |delta| Stride::plain(delta, moves, captures, board);
            deltas([x, y, 0, 0], 2).into_iter().map(stride)
        };
        used.flat_map(every_way).collect()
    }

    /// Only the part of the notation that treats all directions alike.
    fn add_betza(&mut self, text: &str) -> Result<(), MovementError> {
        let is_foreign =
            |c: &char| !c.is_ascii_uppercase() && !c.is_ascii_digit() && !"mc".contains(*c);
        if let Some(letter) = text.chars().find(is_foreign) {
            return Err(MovementError::Letter(letter));
        }
        for term in Betza::parse(text)?.0 {
            if let [first, _, ..] = *term.prefixes.as_bytes() {
                return Err(MovementError::Prefix(first.into()));
            }
            let [x, y, ..] = term.leap;
            let leap = LEAPS.iter().position(|it| it.1 == (x, y)).unwrap_or_default();
            if (SPAN + 1..Stride::FAR).contains(&term.range) {
                return Err(MovementError::Number);
            }
            let (moves, captures) = term.ranges();
            self.moves[leap] = self.moves[leap].max(moves.min(most(leap)));
            self.captures[leap] = self.captures[leap].max(captures.min(most(leap)));
        }
        Ok(())
    }

    pub fn parts(&self) -> Vec<MovementPart> {
        let mut parts = Vec::new();
        for used in [MovementUse::Both, MovementUse::Move, MovementUse::Capture] {
            let mut ranges: [u8; 9] =
                std::array::from_fn(|leap| match (used, self.moves[leap], self.captures[leap]) {
                    (MovementUse::Both, moves, captures) => moves.min(captures),
                    (MovementUse::Move, moves, captures) if moves > captures => moves,
                    (MovementUse::Capture, moves, captures) if captures > moves => captures,
                    _ => 0,
                });
            let slide = |range| {
                if range == SPAN { MovementRange::AsTheLetter } else { MovementRange::UpTo(range) }
            };
            let mut add = |letter, range| parts.push(MovementPart { used, letter, range });
            if ranges[0] == ranges[1] && ranges[0] > 0 {
                match ranges[0] {
                    1 => add('K', MovementRange::AsTheLetter),
                    range => add('Q', slide(range)),
                }
                ranges[..2].fill(0);
            }
            for (leap, letter) in [(0, 'R'), (1, 'B')] {
                if ranges[leap] > 1 {
                    add(letter, slide(std::mem::take(&mut ranges[leap])));
                }
            }
            for (leap, range) in ranges.into_iter().enumerate().filter(|&(_, range)| range > 0) {
                let range = match range {
                    1 => MovementRange::AsTheLetter,
                    _ if range == most(leap) => MovementRange::Unlimited,
                    _ => MovementRange::UpTo(range),
                };
                add(LEAPS[leap].0, range);
            }
        }
        parts
    }
}

/// The names and Betza strings in a text, without whatever joins them.
fn terms(text: &str) -> impl Iterator<Item = &str> {
    let joins = |word: &str| ["", "and", "or", "plus", "a", "an", "as", "like"].contains(&word);
    text.split(|c: char| c.is_whitespace() || "+/&,".contains(c)).filter(move |word| !joins(word))
}

fn betza_for(word: &str) -> Option<&'static str> {
    let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
    let names = |name: &str| name.eq_ignore_ascii_case(word) || name.eq_ignore_ascii_case(singular);
    PIECES.iter().find(|(name, _)| names(name)).map(|&(_, betza)| betza)
}

/// A term that reads like a word is refused as one, not for its first odd letter.
fn blame(term: &str, error: MovementError) -> MovementError {
    let is_word = term.chars().count() > 1 && term.chars().skip(1).all(char::is_lowercase);
    if is_word { MovementError::Word(term.chars().take(24).collect()) } else { error }
}

/// How many times a leap fits on the board in a line.
fn most(leap: usize) -> u8 {
    SPAN / LEAPS[leap].1.0.unsigned_abs()
}

/// Canonical Betza notation.
impl fmt::Display for Movement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for MovementPart { used, letter, range } in self.parts() {
            let prefix = match used {
                MovementUse::Both => "",
                MovementUse::Move => "m",
                MovementUse::Capture => "c",
            };
            match range {
                MovementRange::AsTheLetter => write!(f, "{prefix}{letter}")?,
                MovementRange::UpTo(leaps) => write!(f, "{prefix}{letter}{leaps}")?,
                MovementRange::Unlimited => write!(f, "{prefix}{letter}{letter}")?,
            }
        }
        Ok(())
    }
}

impl Serialize for Movement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Movement {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Movement, D::Error> {
        let text = String::deserialize(deserializer)?;
        Movement::parse(&text).map_err(|_| D::Error::invalid_value(Unexpected::Str(&text), &"Way"))
    }
}
