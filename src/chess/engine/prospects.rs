//! What the four-way search asks of a position: everyone's chance of winning, and which moves are worth trying.

use super::exchange::VITAL;
use super::node::Node;
use super::search::WIN;
use super::terrain::Terrain;
use crate::chess::rules::{Kind, Kings, Move, Position, Seat, Squares};

/// By seat.
pub type Chances = [f32; 4];

/// A lead of this much over a rival makes a player e times as likely to win as he is.
const SPREAD: f32 = super::regression::SPREAD as f32;

/// The scores of settled chances. The search does not know how far off the end is, and calls it a round or so.
pub const SURE_WIN: i32 = WIN - 5;
pub const SURE_LOSS: i32 = 4 - WIN;

/// An attack on a king is as likely to be played as a capture of this much.
const CHECK: i32 = 340;

/// The worst harm that a move can do. A player who cannot avoid it has no reason to care who wins.
const OWN_KING_LOST: i32 = 2;

pub struct SensibleMove {
    pub mv: Move,
    pub checks: bool,
    /// The logarithm of how likely it is to be played.
    pub appeal: f32,
}

pub fn certain(winner: Seat) -> Chances {
    std::array::from_fn(|seat| f32::from(u8::from(seat == winner.index())))
}

/// The lead over three equal rivals that gives this chance.
pub fn lead(chance: f32) -> i32 {
    let chance = chance.clamp(0.001, 0.999);
    (SPREAD * (3.0 * chance / (1.0 - chance)).ln()) as i32
}

impl Terrain<'_> {
    pub fn drawn(&self, position: &Position) -> Chances {
        self.shared(position, [0; 4])
    }

    pub fn shared(&self, position: &Position, worths: [i32; 4]) -> Chances {
        let (most, mut odds) = (worths.into_iter().fold(i32::MIN, i32::max), [0.0; 4]);
        for seat in self.rules.seats_in_play(position).map(Seat::index) {
            // Nobody is sure to win by his men alone.
            odds[seat] = ((worths[seat] - most) as f32 / SPREAD).max(-8.0).exp();
        }
        let sum: f32 = odds.iter().sum();
        odds.map(|it| it / sum)
    }

    /// The chances by the men and their squares, less what the seat on move can take, and whether a king is
    /// attacked, in which case they mean little.
    pub fn chances(&self, node: &Node) -> (Chances, bool) {
        let (position, mut worths) = (&node.position, node.standings(self));
        let mut prize: Option<(i32, Move)> = None;
        self.each_forcing(&mut self.rules.generator(position), position, |mv| {
            let gain = self.gain(position, mv);
            if prize.is_none_or(|it| gain > it.0) && self.gains_at_least(position, mv, gain / 2) {
                prize = Some((gain, mv));
            }
        });
        if let Some((gain, mv)) = prize {
            if gain >= VITAL && self.wins_at_once(position, mv) {
                return (certain(position.turn()), false);
            }
            let loser = position.victim(mv).map(|man| man.seat);
            loser.into_iter().for_each(|seat| worths[seat.index()] -= gain.min(VITAL / 5) / 2);
        }
        (self.shared(position, worths), self.has_exposed_king(position))
    }

    pub fn wins_at_once(&self, position: &Position, mv: Move) -> bool {
        let outcome = self.rules.advance(&mut position.clone(), mv).outcome;
        outcome.is_some_and(|it| it.winners.contains(&position.turn()))
    }

    fn has_exposed_king(&self, position: &Position) -> bool {
        self.rules.seats_in_play(position).any(|seat| self.is_exposed(position, seat))
    }

    /// Whether the seat's king stands where an enemy could end the game by taking it.
    pub fn is_exposed(&self, position: &Position, seat: Seat) -> bool {
        let mut kings = position.kings(seat).iter();
        self.rules.laws().kings == Kings::Capture
            && kings.any(|king| self.rules.attacker(position, seat, king).is_some())
    }

    /// The moves that do least harm to kings: those that win, or else leave the mover's own safe and let the next
    /// player take none, as far as any move can.
    pub fn sensible_moves(&self, position: &Position) -> Vec<SensibleMove> {
        let kings = self.enemies(position, Position::kings);
        let (is_urgent, mut least, mut moves) =
            (self.has_exposed_king(position), i32::MAX, Vec::new());
        let guarded = self.guarded(position);
        self.rules.each_move(position, |mv| {
            let gain = self.gain(position, mv);
            let is_risky = guarded.contains(mv.to());
            let harm = match () {
                _ if is_urgent || gain >= VITAL => self.harm(position, mv),
                _ if is_risky && mv.kind() == Kind::KING && mv.from().is_some() => OWN_KING_LOST,
                _ => 0,
            };
            if harm < least {
                least = harm;
                moves.clear();
            }
            if harm == least {
                let is_sound =
                    !is_risky || mv.kind() == Kind::KING || self.gains_at_least(position, mv, 0);
                let checks = is_sound && self.aims_at_king(position, mv, kings);
                let force = if is_sound { gain.min(600) + CHECK * i32::from(checks) } else { -400 };
                let appeal = match harm {
                    // These must be among those that are tried, since they may offer the king to someone else.
                    OWN_KING_LOST if mv.kind() == Kind::KING => 5.0,
                    _ => self.improvement(position, mv) as f32 / 50.0 + force as f32 / 200.0,
                };
                moves.push(SensibleMove { mv, checks, appeal });
            }
        });
        moves
    }

    /// The squares on which the rivals of the seat on move could capture.
    fn guarded(&self, position: &Position) -> Squares {
        let rivals = position.men_on(self.enemies(position, Position::army));
        rivals.fold(Squares::default(), |all, (square, man)| {
            all | self.man(man).strikes[square.index()] & self.rules.sight(position, man, square)
        })
    }

    fn harm(&self, position: &Position, mv: Move) -> i32 {
        let mut after = position.clone();
        if let Some(outcome) = self.rules.advance_hastily(&mut after, mv).outcome {
            return if outcome.winners.contains(&position.turn()) { -1 } else { 0 };
        }
        let (next, kings) = (after.turn(), self.enemies(&after, Position::kings));
        let may_take =
            self.rules.laws().kings == Kings::Capture && after.placements_left(next) == 0;
        let loses_now =
            may_take && kings.iter().any(|king| self.rules.army_attacks(&after, next, king));
        if self.is_exposed(&after, position.turn()) { OWN_KING_LOST } else { i32::from(loses_now) }
    }
}
