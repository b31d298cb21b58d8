//! Alpha-beta for two players or two teams. Scores are for the side on move.

use super::men::PIECE;
use super::node::Node;
use super::picker::{MoveSort, Picker};
use super::quiescence::EXCHANGE_PLIES;
use super::search::{DECISIVE, Search, Spent, WIN, Window};
use super::table::{Bound, TableEntry};
use crate::chess::rules::{Move, Position, scramble};

/// How much one more ply of depth might change a standing.
const PLY_MARGIN: i32 = 80;
/// From this depth it asks whether the known move is the only good one.
const SINGULAR_DEPTH: i32 = 6;
/// No line is lengthened beyond so many plies.
const LONGEST_EXTENDED: usize = 32;

/// What is known of a node before any of its moves is tried.
#[derive(Clone, Copy)]
struct Outlook {
    known: Option<TableEntry>,
    /// `None` unless the position is calm.
    standing: Option<i32>,
    /// The standing is better than it was a round ago.
    is_improving: bool,
}

/// What came of trying a node's moves.
enum Trial {
    /// The best score, with its move if that is above `alpha`.
    Best(i32, Option<Move>),
    /// The node is known to reach this score, though no move was searched in full.
    Refuted(i32),
    NoMove,
}

impl Search<'_> {
    pub fn two_sides(&mut self, node: &Node, mut depth: i32, window: Window) -> Result<i32, Spent> {
        if depth <= 0 {
            return self.quiesce(node, EXCHANGE_PLIES, window);
        }
        let (position, here, ply) = (&node.position, self.back(0), self.ply());
        // No win from here is quicker than one that is already known.
        if window.alpha >= WIN - 1 - ply as i32 {
            return Ok(window.alpha);
        }
        // A search that leaves a move out has an entry of its own.
        let key = here.key ^ here.left_out.map_or(0, |it| scramble(it.number().into()));
        let known = self.table.recall(key, ply);
        if let Some(known) = known.filter(|known| known.settles(depth, window)) {
            return Ok(known.score);
        }
        let generator = self.rules.generator(position);
        let is_pressed = generator.is_check() || self.may_lose_at_once(position);
        // Where captures are compulsory, any move may be a blunder or a combination.
        let is_calm = !is_pressed && !self.rules.laws().must_capture;
        let (evaluation, standing) = is_calm.then(|| self.size_up(node, known)).unzip();
        self.here().standing = standing;
        let is_improving = is_calm && standing > self.back(self.rules.seat_count()).standing;
        if let Some(standing) = standing.filter(|_| window.is_scouting() && here.left_out.is_none())
        {
            let hope = known.map_or(standing, |known| known.corrected(standing));
            if let Some(score) = self.cut_short(node, depth, window.beta, hope, is_improving)? {
                return Ok(score);
            }
        }
        let first = known.map_or(0, |known| known.best);
        // A node without a known move is ill ordered, and is better met again in the next pass.
        depth -= i32::from(first == 0 && depth >= 4);
        let is_forced = is_pressed || generator.must_capture() && ply % 2 == 0;
        depth += i32::from(is_forced && ply < LONGEST_EXTENDED);
        let mut picker = Picker::new(generator, position, first);
        let outlook = Outlook { known, standing, is_improving };
        let (best, best_move) = match self.try_moves(node, &mut picker, depth, window, outlook)? {
            Trial::Best(best, best_move) => (best, best_move),
            Trial::Refuted(score) => return Ok(score),
            Trial::NoMove if here.left_out.is_some() => return Ok(window.alpha),
            Trial::NoMove => {
                let deeper =
                    |it: &mut Self, after: &Node, window| it.two_sides(after, depth - 1, window);
                return self.stuck(node, window, deeper);
            }
        };
        let (bound, number) = (Bound::of(best, window), best_move.map_or(0, Move::number));
        let entry = TableEntry { best: number, depth, score: best, bound, evaluation };
        self.table.store(key, entry, ply);
        // What a capture wins is no error of the evaluation's.
        let takes = best_move.is_some_and(|mv| self.terrain.is_forcing(position, mv));
        if let Some(standing) = standing.filter(|_| !takes && here.left_out.is_none()) {
            let error = entry.corrected(standing) - standing;
            self.corrections.learn(node, self.settings(position), error, depth);
        }
        Ok(best)
    }

    /// Searches the moves in turn until one reaches `beta`, and passes over those that have no hope.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        picker: &mut Picker,
        depth: i32,
        window: Window,
        Outlook { known, standing, is_improving }: Outlook,
    ) -> Result<Trial, Spent> {
        let (position, here, ply) = (&node.position, self.back(0), self.ply());
        let settings = self.settings(position);
        let (mut best, mut best_move, mut alpha) = (-WIN, None, window.alpha);
        let (mut tried, mut failed) = (0, Vec::new());
        loop {
            let (prunable, late) = (standing.filter(|_| best > -DECISIVE), reduction(depth, tried));
            let left = (depth - 1 - late).max(0);
            let is_late = tried >= (4 + depth * depth) / (2 - i32::from(is_improving));
            let is_futile = |standing| left < 6 && standing + PLY_MARGIN * (left + 1) + 30 <= alpha;
            if prunable.is_some_and(|standing| is_late || is_futile(standing)) {
                picker.skip_quiet_moves();
            }
            let Some((mv, sort)) = picker.next(self) else { break };
            let (mut less, mut further) = (0, 0);
            match sort {
                _ if here.left_out == Some(mv) => continue,
                MoveSort::Known => match self.best_other(node, depth, mv, known)? {
                    Some((other, bar)) if other < bar => further = 1,
                    // Another move refutes the last one too.
                    Some((_, bar)) if bar >= window.beta => return Ok(Trial::Refuted(bar)),
                    Some(_) if known.is_some_and(|it| it.score >= window.beta) => further = -1,
                    _ => {}
                },
                MoveSort::Gainful => {}
                _ if prunable.is_some() && self.is_hopeless(position, mv, sort, depth, left) => {
                    continue;
                }
                _ if late > 0 => {
                    less = late + i32::from(!is_improving) + i32::from(here.should_cut)
                        - i32::from(!window.is_scouting())
                        - i32::from(sort != MoveSort::Quiet || self.credit.is_killer(ply, mv))
                        - self.credit.of(settings, mv) / 8192;
                }
                _ => {}
            }
            let scout = (tried > 0).then_some(less.clamp(0, (depth - 2).max(0)));
            let asked = Window { alpha, ..window };
            let score = self.try_move(node, mv, depth - 1 + further, scout, asked)?;
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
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
        Ok(if tried == 0 { Trial::NoMove } else { Trial::Best(best, best_move) })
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
            let should_cut = asked.is_scouting() && (next > Some(0) || !self.back(0).should_cut);
            let score = self.follow(&after, sequel, asked, |it, after, window| {
                it.here().should_cut = should_cut;
                it.two_sides(after, depth - next.unwrap_or(0), window)
            })?;
            next = match next {
                Some(1..) if score > window.alpha => Some(0),
                Some(0) if score > window.alpha && score < window.beta => None,
                _ => return Ok(score),
            };
        }
    }

    /// Whether a move that wins nothing has failed too often, or loses too much, for a search of `left` more plies.
    fn is_hopeless(
        &self,
        position: &Position,
        mv: Move,
        sort: MoveSort,
        depth: i32,
        left: i32,
    ) -> bool {
        let (terrain, is_quiet) = (self.terrain, sort == MoveSort::Quiet);
        if is_quiet && left < 3 && self.credit.of(self.settings(position), mv) < -2000 * depth {
            return true;
        }
        // With four seats, a partner may follow up a sacrifice before it can be taken.
        let may_combine = self.rules.seat_count() > 2
            && terrain.aims_at_king(position, mv, terrain.enemies(position, Position::kings));
        let loss = if is_quiet { 25 * left * left } else { 120 * depth };
        depth < 8 && !may_combine && !terrain.gains_at_least(position, mv, -loss)
    }

    /// If the known move's score is well founded: a brief search's score for the other moves, and a bar a little
    /// below that of the known move.
    fn best_other(
        &mut self,
        node: &Node,
        depth: i32,
        mv: Move,
        known: Option<TableEntry>,
    ) -> Result<Option<(i32, i32)>, Spent> {
        let is_founded = |it: &TableEntry| {
            it.depth >= depth - 3 && it.bound != Bound::AtMost && it.score.abs() < DECISIVE
        };
        let applies = depth >= SINGULAR_DEPTH
            && self.ply() < LONGEST_EXTENDED
            && self.back(0).left_out.is_none();
        let Some(known) = known.filter(|it| applies && is_founded(it)) else { return Ok(None) };
        let bar = known.score - 2 * depth;
        self.here().left_out = Some(mv);
        let other = self.two_sides(node, (depth - 1) / 2, Window::above(bar - 1));
        self.here().left_out = None;
        Ok(Some((other?, bar)))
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
        // With four seats, the harm may come a round later.
        let margin = PLY_MARGIN * self.rules.seat_count() as i32 / 2;
        if depth <= 7 && standing - margin * (depth - i32::from(is_improving)) >= beta {
            return Ok(Some((standing + beta) / 2));
        }
        if depth <= 3 && standing + 3 * margin * depth < beta {
            return Ok(Some(self.quiesce(node, EXCHANGE_PLIES, window)?).filter(|&it| it < beta));
        }
        // With no pieces, having to move can be the very trouble.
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
    pub fn may_lose_at_once(&self, position: &Position) -> bool {
        let seat = position.turn();
        let is_attacked = |square| self.rules.attacker(position, seat, square).is_some();
        let mut last_men = self.terrain.last_men(position, seat);
        self.terrain.is_exposed(position, seat)
            || last_men.any(|last| position.squares_of(last).iter().any(is_attacked))
    }
}

/// How many plies less a dull move gets, after so many others.
pub fn reduction(depth: i32, tried: i32) -> i32 {
    // Four times the logarithm to base 2, near enough.
    let log = |of: i32| (of.max(1) as f32).to_bits() as i32 / (1 << 21) - 4 * 127;
    if depth < 3 || tried < 2 { 0 } else { (56 + log(depth) * log(tried)) / 72 }
}
