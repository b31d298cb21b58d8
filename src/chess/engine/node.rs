//! A position of the search, with the part of its worth that is kept up move by move.

use std::cmp::Reverse;

use super::men::ManRole;
use super::terrain::Terrain;
use super::weights::{ONE, Tapered};
use crate::chess::rules::{Advance, Kind, Man, Move, Position, Square, Squares, scramble};

#[derive(Clone)]
pub struct Node {
    pub position: Position,
    /// By seat, the worth of the men on their squares.
    pub worths: [Tapered; 4],
    /// By seat, the [force](Terrain::force) of the pieces.
    pub forces: [i32; 4],
    pub pawns: Squares,
    /// Hashes of the pawns, of the other men of the first and third seats, and of the rest.
    pub keys: [u64; 3],
}

impl Node {
    pub fn new(terrain: &Terrain, position: &Position) -> Node {
        let (worths, forces, pawns, keys) = Default::default();
        let mut node = Node { position: position.clone(), worths, forces, pawns, keys };
        position.men().for_each(|(square, man)| node.count(terrain, man, Some(square), 1));
        each_unplaced(terrain, position, |man, square| node.count(terrain, man, square, 1));
        node
    }

    /// Plays the move [hastily](crate::chess::rules::Rules::advance_hastily).
    pub fn play(&mut self, terrain: &Terrain, mv: Move) -> Advance {
        let (rules, seat) = (terrain.rules, self.position.turn());
        let was_placing = self.position.placements_left(seat) > 0;
        let advance = rules.advance_hastily(&mut self.position, mv);
        let laws = rules.laws();
        let does_more = advance.captured.is_some() && (laws.explosions || laws.captures_to_hand)
            || mv.promotion().is_some() && rules.has_reserves();
        if was_placing || does_more || mv.castling().is_some() {
            *self = Node::new(terrain, &self.position);
            return advance;
        }
        let arrives = Man { seat, kind: mv.becomes() };
        self.count(terrain, Man { seat, kind: mv.kind() }, mv.from(), -1);
        if let Some(victim) = advance.captured {
            self.count(terrain, victim, Some(mv.strikes()), -1);
        }
        self.count(terrain, arrives, Some(mv.to()), 1);
        advance
    }

    #[inline(always)]
    fn count(&mut self, terrain: &Terrain, man: Man, square: Option<Square>, times: i32) {
        let worth = match square {
            Some(square) => terrain.worth_on(man, square),
            None => terrain.summed(man, None),
        };
        if let Some(square) = square {
            let is_pawn = terrain.man(man).role == ManRole::Pawn;
            let number = (square.index() * 32 + man.kind.index()) * 4 + man.seat.index();
            self.keys[if is_pawn { 0 } else { 1 + man.seat.index() % 2 }] ^=
                scramble(number as u64);
            self.pawns.remove(square);
            self.pawns.insert_if(is_pawn && times > 0, square);
        }
        self.worths[man.seat.index()] = self.worths[man.seat.index()] + worth * times;
        self.forces[man.seat.index()] += terrain.force(man) * times;
    }

    /// By seat, the worth of the men on their squares at this stage of the game.
    pub fn standings(&self, terrain: &Terrain) -> [i32; 4] {
        let fullness = self.fullness(terrain);
        self.worths.map(|it| it.at(fullness))
    }

    /// [`ONE`] while most of the pieces are left, and 0 when they are gone.
    pub fn fullness(&self, terrain: &Terrain) -> i32 {
        (self.forces.iter().sum::<i32>() * (ONE + 8) / terrain.full_force).min(ONE)
    }
}

/// Visits the men off the board that count: all that can be dropped, or else the best of those that can still be
/// placed, so that the order of placing them gains nothing. A king is taken to be in its shelter already.
pub fn each_unplaced(
    terrain: &Terrain,
    position: &Position,
    mut visit: impl FnMut(Man, Option<Square>),
) {
    for seat in terrain.rules.seats_in_play(position) {
        let places = position.placements_left(seat);
        if terrain.rules.laws().drops {
            for man in terrain.rules.men_of(seat) {
                (0..position.in_reserve(seat, man.kind)).for_each(|_| visit(man, None));
            }
        } else if places > 0 {
            let mut reserve = position.reserve(seat);
            reserve.sort_by_key(|&kind| Reverse(terrain.man(Man { seat, kind }).worth));
            for kind in reserve.into_iter().take(places) {
                let shelter = terrain.of(seat).shelters.iter().next();
                visit(Man { seat, kind }, shelter.filter(|_| kind == Kind::KING));
            }
        }
    }
}
