//! Before play: invitations and open tables. Also the filling of a seat that has fallen empty.

use std::sync::Arc;

use super::{
    ConditionalMoves, Event, GameRefusal, GameState, GameUpdate, Holder, Negotiation, OnTimeout,
    Phase, Seating, Setup, Start, TimeControl,
};
use crate::chess::rules::Seat;
use crate::chess::variants::Rules;
use crate::ids::PlayerId;
use crate::time::{DAY, Seconds, Time};

const FOR_A_SUBSTITUTE: Seconds = 7 * DAY;

impl GameUpdate {
    /// Opens a new game. With a `host`, everyone else must accept, and empty seats are open to the club.
    pub fn open(
        rules: Arc<Rules>,
        control: TimeControl,
        start: Start,
        is_unrated: bool,
        holders: Vec<Option<Holder>>,
        host: Option<PlayerId>,
        now: Time,
    ) -> Result<Self, GameRefusal> {
        let (seats, given) = (rules.seat_count(), holders.len());
        if given != seats {
            return Err(GameRefusal::SeatCount { game: rules.title().into(), seats, given });
        }
        let players: Vec<_> =
            holders.iter().flatten().filter_map(|holder| holder.player()).collect();
        if (0..players.len()).any(|at| players[..at].contains(&players[at])) {
            return Err(GameRefusal::SeatedTwice);
        }
        if control.on_timeout == OnTimeout::Partner
            && rules.seats().any(|seat| rules.partner(seat).is_none())
        {
            return Err(GameRefusal::NoPartners(rules.title().into()));
        }
        let agrees = |holder: Holder| {
            host.is_none() || holder.player().is_none_or(|player| Some(player) == host)
        };
        let accepted = rules.seats().zip(&holders).filter(|(_, holder)| holder.is_some_and(agrees));
        let accepted: Vec<_> = accepted.map(|(seat, _)| seat).collect();
        let (variant, options) = (rules.name().into(), rules.options().to_vec());
        let (board, rules_version) = (start.board(&rules), rules.rules_version());
        let setup = Setup { variant, options, rules_version, control, start, is_unrated };
        let state = GameState::opened(now, &setup, &holders, &accepted, &board);
        let mut update = Self::new(rules, state, ConditionalMoves::default(), now);
        update.events.push(Event::Opened { setup, holders, accepted, board: Box::new(board) });
        update.play_set_moves()?;
        update.start_if_ready();
        Ok(update)
    }

    fn start_if_ready(&mut self) {
        if self.state.chairs.iter().all(|chair| chair.accepted) {
            // A set start was judged by the ways of moving in the options, so those stay.
            let is_usual = self.state.setup.start.is_usual();
            let negotiation = Negotiation::open(&self.rules).filter(|_| is_usual);
            self.record(Event::Started { negotiation });
            self.go_on();
        }
    }

    fn gathering(&self) -> Result<bool, GameRefusal> {
        match self.state.phase {
            _ if !self.state.is_live() => Err(GameRefusal::Over),
            Phase::Gathering { open } => Ok(open),
            _ => Err(GameRefusal::AlreadyBegun),
        }
    }

    pub fn accept(&mut self, seat: Seat) -> Result<(), GameRefusal> {
        self.gathering()?;
        if !self.state.awaited().contains(&seat) {
            return Err(GameRefusal::AlreadyAgreed);
        }
        self.record(Event::Accepted { seat });
        self.start_if_ready();
        Ok(())
    }

    /// Leaves an open table to the others who sit there, or calls off a challenge.
    pub(super) fn back_out(&mut self, seat: Seat) -> Result<(), GameRefusal> {
        if self.gathering()? && self.state.players_in_turn().len() > 1 {
            self.seat(seat, None, Seating::BeforePlay);
        } else {
            self.record(Event::Cancelled { by: Some(seat) });
        }
        Ok(())
    }

    /// Takes the first free seat, or the one that he gave up.
    pub fn sit(&mut self, player: PlayerId, name: &str) -> Result<Seat, GameRefusal> {
        if self.state.seat_of(player).is_some() {
            return self.take_seat_back(player).ok_or(GameRefusal::AlreadySeated(name.into()));
        }
        let seat = *self.state.free_seats().first().ok_or(GameRefusal::NoFreeSeat)?;
        if self.state.has_begun() {
            self.substitute(seat, Holder::Player(player));
            self.go_on();
        } else {
            self.seat(seat, Some(Holder::Player(player)), Seating::BeforePlay);
            self.start_if_ready();
        }
        Ok(seat)
    }

    pub(super) fn reseat(&mut self, seat: Seat, holder: Holder) {
        if let Some(player) = self.state.player(seat) {
            self.plans.cancel(player);
        }
        self.seat(seat, Some(holder), Seating::Substitute);
    }

    fn seat(&mut self, seat: Seat, to: Option<Holder>, why: Seating) {
        self.record(Event::Seated { seat, from: self.state.holder(seat), to, why });
    }

    pub(super) fn substitute(&mut self, seat: Seat, holder: Holder) {
        self.reseat(seat, holder);
        self.close_vacancy(seat);
        if holder.player().is_some() {
            self.top_up(seat, FOR_A_SUBSTITUTE);
            // What was given to the player before him is not his.
            let most = self.state.setup.control.clock.at_start().max(FOR_A_SUBSTITUTE);
            if let Some(left) = self.state.time_left(seat, self.now).filter(|&left| left > most) {
                self.record(Event::TimeGiven { seat, seconds: most - left, by: None });
            }
        }
    }

    /// Gives the seat whatever it lacks of `least`.
    pub fn top_up(&mut self, seat: Seat, least: Seconds) {
        if let Some(left) = self.state.time_left(seat, self.now).filter(|&left| left < least) {
            self.record(Event::TimeGiven { seat, seconds: least - left, by: None });
        }
    }
}
