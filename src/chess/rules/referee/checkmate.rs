//! The ordinary law, for one king a side or two, or for none that matters.

use super::{Admission, Referee, check_ignored, kingless, missing_king};
use crate::chess::rules::safety::{Duty, Guard};
use crate::chess::rules::{BoardResult, Ending, Impossibility, Kings, Position, Rules, Seat};

/// A move must leave all the mover's kings unattacked. Having no move is mate if one is attacked, and otherwise stalemate.
pub struct Checkmate;

impl Referee for Checkmate {
    fn duty(&self, rules: &Rules, position: &Position, seat: Seat) -> Duty {
        let enemies = rules.enemies(position, seat);
        // A man may be placed even if that leaves his king in check.
        let is_royal = rules.laws().kings == Kings::Mate;
        let moving = is_royal && position.placements_left(seat) == 0;
        let is_open = |&king: &_| moving && !rules.is_sheltered(position, seat, king);
        let mut guards =
            position.kings(seat).iter().filter(is_open).map(|king| Guard::strict(king, enemies));
        let prey = if is_royal { enemies.but_kings() } else { enemies };
        Duty { guards: [guards.next(), guards.next()], prey, vetted: false }
    }

    fn without_a_move(&self, rules: &Rules, position: &mut Position) -> Option<BoardResult> {
        let seat = position.turn;
        let (worth, ending) = match rules.in_check(position, seat) {
            true => (rules.laws().checkmate, Ending::Checkmate),
            false => (rules.laws().stalemate, Ending::Stalemate),
        };
        Some(rules.result(seat, worth, rules.seat_before(seat), ending))
    }

    fn admit(&self, rules: &Rules, position: &Position) -> Admission {
        if rules.laws().kings == Kings::Plain {
            return Ok(None);
        }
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
        let checkers = |owner, king, by| match rules.is_sheltered(position, owner, king) {
            true => 0,
            false => rules.attackers(position, [by], king).len(),
        };
        if let Some(king) = position.kings(last).iter().find(|&it| checkers(last, it, seat) > 0) {
            return check_ignored(rules, last, king);
        }
        // With unusual men, one move can open several lines.
        let is_usual = rules.is_original() && rules.meta().is_none();
        let is_swamped = |&king: &_| is_usual && checkers(seat, king, last) > 2;
        match position.kings(seat).iter().find(is_swamped) {
            Some(king) => Err(Impossibility::TooManyCheckers(rules.square_name(king))),
            None => Ok(None),
        }
    }
}
