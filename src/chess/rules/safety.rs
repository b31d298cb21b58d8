//! Attacks, and whether a move leaves the kings that its player answers for safe.

use super::attack_lines::Lurker;
use super::man::{Cell, Men};
use super::moves::Manner;
use super::position::Cells;
use super::{Kind, Kings, Move, Passage, Position, Rules, Seat, Square, Squares};

/// What a referee asks of one seat's moves.
#[derive(Clone, Copy)]
pub struct Duty {
    pub(super) guards: [Option<Guard>; 2],
    /// The men that may be captured.
    pub(super) prey: Men,
    /// Whether the referee wants to see each safe move, and may still object to it.
    pub(super) vetted: bool,
}

/// A king that must not be left attacked.
#[derive(Clone, Copy)]
pub(super) struct Guard {
    pub king: Square,
    pub against: Men,
    /// A man that attacked the king before the move may go on doing so.
    pub old_checks_stand: bool,
}

impl Guard {
    pub fn strict(king: Square, against: Men) -> Guard {
        Guard { king, against, old_checks_stand: false }
    }
}

/// The check that a move would allow. Both squares are as they would be after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub king: Square,
    pub attacker: Square,
}

/// Why a man may not go where his movement takes him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Check(Threat),
    MustCapture,
    GivesCheck,
    ExplodesOwnKing,
}

/// What one look outwards from a guarded king shows. With it, most moves need no test of their own.
pub(super) struct Watch {
    guard: Guard,
    /// The men whose moves may expose the king: itself, and any that alone screens it.
    delicate: Squares,
    checkers: Squares,
    /// If a check must be answered, the squares where a man could do so: its source and its line.
    remedies: Option<Squares>,
    /// Where a man would give a hopper his hurdle.
    hurdles: Option<Squares>,
}

impl Watch {
    pub fn new(rules: &Rules, cells: &Cells, seat: Seat, guard: Guard) -> Watch {
        let mut watch = Watch::blind(guard);
        watch.look(rules, cells, seat);
        watch
    }

    /// It has yet to [`look`](Watch::look).
    pub fn blind(guard: Guard) -> Watch {
        let none = Squares::default();
        Watch { guard, delicate: none, checkers: none, remedies: None, hurdles: None }
    }

    pub fn look(&mut self, rules: &Rules, cells: &Cells, seat: Seat) {
        let guard = self.guard;
        self.delicate.insert(guard.king);
        let own = Men::army(seat);
        let lines = &rules.attack_lines;
        if lines.has_odd() {
            lines.each_lurker(cells, guard.king, guard.against, |it| self.note_lurker(&it));
        }
        for ray in lines.rays.at(guard.king) {
            let (mut square, mut screen) = (guard.king, None);
            for distance in 1..ray.length + 1 {
                square = square.shifted(ray.offset);
                let cell = cells[square.index()];
                if cell.is_empty() {
                    continue;
                }
                if own.contains(cell) && screen.is_none() {
                    screen = Some(square);
                    continue;
                }
                if guard.against.contains(cell) && lines.reaches(ray, cell, distance) {
                    match screen {
                        Some(screen) => self.delicate.insert(screen),
                        None => self.note_check(square, ray.offset, distance),
                    }
                }
                break;
            }
        }
    }

    fn note_lurker(&mut self, &Lurker { square, attacks, ray }: &Lurker) {
        let way: Squares = ray.squares(square).chain(ray.legs(square)).chain([square]).collect();
        self.delicate = self.delicate | way;
        if ray.passage == Passage::Hop {
            self.hurdles = Some(self.hurdles.unwrap_or_default() | way);
        }
        if attacks {
            self.checkers.insert(square);
        }
        if attacks && !self.guard.old_checks_stand {
            self.remedies = Some(way);
        }
    }

    fn note_check(&mut self, checker: Square, offset: u8, distance: u8) {
        self.checkers.insert(checker);
        if !self.guard.old_checks_stand {
            self.remedies = Some(self.guard.king.line(offset, distance).collect());
        }
    }

    pub fn needs_remedy(&self) -> bool {
        self.remedies.is_some()
    }

    /// The squares from which an ordinary move could fail the guard.
    pub fn minded(&self) -> Squares {
        if self.remedies.is_some() || self.hurdles.is_some() { Squares::ALL } else { self.delicate }
    }

    /// Whether this move could.
    pub fn minds_move(&self, mv: Move) -> bool {
        self.remedies.is_some()
            || mv.moves_two_men()
            || self.delicate.contains(mv.from)
            || self.hurdles.is_some_and(|it| it.contains(mv.to))
    }

    /// Whether the move plainly leaves a check unanswered.
    pub fn rules_out(&self, mv: Move) -> bool {
        self.remedies.is_some_and(|remedies| {
            let is_apart = |square| !remedies.contains(square);
            // A check by a hopper is also answered by taking his hurdle away.
            mv.from != self.guard.king
                && !mv.moves_two_men()
                && is_apart(mv.to)
                && is_apart(mv.from)
        })
    }

    /// `after` is the board with the move made.
    pub fn threat(&self, rules: &Rules, after: &Cells, mv: Move) -> Option<Threat> {
        let king = if mv.from == self.guard.king { mv.lands() } else { self.guard.king };
        let counts = |attacker| !(self.guard.old_checks_stand && self.checkers.contains(attacker));
        let attacker = rules.attack_lines.find(after, king, self.guard.against, counts)?;
        Some(Threat { king, attacker })
    }

