//! What happens when time runs out, or a player gives up his seat. No move is ever skipped or invented.

use super::{Chair, Event, Hold, Holder, How, Lapse, OnTimeout, PlayerId, Sitting};
use crate::chess::engine::Level;
use crate::chess::rules::Seat;

impl Sitting {
    /// The caller has made sure that the mailbox was read up to the lapse, and that the server is not to blame.
    pub fn lapse(&mut self, lapse: Lapse) {
        match lapse {
            Lapse::Invitation => self.record(Event::Cancelled { by: None }),
            Lapse::Negotiation => self.take_silence_as_answer(),
            Lapse::Deadline(seat) => self.record(Event::Overdue { seat }),
            Lapse::Timeout(seat) => self.vanish(seat, true),
            Lapse::Vacancy(seat) => self.forfeit(seat),
        }
        self.go_on();
    }

    /// The player is leaving the club.
    pub fn give_up(&mut self, player: PlayerId) {
        for seat in self.table.seats_of(player) {
            if !self.table.has_begun() {
                // Refused only if the table is already gone.
                let _ = self.back_out(seat);
            } else if self.in_play(seat).is_ok() && !self.table.free_seats().contains(&seat) {
                self.vanish(seat, false);
            }
        }
        self.go_on();
    }

    fn vanish(&mut self, seat: Seat, timed_out: bool) {
        self.record(Event::Vanished { seat, player: self.table.player(seat), timed_out });
        let partner = self.game.partner(seat).and_then(|partner| self.table.holder(partner));
        match (self.table.setup.control.on_timeout, partner) {
            (OnTimeout::Substitute, _) => self.hold(Hold::Vacancy { seat, since: self.now }),
            (OnTimeout::Computer, _) => self.substitute(seat, Holder::Computer(Level::default())),
            (OnTimeout::Partner, Some(partner)) if Some(partner) != self.table.holder(seat) => {
                self.substitute(seat, partner);
            }
            (OnTimeout::Forfeit | OnTimeout::Partner, _) => self.forfeit(seat),
        }
    }

    /// The seat that this player has lost on time, if any, so that a move from him now is a late one.
    pub fn seat_lost_by(&self, player: PlayerId) -> Option<Seat> {
        let (table, him) = (&self.table, Some(Holder::Player(player)));
        let is_lost = |(seat, chair): &(Seat, &Chair)| match chair.holder == him {
            true => {
                table.verdict.as_ref().is_some_and(|verdict| verdict.how == How::Forfeit(*seat))
                    || (chair.vanished && table.state.has_left(*seat))
            }
            false => chair.vanished && chair.starter == him && table.seat_of(player).is_none(),
        };
        table.seats().into_iter().zip(&table.chairs).find(is_lost).map(|(seat, _)| seat)
    }

    /// A seat that was offered to the club stays with its player.
    pub(super) fn keep_seat(&mut self, seat: Seat) {
        if self.table.free_seats().contains(&seat) {
            self.record(Event::Returned { seat });
            self.close_vacancy(seat);
        }
    }

    pub(super) fn close_vacancy(&mut self, seat: Seat) {
        self.release(|hold| matches!(hold, Hold::Vacancy { seat: vacant, .. } if *vacant == seat));
    }

    fn forfeit(&mut self, seat: Seat) {
        self.lose(seat, How::Forfeit(seat));
        self.close_vacancy(seat);
    }
}
