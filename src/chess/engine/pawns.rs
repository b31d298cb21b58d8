//! How pawns stand to each other, whichever way they move.

use super::men::{BySquare, by_square};
use super::node::Node;
use super::survey::AttackSurvey;
use super::terrain::Terrain;
use super::weights::{ONE, Tapered, Term, TermLedger};
use crate::chess::rules::{Kind, Man, Ray, Rules, Seat, Square, Squares};

const CACHED_FRAMES: usize = 1 << 11;

/// For a pawn on each square.
pub struct PawnWays {
    /// Where one step would take him.
    pub step: BySquare<Squares>,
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
            Squares::from_iter(squares.iter().map(|it| table[it.index()]))
        };
        let mut path = by_square(rules, |from| next(from, |ray| ray.moves));
        // Each round doubles the length, and no board is longer than 16.
        for _ in 0..4 {
            path = by_square(rules, |it| path[it.index()] | spread(path[it.index()], &path));
        }
        let strikes = by_square(rules, |from| next(from, |ray| ray.captures));
        let cover = by_square(rules, |it| strikes[it.index()] | spread(path[it.index()], &strikes));
        PawnWays { step: by_square(rules, |from| next(from, |ray| ray.moves.min(1))), path, cover }
    }
}

/// What follows from the pawns alone, by seat. A frozen army's count for nothing.
#[derive(Clone, Default)]
pub struct PawnFrame([Pawns; 4]);

#[derive(Clone, Copy, Default)]
pub struct Pawns {
    pub squares: Squares,
    pub attacks: Squares,
    /// Where an enemy pawn could capture.
    pub harried: Squares,
    /// Where one of them would defend a man whom no enemy pawn could drive away.
    pub outposts: Squares,
    passed: Squares,
    /// How many stand on light squares, and how many on dark ones.
    pub by_colour: [i32; 2],
}

impl PawnFrame {
    /// Enters their terms as it goes.
    pub fn new(terrain: &Terrain, node: &Node, ledger: &mut impl TermLedger) -> PawnFrame {
        let (position, mut frame) = (&node.position, PawnFrame::default());
        let mut covers = [Squares::default(); 4];
        for seat in terrain.active(position) {
            let (own, cover) = (&mut frame.0[seat.index()], &mut covers[seat.index()]);
            own.squares = node.pawns & position.army(seat);
            for (square, man) in position.men_on(own.squares) {
                own.attacks = own.attacks | terrain.man(man).strikes[square.index()];
                own.by_colour[usize::from(terrain.dark.contains(square))] += 1;
                *cover = *cover | terrain.of(seat).ways.cover[square.index()];
            }
        }
        for seat in terrain.active(position) {
            let theirs = terrain.against(seat, |it| frame.of(it).squares);
            let harried = terrain.against(seat, |it| frame.of(it).attacks);
            let (ways, own) = (&terrain.of(seat).ways, &mut frame.0[seat.index()]);
            own.harried = harried;
            own.outposts = own.attacks.without(terrain.against(seat, |it| covers[it.index()]));
            for (square, man) in position.men_on(own.squares) {
                let mut add = |term, grade, amount| ledger.add(seat, term, grade, amount);
                let (step, path) = (ways.step[square.index()], ways.path[square.index()]);
                let is_doubled = path.meets(own.squares);
                let is_isolated = !path.meets(covers[seat.index()]);
                let is_alone = !covers[seat.index()].contains(square) && !step.meets(own.attacks);
                let is_linked = own.attacks.contains(square) || step.meets(own.attacks);
                let links = [
                    is_doubled,
                    is_isolated,
                    is_alone && !is_isolated,
                    own.attacks.contains(square),
                    step.meets(own.attacks),
                    step.meets(theirs),
                    is_alone && !path.meets(theirs),
                    is_alone && step.meets(harried),
                ];
                for (grade, holds) in links.into_iter().enumerate() {
                    add(Term::PawnLinks, grade, ONE * i32::from(holds));
                }
                let profile = terrain.man(man);
                let moves = profile.to_promote[square.index()].into();
                add(Term::Chain, moves, ONE * i32::from(is_linked));
                if !is_doubled && !(path | ways.cover[square.index()]).meets(theirs) {
                    own.passed.insert(square);
                    add(Term::Passed, moves, terrain.promotion(man));
                }
            }
        }
        frame
    }

    pub fn of(&self, seat: Seat) -> &Pawns {
        &self.0[seat.index()]
    }
}

/// Most positions of a search have the same pawns as many others.
pub struct PawnCache(Vec<Option<Box<KnownFrame>>>);

#[derive(Clone)]
struct KnownFrame {
    key: u64,
    frame: PawnFrame,
    worths: [Tapered; 4],
}

impl PawnCache {
    pub fn new() -> PawnCache {
        PawnCache(vec![None; CACHED_FRAMES])
    }

    /// With what its terms are worth to each seat.
    pub fn frame(&mut self, terrain: &Terrain, node: &Node) -> (&PawnFrame, [Tapered; 4]) {
        let key =
            terrain.active(&node.position).fold(node.keys[0], |key, it| key ^ 1 << it.index());
        let slot = &mut self.0[key as usize % CACHED_FRAMES];
        slot.take_if(|known| known.key != key);
        let known = slot.get_or_insert_with(|| {
            let mut sums = terrain.ledger(Default::default());
            let frame = PawnFrame::new(terrain, node, &mut sums);
            Box::new(KnownFrame { key, frame, worths: sums.sums })
        });
        (&known.frame, known.worths)
    }
}

/// How the other men help or hinder the seat's passed pawns.
pub fn enter_escorts(survey: &AttackSurvey, seat: Seat, ledger: &mut impl TermLedger) {
    let (terrain, position, own) = (survey.terrain, survey.position, survey.of(seat));
    for (square, man) in position.men_on(survey.frame.of(seat).passed) {
        let moves = terrain.man(man).to_promote[square.index()];
        let urgency = terrain.promotion(man) * (5 - i32::from(moves)).max(0) / 4;
        let ways = &terrain.of(seat).ways;
        let Some(stop) = ways.step[square.index()].iter().next().filter(|_| urgency > 0) else {
            continue;
        };
        let mut add = |grade, amount| ledger.add(seat, Term::Escort, grade, urgency * amount / ONE);
        let nearness = |kings| terrain.nearest(stop, kings) - ONE / 2;
        add(0, nearness(position.kings(seat)));
        add(1, nearness(terrain.against(seat, |it| position.kings(it))));
        let (path, watched) = (ways.path[square.index()], own.danger | own.enemy_courts);
        let ways = [
            position.man_at(stop).is_some(),
            watched.contains(stop),
            (own.attacks | own.court).contains(stop),
            !path.meets(watched | position.occupied()),
        ];
        (2..).zip(ways).for_each(|(grade, holds)| add(grade, ONE * i32::from(holds)));
    }
}
