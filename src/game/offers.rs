//! What needs more than one player's word: draws, take-backs and a team's resignation. And gifts of time.

use super::{Clock, EndReason, Event, GameRefusal, GameUpdate, PlayedLine, Source, is_computer};
use crate::chess::notation::{self, Notation, Step};
use crate::chess::rules::Seat;
use crate::ids::PlayerId;
use crate::time::DAY;

const MOST_DAYS_GIVEN: u32 = 30;

#[derive(Clone, Copy)]
pub enum Offer {
    Draw,
    Undo,
}

impl GameUpdate {
    /// Claims a draw if the rules allow one; otherwise offers or accepts it.
    pub fn draw(&mut self, seat: Seat) -> Result<(), GameRefusal> {
        self.in_play(seat)?;
        self.state.seat_on_move()?;
        if self.claim(seat) {
            return Ok(());
        }
        if self.state.draw.contains(&seat) {
            return Err(GameRefusal::AlreadyAgreed);
        }
        for seat in self.same_hands(seat) {
            if !self.state.draw.contains(&seat) {
                self.record(Event::DrawAgreed { seat, first: self.state.draw.is_empty() });
            }
        }
        self.draw_if_agreed();
        Ok(())
    }

    pub fn accept_draw(&mut self, seat: Seat) -> Result<(), GameRefusal> {
        self.in_play(seat)?;
        if self.state.draw.is_empty() { Err(GameRefusal::NoDrawOffered) } else { self.draw(seat) }
    }

    pub fn claim_draw(&mut self, seat: Seat) -> Result<(), GameRefusal> {
        self.in_play(seat)?;
        let laws = self.rules.laws();
        let has_usual_laws =
            (laws.repetitions, laws.quiet_rounds) == (3, 50) && !laws.arbiter_judges_repetition;
        self.claim(seat).then_some(()).ok_or(GameRefusal::NoClaim { has_usual_laws })
    }

    /// False if the rules allow none. A claim on the board after a held move is held with that move.
    fn claim(&mut self, seat: Seat) -> bool {
        if self.end_by_claim() {
            return true;
        }
        let held = self.state.held.clone().filter(|_| self.state.to_move() == Some(seat));
        let after = held.and_then(|plain| self.preview(&[plain], Notation::Long).ok());
        let will_hold = after.is_some_and(|after| after.state.board.claim(&self.rules).is_some());
        if will_hold {
            self.record(Event::ClaimHeld { seat });
        }
        will_hold
    }

    /// False if the rules allow none.
    pub(super) fn end_by_claim(&mut self) -> bool {
        let ending = self.state.board.claim(&self.rules).filter(|_| self.state.is_live());
        ending.map(|ending| self.end(Vec::new(), EndReason::Claim(ending))).is_some()
    }

    fn draw_if_agreed(&mut self) {
        if self.state.is_live()
            && self.state.seats_in().iter().all(|seat| self.state.draw.contains(seat))
        {
            self.keep_late_players_seat();
            self.end(Vec::new(), EndReason::Agreement);
        }
    }

