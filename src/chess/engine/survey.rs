//! One look along every man's lines: who attacks what, and how well each piece stands.

use super::men::ManRole;
use super::node::Node;
use super::pawns::PawnFrame;
use super::terrain::Terrain;
use super::weights::{ONE, Term, TermLedger};
use crate::chess::rules::{Kind, Position, Seat, Squares};

pub struct AttackSurvey<'a> {
    pub terrain: &'a Terrain<'a>,
    pub position: &'a Position,
    pub frame: &'a PawnFrame,
    armies: [ArmyReach; 4],
}

/// What one army has and does. A frozen army attacks nothing.
#[derive(Clone, Copy, Default)]
pub struct ArmyReach {
    pub pieces: Squares,
    /// Where its pawns and pieces could capture, its own men's squares included.
    pub attacks: Squares,
    /// The same for its pieces of each role.
    pub by_role: [Squares; ManRole::PIECES],
    /// The squares of its kings and those that they could step to.
    pub court: Squares,
    pub enemy_courts: Squares,
    /// Where an enemy pawn or piece could capture.
    pub danger: Squares,
    /// How many enemy pieces bear on the court.
    pub besiegers: i32,
}

impl<'a> AttackSurvey<'a> {
    pub fn new(terrain: &'a Terrain, node: &'a Node, frame: &'a PawnFrame) -> AttackSurvey<'a> {
        AttackSurvey { terrain, position: &node.position, frame, armies: Default::default() }
    }

    /// Fills it in where it lies, since it is large, and enters the terms of the pieces as it goes.
    pub fn look(&mut self, ledger: &mut impl TermLedger) {
        let (terrain, position) = (self.terrain, self.position);
        for seat in terrain.active(position) {
            let army = &mut self.armies[seat.index()];
            let kings = position.kings(seat).such_that(|_| terrain.rules.is_royal(Kind::KING));
            army.court = position.men_on(kings).fold(kings, |court, (square, man)| {
                court | terrain.man(man).strikes[square.index()]
            });
            army.pieces = position.army(seat).without(kings | self.frame.of(seat).squares);
        }
        terrain.active(position).for_each(|seat| self.look_at_pieces(seat, ledger));
        for seat in terrain.active(position) {
            self.armies[seat.index()].danger = terrain.against(seat, |it| self.of(it).attacks);
        }
    }

    fn look_at_pieces(&mut self, seat: Seat, ledger: &mut impl TermLedger) {
        let (terrain, position, pawns) = (self.terrain, self.position, self.frame.of(seat));
        let courts = terrain.against(seat, |it| self.of(it).court);
        let enemy_kings = courts & terrain.against(seat, |it| position.kings(it));
        let enemy_pawns = terrain.against(seat, |it| self.frame.of(it).squares);
        let (barred, paths) = (position.army(seat) | pawns.harried, &terrain.of(seat).ways.path);
        let (mut by_role, mut colours) = ([Squares::default(); ManRole::PIECES], [false; 2]);
        for (square, man) in position.men_on(self.of(seat).pieces) {
            let profile = terrain.man(man);
            let role = profile.role as usize % ManRole::PIECES;
            let sight = match profile.only_leaps {
                true => profile.strikes[square.index()],
                false => terrain.rules.sight(position, man, square),
            };
            let mut add = |term, amount| ledger.add(seat, term, role, amount);
            by_role[role] = by_role[role] | sight;
            let mobility = sight.without(barred).len() as i32 * profile.per_square / ONE;
            add(Term::Mobility, mobility - ONE * 3 / 4);
            add(Term::Trapped, (ONE / 2 - mobility).max(0));
            let path = paths[square.index()];
            add(Term::OpenLine, ONE * i32::from(!path.meets(pawns.squares)));
            add(Term::ClearLine, ONE * i32::from(!path.meets(pawns.squares | enemy_pawns)));
            add(Term::Outpost, ONE * i32::from(pawns.outposts.contains(square)));
            add(Term::Approach, terrain.nearest(square, enemy_kings) - ONE / 2);
            add(Term::Guard, terrain.nearest(square, position.kings(seat)) - ONE / 2);
            if profile.keeps_colour {
                let colour = usize::from(terrain.dark.contains(square));
                colours[colour] = true;
                add(Term::Hemmed, (pawns.by_colour[colour] - pawns.by_colour[1 - colour]) * ONE);
            }
            if sight.meets(courts) {
                add(Term::Besieger, ONE);
                for enemy in terrain.rules.opponents(seat) {
                    self.armies[enemy.index()].besiegers +=
                        i32::from(sight.meets(self.of(enemy).court));
                }
            }
        }
        ledger.add(seat, Term::BothColours, 0, ONE * i32::from(colours == [true; 2]));
        let army = &mut self.armies[seat.index()];
        army.attacks = by_role.into_iter().fold(pawns.attacks, |all, it| all | it);
        (army.by_role, army.enemy_courts) = (by_role, courts);
    }

    pub fn of(&self, seat: Seat) -> &ArmyReach {
        &self.armies[seat.index()]
    }
}
