//! Move generation. It allocates nothing, and stops as soon as its caller has seen enough.

use std::ops::ControlFlow::{self, Break, Continue};

use super::man::Men;
use super::moves::Manner;
use super::safety::{Duty, Watch, cells_after};
use super::{Kind, Move, Position, Promotion, Rules, Seat, Square, Squares};

impl Rules {
    /// Visits each legal move of the seat whose turn it is, always in the same order.
    #[inline]
    pub fn each_move(&self, position: &Position, mut visit: impl FnMut(Move)) {
        let duty = self.spec.referee.duty(self, position, position.turn);
        let _ = Generator::new(self, position, position.turn, duty).all(&mut |mv| {
            visit(mv);
            Continue(())
        });
    }

    /// The moves that the seat whose turn it is would have if no king needed guarding.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let duty = Duty {
            guards: [None; 2],
            vetted: false,
            ..self.spec.referee.duty(self, position, position.turn)
        };
        let mut moves = Vec::new();
        let _ = Generator::new(self, position, position.turn, duty).all(&mut |mv| {
            moves.push(mv);
            Continue(())
        });
        moves
    }

    /// Whether the seat would have a move that meets the duty, were it its turn.
    pub(super) fn has_move(&self, position: &Position, seat: Seat, duty: Duty) -> bool {
        Generator::new(self, position, seat, duty).all(&mut |_| Break(())).is_break()
    }

    pub(super) fn can_capture_en_passant(&self, position: &Position) -> bool {
        let duty = self.spec.referee.duty(self, position, position.turn);
        Generator::new(self, position, position.turn, duty)
            .en_passant(&mut |_| Break(()))
            .is_break()
    }
}

type Flow = ControlFlow<()>;

struct Generator<'a> {
    rules: &'a Rules,
    position: &'a Position,
    seat: Seat,
    prey: Men,
    vetted: bool,
    watches: [Option<Watch>; 2],
    promotes_on: &'a Squares,
}

