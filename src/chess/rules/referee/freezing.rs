//! Partnership play in which a mated player's men freeze until he is released.

use super::{Admission, NoMoveRuling, Referee, check_ignored, kingless, mated, missing_king};
use crate::chess::rules::man::Men;
use crate::chess::rules::safety::{Duty, Guard, Watch};
use crate::chess::rules::{BoardResult, Ending, Game, Man, Move, Position, Seat, Threat};

/// A mated or stalemated player loses his turns, and his men neither attack nor can be taken. A team loses when
/// both its players are mated. Nobody may expose his partner's king to a new check.
///
/// Players are reviewed a fixed number of times, in a fixed order. Reviewing until nothing changes could go on for
/// ever, since freezing one player can release another.
pub struct Freezing;

impl Referee for Freezing {
    fn duty(&self, game: &Game, position: &Position, seat: Seat) -> Duty {
        let against = game.enemies(position, seat);
        let king = |seat| position.kings(seat).iter().next();
        let own = king(seat).map(|king| Guard::strict(king, against));
        let partners = game.partner(seat).and_then(king).map(|king| Guard {
            king,
            against,
            old_checks_stand: true,
        });
        let opponents = game.opponents[seat.index()];
        let could_release = opponents.without(position.frozen) != opponents;
        Duty { guards: [own, partners], prey: against.but_kings(), vetted: could_release }
    }

    /// Nobody may release an opponent whose men would then give check.
    fn vet(&self, game: &Game, before: &Position, mv: Move) -> Option<Threat> {
        let seat = before.turn;
        let guards = self.duty(game, before, seat).guards;
        let threat = |after: &Position, enemies: Men| {
            let watch = |&guard| Watch::new(game, &before.cells, seat, guard).against(enemies);
            guards.iter().flatten().find_map(|guard| watch(guard).threat(game, &after.cells, mv))
        };
        let mut after = before.clone();
        game.make(&mut after, mv);
        // Working out who is frozen is slow, and is needless if the move is safe with nobody frozen.
        threat(&after, Men::of(game.opponents[seat.index()]))?;
        self.review_opponents(game, &mut after);
        threat(&after, game.enemies(&after, seat))
    }

    fn after_move(
        &self,
        game: &Game,
        position: &mut Position,
        _: Move,
        _: Option<Man>,
    ) -> Option<BoardResult> {
        self.review_opponents(game, position);
        let outcome = verdict(game, position, game.seat_after(position.turn));
        if outcome.is_none() {
            self.review(game, position, game.partner(position.turn)?);
        }
        outcome
    }

    fn without_a_move(&self, game: &Game, position: &mut Position) -> NoMoveRuling {
        let seat = position.turn;
        position.frozen.set(seat, true);
        if let Some(partner) = game.partner(seat) {
            self.review(game, position, partner);
        }
        verdict(game, position, seat).map_or(NoMoveRuling::Lost, NoMoveRuling::Ends)
    }

    fn admit(&self, game: &Game, position: &Position) -> Admission {
        if let Some(&seat) = kingless(game, position).first() {
            return missing_king(game, seat);
        }
        let (seat, last) = (position.turn, game.seat_before(position.turn));
        let outcome = verdict(game, position, last).or_else(|| verdict(game, position, seat));
        if outcome.is_some() || position.is_frozen(last) {
            return Ok(outcome);
        }
        // The last move was made before its maker's partner was reviewed, and that review may be
        // what has freed the seat on move.
        let mut before = position.clone();
        if let Some(partner) = game.partner(last) {
            before.frozen.set(partner, !position.is_frozen(partner));
        }
        let safe = Duty { vetted: false, ..self.duty(game, &before, seat) };
        before.frozen.set(seat, !game.has_move(&before, seat, safe));
        match position.kings(last).iter().next().filter(|_| is_checked(game, &before, last)) {
            Some(king) => check_ignored(game, last, king),
            None => Ok(None),
        }
    }

    fn freezes(&self) -> bool {
        true
    }
}

impl Freezing {
    fn review_opponents(&self, game: &Game, position: &mut Position) {
        for opponent in game.opponents[position.turn.index()].iter() {
            self.review(game, position, opponent);
        }
    }

    /// A player who is frozen or in check is from now frozen if he has no safe move, and otherwise free.
    fn review(&self, game: &Game, position: &mut Position, seat: Seat) {
        if position.is_frozen(seat) || is_checked(game, position, seat) {
            let safe = Duty { vetted: false, ..self.duty(game, position, seat) };
            position.frozen.set(seat, !game.has_move(position, seat, safe));
        }
    }
}

fn is_checked(game: &Game, position: &Position, seat: Seat) -> bool {
    position
        .kings(seat)
        .iter()
        .next()
        .is_some_and(|king| game.attacker(position, seat, king).is_some())
}

/// The end of the game, if the seat and its partner are both frozen.
fn verdict(game: &Game, position: &Position, seat: Seat) -> Option<BoardResult> {
    let partner = game.partner(seat)?;
    (position.is_frozen(seat) && position.is_frozen(partner)).then(|| {
        match (is_checked(game, position, seat), is_checked(game, position, partner)) {
            (true, true) => mated(game, seat),
            (false, false) => BoardResult::draw(Ending::Stalemate),
            _ => BoardResult::draw(Ending::MateAndStalemate),
        }
    })
}
