//! What a move wins or loses on its own square.

use super::men::ManRole;
use super::terrain::Terrain;
use super::weights::ONE;
use crate::chess::rules::{Generator, Kings, Man, Move, Position, Seat, Squares};

/// The gain of a move that may end the game.
pub const VITAL: i32 = 5000;

impl Terrain<'_> {
    /// The material that a move wins if nothing is taken back. It is above 0 for any capture but an explosion.
    pub fn gain(&self, position: &Position, mv: Move) -> i32 {
        let mover = position.mover(mv);
        if self.man(mover).to_arrive[mv.to().index()] == 0 {
            return VITAL;
        }
        let worth = |man| self.man(man).worth;
        let promotion =
            mv.promotion().map_or(0, |kind| worth(Man { kind, ..mover }) - worth(mover));
        let Some(victim) = position.victim(mv) else { return promotion };
        if self.rules.laws().explosions {
            let hit = position.men_on(self.rules.around(mv.to())).filter(|&(square, man)| {
                self.man(man).role != ManRole::Pawn && Some(square) != mv.from()
            });
            let men = hit.map(|it| it.1).chain([mover, victim]);
            return men.map(|man| -self.sign(mover.seat, man.seat) * worth(man)).sum();
        }
        match self.last_men(position, victim.seat).any(|man| man == victim) {
            true => VITAL,
            false => promotion.max(0) + worth(victim),
        }
    }

    /// How much better the man stands on his new square than he did.
    pub fn improvement(&self, position: &Position, mv: Move) -> i32 {
        let man = position.mover(mv);
        let was = mv.from().map_or_else(|| self.summed(man, None), |it| self.worth_on(man, it));
        (self.worth_on(man, mv.to()) + was * -1).at(ONE / 2).clamp(-300, 300)
    }

    /// Whether a move captures, promotes or arrives.
    pub fn is_forcing(&self, position: &Position, mv: Move) -> bool {
        let mover = position.mover(mv);
        let arrives = || self.man(mover).to_arrive[mv.to().index()] == 0;
        let is_from_brink = mv.from().is_some_and(|it| self.of(mover.seat).brink.contains(it));
        position.victim(mv).is_some()
            || is_from_brink && mv.castling().is_none() && (mv.promotion().is_some() || arrives())
    }

    /// Visits the forcing moves, and looks only at the men who may have one.
    pub fn each_forcing(
        &self,
        generator: &mut Generator,
        position: &Position,
        mut visit: impl FnMut(Move),
    ) {
        let (own, prey) = (position.army(position.turn()), self.enemies(position, Position::army));
        let mut takers = Squares::default();
        for (square, man) in position.men_on(own) {
            takers.insert_if(self.man(man).strikes[square.index()].meets(prey), square);
        }
        generator.each_capture(takers, &mut visit);
        for from in (own & self.of(position.turn()).brink).iter() {
            generator.each_from(from, |mv| {
                if position.victim(mv).is_none() && self.is_forcing(position, mv) {
                    visit(mv);
                }
            });
        }
    }

    /// The most that a gain may be worth in the evaluation. A man taken into the hand counts twice.
    pub fn at_best(&self, gain: i32) -> i32 {
        gain * if self.rules.laws().captures_to_hand { 10 } else { 5 } / 4
    }

    /// Whether the move gains at least so much once both sides have taken on its square for as long as that pays.
    pub fn gains_at_least(&self, position: &Position, mv: Move, least: i32) -> bool {
        let mut surplus = self.gain(position, mv) - least;
        let laws = self.rules.laws();
        // Where captures are compulsory, no exchange can be broken off, and so none is judged.
        if laws.must_capture || surplus >= VITAL / 2 {
            return true;
        } else if laws.explosions || surplus < 0 {
            return surplus >= 0;
        }
        let arrives = Man { seat: position.turn(), kind: mv.becomes() };
        let mut at_stake = self.man(arrives).worth;
        let is_guarded = self.rules.is_royal(mv.kind()) && laws.kings == Kings::Mate;
        if surplus >= at_stake || is_guarded {
            return true;
        }
        // `surplus` is what the side that took last has to spare, and `holds` says whether that is the mover's.
        let mut holds = true;
        for taker in self.recapturers(position, mv) {
            (surplus, at_stake, holds) = (at_stake - surplus - 1, taker, !holds);
            if surplus >= at_stake {
                break;
            }
        }
        holds
    }

    /// The worth of each man who would capture on the move's square, if the two sides took turns and always sent
    /// the cheapest. Pins are not looked at.
    fn recapturers(&self, position: &Position, mv: Move) -> impl Iterator<Item = i32> {
        let (mover, target) = (position.turn(), mv.to());
        let mut gone = Squares::from_iter(mv.from().into_iter().chain([mv.strikes()]));
        [-1, 1].into_iter().cycle().map_while(move |side| {
            let mut near = Squares::default();
            for seat in self.rules.seats_in_play(position) {
                if self.sign(mover, seat) == side && !position.is_frozen(seat) {
                    let men = position.army(seat) & self.of(seat).sources[target.index()];
                    for (square, man) in position.men_on(men.without(gone)) {
                        let strikes = &self.man(man).strikes[square.index()];
                        near.insert_if(strikes.contains(target), square);
                    }
                }
            }
            let takers = position.men_on(near);
            let takers = takers.filter(|&(from, man)| {
                self.man(man).only_leaps || self.rules.has_way(position, from, target, gone)
            });
            let (worth, square) =
                takers.map(|(square, man)| (self.man(man).worth, square)).min()?;
            gone.insert(square);
            Some(worth)
        })
    }

    /// Where the opponents of the seat on move have their men, or their kings.
    pub fn enemies(
        &self,
        position: &Position,
        men: impl Fn(&Position, Seat) -> Squares,
    ) -> Squares {
        self.against(position.turn(), |seat| men(position, seat))
    }

    /// Whether the man would bear on an enemy king from his new square.
    pub fn aims_at_king(&self, position: &Position, mv: Move, kings: Squares) -> bool {
        let man = position.mover(mv);
        self.man(man).strikes[mv.to().index()].meets(kings)
            && self.rules.sight(position, man, mv.to()).meets(kings)
    }
}
