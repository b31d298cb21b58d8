//! The questions that a search asks, beyond what moves there are.

use super::man::{Cell, Men};
use super::{Man, Passage, Position, Rules, Seat, Square, Squares};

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

    pub fn seats_in_play<'a>(
        &self,
        position: &'a Position,
    ) -> impl Iterator<Item = Seat> + use<'a> {
        (0..self.seat_count()).map(Seat::new).filter(|&seat| !position.has_left(seat))
    }

    /// Whether any man of the seat's could capture on the square.
    pub fn army_attacks(&self, position: &Position, seat: Seat, target: Square) -> bool {
        self.is_attacked(position, target, Men::army(seat))
    }

    /// The empty squares that a man standing on `from` would bear on, and those of the men that he could take or
    /// defend.
    pub fn sight(&self, position: &Position, man: Man, from: Square) -> Squares {
        let (table, cells) = (self.move_table(Cell::of(man.seat, man.kind)), &position.cells);
        let mut seen = Squares::default();
        for ray in table.rays.at(from) {
            let (mut to, length) =
                if table.is_plain { (from, ray.length) } else { ray.run_up(cells, from) };
            for leaps in 0..length {
                to = to.shifted(ray.offset);
                let is_empty = cells[to.index()].is_empty();
                seen.insert_if(is_empty | (leaps < ray.captures), to);
                if !is_empty {
                    break;
                }
            }
        }
        seen & table.within
    }

    /// Whether the man on a square, who could capture on the target on an empty board, has his way there once
    /// some men are gone.
    pub fn has_way(
        &self,
        position: &Position,
        from: Square,
        target: Square,
        gone: Squares,
    ) -> bool {
        let stands = |it: &Square| !position.cells[it.index()].is_empty() && !gone.contains(*it);
        let span = target.index().wrapping_sub(from.index()) as u8;
        self.move_table(position.cells[from.index()]).rays.at(from).iter().any(|ray| {
            (1..=ray.length).find(|&leaps| ray.offset.wrapping_mul(leaps) == span).is_some_and(
                |leaps| {
                    let screens =
                        from.line(ray.offset, leaps - 1).chain(ray.legs(from)).filter(stands);
                    ray.captures > 0 && screens.count() == usize::from(ray.passage == Passage::Hop)
                },
            )
        })
    }
}
