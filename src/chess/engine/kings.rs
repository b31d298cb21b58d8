//! How well kings are covered, and how hard they are pressed.

use super::node::Node;
use super::survey::AttackSurvey;
use super::weights::{ONE, Term, TermLedger};
use crate::chess::rules::{Kind, Man, Seat, Square, Squares};

// These count in full against a side that has no pieces left. They are not fitted: by then a game's result is known.
const HUNT_CORNERED: i32 = 240;
const HUNT_NO_FLIGHT: i32 = 120;
const HUNT_KING_APPROACH: i32 = 240;
const HUNT_APPROACH: i32 = 40;

pub fn enter(survey: &AttackSurvey, seat: Seat, ledger: &mut impl TermLedger) {
    let (terrain, position, own) = (survey.terrain, survey.position, survey.of(seat));
    if own.court.is_empty() {
        return;
    }
    let mut add = |term, grade, amount| ledger.add(seat, term, grade, amount);
    let attacked = own.court & survey.against(seat, |it| it.attacks);
    let per_square = ONE * ONE / own.court.len() as i32;
    let share = |squares: Squares| squares.len() as i32 * per_square / ONE;
    let besieged = share(attacked);
    let siege = [
        besieged,
        besieged * besieged / ONE,
        share(attacked.without(own.attacks)),
        share(own.court.without(attacked | position.army(seat))),
        share(attacked & position.army(seat)),
        own.besiegers.min(5).pow(2) * ONE / 4,
    ];
    siege.into_iter().enumerate().for_each(|(grade, amount)| add(Term::Siege, grade, amount));
    for king in position.kings(seat).iter() {
        let covers = |&pawn: &Square| terrain.distance(king, pawn) <= 2;
        add(Term::Shield, own.pawns.iter().filter(covers).take(3).count(), ONE);
    }
    let mut castles = terrain.rules.castles(seat).iter();
    let can_castle = castles.any(|castle| position.can_still_castle_with(castle.rook));
    add(Term::CastlingRight, 0, ONE * i32::from(can_castle));
}

/// What the owner's enemies gain by closing in on his kings, taking away their flight squares and driving them to a
/// corner. It grows as their force outweighs his side's, and is nothing until it is twice that.
pub fn hunt(survey: &AttackSurvey, node: &Node, owner: Seat) -> i32 {
    let (terrain, position) = (survey.terrain, survey.position);
    let hunters = || survey.active().filter(|&seat| survey.are_opponents(seat, owner));
    let force = |seat: Seat| node.forces[seat.index()];
    let attack: i32 = hunters().map(force).sum();
    let defenders = survey.active().filter(|&seat| !survey.are_opponents(owner, seat));
    let odds = attack - 2 * defenders.map(force).sum::<i32>();
    if odds <= 0 || survey.of(owner).court.is_empty() {
        return 0;
    }
    let guarded = survey.against(owner, |it| it.attacks | it.court);
    let on_king = |king: Square| {
        let steps = terrain.man(Man { seat: owner, kind: Kind::KING }).strikes[king.index()];
        let flight = steps.without(guarded | position.army(owner)).len() * ONE as usize;
        let nearness = |men: Squares| men.iter().map(|it| terrain.nearness(king, it)).sum::<i32>();
        let closing = |seat| {
            HUNT_APPROACH * nearness(survey.of(seat).pieces)
                + HUNT_KING_APPROACH * nearness(position.kings(seat)) * odds / attack
        };
        HUNT_CORNERED * (ONE - terrain.centrality(king))
            + HUNT_NO_FLIGHT * (ONE - (flight / steps.len().max(1)) as i32)
            + hunters().map(closing).sum::<i32>()
    };
    position.kings(owner).iter().map(on_king).sum::<i32>() / ONE * odds / attack
}
