//! The moves on which a game turned.

use super::regression::expectation;
use super::{Effort, Engine, Prospect, Variation};
use crate::chess::rules::State;

const TURNING_POINTS: usize = 3;
/// Every move gets a quick look, and so many of the worst a long one.
const SUSPECTS: usize = 9;
const QUICK_NODES: u64 = 5_000;
const LONG_NODES: u64 = 200_000;
/// A move that gives away less of the point than this is no turning point.
const LEAST_LOSS: f64 = 0.08;

#[derive(Clone, Debug)]
pub struct TurningPoint {
    /// How many moves came before it.
    pub ply: usize,
    /// What the computer would have played.
    pub better: Variation,
    /// The mover's prospect after what he did play.
    pub after: Prospect,
}

impl Engine<'_> {
    /// The three moves that gave most away, in order of play. `boards` has the start and the board after each move.
    pub fn turning_points(&self, boards: &[&State]) -> Vec<TurningPoint> {
        let examine = |ply: usize, nodes| {
            let (before, after) = (boards[ply], boards[ply + 1]);
            let mut analysis = self.analyse(before, Effort::Nodes(nodes), 1)?;
            let mut expected = before.clone();
            expected.play(self.rules(), analysis.best);
            if expected.position() == after.position() || after.has_left(analysis.seat) {
                return None;
            }
            let (better, score) = (analysis.lines.pop()?, self.judge(after, analysis.seat, nodes));
            // People let a lead slip more easily than the computer does.
            let share = |score| expectation(f64::from(score) / 1.5);
            let loss = share(better.score) - share(score);
            Some((loss, TurningPoint { ply, better, after: self.prospect(score) }))
        };
        let worst = |mut found: Vec<(f64, TurningPoint)>, count| {
            found.sort_by(|one, other| other.0.total_cmp(&one.0));
            found.into_iter().take(count)
        };
        let all = (1..boards.len()).filter_map(|next| examine(next - 1, QUICK_NODES));
        let suspects =
            worst(all.collect(), SUSPECTS).filter_map(|it| examine(it.1.ply, LONG_NODES));
        let grave = suspects.filter(|it| it.0 >= LEAST_LOSS).collect();
        let mut points = Vec::from_iter(worst(grave, TURNING_POINTS).map(|it| it.1));
        points.sort_by_key(|it| it.ply);
        points
    }
}
