//! The ordinary law, for one king a side or two.

use super::{Admission, NoMoveRuling, Referee, check_ignored, kingless, mated, missing_king};
use crate::chess::rules::safety::{Duty, Guard};
use crate::chess::rules::{BoardResult, Ending, Game, Impossibility, Position, Seat};

/// A move must leave all the mover's kings unattacked. Having no move loses if one is attacked, and otherwise draws.
pub struct Checkmate;

impl Referee for Checkmate {
    fn duty(&self, game: &Game, position: &Position, seat: Seat) -> Duty {
        let enemies = game.enemies(position, seat);
        // A man may be placed even if that leaves his king in check.
        let moving = position.placements_left(seat) == 0;
        let mut guards =
            position.kings(seat).iter().filter(|_| moving).map(|king| Guard::strict(king, enemies));
        Duty { guards: [guards.next(), guards.next()], prey: enemies.but_kings(), vetted: false }
    }

    fn without_a_move(&self, game: &Game, position: &mut Position) -> NoMoveRuling {
        let seat = position.turn;
        NoMoveRuling::Ends(if game.in_check(position, seat) {
            mated(game, seat)
        } else {
            BoardResult::draw(Ending::Stalemate)
        })
    }

    fn admit(&self, game: &Game, position: &Position) -> Admission {
        if let Some(&seat) = kingless(game, position).first() {
            return missing_king(game, seat);
        }
        let (seat, last) = (position.turn, game.seat_before(position.turn));
        // A placement need not answer a check, so checks can stand and add up until the first move.
        let home = game.home(last);
        let may_have_placed = position.placements_left(last) > 0
            || !home.is_empty() && home & position.army(last) == home;
        if may_have_placed {
            return Ok(None);
        }
        let checkers = |king, by| game.attackers(position, [by], king).len();
        if let Some(king) = position.kings(last).iter().find(|&king| checkers(king, seat) > 0) {
            return check_ignored(game, last, king);
        }
        // With leaps that repeat, one move can open several lines.
        let is_swamped = |&king: &_| game.meta().is_none() && checkers(king, last) > 2;
        match position.kings(seat).iter().find(is_swamped) {
            Some(king) => Err(Impossibility::TooManyCheckers(game.square_name(king))),
            None => Ok(None),
        }
    }
}
