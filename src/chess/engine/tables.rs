//! What a search learns as it goes: the transposition table, and which quiet moves have refuted others.

use super::search::DECISIVE;
use crate::chess::rules::{Kind, Move, Seat};

const SLOTS: usize = 1 << 16;
const MOST_CREDIT: i32 = 1 << 16;

pub struct SearchTables {
    results: Vec<Option<TableEntry>>,
    /// By seat, kind of man and destination.
    credit: Vec<i32>,
    /// By ply, the last two quiet moves that refuted another.
    killers: Vec<[Option<Move>; 2]>,
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub key: u64,
    pub best: Move,
    pub depth: i32,
    pub score: i32,
    pub bound: Bound,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    pub fn of(score: i32, alpha: i32, beta: i32) -> Bound {
        match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}

impl TableEntry {
    /// Whether it makes a search of this depth and window needless.
    pub fn settles(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        let is_enough =
            self.bound == Bound::Exact || self.bound == Bound::of(self.score, alpha, beta);
        self.depth >= depth && is_enough
    }
}

impl SearchTables {
    pub fn new(plies: usize) -> SearchTables {
        SearchTables {
            results: vec![None; SLOTS],
            credit: vec![0; 4 * Kind::COUNT * 256],
            killers: vec![[None; 2]; plies + 1],
        }
    }

    pub fn recall(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let known = self.results[key as usize % SLOTS].filter(|known| known.key == key)?;
        Some(TableEntry { score: shifted(known.score, -(ply as i32)), ..known })
    }

    pub fn store(&mut self, result: TableEntry, ply: usize) {
        self.results[result.key as usize % SLOTS] =
            Some(TableEntry { score: shifted(result.score, ply as i32), ..result });
    }

    pub fn reward(&mut self, seat: Seat, mv: Move, depth: i32, ply: usize) {
        let credit = &mut self.credit[slot(seat, mv)];
        *credit = (*credit + depth * depth).min(MOST_CREDIT);
        if self.killers[ply][0] != Some(mv) {
            self.killers[ply] = [Some(mv), self.killers[ply][0]];
        }
    }

    /// How promising a quiet move is, from 0 to a little over [`MOST_CREDIT`].
    pub fn promise(&self, seat: Seat, mv: Move, ply: usize) -> i32 {
        match self.killers[ply].iter().position(|&killer| killer == Some(mv)) {
            Some(age) => MOST_CREDIT + 2 - age as i32,
            None => self.credit[slot(seat, mv)],
        }
    }
}

fn slot(seat: Seat, mv: Move) -> usize {
    (seat.index() * Kind::COUNT + mv.kind().index()) * 256 + mv.to().index()
}

/// A win is stored by its distance from the position, which may be met again at another ply.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + plies * score.signum() } else { score }
}
