//! Turning the answers in a negotiation into events.

use std::sync::Arc;

use itertools::Itertools;

use super::{Assignment, MetaAnswer, MetaCommand, MetaStage, Negotiation};
use crate::chess::notation::Step;
use crate::chess::rules::Seat;
use crate::chess::variants;
use crate::game::{Event, GameRefusal, GameUpdate, MetaRefusal, Phase};

impl GameUpdate {
    pub fn negotiation(&self) -> Option<&Negotiation> {
        match &self.state.phase {
            Phase::Negotiating(negotiation) if self.state.is_live() => Some(negotiation),
            _ => None,
        }
    }

    pub fn negotiate(&mut self, seat: Seat, word: &MetaCommand) -> Result<(), GameRefusal> {
        self.in_play(seat)?;
        let (Some(negotiation), Some(rules)) = (self.negotiation(), self.rules.meta()) else {
            return Err(MetaRefusal::NotNegotiating.into());
        };
        if self.state.is_paused() {
            return Err(MetaRefusal::Paused.into());
        }
        if let MetaStage::Assign(on_turn) = negotiation.stage
            && on_turn != seat
        {
            return Err(GameRefusal::OutOfTurn(self.rules.seat_title(on_turn).into()));
        }
        let answer = negotiation.read(seat, word, rules)?;
        self.answer(seat, answer, false);
        self.go_on();
        Ok(())
    }

    fn answer(&mut self, seat: Seat, answer: MetaAnswer, silent: bool) {
        let (Some(negotiation), Some(rules)) = (self.negotiation(), self.rules.meta()) else {
            return;
        };
        let after = negotiation.with(seat, answer.clone(), rules);
        let is_done = after.stage == MetaStage::Done;
        self.record(Event::Negotiated { seat, answer, silent, after });
        if is_done {
            self.close_negotiation();
        }
    }

    pub(in crate::game) fn leave_negotiation(&mut self, seat: Seat) {
        self.answer(seat, MetaAnswer::Leaves, false);
        self.negotiate_for_computers();
    }

    pub(in crate::game) fn take_silence_as_answer(&mut self) {
        let Some(negotiation) = self.negotiation().cloned() else { return };
        for seat in negotiation.awaited() {
            self.answer(seat, negotiation.silence(seat), true);
        }
    }

    /// The computer proposes nothing, lets the others have their ways, and keeps the usual ones.
    pub(in crate::game) fn negotiate_for_computers(&mut self) {
        while let Some(negotiation) = self.negotiation()
            && let Some(seat) =
                self.state.awaited().into_iter().find(|&seat| self.state.player(seat).is_none())
        {
            let answer = match negotiation.stage {
                MetaStage::Vote | MetaStage::Veto => {
                    MetaAnswer::Favours(negotiation.motion_numbers())
                }
                _ => negotiation.silence(seat),
            };
            self.answer(seat, answer, false);
        }
    }

    /// Begins play with the ways agreed. If the negotiation is cut short, everyone keeps the usual ones.
    pub fn close_negotiation(&mut self) {
        let Some(negotiation) = self.negotiation() else { return };
        let gone = Vec::from_iter(self.state.seats().filter(|&it| self.state.has_left(it)));
        let option = |given: &Assignment| {
            format!("{}.{}={}", self.rules.seat_name(given.seat), given.kind.letter(), given.way)
        };
        let agreed = negotiation.unusual().filter(|_| negotiation.stage == MetaStage::Done);
        let mut ways = Vec::new();
        // A way that would have a king in check before the first move is left out, and the others stand.
        for way in agreed.map(option).sorted() {
            let options =
                [&self.state.setup.options[..], &ways, std::slice::from_ref(&way)].concat();
            if let Ok(rules) = variants::compile(self.rules.definition(), &options) {
                self.rules = Arc::new(rules);
                ways.push(way);
            }
        }
        self.record(Event::Agreed { ways, board: Box::new(self.rules.start()) });
        gone.into_iter().for_each(|seat| self.play_recorded(Step::Out(seat)));
    }
}
