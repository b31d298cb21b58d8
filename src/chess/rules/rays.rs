//! Movement, compiled once into tables of the rays that leave each square.

use std::collections::BTreeMap;

use super::position::Cells;
use super::{Board, Delta, Square, Squares};

/// One direction that a man can go in, and how many leaps he may make that way to move and to capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub delta: Delta,
    pub moves: u8,
    pub captures: u8,
    pub passage: Passage,
    /// Where he must stand to use it.
    pub from: Squares,
    /// A pawn's move that can be taken in passing.
    pub is_long_step: bool,
}

/// What must stand in a man's way, or must not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    /// The squares that he lands on along the way must be empty.
    Clear,
    /// He must pass over one man, and his leaps are counted from there.
    Hop,
    /// One leap, which a man on one of its [`legs`](Stride::legs) blocks.
    Lame,
}

impl Stride {
    /// More leaps than any board has room for.
    pub const FAR: u8 = 16;

    /// One that nothing but another man on its way can hinder.
    pub fn plain(delta: Delta, moves: u8, captures: u8, board: &Board) -> Stride {
        let (passage, from) = (Passage::Clear, board.squares());
        Stride { delta, moves, captures, passage, from, is_long_step: false }
    }

    /// How far one leap goes along the axis on which it goes farthest.
    pub fn longest(&self) -> i8 {
        self.delta.iter().fold(0, |it, by| by.abs().max(it))
    }

    /// Whether one leap passes over squares of a rank, a file or a diagonal.
    pub fn jumps_in_line(&self) -> bool {
        let longest = self.longest();
        longest > 1 && self.delta.iter().all(|by| [0, longest].contains(&by.abs()))
    }

    /// The squares that a leap of up to three passes over, going straight first and then diagonally.
    pub fn legs(&self) -> impl Iterator<Item = Delta> + use<> {
        let (delta, longest) = (self.delta, self.longest());
        let after =
            move |steps: i8| delta.map(|by| by.signum() * (by.abs() - longest + steps).max(0));
        (1..longest).map(after)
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
    /// A move of more leaps than this is a long step.
    pub(super) usual: u8,
    pub passage: Passage,
    /// The offsets of a lame leap's legs, or 0.
    pub(super) legs: [u8; 2],
}

impl Ray {
    /// Its squares in order, given the one that it leaves.
    pub fn squares(self, from: Square) -> impl Iterator<Item = Square> {
        from.line(self.offset, self.length)
    }

    /// The squares that it reaches only by a long step.
    pub(super) fn long_steps(self, from: Square) -> impl Iterator<Item = Square> {
        self.squares(from).take(self.moves.into()).skip(self.usual.into())
    }

    /// The squares on which a man blocks a lame leap.
    pub fn legs(self, from: Square) -> impl Iterator<Item = Square> {
        self.legs.into_iter().filter(|&leg| leg != 0).map(move |leg| from.shifted(leg))
    }

    /// The square that its leaps are counted from, which for a hopper is his hurdle, and how many there is room for.
    pub(super) fn run_up(self, cells: &Cells, from: Square) -> (Square, u8) {
        let is_empty = |square: Square| cells[square.index()].is_empty();
        match self.passage {
            Passage::Hop => {
                let hurdle = (1..).zip(self.squares(from)).find(|it| !is_empty(it.1));
                hurdle.map_or((from, 0), |(leaps, hurdle)| (hurdle, self.length - leaps))
            }
            _ => (from, if self.legs(from).all(is_empty) { self.length } else { 0 }),
        }
    }

    /// The squares that it bears on, up to the man that stops it, each with the number of its leap.
    pub(super) fn open(self, cells: &Cells, from: Square) -> impl Iterator<Item = (u8, Square)> {
        let ((start, length), mut goes_on) = (self.run_up(cells, from), true);
        let squares = (1..).zip(Ray { length, ..self }.squares(start));
        squares
            .take_while(move |it| std::mem::replace(&mut goes_on, cells[it.1.index()].is_empty()))
    }
}

/// A list for every square, packed together.
#[derive(Clone, Debug)]
pub(super) struct PerSquare<T> {
    items: Vec<T>,
    starts: [u32; 257],
}

impl<T> PerSquare<T> {
    pub fn new(mut add: impl FnMut(Square, &mut Vec<T>)) -> PerSquare<T> {
        let mut table = PerSquare { items: Vec::new(), starts: [0; 257] };
        for square in Square::all() {
            add(square, &mut table.items);
            table.starts[square.index() + 1] = table.items.len() as u32;
        }
        table
    }

