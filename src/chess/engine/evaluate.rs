//! The worth of a position without a search.

use super::kings;
use super::survey::AttackSurvey;
use super::terrain::{SCALE, Terrain};
use crate::chess::rules::{Kind, Man, Position, Rules, Seat, Square, Worth};

/// Mating one partner is half the game, on top of the men that it puts out of play.
const MATED: i32 = 2500;
/// A stalemated partner turns a loss into a draw, so his men count in full and more.
const STALEMATED: i32 = 500;
const CENTRAL_PAWN: i32 = 50;
/// Where checks are counted.
const CHECK_GIVEN: i32 = 300;

pub struct Evaluation<'a> {
    pub rules: &'a Rules,
    pub terrain: &'a Terrain,
    pub position: &'a Position,
    pub survey: AttackSurvey,
}

/// How much better the side of `me` stands than the other side, or than the average of several.
pub fn evaluate(rules: &Rules, terrain: &Terrain, position: &Position, me: Seat) -> i32 {
    let scene = Evaluation {
        rules,
        terrain,
        position,
        survey: AttackSurvey::new(rules, terrain, position),
    };
    let (mut ours, mut theirs, mut opponents, mut danger) = (0, 0, 0, 0);
    for seat in scene.seats() {
        let standing = scene.standing(seat);
        if rules.are_opponents(me, seat) {
            theirs += standing;
            opponents += 1;
            // What two rivals do to each other's kings is no gain: either would win by it.
            danger -= kings::danger(&scene, seat, |attacker| !rules.are_opponents(me, attacker));
        } else {
            ours += standing;
            danger += kings::danger(&scene, seat, |attacker| rules.are_opponents(me, attacker));
        }
    }
    let sides = if rules.plays_on_without_a_seat() { i32::max(opponents, 1) } else { 1 };
    ours - theirs / sides - danger
}

impl Evaluation<'_> {
    /// Those still in the game.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.rules.seat_count()).map(Seat::new).filter(|&seat| !self.position.has_left(seat))
    }

    /// The worth of those seats' pieces that can move.
    pub fn force(&self, counts: impl Fn(Seat) -> bool) -> i32 {
        let active = self.seats().filter(|&seat| counts(seat) && !self.position.is_frozen(seat));
        active.map(|seat| self.survey.of(seat).force).sum()
    }

    /// How much of its opponents' force the seat still faces, from 0 in an ending to [`SCALE`] on a full board.
    pub fn peril(&self, seat: Seat) -> i32 {
        if self.position.placements_left(seat) > 0 {
            return SCALE;
        }
        let opposes = |other| self.rules.are_opponents(seat, other);
        let full: i32 = self
            .seats()
            .filter(|&other| opposes(other))
            .map(|other| self.terrain.of(other).full_force)
            .sum();
        (2 * SCALE * self.force(opposes) / full.max(1) - SCALE / 2).clamp(0, SCALE)
    }

    fn standing(&self, seat: Seat) -> i32 {
        let reach = self.survey.of(seat);
        if self.position.is_frozen(seat) {
            return if self.is_mated(seat) {
                reach.material / 2 - MATED
            } else {
                reach.material + STALEMATED
            };
        }
        if self.rules.laws().last_of.iter().any(|it| it.1 == Worth::Win) {
            return reach.freedom - reach.material;
        }
        let men = reach.material + self.unplaced(seat) - self.hanging(seat)
            + CHECK_GIVEN * i32::from(self.position.checks_given(seat));
        men + reach.freedom
            + self.pawn_prospects(seat)
            + self.pawn_centre(seat)
            + kings::placing(self, seat)
    }

    pub fn is_mated(&self, seat: Seat) -> bool {
        let is_attacked = |king| self.rules.attacker(self.position, seat, king).is_some();
        self.position.is_frozen(seat) && self.position.kings(seat).iter().any(is_attacked)
    }

    /// The best men that the seat can still place, so that the order of placing them gains nothing.
    fn unplaced(&self, seat: Seat) -> i32 {
        let places =
            if self.rules.laws().drops { usize::MAX } else { self.position.placements_left(seat) };
        if places == 0 {
            return 0;
        }
        let value = |kind| self.terrain.of(seat).value(kind);
        let mut reserve = self.position.reserve(seat);
        reserve.sort_by_key(|&kind| (kind != Kind::KING, -value(kind)));
        reserve.into_iter().take(places).map(value).sum()
    }

    /// With four seats, a man can be lost to someone who is not on move but moves before his owner does. Following
    /// up the captures of the player on move does not show that.
    fn hanging(&self, seat: Seat) -> i32 {
        let on_move = self.position.turn();
        if seat == on_move {
            return 0;
        }
        let between = std::iter::successors(Some(self.rules.seat_after(on_move)), |&next| {
            Some(self.rules.seat_after(next))
        });
        let attackers = between
            .take_while(|&next| next != seat)
            .filter(|&next| self.rules.are_opponents(seat, next));
        attackers.map(|attacker| self.best_prize(attacker, seat)).sum::<i32>() * 3 / 4
    }

    fn best_prize(&self, attacker: Seat, owner: Seat) -> i32 {
        let reach = self.survey.of(attacker);
        let defends = |seat, square| {
            !self.rules.are_opponents(owner, seat) && self.survey.of(seat).attacks.contains(square)
        };
        let prize = |square| {
            let man = self.position.man_at(square)?;
            let value = self.terrain.value(man);
            if man.kind == Kind::KING {
                // A king can be captured only in a game that lets it stay in check.
                (!self.rules.in_check(self.position, owner)).then_some(value / 2)
            } else if self.seats().any(|seat| defends(seat, square)) {
                reach
                    .pawn_attacks
                    .contains(square)
                    .then(|| value - self.terrain.pawn_value(attacker))
            } else {
                Some(value)
            }
        };
        (reach.attacks & self.position.army(owner)).iter().filter_map(prize).fold(0, i32::max)
    }

    /// Pawns in the centre count while there are pieces to keep out of it.
    fn pawn_centre(&self, seat: Seat) -> i32 {
        let centrality = |pawn| (SCALE - self.terrain.remoteness(pawn)).pow(2) / SCALE;
        let total: i32 = self.survey.of(seat).pawns.iter().map(centrality).sum();
        CENTRAL_PAWN * total * self.peril(seat) / (SCALE * SCALE)
    }

    /// Pawns gain as they near promotion, and more so on an emptier board.
    fn pawn_prospects(&self, seat: Seat) -> i32 {
        let ground = self.terrain.of(seat);
        let promotion = &self.rules.powers(Man { seat, kind: Kind::PAWN }).promotion;
        let is_on_offer = |&&kind: &&Kind| {
            self.position.placements_left(seat) == 0
                && self.position.can_promote(Man { seat, kind }, promotion)
        };
        let best = promotion.to.iter().filter(is_on_offer).map(|&kind| ground.value(kind)).max();
        let gain = best.map_or(0, |best| best - ground.value(Kind::PAWN)).max(0);
        let share = |pawn: Square| {
            let distance = i32::from(ground.promotion_distance[pawn.index()]).max(1);
            1024 / (4 * distance * distance + 6) + (16 - distance).max(0) * 2
        };
        let shares: i32 = self.survey.of(seat).pawns.iter().map(share).sum();
        gain * shares / 1024 * (2 * SCALE - self.peril(seat)) / SCALE
    }
}
