//! Search for a game in which everyone plays for himself.
//!
//! Three opponents who all play against one man can always beat him, and trying all their combinations leaves no
//! budget to see his own next move. So in each round one opponent, whichever hurts most, chooses freely. The others
//! do the obvious: win if they can, save their king, take what is on offer, or else mark time. No opponent gives his
//! king away. That leaves two sides, `me` and the rest, for alpha-beta. Scores are for the side on move.

use super::search::{DECISIVE, GAINFUL, Search, Sequel, Spent, WIN, Window};
use super::tables::{Bound, TableEntry};
use crate::chess::rules::{Move, Position, Seat};

/// How far below depth 0 exchanges are followed.
const EXCHANGE_DEPTH: i32 = -3;
/// The worth of attacking a king with the very next move.
const THREAT: i32 = 400;

impl Search<'_> {
    /// `is_free` says whether this round's free choice is still to be made.
    pub fn four_way(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
        is_free: bool,
    ) -> Result<i32, Spent> {
        if position.turn() == self.me {
            self.own_turn(position, depth, window)
        } else {
            self.rivals_turn(position, depth, window, is_free && depth > 0)
        }
    }

    fn own_turn(&mut self, position: &Position, depth: i32, window: Window) -> Result<i32, Spent> {
        let may_stand =
            depth <= EXCHANGE_DEPTH || depth <= 0 && !self.king_is_exposed(position, self.me);
        let standing = if may_stand { self.static_eval(position) } else { -WIN };
        let least = match depth {
            _ if !may_stand => 0,
            _ if depth <= EXCHANGE_DEPTH || standing >= window.beta => 2 * GAINFUL,
            _ => GAINFUL,
        };
        let first = self
            .tables
            .recall(self.key(), self.ply())
            .filter(|_| !may_stand)
            .map(|known| known.best);
        let moves = self.ranked(position, first, least);
        if moves.is_empty() && !may_stand {
            return Ok(self.static_eval(position));
        }
        self.choose(position, moves.into_iter().map(|(_, mv)| mv), standing, depth, window)
    }

    fn rivals_turn(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
        is_free: bool,
    ) -> Result<i32, Spent> {
        let seat = position.turn();
        let obvious = self.obvious_move(position);
        let next = match obvious {
            Some(mv) => self.play(position, mv)?,
            None => self.pass(position)?,
        };
        let score = self.pursue(seat, &next, depth, window, is_free)?;
        if let Some(mv) = obvious.filter(|_| score > window.alpha) {
            self.prefer(mv, score);
        }
        if !is_free || score >= window.beta || matches!(next.1, Sequel::Ends(_)) {
            return Ok(score);
        }
        let first = self.tables.recall(self.key(), self.ply()).map(|known| known.best);
        let others = self
            .ranked(position, first, 0)
            .into_iter()
            .map(|(_, mv)| mv)
            .filter(|&mv| Some(mv) != obvious);
        self.choose(position, others, score, depth, window)
    }

    /// The best of the moves, or `best` if none is better.
    fn choose(
        &mut self,
        position: &Position,
        moves: impl Iterator<Item = Move>,
        mut best: i32,
        depth: i32,
        window: Window,
    ) -> Result<i32, Spent> {
        let (seat, ply) = (position.turn(), self.ply());
        for mv in moves {
            if best >= window.beta {
                break;
            }
            let next = self.play(position, mv)?;
            let score = if !self.gives_king_away(seat, &next) {
                let bonus = if seat == self.me && depth > 0 { self.initiative(&next.0) } else { 0 };
                let shifted = Window {
                    alpha: plus(window.alpha.max(best), -bonus),
                    beta: plus(window.beta, -bonus),
                };
                plus(self.pursue(seat, &next, depth, shifted, seat == self.me)?, bonus)
            } else if seat == self.me {
                self.follow(
                    seat,
                    &(next.0, Sequel::Ends(ply as i32 + 2 - WIN)),
                    window,
                    |_, _, _| Ok(0),
                )?
            } else {
                continue;
            };
            if score > window.alpha.max(best) {
                self.prefer(mv, score);
                if depth > 0 {
                    self.tables.store(
                        TableEntry {
                            key: self.key(),
                            best: mv,
                            depth,
                            score,
                            bound: Bound::AtLeast,
                        },
                        ply,
                    );
                }
                if depth > 0 && score >= window.beta && self.gain(position, mv) == 0 {
                    self.tables.reward(seat, mv, depth, ply);
                }
            }
            best = best.max(score);
        }
        Ok(best)
    }

    /// Nobody has to be told that his king is attacked, and one oversight ends the game. So a threat to a rival's
    /// king counts even though the search has it parried: for `me` if it is his, and against him if it is another's.
    /// The sooner it comes the more it counts, and not at all if it has been parried before.
    fn initiative(&self, after: &Position) -> i32 {
        if self.has_seen(after.key(), usize::MAX) {
            return 0;
        }
        let rivals = (0..self.rules.seat_count()).map(Seat::new).filter(|&seat| seat != self.me);
        let threat = |rival: Seat| {
            let is_mine =
                after.kings(rival).iter().any(|king| self.rules.army_attacks(after, self.me, king));
            if is_mine { 1 } else { -i32::from(self.king_is_exposed(after, rival)) }
        };
        let rounds = (self.ply() / self.rules.seat_count()) as i32;
        rivals.map(threat).sum::<i32>() * 2 * THREAT / (2 + rounds)
    }

    /// The depth falls by one each time the turn passes between the two sides.
    fn pursue(
        &mut self,
        mover: Seat,
        next: &(Position, Sequel),
        depth: i32,
        window: Window,
        is_free: bool,
    ) -> Result<i32, Spent> {
        let depth = depth - i32::from(mover == self.me || next.0.turn() == self.me);
        self.follow(mover, next, window, |search, after, window| {
            search.four_way(after, depth, window, is_free)
        })
    }

    /// `None` to mark time.
    fn obvious_move(&self, position: &Position) -> Option<Move> {
        let seat = position.turn();
        let is_exposed = self.king_is_exposed(position, seat);
        let moves = self.ranked(position, None, if is_exposed { 0 } else { GAINFUL });
        moves.into_iter().map(|(_, mv)| mv).find(|&mv| {
            let mut after = position.clone();
            self.rules.advance(&mut after, mv).outcome.is_some()
                || !self.king_is_exposed(&after, seat)
        })
    }

    fn gives_king_away(&self, seat: Seat, (after, sequel): &(Position, Sequel)) -> bool {
        matches!(sequel, Sequel::GoesOn { .. }) && self.king_is_exposed(after, seat)
    }

    /// Nobody can take a king while he has still to place.
    fn king_is_exposed(&self, position: &Position, seat: Seat) -> bool {
        let attackers = position
            .kings(seat)
            .iter()
            .filter_map(|king| self.rules.attacker(position, seat, king));
        attackers
            .filter_map(|square| position.man_at(square))
            .any(|man| position.placements_left(man.seat) == 0)
    }
}

/// A won or lost game stays just that.
fn plus(score: i32, bonus: i32) -> i32 {
    if score.abs() < DECISIVE { score + bonus } else { score }
}
