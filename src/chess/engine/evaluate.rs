//! The worth of a position without a search.

use super::men::PIECE;
use super::node::Node;
use super::pawns::PawnCache;
use super::survey::AttackSurvey;
use super::terrain::Terrain;
use super::weights::{Family, ONE, Term, TermLedger};
use super::{kings, pawns, threats};
use crate::chess::rules::{Man, Position, Seat, Worth};

/// No lead is worth more, so that none is taken for a win.
const MOST: i32 = 20_000;

impl Terrain<'_> {
    /// How much better the side of `me` stands than the other side.
    pub fn evaluate(&self, node: &Node, cache: &mut PawnCache, me: Seat) -> i32 {
        let (frame, of_pawns) = cache.frame(self, node);
        let mut ledger = self.ledger(std::array::from_fn(|it| node.worths[it] + of_pawns[it]));
        let mut survey = AttackSurvey::new(self, node, frame);
        self.enter_all(node, &mut survey, &mut ledger);
        let (position, fullness) = (&node.position, node.fullness(self));
        let worth = |seat: Seat| {
            let hunt = if position.is_frozen(seat) { 0 } else { kings::hunt(&survey, node, seat) };
            (ledger.sums[seat.index()].at(fullness) - hunt) * self.sign(me, seat)
        };
        let lead: i32 = self.rules.seats_in_play(position).map(worth).sum();
        let is_barren = self.rules.seat_count() == 2
            && self.is_barren(node, if lead > 0 { me } else { self.rules.seat_after(me) });
        (if is_barren { lead / 8 } else { lead }).clamp(-MOST, MOST)
    }

    /// 1 for a seat on the side of `me`, and -1 for any other.
    pub fn sign(&self, me: Seat, seat: Seat) -> i32 {
        if self.rules.are_opponents(me, seat) { -1 } else { 1 }
    }

    /// Whether the side that is ahead has no pawn, and too little besides to force a mate. That is known only
    /// of the ordinary men.
    fn is_barren(&self, node: &Node, leader: Seat) -> bool {
        let (laws, [one, other, ..]) = (self.rules.laws(), node.forces);
        let needs_mate = laws.stalemate == Worth::Draw && laws.last_of.is_empty();
        self.family == Family::Usual
            && needs_mate
            && !node.pawns.meets(node.position.army(leader))
            && (one - other).abs() < PIECE * 7 / 8
            && one.min(other) < 3 * PIECE
            && self.rules.men().iter().all(|man| man.moves_as_usual)
    }

    /// Enters every term that depends on more than one man, but for those of the pawns among themselves.
    pub fn enter_all(&self, node: &Node, survey: &mut AttackSurvey, ledger: &mut impl TermLedger) {
        let (position, laws) = (&node.position, self.rules.laws());
        survey.look(ledger);
        ledger.add(position.turn(), Term::Tempo, 0, ONE);
        for seat in self.rules.seats_in_play(position) {
            if position.is_frozen(seat) {
                let is_attacked = |king| self.rules.attacker(position, seat, king).is_some();
                let is_mated = position.kings(seat).iter().any(is_attacked);
                let force = node.forces[seat.index()] * i32::from(is_mated);
                ledger.add(seat, Term::Frozen, if is_mated { 0 } else { 2 }, ONE);
                ledger.add(seat, Term::Frozen, 1, force * ONE / PIECE);
                continue;
            }
            pawns::enter_escorts(survey, seat, ledger);
            kings::enter(survey, seat, ledger);
            threats::enter(survey, seat, ledger);
            if laws.checks > 0 && position.checks_given(seat) > 0 {
                let left = laws.checks.saturating_sub(position.checks_given(seat));
                ledger.add(seat, Term::Checks, left.into(), ONE);
            }
            for man in self.last_men(position, seat) {
                ledger.add(seat, Term::LastOfKind, self.man(man).role as usize, ONE);
            }
        }
    }

    /// The seat's men whose loss would lose the game, though no rule of check guards them.
    pub fn last_men(&self, position: &Position, seat: Seat) -> impl Iterator<Item = Man> {
        self.rules.laws().last_of.iter().filter_map(move |(kinds, worth)| match kinds[..] {
            [kind] if *worth == Worth::Loss && position.count(Man { seat, kind }) == 1 => {
                Some(Man { seat, kind })
            }
            _ => None,
        })
    }
}
