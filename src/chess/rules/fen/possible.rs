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
            let reach = self.pawn_reach(seat);
            let is_stray = |&square: &_| {
                position.man_at(square).is_some_and(|man| man.kind == Kind::PAWN)
                    && !reach.contains(square)
            };
            if let Some(square) = men.iter().find(is_stray).map(|it| self.square_name(it)) {
                return Err(Impossibility::StrayPawn { seat: title(), square });
            }
            let room = self.home(seat).iter().filter(|&it| position.man_at(it).is_none()).count();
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
        let may_grow =
            |kind| changes_hands(kind) || self.promoters(Man { seat, kind }).next().is_some();
        for kind in self.kinds().filter(|&kind| !may_grow(kind)) {
            let man = Man { seat, kind };
            if position.count(man) > self.full_count(man) {
                let most = self.full_count(man);
                return Err(Impossibility::TooMany { seat: title(), kind, most });
            }
        }
        let men = self.kinds().map(|kind| Man { seat, kind });
        let pawns = men.filter(|&man| !self.powers(man).promotion.to.is_empty());
        let gone: usize =
            pawns.map(|it| self.full_count(it).saturating_sub(position.count(it))).sum();
        if self.surplus(position, seat).len() > gone {
            return Err(Impossibility::TooManyPromoted(title()));
        }
        Ok(())
    }

    /// How many such men an army starts with, its reserve included.
    pub fn full_count(&self, man: Man) -> usize {
        let army = self.army(man.seat);
        let kinds = army.men.iter().map(|(_, kind)| kind).chain(&army.reserve);
        kinds.filter(|&&kind| kind == man.kind).count()
    }

    /// The kinds that can become such a man without drawing on the reserve.
    fn promoters(&self, Man { seat, kind }: Man) -> impl Iterator<Item = Kind> {
        self.kinds().filter(move |&own| {
            let promotion = &self.powers(Man { seat, kind: own }).promotion;
            !promotion.is_from_reserve && promotion.to.contains(&kind)
        })
    }

    /// The pieces that can only have been pawns.
    fn surplus(&self, position: &Position, seat: Seat) -> Vec<Man> {
        let extra = |man| vec![man; position.count(man).saturating_sub(self.full_count(man))];
        self.kinds()
            .filter(|_| !self.laws().captures_to_hand)
            .flat_map(|kind| extra(Man { seat, kind }))
            .collect()
    }

    /// Every square where a pawn of the seat's could stand.
    fn pawn_reach(&self, seat: Seat) -> Squares {
        let pawn = Man { seat, kind: Kind::PAWN };
        let Powers { strides, promotion, .. } = self.powers(pawn);
        let comes_anywhere = self.has_reserves() || self.promoters(pawn).next().is_some();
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
        let staying: Vec<Seat> =
            self.seats().into_iter().filter(|&seat| !position.has_left(seat)).collect();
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
        let promoted =
            self.seats().into_iter().flat_map(|it| self.surplus(&position, it)).collect();
        let mut state = State::resumed(self, position, outcome, quiet_turns, round);
        state.promoted = promoted;
        Ok(state)
    }
}
