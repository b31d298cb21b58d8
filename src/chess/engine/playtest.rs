//! What an inventor wants to know of his game: the faults of its array, and what its men turn out to be worth.

use super::men::{ManRole, PIECE};
use super::node::each_unplaced;
use super::regression::{Observation, changes, even_lead};
use super::self_play::SelfGame;
use super::{Effort, Engine, Level, Prospect};
use crate::chess::rules::{Kind, Man, Move, Position, Seat, Squares};

/// How many positions it takes to move a man's worth freely away from what his moves suggest.
const STIFFNESS: f64 = 60.0;
/// A game's positions are much alike, so only so many of each are counted.
const POSITIONS_A_GAME: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum ArrayFault {
    ForcedWin {
        seat: Seat,
        moves: u32,
        line: Vec<Move>,
    },
    UnguardedPawns(Seat, Squares),
    /// He has several such men, and none of them can ever reach the other colour.
    OneColour(Man),
}

/// In pawns.
pub struct ManWorth {
    pub kind: Kind,
    /// Those whose men of this kind move alike.
    pub seats: Vec<Seat>,
    pub by_moves: f64,
    pub in_play: f64,
}

impl Engine<'_> {
    pub fn array_faults(&self) -> Vec<ArrayFault> {
        let (rules, start) = (self.rules(), self.rules().start());
        let (position, mut faults) = (start.position(), Vec::from_iter(self.forced_win()));
        // Men who are still to be placed may mend anything.
        for seat in rules.seats().filter(|&seat| position.placements_left(seat) == 0) {
            let is_pawn = |it| position.man_at(it).is_some_and(|man| rules.is_pawn(man.kind));
            let is_unguarded = |pawn| rules.attackers(position, [seat], pawn).is_empty();
            let pawns = position.army(seat).such_that(is_pawn).such_that(is_unguarded);
            faults.extend((!pawns.is_empty()).then_some(ArrayFault::UnguardedPawns(seat, pawns)));
            for man in rules.men_of(seat) {
                let (all, profile) = (position.squares_of(man), self.terrain.man(man));
                let dark = (all & self.terrain.dark).len();
                let is_roaming = rules.powers(man).within == rules.board().squares();
                let is_bound = profile.keeps_colour && profile.role != ManRole::Pawn && is_roaming;
                if is_bound && all.len() > 1 && [0, all.len()].contains(&dark) {
                    faults.push(ArrayFault::OneColour(man));
                }
            }
        }
        faults
    }

    fn forced_win(&self) -> Option<ArrayFault> {
        let mut found =
            self.analyse(&self.rules().start(), Effort::Nodes(Level::Hard.nodes()), 1)?;
        let (best, is_proof) = (found.lines.pop()?, self.sides() == 2);
        let (seat, moves) = match best.prospect {
            Prospect::Wins(moves) if is_proof || moves == 1 => (found.seat, moves),
            Prospect::Loses(moves) if is_proof => (self.rules().seat_after(found.seat), moves),
            _ => return None,
        };
        Some(ArrayFault::ForcedWin { seat, moves, line: best.moves })
    }

    /// It begins with what the men's moves suggest, and corrects that by how games went for the side that had more
    /// of each.
    pub fn worths(&self, games: &[SelfGame]) -> Vec<ManWorth> {
        let (rules, terrain) = (self.rules(), &self.terrain);
        let mut sorts: Vec<ManWorth> = Vec::new();
        for kind in rules.kinds().filter(|&kind| !rules.is_royal(kind)) {
            let reach = |seat| terrain.man(Man { seat, kind }).reach;
            for seat in rules.seats() {
                let by_moves = f64::from(terrain.value(Man { seat, kind }));
                let is_alike = |it: &ManWorth| it.kind == kind && reach(it.seats[0]) == reach(seat);
                match sorts.iter().position(is_alike) {
                    Some(at) => sorts[at].seats.push(seat),
                    None => {
                        sorts.push(ManWorth { kind, seats: vec![seat], by_moves, in_play: 0.0 })
                    }
                }
            }
        }
        let observations = Vec::from_iter(games.iter().flat_map(|it| self.observed(it, &sorts)));
        let mut stiffness = vec![STIFFNESS; sorts.len()];
        stiffness.push(1.0);
        let changes = changes(&observations, &stiffness);
        // The last weight takes up how much a lead matters in this game, so that the others need not.
        let scale = (1.0 + changes[sorts.len()] / 100.0).max(0.25);
        sorts.iter_mut().zip(changes).for_each(|(it, by)| it.in_play = it.by_moves + by / scale);
        let pawn = sorts.iter().find(|it| rules.is_pawn(it.kind));
        let pawn = pawn.filter(|it| it.by_moves.min(it.in_play) >= f64::from(PIECE / 20));
        let usual = f64::from(terrain.pawn_value());
        let (by_moves, in_play) = pawn.map_or((usual, usual), |it| (it.by_moves, it.in_play));
        for sort in &mut sorts {
            (sort.by_moves, sort.in_play) = (sort.by_moves / by_moves, sort.in_play / in_play);
        }
        sorts
    }

    fn observed(&self, game: &SelfGame, sorts: &[ManWorth]) -> Vec<Observation> {
        let step = game.calm.len().div_ceil(POSITIONS_A_GAME).max(1);
        let rivals = self.sides() as f64 - 1.0;
        let observe = |(position, _): &(Position, i32)| {
            let (me, mut surplus) = (position.turn(), vec![0.0; sorts.len()]);
            let mut count = |man: Man, _| {
                let is_his = |it: &ManWorth| it.kind == man.kind && it.seats.contains(&man.seat);
                if let Some(sort) = sorts.iter().position(is_his) {
                    surplus[sort] +=
                        if self.terrain.sign(me, man.seat) > 0 { 1.0 } else { -1.0 / rivals };
                }
            };
            position.men().for_each(|(_, man)| count(man, None));
            each_unplaced(&self.terrain, position, count);
            let lead: f64 = sorts.iter().zip(&surplus).map(|(it, more)| it.by_moves * more).sum();
            let amounts = surplus.into_iter().chain([lead / 100.0]).enumerate().collect();
            Observation {
                amounts,
                lead: even_lead(lead, self.sides()),
                share: game.share(me, self.sides()),
            }
        };
        game.calm.iter().step_by(step).map(observe).collect()
    }
}
