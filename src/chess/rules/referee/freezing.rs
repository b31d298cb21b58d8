//! Partnership play in which a mated player's men freeze until he is released.

use super::{Admission, Referee, check_ignored, kingless, mated, missing_king};
use crate::chess::rules::man::Men;
use crate::chess::rules::safety::{Duty, Guard, Watch};
use crate::chess::rules::{BoardResult, Ending, Man, Move, Position, Rules, Seat, Threat};

/// A mated or stalemated player loses his turns, and his men neither attack nor can be taken. A team loses when
/// both its players are mated. Nobody may expose his partner's king to a new check.
///
/// Players are reviewed a fixed number of times, in a fixed order. Reviewing until nothing changes could go on for
/// ever, since freezing one player can release another.
pub struct Freezing;

impl Referee for Freezing {
    fn duty(&self, rules: &Rules, position: &Position, seat: Seat) -> Duty {
        let against = rules.enemies(position, seat);
        let king = |seat| position.kings(seat).iter().next();
        let own = king(seat).map(|king| Guard::strict(king, against));
        let partners = rules.partner(seat).and_then(king).map(|king| Guard {
            king,
            against,
            old_checks_stand: true,
        });
        let opponents = rules.opponents[seat.index()];
        let could_release = opponents.without(position.frozen) != opponents;
        Duty { guards: [own, partners], prey: against.but_kings(), vetted: could_release }
    }

    /// Nobody may release an opponent whose men would then give check.
    fn vet(&self, rules: &Rules, before: &Position, mv: Move) -> Option<Threat> {
        let seat = before.turn;
        let guards = self.duty(rules, before, seat).guards;
        let threat = |after: &Position, enemies: Men| {
            let watch = |&guard| Watch::new(rules, &before.cells, seat, guard).against(enemies);
            guards.iter().flatten().find_map(|guard| watch(guard).threat(rules, &after.cells, mv))
        };
        let mut after = before.clone();
        rules.make(&mut after, mv);
        // Working out who is frozen is slow, and is needless if the move is safe with nobody frozen.
        threat(&after, Men::of(rules.opponents[seat.index()]))?;
        self.review_opponents(rules, &mut after);
        threat(&after, rules.enemies(&after, seat))
    }

    fn after_move(
        &self,
        rules: &Rules,
        position: &mut Position,
        _: Option<Man>,
    ) -> Option<BoardResult> {
        self.review_opponents(rules, position);
        let outcome = verdict(rules, position, rules.seat_after(position.turn));
        if outcome.is_none() {
            self.review(rules, position, rules.partner(position.turn)?);
        }
        outcome
    }

    fn without_a_move(&self, rules: &Rules, position: &mut Position) -> Option<BoardResult> {
        let seat = position.turn;
        position.frozen.set(seat, true);
        if let Some(partner) = rules.partner(seat) {
            self.review(rules, position, partner);
        }
        verdict(rules, position, seat)
    }

    fn admit(&self, rules: &Rules, position: &Position) -> Admission {
        if let Some(&seat) = kingless(rules, position).first() {
            return missing_king(rules, seat);
        }
        let (seat, last) = (position.turn, rules.seat_before(position.turn));
        let outcome = verdict(rules, position, last).or_else(|| verdict(rules, position, seat));
        if outcome.is_some() || position.is_frozen(last) {
            return Ok(outcome);
        }
        // The last move was made before its maker's partner was reviewed, and that review may be
        // what has freed the seat on move.
        let mut before = position.clone();
        if let Some(partner) = rules.partner(last) {
            before.frozen.set(partner, !position.is_frozen(partner));
        }
        let safe = Duty { vetted: false, ..self.duty(rules, &before, seat) };
        before.frozen.set(seat, !rules.has_move(&before, seat, &safe));
        match position.kings(last).iter().next().filter(|_| is_checked(rules, &before, last)) {
            Some(king) => check_ignored(rules, last, king),
            None => Ok(None),
        }
    }
}

impl Freezing {
    fn review_opponents(&self, rules: &Rules, position: &mut Position) {
        for opponent in rules.opponents(position.turn) {
            self.review(rules, position, opponent);
        }
    }

    /// A player who is frozen or in check is from now frozen if he has no safe move, and otherwise free.
    fn review(&self, rules: &Rules, position: &mut Position, seat: Seat) {
        if position.is_frozen(seat) || is_checked(rules, position, seat) {
            let safe = Duty { vetted: false, ..self.duty(rules, position, seat) };
            position.frozen.set(seat, !rules.has_move(position, seat, &safe));
        }
    }
}

fn is_checked(rules: &Rules, position: &Position, seat: Seat) -> bool {
    let king = position.kings(seat).iter().next();
    king.is_some_and(|king| rules.attacker(position, seat, king).is_some())
}

/// The end of the game, if the seat and its partner are both frozen.
fn verdict(rules: &Rules, position: &Position, seat: Seat) -> Option<BoardResult> {
    let partner = rules.partner(seat)?;
    (position.is_frozen(seat) && position.is_frozen(partner)).then(|| {
        match (is_checked(rules, position, seat), is_checked(rules, position, partner)) {
            (true, true) => mated(rules, seat),
            (false, false) => BoardResult::draw(Ending::Stalemate),
            _ => BoardResult::draw(Ending::MateAndStalemate),
        }
    })
}
