//! What a search learns as it goes: which quiet moves do well, and where the evaluation errs.

use super::node::Node;
use super::search::MOST_PLIES;
use crate::chess::rules::Move;

const SLOTS: usize = 1 << 16;
const MOST_CREDIT: i32 = 1 << 14;
const MOST_ERROR: i32 = 1 << 10;

pub struct MoveCredit {
    /// By a hash of the move and of one setting. Two that share a slot only spoil the order a little.
    credit: Vec<i16>,
    /// By ply, the last two quiet moves that refuted another.
    killers: [[u32; 2]; MOST_PLIES + 1],
}

/// What a move is remembered with: its seat, the move before it, and its side's move before that.
#[derive(Clone, Copy)]
pub struct MoveSettings(pub [u32; 3]);

impl MoveCredit {
    pub fn new() -> MoveCredit {
        MoveCredit { credit: vec![0; SLOTS], killers: [[0; 2]; _] }
    }

    pub fn of(&self, settings: MoveSettings, mv: Move) -> i32 {
        settings.slots(mv).into_iter().map(|slot| i32::from(self.credit[slot])).sum()
    }

    pub fn is_killer(&self, ply: usize, mv: Move) -> bool {
        self.killers[ply].contains(&mv.number())
    }

    /// Rewards a move that refuted another, at the cost of those that were tried before it.
    pub fn reward(
        &mut self,
        settings: MoveSettings,
        ply: usize,
        depth: i32,
        mv: Move,
        failed: &[Move],
    ) {
        let bonus = (300 * depth - 200).min(2000);
        for (mv, change) in failed.iter().map(|&it| (it, -bonus)).chain([(mv, bonus)]) {
            for slot in settings.slots(mv) {
                nudge(&mut self.credit[slot], change, MOST_CREDIT);
            }
        }
        if self.killers[ply][0] != mv.number() {
            self.killers[ply] = [mv.number(), self.killers[ply][0]];
        }
    }
}

impl MoveSettings {
    fn slots(self, mv: Move) -> [usize; 3] {
        let [seat, last, own] = self.0;
        // With another move, only the man and his goal count, and not where he came from.
        let (whole, goal) = (mv.number(), mv.number() >> 8);
        [whole | seat << 21, goal | last >> 8 << 13 | 1 << 30, goal | own >> 8 << 13 | 1 << 31]
            .map(slot)
    }
}

/// How far searches have come out from the standings of positions that are alike in some way.
pub struct Corrections(Vec<i16>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(vec![0; SLOTS])
    }

    /// Alike in their pawns, in either side's other men, or in the last two moves.
    fn slots(node: &Node, MoveSettings([seat, last, own]): MoveSettings) -> [usize; 4] {
        let [pawns, one, other] = node.keys.map(|key| (key >> 32) as u32);
        [pawns, one, other, last >> 8 | own >> 8 << 13].map(|bits| slot(bits ^ seat << 30))
    }

    pub fn of(&self, node: &Node, settings: MoveSettings) -> i32 {
        let errors = Corrections::slots(node, settings).map(|slot| i32::from(self.0[slot]));
        errors.into_iter().sum::<i32>() / 12
    }

    pub fn learn(&mut self, node: &Node, settings: MoveSettings, error: i32, depth: i32) {
        let change = (error * depth / 4).clamp(-MOST_ERROR / 4, MOST_ERROR / 4);
        for slot in Corrections::slots(node, settings) {
            nudge(&mut self.0[slot], change, MOST_ERROR);
        }
    }
}

fn slot(bits: u32) -> usize {
    (bits.wrapping_mul(0x9e37_79b1) >> 16) as usize
}

/// The nearer a value is to the limit, the less it moves that way.
fn nudge(value: &mut i16, change: i32, limit: i32) {
    *value += (change - i32::from(*value) * change.abs() / limit) as i16;
}
