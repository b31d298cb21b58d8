//! One look along every man's lines: who attacks what, and how well each piece stands.

use super::men::ManRole;
use super::terrain::Terrain;
use super::weights::{ONE, Term, TermLedger};
use crate::chess::rules::{Position, Seat, Squares};

pub struct AttackSurvey<'a> {
    pub terrain: &'a Terrain<'a>,
    pub position: &'a Position,
    armies: [ArmyReach; 4],
}

/// What one army has and does. A frozen army attacks nothing.
#[derive(Clone, Copy, Default)]
pub struct ArmyReach {
    pub pieces: Squares,
    pub pawns: Squares,
    /// Where its pawns and pieces could capture, its own men's squares included.
    pub attacks: Squares,
    pub pawn_attacks: Squares,
    /// Where its pawns could capture, now or further on their way.
    pub pawn_cover: Squares,
    /// The squares of its kings and those that they could step to.
    pub court: Squares,
    /// How many enemy pieces bear on the court.
    pub besiegers: i32,
}

impl<'a> AttackSurvey<'a> {
    /// Enters the terms of the pieces as it goes.
    pub fn new(
        terrain: &'a Terrain,
        position: &'a Position,
        ledger: &mut impl TermLedger,
    ) -> AttackSurvey<'a> {
        let mut survey = AttackSurvey { terrain, position, armies: Default::default() };
        for seat in survey.active() {
            let (army, ways) = (&mut survey.armies[seat.index()], &terrain.of(seat).ways);
            for (square, man) in position.men_on(position.army(seat)) {
                let profile = terrain.man(man);
                let strikes = profile.strikes[square.index()];
                match profile.role {
                    ManRole::King => army.court = army.court | strikes | Squares::only(square),
                    ManRole::Pawn => {
                        army.pawns.insert(square);
                        army.pawn_attacks = army.pawn_attacks | strikes;
                        army.pawn_cover = army.pawn_cover | ways.cover[square.index()];
                    }
                    _ => army.pieces.insert(square),
                }
            }
            army.attacks = army.pawn_attacks;
        }
        survey.active().for_each(|seat| survey.look_at_pieces(seat, ledger));
        survey
    }

    fn look_at_pieces(&mut self, seat: Seat, ledger: &mut impl TermLedger) {
        let (terrain, position, own) = (self.terrain, self.position, *self.of(seat));
        let (harried, cover) =
            (self.against(seat, |it| it.pawn_attacks), self.against(seat, |it| it.pawn_cover));
        let barred = position.army(seat) | harried;
        let (mut attacks, mut colours) = (own.attacks, [false; 2]);
        for (square, man) in position.men_on(own.pieces) {
            let profile = terrain.man(man);
            let sight = match profile.only_leaps {
                true => profile.strikes[square.index()],
                false => terrain.rules.sight(position, man, square),
            };
            let mut add = |term, amount| ledger.add(seat, term, profile.role as usize, amount);
            attacks = attacks | sight;
            let mobility = sight.without(barred).len() as i32 * profile.per_square / ONE;
            add(Term::Mobility, mobility - ONE * 3 / 4);
            add(Term::Trapped, (ONE / 2 - mobility).max(0));
            let is_open = !terrain.of(seat).ways.path[square.index()].meets(own.pawns);
            add(Term::OpenLine, ONE * i32::from(is_open));
            let is_outpost = own.pawn_attacks.contains(square) && !cover.contains(square);
            add(Term::Outpost, ONE * i32::from(is_outpost));
            for enemy in self.active() {
                if !self.are_opponents(seat, enemy) {
                    continue;
                }
                let besieges = i32::from(sight.meets(self.of(enemy).court));
                self.armies[enemy.index()].besiegers += besieges;
                add(Term::Besieger, ONE * besieges);
                let nearness = position.kings(enemy).iter().map(|it| terrain.nearness(square, it));
                add(Term::Approach, nearness.max().unwrap_or(0) - ONE / 2);
            }
            if profile.keeps_colour {
                colours[usize::from(terrain.rules.board().is_dark(square))] = true;
            }
        }
        ledger.add(seat, Term::BothColours, 0, ONE * i32::from(colours == [true; 2]));
        self.armies[seat.index()].attacks = attacks;
    }

    #[inline]
    pub fn of(&self, seat: Seat) -> &ArmyReach {
        &self.armies[seat.index()]
    }

    /// The seats whose men can move.
    #[inline]
    pub fn active(&self) -> impl Iterator<Item = Seat> + use<'a> {
        let position = self.position;
        self.terrain.rules.seats_in_play(position).filter(|&seat| !position.is_frozen(seat))
    }

    #[inline]
    pub fn are_opponents(&self, one: Seat, other: Seat) -> bool {
        self.terrain.rules.are_opponents(one, other)
    }

    /// Some part of what the seat's opponents have, put together.
    #[inline]
    pub fn against(&self, seat: Seat, part: impl Fn(&ArmyReach) -> Squares) -> Squares {
        self.joined(|other| self.are_opponents(seat, other), part)
    }

    #[inline]
    pub fn joined(
        &self,
        counts: impl Fn(Seat) -> bool,
        part: impl Fn(&ArmyReach) -> Squares,
    ) -> Squares {
        let seats = (0..self.terrain.rules.seat_count()).map(Seat::new).filter(|&it| counts(it));
        seats.fold(Squares::default(), |all, seat| all | part(self.of(seat)))
    }
}
