//! Taking a player out of a game through no fault of his.

use super::{EndReason, Event, GameState, GameUpdate, Hold, Holder, Phase};
use crate::chess::rules::Seat;
use crate::ids::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeatFate {
    /// It is offered to the club, and the game is annulled if nobody takes it.
    Offer,
    Annul,
}

impl GameState {
    pub fn is_retired(&self, seat: Seat) -> bool {
        self.chair(seat).is_some_and(|chair| chair.retired)
    }

    /// The seats that he has lost on time or given up, in a game that still goes on.
    pub fn seats_left_by(&self, player: PlayerId) -> Vec<Seat> {
        self.seats_where(|chair| {
            chair.starter_vanished() && chair.starter == Some(Holder::Player(player))
        })
    }
}

impl GameUpdate {
    /// A seat that he has already lost no longer counts against him either.
    pub fn retire(&mut self, player: PlayerId, fate: SeatFate) {
        if !self.state.is_live() {
            return;
        }
        let mut held = self.state.seats_of(player);
        held.retain(|&seat| !self.state.has_left(seat) && !self.state.is_retired(seat));
        let lost = self.state.seats_left_by(player).into_iter().filter(|seat| !held.contains(seat));
        for seat in held.iter().copied().chain(lost).collect::<Vec<_>>() {
            self.record(Event::Retired { seat, player });
        }
        self.disown(player);
        // That has already taken him from a table that is still gathering.
        held.retain(|&seat| self.state.player(seat) == Some(player));
        let has_company = self.state.players_in_turn().len() > 1;
        for seat in held {
            match self.state.phase {
                _ if !self.state.is_live() => {}
                // Refused only if the table is already gone.
                Phase::Gathering { open: true } if has_company => drop(self.back_out(seat)),
                _ if fate == SeatFate::Annul || !has_company || !self.state.has_begun() => {
                    self.end(Vec::new(), EndReason::Annulled)
                }
                _ if self.state.free_seats().contains(&seat) => {}
                _ => self.hold(Hold::Vacancy { seat, since: self.now }),
            }
        }
    }
}
