//! Questions that only a search asks.

use super::man::Men;
use super::moves::Manner;
use super::{Kind, Man, Move, Position, Rules, Seat, Square, State};

impl Rules {
    /// Hands the turn to the next player still in the game, as no rule allows. He may have no move.
    pub fn pass(&self, position: &mut Position) {
        position.close_en_passant(position.turn);
        for _ in 0..self.seat_count() {
            position.turn = self.seat_after(position.turn);
            if !position.has_left(position.turn) {
                break;
            }
        }
    }

    /// Whether any man of the seat's could capture on the square.
    pub fn army_attacks(&self, position: &Position, seat: Seat, target: Square) -> bool {
        self.is_attacked(position, target, Men::army(seat))
    }

    /// Whether the seat wins by moving its king to the square, whatever else is on the board.
    pub fn king_wins_on(&self, seat: Seat, square: Square) -> bool {
        let mut position = Position::empty();
        position.turn = seat;
        position.put(square, Man { seat, kind: Kind::King });
        let mv = Move {
            kind: Kind::King,
            from: square,
            to: square,
            promotion: None,
            manner: Manner::Ordinary,
        };
        let outcome = self.spec.referee.after_move(self, &mut position, mv, None);
        outcome.is_some_and(|outcome| outcome.winners.contains(&seat))
    }
}

impl State {
    /// Turns since the last progress, lost ones included.
    pub fn quiet_turns(&self) -> usize {
        self.draw_counters().turns
    }
}
