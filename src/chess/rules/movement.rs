//! Ways of moving on an ordinary board, in Ralph Betza's notation.

use std::fmt;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Stride, movement_names};

/// Each leap's letter, and how far it goes along and across.
const LEAPS: [(char, (i8, i8)); 9] = [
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
        for term in movement_names::terms(text) {
            match movement_names::betza_for(term) {
                Some(betza) => way.add_betza(betza)?,
                None => way.add_betza(term).map_err(|error| movement_names::blame(term, error))?,
            }
        }
        if way == Movement::default() { Err(MovementError::Empty) } else { Ok(way) }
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

    /// Every leap that a way can use, as far along and across, with how often in a line this one
    /// may make it to move and to capture. Links to the board page rely on their order.
    pub fn leaps(&self) -> [((i8, i8), u8, u8); LEAPS.len()] {
        std::array::from_fn(|leap| (LEAPS[leap].1, self.moves[leap], self.captures[leap]))
    }

    pub fn strides(&self) -> Vec<Stride> {
        let used = self.leaps().into_iter().filter(|&(_, moves, captures)| moves + captures > 0);
        used.flat_map(|(leap, moves, captures)| Stride::every_way(leap, moves, captures)).collect()
    }

    fn add_betza(&mut self, text: &str) -> Result<(), MovementError> {
        let mut rest = text.chars().peekable();
        while let Some(first) = rest.next() {
            let (used, letter) = match first {
                'm' | 'c' => {
                    let letter = rest
                        .next_if(char::is_ascii_uppercase)
                        .ok_or(MovementError::Prefix(first))?;
                    (if first == 'm' { MovementUse::Move } else { MovementUse::Capture }, letter)
                }
                '0'..='9' => return Err(MovementError::Number),
                _ => (MovementUse::Both, first),
            };
            let single = LEAPS.iter().position(|&(own, _)| own == letter);
            let (leaps, mut range) = match letter {
                'K' => (0..2, 1),
                'Q' => (0..2, SPAN),
                'R' => (0..1, SPAN),
                'B' => (1..2, SPAN),
                _ => single.map(|leap| (leap..leap + 1, 1)).ok_or(MovementError::Letter(letter))?,
            };
            if rest.next_if_eq(&letter).is_some() {
                range = single.map(|_| SPAN).ok_or(MovementError::Doubled(letter))?;
            }
            if let Some(digit) = rest.next_if(|digit| ('1'..='7').contains(digit)) {
                range = digit as u8 - b'0';
            }
            leaps.for_each(|leap| self.allow(used, leap, range));
        }
        Ok(())
    }

    fn allow(&mut self, used: MovementUse, leap: usize, range: u8) {
        let range = range.min(most(leap));
        if used != MovementUse::Capture {
            self.moves[leap] = self.moves[leap].max(range);
        }
        if used != MovementUse::Move {
            self.captures[leap] = self.captures[leap].max(range);
        }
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
            if ranges[0] == ranges[1] && ranges[0] > 0 {
                let (letter, range) = if ranges[0] == 1 {
                    ('K', MovementRange::AsTheLetter)
                } else {
                    ('Q', slide(ranges[0]))
                };
                parts.push(MovementPart { used, letter, range });
                ranges[..2].fill(0);
            }
            for (leap, letter) in [(0, 'R'), (1, 'B')] {
                if ranges[leap] > 1 {
                    parts.push(MovementPart {
                        used,
                        letter,
                        range: slide(std::mem::take(&mut ranges[leap])),
                    });
                }
            }
            for (leap, range) in ranges.into_iter().enumerate().filter(|&(_, range)| range > 0) {
                let range = match range {
                    1 => MovementRange::AsTheLetter,
                    _ if range == most(leap) => MovementRange::Unlimited,
                    _ => MovementRange::UpTo(range),
                };
                parts.push(MovementPart { used, letter: LEAPS[leap].0, range });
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
