//! Chessmen.

use std::fmt;
use std::num::NonZeroU8;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::seat::{Seat, Seats};

/// The kinds are numbered in this order, in stored keys and in links.
const LETTERS: &[u8; Kind::COUNT] = b"KQRBNPACDEFGHIJLMOSTUVWXYZ";
const KEYWORDS: [&str; 6] = ["king", "queen", "rook", "bishop", "knight", "pawn"];

/// A kind of man is his letter. What he is called and how he moves are his game's to say, but the king of every game
/// is K, and the man whose letter is left out of moves is P.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(NonZeroU8);

impl Kind {
    pub const COUNT: usize = 26;
    pub const KING: Kind = Kind::numbered(0);
    pub const QUEEN: Kind = Kind::numbered(1);
    pub const ROOK: Kind = Kind::numbered(2);
    pub const BISHOP: Kind = Kind::numbered(3);
    pub const KNIGHT: Kind = Kind::numbered(4);
    pub const PAWN: Kind = Kind::numbered(5);

    pub const ORDINARY: [Kind; 6] =
        [Kind::KING, Kind::QUEEN, Kind::ROOK, Kind::BISHOP, Kind::KNIGHT, Kind::PAWN];

    /// What an ordinary pawn can become.
    pub const PROMOTIONS: [Kind; 4] = [Kind::QUEEN, Kind::ROOK, Kind::BISHOP, Kind::KNIGHT];

    pub(super) const fn numbered(index: usize) -> Kind {
        Kind(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub fn all() -> impl Iterator<Item = Kind> {
        (0..Kind::COUNT).map(Kind::numbered)
    }

    pub fn letter(self) -> char {
        LETTERS[self.index()].into()
    }

    /// The English name of an ordinary man.
    pub fn keyword(self) -> Option<&'static str> {
        KEYWORDS.get(self.index()).copied()
    }

    /// The ordinary kind with this letter, keyword or plural, in any case.
    pub fn named(word: &str) -> Option<Kind> {
        let word = word.trim().to_ascii_lowercase();
        Kind::ORDINARY.into_iter().find(|kind| {
            word.chars().eq([kind.letter().to_ascii_lowercase()])
                || Some(word.strip_suffix('s').unwrap_or(&word)) == kind.keyword()
        })
    }

    /// The kind with exactly this capital.
    pub fn lettered(letter: char) -> Option<Kind> {
        Kind::all().find(|kind| kind.letter() == letter)
    }

    /// Below [`Kind::COUNT`], for tables.
    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// An ordinary man is stored by his keyword, and any other by his letter.
impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.keyword() {
            Some(keyword) => serializer.serialize_str(keyword),
            None => serializer.serialize_char(self.letter()),
        }
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Kind, D::Error> {
        let text = String::deserialize(deserializer)?;
        let kind = text.parse().map_or_else(|_| Kind::named(&text), Kind::lettered);
        kind.ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&text), &"Kind"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Man {
    pub seat: Seat,
    pub kind: Kind,
}

/// What stands on a square, in one byte: 0 for nothing, else `4 * (kind + 1) + seat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(u8);

impl Cell {
    pub const EMPTY: Cell = Cell(0);
    pub const COUNT: usize = 128;

    pub fn of(seat: Seat, kind: Kind) -> Cell {
        Cell(kind.0.get() * 4 + seat.index() as u8)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Cell::COUNT
    }

    pub fn man(self) -> Option<Man> {
        Some(Man { seat: Seat::new(self.index()), kind: Kind(NonZeroU8::new(self.0 / 4)?) })
    }
}

/// A set of sorts of men, such as "every enemy but the kings", that a cell is tested against in one step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Men(u128);

impl Men {
    pub fn of(seats: Seats) -> Men {
        // The four seat bits, once for each kind.
        let half = u128::from(u64::from(seats.bits()) * 0x1111_1111_1111_1111);
        Men((half << 64 | half) & !0xf)
    }

    pub fn army(seat: Seat) -> Men {
        Men::of(Seats::from_iter([seat]))
    }

    pub fn of_kinds(kinds: impl Iterator<Item = Kind>) -> Men {
        Men(kinds.fold(0, |bits, kind| bits | 0xf << Cell::of(Seat::new(0), kind).index()))
    }

    pub fn only(man: Man) -> Men {
        Men(1 << Cell::of(man.seat, man.kind).index())
    }

    pub fn but_kings(self) -> Men {
        Men(self.0 & !0xf0)
    }

    pub fn among(self, others: Men) -> Men {
        Men(self.0 & others.0)
    }

    pub fn with(self, others: Men) -> Men {
        Men(self.0 | others.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        // Shifting all 128 bits is slower.
        let half = if cell.index() < 64 { self.0 as u64 } else { (self.0 >> 64) as u64 };
        half >> (cell.index() % 64) & 1 != 0
    }
}

impl FromIterator<Man> for Men {
    fn from_iter<I: IntoIterator<Item = Man>>(men: I) -> Men {
        men.into_iter().map(Men::only).fold(Men::default(), Men::with)
    }
}
