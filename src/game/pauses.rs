//! Periods in which a clock stands still. Where they overlap they count once.

use serde::{Deserialize, Serialize};

use super::{GameState, Turn};
use crate::chess::rules::Seat;
use crate::time::{Seconds, Time, later};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockPause {
    /// None stops every clock at the table.
    pub seat: Option<Seat>,
    pub from: Time,
    pub until: Time,
    pub why: PauseReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PauseReason {
    Leave,
    /// Leave from the arbiter, outside the player's allowance.
    Granted,
    Break,
    Outage,
    Pause,
    /// The seat's player was waiting for us to handle his mail, or to send him a letter.
    Unanswered,
}

impl PauseReason {
    /// Whether such a period is set by the calendar, and so can lie in the future.
    pub(super) fn is_booked(self) -> bool {
        matches!(self, Self::Leave | Self::Granted | Self::Break)
    }
}

/// A clock that started at `since`, with the periods in which it stands still.
pub struct RunningClock {
    since: Time,
    stops: Vec<(Time, Time)>,
}

impl RunningClock {
    pub fn new<'a>(since: Time, stops: impl Iterator<Item = &'a ClockPause>) -> Self {
        let mut stops: Vec<_> = stops.map(|stop| (stop.from, stop.until)).collect();
        stops.sort_unstable();
        Self { since, stops }
    }

    /// When the clock will have run for `seconds`.
    pub fn reaches(&self, seconds: Seconds) -> Time {
        let (mut at, mut left) = (self.since, seconds);
        for &(from, until) in &self.stops {
            let run = (from - at).num_seconds().max(0);
            if run > left {
                break;
            }
            left -= run;
            at = at.max(until);
        }
        later(at, left)
    }

    /// How long it has run by `time`.
    pub fn used_by(&self, time: Time) -> Seconds {
        let (mut at, mut used) = (self.since, 0);
        for &(from, until) in &self.stops {
            used += (from.min(time) - at).num_seconds().max(0);
            at = at.max(until);
        }
        used + (time - at).num_seconds().max(0)
    }
}

/// How all the clocks at a table stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableClocks {
    banks: Vec<Seconds>,
    turn: Turn,
    stops: Vec<ClockPause>,
    paused_since: Option<Time>,
}

impl GameState {
    /// Whether this seat's own clock stands still at `now`, for that reason.
    pub fn is_stopped(&self, seat: Seat, why: PauseReason, now: Time) -> bool {
        let mut his = self.stops.iter().filter(|it| it.seat == Some(seat) && it.why == why);
        his.any(|it| (it.from..it.until).contains(&now))
    }

    /// The turn goes on where it stood, under a new serial, since its player is sent a new letter.
    pub(super) fn go_on_after_restore(&mut self, clocks: Option<&TableClocks>) {
        let serial = self.turn.serial + 1;
        if let Some(TableClocks { banks, turn, stops, paused_since }) = clocks.cloned() {
            self.chairs.iter_mut().zip(banks).for_each(|(chair, bank)| chair.bank = bank);
            (self.turn, self.stops, self.paused_since) = (turn, stops, paused_since);
        }
        self.turn.serial = serial;
    }
}
