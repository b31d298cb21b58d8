//! The subject of a letter about a game.

use deunicode::deunicode;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::narrator::Narrator;
use crate::chess::rules::Seat;
use crate::game::Phase;
use crate::language::{Language, say};
use crate::text::tidy;

impl Narrator<'_> {
    /// Without its tag. In English it starts with "Your move" exactly when the reader is on move.
    /// `asks` is what the letter wants his consent to, and leads the subject wherever it may.
    pub(super) fn subject(&self, remark: Option<String>, asks: Option<String>) -> String {
        let (lang, state, round) = (self.lang, self.state, self.state.board.round());
        let game = match self.opponent() {
            Some(name) => say!(lang, "subject-against", game = self.game_title(), name),
            None => self.game_title(),
        };
        if let Some(asks) = asks.as_ref().filter(|_| !self.is_on_move()) {
            return crate::text::capitalised(&say!(lang, "subject-asks", asks, game));
        }
        let remark = asks.or(remark).map(|remark| format!(" ({remark})")).unwrap_or_default();
        match (state.to_move(), &state.phase) {
            (_, Phase::Cancelled) => say!(lang, "subject-called-off", remark, game),
            _ if !state.is_live() => say!(lang, "subject-over", remark, game),
            _ if state.is_paused() => say!(lang, "subject-paused", remark, game),
            (Some(_), _) if self.is_on_move() => {
                say!(lang, "subject-your-move", remark, game, round)
            }
            (Some(seat), _) => {
                say!(lang, "subject-to-move", seat = self.title(seat), remark, game, round)
            }
            (None, Phase::Gathering { .. }) if self.is_awaited() => {
                say!(lang, "subject-invitation", remark, game)
            }
            (None, Phase::Gathering { .. }) => say!(lang, "subject-gathering", remark, game),
            (None, _) if self.is_awaited() => say!(lang, "subject-your-say", remark, game),
            (None, _) => say!(lang, "subject-negotiating", remark, game),
        }
    }

    /// The offer that waits for the reader's answer, if one does.
    pub(super) fn consent_wanted(&self) -> Option<String> {
        let (lang, state) = (self.lang, self.state);
        let is_left_alone = |&seat: &Seat| {
            !self.is_reader(seat) && self.rules.partner(seat).is_some_and(|it| self.is_reader(it))
        };
        match &state.undo {
            _ if !state.is_live() => None,
            Some(undo) if self.has_yet_to_agree(&undo.agreed) => Some(say!(lang, "asks-undo")),
            _ if !state.draw.is_empty() && self.has_yet_to_agree(&state.draw) => {
                Some(say!(lang, "asks-draw"))
            }
            _ => state.resigned.iter().any(is_left_alone).then(|| say!(lang, "asks-resign")),
        }
    }

    /// The other player of two.
    fn opponent(&self) -> Option<String> {
        let (one, other) = self.state.seats().collect_tuple()?;
        let his = [(one, other), (other, one)].into_iter().find(|&(own, _)| self.is_reader(own));
        plain_name(self.lang, &self.name(Some(self.state.holder(his?.1)?)))
    }
}

/// The signs in a subject have meanings, so only the letters of a name are kept. An English subject is
/// ASCII, and leaves out a name in another script.
pub(super) fn plain_name(lang: &Language, name: &str) -> Option<String> {
    let is_kept = |&c: &char| c.is_alphabetic() || c.is_ascii_digit() || " .'-".contains(c);
    let plain = tidy(&name.nfkc().filter(is_kept).collect::<String>());
    let is_latin = |c| matches!(c, ' '..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
    match lang.is_english() {
        _ if !plain.contains(char::is_alphanumeric) => None,
        true => {
            plain.chars().all(is_latin).then(|| deunicode(&plain).replace(|c| !is_kept(&c), ""))
        }
        false => Some(plain),
    }
}
