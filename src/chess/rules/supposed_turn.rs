//! What a man could do out of turn, for showing a player what threatens him.

use super::{Game, Seat, State};

impl State {
    /// The same board with this seat to move. A frozen army has no moves in it.
    pub fn as_if_to_move(&self, game: &Game, seat: Seat) -> Option<State> {
        let mut position = self.position().clone();
        for _ in 0..game.seat_count() {
            if position.turn() == seat {
                return (!position.is_frozen(seat)).then(|| State::new(position));
            }
            game.pass(&mut position);
        }
        None
    }
}
