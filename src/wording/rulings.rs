//! How a game stands, and what a ruling does to it: the same on the command line and in an
//! arbiter's letters.

use super::time::{moment, span};
use super::{Narrator, typed};
use crate::club::{GameView, RulingResult};
use crate::config::SECRETARY;
use crate::diagram::diagram;
use crate::game::Event;
use crate::ids::CaseId;
use crate::language::{Language, say, yes_or_no};
use crate::store::{Case, Grounds, variant_name};
use crate::time::{Time, Zone};

pub fn game_heading(lang: &Language, game: &GameView) -> String {
    let state = &game.state;
    let title = typed::title_and_options(lang, game.rules.title(), &state.setup.options);
    let clock = typed::option(lang, &state.setup.control.clock.to_string());
    let status = variant_name(state.status());
    say!(lang, "game-heading", game = game.id.0, title, clock, status, ply = state.ply)
}

impl Narrator<'_> {
    /// What goes under a game's board.
    pub fn caption(&self, now: Time) -> String {
        let mut lines = self.players(now);
        lines.push(String::new());
        lines.extend(self.agreed_ways());
        lines.extend(self.state.recent.last().map(|last| self.recounted(last)));
        lines.extend(self.dangers());
        lines.push(self.whose_turn());
        let deadline = self.state.deadline().map(|deadline| moment(self.lang, self.zone, deadline));
        lines.extend(deadline.map(|deadline| say!(self.lang, "game-deadline", deadline)));
        lines.join("\n")
    }

    /// The caption, and the time that each seat has in hand.
    pub(super) fn caption_with_clocks(&self, now: Time) -> String {
        let (lang, state) = (self.lang, self.state);
        let clock = |seat| {
            let left = state.time_left(seat, now).filter(|_| state.is_live())?;
            let (seat, over) = (self.title(seat), yes_or_no(left < 0));
            Some(say!(lang, "game-clock", seat, over, span = span(lang, left)))
        };
        let clocks: Vec<_> = state.seats().filter_map(clock).collect();
        let clocks =
            (!clocks.is_empty()).then(|| say!(lang, "game-clocks", clocks = clocks.join("; ")));
        clocks.iter().fold(self.caption(now), |caption, clocks| caption + "\n" + clocks)
    }
}

/// Words one ruling. `frame` sets a board off from the text around it.
pub struct RulingWriter<'a> {
    pub lang: &'a Language,
    pub zone: &'a Zone,
    pub now: Time,
    pub frame: fn(&str) -> String,
}

impl RulingWriter<'_> {
    fn narrator<'g>(&'g self, game: &'g GameView) -> Narrator<'g> {
        Narrator::new(game, self.zone).in_language(self.lang)
    }

    /// The board and clocks.
    pub(super) fn standing(&self, game: &GameView) -> String {
        let narrator = self.narrator(game);
        let board = (self.frame)(&diagram(&narrator.scene(None, &[])));
        let heading = game_heading(self.lang, game);
        format!("{heading}\n{board}\n{}", narrator.caption_with_clocks(self.now))
    }

    pub fn before_and_after(&self, result: &RulingResult) -> String {
        let (before, after) = (say!(self.lang, "ruling-before"), say!(self.lang, "ruling-after"));
        let (then, now) = (self.standing(&result.before), self.standing(&result.after));
        format!("{before}\n{then}\n\n{after}\n{now}")
    }

    pub fn effects(&self, result: &RulingResult) -> Vec<String> {
        let told = result.events.iter().filter(|event| !matches!(event, Event::Ended(_)));
        told.map(|event| self.narrator(&result.after).event(event)).collect()
    }

    /// What happens in the game and to its cases, and who hears of it.
    pub fn outcome(&self, result: &RulingResult, is_trial: bool) -> String {
        let (lang, trial, mut lines) = (self.lang, yes_or_no(is_trial), self.effects(result));
        lines.push(self.narrator(&result.after).whose_turn());
        let of_closed = |case: &CaseId| say!(lang, "ruling-closes", trial, case = case.0);
        lines.extend(result.closed.iter().map(of_closed));
        let of_open = |case: &CaseId| say!(lang, "ruling-leaves-open", trial, case = case.0);
        lines.extend(result.still_open.iter().map(of_open));
        let (count, names) = (result.told.len(), result.told.join(", "));
        lines.push(match is_trial {
            true => say!(lang, "ruling-would-tell", count, names),
            false => say!(lang, "ruling-tells", count, names),
        });
        lines.join("\n")
    }
}

/// Why a case was opened. `name` is that of its player, whose own words stay as they are.
pub fn case_reason(lang: &Language, case: &Case, name: &str) -> String {
    match case.grounds {
        Grounds::LateMove if !case.words.is_empty() => {
            say!(lang, "grounds-late-move", played = lang.played(&case.words))
        }
        Grounds::Dispute | Grounds::Appeal | Grounds::LateMove => case.words.clone(),
        Grounds::LetterFailed => say!(lang, "grounds-letter-failed", name),
        Grounds::LetterDelayed => say!(lang, "grounds-letter-delayed", name),
        Grounds::Unheard => say!(lang, "grounds-unheard", name),
        Grounds::MailParked => say!(lang, "grounds-mail-parked", name),
        Grounds::MailWithheld => say!(lang, "grounds-mail-withheld", name),
        Grounds::MoveIgnored => say!(lang, "grounds-move-ignored", name),
        Grounds::LateBounce => say!(lang, "grounds-late-bounce"),
        Grounds::Repetition => say!(lang, "grounds-repetition"),
        Grounds::Restore => say!(lang, "grounds-restore"),
        Grounds::RestoredLate => say!(lang, "grounds-restored-late"),
        Grounds::UnknownBoard => say!(lang, "grounds-unknown-board"),
    }
}

pub(super) fn arbiter_name(lang: &Language, name: &str) -> String {
    if name == SECRETARY { say!(lang, "name-secretary") } else { name.into() }
}
