//! The ways of winning that need no mate: a race, the last man of a kind, a count of checks, an explosion.

use super::{BoardResult, Ending, Kind, Man, Position, Rules, Seat, Worth};

impl Rules {
    /// The end of the game, if the board shows one now that this seat has moved.
    #[inline(never)]
    pub(super) fn goal_reached(&self, position: &Position, mover: Seat) -> Option<BoardResult> {
        let laws = self.laws();
        let in_turn = std::iter::successors(Some(mover), |&seat| Some(self.seat_after(seat)));
        let seats = || in_turn.clone().take(self.seat_count()).filter(|&it| !position.has_left(it));
        let result = |seat, worth, ending| self.result(seat, worth, mover, ending);
        let lost_his_last = |seat| {
            let is_gone = |&kind: &Kind| position.count(Man { seat, kind }) == 0;
            let had = |&kind: &Kind| self.full_count(Man { seat, kind }) > 0;
            let is_lost = |kinds: &[Kind]| kinds.iter().all(is_gone) && kinds.iter().any(had);
            let &(_, worth) = laws.last_of.iter().find(|(kinds, _)| is_lost(kinds))?;
            Some(result(seat, worth, Ending::LastMan))
        };
        let exploded = |seat| {
            let is_gone = position.kings(seat).is_empty() && self.has_royal_king(seat);
            (laws.explosions && is_gone).then(|| result(seat, Worth::Loss, Ending::KingExploded))
        };
        // A bared king has one move in which to bare the other.
        let bared = |seat| {
            let [own, other] = [seat, self.seat_after(seat)].map(|it| position.army(it).len());
            (laws.bare_king_loses && own == 1 && other > 1 + usize::from(seat != mover))
                .then(|| result(seat, Worth::Loss, Ending::BareKing))
        };
        let checked_enough = |seat| {
            (laws.checks > 0 && position.checks_given(seat) >= laws.checks)
                .then(|| result(seat, Worth::Win, Ending::Checks))
        };
        (seats().find_map(|it| exploded(it).or_else(|| lost_his_last(it)).or_else(|| bared(it))))
            .or_else(|| self.race_won(position, mover, seats()))
            .or_else(|| seats().find_map(checked_enough))
    }

    fn race_won(
        &self,
        position: &Position,
        mover: Seat,
        seats: impl Iterator<Item = Seat>,
    ) -> Option<BoardResult> {
        let races = |kind| self.laws().racers.contains(&kind);
        let mut arrived = seats.filter(|&seat| {
            position.men_on(position.army(seat) & self.goal(seat)).any(|(_, man)| races(man.kind))
        });
        let winner = arrived.next()?;
        if self.laws().race_has_reply && arrived.next().is_some() {
            return Some(BoardResult::draw(Ending::Goal));
        }
        if self.laws().race_has_reply && winner == mover && mover == self.spec.first {
            let (mut reply, mut can_follow) = (position.clone(), false);
            reply.turn = self.seat_after(mover);
            self.each_move(&reply, |mv| {
                can_follow |= races(mv.kind) && self.goal(reply.turn).contains(mv.to);
            });
            if can_follow {
                return None;
            }
        }
        let is_to_far_edge = self.laws().racers == [Kind::KING]
            && self.goal(winner) == self.side(winner).last_rank(self.board());
        let ending = if is_to_far_edge { Ending::KingRace } else { Ending::Goal };
        Some(self.result(winner, Worth::Win, mover, ending))
    }

    /// The result that is worth so much to the seat and its partner. Where each plays for himself, a loss is a win
    /// for the mover alone.
    pub(super) fn result(
        &self,
        seat: Seat,
        worth: Worth,
        mover: Seat,
        ending: Ending,
    ) -> BoardResult {
        let wins = |&other: &Seat| match worth {
            Worth::Loss if self.plays_on_without_a_seat() => other == mover,
            Worth::Loss => self.are_opponents(seat, other),
            Worth::Draw => false,
            Worth::Win => !self.are_opponents(seat, other),
        };
        BoardResult { winners: self.seats().filter(wins).collect(), ending }
    }
}
