//! Deadlines and reminders, worked out from the state of a game.

use super::pauses::RunningClock;
use super::rulings::AFTER_A_RULING;
use super::{Clock, GameState, PauseReason, Phase};
use crate::chess::rules::Seat;
use crate::ids::PlayerId;
use crate::time::{DAY, HOUR, Seconds, Time, later};

const TO_ACCEPT: Seconds = 7 * DAY;
const TO_FILL_A_TABLE: Seconds = 30 * DAY;
const TO_NEGOTIATE: Seconds = 7 * DAY;
const TO_FIND_A_SUBSTITUTE: Seconds = 14 * DAY;
const BETWEEN_REMINDERS: Seconds = 12 * HOUR;

/// What happens next if nobody writes.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Lapse {
    Invitation,
    Negotiation,
    /// The deadline passes and grace begins.
    Deadline(Seat),
    Timeout(Seat),
    Vacancy(Seat),
}

impl GameState {
    fn allowance(&self) -> Option<Seconds> {
        match self.phase {
            _ if !self.is_live() => None,
            Phase::Gathering { open } => Some(if open { TO_FILL_A_TABLE } else { TO_ACCEPT }),
            Phase::Negotiating(_) => Some(TO_NEGOTIATE),
            Phase::Playing | Phase::Cancelled => {
                let seat = self.to_move().filter(|&seat| self.player(seat).is_some())?;
                Some(self.chair(seat)?.bank).filter(|_| self.setup.control.clock != Clock::None)
            }
        }
    }

    /// Until its letter has gone, a turn is reckoned from when it began: the real deadline is never earlier.
    fn running(&self) -> RunningClock {
        let waiting: Vec<Seat> = match &self.phase {
            // All share one deadline, which must not come forward when someone on leave answers.
            Phase::Negotiating(talks) => talks.seats.clone(),
            _ => self.to_move().into_iter().chain(self.awaited()).collect(),
        };
        let stops =
            self.stops.iter().filter(|stop| stop.seat.is_none_or(|seat| waiting.contains(&seat)));
        RunningClock::new(self.turn.since.unwrap_or(self.turn.began), stops)
    }

    pub fn deadline(&self) -> Option<Time> {
        let allowance = self.allowance().filter(|_| !self.is_paused())?;
        Some(self.running().reaches(allowance))
    }

    /// The deadline to give a player: once the first has passed, the end of grace.
    pub fn deadline_to_tell(&self) -> Option<Time> {
        if self.turn.overdue && !self.is_paused() {
            self.next_lapse().map(|(_, at)| at)
        } else {
            self.deadline()
        }
    }

    /// A seat's time in hand at `time`, below zero if it is overdue; None with no clock.
    pub fn time_left(&self, seat: Seat, time: Time) -> Option<Seconds> {
        let bank = self.chair(seat).filter(|_| self.setup.control.clock != Clock::None)?.bank;
        let is_running = self.to_move() == Some(seat)
            && self.turn.since.is_some()
            && self.player(seat).is_some();
        let until = self.paused_since.map_or(time, |since| since.min(time));
        Some(bank - if is_running { self.running().used_by(until) } else { 0 })
    }

    /// How often in this turn the player's clock has been stopped while he waited for us.
    pub fn waits_excused(&self, player: PlayerId) -> usize {
        let his = (self.seat_of(player), PauseReason::Unanswered);
        self.stops.iter().filter(|stop| (stop.seat, stop.why) == his).count()
    }

    pub fn next_lapse(&self) -> Option<(Lapse, Time)> {
        if self.is_paused() {
            return self.vacancy_lapse();
        }
        let allowance = self.allowance().filter(|_| self.turn.since.is_some())?;
        let grace = self.setup.control.grace;
        let (lapse, after) = match self.phase {
            Phase::Gathering { .. } => (Lapse::Invitation, allowance),
            Phase::Negotiating(_) => (Lapse::Negotiation, allowance),
            _ if grace > 0 && !self.turn.overdue => (Lapse::Deadline(self.to_move()?), allowance),
            _ => (Lapse::Timeout(self.to_move()?), allowance + grace),
        };
        Some((lapse, self.running().reaches(after)))
    }

    /// An empty seat is not forfeit while an arbiter has the game, during leave that he has given, or just after his ruling.
    fn vacancy_lapse(&self) -> Option<(Lapse, Time)> {
        let (seat, since) =
            self.vacancies().next().filter(|_| self.vacancies().count() == self.holds.len())?;
        let stops = self.stops.iter().filter(|stop| match stop.why {
            PauseReason::Granted => stop.seat == Some(seat),
            why => matches!(why, PauseReason::Outage | PauseReason::Break),
        });
        let due = RunningClock::new(since, stops).reaches(TO_FIND_A_SUBSTITUTE);
        let after_ruling = self.last_ruling.as_ref().map(|&(_, at)| later(at, AFTER_A_RULING));
        Some((Lapse::Vacancy(seat), after_ruling.map_or(due, |it| it.max(due))))
    }

    /// Half time, a day left and four fifths, whichever comes first that is not too soon after the last reminder.
    /// A reminder sent late thereby stands for all the stages before it.
    pub fn next_reminder(&self) -> Option<Time> {
        if self.turn.owed_since.is_some() {
            return self.turn.owed_since.filter(|_| !self.awaited().is_empty());
        }
        let is_running =
            self.turn.since.is_some() && !self.turn.overdue && !self.awaited().is_empty();
        let allowance = self.allowance().filter(|_| is_running)?;
        let day_left = Some(allowance - DAY).filter(|&stage| stage >= BETWEEN_REMINDERS);
        let running = self.running();
        [allowance / 2, allowance * 4 / 5]
            .into_iter()
            .chain(day_left)
            .map(|stage| running.reaches(stage))
            .filter(|&at| self.turn.reminded.is_none_or(|last| at > later(last, BETWEEN_REMINDERS)))
            .min()
    }
}
