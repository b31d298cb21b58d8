//! The arbiter's powers over one table.

use super::{
    Clock, ClockPause, DAY, EndReason, Event, GameUpdate, Hold, Holder, LogEntry, PauseReason,
    Phase, PlayedLine, Refusal, RulingRecord, Seconds, Source, Time,
};
use crate::chess::notation::{self, Notation, Step};
use crate::chess::rules::Seat;

/// A player whose time ran out before a ruling let the game go on gets this much, or he would lose again at once.
const AFTER_A_RULING: Seconds = 3 * DAY;

#[derive(Clone, Debug)]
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
    Annul,
    Reopen,
    Dismiss,
    Reverse(u32),
}

impl Ruling {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::TakeBack(_) => "takeback",
            Self::Move(_) => "move",
            Self::Time(..) => "time",
            Self::Leave(..) => "leave",
            Self::Pause => "pause",
            Self::Resume => "resume",
            Self::Substitute(..) => "substitute",
            Self::Result(_) => "result",
            Self::Annul => "annul",
            Self::Reopen => "reopen",
            Self::Dismiss => "dismiss",
            Self::Reverse(_) => "reverse",
        }
    }

    /// Time, leave and a pause can be given while a case is still being thought over.
    pub fn settles_a_case(&self) -> bool {
        !matches!(self, Self::Time(..) | Self::Leave(..) | Self::Pause)
    }
}

pub(super) fn refuse<T>(why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Ruling(why.into()))
}

impl GameUpdate {
    /// Makes a ruling under the heading `ruled`, whose `span` is filled in here. `log` is the game's so far.
    pub fn rule(
        &mut self,
        ruling: &Ruling,
        ruled: RulingRecord,
        log: &[LogEntry],
    ) -> Result<(), Refusal> {
        let mut after = self.clone();
        after.events.clear();
        after.enforce(ruling, log)?;
        if ruling.settles_a_case() && !after.events.contains(&Event::Paused(Hold::Case)) {
            after.release(|hold| *hold == Hold::Case);
            if let Some(seat) = after.state.to_move().filter(|_| !after.state.is_paused())
                && (self.state.is_paused() || !self.state.is_live())
                && after.state.time_left(seat, self.now).is_some_and(|left| left <= 0)
            {
                after.top_up(seat, AFTER_A_RULING);
            }
        }
        self.record(Event::Ruled(RulingRecord { span: after.events.len(), ..ruled }));
        after.events.into_iter().for_each(|event| self.record(event));
        (self.rules, self.plans) = (after.rules, after.plans);
        self.go_on();
        Ok(())
    }

    fn enforce(&mut self, ruling: &Ruling, log: &[LogEntry]) -> Result<(), Refusal> {
        if self.state.phase == Phase::Cancelled
            || !(self.state.has_begun() || matches!(ruling, Ruling::Annul))
        {
            return Err(Refusal::NotBegun);
        }
        let on_a_finished_game = matches!(
            ruling,
            Ruling::TakeBack(_)
                | Ruling::Result(_)
                | Ruling::Annul
                | Ruling::Reopen
                | Ruling::Dismiss
                | Ruling::Reverse(_)
        );
        if !self.state.is_live() && !on_a_finished_game {
            return refuse("This game is over: reopen it first.");
        }
        match ruling {
            Ruling::TakeBack(plies) => {
                let to_ply = self.state.ply.checked_sub(*plies).filter(|_| *plies > 0);
                let (Some(to_ply), Some(line)) = (to_ply, PlayedLine::from_log(log)) else {
                    return refuse(format!(
                        "{plies} plies cannot be taken back: {} stand.",
                        self.state.ply
                    ));
                };
                self.take_back(&line, to_ply);
                self.reopen();
            }
            Ruling::Move(text) => {
                let seat = self.state.to_move().ok_or(Refusal::NotBegun)?;
                let chosen = notation::read(&self.rules, &self.state.board, text, Notation::Long)?;
                self.keep_seat(seat);
                self.step(Step::Move(chosen), Source::Arbiter, self.now);
            }
            Ruling::Time(..) if self.state.setup.control.clock == Clock::None => {
                return Err(Refusal::NoClock);
            }
            &Ruling::Time(seat, seconds)
                if seconds < 0
                    && self
                        .state
                        .time_left(seat, self.now)
                        .is_some_and(|left| left + seconds <= 0) =>
            {
                return refuse(
                    "That would leave the seat no time at all. To end the game, set its result.",
                );
            }
            &Ruling::Time(seat, seconds) => {
                self.record(Event::TimeGiven { seat, seconds, by: None })
            }
            &Ruling::Leave(seat, from, until) => {
                self.record(Event::Excused(ClockPause {
                    seat: Some(seat),
                    from,
                    until,
                    why: PauseReason::Granted,
                }));
            }
            Ruling::Pause if self.state.holds.contains(&Hold::Arbiter) => {
                return refuse("This game is already paused.");
            }
            Ruling::Pause => self.hold(Hold::Arbiter),
            Ruling::Resume if !self.state.is_paused() => return refuse("This game is not paused."),
            Ruling::Resume => {
                self.state.free_seats().into_iter().for_each(|seat| self.keep_seat(seat));
                self.release(|_| true);
            }
            &Ruling::Substitute(seat, holder) => {
                let sits_at =
                    holder.player().map(|player| self.state.seats_of(player)).unwrap_or_default();
                if sits_at.iter().any(|&held| Some(held) != self.rules.partner(seat)) {
                    return refuse(
                        "That player already sits in this game; only a partner can take over a \
                         second seat.",
                    );
                }
                self.substitute(seat, holder);
            }
            Ruling::Result(winners) => self.end(self.side_of(winners)?, EndReason::Ruling),
            Ruling::Annul if self.state.status() == "annulled" => {
                return refuse("This game is already annulled.");
            }
            Ruling::Annul => self.end(Vec::new(), EndReason::Annulled),
            Ruling::Reopen if self.state.is_live() => return refuse("This game is not over."),
            Ruling::Reopen if self.state.board.outcome().is_some() => {
                return refuse("This game ended on the board: take a move back to reopen it.");
            }
            Ruling::Reopen => self.reopen(),
            Ruling::Dismiss => {}
            Ruling::Reverse(number) => self.reverse(*number, log)?,
        }
        Ok(())
    }

    pub(super) fn reopen(&mut self) {
        if let Some(verdict) = self.state.verdict.clone() {
            self.record(Event::Reopened);
            if let EndReason::Forfeit(seat) = verdict.how {
                self.record(Event::Returned { seat });
            }
        }
    }

    /// The winners in seat order, if they are one whole side.
    fn side_of(&self, winners: &[Seat]) -> Result<Vec<Seat>, Refusal> {
        let Some(&first) = winners.first() else { return Ok(Vec::new()) };
        let mut side: Vec<Seat> =
            [Some(first), self.rules.partner(first)].into_iter().flatten().collect();
        side.sort_unstable();
        if winners.iter().all(|seat| side.contains(seat))
            && side.iter().all(|seat| winners.contains(seat))
        {
            return Ok(side);
        }
        let names: Vec<_> = side.iter().map(|&seat| self.rules.seat_name(seat)).collect();
        refuse(format!("The winners must be one whole side, such as {}.", names.join(",")))
    }
}
