//! Making moves.

use super::refusal::read_for_turn;
use super::{Aside, EndReason, Event, GameRefusal, GameUpdate, MoveRecord, Ply, Source};
use crate::chess::notation::{self, Notation, Step};
use crate::chess::rules::{Move, Seat, State};
use crate::chess::variants::Rules;
use crate::time::Time;

/// Plays one step on `state`, and says what it did.
pub(super) fn advance(
    rules: &Rules,
    board: &mut State,
    step: Step,
    source: Source,
) -> Option<MoveRecord> {
    let (to_move, round, was_frozen) = (board.to_move()?, board.round(), board.position().frozen());
    let mut near = Vec::new();
    let (seat, plain, written, captured, lost_turns) = match step {
        Step::Move(chosen) => {
            let written = notation::write(rules, board, chosen);
            let around = rules
                .around(chosen.to())
                .such_that(|it| Some(it) != chosen.from() && it != chosen.strikes());
            near.extend(around.iter().filter_map(|it| Some((it, board.position().man_at(it)?))));
            let played = board.play(rules, chosen);
            near.retain(|it| played.captured.is_some() && board.position().man_at(it.0).is_none());
            (to_move, written.plain.clone(), Some(written), played.captured, played.lost_turns)
        }
        Step::Out(seat) => {
            board.withdraw(rules, seat);
            (seat, notation::out(rules, seat), None, None, Vec::new())
        }
    };
    let is_frozen = board.position().frozen();
    Some(MoveRecord {
        seat,
        round,
        plain,
        written,
        source,
        by: None,
        captured,
        exploded: near.into_iter().map(|it| it.1).collect(),
        checked: board.checked(rules),
        frozen: is_frozen.iter().filter(|seat| !was_frozen.contains(seat)).copied().collect(),
        released: was_frozen.into_iter().filter(|seat| !is_frozen.contains(seat)).collect(),
        lost_turns,
    })
}

impl GameUpdate {
    /// Reads a player's move on the present board, without making it.
    pub fn read_move(
        &self,
        seat: Seat,
        text: &str,
        notation: Notation,
    ) -> Result<Move, GameRefusal> {
        self.in_play(seat)?;
        let to_move = self.state.seat_on_move()?;
        if to_move != seat {
            return Err(GameRefusal::OutOfTurn(self.rules.seat_title(to_move).into()));
        }
        Ok(notation::read(&self.rules, &self.state.board, text, notation)?)
    }

    /// Makes a move that [`Self::read_move`] gave, or holds it if the game is paused. Conditional
    /// replies wait for [`Self::play_plans`], so that a claim can come first.
    pub fn play(&mut self, seat: Seat, chosen: Move, arrived: Time) {
        self.keep_seat(seat);
        if self.state.is_paused() {
            self.record(Event::MoveHeld { seat, plain: notation::plain(&self.rules, chosen) });
        } else {
            self.step(Step::Move(chosen), Source::Mail, arrived);
        }
    }

    pub fn play_computer(&mut self, chosen: Move) {
        self.step(Step::Move(chosen), Source::Computer, self.now);
        self.go_on();
    }

    /// Plays a move of an imported score. It ends nothing: the score says when the game ended, and how.
    pub fn play_imported(&mut self, step: Step) {
        let Some(mut ply) = self.untimed_ply(step) else { return };
        ply.board.play_on();
        ply.record.by = self.state.holder(ply.record.seat);
        self.record(Event::Moved(Box::new(ply)));
    }

    /// A step that was made before the game came here, so that it leaves the clocks as they are.
    pub(super) fn untimed_ply(&self, step: Step) -> Option<Ply> {
        let mut board = self.state.board.clone();
        let record = advance(&self.rules, &mut board, step, Source::Record)?;
        let bank = self.state.chair(record.seat).map_or(0, |chair| chair.bank);
        Some(Ply { record, board, bank, increment: None, on_time: None })
    }

    /// Plays a move that is on nobody's clock.
    pub fn play_recorded(&mut self, step: Step) {
        self.step(step, Source::Record, self.now);
    }

    /// Whether a move has just brought a repetition that the arbiter must look at before play goes on.
    pub fn calls_arbiter(&self) -> bool {
        self.state.board.needs_arbiter(&self.rules)
            && self.state.is_live()
            && self.events.iter().any(|event| matches!(event, Event::Moved(_)))
    }

    /// Does whatever needs nobody's word: a held move, conditional moves, the computer's part in a negotiation.
    pub(super) fn go_on(&mut self) {
        self.negotiate_for_computers();
        while self.state.to_move().is_some() && !self.state.is_paused() && !self.calls_arbiter() {
            let held = self.state.held.as_deref();
            let held = held.and_then(|plain| {
                notation::read(&self.rules, &self.state.board, plain, Notation::Long).ok()
            });
            let source = if held.is_some() { Source::Mail } else { Source::Condition };
            let claims = held.is_some() && self.state.is_claim_held;
            let Some(chosen) = held.or_else(|| self.fire_plan()) else { break };
            self.step(Step::Move(chosen), source, self.now);
            if claims {
                self.end_by_claim();
            }
        }
    }

    pub(super) fn step(&mut self, step: Step, source: Source, arrived: Time) {
        let mut board = self.state.board.clone();
        let Some(record) = advance(&self.rules, &mut board, step, source) else { return };
        if record.written.is_none() {
            self.clear_plans(&Aside::ClearedByWithdrawal);
        }
        let (state, seat) = (&self.state, record.seat);
        let record = MoveRecord { by: state.holder(seat), ..record };
        self.plans.follow(&self.rules, &state.board, step, state.player(seat), source);
        let (bank, made) = state.chair(seat).map_or((0, 0), |chair| (chair.bank, chair.moves + 1));
        let left = state.time_left(seat, arrived);
        let (clock, timed) = (state.setup.control.clock, left.filter(|_| source != Source::Record));
        let bank = timed.map_or(bank, |left| clock.after_move(left, made));
        let increment = timed.map(|left| clock.increment(left, made));
        let on_time = left
            .filter(|_| matches!(source, Source::Mail | Source::Condition))
            .map(|left| left >= 0);
        self.append(Ply { record, board, bank, increment, on_time });
    }

    pub(super) fn append(&mut self, ply: Ply) {
        let outcome = ply.board.outcome().cloned();
        self.record(Event::Moved(Box::new(ply)));
        if let Some(outcome) = outcome {
            self.end(outcome.winners, EndReason::Board(outcome.ending));
        }
    }

    /// A copy of the game after these moves, by whichever seats are in turn. No clock or conditional move has a say.
    pub fn preview(&self, texts: &[String], notation: Notation) -> Result<Self, GameRefusal> {
        self.preview_for(&[], texts, notation)
    }

    /// The same, with any refusal addressed to the player of these seats.
    pub fn preview_for(
        &self,
        own: &[Seat],
        texts: &[String],
        notation: Notation,
    ) -> Result<Self, GameRefusal> {
        let mut preview =
            Self::new(self.rules.clone(), self.state.clone(), Default::default(), self.now);
        if !self.state.is_live() {
            return Err(GameRefusal::Over);
        }
        for text in texts {
            // Where the line itself has ended the game, the reading below says so.
            if preview.state.board.outcome().is_none() {
                preview.state.seat_on_move()?;
            }
            let chosen = read_for_turn(&self.rules, &preview.state.board, own, text, notation)
                .map_err(GameRefusal::Illegal)?;
            preview.play_recorded(Step::Move(chosen));
        }
        Ok(preview)
    }
}
