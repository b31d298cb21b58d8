//! How a game stands: who is awaited, who plays, and what is on offer.

use super::letters::Button;
use super::narrator::{Narrator, about};
use super::time::{moment, span};
use super::typed;
use crate::chess::rules::Seat;
use crate::game::{Clock, Holder, Lapse, PauseReason};
use crate::language::{Worded, say, yes_or_no};
use crate::store::variant_name;
use crate::time::Time;

impl Narrator<'_> {
    pub(super) fn is_awaited(&self) -> bool {
        self.reader.is_some_and(|reader| self.state.awaits(reader))
    }

    pub(super) fn is_on_move(&self) -> bool {
        self.state.to_move().is_some() && self.is_awaited()
    }

    pub(super) fn has_yet_to_agree(&self, agreed: &[Seat]) -> bool {
        self.state.seats_in().iter().any(|&seat| self.is_reader(seat) && !agreed.contains(&seat))
    }

    /// "Your partner is Yellow (Cleo).", unless the reader has both seats.
    pub(super) fn partner(&self) -> Option<String> {
        let seat = self.rules.partner(self.state.seat_of(self.reader?)?)?;
        (!self.is_reader(seat)).then(|| say!(self.lang, "partner", who = self.who(seat)))
    }

    /// Whose move it is, or else what the game waits for.
    pub fn whose_turn(&self) -> String {
        let (lang, state) = (self.lang, self.state);
        if let Some(verdict) = &state.verdict {
            return self.verdict(verdict);
        }
        let name = self.name(self.reader.map(Holder::Player));
        match (state.to_move(), state.awaited()) {
            _ if !state.is_live() => say!(lang, "turn-called-off"),
            _ if state.is_paused() => say!(lang, "turn-paused"),
            (Some(seat), _) if self.is_on_move() => {
                say!(lang, "turn-yours", name, seat = self.title(seat))
            }
            (Some(seat), _) => about!(self, seat, "turn-theirs"),
            _ if self.is_awaited() => say!(lang, "turn-your-answer", name),
            (None, awaited) if awaited.is_empty() => {
                say!(lang, "turn-free-seats", count = state.free_seats().len())
            }
            (None, awaited) => say!(lang, "turn-waiting", players = self.everyone(&awaited)),
        }
    }

    /// The template's `waiting_for`: "Black has", to go before "until" and the deadline.
    pub(super) fn waiting_for(&self) -> String {
        let awaited = self.state.awaited();
        let seat = awaited.first().map(|&seat| self.title(seat)).unwrap_or_default();
        say!(self.lang, "turn-waiting-for", count = awaited.len(), seat)
    }

    /// For the headline.
    pub(super) fn draw_offer(&self) -> Option<String> {
        match &self.state.draw[..] {
            _ if !self.state.is_live() => None,
            [] => None,
            &[seat] => Some(about!(self, seat, "offer-draw-by")),
            agreed => Some(say!(self.lang, "offer-draw", players = self.everyone(agreed))),
        }
    }

    /// What else is on offer, and the answers that the reader is invited to give.
    pub(super) fn offers(&self) -> (Vec<String>, Vec<Button>) {
        let (lang, state) = (self.lang, self.state);
        let (mut offers, mut buttons) = (Vec::new(), Vec::new());
        let decline = || (say!(lang, "button-decline"), lang.typed("decline"));
        if !state.draw.is_empty() && self.has_yet_to_agree(&state.draw) {
            offers.push(say!(lang, "offer-draw-how"));
            buttons.extend([(say!(lang, "button-draw"), lang.typed("draw")), decline()]);
        }
        if let Some(undo) = &state.undo {
            let (played, players) = (lang.played(&undo.long), self.everyone(&undo.agreed));
            let mut sentences = say!(lang, "offer-undo", played, players);
            if self.has_yet_to_agree(&undo.agreed) {
                let word = lang.typed("undo");
                sentences += &format!(" {}", say!(lang, "offer-how", word = &word));
                buttons.extend([(say!(lang, "button-undo"), word), decline()]);
            }
            offers.push(sentences);
        }
        for &seat in &state.resigned {
            match self.rules.partner(seat) {
                Some(_) if self.is_reader(seat) => offers.push(say!(lang, "offer-you-resigned")),
                Some(partner) if self.is_reader(partner) => {
                    offers.push(say!(lang, "offer-partner-resigned"))
                }
                _ => {}
            }
        }
        if let Some(ending) =
            state.to_move().and(self.reader).and_then(|_| state.board.claim(self.rules))
        {
            offers.push(say!(lang, "offer-claim", ending = ending.words(lang)));
        }
        if let Some((Lapse::Vacancy(seat), at)) = state.next_lapse() {
            let deadline = moment(self.lang, self.zone, at);
            offers.push(match self.is_reader(seat) && state.to_move() == Some(seat) {
                _ if state.is_retired(seat) => {
                    say!(lang, "offer-seat-annul", seat = self.title(seat), deadline)
                }
                true => say!(lang, "offer-keep-seat", deadline),
                false => say!(lang, "offer-seat-forfeit", seat = self.title(seat), deadline),
            });
        }
        (offers, buttons)
    }

    /// A line for each seat.
    pub fn players(&self, now: Time) -> Vec<String> {
        let (lang, state) = (self.lang, self.state);
        let shows_time =
            state.to_move().is_some() && !matches!(state.setup.control.clock, Clock::PerMove(_));
        let line = |seat: Seat| {
            let (title, name) = (self.title(seat), self.name(state.holder(seat)));
            let mut parts = vec![match state.holder(seat) {
                Some(Holder::Computer(level)) => {
                    let level = typed::option(lang, &level.to_string());
                    say!(lang, "seat-computer", title, name, level)
                }
                _ => say!(lang, "seat-player", title, name, you = yes_or_no(self.is_reader(seat))),
            }];
            match state.time_left(seat, now).filter(|_| shows_time && state.player(seat).is_some())
            {
                _ if state.has_left(seat) => parts.push(say!(lang, "seat-out")),
                Some(left) => parts.push(say!(lang, "seat-time", span = span(lang, left.max(0)))),
                None => {}
            }
            let leave = [PauseReason::Leave, PauseReason::Granted];
            let is_on_leave = leave.into_iter().any(|why| state.is_stopped(seat, why, now));
            parts.extend(is_on_leave.then(|| say!(lang, "seat-on-leave")));
            parts.join(", ")
        };
        state.seats().map(line).collect()
    }

    /// The options, the clock, and what a time-out brings.
    pub(super) fn terms(&self) -> String {
        let (lang, control, options) =
            (self.lang, self.state.setup.control, &self.state.setup.options);
        let mut sentences = Vec::from_iter((!options.is_empty()).then(|| {
            say!(lang, "terms-options", options = lang.list(typed::options(lang, options)))
        }));
        sentences.extend(self.state.setup.is_unrated.then(|| say!(lang, "terms-unrated")));
        if control.clock == Clock::None {
            sentences.push(say!(lang, "terms-no-clock"));
            return sentences.join(" ");
        }
        let when =
            say!(lang, "terms-grace", seconds = control.grace, span = span(lang, control.grace));
        sentences.push(say!(lang, "terms-clock", clock = control.clock.words(lang)));
        sentences.push(say!(lang, "terms-timeout", rule = variant_name(control.on_timeout), when));
        sentences.join(" ")
    }
}
