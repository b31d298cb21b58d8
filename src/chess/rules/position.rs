//! Everything that decides which moves are legal.

use super::man::Cell;
use super::seat::{MOST_SEATS, Seats};
use super::{Kind, Man, Move, Promotion, Seat, Square, Squares};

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
    pub(super) reserves: [[u8; Kind::COUNT]; MOST_SEATS],
    /// How many men each seat has still to place.
    pub(super) placements: [u8; MOST_SEATS],
    /// How many checks each seat has given, where they are counted.
    pub(super) checks: [u8; MOST_SEATS],
    /// The men that were pawns, where they would go to the hand as such.
    pub(super) promoted: Squares,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LongStep {
    pub from: Square,
    pub to: Square,
    /// The opponents who have a pawn in place to capture, and whose turn has not yet gone by.
    pub open_to: Seats,
}

impl LongStep {
    /// It is open to nobody yet.
    pub fn new(from: Square, to: Square) -> LongStep {
        LongStep { from, to, open_to: Seats::default() }
    }

    /// The squares between its ends, in order.
    pub fn passed(self) -> impl Iterator<Item = Square> {
        let (from, to) = (self.from, self.to);
        let [x, y] =
            [(to.column(), from.column()), (to.row(), from.row())].map(|(a, b)| a as i8 - b as i8);
        let steps = (2..x.abs().max(y.abs()) + 1).rfind(|n| x % n == 0 && y % n == 0).unwrap_or(1);
        let offset = (x / steps).wrapping_add((y / steps).wrapping_mul(16));
        from.line(offset as u8, steps as u8 - 1)
    }
}

/// The ordinary men keep the numbers that they had when there were no others.
fn man_key(square: Square, Man { seat, kind }: Man) -> u64 {
    let (group, place) = (kind.index() / 6, kind.index() % 6);
    scramble((group * 8192 + square.index() * 32 + seat.index() * 8 + place + 1) as u64)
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
            checks: Default::default(),
            promoted: Squares::default(),
        }
    }

    pub fn man_at(&self, square: Square) -> Option<Man> {
        self.cells[square.index()].man()
    }

    /// Every man on the board, seat by seat.
    pub fn men(&self) -> impl Iterator<Item = (Square, Man)> {
        self.armies.iter().flat_map(|&army| self.men_on(army))
    }

    pub fn men_on(&self, squares: Squares) -> impl Iterator<Item = (Square, Man)> {
        squares.iter().filter_map(|square| Some((square, self.man_at(square)?)))
    }

    pub fn occupied(&self) -> Squares {
        self.armies.iter().copied().collect()
    }

    /// Where the seat's men stand.
    pub fn army(&self, seat: Seat) -> Squares {
        self.armies[seat.index()]
    }

    /// Where such men stand.
    pub fn squares_of(&self, man: Man) -> Squares {
        self.army(man.seat).such_that(|square| self.man_at(square) == Some(man))
    }

    /// The man who makes the move.
    pub fn mover(&self, mv: Move) -> Man {
        Man { seat: self.turn, kind: mv.kind }
    }

    pub fn kings(&self, seat: Seat) -> Squares {
        self.kings & self.army(seat)
    }

    /// Whose turn it is, unless the game is over.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The man that a move would capture.
    pub fn victim(&self, mv: Move) -> Option<Man> {
        self.man_at(mv.strikes()).filter(|_| mv.castling().is_none())
    }

    /// In seat order.
    pub fn frozen(&self) -> Vec<Seat> {
        self.frozen.iter().collect()
    }

    pub fn has_frozen(&self) -> bool {
        !self.frozen.is_empty()
    }

    pub fn is_frozen(&self, seat: Seat) -> bool {
        self.frozen.contains(seat)
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.left.contains(seat)
    }

    /// One entry for each man, in the order of their kinds.
    pub fn reserve(&self, seat: Seat) -> Vec<Kind> {
        Kind::all()
            .flat_map(|kind| std::iter::repeat_n(kind, self.in_reserve(seat, kind)))
            .collect()
    }

    /// The kinds in the seat's reserve, in order.
    pub(super) fn held(&self, seat: Seat) -> impl Iterator<Item = Kind> + Clone + use<> {
        let counts = &self.reserves[seat.index()];
        let mut bits = (0..Kind::COUNT).fold(0, |bits, at| bits | u32::from(counts[at] > 0) << at);
        std::iter::from_fn(move || {
            let first = (bits != 0).then(|| Kind::numbered(bits.trailing_zeros() as usize));
            bits &= bits.wrapping_sub(1);
            first
        })
    }

    pub fn in_reserve(&self, seat: Seat, kind: Kind) -> usize {
        self.reserves[seat.index()][kind.index()].into()
    }

    /// How many such men there are, on the board and in reserve.
    pub fn count(&self, man: Man) -> usize {
        let standing = self.army(man.seat).iter().filter(|&it| self.man_at(it) == Some(man));
        standing.count() + self.in_reserve(man.seat, man.kind)
    }

    pub fn checks_given(&self, seat: Seat) -> u8 {
        self.checks[seat.index()]
    }

    /// The men that go to the hand as pawns.
    pub fn promoted(&self) -> Squares {
        self.promoted
    }

    /// Whether the reserve and the limits let a man become this one.
    pub fn can_promote(&self, to: Man, promotion: &Promotion) -> bool {
        let held = self.in_reserve(to.seat, to.kind);
        let is_reached =
            |&(kind, most): &(Kind, usize)| kind == to.kind && self.count(to) - held >= most;
        (held > 0 || !promotion.is_from_reserve) && !promotion.limits.iter().any(is_reached)
    }

    /// How many men the seat must place before it moves any.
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
        let mut key = self.men_key ^ scramble(u64::from_le_bytes(seats));
        let mut add = |first: usize, words: &[u64]| {
            for (place, &word) in (first..).zip(words).filter(|it| *it.1 != 0) {
                key ^= scramble(word ^ scramble(!(place as u64)));
            }
        };
        add(0, &self.castling_rooks.words());
        add(4, &steps);
        add(12, &self.promoted.words());
        add(16, &[u32::from_le_bytes(self.checks).into()]);
        for (seat, &[k, q, r, b, n, p, ref others @ ..]) in self.reserves.iter().enumerate() {
            add(8 + seat, &[u64::from_le_bytes([k, q, r, b, n, p, 0, 0])]);
            if *others != [0; 20] {
                add(32 * (seat + 1) + 6, &others.map(u64::from));
            }
        }
        key
    }

    /// The square must be empty.
    pub(super) fn put(&mut self, square: Square, man: Man) {
        self.cells[square.index()] = Cell::of(man.seat, man.kind);
        self.armies[man.seat.index()].insert(square);
        if man.kind == Kind::KING {
            self.kings.insert(square);
        }
        self.men_key ^= man_key(square, man);
    }

    pub(super) fn take(&mut self, square: Square) -> Option<Man> {
        let man = self.man_at(square)?;
        self.men_key ^= man_key(square, man);
        self.cells[square.index()] = Cell::EMPTY;
        self.armies[man.seat.index()].remove(square);
        self.kings.remove(square);
        Some(man)
    }

    /// Ends the seat's right to capture en passant.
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
pub fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
