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
    odd: Vec<OddLine>,
    /// Those of `odd` along which a man could attack each square.
    odd_rays: PerSquare<OddRay>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct AttackRay {
    pub offset: u8,
    pub length: u8,
    direction: u16,
}

#[derive(Clone, Copy)]
struct OddRay {
    men: Men,
    offset: u8,
    length: u8,
    line: u16,
}

/// A capture that hops, is lame or is bound to a zone. Most games have none, and pay nothing for them.
struct OddLine {
    stride: Stride,
    ray: Ray,
    backwards: Direction,
    within: Squares,
    men: Men,
    /// It stands for the rule that kings may not face each other.
    is_only_on_kings: bool,
}

pub(super) struct Lurker {
    pub square: Square,
    pub attacks: bool,
    /// From him to the square.
    pub ray: Ray,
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
            for (direction, &(Direction { offset, ref room }, longest)) in (0..).zip(&lines) {
                let length = room[square.index()].min(longest);
                rays.extend((length > 0).then_some(AttackRay { offset, length, direction }));
            }
        });
        let odd_rays = PerSquare::new(|square, rays| {
            for (line, it) in (0..).zip(&odd).filter(|(_, it)| it.within.contains(square)) {
                let length = it.backwards.room[square.index()].min(it.ray.length);
                let ray = OddRay { men: it.men, offset: it.backwards.offset, length, line };
                let is_used =
                    square.line(ray.offset, length).any(|from| it.stride.from.contains(from));
                rays.extend(is_used.then_some(ray));
            }
        });
        AttackLines { rays, ranges: ranges.into_values().collect(), odd, odd_rays }
    }

    pub fn has_odd(&self) -> bool {
        !self.odd.is_empty()
    }

    /// Whether such a man attacks along the ray from so many leaps away.
    pub fn reaches(&self, ray: &AttackRay, cell: Cell, distance: u8) -> bool {
        self.ranges[usize::from(ray.direction)][cell.index()] >= distance
    }

    /// The first of `men` that attacks the square and that `counts`.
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
        if !self.has_odd() {
            return None;
        }
        let mut found = None;
        self.each_lurker(cells, target, men, |it| {
            if found.is_none() && it.attacks && counts(it.square) {
                found = Some(it.square);
            }
        });
        found
    }

    /// Visits each of `men` that attacks the square along an odd line, or could after one move of another.
    #[inline(never)]
    pub fn each_lurker(
        &self,
        cells: &Cells,
        target: Square,
        men: Men,
        mut visit: impl FnMut(Lurker),
    ) {
        let is_empty = |square: Square| cells[square.index()].is_empty();
        for ray in self.odd_rays.at(target) {
            let men = men.among(ray.men);
            if men.is_empty() {
                continue;
            }
            let (mut screens, mut first) = (0, 0);
            for (leaps, square) in
                (1..).zip(target.line(ray.offset, ray.length)).filter(|it| !is_empty(it.1))
            {
                first = if screens == 0 { leaps } else { first };
                let line = &self.odd[usize::from(ray.line)];
                if men.contains(cells[square.index()]) && line.stride.from.contains(square) {
                    let hops = line.ray.passage == Passage::Hop;
                    let is_king =
                        || cells[target.index()].man().is_some_and(|it| it.kind == Kind::KING);
                    let attacks = screens == u8::from(hops)
                        && first <= line.ray.captures
                        && line.ray.legs(square).all(is_empty)
                        && (!line.is_only_on_kings || is_king());
                    visit(Lurker { square, attacks, ray: Ray { length: leaps, ..line.ray } });
                }
                screens += 1;
                if screens == 3 {
                    break;
                }
            }
        }
    }
}

fn opposite(delta: Delta) -> Delta {
    delta.map(|change| -change)
}
