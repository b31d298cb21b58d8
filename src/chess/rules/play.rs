//! Making a move, and passing the turn on.

use super::man::Men;
use super::moves::Manner;
use super::position::LongStep;
use super::seat::Seats;
use super::{BoardResult, Ending, Kind, Man, Move, Position, Rules, Seat, Square, Squares};

/// What came of a move.
#[derive(Debug, Default)]
pub struct Advance {
    pub captured: Option<Man>,
    /// Any end of the game but the draws by repetition and by count, which need a [`State`](super::State).
    pub outcome: Option<BoardResult>,
    /// Whether it restarts the count of quiet rounds. No earlier position can then come again, unless
    /// captured men come back.
    pub progress: bool,
    /// How many seats the turn moved on by.
    pub(super) turns: usize,
    pub(super) lost_turns: Seats,
}

impl Advance {
    /// The count of quiet turns after this, given the count before.
    pub(super) fn quiet_turns(&self, before: usize) -> usize {
        if self.progress { self.turns.saturating_sub(1) } else { before.saturating_add(self.turns) }
    }
}

impl Rules {
    /// Plays a legal move, and passes the turn to the next player who can move.
    pub fn advance(&self, position: &mut Position, mv: Move) -> Advance {
        self.advance_then(position, mv, Rules::pass_turn)
    }

    /// The same, without asking whether the next player has a move. A search soon finds that out, and then calls
    /// [`Rules::settle_turn`].
    pub fn advance_hastily(&self, position: &mut Position, mv: Move) -> Advance {
        self.advance_then(position, mv, |rules, position, advance| {
            let next = rules.seat_after(position.turn);
            match position.is_frozen(next) || position.has_left(next) {
                true => rules.pass_turn(position, advance),
                false => position.turn = next,
            }
        })
    }

    /// What follows when the seat on move has no move.
    pub fn settle_turn(&self, position: &mut Position) -> Advance {
        let mut advance = Advance::default();
        self.find_turn(position, &mut advance);
        advance
    }

    #[inline(always)]
    fn advance_then(
        &self,
        position: &mut Position,
        mv: Move,
        pass_turn: impl FnOnce(&Rules, &mut Position, &mut Advance),
    ) -> Advance {
        let captured = self.make(position, mv);
        let changes_material =
            captured.is_some() || mv.promotion.is_some() || mv.manner == Manner::Placement;
        let mover = position.turn;
        let progress = changes_material || self.restarts_count(Man { seat: mover, kind: mv.kind });
        let mut outcome = self.referee.after_move(self, position, captured);
        if self.has_goals && outcome.is_none() {
            let is_checked = |king| self.army_attacks(position, mover, king);
            // Check does not hold for a seat that is still placing its men.
            let moving = self.opponents(mover).filter(|&it| position.placements_left(it) == 0);
            let mut kings = moving.flat_map(|it| position.kings(it).iter());
            let is_counted = self.laws().checks > 0 && kings.any(is_checked);
            position.checks[mover.index()] += u8::from(is_counted);
            outcome = self.goal_reached(position, mover);
        }
        let mut advance = Advance { captured, outcome, progress, ..Advance::default() };
        if advance.outcome.is_none() {
            pass_turn(self, position, &mut advance);
        }
        if advance.outcome.is_none()
            && changes_material
            && self.material.is_too_little(self, position)
        {
            advance.outcome = Some(BoardResult::draw(Ending::TooLittleMaterial));
        }
        advance
    }

    /// Takes a player and his men out of the game.
    pub(super) fn remove(&self, position: &mut Position, seat: Seat) -> Advance {
        for square in position.army(seat).iter() {
            position.take(square);
            position.promoted.remove(square);
        }
        position.left.set(seat, true);
        position.reserves[seat.index()] = Default::default();
        position.placements[seat.index()] = 0;
        let mut advance = Advance::default();
        let remaining: Vec<Seat> = self.seats_in_play(position).collect();
        if remaining.len() == 1 {
            advance.outcome =
                Some(BoardResult { winners: remaining, ending: Ending::LastPlayerLeft });
        } else {
            // Another player on move can lose his turn too, if all that he could do was to capture those men.
            self.find_turn(position, &mut advance);
        }
        advance
    }

    /// Leaves the turn where it is if that seat can move, and otherwise passes it on.
    pub(super) fn find_turn(&self, position: &mut Position, advance: &mut Advance) {
        if !self.takes_turn(position, advance) {
            self.pass_turn(position, advance);
        }
    }