    /// The same watch, with other men counted as enemies after the move.
    pub fn against(self, against: Men) -> Watch {
        Watch { guard: Guard { against, ..self.guard }, ..self }
    }
}

/// The board after a move, but for any explosion.
pub(super) fn cells_after(cells: &Cells, seat: Seat, mv: Move) -> Cells {
    let mut after = *cells;
    after[mv.from.index()] = Cell::EMPTY;
    match mv.manner {
        Manner::EnPassant { pawn } => after[pawn.index()] = Cell::EMPTY,
        Manner::Castling { rook, rook_to, .. } => {
            after[rook.index()] = Cell::EMPTY;
            after[rook_to.index()] = cells[rook.index()];
        }
        Manner::Ordinary | Manner::Placement | Manner::LongStep => {}
    }
    after[mv.lands().index()] = Cell::of(seat, mv.becomes());
    after
}

impl Rules {
    pub(super) fn is_attacked(&self, position: &Position, target: Square, by: Men) -> bool {
        self.attack_lines.find(&position.cells, target, by, |_| true).is_some()
    }

    /// Where an enemy of the seat stands that attacks the square. Frozen men attack nothing.
    pub fn attacker(&self, position: &Position, seat: Seat, target: Square) -> Option<Square> {
        self.attack_lines.find(&position.cells, target, self.enemies(position, seat), |_| true)
    }

    /// Whether the man on one square bears on another, whoever stands there and whether or not he is frozen.
    pub fn attacks(&self, position: &Position, from: Square, target: Square) -> bool {
        let man = position.man_at(from).map(Men::only);
        man.is_some_and(|man| self.attackers_among(position, man, target).contains(from))
    }

    /// Where the men stand that attack a king of the seat's, if the rules make that a check.
    pub fn checkers(&self, position: &Position, seat: Seat) -> Squares {
        let guards = self.referee.duty(self, position, seat).guards;
        let own =
            guards.into_iter().flatten().filter(|guard| position.army(seat).contains(guard.king));
        own.flat_map(|guard| Watch::new(self, &position.cells, seat, guard).checkers.iter())
            .collect()
    }

    pub fn in_check(&self, position: &Position, seat: Seat) -> bool {
        !self.checkers(position, seat).is_empty()
    }

    /// Why one of [`Rules::candidates`] is not legal.
    pub fn objection(&self, position: &Position, mv: Move) -> Option<Objection> {
        let duty = self.referee.duty(self, position, position.turn);
        let after = cells_after(&position.cells, position.turn, mv);
        let threat = |&guard| {
            Watch::new(self, &position.cells, position.turn, guard).threat(self, &after, mv)
        };
        let mut guards = duty.guards.iter().flatten().filter(|_| !self.may_explode(position, mv));
        let vetoed = || duty.vetted.then(|| self.referee.vet(self, position, mv))?;
        let is_idle = || position.victim(mv).is_none() && self.capture_is_due(position);
        (guards.find_map(threat).or_else(vetoed).map(Objection::Check))
            .or_else(|| self.unlawful(position, position.turn, mv))
            .or_else(|| is_idle().then_some(Objection::MustCapture))
    }

    /// Whether explosions bear on the move, so that a [`Watch`] cannot judge it.
    pub(super) fn may_explode(&self, position: &Position, mv: Move) -> bool {
        self.laws().explosions && (mv.kind == Kind::KING || position.victim(mv).is_some())
    }

    /// What explosions or a ban on checks have against the seat's move.
    pub(super) fn unlawful(&self, position: &Position, seat: Seat, mv: Move) -> Option<Objection> {
        let theirs = |position: &Position| position.kings(self.seat_after(seat));
        if self.laws().forbids_check {
            let after = cells_after(&position.cells, seat, mv);
            let mut kings = self.opponents(seat).flat_map(|it| position.kings(it).iter());
            let is_checked =
                |king| self.attack_lines.find(&after, king, Men::army(seat), |_| true).is_some();
            return kings.any(is_checked).then_some(Objection::GivesCheck);
        }
        if !self.may_explode(position, mv) || !self.has_royal_king(seat) {
            return None;
        }
        let mut after = position.clone();
        after.turn = seat;
        self.make(&mut after, mv);
        let Some(king) = after.kings(seat).iter().next() else {
            return Some(Objection::ExplodesOwnKing);
        };
        let attacker =
            self.checker(&after, seat, king).filter(|_| theirs(&after) == theirs(position))?;
        Some(Objection::Check(Threat { king, attacker }))
    }

    /// Where captures explode, a king that touches the other cannot be taken.
    pub(super) fn is_sheltered(&self, position: &Position, seat: Seat, king: Square) -> bool {
        self.laws().explosions && self.around(king).meets(position.kings(self.seat_after(seat)))
    }

    /// Where an enemy stands that the seat's king would have to fear on the square.
    pub fn checker(&self, position: &Position, seat: Seat, square: Square) -> Option<Square> {
        let matters =
            self.laws().kings != Kings::Plain && !self.is_sheltered(position, seat, square);
        matters.then(|| self.attacker(position, seat, square))?
    }
}
