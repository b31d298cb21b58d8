//! The ordinary law, for one king a side or two.

use super::{NoMoveRuling, Referee, mated};
use crate::chess::rules::safety::{Duty, Guard};
use crate::chess::rules::{BoardResult, Ending, Game, Position, Seat};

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
}
