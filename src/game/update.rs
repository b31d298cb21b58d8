//! A game being acted on. Each method either refuses and changes nothing, or appends events.

use std::sync::Arc;

use super::{ConditionalMoves, EndReason, Event, GameRefusal, GameState, Hold, Verdict};
use crate::chess::notation::Misread;
use crate::chess::rules::Seat;
use crate::chess::variants::{Rules, Talk};
use crate::ids::PlayerId;
use crate::time::Time;

#[derive(Clone)]
pub struct GameUpdate {
    pub rules: Arc<Rules>,
    pub state: GameState,
    /// Conditional moves are secret, so they are kept out of the log.
    pub plans: ConditionalMoves,
    pub now: Time,
    /// What has happened since the game was loaded.
    pub events: Vec<Event>,
    pub asides: Vec<(PlayerId, Aside)>,
    /// In checking conditional moves.
    pub(super) positions_searched: u32,
}

/// What became of a player's conditional moves. Only he is told, so it is not an event.
#[derive(Clone, Debug, PartialEq)]
pub enum Aside {
    ClearedByWithdrawal,
    ClearedByTakeBack,
    ConditionFailed { text: String, misread: Misread },
}

impl GameUpdate {
    pub fn new(rules: Arc<Rules>, state: GameState, plans: ConditionalMoves, now: Time) -> Self {
        Self {
            rules,
            state,
            plans,
            now,
            events: Vec::new(),
            asides: Vec::new(),
            positions_searched: 0,
        }
    }

    pub fn record(&mut self, event: Event) {
        self.state.apply(self.now, &event);
        self.events.push(event);
    }

    pub fn seat_named(&self, name: &str) -> Result<Seat, GameRefusal> {
        self.rules.seat_named(name).ok_or_else(|| {
            let seats = self.rules.seats().map(|seat| self.rules.seat_name(seat).into());
            GameRefusal::NoSuchSeat { name: name.into(), seats: seats.collect() }
        })
    }

    pub fn may_talk(&self, privately: bool) -> Result<(), GameRefusal> {
        match self.rules.talk() {
            Talk::Banned if self.state.is_live() => Err(GameRefusal::TalkBanned),
            Talk::Banned | Talk::Open if privately => Err(GameRefusal::NoPrivateTalk),
            _ => Ok(()),
        }
    }

    /// Pauses a live game for this reason, once.
    pub fn hold(&mut self, hold: Hold) {
        if self.state.is_live() && self.state.has_begun() && !self.state.holds.contains(&hold) {
            self.record(Event::Paused(hold));
        }
    }

    pub fn release(&mut self, wanted: impl Fn(&Hold) -> bool) {
        for hold in self.state.holds.clone().into_iter().filter(wanted) {
            self.record(Event::Resumed(hold));
        }
    }

    pub fn end(&mut self, winners: Vec<Seat>, how: EndReason) {
        self.plans.clear();
        self.record(Event::Ended(Verdict { winners, how, at: self.now }));
    }

    /// Refuses unless the seat is in a game that has begun and not ended.
    pub(super) fn in_play(&self, seat: Seat) -> Result<(), GameRefusal> {
        match () {
            () if !self.state.is_live() => Err(GameRefusal::Over),
            () if !self.state.has_begun() => Err(GameRefusal::NotBegun),
            () if self.state.has_left(seat) => Err(GameRefusal::HasLeft),
            () => Ok(()),
        }
    }

    /// The seat, and any other that the same player holds.
    pub(super) fn same_hands(&self, seat: Seat) -> Vec<Seat> {
        self.state.player(seat).map_or_else(|| vec![seat], |player| self.state.seats_of(player))
    }

    /// The seat, and then its partner if it has one.
    pub(super) fn side(&self, seat: Seat) -> Vec<Seat> {
        [seat].into_iter().chain(self.rules.partner(seat)).collect()
    }

    pub(super) fn opponents(&self, seat: Seat) -> Vec<Seat> {
        let side = self.side(seat);
        self.state.seats_in().into_iter().filter(|other| !side.contains(other)).collect()
    }
}
