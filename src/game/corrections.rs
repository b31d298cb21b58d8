//! Undoing what the server got wrong: a time-out that was judged too soon, and dates from a wrong clock.

use serde::{Deserialize, Serialize};

use super::{
    ClockPause, EndReason, Event, GameState, GameUpdate, Hold, LogEntry, PauseReason, PlayedLine,
    SeatState, Source, Turn,
};
use crate::chess::rules::Seat;
use crate::time::Time;

/// A time-out, with the game as it stood before it.
pub struct TimeOut {
    pub seat: Seat,
    pub due: Time,
    pub before: GameState,
}

/// What a time-out changed, besides the board and the result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeforeTimeOut {
    chair: SeatState,
    turn: Turn,
    stops: Vec<ClockPause>,
    had_computer: bool,
    /// The board is the same again, so its tickets serve again.
    era: u32,
}

impl TimeOut {
    /// The last one, unless a person has built on it since. Then only the arbiter can undo it.
    pub fn last_in(log: &[LogEntry]) -> Option<Self> {
        let is_a_persons = |event: &Event| match event {
            Event::Moved(ply) => ply.record.source == Source::Mail && ply.record.written.is_some(),
            Event::Ended(verdict) => {
                verdict.how.forfeited().is_none() && !matches!(verdict.how, EndReason::Board(_))
            }
            Event::Ruled(_)
            | Event::Returned { .. }
            | Event::Retired { .. }
            | Event::Resigned { .. }
            | Event::TakenBack { .. }
            | Event::TimeOutWithdrawn { .. } => true,
            _ => false,
        };
        let stops_the_search =
            |event: &Event| is_a_persons(event) || matches!(event, Event::Vanished { .. });
        let at = log.iter().rposition(|entry| stops_the_search(&entry.event))?;
        let Event::Vanished { seat, timed_out: true, .. } = log[at].event else { return None };
        let before = GameState::from_log(&log[..at])?;
        Some(Self { seat, due: before.next_lapse()?.1, before })
    }
}

impl GameUpdate {
    /// Puts the player back on move, with the time that he had.
    pub fn withdraw_time_out(&mut self, time_out: &TimeOut, log: &[LogEntry]) {
        let TimeOut { seat, before, .. } = time_out;
        let Some(chair) = before.chair(*seat).cloned() else { return };
        if let Some(line) = PlayedLine::from_log(log).filter(|_| self.state.ply > before.ply) {
            self.take_back(&line, before.ply, log);
        }
        if !self.state.is_live() {
            self.record(Event::Reopened);
        }
        if let Some(holder) = chair.holder.filter(|&it| Some(it) != self.state.holder(*seat)) {
            self.reseat(*seat, holder);
        }
        self.close_vacancy(*seat);
        let (turn, stops, had_computer) =
            (before.turn.clone(), before.stops.clone(), before.had_computer);
        let before = Box::new(BeforeTimeOut { chair, turn, stops, had_computer, era: before.era });
        self.record(Event::TimeOutWithdrawn { seat: *seat, before });
    }

    /// The machine's clock has been put back to now. `log` is the game's so far.
    pub fn redate(&mut self, log: &[LogEntry]) {
        self.record(Event::Redated);
        // A turn that began by the wrong clock took leave from the arbiter for past, and dropped it.
        for entry in log {
            if let Event::Excused(leave) = entry.event
                && leave.why == PauseReason::Granted
                && leave.until > self.now
                && !self.state.stops.contains(&leave)
                && !log.iter().any(|entry| entry.event == Event::Unexcused(leave))
            {
                self.record(Event::Excused(leave));
            }
        }
    }
}

impl GameState {
    pub(super) fn put_back(&mut self, seat: Seat, before: &BeforeTimeOut) {
        if let Some(chair) = self.chairs.get_mut(seat.index()) {
            *chair = before.chair.clone();
        }
        self.turn = Turn { serial: self.turn.serial + 1, ..before.turn.clone() };
        let since: Vec<_> = self.stops.extract_if(.., |it| !before.stops.contains(it)).collect();
        self.stops = [before.stops.as_slice(), &since].concat();
        (self.had_computer, self.era) = (before.had_computer, before.era);
    }

    /// Nothing can have happened later than `now`. Leave and breaks were booked by the calendar, and stay.
    pub(super) fn redate(&mut self, now: Time) {
        let turn = &mut self.turn;
        let mut times = vec![&mut turn.began];
        times.extend(turn.since.iter_mut().chain(&mut turn.owed_since));
        times.extend(&mut self.paused_since);
        times.extend(self.verdict.iter_mut().map(|verdict| &mut verdict.at));
        times.extend(self.last_ruling.iter_mut().map(|(_, at)| at));
        for hold in &mut self.holds {
            if let Hold::Vacancy { since, .. } = hold {
                times.push(since);
            }
        }
        for stop in self.stops.iter_mut().filter(|stop| !stop.why.is_booked()) {
            times.extend([&mut stop.from, &mut stop.until]);
        }
        times.into_iter().for_each(|time| *time = now.min(*time));
        turn.reminded = turn.reminded.filter(|&at| at <= now);
    }
}
