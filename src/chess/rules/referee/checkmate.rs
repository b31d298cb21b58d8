//! The ordinary law, for one king a side or two.

use super::{Admission, NoMoveRuling, Referee, check_ignored, kingless, mated, missing_king};
use crate::chess::rules::safety::{Duty, Guard};
use crate::chess::rules::{BoardResult, Ending, Impossibility, Position, Rules, Seat};

/// A move must leave all the mover's kings unattacked. Having no move loses if one is attacked, and otherwise draws.
pub struct Checkmate;

impl Referee for Checkmate {
    fn duty(&self, rules: &Rules, position: &Position, seat: Seat) -> Duty {
        let enemies = rules.enemies(position, seat);
        // A man may be placed even if that leaves his king in check.
        let moving = position.placements_left(seat) == 0;
        let mut guards =
            position.kings(seat).iter().filter(|_| moving).map(|king| Guard::strict(king, enemies));
        Duty { guards: [guards.next(), guards.next()], prey: enemies.but_kings(), vetted: false }
    }

    fn without_a_move(&self, rules: &Rules, position: &mut Position) -> NoMoveRuling {
        let seat = position.turn;
        NoMoveRuling::Ends(if rules.in_check(position, seat) {
            mated(rules, seat)
        } else {
            BoardResult::draw(Ending::Stalemate)
        })
    }

    fn admit(&self, rules: &Rules, position: &Position) -> Admission {
        if let Some(&seat) = kingless(rules, position).first() {
            return missing_king(rules, seat);
        }
        let (seat, last) = (position.turn, rules.seat_before(position.turn));
        // A placement need not answer a check, so checks can stand and add up until the first move.
        let home = rules.home(last);
        let may_have_placed = position.placements_left(last) > 0
            || !home.is_empty() && home & position.army(last) == home;
        if may_have_placed {
            return Ok(None);
        }
        let checkers = |king, by| rules.attackers(position, [by], king).len();
        if let Some(king) = position.kings(last).iter().find(|&king| checkers(king, seat) > 0) {
            return check_ignored(rules, last, king);
        }
        // With leaps that repeat, one move can open several lines.
        let is_swamped = |&king: &_| rules.meta().is_none() && checkers(king, last) > 2;
        match position.kings(seat).iter().find(is_swamped) {
            Some(king) => Err(Impossibility::TooManyCheckers(rules.square_name(king))),
            None => Ok(None),
        }
    }
}
