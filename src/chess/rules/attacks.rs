//! Which men stand attacked, for warning a player.

use super::man::Men;
use super::position::LongStep;
use super::seat::Seats;
use super::{Kind, Man, Position, Rules, Seat, Square, Squares, State};

/// A man that an enemy bears on. Pins are not looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attacked {
    pub square: Square,
    pub man: Man,
    pub by: Squares,
    /// Whether a man of its own side could take back. That is no help to a king.
    pub is_defended: bool,
}

impl Rules {
    /// Where the men stand that attack the square, whoever is on it. Frozen men attack nothing.
    pub fn attackers(
        &self,
        position: &Position,
        seats: impl IntoIterator<Item = Seat>,
        target: Square,
    ) -> Squares {
        let active = Seats::from_iter(seats).without(position.frozen);
        self.attackers_among(position, Men::of(active), target)
    }

    pub(super) fn attackers_among(&self, position: &Position, men: Men, target: Square) -> Squares {
        let mut found = Squares::default();
        self.attack_lines.find(&position.cells, target, men, |square| {
            found.insert(square);
            false
        });
        found
    }

    /// Seat by seat. Frozen men cannot be taken, and are left out. So as to err on the reader's safe side, his men
    /// are defended only if every capture can be answered, and others if one can.
    pub fn attacked_men(
        &self,
        position: &Position,
        is_his: impl Fn(Seat) -> bool,
    ) -> Vec<Attacked> {
        let rights = self.rights_en_passant(position);
        // Each way to take a man: the victim and his square, the square that the takers go to, and the takers.
        let mut captures = Vec::new();
        for (square, man) in position.men() {
            let enemies = self.opponents(man.seat);
            captures.push((man, square, square, self.attackers(position, enemies, square)));
            for &(seat, passed, _) in rights.iter().filter(|right| right.2 == square) {
                let may_take =
                    |it: Square| self.takers_en_passant.contains(position.cells[it.index()]);
                let takers = self.attackers(position, [seat], passed).such_that(may_take);
                captures.push((man, square, passed, takers));
            }
        }
        // A capture beside his own king would blow that up.
        captures.retain(|&(victim, _, to, takers)| {
            let has_king = self.has_royal_king(self.seat_after(victim.seat));
            !(takers.is_empty() || has_king && self.is_sheltered(position, victim.seat, to))
        });
        let attacked = |(square, man): (Square, Man)| {
            let can_explode =
                self.laws().explosions && !self.pawns.contains(position.cells[square.index()]);
            let fatal = captures.iter().filter(|&&(victim, at, to, _)| {
                let is_blown_up = can_explode && self.around(to).contains(square);
                at == square
                    || is_blown_up && victim.seat == man.seat && !self.is_royal(victim.kind)
            });
            let by: Squares = fatal.clone().map(|capture| capture.3).collect();
            let ways = fatal.flat_map(|it| position.men_on(it.3).map(|taker| (taker, it.2)));
            let mut answers = ways.map(|((from, taker), to)| {
                let mut after = position.clone();
                after.take(from);
                after.take(square);
                after.put(to, taker);
                let friends = [man.seat].into_iter().chain(self.partner(man.seat));
                !self.attackers(&after, friends, to).is_empty()
            });
            (!by.is_empty() && !position.is_frozen(man.seat)).then(|| {
                let is_defended = !self.is_royal(man.kind)
                    && !self.laws().explosions
                    && if is_his(man.seat) { answers.all(|it| it) } else { answers.any(|it| it) };
                Attacked { square, man, by, is_defended }
            })
        };
        position.men().filter_map(attacked).collect()
    }

    /// Each long step that such a man can make: from, to, and the squares where he can then be taken in passing.
    pub fn long_steps(&self, man: Man) -> impl Iterator<Item = (Square, Square, Squares)> {
        self.board().squares().iter().flat_map(move |from| {
            let ends = self.rays(man, from).iter().flat_map(move |ray| ray.long_steps(from));
            ends.map(move |to| (from, to, self.passed(LongStep::new(from, to))))
        })
    }

    /// Each right to capture en passant: whose it is, the square passed, and where the pawn stands.
    pub fn rights_en_passant(&self, position: &Position) -> Vec<(Seat, Square, Square)> {
        let rights = position.long_steps.iter().flatten().flat_map(|&step| {
            let squares = move |seat| self.passed(step).iter().map(move |it| (seat, it, step.to));
            step.open_to.iter().flat_map(squares)
        });
        rights.collect()
    }

    /// The seat's king, if the rules give it no check and an enemy could take it on his next turn.
    pub fn exposed_king(&self, position: &Position, seat: Seat) -> Option<Attacked> {
        let square = position.kings(seat).iter().next().filter(|_| self.is_royal(Kind::KING))?;
        let may_take = |&enemy: &Seat| {
            let prey = self.referee.duty(self, position, enemy).prey;
            prey.contains(position.cells[square.index()]) && position.placements_left(enemy) == 0
        };
        let takers = self.opponents(seat).filter(may_take);
        let (man, by) = (Man { seat, kind: Kind::KING }, self.attackers(position, takers, square));
        (!by.is_empty()).then_some(Attacked { square, man, by, is_defended: false })
    }
}

impl State {
    /// The same board with this seat to move. A frozen army has no moves in it.
    pub fn as_if_to_move(&self, rules: &Rules, seat: Seat) -> Option<State> {
        let mut position = self.position().clone();
        for _ in 0..rules.seat_count() {
            if position.turn() == seat {
                return (!position.is_frozen(seat)).then(|| State::new(position));
            }
            rules.pass(&mut position);
        }
        None
    }
}
