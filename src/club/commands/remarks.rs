//! What the answer to a mail adds about the words that were not commands, and what it remembers of itself.

use anyhow::Result;

use super::CommandHandler;
use crate::club::{
    Answer, BoardSeen, Command, GameAction, LoadedGame, Note, ParsedCommand, PendingAction,
    Receipt, Shown, Trust, refusal_of,
};
use crate::game::Event;
use crate::ids::RequestId;
use crate::store::Request;

impl CommandHandler<'_> {
    /// For a member who has not chosen a language, and writes in another than the club's.
    pub(super) fn offer_his_language(&mut self) {
        let shown = self.reading.language_to_offer.clone().filter(|code| {
            self.player.settings.language.is_none() && *code != self.tx.languages.usual
        });
        // It comes first, since he may be able to read nothing else.
        self.receipt.notes.splice(..0, shown.map(Note::HowToSwitch));
    }

    pub(super) fn note_remarks(&mut self, commands: &[ParsedCommand]) -> Result<()> {
        let (Some(game), remarks) = (&self.game, &self.reading.remarks) else { return Ok(()) };
        let is_move = |event: &Event| matches!(event, Event::Moved(_) | Event::MoveHeld { .. });
        let has_moved = commands.iter().any(|parsed| parsed.command.is_move())
            && game.update.events.iter().any(is_move);
        let asks_back =
            |it: &ParsedCommand| matches!(it.command, Command::Game(GameAction::Undo(_)));
        let (state, me) = (game.state(), self.player.id);
        let can_ask_back =
            state.is_live() && state.recent.iter().any(|it| state.player(it.seat) == Some(me));
        let (talk, may_talk) = (self.words.talk.clone(), game.update.may_talk(false).is_ok());
        // His talk goes with what he asked for, or not at all.
        let is_done = self.refusals.is_empty() && self.trust == Trust::Confirmed;
        if self.passes_talk && may_talk && !talk.is_empty() && (has_moved || is_done) {
            let command = GameAction::Say(talk).into();
            let say = ParsedCommand { game: None, line: String::new(), command, doubt: None };
            if let Err(refusal) = refusal_of(self.carry_out(&say))? {
                self.refuse(None, refusal);
            }
        } else if has_moved && (remarks.has_chat || !talk.is_empty()) {
            self.note(Note::WordsNotPassedOn { may_talk });
        } else if remarks.regrets
            && can_ask_back
            && !(has_moved || self.proposed.is_some() || commands.iter().any(asks_back))
        {
            self.note(Note::HowToUndo);
        }
        Ok(())
    }

    /// If the receipt lists his games, its ticket is to serve for all their boards.
    pub(super) fn remembering_list(&self, receipt: Receipt) -> Result<Receipt> {
        let shown = receipt.notes.iter().find_map(|note| {
            let Note::Answer(answer) = note else { return None };
            let answer = if let Answer::Cut { answer, .. } = answer { answer } else { answer };
            let Answer::Games(games) = answer else { return None };
            let listed = games.iter().map(|game| BoardSeen::of(game.id, &game.state)).collect();
            (!games.is_empty())
                .then(|| self.remember("listed", Shown { listed, ..Shown::default() }))
        });
        Ok(Receipt { shown: shown.transpose()?, ..receipt })
    }

    pub(super) fn remember_preview(&self, game: &LoadedGame) -> Result<Option<RequestId>> {
        let (seen, tried) = (Some(BoardSeen::of(game.id, game.state())), self.tried.clone());
        let remember = || self.remember("shown", Shown { seen, tried, listed: Vec::new() });
        (!self.tried.is_empty()).then(remember).transpose()
    }

    /// A ticket names one real board. A preview or a list of games needs more, which is stored under its name.
    fn remember(&self, purpose: &str, shown: Shown) -> Result<RequestId> {
        let id = RequestId(self.tx.secret.derive(&self.reading.seed, purpose));
        self.tx.store.add_request(&Request {
            id,
            player: Some(self.player.id),
            address: self.player.address.clone(),
            game: shown.seen.map(|seen| seen.game),
            arrived: self.arrived,
            asked: self.tx.now,
            is_open: false,
            wanted: PendingAction::Shown(shown),
        })?;
        Ok(id)
    }
}
