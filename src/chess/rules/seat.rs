//! Places at the table.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

/// The most seats that a game can have.
pub(super) const MOST_SEATS: usize = 4;

/// A place at the table, numbered from 0 in turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(u8);

impl Seat {
    /// The seat with this place in the turn order, which goes round after four.
    pub const fn new(index: usize) -> Seat {
        Seat((index % MOST_SEATS) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % MOST_SEATS
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        match u8::deserialize(deserializer)? {
            index if usize::from(index) < MOST_SEATS => Ok(Seat(index)),
            index => Err(D::Error::invalid_value(Unexpected::Unsigned(index.into()), &"Seat")),
        }
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Seats(u8);

impl Seats {
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 != 0
    }

    pub fn set(&mut self, seat: Seat, member: bool) {
        self.0 = self.0 & !(1 << seat.index()) | u8::from(member) << seat.index();
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn without(self, others: Seats) -> Seats {
        Seats(self.0 & !others.0)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    /// In turn order.
    pub fn iter(mut self) -> impl Iterator<Item = Seat> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| Seat::new(self.0.trailing_zeros() as usize));
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        Seats(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.index()))
    }
}
