//! How a game stands: who is awaited, who is in check or frozen, and what is on offer.

use super::narrator::{Narrator, listed};
use crate::chess::rules::Seat;
use crate::game::{Clock, Holder, Lapse, OnTimeout, PauseReason, Phase, Time, span_in_words};
use crate::language::{Worded, english};
use crate::text::capitalised;

impl Narrator<'_> {
    pub fn is_awaited(&self) -> bool {
        self.state.awaited().into_iter().any(|seat| self.is_reader(seat))
    }

    pub fn is_on_move(&self) -> bool {
        self.state.to_move().is_some() && self.is_awaited()
    }

    /// The subject, without its tag. It starts with "Your move" exactly when the reader is on move.
    pub fn subject(&self, about: Option<&str>) -> String {
        let (state, title) = (self.state, self.game.title());
        let about = about.map(|about| format!(" ({about})")).unwrap_or_default();
        let round = state.board.round();
        match (state.to_move(), &state.phase) {
            (_, Phase::Cancelled) => format!("Called off{about}: {title}"),
            _ if !state.is_live() => format!("Game over{about}: {title}"),
            _ if state.is_paused() => format!("Paused{about}: {title}"),
            (Some(_), _) if self.is_on_move() => {
                format!("Your move{about} in {title}, round {round}")
            }
            (Some(seat), _) => {
                format!("{} to move{about} in {title}, round {round}", self.title(seat))
            }
            (None, Phase::Gathering { .. }) if self.is_awaited() => {
                format!("An invitation{about} to {title}")
            }
            (None, Phase::Gathering { .. }) => format!("Waiting for players{about}: {title}"),
            (None, _) if self.is_awaited() => {
                format!("Your say{about} on the ways of moving in {title}")
            }
            (None, _) => format!("Agreeing the ways of moving{about} in {title}"),
        }
    }

    /// Whose move it is, or else what the game waits for.
    pub fn whose_turn(&self) -> String {
        let state = self.state;
        if let Some(verdict) = &state.verdict {
            return self.verdict(verdict);
        }
        let name = self.name(self.reader.map(Holder::Player));
        match (state.to_move(), state.awaited()) {
            _ if !state.is_live() => "The game was called off.".into(),
            _ if state.is_paused() => "The game is paused.".into(),
            (Some(seat), _) if self.is_on_move() => {
                format!("It is your move, {name}, as {}.", self.title(seat))
            }
            (Some(seat), _) => format!("{} is to move.", capitalised(&self.who(seat))),
            _ if self.is_awaited() => format!("We need your answer, {name}."),
            (None, awaited) if awaited.is_empty() => match state.free_seats().len() {
                1 => "One seat is still free.".into(),
                free => format!("{free} seats are still free."),
            },
            (None, awaited) => format!(
                "We are waiting for {}.",
                listed(awaited.into_iter().map(|seat| self.who(seat)))
            ),
        }
    }

    /// "Black has", to go before "until" and the deadline.
    pub(super) fn waiting_for(&self) -> String {
        match self.state.awaited().as_slice() {
            [] => "The table stays open".into(),
            [only] => format!("{} has", self.title(*only)),
            _ => "They have".into(),
        }
    }

    /// Checks and frozen armies.
    pub fn dangers(&self) -> Vec<String> {
        let (state, are) = (self.state, ["are", "is"]);
        let frozen = state.board.position().frozen();
        let danger = |seat: Seat| match (frozen.contains(&seat), state.checked.contains(&seat)) {
            (true, true) => Some(self.says(
                seat,
                are,
                "mated: those men cannot move or be taken until released.",
            )),
            (true, false) => Some(self.says(
                seat,
                are,
                "frozen: those men cannot move or be taken until released.",
            )),
            (false, true) => Some(self.says(seat, are, "in check.")),
            (false, false) => None,
        };
        state.seats().into_iter().filter(|_| state.is_live()).filter_map(danger).collect()
    }

    /// What is on offer, each with the answers that it invites from this reader.
    pub(super) fn offers(&self) -> Vec<(String, Vec<(&'static str, String)>)> {
        let state = self.state;
        let titles = |seats: &[Seat]| listed(seats.iter().map(|&seat| self.who(seat)));
        let has_agreed = |seats: &[Seat]| {
            state.seats_in().iter().all(|&seat| !self.is_reader(seat) || seats.contains(&seat))
        };
        let offer = |what: String, agreed: &[Seat], label: &'static str, word: &str| {
            let sentence = format!("{what}, agreed so far by {}.", titles(agreed));
            if has_agreed(agreed) {
                return (sentence, Vec::new());
            }
            let how = format!("{sentence} Reply \"{word}\" to agree, or \"decline\" to refuse.");
            (how, vec![(label, word.to_owned()), ("Play on as we are", "decline".to_owned())])
        };
        let mut offers = Vec::new();
        if !state.draw.is_empty() {
            offers.push(offer("A draw is on offer".into(), &state.draw, "Call it a draw", "draw"));
        }
        if let Some(undo) = &state.undo {
            let what = format!("A take-back of {} and all since is asked for", undo.long);
            offers.push(offer(what, &undo.agreed, "Allow the take-back", "undo"));
        }
        for &seat in state.resigned.iter().filter(|&&seat| self.game.partner(seat).is_some()) {
            if self.is_reader(seat) {
                offers.push((
                    "You have resigned, but the game goes on until your partner does too. Reply \
                     \"decline\" to withdraw."
                        .into(),
                    Vec::new(),
                ));
            } else if self.game.partner(seat).is_some_and(|partner| self.is_reader(partner)) {
                offers.push((
                    "Your partner wishes to resign. Reply \"resign\" to agree, or \"decline\" to \
                     play on."
                        .into(),
                    Vec::new(),
                ));
            }
        }
        if state.to_move().is_some()
            && self.reader.is_some()
            && let Some(ending) = state.board.claim(self.game)
        {
            offers.push((
                format!(
                    "The rules allow a claim of {}: reply \"draw\" to end the game so.",
                    ending.words(english())
                ),
                Vec::new(),
            ));
        }
        if let Some((Lapse::Vacancy(seat), at)) = state.next_lapse() {
            let at = self.zone.in_words(at);
            let vacancy = match self.is_reader(seat) && state.to_move() == Some(seat) {
                true => format!(
                    "To keep your seat, reply with your move before someone else takes it, and by \
                     {at} at the latest. Leave does not put that off."
                ),
                false => format!(
                    "If nobody has taken {}'s seat by {at}, it is forfeit.",
                    self.title(seat)
                ),
            };
            offers.push((vacancy, Vec::new()));
        }
        offers
    }

    /// A line for each seat.
    pub fn players(&self, now: Time) -> Vec<String> {
        let state = self.state;
        let shows_time =
            state.to_move().is_some() && !matches!(state.setup.control.clock, Clock::PerMove(_));
        let line = |seat: Seat| {
            let mut line = format!("{} is {}", self.title(seat), self.name(state.holder(seat)));
            match state.holder(seat) {
                Some(Holder::Computer(level)) => line += &format!(" ({level})"),
                _ if self.is_reader(seat) => line += " (you)",
                _ => {}
            }
            match state.time_left(seat, now).filter(|_| shows_time && state.player(seat).is_some())
            {
                _ if state.board.has_left(seat) => line += ", out of the game",
                Some(left) => line += &format!(", with {} in hand", span_in_words(left.max(0))),
                None => {}
            }
            let is_away = |why| matches!(why, PauseReason::Leave | PauseReason::Granted);
            if state.stops.iter().any(|stop| {
                stop.seat == Some(seat)
                    && is_away(stop.why)
                    && (stop.from..stop.until).contains(&now)
            }) {
                line += ", on leave";
            }
            line
        };
        state.seats().into_iter().map(line).collect()
    }

    /// The clock, and what a time-out brings.
    pub fn terms(&self) -> String {
        let control = self.state.setup.control;
        let options = &self.state.setup.options;
        let options = if options.is_empty() {
            String::new()
        } else {
            format!("The options are {}. ", listed(options))
        };
        if control.clock == Clock::None {
            return format!("{options}There is no time limit.");
        }
        let grace = if control.grace > 0 {
            format!("after {} of grace", span_in_words(control.grace))
        } else {
            "at once".into()
        };
        let then = match control.on_timeout {
            OnTimeout::Forfeit => "is forfeit",
            OnTimeout::Substitute => "is offered to the club",
            OnTimeout::Partner => "goes to the partner",
            OnTimeout::Computer => "goes to the computer",
        };
        format!(
            "{options}Each player has {}. When a deadline passes, the seat {then} {grace}.",
            control.clock.in_words()
        )
    }
}
