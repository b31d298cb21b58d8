//! The lines along which each square can be attacked, looking outwards from it.

use std::collections::BTreeMap;

use super::man::{Cell, Men};
use super::position::Cells;
use super::rays::{Direction, Directions, PerSquare};
use super::{Delta, Kind, Man, Passage, Powers, Ray, Square, Squares, Stride};

pub(super) struct AttackLines {
    pub rays: PerSquare<AttackRay>,
    /// For each direction, from how many leaps away each sort of man attacks along it.
    ranges: Vec<[u8; Cell::COUNT]>,
    pub odd: Vec<OddLine>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct AttackRay {
    pub offset: u8,
    pub length: u8,
    direction: u16,
}

/// A capture that hops, is lame or is bound to a zone. Most games have none, and pay nothing for them.
pub(super) struct OddLine {
    stride: Stride,
    ray: Ray,
    backwards: Direction,
    within: Squares,
    men: Men,
    /// It stands for the rule that kings may not face each other.
    is_only_on_kings: bool,
}

impl AttackLines {
    /// `facing` has a stride for each way in which one king may not look at another.
    pub fn new<'a>(
        directions: &mut Directions,
        men: impl Iterator<Item = (Man, &'a Powers)>,
        facing: &[Stride],
    ) -> AttackLines {
        let all = directions.board.squares();
        let (mut ranges, mut odd) = (BTreeMap::new(), Vec::<OddLine>::new());
        let mut line = |stride: Stride, within, men, is_only_on_kings| {
            let (ray, backwards) = (directions.ray(&stride), directions.of(opposite(stride.delta)));
            OddLine { stride, ray, backwards, within, men, is_only_on_kings }
        };
        for (man, powers) in men {
            for stride in powers.strides.iter().filter(|stride| stride.captures > 0) {
                let is_alike =
                    |it: &&mut OddLine| (it.stride, it.within) == (*stride, powers.within);
                if stride.passage == Passage::Clear && stride.from & powers.within == all {
                    let ranges = ranges.entry(opposite(stride.delta)).or_insert([0; Cell::COUNT]);
                    let range = &mut ranges[Cell::of(man.seat, man.kind).index()];
                    *range = stride.captures.max(*range);
                } else if let Some(known) = odd.iter_mut().find(is_alike) {
                    known.men = known.men.with(Men::only(man));
                } else {
                    odd.push(line(*stride, powers.within, Men::only(man), false));
                }
            }
        }
        let kings = Men::of_kinds([Kind::KING].into_iter());
        odd.extend(facing.iter().map(|&stride| line(stride, all, kings, true)));
        let longest = |ranges: &[u8]| ranges.iter().copied().fold(0, u8::max);
        let lines: Vec<_> =
            ranges.iter().map(|(&it, own)| (directions.of(it), longest(own))).collect();
        let rays = PerSquare::new(|square, rays| {
            for (direction, (Direction { offset, room }, longest)) in (0..).zip(&lines) {
                let length = room[square.index()].min(*longest);
                rays.extend((length > 0).then_some(AttackRay {
                    offset: *offset,
                    length,
                    direction,
                }));
            }
        });
        AttackLines { rays, ranges: ranges.into_values().collect(), odd }
    }

    /// Whether such a man attacks along the ray from so many leaps away.
    #[inline]
    pub fn reaches(&self, ray: &AttackRay, cell: Cell, distance: u8) -> bool {
        self.ranges[usize::from(ray.direction)][cell.index()] >= distance
    }

    /// The first of `men` that attacks the square and that `counts`.
    #[inline]
    pub fn find(
        &self,
        cells: &Cells,
        target: Square,
        men: Men,
        mut counts: impl FnMut(Square) -> bool,
    ) -> Option<Square> {
        for ray in self.rays.at(target) {
            let mut square = target;
            for distance in 1..ray.length + 1 {
                square = square.shifted(ray.offset);
                let cell = cells[square.index()];
                if !cell.is_empty() {
                    if men.contains(cell) && self.reaches(ray, cell, distance) && counts(square) {
                        return Some(square);
                    }
                    break;
                }
            }
        }
        self.odd.iter().filter_map(|line| line.attacker(cells, target, men)).find(|&it| counts(it))
    }
}

impl OddLine {
    /// The men along the line, nearest first, as far as one could attack after a single move.
    #[inline]
    fn men_along(
        &self,
        cells: &Cells,
        target: Square,
        men: Men,
    ) -> impl Iterator<Item = (u8, Square)> {
        let applies = self.within.contains(target) && !self.men.among(men).is_empty();
        let room =
            if applies { self.backwards.room[target.index()].min(self.ray.length) } else { 0 };
        let offset = self.backwards.offset;
        let squares =
            (1..=room).map(move |leaps| (leaps, target.shifted(offset.wrapping_mul(leaps))));
        squares.filter(|(_, square)| !cells[square.index()].is_empty()).take(3)
    }

    fn has(&self, cells: &Cells, from: Square, men: Men) -> bool {
        self.men.among(men).contains(cells[from.index()]) && self.stride.from.contains(from)
    }

    #[inline]
    pub fn attacker(&self, cells: &Cells, target: Square, men: Men) -> Option<Square> {
        let mut along = self.men_along(cells, target, men);
        let (leaps, nearest) = along.next()?;
        let from = if self.ray.passage == Passage::Hop { along.next()?.1 } else { nearest };
        let is_king = || cells[target.index()].man().is_some_and(|man| man.kind == Kind::KING);
        let attacks = self.has(cells, from, men)
            && leaps <= self.ray.captures
            && self.ray.legs(from).all(|leg| cells[leg.index()].is_empty())
            && (!self.is_only_on_kings || is_king());
        attacks.then_some(from)
    }

    /// Whether one of `men` stands where an ordinary move of another could let him attack the square.
    #[inline]
    pub fn threatens(&self, cells: &Cells, target: Square, men: Men) -> bool {
        self.men_along(cells, target, men).any(|(_, from)| self.has(cells, from, men))
    }
}

fn opposite(delta: Delta) -> Delta {
    delta.map(|change| -change)
}