    /// Moves the men and updates the rights. The turn stays where it is.
    pub(super) fn make(&self, position: &mut Position, mv: Move) -> Option<Man> {
        let seat = position.turn;
        let arrives = Man { seat, kind: mv.becomes() };
        let rook = mv.castling().and_then(|rook| position.take(rook));
        position.take(mv.from);
        let captured = self.capture(position, mv.strikes());
        position.put(mv.lands(), arrives);
        position.close_en_passant(seat);
        self.end_castling(position, Man { seat, kind: mv.kind }, mv.from);
        let is_drawn = |_| self.powers(Man { seat, kind: mv.kind }).promotion.is_from_reserve;
        if mv.promotion.is_some_and(is_drawn) || mv.manner == Manner::Placement {
            let held = &mut position.reserves[seat.index()][arrives.kind.index()];
            *held = held.saturating_sub(1);
        }
        match (mv.manner, rook) {
            (Manner::Placement, _) => {
                position.placements[seat.index()] =
                    position.placements[seat.index()].saturating_sub(1)
            }
            // A pawn who promotes is no longer there to be taken in passing.
            (Manner::LongStep, _) if mv.promotion.is_none() => {
                position.long_steps[seat.index()] = self.exposure(position, mv)
            }
            (Manner::Castling { rook_to, .. }, Some(rook)) => position.put(rook_to, rook),
            _ => {}
        }
        if self.laws().captures_to_hand {
            self.take_in_hand(position, mv, captured);
        } else if self.laws().explosions && captured.is_some() {
            let is_hit = |&square: &Square| !self.pawns.contains(position.cells[square.index()]);
            let hit: Squares = self.around(mv.to).iter().filter(is_hit).chain([mv.to]).collect();
            hit.iter().for_each(|square| _ = self.capture(position, square));
        }
        captured
    }

    fn capture(&self, position: &mut Position, square: Square) -> Option<Man> {
        let man = position.take(square)?;
        self.end_castling(position, man, square);
        position.long_steps[man.seat.index()].take_if(|step| step.to == square);
        Some(man)
    }

    /// A promoted man goes to the hand as the pawn that he was.
    fn take_in_hand(&self, position: &mut Position, mv: Move, captured: Option<Man>) {
        let was_pawn = |square| position.promoted.contains(square);
        let is_promoted =
            mv.promotion.is_some() && !self.laws().promotions_last || was_pawn(mv.from);
        if let Some(man) = captured.filter(|man| !self.is_royal(man.kind)) {
            let kind = if was_pawn(mv.strikes()) { Kind::PAWN } else { man.kind };
            let held = &mut position.reserves[position.turn.index()][kind.index()];
            *held = held.saturating_add(1);
        }
        position.promoted = position.promoted.without(Squares::from_iter([mv.from, mv.strikes()]));
        if is_promoted {
            position.promoted.insert(mv.lands());
        }
    }

    /// The squares on which the step can be taken in passing.
    pub(super) fn passed(&self, step: LongStep) -> Squares {
        step.passed().collect::<Squares>() & self.spec.en_passant
    }

    /// A man has left a square, by moving or by being taken.
    fn end_castling(&self, position: &mut Position, man: Man, square: Square) {
        position.castling_rooks.remove(square);
        if man.kind == Kind::KING {
            for castle in self.castles(man.seat).iter().filter(|castle| castle.king == square) {
                position.castling_rooks.remove(castle.rook);
            }
        }
    }

    /// A long step counts as part of the position only if some pawn stands ready to take advantage of it.
    fn exposure(&self, position: &Position, mv: Move) -> Option<LongStep> {
        let mut step = LongStep::new(mv.from, mv.to);
        let pawns = Men::of(self.opponents[position.turn.index()]).among(self.takers_en_passant);
        for square in step.passed().filter(|&it| self.spec.en_passant.contains(it)) {
            self.attack_lines.find(&position.cells, square, pawns, |pawn| {
                position.man_at(pawn).into_iter().for_each(|man| step.open_to.set(man.seat, true));
                false
            });
        }
        (!step.open_to.is_empty()).then_some(step)
    }

    fn pass_turn(&self, position: &mut Position, advance: &mut Advance) {
        for _ in 0..self.seat_count() {
            position.turn = self.seat_after(position.turn);
            advance.turns += 1;
            if self.takes_turn(position, advance) {
                return;
            }
        }
        advance.outcome = Some(BoardResult::draw(Ending::NobodyCanMove));
    }

    /// Whether the turn stops at the seat that it has come to: he can move, or the game ends there.
    fn takes_turn(&self, position: &mut Position, advance: &mut Advance) -> bool {
        let seat = position.turn;
        if position.has_left(seat) {
            return false;
        }
        let referee = self.referee;
        position.frozen.set(seat, false);
        if self.has_move(position, seat, &referee.duty(self, position, seat)) {
            // A right that cannot be used must not make a repeated position look new.
            let has_right =
                position.long_steps.iter().flatten().any(|step| step.open_to.contains(seat));
            if has_right && !self.can_capture_en_passant(position) {
                position.close_en_passant(seat);
            }
            return true;
        }
        position.close_en_passant(seat);
        match referee.without_a_move(self, position) {
            None => advance.lost_turns.set(seat, true),
            outcome => advance.outcome = outcome,
        }
        advance.outcome.is_some()
    }
}
