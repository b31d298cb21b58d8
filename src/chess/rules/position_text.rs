//! A position as one line of text. Game logs hold these for good, so every later release must read them.
//!
//! ```text
//! aRNBQKBNR/PPPP1PPP//4P///bPPPPPPPP/RNBQKBNR b castle=a1,h1,a8,h8
//! ```
//!
//! The rows of the grid run from the bottom. A number skips empty cells, a capital is a man, and `a` to `d` says
//! whose men follow. Next comes the seat to move, and then whichever of these apply. Squares are named by the
//! grid, `a1` to `p16`, whatever the game calls them.
//!
//! | Field | Meaning |
//! |---|---|
//! | `castle=a1,h1` | the rooks that can still castle |
//! | `step=a:e2:e4:bd` | a long step, and the seats that may take the pawn en passant |
//! | `reserve=a:QRB` | a seat's reserve |
//! | `place=a:3` | how many men a seat has still to place |
//! | `checks=a:2` | how many checks a seat has given |
//! | `promoted=e8` | the men that go to the hand as pawns |
//! | `frozen=ac`, `left=b` | frozen armies; players who have left |

use std::fmt;
use std::str::FromStr;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::position::LongStep;
use super::seat::{MOST_SEATS, Seats};
use super::square::GRID;
use super::{Kind, Man, Position, Seat, Square, Squares};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.rows().trim_end_matches('/'), seat_letter(self.turn))?;
        for (field, squares) in [("castle", self.castling_rooks), ("promoted", self.promoted)] {
            if !squares.is_empty() {
                let names: Vec<String> = squares.iter().map(grid_name).collect();
                write!(f, " {field}={}", names.join(","))?;
            }
        }
        for seat in (0..MOST_SEATS).map(Seat::new) {
            let letter = seat_letter(seat);
            if self.checks_given(seat) > 0 {
                write!(f, " checks={letter}:{}", self.checks_given(seat))?;
            }
            if let Some(LongStep { from, to, open_to }) = self.long_steps[seat.index()] {
                let (from, to) = (grid_name(from), grid_name(to));
                write!(f, " step={letter}:{from}:{to}:{}", seat_letters(open_to))?;
            }
            let reserve: String = self.reserve(seat).into_iter().map(Kind::letter).collect();
            if !reserve.is_empty() {
                write!(f, " reserve={letter}:{reserve}")?;
            }
            if self.placements_left(seat) > 0 {
                write!(f, " place={letter}:{}", self.placements_left(seat))?;
            }
        }
        for (field, seats) in [("frozen", self.frozen), ("left", self.left)] {
            if !seats.is_empty() {
                write!(f, " {field}={}", seat_letters(seats))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    /// The part of the text that could not be read.
    type Err = String;

    fn from_str(text: &str) -> Result<Position, String> {
        let mut position = Position::empty();
        let mut fields = text.split(' ');
        let (rows, turn) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        position.read_rows(rows).ok_or(rows)?;
        position.turn = read_seat(turn).ok_or(turn)?;
        for field in fields {
            position.read_field(field).ok_or(field)?;
        }
        Ok(position)
    }
}

impl Position {
    fn rows(&self) -> String {
        let (mut text, mut owner) = (String::new(), None);
        for row in 0..GRID {
            let mut next = 0;
            for column in 0..GRID {
                let Some(man) = self.man_at(Square::new(column, row)) else { continue };
                if column > next {
                    text += &(column - next).to_string();
                }
                if owner.replace(man.seat) != Some(man.seat) {
                    text.push(seat_letter(man.seat));
                }
                text.push(man.kind.letter());
                next = column + 1;
            }
            text.push('/');
        }
        text
    }

    fn read_rows(&mut self, rows: &str) -> Option<()> {
        let mut owner = None;
        for (row, text) in rows.split('/').enumerate() {
            let (mut column, mut gap) = (0, 0);
            for letter in text.chars() {
                if let Some(digit) = letter.to_digit(10) {
                    gap = (gap * 10 + digit as usize).min(GRID);
                } else if let Some(kind) = Kind::lettered(letter) {
                    column += std::mem::take(&mut gap);
                    let square = (column < GRID && row < GRID).then(|| Square::new(column, row))?;
                    self.put(square, Man { seat: owner?, kind });
                    column += 1;
                } else {
                    owner = Some(lettered_seat(letter)?);
                }
            }
        }
        Some(())
    }

    fn read_field(&mut self, field: &str) -> Option<()> {
        let (name, value) = field.split_once('=')?;
        match (name, value.split(':').collect::<Vec<_>>().as_slice()) {
            ("castle", [rooks]) => self.castling_rooks = read_squares(rooks)?,
            ("step", [seat, from, to, open_to]) => {
                let (from, to) = (read_square(from)?, read_square(to)?);
                let step = LongStep { from, to, open_to: read_seats(open_to)? };
                self.long_steps[read_seat(seat)?.index()] = Some(step);
            }
            ("reserve", [seat, kinds]) => {
                for letter in kinds.chars() {
                    let count = &mut self.reserves[read_seat(seat)?.index()]
                        [Kind::lettered(letter)?.index()];
                    *count = count.checked_add(1)?;
                }
            }
            ("place", [seat, count]) => {
                self.placements[read_seat(seat)?.index()] = count.parse().ok()?
            }
            ("promoted", [men]) => self.promoted = read_squares(men)?,
            ("checks", [seat, count]) => {
                self.checks[read_seat(seat)?.index()] = count.parse().ok()?
            }
            ("frozen", [seats]) => self.frozen = read_seats(seats)?,
            ("left", [seats]) => self.left = read_seats(seats)?,
            _ => return None,
        }
        Some(())
    }
}

fn seat_letter(seat: Seat) -> char {
    ['a', 'b', 'c', 'd'][seat.index()]
}

fn seat_letters(seats: Seats) -> String {
    seats.iter().map(seat_letter).collect()
}

fn lettered_seat(letter: char) -> Option<Seat> {
    "abcd".find(letter).map(Seat::new)
}

fn read_seat(text: &str) -> Option<Seat> {
    lettered_seat(text.parse().ok()?)
}

fn read_seats(text: &str) -> Option<Seats> {
    text.chars().map(lettered_seat).collect()
}

fn grid_name(square: Square) -> String {
    format!("{}{}", char::from(b'a' + square.column() as u8), square.row() + 1)
}

fn read_square(text: &str) -> Option<Square> {
    let (file, rank) = text.split_at_checked(1)?;
    let row = rank.parse::<usize>().ok()?.checked_sub(1).filter(|&row| row < GRID)?;
    Some(Square::new("abcdefghijklmnop".find(file)?, row))
}

fn read_squares(text: &str) -> Option<Squares> {
    text.split(',').map(read_square).collect()
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let invalid = |part: String| D::Error::invalid_value(Unexpected::Str(&part), &"Position");
        String::deserialize(deserializer)?.parse().map_err(invalid)
    }
}
