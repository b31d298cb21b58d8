//! Alpha-beta for two players or two teams. Scores are for the side on move.

use super::search::{DECISIVE, GAINFUL, Search, Spent, WIN, Window};
use super::tables::{Bound, TableEntry};
use crate::chess::rules::{Kind, Position};

/// How many plies of captures are followed beyond the depth.
const EXCHANGE_PLIES: i32 = 6;
/// How much a capture might bring beyond the man that it takes.
const CAPTURE_MARGIN: i32 = 300;
/// So many moves are searched in full before the rest are first tried at a lesser depth.
const FAVOURITES: usize = 3;

impl Search<'_> {
    pub fn two_sides(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
    ) -> Result<i32, Spent> {
        if depth <= 0 {
            return self.quiesce(position, EXCHANGE_PLIES, window);
        }
        let (seat, key, ply) = (position.turn(), self.key(), self.ply());
        let known = self.tables.recall(key, ply);
        let is_scouting = window.beta - window.alpha == 1;
        if let Some(known) =
            known.filter(|known| is_scouting && known.settles(depth, window.alpha, window.beta))
        {
            return Ok(known.score);
        }
        let in_check = self.rules.in_check(position, seat);
        if is_scouting && !in_check && self.null_move(position, depth, window.beta)? {
            return Ok(window.beta);
        }
        let (mut best, mut alpha) = (None, window.alpha);
        for (index, (rank, mv)) in
            self.ranked(position, known.map(|known| known.best), 0).into_iter().enumerate()
        {
            let next = self.play(position, mv)?;
            let checks = self.rules.in_check(&next.0, next.0.turn());
            let full = depth - 1 + i32::from(checks && depth == 1 && ply < 8);
            let is_dull =
                depth >= 3 && index >= FAVOURITES && rank < GAINFUL && !in_check && !checks;
            let reduction =
                if is_dull { 1 + i32::from(is_scouting && index >= 4 * FAVOURITES) } else { 0 };
            let mut try_at = |depth, window| {
                self.follow(seat, &next, window, |search, after, window| {
                    search.two_sides(after, depth, window)
                })
            };
            let mut score =
                if index == 0 { WIN } else { try_at(full - reduction, Window::above(alpha))? };
            if score > alpha && (index == 0 || reduction > 0 || !is_scouting) {
                score = try_at(full, Window { alpha, ..window })?;
            }
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, mv));
            }
            if score > alpha {
                alpha = score;
                self.prefer(mv, score);
            }
            if score >= window.beta {
                if self.gain(position, mv) == 0 {
                    self.tables.reward(seat, mv, depth, ply);
                }
                break;
            }
        }
        // Only after a pass can the seat on move have no move.
        let Some((score, best)) = best else { return Ok(0) };
        let bound = Bound::of(score, window.alpha, window.beta);
        self.tables.store(TableEntry { key, best, depth, score, bound }, ply);
        Ok(score)
    }

    /// Whether the side on move is so well off that even passing would do. With few pieces left, having to move can
    /// be the very trouble, so this is not asked then.
    fn null_move(&mut self, position: &Position, depth: i32, beta: i32) -> Result<bool, Spent> {
        let seat = position.turn();
        let men = position.army(seat).iter().filter_map(|square| position.man_at(square));
        let has_pieces =
            || men.filter(|man| !matches!(man.kind, Kind::KING | Kind::PAWN)).nth(1).is_some();
        let applies = depth >= 2 && self.rules.seat_count() == 2 && beta.abs() < DECISIVE;
        if !(applies
            && position.placements_left(seat) == 0
            && has_pieces()
            && self.static_eval(position) >= beta)
        {
            return Ok(false);
        }
        let next = self.pass(position)?;
        let reduced = |search: &mut Self, after: &Position, window| {
            search.two_sides(after, depth - 3, window)
        };
        Ok(self.follow(seat, &next, Window::above(beta - 1), reduced)? >= beta)
    }

    /// Plays out captures and answers to checks until the position can be judged without a search.
    fn quiesce(&mut self, position: &Position, plies: i32, window: Window) -> Result<i32, Spent> {
        if plies == 0 {
            return Ok(self.static_eval(position));
        }
        let seat = position.turn();
        let must_answer = plies > EXCHANGE_PLIES - 2 && self.rules.in_check(position, seat);
        let standing = if must_answer { -WIN } else { self.static_eval(position) };
        let mut best = standing;
        if best >= window.beta {
            return Ok(best);
        }
        for (rank, mv) in self.ranked(position, None, if must_answer { 0 } else { GAINFUL }) {
            let alpha = window.alpha.max(best);
            let hope = standing + self.gain(position, mv) * 3 / 2 + CAPTURE_MARGIN;
            if !must_answer && rank < 2 * GAINFUL && hope <= alpha {
                best = best.max(hope);
                continue;
            }
            let next = self.play(position, mv)?;
            let deeper = |search: &mut Self, after: &Position, window| {
                search.quiesce(after, plies - 1, window)
            };
            best = best.max(self.follow(seat, &next, Window { alpha, ..window }, deeper)?);
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }
}
