//! How well kings are covered, and how hard they are pressed.

use super::men::ManRole;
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
    let per_square = ONE * ONE / own.court.len() as i32;
    let share = |squares: Squares| squares.len() as i32 * per_square / ONE;
    let (attacked, besiegers) = (own.court & own.danger, own.besiegers.min(5));
    add(Term::Siege, 3, share(own.court.without(attacked | position.army(seat))));
    if !attacked.is_empty() {
        let (besieged, weak) = (share(attacked), share(attacked.without(own.attacks)));
        add(Term::Siege, 0, besieged);
        add(Term::Siege, 1, besieged * besieged / ONE);
        add(Term::Siege, 2, weak);
        add(Term::Siege, 4, share(attacked & position.army(seat)));
        add(Term::Siege, 5, besiegers * besiegers * ONE / 4);
        add(Term::Siege, 6, besiegers * weak);
    }
    let (ground, pawns) = (terrain.of(seat), survey.frame.of(seat).squares);
    let mut checks = 0;
    for king in position.kings(seat).iter() {
        let mut add = |term, grade, amount| ledger.add(seat, term, grade, amount);
        add(Term::Shield, (terrain.close_by[king.index()] & pawns).len().min(3), ONE);
        add(Term::Shield, 4, ONE * i32::from(!ground.ways.path[king.index()].meets(pawns)));
        for enemy in terrain.rules.opponents(seat) {
            let unsafe_for_him = own.attacks | own.court | position.army(enemy);
            for &man in &terrain.of(enemy).pieces {
                let profile = terrain.man(man);
                let reached = survey.of(enemy).by_role[profile.role as usize % ManRole::PIECES];
                // Nearly every piece attacks the squares from which he would be attacked by his like.
                let posts = (reached & profile.strikes[king.index()]).without(unsafe_for_him);
                if !posts.is_empty() && terrain.rules.sight(position, man, king).meets(posts) {
                    ledger.add(enemy, Term::SafeCheck, profile.role as usize, ONE);
                    checks += 1;
                }
            }
        }
    }
    ledger.add(seat, Term::Siege, 7, checks * besiegers * ONE);
    let mut castles = terrain.rules.castles(seat).iter();
    let can_castle = castles.any(|castle| position.can_still_castle_with(castle.rook));
    ledger.add(seat, Term::CastlingRight, 0, ONE * i32::from(can_castle));
}

/// What the owner's enemies gain by closing in on his kings, taking away their flight squares and driving them to a
/// corner. It grows as their force outweighs his side's, and is nothing until it is twice that.
pub fn hunt(survey: &AttackSurvey, node: &Node, owner: Seat) -> i32 {
    let (terrain, position) = (survey.terrain, survey.position);
    let hunters = || terrain.rules.opponents(owner).filter(|&seat| !position.is_frozen(seat));
    let force = |seat: Seat| if position.is_frozen(seat) { 0 } else { node.forces[seat.index()] };
    let attack: i32 = terrain.rules.opponents(owner).map(force).sum();
    let odds = attack - 2 * (force(owner) + terrain.rules.partner(owner).map_or(0, force));
    if odds <= 0 || survey.of(owner).court.is_empty() {
        return 0;
    }
    let guarded = survey.of(owner).danger | survey.of(owner).enemy_courts;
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
