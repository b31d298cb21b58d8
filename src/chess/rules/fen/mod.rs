//! A position as people type it: FEN for ordinary chess, and the same fields for every other game.
//! docs/developer/formats.md describes the form. Logs hold another, which `position_text` reads and writes.

mod error;
mod men;
mod possible;
mod read;
mod write;

pub use error::{FenError, FenField, Impossibility};

use super::man::Men;
use super::position::LongStep;
use super::{Castle, Kind, Man, Position, Rules, Seat, Square};

impl Rules {
    /// Every way of castling, in the order of writing: `KQkq` where those letters can tell them
    /// apart, and otherwise each rook's square.
    fn castling_texts(&self) -> Vec<(Seat, &Castle, String)> {
        let of_seat = |seat| self.castles(seat).iter().map(move |castle| (seat, castle));
        let mut all: Vec<_> = self.seats().flat_map(of_seat).collect();
        let sides =
            |seat| self.castles(seat).iter().map(|castle| castle.is_short).collect::<Vec<_>>();
        let is_clear = |seat| matches!(sides(seat)[..], [] | [_] | [true, false] | [false, true]);
        let is_unmarked = |seat| self.mark(seat).before.or(self.mark(seat).after).is_none();
        let has_letters =
            self.seat_count() == 2 && self.spec.seats().all(|it| is_clear(it) && is_unmarked(it));
        all.sort_by_key(|&(seat, castle)| (seat, has_letters && !castle.is_short, castle.rook));
        let text = |seat, castle: &Castle| match (has_letters, castle.is_short) {
            (true, true) => self.spec.man_text(Man { seat, kind: Kind::KING }),
            (true, false) => self.spec.man_text(Man { seat, kind: Kind::QUEEN }),
            (false, _) => self.square_name(castle.rook),
        };
        all.into_iter().map(|(seat, castle)| (seat, castle, text(seat, castle))).collect()
    }

    /// The long step by which a pawn of the seat's came to stand just beyond `passed`, if it can
    /// have. It is open to those who have a pawn in place and have not had their turn since.
    fn step_over(
        &self,
        position: &Position,
        seat: Seat,
        passed: Square,
        pawn: Option<Square>,
    ) -> Option<LongStep> {
        let steps_to = |to: Square| {
            let man = position.man_at(to).filter(|_| pawn.is_none_or(|it| it == to))?;
            let starts = self.powers(man).strides.iter().find(|it| it.is_long_step)?.from;
            let gets_there = |&from: &Square| {
                self.rays(man, from).iter().any(|ray| ray.long_steps(from).any(|it| it == to))
            };
            let steps = starts.iter().filter(gets_there).map(|from| LongStep::new(from, to));
            steps
                .filter(|step| step.passed().last() == Some(passed))
                .min_by_key(|step| step.passed().count())
        };
        let steps = position.army(seat).iter().filter_map(steps_to);
        let mut step = steps.min_by_key(|step| position.man_at(step.from).is_some())?;
        let turns = std::iter::successors(Some(position.turn), |&it| Some(self.seat_after(it)));
        for other in turns.take(self.seat_count()).take_while(|&other| other != seat) {
            let pawns = Men::army(other).among(self.takers_en_passant);
            let is_ready =
                self.passed(step).iter().any(|square| self.is_attacked(position, square, pawns));
            step.open_to.set(other, is_ready && self.are_opponents(seat, other));
        }
        Some(step)
    }
}

#[cfg(test)]
mod tests;
