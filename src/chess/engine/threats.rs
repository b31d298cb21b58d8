//! The men who stand to be taken.

use super::men::{ManRole, PIECE};
use super::survey::AttackSurvey;
use super::weights::{ONE, Term, TermLedger};
use crate::chess::rules::{Man, Seat, Square, Squares};

/// The seat on move can save one man. A seat that waits may lose one to whoever moves before it.
pub fn enter(survey: &AttackSurvey, seat: Seat, ledger: &mut impl TermLedger) {
    let (terrain, position, own) = (survey.terrain, survey.position, survey.of(seat));
    let attacked = (own.danger | own.enemy_courts) & position.army(seat);
    if attacked.is_empty() {
        return;
    }
    let cover = |it: Seat| survey.of(it).attacks | survey.of(it).court;
    let defended = cover(seat) | terrain.rules.partner(seat).map(cover).unwrap_or_default();
    // The term for what the enemy threatens to do to the man, and roughly what that would win.
    let threat = |enemy: Seat, square: Square, man: Man| {
        let (profile, [knights, bishops, rooks, _]) = (terrain.man(man), survey.of(enemy).by_role);
        let lesser = match profile.role {
            ManRole::Rook => knights | bishops,
            ManRole::Queen => knights | bishops | rooks,
            _ => Squares::default(),
        };
        let is_piece = own.pieces.contains(square);
        match () {
            _ if !cover(enemy).contains(square) => None,
            // A king can be captured only in a game that lets it stay in check.
            _ if profile.role == ManRole::King => Some((Term::Loose, 2 * PIECE)),
            _ if is_piece && survey.frame.of(enemy).attacks.contains(square) => {
                Some((Term::Harried, profile.worth - PIECE / 5))
            }
            _ if !defended.contains(square) => Some((Term::Loose, profile.worth)),
            _ => lesser.contains(square).then_some((Term::Outranked, profile.worth / 2)),
        }
    };
    let waits = |it: Seat| (it.index() + 4 - position.turn().index()) % 4;
    let (mut prizes, is_on_move) = ([0; 4], seat == position.turn());
    for (square, man) in position.men_on(attacked) {
        let role = terrain.man(man).role;
        for enemy in terrain.rules.opponents(seat) {
            let Some((term, gain)) = threat(enemy, square, man) else { continue };
            ledger.add(seat, if is_on_move { term } else { Term::Waiting }, role as usize, ONE);
            if role == ManRole::King && terrain.rules.in_check(position, seat) {
                continue;
            }
            if enemy == position.turn() {
                // The search follows this up.
                prizes[1] = prizes[1].max(gain);
            } else if waits(enemy) < waits(seat) {
                prizes[0] = prizes[0].max(gain);
            } else {
                (prizes[2], prizes[3]) = (prizes[2].max(gain), prizes[3].max(prizes[2].min(gain)));
            }
        }
    }
    (0..)
        .zip(prizes)
        .for_each(|(grade, it)| ledger.add(seat, Term::Prize, grade, it * ONE / PIECE));
}
