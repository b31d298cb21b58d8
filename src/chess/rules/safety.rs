//! Attacks, and whether a move leaves the kings that its player answers for safe.

use super::man::{Cell, Men};
use super::moves::Manner;
use super::position::Cells;
use super::{Kind, Move, Position, Rules, Seat, Square, Squares};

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

/// What one look outwards from a guarded king shows. With it, most moves need no test of their own.
pub(super) struct Watch {
    guard: Guard,
    /// The men whose moves may expose the king: itself, and any that alone screens it.
    delicate: Squares,
    checkers: Squares,
    /// If a check must be answered, the squares where a man could do so: its source and its line.
    remedies: Option<Squares>,
}

impl Watch {
    #[inline]
    pub fn new(rules: &Rules, cells: &Cells, seat: Seat, guard: Guard) -> Watch {
        let mut watch = Watch {
            guard,
            delicate: Squares::default(),
            checkers: Squares::default(),
            remedies: None,
        };
        watch.delicate.insert(guard.king);
        let own = Men::army(seat);
        for ray in rules.attack_rays.at(guard.king) {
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
                if guard.against.contains(cell) && ray.ranges[cell.index()] >= distance {
                    match screen {
                        Some(screen) => watch.delicate.insert(screen),
                        None => watch.note_check(square, ray.offset, distance),
                    }
                }
                break;
            }
        }
        watch
    }

    fn note_check(&mut self, checker: Square, offset: u8, distance: u8) {
        self.checkers.insert(checker);
        if !self.guard.old_checks_stand {
            self.remedies = Some(
                (1..=distance)
                    .map(|leaps| self.guard.king.shifted(offset.wrapping_mul(leaps)))
                    .collect(),
            );
        }
    }

    /// Whether any ordinary move of the man on this square could fail the guard.
    #[inline]
    pub fn minds(&self, from: Square) -> bool {
        self.remedies.is_some() || self.delicate.contains(from)
    }

    /// Whether the move plainly leaves a check unanswered.
    #[inline]
    pub fn rules_out(&self, mv: Move) -> bool {
        self.remedies.is_some_and(|remedies| {
            mv.from != self.guard.king && mv.manner == Manner::Ordinary && !remedies.contains(mv.to)
        })
    }

    /// `after` is the board with the move made.
    #[inline]
    pub fn threat(&self, rules: &Rules, after: &Cells, mv: Move) -> Option<Threat> {
        let king = if mv.from == self.guard.king { mv.to } else { self.guard.king };
        let counts = |attacker| !(self.guard.old_checks_stand && self.checkers.contains(attacker));
        rules
            .find_attacker(after, king, self.guard.against, counts)
            .map(|attacker| Threat { king, attacker })
    }

    /// The same watch, with other men counted as enemies after the move.
    pub fn against(self, against: Men) -> Watch {
        Watch { guard: Guard { against, ..self.guard }, ..self }
    }
}

/// The board after a move, as far as attacks on the mover's side can tell.
#[inline]
pub(super) fn cells_after(cells: &Cells, seat: Seat, mv: Move) -> Cells {
    let mut after = *cells;
    after[mv.from.index()] = Cell::EMPTY;
    match mv.manner {
        Manner::EnPassant { pawn } => after[pawn.index()] = Cell::EMPTY,
        Manner::Castling { rook, crossed } => {
            after[rook.index()] = Cell::EMPTY;
            after[crossed.index()] = Cell::of(seat, Kind::Rook);
        }
        Manner::Ordinary | Manner::Placement | Manner::LongStep => {}
    }
    after[mv.to.index()] = Cell::of(seat, mv.kind);
    after
}

impl Rules {
    /// The first of `men` that attacks the square and that `counts`.
    #[inline]
    pub(super) fn find_attacker(
        &self,
        cells: &Cells,
        target: Square,
        men: Men,
        mut counts: impl FnMut(Square) -> bool,
    ) -> Option<Square> {
        for ray in self.attack_rays.at(target) {
            let mut square = target;
            for distance in 1..ray.length + 1 {
                square = square.shifted(ray.offset);
                let cell = cells[square.index()];
                if !cell.is_empty() {
                    if men.contains(cell) && ray.ranges[cell.index()] >= distance && counts(square)
                    {
                        return Some(square);
                    }
                    break;
                }
            }
        }
        None
    }

    pub(super) fn is_attacked(&self, position: &Position, target: Square, by: Men) -> bool {
        self.find_attacker(&position.cells, target, by, |_| true).is_some()
    }

    /// Where an enemy of the seat stands that attacks the square. Frozen men attack nothing.
    pub fn attacker(&self, position: &Position, seat: Seat, target: Square) -> Option<Square> {
        self.find_attacker(&position.cells, target, self.enemies(position, seat), |_| true)
    }

    /// Whether the man on one square bears on another, whoever stands there and whether or not he is frozen.
    pub fn attacks(&self, position: &Position, from: Square, target: Square) -> bool {
        let man = position.man_at(from).map(|man| Men::only(man.seat, man.kind));
        man.is_some_and(|man| {
            self.find_attacker(&position.cells, target, man, |square| square == from).is_some()
        })
    }

    /// Where the men stand that attack a king of the seat's, if the rules make that a check.
    pub fn checkers(&self, position: &Position, seat: Seat) -> Squares {
        let guards = self.spec.referee.duty(self, position, seat).guards;
        let own =
            guards.into_iter().flatten().filter(|guard| position.army(seat).contains(guard.king));
        own.flat_map(|guard| Watch::new(self, &position.cells, seat, guard).checkers.iter())
            .collect()
    }

    pub fn in_check(&self, position: &Position, seat: Seat) -> bool {
        !self.checkers(position, seat).is_empty()
    }

    /// Why one of [`Rules::candidates`] is not legal.
    pub fn threat(&self, position: &Position, mv: Move) -> Option<Threat> {
        let (seat, referee) = (position.turn, &self.spec.referee);
        let duty = referee.duty(self, position, seat);
        let after = cells_after(&position.cells, seat, mv);
        let threat =
            |&guard| Watch::new(self, &position.cells, seat, guard).threat(self, &after, mv);
        duty.guards
            .iter()
            .flatten()
            .find_map(threat)
            .or_else(|| duty.vetted.then(|| referee.vet(self, position, mv))?)
    }
}
