//! Move generation. It allocates nothing, and stops as soon as its caller has seen enough.

use std::ops::ControlFlow::{self, Break, Continue};

use super::man::{Cell, Men};
use super::moves::Manner;
use super::rays::MoveTable;
use super::safety::{Duty, Watch, cells_after};
use super::{Kind, Man, Move, Position, Promotion, Rules, Seat, Square, Squares};

impl Rules {
    /// Visits each legal move of the seat whose turn it is, always in the same order.
    #[inline(always)]
    pub fn each_move(&self, position: &Position, visit: impl FnMut(Move)) {
        self.generator(position).each(visit);
    }

    /// For the seat whose turn it is. A search keeps one, to ask for some moves at a time.
    #[inline(always)]
    pub fn generator<'a>(&'a self, position: &'a Position) -> Generator<'a> {
        let mut generator = Generator::on_move(self, position);
        generator.may_be_quiet = !self.capture_is_due(position);
        generator
    }

    /// The moves that the seat whose turn it is would have if only its men's movement counted.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let usual = Generator::on_move(self, position);
        let generator =
            Generator { watches: [None, None], vetted: false, has_laws: false, ..usual };
        let mut moves = Vec::new();
        generator.each(|mv| moves.push(mv));
        moves
    }

    /// Whether the seat would have a move that meets the duty, were it its turn.
    pub(super) fn has_move(&self, position: &Position, seat: Seat, duty: &Duty) -> bool {
        Generator::new(self, position, seat, duty).has_any()
    }

    /// Whether the seat on move must capture, because it can.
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

#[inline(always)]
fn to_the_end(mut visit: impl FnMut(Move)) -> impl FnMut(Move) -> Flow {
    move |mv| {
        visit(mv);
        Continue(())
    }
}

pub struct Generator<'a> {
    rules: &'a Rules,
    position: &'a Position,
    seat: Seat,
    prey: Men,
    /// Whether the referee, and whether the game's other laws, must see each move.
    vetted: bool,
    has_laws: bool,
    may_be_quiet: bool,
    watches: [Option<Watch>; 2],
    /// The squares from which a move could be illegal.
    doubtful: Squares,
}

