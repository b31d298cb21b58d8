//! A table being acted on. Each method either refuses and changes nothing, or appends events.

use std::sync::Arc;

use super::{Event, Hold, How, Plans, PlayerId, Refusal, Table, Time, Verdict, WordsId};
use crate::chess::rules::Seat;
use crate::chess::variants::{Game, Talk};

#[derive(Clone)]
pub struct Sitting {
    pub game: Arc<Game>,
    pub table: Table,
    /// Conditional moves are secret, so they are kept out of the log.
    pub plans: Plans,
    pub now: Time,
    /// What has happened since the table was loaded.
    pub events: Vec<Event>,
    /// Words for one player's next letter only.
    pub asides: Vec<(PlayerId, String)>,
}

impl Sitting {
    pub fn new(game: Arc<Game>, table: Table, plans: Plans, now: Time) -> Self {
        Self { game, table, plans, now, events: Vec::new(), asides: Vec::new() }
    }

    pub fn record(&mut self, event: Event) {
        self.table.apply(self.now, &event);
        self.events.push(event);
    }

    pub fn seat_named(&self, name: &str) -> Result<Seat, Refusal> {
        self.game.seat_named(name).ok_or_else(|| {
            let seats: Vec<_> =
                self.game.seats().into_iter().map(|seat| self.game.seat_name(seat)).collect();
            Refusal::NoSuchSeat(name.into(), seats.join(", "))
        })
    }

    pub fn may_talk(&self, privately: bool) -> Result<(), Refusal> {
        match self.game.talk() {
            Talk::Banned if self.table.is_live() => Err(Refusal::TalkBanned),
            Talk::Banned | Talk::Open if privately => Err(Refusal::NoPrivateTalk),
            _ => Ok(()),
        }
    }

    pub fn say(&mut self, seat: Seat, to: Option<Seat>, words: WordsId) {
        self.record(Event::Said { seat, to, words });
    }

    /// Pauses a live game for this reason, once.
    pub fn hold(&mut self, hold: Hold) {
        if self.table.is_live() && self.table.has_begun() && !self.table.holds.contains(&hold) {
            self.record(Event::Paused(hold));
        }
    }

    pub(super) fn release(&mut self, wanted: impl Fn(&Hold) -> bool) {
        for hold in self.table.holds.clone().into_iter().filter(wanted) {
            self.record(Event::Resumed(hold));
        }
    }

    pub fn end(&mut self, winners: Vec<Seat>, how: How) {
        self.plans.clear();
        self.record(Event::Ended(Verdict { winners, how, at: self.now }));
    }

    /// Refuses unless the seat is in a game that has begun and not ended.
    pub(super) fn in_play(&self, seat: Seat) -> Result<(), Refusal> {
        match () {
            () if !self.table.is_live() => Err(Refusal::Over),
            () if !self.table.has_begun() => Err(Refusal::NotBegun),
            () if self.table.state.has_left(seat)
                || self.negotiation().is_some_and(|talks| !talks.seats.contains(&seat)) =>
            {
                Err(Refusal::HasLeft)
            }
            () => Ok(()),
        }
    }

    /// The seat, and any other that the same player holds.
    pub(super) fn same_hands(&self, seat: Seat) -> Vec<Seat> {
        self.table.player(seat).map_or_else(|| vec![seat], |player| self.table.seats_of(player))
    }

    pub(super) fn opponents(&self, seat: Seat) -> Vec<Seat> {
        let partner = self.game.partner(seat);
        self.table
            .seats_in()
            .into_iter()
            .filter(|&other| other != seat && Some(other) != partner)
            .collect()
    }
}
