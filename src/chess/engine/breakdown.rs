//! The terms of one evaluation, for the program that fits their weights.

use std::collections::BTreeMap;

use super::Engine;
use super::node::{Node, each_unplaced};
use super::pawns::{PawnCache, PawnFrame};
use super::prospects::lead;
use super::survey::AttackSurvey;
use super::weights::{ONE, Term, TermLedger};
use crate::chess::rules::{Position, Seat};

/// What the evaluation of a position is made of.
pub struct Breakdown {
    /// How much the side has more of each grade of each term than the other.
    pub amounts: BTreeMap<(Term, usize), f64>,
    /// From 1 on a full board to 0 on an empty one.
    pub fullness: f64,
    pub lead: i32,
    shares: [f64; 4],
}

impl TermLedger for Breakdown {
    fn add(&mut self, seat: Seat, term: Term, grade: usize, amount: i32) {
        *self.amounts.entry((term, grade)).or_default() +=
            self.shares[seat.index()] * f64::from(amount) / f64::from(ONE);
    }
}

impl Engine<'_> {
    pub fn break_down(&self, position: &Position, me: Seat) -> Breakdown {
        let (terrain, node) = (&self.terrain, Node::new(&self.terrain, position));
        let mut parts = Breakdown {
            amounts: BTreeMap::new(),
            fullness: f64::from(node.fullness(terrain)) / f64::from(ONE),
            lead: 0,
            shares: std::array::from_fn(|seat| terrain.sign(me, Seat::new(seat)).into()),
        };
        if self.sides() == 2 {
            parts.lead = terrain.evaluate(&node, &mut PawnCache::new(), me);
            let frame = PawnFrame::new(terrain, &node, &mut parts);
            terrain.enter_all(&node, &mut AttackSurvey::new(terrain, &node, &frame), &mut parts);
        } else {
            // A rival counts against him as far as he is likely to be the one who wins instead.
            let chances = terrain.shared(position, node.standings(terrain));
            let others = 1.0 - chances[me.index()].min(0.999);
            parts.shares = chances.map(|it| f64::from(-it / others));
            (parts.shares[me.index()], parts.lead) = (1.0, lead(chances[me.index()]));
        }
        position.men().for_each(|(square, man)| terrain.enter(man, Some(square), &mut parts));
        each_unplaced(terrain, position, |man, square| terrain.enter(man, square, &mut parts));
        parts
    }
}
