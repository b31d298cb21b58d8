//! The one answer to a member's mail, and the record of what became of it.

use anyhow::Result;

use super::{CommandHandler, Trust};
use crate::club::{
    Audience, Lead, Note, Notice, Notices, ParsedCommand, Recipient, Refusal, games, limits,
};
use crate::ids::{GameId, PlayerId};
use crate::store::RateLimit;
use crate::text::fold::shortened;

const LINES_SHOWN_BACK: usize = 8;

/// What became of a mail.
#[derive(Debug, PartialEq)]
pub struct Handled {
    pub disposition: Disposition,
    pub refusals: Vec<Refusal>,
    pub player: Option<PlayerId>,
    pub game: Option<GameId>,
    /// It holds conditional moves or private talk.
    pub is_private: bool,
    /// It holds a legal move that only a failure of DMARC kept from being played.
    pub is_suspect: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disposition {
    Done,
    Answered,
    Refused,
    AskedToConfirm,
    OverLimit,
    // For mail from an address that is not a member's.
    StrangerAnswered,
    StrangerOverLimit,
    StrangerInJunk,
    AskedToConfirmJoining,
    AskedAgain,
    Confirmed,
    Declined,
}

impl Handled {
    pub fn new(disposition: Disposition) -> Self {
        Self {
            disposition,
            refusals: Vec::new(),
            player: None,
            game: None,
            is_private: false,
            is_suspect: false,
        }
    }
}

impl CommandHandler<'_> {
    /// For a mail in which no command was found.
    pub(super) fn show_what_we_read(&mut self) {
        if !self.submission.warnings.is_empty() {
            self.receipt.lead = Some(Lead::Unsure);
            return;
        }
        let lines = self.submission.words.iter().filter(|line| !line.trim().is_empty());
        let mut shown: Vec<_> = lines.map(|line| shortened(line, 200)).collect();
        if shown.len() > LINES_SHOWN_BACK {
            shown.splice(LINES_SHOWN_BACK.., ["...".into()]);
        }
        let may_talk = !shown.is_empty()
            && self.game.as_ref().is_some_and(|game| game.update.may_talk(false).is_ok());
        self.receipt.lead = Some(Lead::NothingFound);
        self.note(match &self.submission.obstacle {
            _ if matches!(self.trust, Trust::Foreign { .. }) => Note::FromAnotherAddress,
            Some(obstacle) => Note::Unreadable(obstacle.clone()),
            None => Note::WordsRead(shown),
        });
        self.receipt.notes.extend(may_talk.then_some(Note::HowToTalk));
    }

    /// Whether the limit on answers allows one to a mail that changed nothing. A real move is never held by it.
    fn may_answer(&self, has_commands: bool) -> Result<bool> {
        let is_ticketed = matches!(self.trust, Trust::Ticketed | Trust::Confirmed);
        if is_ticketed
            && self.seen().is_some()
            && self.unconfirmed.iter().any(|parsed| parsed.command.is_move())
        {
            return Ok(true);
        }
        let address = &self.player.address;
        limits::take(
            self.tx,
            if is_ticketed && has_commands {
                RateLimit::Idle(address)
            } else {
                RateLimit::Unticketed(address)
            },
        )
    }

    pub(super) fn finish(mut self, commands: &[ParsedCommand]) -> Result<(Handled, Notices)> {
        let me = self.player.id;
        let has_changed = self.has_changed
            || self.game.as_ref().is_some_and(|game| !game.update.events.is_empty());
        let may_answer =
            !self.has_left && (has_changed || self.may_answer(!commands.is_empty())?);
        let asks = may_answer && !self.unconfirmed.is_empty();
        if !has_changed && !self.refusals.is_empty() && self.refusals.len() >= commands.len() {
            self.receipt.lead.get_or_insert(Lead::AllRefused);
        }

        // A confirmation's ticket serves nothing else, so whatever was done gets a letter of its own.
        let mut owes_answer = may_answer && (has_changed || !asks);
        if let Some(game) = self.game.clone() {
            let audience = if owes_answer {
                Audience::TableAnswering(me, &self.receipt)
            } else {
                Audience::TableExcept(me)
            };
            owes_answer &= !(self.player.is_member() && game.state().seat_of(me).is_some());
            self.notices.add(games::commit(self.tx, game, audience)?);
        }
        if owes_answer {
            let answer = Notice::Answer(Box::new(self.receipt.clone()));
            self.notices.add(Notices::one(Recipient::member(&self.player).answered(), answer));
        }
        if asks {
            if has_changed {
                self.receipt.notes.clear();
            }
            let question = self.ask_to_confirm()?;
            self.notices.add(question);
        }

        let disposition = match () {
            () if has_changed => Disposition::Done,
            () if !may_answer => Disposition::OverLimit,
            () if asks => Disposition::AskedToConfirm,
            () if self.refusals.is_empty() => Disposition::Answered,
            () => Disposition::Refused,
        };
        let game = self.game.map(|game| game.id).or(self.seen.map(|seen| seen.game));
        let is_private = commands.iter().any(|parsed| parsed.command.is_private());
        let is_suspect = self.trust == Trust::Unverified
            && self.unconfirmed.iter().any(|parsed| parsed.command.is_move());
        Ok((
            Handled {
                disposition,
                refusals: self.refusals,
                player: Some(me),
                game,
                is_private,
                is_suspect,
            },
            self.notices,
        ))
    }
}
