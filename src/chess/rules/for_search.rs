//! Questions that only a search asks.

use super::man::Men;

use super::{Position, Rules, Seat, Square, State};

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
}

impl State {
    /// Turns since the last progress, lost ones included.
    pub fn quiet_turns(&self) -> usize {
        self.draw_counters().turns
    }
}
