//! The worth of a position without a search.

use std::ops::Add;

use super::men::{ManRole, PIECE};
use super::node::Node;
use super::survey::AttackSurvey;
use super::terrain::Terrain;
use super::weights::{Family, ONE, SeatSums, Tapered, Term, TermLedger};
use super::{kings, pawns};
use crate::chess::rules::{Man, Position, Seat, Worth};

/// No lead is worth more, so that none is taken for a win.
const MOST: i32 = 20_000;

impl Terrain<'_> {
    /// How much better the side of `me` stands than the other side.
    pub fn evaluate(&self, node: &Node, me: Seat) -> i32 {
        let mut sums = SeatSums { weights: &self.weights, sums: node.worths };
        let survey = self.survey(node, &mut sums);
        let hunts = survey.active().map(|it| self.sign(me, it) * kings::hunt(&survey, node, it));
        let lead = self.lead(node, sums.sums, me) - hunts.sum::<i32>();
        let is_barren = self.rules.seat_count() == 2 && {
            let leader = if lead > 0 { me } else { self.rules.seat_after(me) };
            self.is_barren(&survey, node, leader)
        };
        (if is_barren { lead / 8 } else { lead }).clamp(-MOST, MOST)
    }

    /// The same from the men and their squares alone, where the rest seldom comes to much.
    #[inline]
    pub fn glance(&self, node: &Node, me: Seat) -> Option<i32> {
        let [one, other, ..] = node.forces;
        (self.family == Family::Usual && 2 * one.min(other) >= one.max(other).max(4 * PIECE))
            .then(|| self.lead(node, node.worths, me))
    }

    #[inline]
    fn lead(&self, node: &Node, sums: [Tapered; 4], me: Seat) -> i32 {
        let seats = self.rules.seats_in_play(&node.position);
        let parts = seats.map(|seat| sums[seat.index()] * self.sign(me, seat));
        parts.fold(Tapered::default(), Tapered::add).at(node.fullness(self))
    }

    /// 1 for a seat on the side of `me`, and -1 for any other.
    #[inline]
    pub fn sign(&self, me: Seat, seat: Seat) -> i32 {
        if self.rules.are_opponents(me, seat) { -1 } else { 1 }
    }

    /// Whether the side that is ahead has no pawn, and too little besides to force a mate. That is known only
    /// of the ordinary men.
    fn is_barren(&self, survey: &AttackSurvey, node: &Node, leader: Seat) -> bool {
        let (laws, [one, other, ..]) = (self.rules.laws(), node.forces);
        let needs_mate = laws.stalemate == Worth::Draw && laws.last_of.is_empty();
        self.family == Family::Usual
            && needs_mate
            && survey.of(leader).pawns.is_empty()
            && (one - other).abs() < PIECE * 7 / 8
            && one.min(other) < 3 * PIECE
            && self.rules.men().iter().all(|man| man.moves_as_usual)
    }

    /// Enters every term that depends on more than one man.
    pub fn survey<'a>(&'a self, node: &'a Node, ledger: &mut impl TermLedger) -> AttackSurvey<'a> {
        let (position, laws) = (&node.position, self.rules.laws());
        let survey = AttackSurvey::new(self, position, ledger);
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
            pawns::enter(&survey, seat, ledger);
            kings::enter(&survey, seat, ledger);
            enter_threats(&survey, seat, ledger);
            if laws.checks > 0 && position.checks_given(seat) > 0 {
                let left = laws.checks.saturating_sub(position.checks_given(seat));
                ledger.add(seat, Term::Checks, left.into(), ONE);
            }
            for man in self.last_men(position, seat) {
                ledger.add(seat, Term::LastOfKind, self.man(man).role as usize, ONE);
            }
        }
        survey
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

/// The search follows up what the seat on move can take, and so that is not counted here.
fn enter_threats(survey: &AttackSurvey, seat: Seat, ledger: &mut impl TermLedger) {
    let (terrain, position, rules) = (survey.terrain, survey.position, survey.terrain.rules);
    let is_friend = |other| !rules.are_opponents(seat, other);
    let defended = || survey.joined(is_friend, |it| it.attacks | it.court);
    if seat == position.turn() {
        let men = survey.of(seat).pieces | survey.of(seat).pawns;
        let harried = survey.of(seat).pieces & survey.against(seat, |it| it.pawn_attacks);
        let loose = (men & survey.against(seat, |it| it.attacks | it.court)).without(defended());
        for (term, squares) in [(Term::Harried, harried), (Term::Loose, loose)] {
            for (_, man) in position.men_on(squares) {
                ledger.add(seat, term, terrain.man(man).role as usize, ONE);
            }
        }
        return;
    }
    let after = |&seat: &Seat| Some(rules.seat_after(seat));
    let between =
        std::iter::successors(after(&position.turn()), after).take_while(|&it| it != seat);
    for attacker in between.filter(|&it| !is_friend(it)).map(|it| survey.of(it)) {
        let prizes = attacker.attacks.without(defended()) | attacker.pawn_attacks;
        let worth = |(_, man): (_, Man)| match terrain.man(man).role {
            // A king can be captured only in a game that lets it stay in check.
            ManRole::King if rules.in_check(position, seat) => 0,
            ManRole::King => 2 * PIECE,
            _ => terrain.man(man).worth,
        };
        let exposed = (prizes | attacker.attacks & position.kings(seat)) & position.army(seat);
        let best = position.men_on(exposed).map(worth).fold(0, i32::max);
        ledger.add(seat, Term::Prize, 0, best * ONE / PIECE);
    }
}
