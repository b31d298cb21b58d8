//! Everything that decides which moves are legal.

use super::man::Cell;
use super::seat::{MOST_SEATS, Seats};
use super::{Kind, Man, Move, Seat, Square, Squares};

pub(super) type Cells = [Cell; 256];

/// The men, the turn, castling and en passant rights, reserves and frozen armies. Cloning one allocates nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub(super) cells: Cells,
    armies: [Squares; MOST_SEATS],
    kings: Squares,
    /// The part of the key that stands for `cells`.
    men_key: u64,
    pub(super) turn: Seat,
    pub(super) frozen: Seats,
    pub(super) left: Seats,
    /// The rooks that can still castle.
    pub(super) castling_rooks: Squares,
    /// Each seat's last long step, while an opponent may take the pawn en passant.
    pub(super) long_steps: [Option<LongStep>; MOST_SEATS],
    /// For each seat, how many of each kind.
    pub(super) reserves: [[u8; 6]; MOST_SEATS],
    /// How many men each seat has still to place.
    pub(super) placements: [u8; MOST_SEATS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LongStep {
    pub from: Square,
    pub to: Square,
    /// The opponents who have a pawn in place to capture, and whose turn has not yet gone by.
    pub open_to: Seats,
}

impl LongStep {
    pub fn passed(self) -> impl Iterator<Item = Square> {
        let (from, to) = (self.from, self.to);
        let between = |a: usize, b: usize| if a == b { a..a + 1 } else { a.min(b) + 1..a.max(b) };
        between(from.row(), to.row()).flat_map(move |row| {
            between(from.column(), to.column()).map(move |column| Square::new(column, row))
        })
    }
}

impl Position {
    pub(super) fn empty() -> Position {
        Position {
            cells: [Cell::EMPTY; 256],
            armies: Default::default(),
            kings: Squares::default(),
            men_key: 0,
            turn: Seat::new(0),
            frozen: Seats::default(),
            left: Seats::default(),
            castling_rooks: Squares::default(),
            long_steps: [None; MOST_SEATS],
            reserves: Default::default(),
            placements: Default::default(),
        }
    }

    #[inline]
    pub fn man_at(&self, square: Square) -> Option<Man> {
        self.cells[square.index()].man()
    }

    /// Every man on the board, seat by seat.
    pub fn men(&self) -> impl Iterator<Item = (Square, Man)> {
        self.armies
            .iter()
            .flat_map(Squares::iter)
            .filter_map(|square| Some((square, self.man_at(square)?)))
    }

    /// Where the seat's men stand.
    #[inline]
    pub fn army(&self, seat: Seat) -> Squares {
        self.armies[seat.index()]
    }

    #[inline]
    pub fn kings(&self, seat: Seat) -> Squares {
        self.kings & self.army(seat)
    }

    /// Whose turn it is, unless the game is over.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The man that a move would capture.
    pub fn victim(&self, mv: Move) -> Option<Man> {
        self.man_at(mv.strikes())
    }

    /// In seat order.
    pub fn frozen(&self) -> Vec<Seat> {
        self.frozen.iter().collect()
    }

    pub fn is_frozen(&self, seat: Seat) -> bool {
        self.frozen.contains(seat)
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.left.contains(seat)
    }

    /// One entry for each man, in the order of [`Kind::ALL`].
    pub fn reserve(&self, seat: Seat) -> Vec<Kind> {
        Kind::ALL
            .into_iter()
            .flat_map(|kind| std::iter::repeat_n(kind, self.in_reserve(seat, kind)))
            .collect()
    }

    #[inline]
    pub fn in_reserve(&self, seat: Seat, kind: Kind) -> usize {
        self.reserves[seat.index()][kind.index()].into()
    }

    /// How many such men there are, on the board and in reserve.
    pub(super) fn count(&self, man: Man) -> usize {
        let standing = self.army(man.seat).iter().filter(|&it| self.man_at(it) == Some(man));
        standing.count() + self.in_reserve(man.seat, man.kind)
    }

    /// How many men the seat must place before it moves any.
    #[inline]
    pub fn placements_left(&self, seat: Seat) -> usize {
        self.placements[seat.index()].into()
    }

    /// Whether neither the rook on this square nor its king has moved.
    pub fn can_still_castle_with(&self, rook: Square) -> bool {
        self.castling_rooks.contains(rook)
    }

    /// A hash of the whole position. Keys are stored, so this must give the same number in every release.
    pub fn key(&self) -> u64 {
        let [a, b, c, d] = self.placements;
        let seats = [self.turn.index() as u8, self.frozen.bits(), self.left.bits(), 1, a, b, c, d];
        let steps = self.long_steps.map(|step| {
            step.map_or(0, |step| {
                (step.from.index() | step.to.index() << 8) as u64
                    | u64::from(step.open_to.bits()) << 16
            })
        });
        let reserves =
            self.reserves.map(|[k, q, r, b, n, p]| u64::from_le_bytes([k, q, r, b, n, p, 0, 0]));
        let mut key = self.men_key ^ scramble(u64::from_le_bytes(seats));
        for (group, words) in [self.castling_rooks.words(), steps, reserves].into_iter().enumerate()
        {
            for (index, word) in words.into_iter().enumerate().filter(|&(_, word)| word != 0) {
                key ^= scramble(word ^ scramble(!((group * 4 + index) as u64)));
            }
        }
        key
    }

    /// The square must be empty.
    #[inline]
    pub(super) fn put(&mut self, square: Square, man: Man) {
        self.cells[square.index()] = Cell::of(man.seat, man.kind);
        self.armies[man.seat.index()].insert(square);
        if man.kind == Kind::King {
            self.kings.insert(square);
        }
        self.men_key ^= self.man_key(square);
    }

    #[inline]
    pub(super) fn take(&mut self, square: Square) -> Option<Man> {
        let man = self.man_at(square)?;
        self.men_key ^= self.man_key(square);
        self.cells[square.index()] = Cell::EMPTY;
        self.armies[man.seat.index()].remove(square);
        self.kings.remove(square);
        Some(man)
    }

    #[inline]
    fn man_key(&self, square: Square) -> u64 {
        scramble((square.index() * Cell::COUNT + self.cells[square.index()].index()) as u64)
    }

    /// Ends the seat's right to capture en passant.
    #[inline]
    pub(super) fn close_en_passant(&mut self, seat: Seat) {
        for slot in &mut self.long_steps {
            if let Some(step) = slot {
                step.open_to.set(seat, false);
                if step.open_to.is_empty() {
                    *slot = None;
                }
            }
        }
    }
}

/// One step of the SplitMix64 generator.
#[inline]
pub fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
