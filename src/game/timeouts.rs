//! What happens when time runs out, or a player gives up his seat. No move is ever skipped or invented.

use super::{
    ClockPause, EndReason, Event, GameUpdate, Hold, Holder, Lapse, LogEntry, OnTimeout,
    PauseReason, SeatState,
};
use crate::chess::engine::Level;
use crate::chess::rules::Seat;
use crate::ids::PlayerId;
use crate::time::{Seconds, Time, later};

/// A shorter wait for the server is part of playing by mail.
pub const ORDINARY_WAIT: Seconds = 300;

impl GameUpdate {
    /// The caller has made sure that the mailbox was read up to the lapse, and that the server is not to blame.
    pub fn lapse(&mut self, lapse: Lapse) {
        match lapse {
            Lapse::Invitation => self.record(Event::Cancelled { by: None }),
            Lapse::Negotiation => self.take_silence_as_answer(),
            Lapse::Deadline(seat) => self.record(Event::Overdue { seat }),
            Lapse::Timeout(seat) => self.vanish(seat, true),
            Lapse::Vacancy(seat) if self.state.is_retired(seat) => {
                self.end(Vec::new(), EndReason::Annulled)
            }
            Lapse::Vacancy(seat) => {
                // The seat may be empty because its player left the club.
                self.forfeit(seat, self.is_out_of_time(seat));
            }
        }
        self.go_on();
    }

    /// Stops a player's running clock for the time in which he was waiting for us.
    pub fn excuse_wait(&mut self, player: PlayerId, from: Time, until: Time) {
        let state = &self.state;
        let is_running = state.awaits(player) && state.next_lapse().is_some();
        let Some(seat) = state.seat_of(player).filter(|_| is_running) else { return };
        let (seat, why) = (Some(seat), PauseReason::Unanswered);
        let excused = state.stops.iter().filter(|it| (it.seat, it.why) == (seat, why));
        let known = excused.filter(|stop| stop.from <= from).map(|stop| stop.until);
        let from = known.chain(state.turn.since).fold(from, Time::max);
        if until > later(from, ORDINARY_WAIT) {
            self.record(Event::Excused(ClockPause { seat, from, until, why }));
        }
    }

    /// The player is leaving the club.
    pub fn give_up(&mut self, player: PlayerId) {
        for seat in self.state.seats_of(player) {
            if !self.state.has_begun() {
                // Refused only if the table is already gone.
                let _ = self.back_out(seat);
            } else if self.in_play(seat).is_ok() && !self.state.free_seats().contains(&seat) {
                self.vanish(seat, false);
            }
        }
        self.go_on();
    }

    fn vanish(&mut self, seat: Seat, timed_out: bool) {
        let chair = self.state.chair(seat);
        let spares_starter =
            chair.is_some_and(|it| it.holder != it.starter && !it.starter_vanished());
        let player = self.state.player(seat);
        self.record(Event::Vanished { seat, player, timed_out, spares_starter });
        let partner = self.rules.partner(seat).and_then(|partner| self.state.holder(partner));
        match (self.state.setup.control.on_timeout, partner) {
            (OnTimeout::Substitute, _) => self.hold(Hold::Vacancy { seat, since: self.now }),
            (OnTimeout::Computer, _) => self.substitute(seat, Holder::Computer(Level::default())),
            (OnTimeout::Partner, Some(partner)) if Some(partner) != self.state.holder(seat) => {
                self.substitute(seat, partner);
            }
            (OnTimeout::Forfeit | OnTimeout::Partner, _) => self.forfeit(seat, timed_out),
        }
    }

    /// The seat that this player has lost on time, if any, so that a move from him now is a late one.
    pub fn seat_lost_by(&self, player: PlayerId) -> Option<Seat> {
        let (state, him) = (&self.state, Some(Holder::Player(player)));
        let is_lost = |(seat, chair): &(Seat, &SeatState)| match chair.holder == him {
            true => {
                state.verdict.as_ref().is_some_and(|verdict| verdict.how.forfeited() == Some(*seat))
                    || (chair.vanished && state.has_left(*seat))
            }
            false => {
                chair.starter_vanished() && chair.starter == him && state.seat_of(player).is_none()
            }
        };
        state.seats().zip(&state.chairs).find(is_lost).map(|(seat, _)| seat)
    }

    /// A seat that was offered to the club stays with its player, unless he has been taken out.
    pub(super) fn keep_seat(&mut self, seat: Seat) {
        if self.state.free_seats().contains(&seat) && !self.state.is_retired(seat) {
            self.record(Event::Returned { seat });
            self.close_vacancy(seat);
        }
    }

    /// The wait comes off his clock, or he could hold the game up for ever. None if he has not that much time.
    pub fn take_seat_back(&mut self, player: PlayerId) -> Option<Seat> {
        let seat = self.state.seat_of(player)?;
        let (_, since) = self.state.vacancies().find(|&(vacant, _)| vacant == seat)?;
        let (waited, left) =
            ((self.now - since).num_seconds(), self.state.time_left(seat, self.now));
        if self.state.is_retired(seat) || left.is_some_and(|left| left <= waited) {
            return None;
        } else if left.is_some() && waited > 0 {
            self.record(Event::TimeGiven { seat, seconds: -waited, by: None });
        }
        self.keep_seat(seat);
        self.go_on();
        Some(seat)
    }

    /// For when the whole table has agreed to something, so that a player who was out of time is back.
    pub(super) fn keep_late_players_seat(&mut self) {
        if let Some(seat) = self.state.to_move().filter(|&seat| self.is_out_of_time(seat)) {
            self.keep_seat(seat);
        }
    }

    pub(super) fn is_out_of_time(&self, seat: Seat) -> bool {
        self.state.time_left(seat, self.now).is_some_and(|left| left <= 0)
    }

    /// A seat that was given up stays on offer, since its player has left the club.
    pub(super) fn keep_seat_if_timed_out(&mut self, seat: Seat, log: &[LogEntry]) {
        let timed_out = log.iter().rev().find_map(|entry| match entry.event {
            Event::Vanished { seat: his, timed_out, .. } if his == seat => Some(timed_out),
            _ => None,
        });
        if timed_out == Some(true) {
            self.keep_seat(seat);
        }
    }

    pub(super) fn close_vacancy(&mut self, seat: Seat) {
        self.release(|hold| matches!(hold, Hold::Vacancy { seat: vacant, .. } if *vacant == seat));
    }

    fn forfeit(&mut self, seat: Seat, timed_out: bool) {
        let position = self.state.board.position();
        let cannot_mate = |&other: &Seat| self.rules.has_too_little_to_mate(position, other);
        if timed_out && self.opponents(seat).iter().any(cannot_mate) {
            self.end(Vec::new(), EndReason::DrawnOnTime(seat));
        } else {
            self.lose(seat, EndReason::Forfeit(seat));
        }
    }
}