    #[inline(always)]
    pub fn at(&self, square: Square) -> &[T] {
        &self.items[self.starts[square.index()] as usize..self.starts[square.index() + 1] as usize]
    }
}

/// The rays of one sort of man.
#[derive(Clone, Debug)]
pub(super) struct MoveTable {
    pub rays: PerSquare<Ray>,
    pub within: Squares,
    /// He has the whole board, every passage is clear, and no two rays can reach the same square.
    pub is_plain: bool,
}

/// One direction on one board: its offset on the grid, and how many leaps there is room for from each square.
#[derive(Clone)]
pub(super) struct Direction {
    pub offset: u8,
    pub room: [u8; 256],
}

impl Direction {
    fn new(board: &Board, delta: Delta) -> Direction {
        let mut direction = Direction { offset: board.offset(delta), room: [0; 256] };
        let leap = |from| Some((from, board.leap(from, delta)?));
        let mut leaps: Vec<_> = board.squares().iter().filter_map(leap).collect();
        // A square's room is one more than that of the square it leads to, so that one is worked out first.
        if leaps.first().is_some_and(|(from, to)| from < to) {
            leaps.reverse();
        }
        for (from, to) in leaps {
            direction.room[from.index()] = direction.room[to.index()] + 1;
        }
        direction
    }
}

/// The directions that the men of one game use, each worked out once.
pub(super) struct Directions<'a> {
    pub board: &'a Board,
    known: BTreeMap<Delta, Direction>,
}

impl<'a> Directions<'a> {
    pub fn new(board: &'a Board) -> Directions<'a> {
        Directions { board, known: BTreeMap::new() }
    }

    pub fn of(&mut self, delta: Delta) -> Direction {
        self.known.entry(delta).or_insert_with(|| Direction::new(self.board, delta)).clone()
    }

    /// With all the room that a board could have.
    pub fn ray(&self, stride: &Stride) -> Ray {
        let Stride { moves, captures, passage, .. } = *stride;
        let usual =
            if stride.is_long_step { (!stride.jumps_in_line()).into() } else { Stride::FAR };
        let mut legs =
            stride.legs().filter(|_| passage == Passage::Lame).map(|it| self.board.offset(it));
        Ray {
            offset: self.board.offset(stride.delta),
            length: if passage == Passage::Hop { Stride::FAR } else { moves.max(captures) },
            moves,
            captures,
            usual,
            passage,
            legs: [legs.next(), legs.next()].map(Option::unwrap_or_default),
        }
    }

    pub fn move_table(&mut self, strides: &[Stride], within: Squares) -> MoveTable {
        let is_alike = |a: &Stride, b: &Stride| (a.delta, a.passage) == (b.delta, b.passage);
        let mut sorted = strides.to_vec();
        sorted.sort_by_key(|stride| strides.iter().position(|it| is_alike(it, stride)));
        let compiled = |alike: &[Stride]| {
            let rays = Vec::from_iter(alike.iter().map(|it| (it.from, self.ray(it))));
            (self.of(alike[0].delta), rays)
        };
        let lines: Vec<_> = sorted.chunk_by(is_alike).map(compiled).collect();
        let rays = PerSquare::new(|from, rays| {
            for (direction, alike) in &lines {
                let usable = alike.iter().filter(|it| it.0.contains(from)).map(|it| it.1);
                let room = direction.room[from.index()];
                rays.extend(usable.reduce(merged).filter(|_| room > 0).map(|ray| Ray {
                    length: ray.length.min(room),
                    moves: ray.moves.min(room),
                    captures: ray.captures.min(room),
                    ..ray
                }));
            }
        });
        let overlaps = |(at, a): (usize, &Stride)| {
            strides[..at].iter().any(|b| a.delta != b.delta && same_line(a.delta, b.delta))
        };
        let is_plain = within == self.board.squares()
            && strides.iter().all(|stride| stride.passage == Passage::Clear)
            && !strides.iter().enumerate().any(overlaps);
        MoveTable { rays, within, is_plain }
    }
}

fn merged(one: Ray, other: Ray) -> Ray {
    Ray {
        length: one.length.max(other.length),
        moves: one.moves.max(other.moves),
        captures: one.captures.max(other.captures),
        usual: one.usual.min(other.usual),
        ..one
    }
}

fn same_line(a: Delta, b: Delta) -> bool {
    let size = |delta: Delta| delta.iter().map(|change| i32::from(change.abs())).sum::<i32>();
    let (size_a, size_b) = (size(a), size(b));
    a.iter().zip(b).all(|(&a, b)| i32::from(a) * size_b == i32::from(b) * size_a)
}
