//! Alpha-beta for two players or two teams. Scores are for the side on move.

use super::exchange::VITAL;
use super::men::PIECE;
use super::node::Node;
use super::picker::{MoveSort, MovesWanted, Picker};
use super::search::{DECISIVE, Search, Spent, WIN, Window};
use super::table::{Bound, TableEntry};
use crate::chess::rules::{Move, Position};

/// How much one more ply of depth might change a standing.
const PLY_MARGIN: i32 = 80;
/// How much a capture might bring beyond the man that it takes.
const CAPTURE_MARGIN: i32 = 150;
/// How many plies of captures are followed beyond the depth.
const EXCHANGE_PLIES: i32 = 12;

impl Search<'_> {
    pub fn two_sides(&mut self, node: &Node, mut depth: i32, window: Window) -> Result<i32, Spent> {
        if depth <= 0 {
            return self.quiesce(node, EXCHANGE_PLIES, window);
        }
        let (position, key, ply) = (&node.position, self.back(0).key, self.ply());
        // No win from here is quicker than one that is already known.
        if window.alpha >= WIN - 1 - ply as i32 {
            return Ok(window.alpha);
        }
        let known = self.table.recall(key, ply);
        if let Some(known) = known.filter(|known| known.settles(depth, window)) {
            return Ok(known.score);
        }
        let generator = self.rules.generator(position);
        let is_pressed = generator.is_check() || self.may_lose_at_once(position);
        // Where captures are compulsory, any move may be a blunder or a combination.
        let is_calm = !is_pressed && !self.rules.laws().must_capture;
        let (standing, exact) =
            self.size_up(node, known, is_calm, window, PLY_MARGIN * (depth - 1));
        self.note_standing(standing);
        let before = self.back(self.rules.seat_count()).standing;
        let is_improving = standing.is_some() && standing > before;
        if let Some(standing) = standing.filter(|_| window.is_scouting()) {
            let hope = known.map_or(standing, |known| known.corrected(standing));
            if let Some(score) = self.cut_short(node, depth, window.beta, hope, is_improving)? {
                return Ok(score);
            }
        }
        let first = known.map_or(0, |known| known.best);
        // A node without a known move is ill ordered, and is better met again in the next pass.
        depth -= i32::from(first == 0 && depth >= 4);
        depth += i32::from((is_pressed || generator.must_capture() && ply % 2 == 0) && ply < 32);
        let (mut picker, settings) =
            (Picker::new(generator, position, first), self.settings(position));
        let (mut best, mut best_move, mut alpha) = (-WIN, 0, window.alpha);
        let (mut tried, mut failed) = (0, Vec::new());
        while let Some((mv, sort)) = picker.next(self) {
            let is_dull = !matches!(sort, MoveSort::Known | MoveSort::Gainful);
            let mut reduction = if is_dull { reduction(depth, tried) } else { 0 };
            if let Some(standing) = standing.filter(|_| is_dull && best > -DECISIVE) {
                let left = (depth - 1 - reduction).max(0);
                let is_late = tried >= (4 + depth * depth) / (2 - i32::from(is_improving));
                let is_futile = left < 6 && standing + PLY_MARGIN * (left + 1) + 30 <= alpha;
                if sort == MoveSort::Quiet && (is_late || is_futile) {
                    picker.skip_quiet_moves();
                    continue;
                }
                let loss = if sort == MoveSort::Quiet { 25 * left * left } else { 120 * depth };
                if depth < 8 && !self.terrain.gains_at_least(position, mv, -loss) {
                    continue;
                }
            }
            if reduction > 0 {
                reduction += i32::from(!is_improving)
                    - i32::from(!window.is_scouting())
                    - i32::from(sort != MoveSort::Quiet || self.credit.is_killer(ply, mv))
                    - self.credit.of(settings, mv) / 8192;
            }
            let scout = (tried > 0).then_some(reduction.clamp(0, (depth - 2).max(0)));
            let score = self.try_move(node, mv, depth - 1, scout, Window { alpha, ..window })?;
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, mv.number());
                self.prefer(mv);
            }
            let is_quiet = !self.terrain.is_forcing(position, mv);
            if score >= window.beta {
                if is_quiet {
                    self.credit.reward(settings, ply, depth, mv, &failed);
                }
                break;
            }
            failed.extend(is_quiet.then_some(mv));
        }
        if tried == 0 {
            return self
                .stuck(node, window, |it, after, window| it.two_sides(after, depth - 1, window));
        }
        let bound = Bound::of(best, window);
        let entry = TableEntry { best: best_move, depth, score: best, bound, standing: exact };
        self.table.store(key, entry, ply);
        Ok(best)
    }

    /// With `scout`, it first asks only whether the move is better at all, at so many plies less.
    pub fn try_move(
        &mut self,
        node: &Node,
        mv: Move,
        depth: i32,
        scout: Option<i32>,
        window: Window,
    ) -> Result<i32, Spent> {
        let mut after = node.clone();
        let sequel = self.play(&mut after, mv)?;
        let mut next = scout;
        loop {
            let asked = if next.is_some() { Window::above(window.alpha) } else { window };
            let depth = depth - next.unwrap_or(0);
            let deeper = |it: &mut Self, after: &Node, window| it.two_sides(after, depth, window);
            let score = self.follow(&after, sequel, asked, deeper)?;
            next = match next {
                Some(1..) if score > window.alpha => Some(0),
                Some(0) if score > window.alpha && score < window.beta => None,
                _ => return Ok(score),
            };
        }
    }

    /// The node's standing if it is calm, and the same again if that is exact and so worth storing.
    #[inline]
    fn size_up(
        &self,
        node: &Node,
        known: Option<TableEntry>,
        is_calm: bool,
        window: Window,
        slack: i32,
    ) -> (Option<i32>, Option<i32>) {
        if !is_calm {
            return (None, None);
        }
        let stored = known.and_then(|known| known.standing);
        if stored.is_none()
            && let Some(rough) = self.far_from(node, window, slack)
        {
            return (Some(rough), None);
        }
        let exact = stored.unwrap_or_else(|| self.standing(node));
        (Some(self.faded(exact)), Some(exact))
    }

    /// The score of a calm node that stands so well, or so badly, that its moves need no search.
    fn cut_short(
        &mut self,
        node: &Node,
        depth: i32,
        beta: i32,
        standing: i32,
        is_improving: bool,
    ) -> Result<Option<i32>, Spent> {
        let (seat, window) = (node.position.turn(), Window::above(beta - 1));
        if beta.abs() >= DECISIVE || standing.abs() >= DECISIVE {
            return Ok(None);
        }
        if depth <= 7 && standing - PLY_MARGIN * (depth - i32::from(is_improving)) >= beta {
            return Ok(Some((standing + beta) / 2));
        }
        // With no pieces, having to move can be the very trouble. With four seats, the harm may come a round later.
        let may_pass = self.rules.seat_count() == 2
            && node.forces[seat.index()] > PIECE / 2
            && node.position.placements_left(seat) == 0
            && self.back(0).by != 0;
        if depth < 2 || standing < beta || !may_pass {
            return Ok(None);
        }
        let left = depth - 4 - depth / 4 - ((standing - beta) / 200).min(2);
        let mut after = node.clone();
        let sequel = self.pass(&mut after)?;
        let score = self.follow(&after, sequel, window, |it, after, window| {
            it.two_sides(after, left, window)
        })?;
        Ok((score >= beta).then_some(if score >= DECISIVE { beta } else { score }))
    }

    /// Whether an enemy could end the game by a capture that no rule of check warns of.
    #[inline]
    fn may_lose_at_once(&self, position: &Position) -> bool {
        let seat = position.turn();
        let is_attacked = |square| self.rules.attacker(position, seat, square).is_some();
        self.terrain.is_exposed(position, seat)
            || self.terrain.last_men(position, seat).any(|last| {
                position.men_on(position.army(seat)).any(|it| it.1 == last && is_attacked(it.0))
            })
    }

    /// Plays out captures and answers to checks until the position can be judged without a search.
    fn quiesce(&mut self, node: &Node, plies: i32, window: Window) -> Result<i32, Spent> {
        if plies <= 0 {
            return Ok(self.faded(self.standing(node)));
        }
        let (position, key, ply) = (&node.position, self.back(0).key, self.ply());
        let known = self.table.recall(key, ply);
        if let Some(known) = known.filter(|known| known.settles(0, window)) {
            return Ok(known.score);
        }
        let generator = self.rules.generator(position);
        let may_stand =
            !(generator.is_check() || generator.must_capture() || self.may_lose_at_once(position));
        let (standing, exact) = self.size_up(node, known, may_stand, window, 0);
        let mut best = standing.map_or(-WIN, |it| known.map_or(it, |known| known.corrected(it)));
        let (mut picker, mut best_move) = (Picker::new(generator, position, 0), 0);
        while best < window.beta {
            if best > -DECISIVE {
                picker.wanted = MovesWanted::Gainful;
            }
            let Some((mv, _)) = picker.next(self) else { break };
            let alpha = window.alpha.max(best);
            let gain = self.terrain.gain(position, mv);
            let hope = standing.map_or(WIN, |it| it + self.terrain.at_best(gain) + CAPTURE_MARGIN);
            if hope <= alpha && gain < VITAL / 2 {
                best = best.max(hope);
                continue;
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
        let entry = TableEntry { best: best_move, depth: 0, score: best, bound, standing: exact };
        self.table.store(key, entry, ply);
        Ok(best)
    }
}

/// How many plies less a dull move gets, after so many others.
pub fn reduction(depth: i32, tried: i32) -> i32 {
    // Four times the logarithm to base 2, near enough.
    let log = |of: i32| (of.max(1) as f32).to_bits() as i32 / (1 << 21) - 4 * 127;
    if depth < 3 || tried < 2 { 0 } else { (56 + log(depth) * log(tried)) / 72 }
}
