//! How pawns stand to each other, whichever way they move.

use super::men::{BySquare, by_square};
use super::survey::AttackSurvey;
use super::weights::{ONE, Term, TermLedger};
use crate::chess::rules::{Kind, Man, Ray, Rules, Seat, Square, Squares};

/// For a pawn on each square.
pub struct PawnWays {
    /// Where he could get to without capturing.
    pub path: BySquare<Squares>,
    /// Where he could capture, from here or from his path.
    pub cover: BySquare<Squares>,
}

impl PawnWays {
    pub fn new(rules: &Rules, seat: Seat) -> PawnWays {
        let kind = rules.kinds().find(|&kind| rules.is_pawn(kind)).unwrap_or(Kind::PAWN);
        let next = |from: Square, leaps: fn(&Ray) -> u8| -> Squares {
            let rays = rules.rays(Man { seat, kind }, from).iter();
            rays.flat_map(|ray| ray.squares(from).take(leaps(ray).into())).collect()
        };
        let spread = |squares: Squares, table: &BySquare<Squares>| {
            squares.iter().fold(Squares::default(), |all, it| all | table[it.index()])
        };
        let mut path = by_square(rules, |from| next(from, |ray| ray.moves));
        // Each round doubles the length, and no board is longer than 16.
        for _ in 0..4 {
            path = by_square(rules, |it| path[it.index()] | spread(path[it.index()], &path));
        }
        let strikes = by_square(rules, |from| next(from, |ray| ray.captures));
        let cover = by_square(rules, |it| strikes[it.index()] | spread(path[it.index()], &strikes));
        PawnWays { path, cover }
    }
}

pub fn enter(survey: &AttackSurvey, seat: Seat, ledger: &mut impl TermLedger) {
    let (terrain, position, own) = (survey.terrain, survey.position, survey.of(seat));
    let (ways, theirs) = (&terrain.of(seat).ways, survey.against(seat, |it| it.pawns));
    for (square, man) in position.men_on(own.pawns) {
        let mut add = |term, grade, amount| ledger.add(seat, term, grade, amount);
        let (path, has_help) = (ways.path[square.index()], own.pawn_cover.contains(square));
        let (is_doubled, is_isolated) = (path.meets(own.pawns), !path.meets(own.pawn_cover));
        let links =
            [is_doubled, is_isolated, !has_help && !is_isolated, own.pawn_attacks.contains(square)];
        for (grade, holds) in links.into_iter().enumerate() {
            add(Term::PawnLinks, grade, ONE * i32::from(holds));
        }
        if is_doubled || (path | ways.cover[square.index()]).meets(theirs) {
            continue;
        }
        let (moves, gain) = (terrain.man(man).to_promote[square.index()], terrain.promotion(man));
        add(Term::Passed, moves.into(), gain);
        let urgency = gain * (5 - i32::from(moves)).max(0) / 4;
        let Some(stop) = path.iter().min_by_key(|&it| terrain.distance(square, it)) else {
            continue;
        };
        for other in survey.active().filter(|_| urgency > 0) {
            let nearness = position.kings(other).iter().map(|king| terrain.nearness(king, stop));
            let grade = usize::from(terrain.rules.are_opponents(seat, other));
            add(Term::Escort, grade, urgency * (nearness.max().unwrap_or(0) - ONE / 2) / ONE);
        }
        add(Term::Escort, 2, urgency * i32::from(position.man_at(stop).is_some()));
    }
}
