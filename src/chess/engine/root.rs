//! Iterative deepening: the first moves are searched again and again, one ply deeper each time.

use std::cmp::Reverse;

use super::node::Node;
use super::picker::Picker;
use super::prospects::{SURE_LOSS, SURE_WIN, lead};
use super::search::{DECISIVE, Search, Spent, WIN, Window, plus};
use super::two_sides::reduction;
use crate::chess::rules::{Move, Seat, scramble};

const MOST_DEPTH: i32 = 60;
/// The first pass may overrun a smaller budget, so that every move gets looked at.
const FIRST_PASS_NODES: u64 = 40_000;
/// A pass expects the score of the last, give or take this.
const ASPIRATION: i32 = 30;

/// Gives each first move a bonus of its own below `most`, so that near equals take turns.
#[derive(Clone, Copy, Default)]
pub struct Lot {
    pub seed: u32,
    pub most: i32,
}

#[derive(Clone)]
pub struct RootMove {
    /// It begins with the move.
    pub line: Vec<Move>,
    pub score: i32,
    /// In a four-way game, how much of the search went its way.
    pub trust: f32,
}

impl Lot {
    pub fn bonus(self, key: u64) -> i32 {
        self.most * (scramble(key ^ u64::from(self.seed) << 32) % 100) as i32 / 100
    }
}

impl Search<'_> {
    /// The best `count` moves of the seat on move, and the depth of the last whole pass.
    pub fn deepen(
        &mut self,
        node: &Node,
        count: usize,
        lot: Lot,
        helper: u64,
    ) -> (Vec<RootMove>, u32) {
        let mut moves = self.root_moves(node);
        let count = count.min(moves.len());
        let is_enough = count == 1 || self.rules.plays_on_without_a_seat();
        if is_enough && moves.first().is_none_or(|it| it.score == WIN - 1) {
            moves.truncate(1);
            return (moves, 1);
        }
        if self.rules.plays_on_without_a_seat() {
            self.next_asking = FIRST_PASS_NODES / 100;
            let moves = self.four_way(node, lot, helper).0;
            let depth = moves.first().map_or(0, |it| it.line.len());
            return (moves, depth as u32);
        }
        let (mut reached, mut whole) = (0, Vec::new());
        for depth in 1..=MOST_DEPTH {
            self.next_asking = if depth == 1 { FIRST_PASS_NODES } else { self.next_asking };
            let result = self.root_pass(node, &mut moves, count, depth, lot);
            self.next_asking = if depth == 1 { 0 } else { self.next_asking };
            if result.is_err() {
                break;
            }
            (reached, whole) = (depth, moves[..count].to_vec());
            if moves[..count].iter().all(|it| is_final(it.score, depth)) {
                break;
            }
        }
        // A pass that was cut short may have found a better move, but its scores cannot be set beside the last one's.
        moves.truncate(count);
        (if count == 1 || whole.is_empty() { moves } else { whole }, reached as u32)
    }

    /// A move that wins at once comes first.
    fn root_moves(&self, node: &Node) -> Vec<RootMove> {
        let position = &node.position;
        let mut picker = Picker::new(self.rules.generator(position), position, 0);
        let mut moves = Vec::new();
        while let Some((mv, _)) = picker.next(self) {
            let score = if self.terrain.wins_at_once(position, mv) { WIN - 1 } else { 0 };
            moves.push(RootMove { line: vec![mv], score, trust: 0.0 });
        }
        moves.sort_by_key(|it| Reverse(it.score));
        moves
    }

    /// Brings the best `count` to the front, in order.
    fn root_pass(
        &mut self,
        node: &Node,
        moves: &mut [RootMove],
        count: usize,
        depth: i32,
        lot: Lot,
    ) -> Result<(), Spent> {
        for index in 0..moves.len() {
            let (mv, last) = (moves[index].line[0], moves[index].score);
            let bonus = lot.bonus(self.back(0).key ^ u64::from(mv.number()));
            let is_dull = !self.terrain.is_forcing(&node.position, mv);
            let mut search = |scout, window: Window| {
                Ok(plus(self.try_move(node, mv, depth - 1, scout, window.before(bonus))?, bonus))
            };
            let score = if index < count {
                let mut reach =
                    if depth > 3 && last.abs() < DECISIVE { ASPIRATION } else { 2 * WIN };
                loop {
                    let (alpha, beta) = ((last - reach).max(-WIN), (last + reach).min(WIN));
                    let score = search(None, Window { alpha, beta })?;
                    if alpha < score && score < beta || reach >= 2 * WIN {
                        break score;
                    }
                    reach = if reach > 400 { 2 * WIN } else { reach * 4 };
                }
            } else {
                let alpha = moves[count - 1].score;
                let less = (reduction(depth, (index - count) as i32) - 1).max(0);
                let score =
                    search(Some(if is_dull { less } else { 0 }), Window { alpha, beta: WIN })?;
                if score <= alpha {
                    continue;
                }
                score
            };
            (moves[index].score, moves[index].line) = (score, self.prefer(mv).to_vec());
            let place = moves[..index.min(count)].partition_point(|it| it.score >= score);
            moves[place..=index].rotate_right(1);
        }
        Ok(())
    }

    /// The score for the side of `me`, whoever is on move.
    pub fn judge(&mut self, node: &Node, me: Seat) -> i32 {
        if self.rules.plays_on_without_a_seat() {
            self.next_asking = FIRST_PASS_NODES / 10;
            return match self.four_way(node, Lot::default(), 0).1[me.index()] {
                1.0 => SURE_WIN,
                0.0 => SURE_LOSS,
                chance => lead(chance),
            };
        }
        let mut score = self.size_up(node, None).1;
        for depth in 1..=MOST_DEPTH {
            let Ok(found) = self.two_sides(node, depth, Window::OPEN) else { break };
            score = found;
            if is_final(score, depth) {
                break;
            }
        }
        score * self.terrain.sign(me, node.position.turn())
    }
}

/// Some moves are searched less deeply, so a win must be well inside the depth to be the quickest.
fn is_final(score: i32, depth: i32) -> bool {
    2 * (WIN - score.abs()) < depth
}
