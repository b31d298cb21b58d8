//! Movement, compiled once into tables of the rays that leave each square.

use std::collections::BTreeMap;

use super::man::Cell;
use super::{Board, Delta, Square, Squares};

/// One direction that a man can go in, and how many leaps he may make that way to move and to capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub delta: Delta,
    pub moves: u8,
    pub captures: u8,
}

impl Stride {
    /// More leaps than any board has room for.
    pub const FAR: u8 = 16;

    /// The leap `(long, short)` in every direction of a flat board.
    pub fn every_way((long, short): (i8, i8), moves: u8, captures: u8) -> Vec<Stride> {
        let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        let mut deltas: Vec<Delta> = signs
            .iter()
            .flat_map(|(x, y)| [[x * long, y * short, 0, 0], [x * short, y * long, 0, 0]])
            .collect();
        deltas.sort_unstable();
        deltas.dedup();
        deltas.into_iter().map(|delta| Stride { delta, moves, captures }).collect()
    }
}

/// A stride from one square, cut short at the board's edge.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub(super) offset: u8,
    pub(super) length: u8,
    /// How many of its squares can be moved to when empty.
    pub moves: u8,
    /// On how many of its squares a capture can be made.
    pub captures: u8,
}

impl Ray {
    /// Its squares in order, given the one that it leaves.
    pub fn squares(self, from: Square) -> impl Iterator<Item = Square> {
        (1..=self.length).map(move |leaps| from.shifted(self.offset.wrapping_mul(leaps)))
    }
}

/// A line along which a square can be attacked, looking outwards from it.
#[derive(Clone, Copy, Debug)]
pub(super) struct AttackRay {
    pub offset: u8,
    pub length: u8,
    /// From how many leaps away each sort of man attacks along this line.
    pub ranges: [u8; Cell::COUNT],
}

/// A list for every square, packed together.
#[derive(Clone, Debug)]
pub(super) struct PerSquare<T> {
    items: Vec<T>,
    starts: [u32; 257],
}

impl<T> PerSquare<T> {
    fn new<I: Iterator<Item = T>>(list: impl Fn(Square) -> I) -> PerSquare<T> {
        let mut table = PerSquare { items: Vec::new(), starts: [0; 257] };
        for index in 0..256 {
            table.items.extend(list(Square::new(index, index / 16)));
            table.starts[index + 1] = table.items.len() as u32;
        }
        table
    }

    #[inline]
    pub fn at(&self, square: Square) -> &[T] {
        &self.items[self.starts[square.index()] as usize..self.starts[square.index() + 1] as usize]
    }
}

/// The rays of one sort of man.
#[derive(Clone, Debug)]
pub(super) struct MoveTable {
    pub rays: PerSquare<Ray>,
    /// Two rays can reach the same square, as a rook's does with a two-square leap.
    pub overlaps: bool,
}

/// One direction on one board: its offset on the grid, and how many leaps there is room for from each square.
struct Direction {
    offset: u8,
    room: [u8; 256],
}

impl Direction {
    fn new(board: &Board, delta: Delta) -> Direction {
        let mut direction = Direction { offset: 0, room: [0; 256] };
        let mut leaps: Vec<_> = board
            .squares()
            .iter()
            .filter_map(|from| Some((from, board.leap(from, delta)?)))
            .collect();
        // A square's room is one more than that of the square it leads to, so that one is worked out first.
        if leaps.first().is_some_and(|(from, to)| from < to) {
            leaps.reverse();
        }
        for (from, to) in leaps {
            direction.offset = from.offset_to(to);
            direction.room[from.index()] = direction.room[to.index()] + 1;
        }
        direction
    }
}

/// Every direction that the men of one game use, and its opposite.
pub(super) struct Directions(BTreeMap<Delta, Direction>);

impl Directions {
    pub fn new<'a>(board: &Board, strides: impl Iterator<Item = &'a Stride>) -> Directions {
        let mut directions = BTreeMap::new();
        for delta in strides.flat_map(|stride| [stride.delta, opposite(stride.delta)]) {
            directions.entry(delta).or_insert_with(|| Direction::new(board, delta));
        }
        Directions(directions)
    }

    /// From the `eager` squares, a stride that moves may go `long_step` leaps.
    pub fn move_table(&self, strides: &[Stride], eager: Squares, long_step: u8) -> MoveTable {
        let directions: Vec<_> = strides
            .iter()
            .filter_map(|stride| Some((stride, self.0.get(&stride.delta)?)))
            .collect();
        let rays = PerSquare::new(|from| {
            directions.iter().filter_map(move |(stride, direction)| {
                let room = direction.room[from.index()];
                let moves = if stride.moves > 0 && eager.contains(from) {
                    stride.moves.max(long_step)
                } else {
                    stride.moves
                };
                let (moves, captures) = (moves.min(room), stride.captures.min(room));
                let length = moves.max(captures);
                (length > 0).then_some(Ray { offset: direction.offset, length, moves, captures })
            })
        });
        let overlaps = strides
            .iter()
            .enumerate()
            .any(|(i, a)| strides[..i].iter().any(|b| same_line(a.delta, b.delta)));
        MoveTable { rays, overlaps }
    }

    /// The lines along which any of these men can attack each square.
    pub fn attack_rays<'a>(
        &self,
        men: impl Iterator<Item = (Cell, &'a [Stride])>,
    ) -> PerSquare<AttackRay> {
        let mut ranges = BTreeMap::new();
        for (cell, strides) in men {
            for stride in strides.iter().filter(|stride| stride.captures > 0) {
                ranges.entry(opposite(stride.delta)).or_insert([0; Cell::COUNT])[cell.index()] =
                    stride.captures;
            }
        }
        let lines: Vec<_> = ranges
            .into_iter()
            .filter_map(|(delta, ranges)| {
                Some((self.0.get(&delta)?, ranges, ranges.into_iter().max()?))
            })
            .collect();
        PerSquare::new(|square| {
            lines.iter().filter_map(move |&(direction, ranges, longest)| {
                let length = direction.room[square.index()].min(longest);
                (length > 0).then_some(AttackRay { offset: direction.offset, length, ranges })
            })
        })
    }
}

fn opposite(delta: Delta) -> Delta {
    delta.map(|change| -change)
}

fn same_line(a: Delta, b: Delta) -> bool {
    let size = |delta: Delta| delta.iter().map(|change| i32::from(change.abs())).sum::<i32>();
    let (size_a, size_b) = (size(a), size(b));
    a.iter().zip(b).all(|(&a, b)| i32::from(a) * size_b == i32::from(b) * size_a)
}
