//! Whether a game could come to a position, and how it then stands. Only what the board itself
//! shows is judged: nobody looks for the moves that led there.

use super::Impossibility;
use crate::chess::rules::position::LongStep;
use crate::chess::rules::{
    BoardResult, Ending, Kind, Man, Position, Promotion, Rules, Seat, Squares, State,
};

impl Rules {
    pub(super) fn check_armies(&self, position: &Position) -> Result<(), Impossibility> {
        for seat in self.seats() {
            let title = || self.seat_title(seat).to_owned();
            let (men, reserve) = (position.army(seat), position.reserve(seat));
            if position.has_left(seat) && !(men.is_empty() && reserve.is_empty()) {
                return Err(Impossibility::MenOfAbsentSeat(title()));
            }
            self.check_counts(position, seat)?;
            let reach = self.pawn_reach(seat);
            let pawn = Some(Man { seat, kind: Kind::Pawn });
            let is_stray = |&square: &_| position.man_at(square) == pawn && !reach.contains(square);
            if let Some(square) = men.iter().find(is_stray).map(|it| self.square_name(it)) {
                return Err(Impossibility::StrayPawn { seat: title(), square });
            }
            let room = self.home(seat).iter().filter(|&it| position.man_at(it).is_none()).count();
            let to_place = position.placements_left(seat);
            if to_place > room.min(reserve.len()) || to_place == 0 && reserve.contains(&Kind::King)
            {
                return Err(Impossibility::CannotPlace(title()));
            }
        }
        Ok(())
    }

    fn check_counts(&self, position: &Position, seat: Seat) -> Result<(), Impossibility> {
        let title = || self.seat_title(seat).to_owned();
        let may_grow =
            |kind| self.promotion() == Promotion::Compulsory && Kind::PROMOTIONS.contains(&kind);
        for kind in Kind::ALL.into_iter().filter(|&kind| !may_grow(kind)) {
            let man = Man { seat, kind };
            if position.count(man) > self.full_count(man) {
                let most = self.full_count(man);
                return Err(Impossibility::TooMany { seat: title(), kind, most });
            }
        }
        let pawn = Man { seat, kind: Kind::Pawn };
        if self.surplus(position, seat).len() + position.count(pawn) > self.full_count(pawn) {
            return Err(Impossibility::TooManyPromoted(title()));
        }
        Ok(())
    }

    /// How many such men an army starts with, its reserve included.
    pub(in crate::chess::rules) fn full_count(&self, man: Man) -> usize {
        let army = self.army(man.seat);
        let kinds = army.men.iter().map(|(_, kind)| kind).chain(&army.reserve);
        kinds.filter(|&&kind| kind == man.kind).count()
    }

    /// The pieces that can only have been pawns.
    fn surplus(&self, position: &Position, seat: Seat) -> Vec<Man> {
        let extra = |man| vec![man; position.count(man).saturating_sub(self.full_count(man))];
        Kind::PROMOTIONS.into_iter().flat_map(|kind| extra(Man { seat, kind })).collect()
    }

    /// Every square where a pawn of the seat's could stand.
    fn pawn_reach(&self, seat: Seat) -> Squares {
        if self.promotion() != Promotion::Compulsory {
            return self.board().squares();
        }
        let starts = self.army(seat).men.iter().filter(|(_, kind)| *kind == Kind::Pawn);
        let mut open: Vec<_> = starts.map(|&(square, _)| square).collect();
        let mut reach = Squares::default();
        while let Some(square) = open.pop() {
            if !reach.contains(square) && !self.promotion_squares(seat).contains(square) {
                reach.insert(square);
                let strides = self.strides(Man { seat, kind: Kind::Pawn }).iter();
                open.extend(strides.filter_map(|stride| self.board().leap(square, stride.delta)));
            }
        }
        reach
    }

    /// Whether the position may follow the step. With more than two seats, later moves may have
    /// changed anything.
    pub(super) fn may_follow(&self, position: &Position, step: LongStep) -> bool {
        if self.seat_count() > 2 {
            return true;
        }
        if step.passed().chain([step.from]).any(|square| position.man_at(square).is_some()) {
            return false;
        }
        let mut before = position.clone();
        before.take(step.to).into_iter().for_each(|pawn| before.put(step.from, pawn));
        !self.in_check(&before, position.turn)
    }

    /// The game as it stands in a position whose armies are sound.
    pub(super) fn resume(
        &self,
        position: Position,
        quiet_turns: usize,
        round: u32,
    ) -> Result<State, Impossibility> {
        let staying: Vec<Seat> =
            self.seats().into_iter().filter(|&seat| !position.has_left(seat)).collect();
        let outcome = match staying.len() {
            0 => return Err(Impossibility::NobodyLeft),
            1 => Some(BoardResult { winners: staying, ending: Ending::LastPlayerLeft }),
            _ => self.spec.referee.admit(self, &position)?,
        };
        let promoted =
            self.seats().into_iter().flat_map(|it| self.surplus(&position, it)).collect();
        let mut state = State::resumed(self, position, outcome, quiet_turns, round);
        state.promoted = promoted;
        Ok(state)
    }
}
