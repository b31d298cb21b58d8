//! Hands out a node's moves, the most promising first. Most nodes are done after one or two, so the rest are
//! generated only when they are asked for.

use super::search::Search;
use crate::chess::rules::{Generator, Move, Position};

const GAINFUL: i32 = 1 << 20;
const KILLER: i32 = 1 << 16;
const CHECK: i32 = 1 << 13;
const LOSING: i32 = -GAINFUL;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveSort {
    /// It was the best when this position was last searched.
    Known,
    /// A capture, a promotion or an arrival that loses nothing in the exchange.
    Gainful,
    Check,
    Quiet,
    /// A capture, a promotion or an arrival that loses in the exchange.
    Losing,
}

/// Which moves are still wanted, from the most to the fewest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MovesWanted {
    All,
    NoQuiet,
    Gainful,
}

pub struct Picker<'a> {
    pub generator: Generator<'a>,
    pub wanted: MovesWanted,
    position: &'a Position,
    known: u32,
    /// How many of the three batches have been fetched: the known move, the captures, the rest.
    batches: u8,
    waiting: Vec<(i32, MoveSort, Move)>,
}

impl<'a> Picker<'a> {
    pub fn new(generator: Generator<'a>, position: &'a Position, known: u32) -> Picker<'a> {
        let (wanted, waiting) = (MovesWanted::All, Vec::new());
        Picker { generator, wanted, position, known, batches: 0, waiting }
    }

    pub fn skip_quiet_moves(&mut self) {
        if std::mem::replace(&mut self.wanted, MovesWanted::NoQuiet) == MovesWanted::All {
            self.waiting.retain(|it| it.1 != MoveSort::Quiet);
        }
    }

    pub fn next(&mut self, search: &Search) -> Option<(Move, MoveSort)> {
        if self.batches == 0 {
            self.batches = 1;
            let known = (self.known != 0).then(|| self.generator.numbered(self.known));
            if let Some(mv) = known.flatten() {
                return Some((mv, MoveSort::Known));
            }
        }
        if self.batches == 1 {
            self.fetch_gainful(search);
        }
        loop {
            let best = self.waiting.iter().enumerate().max_by_key(|(_, it)| it.0);
            match best.map(|(at, &it)| (at, it)) {
                Some((at, (rank, MoveSort::Gainful, mv))) => {
                    if search.terrain.gains_at_least(self.position, mv, 0) {
                        self.waiting.swap_remove(at);
                        return Some((mv, MoveSort::Gainful));
                    }
                    self.waiting[at] = (rank - GAINFUL + LOSING, MoveSort::Losing, mv);
                }
                _ if self.wanted == MovesWanted::Gainful => return None,
                _ if self.batches == 2 => self.fetch_quiet(search),
                best => {
                    let (_, sort, mv) = self.waiting.swap_remove(best?.0);
                    return Some((mv, sort));
                }
            }
        }
    }

    fn fetch_gainful(&mut self, search: &Search) {
        let (terrain, position, known) = (search.terrain, self.position, self.known);
        let waiting = &mut self.waiting;
        terrain.each_forcing(&mut self.generator, position, |mv| {
            if mv.number() != known {
                let stake = terrain.force(position.mover(mv));
                let rank = GAINFUL + 16 * terrain.gain(position, mv) - stake;
                waiting.push((rank, MoveSort::Gainful, mv));
            }
        });
        self.batches = 2;
    }

    fn fetch_quiet(&mut self, search: &Search) {
        let (position, settings) = (self.position, search.settings(self.position));
        let kings = search.terrain.enemies(position, Position::kings);
        self.waiting.reserve(48);
        self.generator.each(|mv| {
            let checks = search.terrain.aims_at_king(position, mv, kings);
            if (checks || self.wanted == MovesWanted::All)
                && mv.number() != self.known
                && !search.terrain.is_forcing(position, mv)
            {
                let rank = search.credit.of(settings, mv)
                    + KILLER * i32::from(search.credit.is_killer(search.ply(), mv))
                    + CHECK * i32::from(checks)
                    + 32 * search.terrain.improvement(position, mv);
                let sort = if checks { MoveSort::Check } else { MoveSort::Quiet };
                self.waiting.push((rank, sort, mv));
            }
        });
        self.batches = 3;
    }
}