impl<'a> Generator<'a> {
    #[inline(always)]
    fn new(rules: &'a Rules, position: &'a Position, seat: Seat, duty: &Duty) -> Generator<'a> {
        let &Duty { prey, vetted, ref guards } = duty;
        let has_laws = rules.laws().explosions || rules.laws().forbids_check;
        let watches = [None, None];
        let mut generator = Generator {
            rules,
            position,
            seat,
            prey,
            vetted,
            has_laws,
            may_be_quiet: true,
            watches,
            doubtful: if vetted || has_laws { Squares::ALL } else { Squares::default() },
        };
        // A watch is filled in where it lies, since copying one costs as much as making it.
        for (slot, guard) in generator.watches.iter_mut().zip(guards) {
            if let Some(guard) = *guard {
                let watch = slot.insert(Watch::blind(guard));
                watch.look(rules, &position.cells, seat);
                generator.doubtful = generator.doubtful | watch.minded();
            }
        }
        generator
    }

    #[inline(always)]
    fn on_move(rules: &'a Rules, position: &'a Position) -> Generator<'a> {
        let duty = rules.referee.duty(rules, position, position.turn);
        Generator::new(rules, position, position.turn, &duty)
    }

    #[inline(always)]
    pub fn each(&self, visit: impl FnMut(Move)) {
        let _ = self.all(&mut to_the_end(visit));
    }

    /// Leaves out the ordinary moves of men on other squares.
    pub fn each_among(&self, men: Squares, visit: impl FnMut(Move)) {
        let _ = self.among(men & self.position.army(self.seat), &mut to_the_end(visit));
    }

    /// Those en passant, and those of the men on these squares.
    pub fn each_capture(&mut self, takers: Squares, visit: impl FnMut(Move)) {
        if self.position.placements_left(self.seat) == 0 {
            let may_be_quiet = std::mem::replace(&mut self.may_be_quiet, false);
            let mut visit = to_the_end(visit);
            takers.iter().for_each(|from| _ = self.moves_from(from, &mut visit));
            let _ = self.en_passant(&mut visit);
            self.may_be_quiet = may_be_quiet;
        }
    }

    /// The moves of the man on a square, but for castling and captures en passant.
    pub fn each_from(&self, from: Square, visit: impl FnMut(Move)) {
        if self.position.placements_left(self.seat) == 0 {
            let _ = self.moves_from(from, &mut to_the_end(visit));
        }
    }

    /// The legal move with this [number](Move::number).
    pub fn numbered(&self, number: u32) -> Option<Move> {
        let mut found = None;
        let mut visit = |mv: Move| {
            found = Some(mv).filter(|mv| mv.number() == number);
            if found.is_some() { Break(()) } else { Continue(()) }
        };
        let from = Square::new(number as usize, number as usize / 16);
        let can_move = self.position.army(self.seat).contains(from)
            && self.position.placements_left(self.seat) == 0;
        if !can_move || self.moves_from(from, &mut visit).is_continue() {
            let _ = self.all(&mut visit);
        }
        found
    }

    /// Whether every move must answer a check.
    pub fn is_check(&self) -> bool {
        self.watches.iter().flatten().any(Watch::needs_remedy)
    }

    pub fn must_capture(&self) -> bool {
        !self.may_be_quiet
    }

    fn has_any(&self) -> bool {
        self.all(&mut |_| Break(())).is_break()
    }

    #[inline(always)]
    fn all(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        self.among(self.position.army(self.seat), visit)
    }

    #[inline(always)]
    fn among(&self, men: Squares, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        if self.position.placements_left(self.seat) > 0 {
            return self.placements(visit);
        }
        for from in men.iter() {
            self.moves_from(from, visit)?;
        }
        self.en_passant(visit)?;
        if self.may_be_quiet && self.rules.laws().drops {
            self.drops(visit)?;
        }
        if self.may_be_quiet { self.castlings(visit) } else { Continue(()) }
    }

    fn placements(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let king_is_due = self.position.placements_left(self.seat) == 1
            && self.position.in_reserve(self.seat, Kind::KING) > 0;
        let held = self.position.held(self.seat).take(if king_is_due { 1 } else { Kind::COUNT });
        for to in self.rules.home(self.seat).iter().filter(|&square| self.is_empty(square)) {
            for kind in held.clone() {
                visit(Move { kind, from: to, to, promotion: None, manner: Manner::Placement })?;
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn drops(&self, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        for kind in self.position.held(self.seat) {
            let allowed = self.rules.powers(Man { seat: self.seat, kind }).drops_on;
            for to in allowed.iter().filter(|&square| self.is_empty(square)) {
                let mv = Move { kind, from: to, to, promotion: None, manner: Manner::Placement };
                self.offer(mv, self.doubtful.contains(to), None, visit)?;
            }
        }
        Continue(())
    }

    fn promotion(&self, man: Man) -> Option<&'a Promotion> {
        let promotes = self.rules.promoters.contains(Cell::of(man.seat, man.kind));
        promotes.then(|| &self.rules.powers(man).promotion)
    }

    #[inline(always)]
    fn moves_from(&self, from: Square, visit: &mut impl FnMut(Move) -> Flow) -> Flow {
        let cell = self.position.cells[from.index()];
        let Some(man) = cell.man() else { return Continue(()) };
        let move_table = self.rules.move_table(cell);
        if move_table.is_plain {
            self.walk::<true>(man, from, move_table, visit)
        } else {
            self.walk_oddly(man, from, move_table, visit)
        }
    }

    /// Kept out of line, so that the usual loop stays small.
    #[inline(never)]
    fn walk_oddly(
        &self,
        man: Man,
        from: Square,
        table: &MoveTable,
        visit: &mut impl FnMut(Move) -> Flow,
    ) -> Flow {
        self.walk::<false>(man, from, table, visit)
    }

    /// It is compiled twice, so that a plain man pays nothing for zones, hurdles and rays that meet.
    #[inline(always)]
    fn walk<const IS_PLAIN: bool>(
        &self,
        man: Man,
        from: Square,
        table: &MoveTable,
        visit: &mut impl FnMut(Move) -> Flow,
    ) -> Flow {
        let (kind, doubtful, promotion) =
            (man.kind, self.doubtful.contains(from), self.promotion(man));
        let (cells, mut open) = (&self.position.cells, table.within);
        for ray in table.rays.at(from) {
            let (mut to, length) =
                if IS_PLAIN { (from, ray.length) } else { ray.run_up(cells, from) };
            let moves = if self.may_be_quiet { ray.moves } else { 0 };
            let mut distance = 0;
            while distance < length {
                distance += 1;
                to = to.shifted(ray.offset);
                let there = cells[to.index()];
                let mut offer = |manner| {
                    if !IS_PLAIN && !open.contains(to) {
                        return Continue(());
                    }
                    open.remove(to);
                    self.offer(
                        Move { kind, from, to, promotion: None, manner },
                        doubtful,
                        promotion,
                        visit,
                    )
                };
                if !there.is_empty() {
                    if self.prey.contains(there) && distance <= ray.captures {
                        offer(Manner::Ordinary)?;
                    }
                    break;
                }
                if distance <= moves {
                    offer(if distance > ray.usual { Manner::LongStep } else { Manner::Ordinary })?;
                }
            }
        }
        Continue(())
    }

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
            !watch.minds_move(mv)
                || !watch.rules_out(mv)
                    && watch
                        .threat(rules, &cells_after(&position.cells, self.seat, mv), mv)
                        .is_none()
        };
        (rules.may_explode(position, mv) || self.watches.iter().flatten().all(is_safe))
            && !(self.has_laws && rules.unlawful(position, self.seat, mv).is_some())
            && !(self.vetted && rules.referee.vet(rules, position, mv).is_some())
    }

    fn is_empty(&self, square: Square) -> bool {
        self.position.cells[square.index()].is_empty()
    }
}
