//! Play in which a team's kings are captured, and only its last is mated.

use super::{Admission, Referee, check_ignored, mated, missing_king};
use crate::chess::rules::man::Men;
use crate::chess::rules::safety::{Duty, Guard};
use crate::chess::rules::{BoardResult, Ending, Kind, Position, Rules, Seat, Squares};

/// There is no check while a team has several kings. The last one's owner must keep it from both opponents, and his
/// partner from the opponent who moves next.
pub struct LastKing;

impl Referee for LastKing {
    fn duty(&self, rules: &Rules, position: &Position, seat: Seat) -> Duty {
        let (enemies, next) = (rules.enemies(position, seat), rules.seat_after(seat));
        let last_king = |seat| team_kings(rules, position, seat).single();
        let guard = last_king(seat).map(|king| {
            let is_own = position.army(seat).contains(king);
            Guard::strict(king, if is_own { enemies } else { Men::army(next) })
        });
        let prey = if last_king(next).is_some() { enemies.but_kings() } else { enemies };
        Duty { guards: [guard, None], prey, vetted: false }
    }

    fn without_a_move(&self, rules: &Rules, position: &mut Position) -> Option<BoardResult> {
        let seat = position.turn;
        let [guard, _] = self.duty(rules, position, seat).guards;
        if guard.is_some_and(|guard| rules.is_attacked(position, guard.king, guard.against)) {
            return Some(mated(rules, seat));
        }
        let attacked =
            guard.is_some_and(|guard| rules.attacker(position, seat, guard.king).is_some());
        let can_move =
            |partner| rules.has_move(position, partner, &self.duty(rules, position, partner));
        let plays_on = attacked || rules.partner(seat).is_some_and(can_move);
        (!plays_on).then(|| BoardResult::draw(Ending::Stalemate))
    }

    fn admit(&self, rules: &Rules, position: &Position) -> Admission {
        let has_none = |&seat: &Seat| {
            team_kings(rules, position, seat).is_empty()
                && position.in_reserve(seat, Kind::KING) == 0
        };
        if let Some(seat) = rules.seats().find(has_none) {
            return missing_king(rules, seat);
        }
        let last = rules.seat_before(position.turn);
        match self.duty(rules, position, last).guards {
            [Some(guard), _] if rules.is_attacked(position, guard.king, guard.against) => {
                check_ignored(rules, last, guard.king)
            }
            _ => Ok(None),
        }
    }
}

fn team_kings(rules: &Rules, position: &Position, seat: Seat) -> Squares {
    position.kings(seat) | position.kings(rules.partner(seat).unwrap_or(seat))
}
