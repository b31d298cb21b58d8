//! A position as people type it: FEN for ordinary chess, and the same fields for every other game.
//! docs/positions.md describes the form. Logs hold another, which `position_text` reads and writes.

mod error;
mod possible;
mod read;
mod write;

pub use error::{FenError, FenField, Impossibility};

use super::position::LongStep;
use super::{Castle, Kind, Man, Position, Rules, Seat, Square};

impl Rules {
    /// A man as the text diagrams show him: `k`, `wK`, `K'` or `K1`.
    fn man_text(&self, man: Man) -> String {
        let (mark, letter) = (self.mark(man.seat), man.kind.letter());
        let letter = if mark.lower_case { letter.to_ascii_lowercase() } else { letter };
        mark.before.into_iter().chain([letter]).chain(mark.after).collect()
    }

    /// The seat's initial, or its name if another seat has the same initial.
    fn seat_text(&self, seat: Seat) -> &str {
        let initial = |seat| self.seat_name(seat).get(..1);
        let alike = self.seats().into_iter().filter(|&other| initial(other) == initial(seat));
        initial(seat).filter(|_| alike.count() == 1).unwrap_or(self.seat_name(seat))
    }

    /// Every way of castling, in the order of writing: `KQkq` where those letters can tell them
    /// apart, and otherwise each rook's square.
    fn castling_texts(&self) -> Vec<(Seat, &Castle, String)> {
        let of_seat = |seat| self.castles(seat).iter().map(move |castle| (seat, castle));
        let mut all: Vec<_> = self.seats().into_iter().flat_map(of_seat).collect();
        let has_letters = all.len() <= 4;
        all.sort_by_key(|&(seat, castle)| (seat, has_letters && !castle.is_short(), castle.rook));
        let text = |seat, castle: &Castle| match (has_letters, castle.is_short()) {
            (true, true) => self.man_text(Man { seat, kind: Kind::King }),
            (true, false) => self.man_text(Man { seat, kind: Kind::Queen }),
            (false, _) => self.square_name(castle.rook),
        };
        all.into_iter().map(|(seat, castle)| (seat, castle, text(seat, castle))).collect()
    }

    /// The long step by which a pawn of the seat's came to stand just beyond `passed`, if it can
    /// have. It is open to those who have a pawn in place and have not had their turn since.
    fn step_over(&self, position: &Position, seat: Seat, passed: Square) -> Option<LongStep> {
        let forward = self.side(seat).forward();
        let is_pawn = |&to: &Square| position.man_at(to) == Some(Man { seat, kind: Kind::Pawn });
        let to = self.board().leap(passed, forward).filter(is_pawn)?;
        let back = |&square: &Square| self.board().leap(square, forward.map(|step| -step));
        let from = std::iter::successors(back(&passed), back)
            .take(self.long_step().saturating_sub(1))
            .find(|&square| self.army(seat).men.contains(&(square, Kind::Pawn)))?;
        let mut step = LongStep { from, to, open_to: Default::default() };
        let turns = std::iter::successors(Some(position.turn), |&it| Some(self.seat_after(it)));
        for other in turns.take(self.seat_count()).take_while(|&other| other != seat) {
            let pawns = super::man::Men::only(other, Kind::Pawn);
            let is_ready = step.passed().any(|square| self.is_attacked(position, square, pawns));
            step.open_to.set(other, is_ready && self.are_opponents(seat, other));
        }
        Some(step)
    }
}

#[cfg(test)]
mod tests;