    /// Asks for the seat's last move back, with all that followed it, or agrees to another's request.
    pub fn undo(
        &mut self,
        seat: Seat,
        named: Option<&str>,
        notation: Notation,
        line: &PlayedLine,
    ) -> Result<(), GameRefusal> {
        self.in_play(seat)?;
        let rules = self.rules.clone();
        let is_named = |ply: u32| {
            let played = line.plies.get(ply as usize).map(|ply| ply.record.plain.as_str());
            let read = |text| notation::read(&rules, line.board_at(ply), text, notation).ok();
            named.is_none_or(|text| {
                read(text).map(|read| notation::plain(&rules, read)).as_deref() == played
            })
        };
        match self.state.undo.clone() {
            Some(undo) if !is_named(undo.to_ply) => return Err(GameRefusal::OtherUndo(undo.long)),
            Some(undo) if undo.agreed.contains(&seat) => return Err(GameRefusal::AlreadyAgreed),
            Some(_) => self.record(Event::UndoAgreed { seat }),
            None => {
                let his = self.same_hands(seat);
                // A seat that has left is not brought back by consent.
                let since_withdrawal = line
                    .records()
                    .enumerate()
                    .skip(self.state.setup.start.moves().len())
                    .rev()
                    .take_while(|(_, record)| record.written.is_some());
                let mut own = since_withdrawal.filter(|(_, record)| his.contains(&record.seat));
                let (ply, record) = own.next().ok_or(GameRefusal::NoMoveToUndo)?;
                let (to_ply, long) = (ply as u32, record.long().to_owned());
                if !is_named(to_ply) {
                    return Err(GameRefusal::NotLastMove(long));
                }
                self.record(Event::UndoAsked { seat, to_ply, long });
            }
        }
        // A game with the computer is unrated, so it has no reason to refuse.
        for other in self.undecided_on_undo() {
            if self.same_hands(seat).contains(&other) || self.state.player(other).is_none() {
                self.record(Event::UndoAgreed { seat: other });
            }
        }
        if let Some(to_ply) = self.state.undo.as_ref().map(|undo| undo.to_ply)
            && self.undecided_on_undo().is_empty()
        {
            self.keep_late_players_seat();
            self.take_back(line, to_ply, &[]);
        }
        Ok(())
    }

    fn undecided_on_undo(&self) -> Vec<Seat> {
        self.state.seats_in().into_iter().filter(|&seat| self.state.is_asked_undo(seat)).collect()
    }

    /// Fails if nothing waits for this seat's yes.
    pub fn may_agree(&self, seat: Seat) -> Result<(), GameRefusal> {
        let is_asked = !self.state.has_begun() || self.state.has_offer_for(seat);
        if is_asked { Ok(()) } else { Err(GameRefusal::NothingAsked) }
    }

    /// A bare yes, to whatever this seat has been asked.
    pub fn agree(&mut self, seat: Seat, line: &PlayedLine) -> Result<(), GameRefusal> {
        if !self.state.has_begun() {
            return self.accept(seat);
        }
        match (self.state.is_offered_draw(seat), self.undecided_on_undo().contains(&seat)) {
            (true, true) => Err(GameRefusal::TwoQuestions),
            (true, false) => self.draw(seat),
            (false, true) => self.undo(seat, None, Notation::Long, line),
            (false, false) => Err(GameRefusal::NothingAsked),
        }
    }

    /// Refuses whatever waits for this seat's answer; or, if nothing does, withdraws what it has agreed to.
    pub fn decline(&mut self, seat: Seat) -> Result<(), GameRefusal> {
        if !self.state.has_begun() {
            return self.back_out(seat);
        }
        self.in_play(seat)?;
        let draw = self.state.is_offered_draw(seat);
        let undo = self.undecided_on_undo().contains(&seat);
        let (withdraws, before) = (!draw && !undo, self.events.len());
        for (offer, is_asked) in [(Offer::Draw, draw), (Offer::Undo, undo)] {
            if is_asked || withdraws {
                self.close_offer(seat, offer);
            }
        }
        for member in self.side(seat) {
            if withdraws && self.state.resigned.contains(&member) {
                self.record(Event::ResignationWithdrawn { seat: member });
            }
        }
        if self.events.len() == before { Err(GameRefusal::NothingAsked) } else { Ok(()) }
    }

    pub fn decline_offer(&mut self, seat: Seat, offer: Offer) -> Result<(), GameRefusal> {
        self.in_play(seat)?;
        if self.close_offer(seat, offer) { Ok(()) } else { Err(GameRefusal::NothingAsked) }
    }

    /// False if it was not open.
    fn close_offer(&mut self, seat: Seat, offer: Offer) -> bool {
        let event = match offer {
            Offer::Draw => self
                .state
                .draw
                .first()
                .map(|&first| Event::DrawDeclined { seat, was_his: first == seat }),
            Offer::Undo => self.state.undo.as_ref().map(|undo| Event::UndoDeclined {
                seat,
                was_his: undo.agreed.first() == Some(&seat),
            }),
        };
        event.map(|event| self.record(event)).is_some()
    }

