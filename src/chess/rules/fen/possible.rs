//! Whether a game could come to a position, and how it then stands. Only what the board itself
//! shows is judged: nobody looks for the moves that led there.

use super::Impossibility;
use crate::chess::rules::position::LongStep;
use crate::chess::rules::{
    BoardResult, Ending, Kind, Man, Position, Powers, Rules, Seat, Squares, State,
};

impl Rules {
    /// Whether the first player has a move at the start, if that is a position that a game could come to.
    pub fn check_start(&self) -> Result<bool, Impossibility> {
        let start = self.start().position().clone();
        self.check_armies(&start)?;
        Ok(self.resume(start, 0, 1)?.to_move() == Some(self.spec.first))
    }

    pub(super) fn check_armies(&self, position: &Position) -> Result<(), Impossibility> {
        for seat in self.seats() {
            let title = || self.seat_title(seat).to_owned();
            let (men, reserve) = (position.army(seat), position.reserve(seat));
            if position.has_left(seat) && !(men.is_empty() && reserve.is_empty()) {
                return Err(Impossibility::MenOfAbsentSeat(title()));
            }
            self.check_counts(position, seat)?;
            let pawns = position.squares_of(Man { seat, kind: Kind::PAWN });
            if let Some(stray) = pawns.without(self.pawn_reach(seat)).iter().next() {
                let square = self.square_name(stray);
                return Err(Impossibility::StrayPawn { seat: title(), square });
            }
            let room = self.home(seat).without(position.occupied()).len();
            let to_place = position.placements_left(seat);
            if to_place > room.min(reserve.len())
                || to_place == 0 && reserve.iter().any(|&it| self.is_royal(it))
            {
                return Err(Impossibility::CannotPlace(title()));
            }
        }
        Ok(())
    }

    fn check_counts(&self, position: &Position, seat: Seat) -> Result<(), Impossibility> {
        let title = || self.seat_title(seat).to_owned();
        let changes_hands = |kind| self.laws().captures_to_hand && !self.is_royal(kind);
        let may_grow = |man: Man| changes_hands(man.kind) || self.can_be_made(man);
        for man in self.men_of(seat).filter(|&man| !may_grow(man)) {
            let most = self.full_count(man);
            if position.count(man) > most {
                return Err(Impossibility::TooMany { seat: title(), kind: man.kind, most });
            }
        }
        let pawns = self.men_of(seat).filter(|&man| !self.powers(man).promotion.to.is_empty());
        let gone: usize =
            pawns.map(|it| self.full_count(it).saturating_sub(position.count(it))).sum();
        if self.surplus(position, seat).len() > gone {
            return Err(Impossibility::TooManyPromoted(title()));
        }
        Ok(())
    }

    /// Whether another man can become this one without drawing on the reserve.
    fn can_be_made(&self, man: Man) -> bool {
        let mut promotions = self.men_of(man.seat).map(|it| &self.powers(it).promotion);
        promotions.any(|it| !it.is_from_reserve && it.to.contains(&man.kind))
    }

    /// The pieces that can only have been pawns.
    fn surplus(&self, position: &Position, seat: Seat) -> Vec<Man> {
        let extra = |man| vec![man; position.count(man).saturating_sub(self.full_count(man))];
        self.men_of(seat).filter(|_| !self.laws().captures_to_hand).flat_map(extra).collect()
    }

    /// Every square where a pawn of the seat's could stand.
    fn pawn_reach(&self, seat: Seat) -> Squares {
        let pawn = Man { seat, kind: Kind::PAWN };
        let Powers { strides, promotion, .. } = self.powers(pawn);
        let comes_anywhere = self.has_reserves() || self.can_be_made(pawn);
        if promotion.must_on.is_empty() || comes_anywhere {
            return self.board().squares();
        }
        let mut open: Vec<_> = self.army(seat).starts(Kind::PAWN).iter().collect();
        let mut reach = Squares::default();
        while let Some(square) = open.pop() {
            if !reach.contains(square) && !promotion.must_on.contains(square) {
                reach.insert(square);
                open.extend(
                    strides.iter().filter_map(|stride| self.board().leap(square, stride.delta)),
                );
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
        let staying: Vec<Seat> = self.seats_in_play(&position).collect();
        let outcome = match staying.len() {
            0 => return Err(Impossibility::NobodyLeft),
            1 => Some(BoardResult { winners: staying, ending: Ending::LastPlayerLeft }),
            _ => {
                // The turn stays with whoever ended the game, so a check that he gave is no fault.
                let last = if self.laws().race_has_reply || self.laws().bare_king_loses {
                    self.seat_before(position.turn)
                } else {
                    position.turn
                };
                match (self.referee.admit(self, &position), self.goal_reached(&position, last)) {
                    (Ok(None) | Err(Impossibility::CheckIgnored { .. }), Some(end)) => Some(end),
                    (Err(Impossibility::MissingKing(_)), Some(end)) if self.laws().explosions => {
                        Some(end)
                    }
                    (admission, _) => admission?,
                }
            }
        };
        let promoted = self.spec.seats().flat_map(|it| self.surplus(&position, it)).collect();
        let mut state = State::resumed(self, position, outcome, quiet_turns, round);
        state.promoted = promoted;
        Ok(state)
    }
}
