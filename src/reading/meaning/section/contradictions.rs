//! Commands that other lines of the same mail speak against.

use super::{MailSection, may_end_the_game};
use crate::chess::notation::mentions_a_move;
use crate::club::{AccountAction, Command, Doubt, GameAction, ParsedCommand};
use crate::language::lexicon::Sense;
use crate::reading::meaning::answers;
use crate::reading::meaning::known::KnownGame;
use crate::reading::meaning::sentence::{Item, Sentence};

impl MailSection<'_, '_> {
    /// Beside a move, "no", "undo" or "cancel" with nothing to refuse or clear takes the move back.
    pub(super) fn heed_keywords(&mut self) {
        let Some(game) = self.game.filter(|game| game.is_his_turn()) else { return };
        let state = &game.update.state;
        let has_plans =
            state.player(game.seat).is_some_and(|me| !game.update.plans.of(me).is_empty());
        let (is_asked, count) = (self.is_asked(), self.commands.len());
        let undoes_old_move = |parsed: &ParsedCommand| match &parsed.command {
            Command::Game(GameAction::Undo(Some(named))) => {
                game.has_seen(std::slice::from_ref(named), None)
            }
            _ => false,
        };
        if self.has_move() {
            self.commands.retain(|(_, parsed)| match parsed.command {
                Command::Game(GameAction::No) => is_asked,
                Command::Game(GameAction::Undo(_)) => {
                    state.undo.is_some() || undoes_old_move(parsed)
                }
                Command::Game(GameAction::Cancel) => has_plans,
                _ => true,
            });
        }
        let goes_against =
            |it: &ParsedCommand| it.command == AccountAction::Stop.into() || undoes_old_move(it);
        if self.commands.iter().any(|(_, it)| goes_against(it)) || self.commands.len() < count {
            self.doubt_where(Doubt::Correction, Command::is_move);
        }
    }

    /// Where a yes cannot be undone, it must have no other meaning.
    pub(super) fn heed_other_meanings(&mut self, sentences: &[Sentence]) {
        let is_grave = match self.answers_request() {
            true => self.known.is_request_grave,
            false => self.game.is_some_and(KnownGame::has_offer_for_him),
        };
        if is_grave && answers::may_mean_otherwise(sentences, self.answers_request(), self.lang) {
            self.doubt_where(Doubt::Everyday, Command::is_yes);
        }
    }

    /// "Say" or "Dispute" with a capital and no colon may only begin a sentence. That is asked about if the table would
    /// read of a move in it, or if it would stop the game that he is moving in.
    pub(super) fn doubt_sentences_for_others(&mut self) {
        let (has_move, alphabet) = (self.has_move(), self.lang.alphabet());
        for (_, parsed) in &mut self.commands {
            let first = parsed.line.split(' ').next().unwrap_or_default();
            let may_be_prose = first.starts_with(char::is_uppercase) && !first.ends_with(':');
            let matters = match &parsed.command {
                Command::Game(GameAction::Say(text)) => mentions_a_move(text, alphabet),
                Command::Game(GameAction::Dispute(_)) => has_move,
                _ => false,
            };
            parsed.doubt = parsed.doubt.or((may_be_prose && matters).then_some(Doubt::Everyday));
        }
    }

    /// A draw that is on offer ends the game, so any word against it counts. "Draw" above a no only names the offer.
    pub(super) fn heed_refusal(&mut self, sentences: &[Sentence]) {
        if self.answers_request() || !self.game.is_some_and(KnownGame::is_offered_draw) {
            return;
        }
        let declines = |it: &Command| it.is_no() || *it == GameAction::DeclineDraw.into();
        let declined = self.commands.iter().filter(|(_, it)| declines(&it.command));
        let declined = declined.map(|&(line, _)| line).max();
        self.commands
            .retain(|(line, it)| it.command != GameAction::Draw.into() || declined <= Some(*line));
        let objects = |it: &Item| it.is_any(&[Sense::Negates, Sense::No]) && !it.is(Sense::Chat);
        if declined.is_some() || sentences.iter().flat_map(Sentence::items).any(objects) {
            self.doubt_where(Doubt::Correction, may_end_the_game);
        }
    }
}
