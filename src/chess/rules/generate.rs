//! Move generation. It allocates nothing, and stops as soon as its caller has seen enough.

use std::ops::ControlFlow::{self, Break, Continue};

use super::man::Men;
use super::moves::Manner;
use super::safety::{Duty, Watch, cells_after};
use super::{Kind, Man, Move, Position, Promotion, Rules, Seat, Square, Squares};

impl Rules {
    /// Visits each legal move of the seat whose turn it is, always in the same order.
    #[inline]
    pub fn each_move(&self, position: &Position, mut visit: impl FnMut(Move)) {
        let mut generator = Generator::on_move(self, position);
        generator.may_be_quiet = !self.capture_is_due(position);
        let _ = generator.all(&mut |mv| {
            visit(mv);
            Continue(())
        });
    }

    /// The moves that the seat whose turn it is would have if only its men's movement counted.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let usual = Generator::on_move(self, position);
        let generator =
            Generator { watches: [None, None], vetted: false, has_laws: false, ..usual };
        let mut moves = Vec::new();
        let _ = generator.all(&mut |mv| {
            moves.push(mv);
            Continue(())
        });
        moves
    }

    /// Whether the seat would have a move that meets the duty, were it its turn.
    pub(super) fn has_move(&self, position: &Position, seat: Seat, duty: Duty) -> bool {
        Generator::new(self, position, seat, duty).has_any()
    }

    /// Whether the seat on move must capture, because it can.
    #[inline]
    pub fn capture_is_due(&self, position: &Position) -> bool {
        self.laws().must_capture
            && position.placements_left(position.turn) == 0
            && Generator { may_be_quiet: false, ..Generator::on_move(self, position) }.has_any()
    }

    pub(super) fn can_capture_en_passant(&self, position: &Position) -> bool {
        Generator::on_move(self, position).en_passant(&mut |_| Break(())).is_break()
    }
}

type Flow = ControlFlow<()>;

struct Generator<'a> {
    rules: &'a Rules,
    position: &'a Position,
    seat: Seat,
    prey: Men,
    /// Whether the referee, and whether the game's other laws, must see each move.
    vetted: bool,
    has_laws: bool,
    may_be_quiet: bool,
    watches: [Option<Watch>; 2],
}