    /// Withdraws whatever was sent in a player's name and has yet to take effect. Returns whether there was any.
    pub fn disown(&mut self, player: PlayerId) -> bool {
        let before = self.events.len();
        for seat in self.state.seats_of(player) {
            if !self.state.has_begun() && !self.state.awaited().contains(&seat) {
                // Refused only if the table is already gone.
                let _ = self.back_out(seat);
            }
            if self.state.held.is_some() && self.state.to_move() == Some(seat) {
                self.record(Event::HeldMoveDropped);
            }
            if self.state.draw.contains(&seat) {
                self.close_offer(seat, Offer::Draw);
            }
            if self.state.undo.as_ref().is_some_and(|undo| undo.agreed.contains(&seat)) {
                self.close_offer(seat, Offer::Undo);
            }
            if self.state.resigned.contains(&seat) && !self.state.has_left(seat) {
                self.record(Event::ResignationWithdrawn { seat });
            }
        }
        self.plans.cancel(player) > 0 || self.events.len() > before
    }

    pub fn may_resign(&self, seat: Seat) -> Result<(), GameRefusal> {
        self.in_play(seat)?;
        // A partner who was to agree may since have given way to the computer.
        let waits = self.state.resigned.contains(&seat) && self.partner_plays_on(seat);
        if waits { Err(GameRefusal::AlreadyResigned) } else { Ok(()) }
    }

    pub fn resign(&mut self, seat: Seat) -> Result<(), GameRefusal> {
        self.may_resign(seat)?;
        self.record(Event::Resigned { seat });
        if !self.partner_plays_on(seat) {
            self.lose(seat, EndReason::Resignation);
        }
        Ok(())
    }

    fn partner_plays_on(&self, seat: Seat) -> bool {
        self.rules.partner(seat).is_some_and(|partner| {
            let holder = self.state.holder(partner);
            let follows = holder == self.state.holder(seat) || is_computer(holder);
            !follows && !self.state.resigned.contains(&partner)
        })
    }

    /// The seat's side loses; or, where each plays for himself, its men leave the board.
    pub(super) fn lose(&mut self, seat: Seat, how: EndReason) {
        if !self.rules.plays_on_without_a_seat() {
            return self.end(self.opponents(seat), how);
        }
        if self.negotiation().is_some() {
            self.leave_negotiation(seat);
            return self.close_vacancy(seat);
        }
        self.step(Step::Out(seat), Source::Record, self.now);
        self.close_vacancy(seat);
        self.draw_if_agreed();
    }

    pub fn give_time(
        &mut self,
        seat: Seat,
        to: Option<&str>,
        days: u32,
    ) -> Result<(), GameRefusal> {
        self.in_play(seat)?;
        if self.state.setup.control.clock == Clock::None {
            return Err(GameRefusal::NoClock);
        }
        if !(1..=MOST_DAYS_GIVEN).contains(&days) {
            return Err(GameRefusal::GiftSize(MOST_DAYS_GIVEN));
        }
        let opponents = self.opponents(seat);
        let on_move = self.state.to_move().filter(|seat| opponents.contains(seat));
        let to = match (to, opponents.as_slice()) {
            (Some(name), _) => self.seat_named(name)?,
            (None, [only]) => *only,
            (None, [first, ..]) => on_move
                .ok_or_else(|| GameRefusal::WhichOpponent(self.rules.seat_name(*first).into()))?,
            (None, []) => return Err(GameRefusal::NotAnOpponent),
        };
        if !opponents.contains(&to) {
            return Err(GameRefusal::NotAnOpponent);
        } else if self.state.free_seats().contains(&to) {
            return Err(GameRefusal::GiftToFreeSeat);
        }
        self.record(Event::TimeGiven { seat: to, seconds: i64::from(days) * DAY, by: Some(seat) });
        Ok(())
    }
}
