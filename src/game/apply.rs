//! How each event changes the state of a game.

use super::{
    BoardVersion, ClockPause, Event, GameState, Holder, LogEntry, PauseReason, Phase, Ply,
    SeatState, Seating, Setup, Source, Turn, UndoRequest, is_computer,
};
use crate::chess::rules::{Seat, State};
use crate::time::Time;

/// The most moves that one letter recounts.
pub const MOST_RECENT: usize = 32;
/// A ticket has seven bits for this.
const OFFERS_TOLD_APART: u8 = 128;

impl GameState {
    /// None unless the log starts with its opening.
    pub fn from_log(log: &[LogEntry]) -> Option<Self> {
        let (LogEntry { at, event: Event::Opened { setup, holders, accepted, board } }, rest) =
            log.split_first()?
        else {
            return None;
        };
        let mut state = Self::opened(*at, setup, holders, accepted, board);
        rest.iter().for_each(|entry| state.apply(entry.at, &entry.event));
        Some(state)
    }

    /// Whether the game has ever shown this board.
    pub fn has_stood_at(log: &[LogEntry], version: BoardVersion) -> bool {
        let Some(mut state) = log.get(..1).and_then(Self::from_log) else { return false };
        log.iter().any(|entry| {
            state.apply(entry.at, &entry.event);
            state.version() == version
        })
    }

    pub(super) fn opened(
        at: Time,
        setup: &Setup,
        holders: &[Option<Holder>],
        accepted: &[Seat],
        board: &State,
    ) -> Self {
        let chair = |(index, &holder)| SeatState {
            holder,
            accepted: accepted.contains(&Seat::new(index)),
            bank: setup.control.clock.at_start(),
            ..SeatState::default()
        };
        let mut state = Self {
            setup: setup.clone(),
            agreed: Vec::new(),
            phase: Phase::Gathering { open: holders.contains(&None) },
            chairs: holders.iter().enumerate().map(chair).collect(),
            board: board.clone(),
            checked: setup.start.checked.clone(),
            ply: 0,
            era: 0,
            recent: Vec::new(),
            turn: Turn::default(),
            stops: Vec::new(),
            holds: Vec::new(),
            paused_since: None,
            held: None,
            is_claim_held: false,
            draw: Vec::new(),
            undo: None,
            offers: 0,
            resigned: Vec::new(),
            verdict: None,
            last_ruling: None,
            had_computer: false,
            late_move_seen: false,
        };
        state.begin_turn(at);
        state
    }

    pub fn apply(&mut self, at: Time, event: &Event) {
        let open_offers = |state: &Self| (state.draw.is_empty(), state.undo.is_none());
        let before = open_offers(self);
        self.enact(at, event);
        if open_offers(self) != before {
            self.offers = (self.offers + 1) % OFFERS_TOLD_APART;
        }
        // Time given, or given back, can put an overdue player in time again.
        if self.turn.overdue && self.deadline().is_some_and(|deadline| deadline > at) {
            self.turn.overdue = false;
        }
    }