impl<'a> Generator<'a> {
    #[inline]
    fn new(rules: &'a Rules, position: &'a Position, seat: Seat, duty: Duty) -> Generator<'a> {
        let watch = |index: usize| {
            duty.guards[index].map(|guard| Watch::new(rules, &position.cells, seat, guard))
        };
        let promotes_on = &rules.army(seat).promotes_on;
        Generator {
            rules,
            position,
            seat,
            prey: duty.prey,
            vetted: duty.vetted,
            watches: [watch(0), watch(1)],
            promotes_on,
        }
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
        self.castlings(visit)
    }

    fn placements(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let holds = |kind| self.position.in_reserve(self.seat, kind) > 0;
        let king_is_due = self.position.placements_left(self.seat) == 1 && holds(Kind::King);
        for to in self.rules.home(self.seat).iter().filter(|&square| self.is_empty(square)) {
            for kind in Kind::ALL
                .into_iter()
                .filter(|&kind| holds(kind) && (kind == Kind::King || !king_is_due))
            {
                visit(Move { kind, from: to, to, promotion: None, manner: Manner::Placement })?;
            }
        }
        Continue(())
    }

    #[inline]
    fn moves_from(&self, from: Square, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let cell = self.position.cells[from.index()];
        let Some(kind) = cell.man().map(|man| man.kind) else { return Continue(()) };
        let move_table = self.rules.move_table(cell);
        let minded =
            |index: usize| self.watches[index].as_ref().is_some_and(|watch| watch.minds(from));
        let doubtful = self.vetted || minded(0) || minded(1);
        let steps_long = kind == Kind::Pawn && self.rules.spec.long_step > 1;
        let mut seen = Squares::default();
        for ray in move_table.rays.at(from) {
            let mut to = from;
            for distance in 1..ray.length + 1 {
                to = to.shifted(ray.offset);
                let there = self.position.cells[to.index()];
                let reaches = if there.is_empty() {
                    distance <= ray.moves
                } else {
                    self.prey.contains(there) && distance <= ray.captures
                };
                if reaches && !(move_table.overlaps && seen.contains(to)) {
                    if move_table.overlaps {
                        seen.insert(to);
                    }
                    let manner = if steps_long && distance > 1 {
                        Manner::LongStep
                    } else {
                        Manner::Ordinary
                    };
                    self.offer(Move { kind, from, to, promotion: None, manner }, doubtful, visit)?;
                }
                if !there.is_empty() {
                    break;
                }
            }
        }
        Continue(())
    }

    #[inline]
    fn en_passant(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let cells = &self.position.cells;
        for step in self.position.long_steps.iter().flatten() {
            if !step.open_to.contains(self.seat) || !self.prey.contains(cells[step.to.index()]) {
                continue;
            }
            for to in step.passed().filter(|&square| self.is_empty(square)) {
                let manner = Manner::EnPassant { pawn: step.to };
                let stops = |from| {
                    self.offer(
                        Move { kind: Kind::Pawn, from, to, promotion: None, manner },
                        true,
                        visit,
                    )
                    .is_break()
                };
                if self
                    .rules
                    .find_attacker(cells, to, Men::only(self.seat, Kind::Pawn), stops)
                    .is_some()
                {
                    return Break(());
                }
            }
        }
        Continue(())
    }

    #[inline]
    fn castlings(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        for castle in self.rules.castles(self.seat) {
            let is_attacked =
                |&square| self.rules.attacker(self.position, self.seat, square).is_some();
            if self.position.can_still_castle_with(castle.rook)
                && castle.between.iter().all(|&square| self.is_empty(square))
                && ![castle.king, castle.crossed, castle.to].iter().any(is_attacked)
            {
                let manner = Manner::Castling { rook: castle.rook, crossed: castle.crossed };
                self.offer(
                    Move {
                        kind: Kind::King,
                        from: castle.king,
                        to: castle.to,
                        promotion: None,
                        manner,
                    },
                    true,
                    visit,
                )?;
            }
        }
        Continue(())
    }

    /// Passes on a move, or its promotions, if legal. Only a `doubtful` move can be unsafe.
    #[inline(always)]
    fn offer(&self, mv: Move, doubtful: bool, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        if doubtful && !self.is_safe(mv) {
            Continue(())
        } else if mv.kind == Kind::Pawn && self.promotes_on.contains(mv.to) {
            self.promotions(mv, visit)
        } else {
            self.unless_vetoed(mv, visit)
        }
    }

    #[inline(never)]
    fn promotions(&self, mv: Move, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let rule = self.rules.promotion();
        if rule != Promotion::Compulsory {
            self.unless_vetoed(mv, visit)?;
        }
        for kind in Kind::PROMOTIONS {
            let in_reserve = self.position.in_reserve(self.seat, kind) > 0;
            if rule == Promotion::Compulsory || rule == Promotion::FromReserve && in_reserve {
                self.unless_vetoed(Move { promotion: Some(kind), ..mv }, visit)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn unless_vetoed(&self, mv: Move, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        if self.vetted && self.rules.spec.referee.vet(self.rules, self.position, mv).is_some() {
            return Continue(());
        }
        visit(mv)
    }

    #[inline(never)]
    fn is_safe(&self, mv: Move) -> bool {
        let moves_two_men = matches!(mv.manner, Manner::EnPassant { .. } | Manner::Castling { .. });
        self.watches.iter().flatten().filter(|watch| moves_two_men || watch.minds(mv.from)).all(
            |watch| {
                !watch.rules_out(mv)
                    && watch
                        .threat(self.rules, &cells_after(&self.position.cells, self.seat, mv), mv)
                        .is_none()
            },
        )
    }

    #[inline]
    fn is_empty(&self, square: Square) -> bool {
        self.position.cells[square.index()].is_empty()
    }
}
