//! What the search has found out about positions, by their keys. Several threads may share one table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::search::{DECISIVE, Window};

/// They take 32 MB.
const MOST_CLUSTERS: u64 = 1 << 19;
const NO_EVALUATION: i16 = i16::MIN;

pub struct PositionTable(Vec<Cluster>);

/// Four slots in one line of the processor's cache. Each has a finding, and its key mixed with that finding, so that
/// a slot which two threads wrote at once matches no key.
#[derive(Default)]
#[repr(align(64))]
struct Cluster([[AtomicU64; 2]; 4]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// The [number](crate::chess::rules::Move::number) of the best move, or 0.
    pub best: u32,
    /// 0 when only captures were followed.
    pub depth: i32,
    pub score: i32,
    pub bound: Bound,
    /// The worth of the position without a search.
    pub evaluation: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    pub fn of(score: i32, window: Window) -> Bound {
        match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}

impl TableEntry {
    /// Whether it makes a search needless. One that must give its line is never spared.
    pub fn settles(&self, depth: i32, window: Window) -> bool {
        let is_enough = self.bound == Bound::Exact || self.bound == Bound::of(self.score, window);
        window.is_scouting() && self.depth >= depth && is_enough
    }

    /// A standing, or its score if that is known to be nearer the truth.
    pub fn corrected(&self, standing: i32) -> i32 {
        let is_nearer = match self.bound {
            Bound::AtLeast => self.score > standing,
            Bound::AtMost => self.score < standing,
            Bound::Exact => true,
        };
        if is_nearer && self.score.abs() < DECISIVE { self.score } else { standing }
    }

    fn packed(self) -> u64 {
        let evaluation = self.evaluation.map_or(NO_EVALUATION, |it| it as i16);
        u64::from(self.score as u16)
            | u64::from(evaluation as u16) << 16
            | u64::from(self.best) << 32
            | (self.bound as u64) << 54
            | (self.depth.clamp(0, 200) as u64 + 1) << 56
    }

    fn unpacked(bits: u64) -> TableEntry {
        TableEntry {
            score: (bits as i16).into(),
            evaluation: Some((bits >> 16) as i16).filter(|&it| it != NO_EVALUATION).map(i32::from),
            best: (bits >> 32) as u32 % (1 << 22),
            bound: [Bound::AtLeast, Bound::AtMost, Bound::Exact, Bound::Exact]
                [(bits >> 54) as usize % 4],
            depth: (bits >> 56) as i32 - 1,
        }
    }
}

impl PositionTable {
    /// For a search of so many nodes.
    pub fn new(nodes: u64) -> PositionTable {
        let clusters = (nodes / 12).clamp(256, MOST_CLUSTERS).next_power_of_two();
        PositionTable((0..clusters).map(|_| Cluster::default()).collect())
    }

    fn slots(&self, key: u64) -> impl Iterator<Item = (&[AtomicU64; 2], bool, u64)> {
        self.0[key as usize & (self.0.len() - 1)].0.iter().map(move |slot| {
            let bits = slot[1].load(Relaxed);
            (slot, slot[0].load(Relaxed) ^ bits == key, bits)
        })
    }

    pub fn recall(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let known = TableEntry::unpacked(self.slots(key).find(|it| it.1)?.2);
        Some(TableEntry { score: shifted(known.score, -(ply as i32)), ..known })
    }

    /// It takes the place of the same position's entry, unless that went much deeper, or else of the shallowest.
    pub fn store(&self, key: u64, mut entry: TableEntry, ply: usize) {
        let keenness = |it: &(_, bool, u64)| if it.1 { 0 } else { 1 + (it.2 >> 56) };
        let Some((slot, is_same, bits)) = self.slots(key).min_by_key(keenness) else { return };
        let old = TableEntry::unpacked(bits);
        if is_same && old.depth > entry.depth + 3 && entry.bound != Bound::Exact {
            return;
        }
        if is_same && entry.best == 0 {
            entry.best = old.best;
        }
        let bits = TableEntry { score: shifted(entry.score, ply as i32), ..entry }.packed();
        slot[0].store(key ^ bits, Relaxed);
        slot[1].store(bits, Relaxed);
    }
}

/// A win is stored by its distance from the position, which may be met again at another ply.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + plies * score.signum() } else { score }
}
