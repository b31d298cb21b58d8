//! Chessmen.

use serde::{Deserialize, Serialize};

use super::seat::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

impl Kind {
    pub const ALL: [Kind; 6] =
        [Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight, Kind::Pawn];

    /// What a pawn can become.
    pub const PROMOTIONS: [Kind; 4] = [Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight];

    /// The English capital.
    pub fn letter(self) -> char {
        ['K', 'Q', 'R', 'B', 'N', 'P'][self.index()]
    }

    /// As it is typed in commands and options, and as messages select on it.
    pub fn keyword(self) -> &'static str {
        ["king", "queen", "rook", "bishop", "knight", "pawn"][self.index()]
    }

    /// The kind with this letter, keyword or plural, in any case.
    pub fn named(word: &str) -> Option<Kind> {
        let word = word.trim().to_ascii_lowercase();
        Kind::ALL.into_iter().find(|kind| {
            word.chars().eq([kind.letter().to_ascii_lowercase()])
                || word.strip_suffix('s').unwrap_or(&word) == kind.keyword()
        })
    }

    /// The kind with exactly this capital.
    pub fn lettered(letter: char) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    /// Its place in [`Kind::ALL`].
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Man {
    pub seat: Seat,
    pub kind: Kind,
}

/// What stands on a square, in one byte: 0 for nothing, else `8 * seat + kind + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(u8);

impl Cell {
    pub const EMPTY: Cell = Cell(0);
    pub const COUNT: usize = 32;

    #[inline]
    pub fn of(seat: Seat, kind: Kind) -> Cell {
        Cell((seat.index() * 8 + kind.index() + 1) as u8)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Cell::COUNT
    }

    #[inline]
    pub fn man(self) -> Option<Man> {
        let kind = *Kind::ALL.get((self.index() % 8).wrapping_sub(1))?;
        Some(Man { seat: Seat::new(self.index() / 8), kind })
    }
}

/// A set of sorts of men, such as "every enemy but the kings", that a cell is tested against in one step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Men(u32);

impl Men {
    const KINGS: u32 = 0x0202_0202;
    const PAWNS: u32 = 0x4040_4040;

    #[inline]
    pub fn of(seats: Seats) -> Men {
        // Spreads the four seat bits eight apart, then fills in each seat's six kinds.
        let spread = (u32::from(seats.bits()) * 0x0020_4081) & 0x0101_0101;
        Men(spread * 0x7e)
    }

    #[inline]
    pub fn army(seat: Seat) -> Men {
        Men(0x7e << (8 * seat.index()))
    }

    #[inline]
    pub fn only(seat: Seat, kind: Kind) -> Men {
        Men(1 << Cell::of(seat, kind).index())
    }

    #[inline]
    pub fn but_kings(self) -> Men {
        Men(self.0 & !Men::KINGS)
    }

    #[inline]
    pub fn pawns(self) -> Men {
        Men(self.0 & Men::PAWNS)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 != 0
    }
}
