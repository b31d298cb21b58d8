//! Squares, and sets of them.

use std::ops::{BitAnd, BitOr};

use serde::{Deserialize, Serialize};

/// Every board is laid out on a grid of this many columns and rows.
pub const GRID: usize = 16;

/// A cell of the 16 x 16 grid that every board is laid on. Its number, `16 * row + column`, is stored in game logs
/// and must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square(u8);

impl Square {
    pub(super) fn new(column: usize, row: usize) -> Square {
        Square((row % GRID * GRID + column % GRID) as u8)
    }

    /// Every cell of the grid, in the order of their numbers.
    pub(super) fn all() -> impl Iterator<Item = Square> {
        (0..=u8::MAX).map(Square)
    }

    /// From 0 at the left, as the first seat of ordinary chess sees the board.
    pub fn column(self) -> usize {
        self.index() % GRID
    }

    /// From 0 at the bottom.
    pub fn row(self) -> usize {
        self.index() / GRID
    }

    /// Below 256, for tables.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// On the grid a direction is one offset, the same from every square. The caller minds the board's edge.
    pub(super) fn shifted(self, offset: u8) -> Square {
        Square(self.0.wrapping_add(offset))
    }

    /// The next so many squares in one direction.
    pub(super) fn line(self, offset: u8, leaps: u8) -> impl Iterator<Item = Square> {
        (1..leaps + 1).map(move |leap| self.shifted(offset.wrapping_mul(leap)))
    }
}

/// A set of squares. Iterating gives them row by row from the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares([u64; 4]);

impl Squares {
    /// The whole grid.
    pub const ALL: Squares = Squares([!0; 4]);

    pub fn only(square: Square) -> Squares {
        Squares::from_iter([square])
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 != 0
    }

    pub fn insert(&mut self, square: Square) {
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
    }

    /// Where the test is hard to foresee, this is faster than a branch.
    pub fn insert_if(&mut self, is_member: bool, square: Square) {
        self.0[square.index() / 64] |= u64::from(is_member) << (square.index() % 64);
    }

    pub fn remove(&mut self, square: Square) {
        self.0[square.index() / 64] &= !(1 << (square.index() % 64));
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn such_that(&self, test: impl Fn(Square) -> bool) -> Squares {
        self.iter().filter(|&square| test(square)).collect()
    }

    pub fn meets(&self, others: Squares) -> bool {
        !(*self & others).is_empty()
    }

    pub fn without(&self, others: Squares) -> Squares {
        Squares(std::array::from_fn(|word| self.0[word] & !others.0[word]))
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Its square, if it has just one.
    pub fn single(&self) -> Option<Square> {
        let mut squares = self.iter();
        squares.next().filter(|_| squares.next().is_none())
    }

    pub fn iter(&self) -> impl Iterator<Item = Square> + use<> {
        let (words, mut index, mut word) = (self.0, 0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *words.get(index)?;
            }
            let square = Square((index * 64) as u8 | word.trailing_zeros() as u8);
            word &= word - 1;
            Some(square)
        })
    }

    pub(super) fn words(&self) -> [u64; 4] {
        self.0
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        let (a, b) = (self.0, other.0);
        Squares([a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]])
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        Squares(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        let mut set = Squares::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

/// The union.
impl FromIterator<Squares> for Squares {
    fn from_iter<I: IntoIterator<Item = Squares>>(sets: I) -> Squares {
        sets.into_iter().fold(Squares::default(), Squares::bitor)
    }
}