impl<'a> Generator<'a> {
    #[inline]
    fn new(rules: &'a Rules, position: &'a Position, seat: Seat, duty: Duty) -> Generator<'a> {
        let watch = |index: usize| {
            duty.guards[index].map(|guard| Watch::new(rules, &position.cells, seat, guard))
        };
        let Duty { prey, vetted, .. } = duty;
        let (has_laws, watches) =
            (rules.laws().explosions || rules.laws().forbids_check, [watch(0), watch(1)]);
        Generator { rules, position, seat, prey, vetted, has_laws, may_be_quiet: true, watches }
    }

    #[inline]
    fn on_move(rules: &'a Rules, position: &'a Position) -> Generator<'a> {
        let duty = rules.referee.duty(rules, position, position.turn);
        Generator::new(rules, position, position.turn, duty)
    }

    fn has_any(&self) -> bool {
        self.all(&mut |_| Break(())).is_break()
    }

    #[inline]
    fn all(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        if self.position.placements_left(self.seat) > 0 {
            return self.placements(visit);
        }
        for from in self.position.army(self.seat).iter() {
            self.moves_from(from, visit)?;
        }
        self.en_passant(visit)?;
        if self.may_be_quiet && self.rules.laws().drops {
            self.drops(visit)?;
        }
        if self.may_be_quiet { self.castlings(visit) } else { Continue(()) }
    }

    fn held(&self) -> impl Iterator<Item = Kind> {
        self.rules.kinds().filter(|&kind| self.position.in_reserve(self.seat, kind) > 0)
    }

    fn placements(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let king_is_due =
            self.position.placements_left(self.seat) == 1 && self.held().any(|it| it == Kind::KING);
        for to in self.rules.home(self.seat).iter().filter(|&square| self.is_empty(square)) {
            for kind in self.held().filter(|&kind| kind == Kind::KING || !king_is_due) {
                visit(Move { kind, from: to, to, promotion: None, manner: Manner::Placement })?;
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn drops(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        for kind in self.held() {
            let allowed = self.rules.powers(Man { seat: self.seat, kind }).drops_on;
            for to in allowed.iter().filter(|&square| self.is_empty(square)) {
                let mv = Move { kind, from: to, to, promotion: None, manner: Manner::Placement };
                self.offer(mv, self.is_doubtful(to), None, visit)?;
            }
        }
        Continue(())
    }

    /// Whether a move of the man on this square could be illegal.
    #[inline]
    fn is_doubtful(&self, from: Square) -> bool {
        let minded = |index: usize| self.watches[index].as_ref().is_some_and(|it| it.minds(from));
        self.vetted || self.has_laws || minded(0) || minded(1)
    }

    #[inline]
    fn promotion(&self, man: Man) -> Option<&'a Promotion> {
        Some(&self.rules.powers(man).promotion).filter(|it| !it.to.is_empty())
    }

    #[inline]
    fn moves_from(&self, from: Square, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let cell = self.position.cells[from.index()];
        let Some(man) = cell.man() else { return Continue(()) };
        let move_table = self.rules.move_table(cell);
        if !move_table.is_plain {
            return self.odd_moves_from(man, from, visit);
        }
        let (kind, doubtful, promotion) = (man.kind, self.is_doubtful(from), self.promotion(man));
        for ray in move_table.rays.at(from) {
            let (mut to, moves) = (from, if self.may_be_quiet { ray.moves } else { 0 });
            for distance in 1..ray.length + 1 {
                to = to.shifted(ray.offset);
                let there = self.position.cells[to.index()];
                let mut mv = Move { kind, from, to, promotion: None, manner: Manner::Ordinary };
                if !there.is_empty() {
                    if self.prey.contains(there) && distance <= ray.captures {
                        self.offer(mv, doubtful, promotion, visit)?;
                    }
                    break;
                }
                if distance <= moves {
                    mv.manner = if distance > ray.usual { Manner::LongStep } else { mv.manner };
                    self.offer(mv, doubtful, promotion, visit)?;
                }
            }
        }
        Continue(())
    }

    /// The same for any man, at some cost in speed.
    #[inline(never)]
    fn odd_moves_from(&self, man: Man, from: Square, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let (doubtful, promotion, mut seen) =
            (self.is_doubtful(from), self.promotion(man), Squares::default());
        self.rules.bearing(self.position, from).try_for_each(|(ray, leaps, to)| {
            let there = self.position.cells[to.index()];
            let reaches = match there.is_empty() {
                true => self.may_be_quiet && leaps <= ray.moves,
                false => self.prey.contains(there) && leaps <= ray.captures,
            };
            if !reaches || seen.contains(to) {
                return Continue(());
            }
            seen.insert(to);
            let is_long = there.is_empty() && leaps > ray.usual;
            let manner = if is_long { Manner::LongStep } else { Manner::Ordinary };
            self.offer(
                Move { kind: man.kind, from, to, promotion: None, manner },
                doubtful,
                promotion,
                visit,
            )
        })
    }

    #[inline]
    fn en_passant(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let (rules, cells) = (self.rules, &self.position.cells);
        let mut taken = Squares::default();
        for step in self.position.long_steps.iter().flatten() {
            if !step.open_to.contains(self.seat) || !self.prey.contains(cells[step.to.index()]) {
                continue;
            }
            let takers = Men::army(self.seat).among(rules.takers_en_passant);
            for to in
                rules.passed(*step).without(taken).iter().filter(|&square| self.is_empty(square))
            {
                taken.insert(to);
                for from in rules.attackers_among(self.position, takers, to).iter() {
                    // A man who could simply move there does only that.
                    let steps_there = rules
                        .bearing(self.position, from)
                        .any(|(ray, leaps, it)| it == to && leaps <= ray.moves);
                    let Some(man) = self.position.man_at(from).filter(|_| !steps_there) else {
                        continue;
                    };
                    let manner = Manner::EnPassant { pawn: step.to };
                    let mv = Move { kind: man.kind, from, to, promotion: None, manner };
                    self.offer(mv, true, self.promotion(man), visit)?;
                }
            }
        }
        Continue(())
    }

    #[inline]
    fn castlings(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        for castle in self.rules.castles(self.seat) {
            let is_attacked =
                |&square| self.rules.checker(self.position, self.seat, square).is_some();
            if self.position.can_still_castle_with(castle.rook)
                && castle.between.iter().all(|&square| self.is_empty(square))
                && !castle.path.iter().any(is_attacked)
            {
                let (rook, rook_to, king_to) = (castle.rook, castle.rook_to, castle.king_to);
                let (from, manner) = (castle.king, Manner::Castling { rook, rook_to, king_to });
                let mv = Move { kind: Kind::KING, from, to: castle.to, promotion: None, manner };
                self.offer(mv, true, None, visit)?;
            }
        }
        Continue(())
    }

    /// Passes on a move, or its promotions, if legal. Only a `doubtful` move can be illegal.
    #[inline(always)]
    fn offer(
        &self,
        mv: Move,
        doubtful: bool,
        promotion: Option<&Promotion>,
        visit: &mut impl FnMut(Move) -> Flow,
    ) -> Flow {
        match promotion {
            Some(promotion) if promotion.on.contains(mv.to) => {
                self.promotions(mv, doubtful, promotion, visit)
            }
            _ if doubtful && !self.is_legal(mv) => Continue(()),
            _ => visit(mv),
        }
    }

    #[inline(never)]
    fn promotions(
        &self,
        mv: Move,
        doubtful: bool,
        promotion: &Promotion,
        visit: &mut impl FnMut(Move) -> Flow,
    ) -> Flow {
        let stays = (!promotion.must_on.contains(mv.to)).then_some(None);
        let is_on_offer =
            |&&kind: &&Kind| self.position.can_promote(Man { seat: self.seat, kind }, promotion);
        let choices =
            stays.into_iter().chain(promotion.to.iter().filter(is_on_offer).copied().map(Some));
        let moves = choices.map(|promotion| Move { promotion, ..mv });
        moves.filter(|&mv| !doubtful || self.is_legal(mv)).try_for_each(visit)
    }

    #[inline(never)]
    fn is_legal(&self, mv: Move) -> bool {
        let (rules, position) = (self.rules, self.position);
        let is_safe = |watch: &Watch| {
            !(mv.moves_two_men() || watch.minds(mv.from))
                || !watch.rules_out(mv)
                    && watch
                        .threat(rules, &cells_after(&position.cells, self.seat, mv), mv)
                        .is_none()
        };
        (rules.may_explode(position, mv) || self.watches.iter().flatten().all(is_safe))
            && !(self.has_laws && rules.unlawful(position, self.seat, mv).is_some())
            && !(self.vetted && rules.referee.vet(rules, position, mv).is_some())
    }

    #[inline]
    fn is_empty(&self, square: Square) -> bool {
        self.position.cells[square.index()].is_empty()
    }
}
