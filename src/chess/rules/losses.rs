//! The men that an army has lost, worked out without reading its game's log.

use super::{Game, Kind, Man, Promotion, Seat, State};

impl State {
    /// One entry for each of the seat's men that has been captured, in the order of [`Kind::ALL`].
    pub fn captured(&self, game: &Game, seat: Seat) -> Vec<Kind> {
        let (army, position) = (game.army(seat), self.position());
        if position.has_left(seat) {
            return Vec::new();
        }
        let mut missing = [0_isize; 6];
        let at_start = army.men.iter().map(|&(_, kind)| kind).chain(army.reserve.iter().copied());
        at_start.for_each(|kind| missing[kind.index()] += 1);
        let standing = position.army(seat).iter().filter_map(|square| position.man_at(square));
        let (standing, reserve) = (standing.map(|man| man.kind), position.reserve(seat));
        standing.chain(reserve.iter().copied()).for_each(|kind| missing[kind.index()] -= 1);

        // A pawn that was promoted is missing, but was not captured.
        if game.promotion() == Promotion::FromReserve {
            let drawn = army.reserve.len() + position.placements_left(seat);
            let promoted = drawn.saturating_sub(reserve.len() + usize::from(game.spec.placements));
            missing[Kind::Pawn.index()] -= promoted as isize;
        } else {
            for kind in Kind::PROMOTIONS {
                let noted = self.promoted.iter().filter(|&&man| man == Man { seat, kind }).count();
                // Earlier releases noted no promotions, and there only a piece too many shows one.
                let promoted = (noted as isize).max(-missing[kind.index()]);
                missing[kind.index()] += promoted;
                missing[Kind::Pawn.index()] -= promoted;
            }
        }
        let lost = |kind: Kind| std::iter::repeat_n(kind, missing[kind.index()].max(0) as usize);
        Kind::ALL.into_iter().flat_map(lost).collect()
    }
}
