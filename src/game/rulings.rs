//! The arbiter's powers over one game.

use serde::{Deserialize, Serialize};

use super::refusal::read_for_turn;
use super::{
    Clock, ClockPause, EndReason, Event, GameRefusal, GameStatus, GameUpdate, Hold, Holder,
    LogEntry, PauseReason, Phase, PlayedLine, RulingRecord, RulingRefusal, Source,
};
use crate::chess::notation::{Notation, Step};
use crate::chess::rules::Seat;
use crate::time::{DAY, Seconds, Time};

/// A player whose time ran out before a ruling let the game go on gets this much, or he would lose again at once.
pub(super) const AFTER_A_RULING: Seconds = 3 * DAY;

/// One that waits for an arbiter's yes is stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    TakeBack(u32),
    Move(String),
    /// Below zero, time is taken away.
    Time(Seat, Seconds),
    Leave(Seat, Time, Time),
    Pause,
    Resume,
    Substitute(Seat, Holder),
    /// No winners is a draw.
    Result(Vec<Seat>),
    BothLose,
    Annul,
    Reopen,
    Dismiss,
    Reverse(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RulingKind {
    TakeBack,
    Move,
    Time,
    Leave,
    Pause,
    Resume,
    Substitute,
    Result,
    Annul,
    Reopen,
    Dismiss,
    Reverse,
}

impl Ruling {
    pub fn kind(&self) -> RulingKind {
        match self {
            Self::TakeBack(_) => RulingKind::TakeBack,
            Self::Move(_) => RulingKind::Move,
            Self::Time(..) => RulingKind::Time,
            Self::Leave(..) => RulingKind::Leave,
            Self::Pause => RulingKind::Pause,
            Self::Resume => RulingKind::Resume,
            Self::Substitute(..) => RulingKind::Substitute,
            Self::Result(_) | Self::BothLose => RulingKind::Result,
            Self::Annul => RulingKind::Annul,
            Self::Reopen => RulingKind::Reopen,
            Self::Dismiss => RulingKind::Dismiss,
            Self::Reverse(_) => RulingKind::Reverse,
        }
    }

    /// Time, leave and a pause can be given while a case is still being thought over.
    pub fn settles_a_case(&self) -> bool {
        !matches!(self, Self::Time(..) | Self::Leave(..) | Self::Pause)
    }
}

impl GameUpdate {
    /// Makes a ruling under the heading `ruled`, whose `span` and `reverses` are filled in here. `log` is the game's so far.
    /// If `cases_remain`, the game stays paused for them.
    pub fn rule(
        &mut self,
        ruling: &Ruling,
        ruled: RulingRecord,
        log: &[LogEntry],
        cases_remain: bool,
    ) -> Result<(), GameRefusal> {
        let mut after = self.clone();
        after.events.clear();
        after.enforce(ruling, log)?;
        if cases_remain && !self.state.is_live() {
            after.hold(Hold::Case);
        }
        let reverses = if let &Ruling::Reverse(number) = ruling { Some(number) } else { None };
        for seat in self.state.seats().filter(|_| reverses.is_some()) {
            if after.state.is_live() && after.is_out_of_time(seat) && !self.is_out_of_time(seat) {
                after.top_up(seat, AFTER_A_RULING);
            }
        }
        if ruling.settles_a_case() && !after.events.contains(&Event::Paused(Hold::Case)) {
            after.release(|hold| *hold == Hold::Case && !cases_remain);
            if let Some(seat) = after.state.to_move().filter(|_| !after.state.is_paused())
                && (self.state.is_paused() || !self.state.is_live())
                && after.is_out_of_time(seat)
            {
                after.top_up(seat, AFTER_A_RULING);
            }
        }
        self.record(Event::Ruled(RulingRecord { span: after.events.len(), reverses, ..ruled }));
        after.events.into_iter().for_each(|event| self.record(event));
        (self.rules, self.plans, self.asides) = (after.rules, after.plans, after.asides);
        self.go_on();
        Ok(())
    }

    fn enforce(&mut self, ruling: &Ruling, log: &[LogEntry]) -> Result<(), GameRefusal> {
        if self.state.phase == Phase::Cancelled
            || !(self.state.has_begun() || matches!(ruling, Ruling::Annul))
        {
            return Err(GameRefusal::NotBegun);
        }
        let on_a_finished_game = matches!(
            ruling,
            Ruling::TakeBack(_)
                | Ruling::Result(_)
                | Ruling::BothLose
                | Ruling::Annul
                | Ruling::Reopen
                | Ruling::Dismiss
                | Ruling::Reverse(_)
        );
        if !self.state.is_live() && !on_a_finished_game {
            return Err(RulingRefusal::Over.into());
        }
        match ruling {
            Ruling::TakeBack(plies) => {
                let standing = self.state.plies_played();
                let to_ply = (1..=standing).contains(plies).then(|| self.state.ply - plies);
                let (Some(to_ply), Some(line)) = (to_ply, PlayedLine::from_log(log)) else {
                    return Err(RulingRefusal::TooManyPlies { asked: *plies, standing }.into());
                };
                let gone =
                    Vec::from_iter(self.state.seats().filter(|&it| self.state.board.has_left(it)));
                self.take_back(&line, to_ply, log);
                self.reopen();
                gone.into_iter().for_each(|seat| self.clear_forfeit(seat));
                // A player keeps his seat by moving, which he can do only in his turn.
                let mut waiting = self.state.free_seats();
                waiting.retain(|&seat| Some(seat) != self.state.to_move());
                waiting.into_iter().for_each(|seat| self.keep_seat_if_timed_out(seat, log));
            }
            Ruling::Move(text) => {
                let seat = self.state.seat_on_move()?;
                let chosen =
                    read_for_turn(&self.rules, &self.state.board, &[], text, Notation::Long)
                        .map_err(GameRefusal::Illegal)?;
                self.keep_seat(seat);
                self.step(Step::Move(chosen), Source::Arbiter, self.now);
            }
            Ruling::Time(..) if self.state.setup.control.clock == Clock::None => {
                return Err(GameRefusal::NoClock);
            }
            &Ruling::Time(seat, seconds) => {
                let left = self.state.time_left(seat, self.now);
                if seconds < 0 && left.is_some_and(|left| left + seconds <= 0) {
                    return Err(RulingRefusal::NoTimeLeft.into());
                }
                self.record(Event::TimeGiven { seat, seconds, by: None })
            }
            &Ruling::Leave(seat, from, until) => {
                let leave = ClockPause { seat: Some(seat), from, until, why: PauseReason::Granted };
                self.record(Event::Excused(leave));
            }
            Ruling::Pause if self.state.holds.contains(&Hold::Arbiter) => {
                return Err(RulingRefusal::AlreadyPaused.into());
            }
            Ruling::Pause => self.hold(Hold::Arbiter),
            Ruling::Resume if !self.state.is_paused() => {
                return Err(RulingRefusal::NotPaused.into());
            }
            Ruling::Resume => {
                for seat in self.state.free_seats() {
                    self.keep_seat_if_timed_out(seat, log);
                }
                self.release(|hold| !matches!(hold, Hold::Vacancy { .. }));
            }
            &Ruling::Substitute(seat, holder) => self.seat_by_ruling(seat, holder)?,
            Ruling::Result(winners) => self.end(self.side_of(winners)?, EndReason::Ruling),
            Ruling::BothLose => self.end(Vec::new(), EndReason::BothLost),
            Ruling::Annul if self.state.status() == GameStatus::Annulled => {
                return Err(RulingRefusal::AlreadyAnnulled.into());
            }
            Ruling::Annul => self.end(Vec::new(), EndReason::Annulled),
            Ruling::Reopen if self.state.is_live() => return Err(RulingRefusal::NotOver.into()),
            Ruling::Reopen if self.state.board.outcome().is_some() => {
                return Err(RulingRefusal::EndedOnTheBoard.into());
            }
            Ruling::Reopen => self.reopen(),
            Ruling::Dismiss => {}
            Ruling::Reverse(number) => self.reverse(*number, log)?,
        }
        Ok(())
    }

    pub(super) fn seat_by_ruling(&mut self, seat: Seat, holder: Holder) -> Result<(), GameRefusal> {
        let sits_at = holder.player().map(|player| self.state.seats_of(player)).unwrap_or_default();
        if sits_at.iter().any(|&held| Some(held) != self.rules.partner(seat)) {
            return Err(RulingRefusal::AlreadySeated.into());
        }
        self.substitute(seat, holder);
        self.clear_forfeit(seat);
        Ok(())
    }

    /// For a player whom a ruling has brought back to the seat that he had lost.
    fn clear_forfeit(&mut self, seat: Seat) {
        if self.state.chair(seat).is_some_and(|it| it.vanished && it.holder == it.starter)
            && !self.state.has_left(seat)
        {
            self.record(Event::Returned { seat });
        }
    }

    pub(super) fn reopen(&mut self) {
        if let Some(verdict) = self.state.verdict.clone() {
            self.record(Event::Reopened);
            if let Some(seat) = verdict.how.forfeited() {
                self.record(Event::Returned { seat });
            }
            // Another end may have hidden a forfeit, or closed a vacancy.
            self.state.seats().for_each(|seat| self.clear_forfeit(seat));
        }
    }

    /// The winners in seat order, if they are one whole side.
    fn side_of(&self, winners: &[Seat]) -> Result<Vec<Seat>, GameRefusal> {
        let Some(&first) = winners.first() else { return Ok(Vec::new()) };
        let mut side = self.side(first);
        side.sort_unstable();
        if winners.iter().all(|seat| side.contains(seat))
            && side.iter().all(|seat| winners.contains(seat))
        {
            return Ok(side);
        }
        let names = side.iter().map(|&seat| self.rules.seat_name(seat).into());
        Err(RulingRefusal::NotOneSide(names.collect()).into())
    }
}
