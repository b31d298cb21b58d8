//! Plays out captures and answers to checks until a position can be judged without a search.

use super::exchange::VITAL;
use super::node::Node;
use super::picker::{MovesWanted, Picker};
use super::search::{DECISIVE, Search, Spent, WIN, Window};
use super::table::{Bound, TableEntry};

/// How much a capture might bring beyond the man that it takes.
const CAPTURE_MARGIN: i32 = 150;
/// How many plies of captures are followed beyond the depth.
pub const EXCHANGE_PLIES: i32 = 12;

impl Search<'_> {
    pub fn quiesce(&mut self, node: &Node, plies: i32, window: Window) -> Result<i32, Spent> {
        if plies <= 0 {
            return Ok(self.size_up(node, None).1);
        }
        let (position, key, ply) = (&node.position, self.back(0).key, self.ply());
        let known = self.table.recall(key, ply);
        if let Some(known) = known.filter(|known| known.settles(0, window)) {
            return Ok(known.score);
        }
        let generator = self.rules.generator(position);
        let may_stand =
            !(generator.is_check() || generator.must_capture() || self.may_lose_at_once(position));
        let (evaluation, standing) = may_stand.then(|| self.size_up(node, known)).unzip();
        let mut best = standing.map_or(-WIN, |it| known.map_or(it, |known| known.corrected(it)));
        let (mut picker, mut best_move) = (Picker::new(generator, position, 0), 0);
        while best < window.beta {
            if best > -DECISIVE {
                picker.wanted = MovesWanted::Gainful;
            }
            let Some((mv, _)) = picker.next(self) else { break };
            let alpha = window.alpha.max(best);
            if let Some(least) = standing.map(|it| it + CAPTURE_MARGIN).filter(|&it| it <= alpha) {
                let gain = self.terrain.gain(position, mv);
                let hope = least + self.terrain.at_best(gain);
                // So far behind, an even exchange is of no use.
                if gain < VITAL / 2
                    && (hope <= alpha || !self.terrain.gains_at_least(position, mv, 1))
                {
                    best = best.max(hope.min(alpha));
                    continue;
                }
            }
            let mut after = node.clone();
            let sequel = self.play(&mut after, mv)?;
            let deeper = |it: &mut Self, after: &Node, window| it.quiesce(after, plies - 1, window);
            let score = self.follow(&after, sequel, Window { alpha, ..window }, deeper)?;
            best = best.max(score);
            if score > alpha {
                best_move = mv.number();
                self.prefer(mv);
            }
        }
        if best == -WIN {
            return self
                .stuck(node, window, |it, after, window| it.quiesce(after, plies - 1, window));
        }
        let bound = Bound::of(best, window);
        let entry = TableEntry { best: best_move, depth: 0, score: best, bound, evaluation };
        self.table.store(key, entry, ply);
        Ok(best)
    }
}
