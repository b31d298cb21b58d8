//! One look along every man's rays: who attacks what, and how freely each army moves.

use super::terrain::Terrain;
use crate::chess::rules::{Kind, Man, Passage, Position, Rules, Seat, Square, Squares};

/// The worth of a piece's freedom when it has as many squares as such a piece can expect.
const FREEDOM: i32 = 24;

#[derive(Default)]
pub struct AttackSurvey {
    armies: [Reach; 4],
}

/// What one army has and does. A frozen army attacks nothing.
#[derive(Default)]
pub struct Reach {
    pub material: i32,
    /// The worth of its pieces, kings and pawns aside.
    pub force: i32,
    pub pieces: Squares,
    pub pawns: Squares,
    pub freedom: i32,
    /// The squares where it could capture, its own men's included.
    pub attacks: Squares,
    pub pawn_attacks: Squares,
}

impl AttackSurvey {
    pub fn new(rules: &Rules, terrain: &Terrain, position: &Position) -> AttackSurvey {
        let mut survey = AttackSurvey::default();
        for (from, man) in position.men() {
            let reach = &mut survey.armies[man.seat.index()];
            let value = terrain.value(man);
            let squares = if position.is_frozen(man.seat) {
                0
            } else {
                reach.look(rules, position, from, man)
            };
            reach.material += value;
            match man.kind {
                Kind::KING => {}
                Kind::PAWN => reach.pawns.insert(from),
                _ => {
                    reach.force += value;
                    reach.pieces.insert(from);
                    reach.freedom += FREEDOM * (squares * 64 - value) / value;
                }
            }
        }
        survey
    }

    pub fn of(&self, seat: Seat) -> &Reach {
        &self.armies[seat.index()]
    }
}

impl Reach {
    /// Marks what the man attacks, and counts the squares that he could go to.
    fn look(&mut self, rules: &Rules, position: &Position, from: Square, man: Man) -> i32 {
        let mut squares = 0;
        for ray in rules.rays(man, from) {
            let is_empty = |square| position.man_at(square).is_none();
            let mut line = ray.squares(from);
            if !ray.legs(from).all(is_empty) || ray.passage == Passage::Hop && line.all(is_empty) {
                continue;
            }
            for (leaps, to) in (1..).zip(line) {
                if leaps <= ray.captures {
                    self.attacks.insert(to);
                    if man.kind == Kind::PAWN {
                        self.pawn_attacks.insert(to);
                    }
                }
                let Some(other) = position.man_at(to) else {
                    squares += i32::from(leaps <= ray.moves);
                    continue;
                };
                let is_enemy = rules.are_opponents(man.seat, other.seat);
                squares += i32::from(is_enemy);
                // A king cannot hide behind itself.
                if !(is_enemy && other.kind == Kind::KING) {
                    break;
                }
            }
        }
        squares
    }
}
