//! Ways of moving on an ordinary board, in Ralph Betza's notation.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Stride;
use super::way_words;

/// Each leap's letter, and how far it goes along and across.
pub(super) const LEAPS: [(char, (i8, i8)); 9] = [
    ('W', (1, 0)),
    ('F', (1, 1)),
    ('D', (2, 0)),
    ('N', (2, 1)),
    ('A', (2, 2)),
    ('H', (3, 0)),
    ('C', (3, 1)),
    ('Z', (3, 2)),
    ('G', (3, 3)),
];

/// The most squares that a man can cross on an ordinary board.
const SPAN: u8 = 7;

/// How a kind of man moves and captures. Ways are equal when they allow the same leaps the same number of times on
/// an ordinary board, however they were written: `RB` is `Q`, and `R7` is `R`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Way {
    /// For each of [`LEAPS`], how many times in a line it may be made.
    moves: [u8; 9],
    captures: [u8; 9],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WayError {
    #[error(
        "no way of moving was given; write one in words, like rook+knight, or in Betza notation, like RN"
    )]
    Empty,
    #[error(
        "\"{0}\" is not a piece that I know; use king, queen, rook, bishop, knight or pawn, or Betza's capitals"
    )]
    Word(String),
    #[error(
        "\"{0}\" means nothing here; the letters are W F D N A H C Z G K R B Q, with m or c before one"
    )]
    Letter(char),
    #[error("\"{0}\" must be followed by a capital letter, as in mWcF")]
    Prefix(char),
    #[error("a number of leaps is one digit from 1 to 7, after a letter, as in R2")]
    Number,
    #[error("only a single leap can be doubled, as in NN, and {0} is not one")]
    Doubled(char),
}

/// Whether part of a way is for moving, for capturing or for both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Both,
    Move,
    Capture,
}

/// One term of a way's canonical form.
pub(super) struct Part {
    pub used: Use,
    pub letter: char,
    /// How many leaps, where the letter alone would say otherwise.
    pub range: Range,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Range {
    AsTheLetter,
    UpTo(u8),
    Unlimited,
}

impl Way {
    /// Reads Betza notation, or names of pieces joined by `+`, or a mixture.
    pub fn parse(text: &str) -> Result<Way, WayError> {
        let mut way = Way::default();
        for term in way_words::terms(text) {
            match way_words::betza_for(term) {
                Some(betza) => way.add_betza(betza)?,
                None => way.add_betza(term).map_err(|error| way_words::blame(term, error))?,
            }
        }
        if way == Way::default() { Err(WayError::Empty) } else { Ok(way) }
    }

    /// Whether a man can move to, and whether he can capture on, the square this far off on an empty board.
    pub fn reach(&self, dx: i32, dy: i32) -> (bool, bool) {
        let wanted =
            (dx.unsigned_abs().max(dy.unsigned_abs()), dx.unsigned_abs().min(dy.unsigned_abs()));
        let reaches = |ranges: [u8; 9]| {
            LEAPS.iter().zip(ranges).any(|(&(_, (long, short)), range)| {
                (1..=u32::from(range))
                    .any(|leaps| (long as u32 * leaps, short as u32 * leaps) == wanted)
            })
        };
        (reaches(self.moves), reaches(self.captures))
    }

    /// In plain words, to follow the name of a man: "moves as a rook or as a knight".
    pub fn describe(&self) -> String {
        way_words::describe(&self.parts())
    }

    pub fn strides(&self) -> Vec<Stride> {
        let used = (0..LEAPS.len()).filter(|&leap| self.moves[leap] > 0 || self.captures[leap] > 0);
        used.flat_map(|leap| {
            Stride::every_way(LEAPS[leap].1, self.moves[leap], self.captures[leap])
        })
        .collect()
    }

    fn add_betza(&mut self, text: &str) -> Result<(), WayError> {
        let mut rest = text.chars().peekable();
        while let Some(first) = rest.next() {
            let (used, letter) = match first {
                'm' | 'c' => {
                    let letter =
                        rest.next_if(char::is_ascii_uppercase).ok_or(WayError::Prefix(first))?;
                    (if first == 'm' { Use::Move } else { Use::Capture }, letter)
                }
                '0'..='9' => return Err(WayError::Number),
                _ => (Use::Both, first),
            };
            let single = LEAPS.iter().position(|&(own, _)| own == letter);
            let (leaps, mut range) = match letter {
                'K' => (0..2, 1),
                'Q' => (0..2, SPAN),
                'R' => (0..1, SPAN),
                'B' => (1..2, SPAN),
                _ => single.map(|leap| (leap..leap + 1, 1)).ok_or(WayError::Letter(letter))?,
            };
            if rest.next_if_eq(&letter).is_some() {
                range = single.map(|_| SPAN).ok_or(WayError::Doubled(letter))?;
            }
            if let Some(digit) = rest.next_if(|digit| ('1'..='7').contains(digit)) {
                range = digit as u8 - b'0';
            }
            leaps.for_each(|leap| self.allow(used, leap, range));
        }
        Ok(())
    }

    fn allow(&mut self, used: Use, leap: usize, range: u8) {
        let range = range.min(most(leap));
        if used != Use::Capture {
            self.moves[leap] = self.moves[leap].max(range);
        }
        if used != Use::Move {
            self.captures[leap] = self.captures[leap].max(range);
        }
    }

    fn parts(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        for used in [Use::Both, Use::Move, Use::Capture] {
            let mut ranges: [u8; 9] =
                std::array::from_fn(|leap| match (used, self.moves[leap], self.captures[leap]) {
                    (Use::Both, moves, captures) => moves.min(captures),
                    (Use::Move, moves, captures) if moves > captures => moves,
                    (Use::Capture, moves, captures) if captures > moves => captures,
                    _ => 0,
                });
            let slide = |range| if range == SPAN { Range::AsTheLetter } else { Range::UpTo(range) };
            if ranges[0] == ranges[1] && ranges[0] > 0 {
                let (letter, range) = if ranges[0] == 1 {
                    ('K', Range::AsTheLetter)
                } else {
                    ('Q', slide(ranges[0]))
                };
                parts.push(Part { used, letter, range });
                ranges[..2].fill(0);
            }
            for (leap, letter) in [(0, 'R'), (1, 'B')] {
                if ranges[leap] > 1 {
                    parts.push(Part {
                        used,
                        letter,
                        range: slide(std::mem::take(&mut ranges[leap])),
                    });
                }
            }
            for (leap, range) in ranges.into_iter().enumerate().filter(|&(_, range)| range > 0) {
                let range = match range {
                    1 => Range::AsTheLetter,
                    _ if range == most(leap) => Range::Unlimited,
                    _ => Range::UpTo(range),
                };
                parts.push(Part { used, letter: LEAPS[leap].0, range });
            }
        }
        parts
    }
}

/// How many times a leap fits on the board in a line.
fn most(leap: usize) -> u8 {
    SPAN / LEAPS[leap].1.0.unsigned_abs()
}

/// Canonical Betza notation.
impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Part { used, letter, range } in self.parts() {
            let prefix = match used {
                Use::Both => "",
                Use::Move => "m",
                Use::Capture => "c",
            };
            match range {
                Range::AsTheLetter => write!(f, "{prefix}{letter}")?,
                Range::UpTo(leaps) => write!(f, "{prefix}{letter}{leaps}")?,
                Range::Unlimited => write!(f, "{prefix}{letter}{letter}")?,
            }
        }
        Ok(())
    }
}

impl Serialize for Way {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Way {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Way, D::Error> {
        Way::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