    fn enact(&mut self, at: Time, event: &Event) {
        match event {
            Event::Opened { .. } | Event::Said { .. } => {}
            Event::Accepted { seat } => self.change(*seat, |chair| chair.accepted = true),
            Event::Seated { seat, to, why, .. } => self.seat(at, *seat, *to, *why),
            Event::Cancelled { .. } => self.phase = Phase::Cancelled,
            Event::Started { negotiation } => {
                self.chairs.iter_mut().for_each(|chair| chair.starter = chair.holder);
                self.had_computer = self.chairs.iter().any(|it| is_computer(it.holder));
                self.phase = negotiation.clone().map_or(Phase::Playing, Phase::Negotiating);
                self.begin_era(at);
            }
            Event::Negotiated { after, .. } => {
                let goes_on =
                    matches!(&self.phase, Phase::Negotiating(before) if before.step == after.step);
                self.phase = Phase::Negotiating(after.clone());
                if goes_on { self.strike_off_answered(at) } else { self.begin_era(at) }
            }
            Event::Agreed { ways, board } => {
                (self.agreed, self.board, self.phase) =
                    (ways.clone(), (**board).clone(), Phase::Playing);
                self.begin_era(at);
            }
            Event::Called { seat } => {
                self.turn.uncalled.retain(|uncalled| uncalled != seat);
                self.strike_off_answered(at);
            }
            Event::Moved(ply) => self.moved(at, ply),
            Event::MoveHeld { plain, .. } => {
                (self.held, self.is_claim_held) = (Some(plain.clone()), false)
            }
            Event::ClaimHeld { .. } => self.is_claim_held = true,
            Event::HeldMoveDropped => self.held = None,
            Event::LateMove { .. } => self.late_move_seen = true,
            Event::TakenBack { to_ply, board, recent, clocks, .. } => {
                for (chair, &clock) in self.chairs.iter_mut().zip(clocks) {
                    (chair.bank, chair.moves) = clock;
                }
                (self.ply, self.board, self.recent) = (*to_ply, (**board).clone(), recent.clone());
                let at_start = &self.setup.start.checked;
                self.checked = recent.last().map_or(at_start, |record| &record.checked).clone();
                let seen = to_ply.saturating_sub(recent.len() as u32);
                self.chairs.iter_mut().for_each(|chair| chair.seen = seen);
                self.clear_offers();
                self.begin_era(at);
            }
            Event::DrawAgreed { seat, .. } => self.draw.push(*seat),
            Event::DrawDeclined { .. } => self.draw.clear(),
            Event::UndoAsked { seat, to_ply, long } => {
                self.undo =
                    Some(UndoRequest { to_ply: *to_ply, long: long.clone(), agreed: vec![*seat] });
            }
            Event::UndoAgreed { seat } => {
                self.undo.iter_mut().for_each(|undo| undo.agreed.push(*seat))
            }
            Event::UndoDeclined { .. } => self.undo = None,
            Event::Resigned { seat } => self.resigned.push(*seat),
            Event::ResignationWithdrawn { seat } => {
                self.resigned.retain(|resigned| resigned != seat)
            }
            Event::Reminded => self.turn.reminded = Some(at),
            Event::Overdue { .. } => self.turn.overdue = true,
            &Event::Vanished { seat, spares_starter, .. } => self.change(seat, |chair| {
                (chair.vanished, chair.spares_starter) = (true, spares_starter)
            }),
            Event::Returned { seat } => {
                self.change(*seat, |chair| chair.vanished = chair.holder != chair.starter)
            }
            &Event::Retired { seat, player } => self.change(seat, |chair| {
                let him = Some(Holder::Player(player));
                chair.vanished &= chair.starter != him;
                chair.retired |= chair.holder == him;
            }),
            Event::Merged { from, into } => self.merge(*from, *into),
            Event::TimeGiven { seat, seconds, .. } => {
                self.change(*seat, |chair| chair.bank += seconds)
            }
            Event::Excused(stop) => self.stops.push(*stop),
            Event::Unexcused(stop) => self.stops.retain(|kept| kept != stop),
            Event::LeaveSet { seat, periods } => {
                let (seat, why) = (Some(*seat), PauseReason::Leave);
                self.stops.retain(|stop| (stop.seat, stop.why) != (seat, why));
                let stop = |&(from, until)| ClockPause { seat, from, until, why };
                self.stops.extend(periods.iter().map(stop));
            }
            Event::Paused(hold) => {
                self.holds.push(*hold);
                self.paused_since.get_or_insert(at);
            }
            Event::Resumed(hold) => {
                self.holds.retain(|kept| kept != hold);
                if let Some(from) = self.paused_since.take_if(|_| self.holds.is_empty()) {
                    let pause = ClockPause { seat: None, from, until: at, why: PauseReason::Pause };
                    self.stops.push(pause);
                    self.go_on(at);
                }
            }
            Event::Ruled(ruled) => self.last_ruling = Some((ruled.clone(), at)),
            Event::Ended(verdict) => {
                self.verdict = Some(verdict.clone());
                (self.holds, self.paused_since) = (Vec::new(), None);
                self.clear_offers();
            }
            Event::Reopened => {
                (self.verdict, self.late_move_seen) = (None, false);
                self.chairs.iter_mut().for_each(|chair| chair.retired = false);
                self.begin_era(at);
            }
            Event::Recovered => self.begin_turn(at),
            Event::Restored { clocks } => self.go_on_after_restore(clocks.as_deref()),
            Event::LetterOwed => drop(self.turn.owed_since.get_or_insert(at)),
            Event::CalledAgain { .. } => {
                (self.turn.owed_since, self.turn.reminded) = (None, Some(at))
            }
            Event::TimeOutWithdrawn { seat, before } => self.put_back(*seat, before),
            Event::Redated => self.redate(at),
        }
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut SeatState)) {
        if let Some(chair) = self.chairs.get_mut(seat.index()) {
            change(chair);
        }
    }

    fn seat(&mut self, at: Time, seat: Seat, holder: Option<Holder>, why: Seating) {
        self.change(seat, |chair| {
            (chair.holder, chair.accepted, chair.retired) = (holder, holder.is_some(), false)
        });
        self.stops.retain(|stop| stop.seat != Some(seat));
        if why == Seating::Substitute {
            self.had_computer |= is_computer(holder);
            // A newcomer is not bound by what the seat had agreed to.
            self.draw.retain(|&agreed| agreed != seat);
            self.resigned.retain(|&resigned| resigned != seat);
            self.undo = None;
            if self.to_move() == Some(seat) || matches!(self.phase, Phase::Negotiating(_)) {
                self.held = None;
                self.begin_turn(at);
            }
        }
    }

    fn moved(&mut self, at: Time, ply: &Ply) {
        let (record, number) = (&ply.record, self.ply);
        let in_person = record.source == Source::Mail;
        self.change(record.seat, |chair| {
            chair.bank = ply.bank;
            chair.moves += u32::from(ply.is_counted());
            chair.seen = if in_person { number } else { chair.seen };
        });
        for &seat in record.lost_turns.iter().filter(|_| in_person) {
            self.change(seat, |chair| chair.seen = number);
        }
        // Moving declines a draw, but only from someone who could have read the offer.
        if in_person && !self.draw.contains(&record.seat) {
            self.draw.clear();
        }
        (self.board, self.checked, self.ply) =
            (ply.board.clone(), record.checked.clone(), number + 1);
        (self.undo, self.held) = (None, None);
        self.recent.push(record.clone());
        let readers =
            self.chairs.iter().filter(|chair| chair.holder.and_then(Holder::player).is_some());
        let wanted =
            readers.map(|chair| self.ply.saturating_sub(chair.seen) as usize).max().unwrap_or(0);
        let kept = wanted.clamp(self.chairs.len(), MOST_RECENT);
        self.recent.drain(..self.recent.len().saturating_sub(kept));
        self.begin_turn(at);
    }

    fn clear_offers(&mut self) {
        (self.draw, self.resigned, self.undo, self.held) = (Vec::new(), Vec::new(), None, None);
    }

    fn begin_era(&mut self, at: Time) {
        self.era += 1;
        self.begin_turn(at);
    }

    fn begin_turn(&mut self, at: Time) {
        // Another seat's vacancy is timed from its start.
        let others = self.vacancies().filter(|&(seat, _)| Some(seat) != self.to_move());
        let needed_from = others.map(|(_, since)| since).fold(at, Time::min);
        self.stops.retain(|stop| stop.until > needed_from);
        self.turn = Turn { serial: self.turn.serial + 1, began: at, ..Turn::default() };
        self.call_awaited(at);
    }

    /// After a pause the turn goes on where it stood, but it is a new letter that the player must be given.
    fn go_on(&mut self, at: Time) {
        (self.turn.serial, self.turn.began) = (self.turn.serial + 1, at);
        self.turn.owed_since = None;
        if self.turn.since.is_none() {
            self.call_awaited(at);
        }
    }

    fn call_awaited(&mut self, at: Time) {
        if !self.is_paused() {
            self.turn.uncalled =
                self.awaited().into_iter().filter(|&seat| self.player(seat).is_some()).collect();
            self.strike_off_answered(at);
        }
    }

    /// Time starts once nobody who is awaited still lacks his letter.
    fn strike_off_answered(&mut self, at: Time) {
        if !self.is_paused() {
            let awaited = self.awaited();
            self.turn.uncalled.retain(|seat| awaited.contains(seat));
            if self.turn.uncalled.is_empty() {
                self.turn.since.get_or_insert(at);
            }
        }
    }
}
