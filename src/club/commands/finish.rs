//! The answer to a member's mail, and the record of what became of it.

use anyhow::Result;

use super::CommandHandler;
use crate::club::arbiters::cases;
use crate::club::games::Audience;
use crate::club::secretary::stray_words;
use crate::club::{
    Command, Lead, LoadedGame, Note, Notice, Obstacle, ParsedCommand, PendingRequest, Receipt,
    Recipient, Trust, seasons,
};
use crate::game::Event;
use crate::store::{Handling, Outcome, RateLimit};
use crate::text::fold::shortened;
use crate::time::{HOUR, later};

const LINES_SHOWN_BACK: usize = 8;
/// A robot that nothing marks answers every letter, however slowly, until we stop.
const ANSWERS_WITHOUT_A_COMMAND: u32 = 5;
const WAITS_IN_A_TURN: usize = 4;

fn is_his_doing(event: &Event) -> bool {
    !matches!(event, Event::Excused(_))
}

impl CommandHandler<'_> {
    /// For a mail in which no command was found.
    pub(super) fn show_what_we_read(&mut self) {
        if !self.reading.warnings.is_empty() {
            self.receipt.lead = Some(Lead::Unsure);
            return;
        }
        let lines = self.reading.words.iter().filter(|line| !line.trim().is_empty());
        let mut shown: Vec<_> = lines.map(|line| shortened(line, 200)).collect();
        if shown.len() > LINES_SHOWN_BACK {
            shown.splice(LINES_SHOWN_BACK.., ["...".into()]);
        }
        let may_talk = !shown.is_empty()
            && self.game.as_ref().is_some_and(|game| game.update.may_talk(false).is_ok());
        self.receipt.lead = Some(Lead::NothingFound);
        self.note(match &self.reading.obstacle {
            _ if matches!(self.trust, Trust::Foreign { .. }) => Note::FromAnotherAddress,
            Some(obstacle) => Note::Unreadable(obstacle.clone()),
            None => Note::WordsRead(shown.clone()),
        });
        let is_cut = self.reading.obstacle == Some(Obstacle::Cut);
        self.receipt.notes.extend((is_cut && !shown.is_empty()).then_some(Note::WordsRead(shown)));
        self.receipt.notes.extend(may_talk.then_some(Note::HowToTalk));
    }

    /// Whether a mail that changed nothing is answered.
    fn may_answer(&mut self, has_commands: bool) -> Result<bool> {
        // Each announcement is the secretary's doing, so replies to those make no loop.
        let is_invited = self.reading.answers_announcement;
        if !(self.reading.has_a_clear_command() || is_invited)
            && self.unconfirmed_move().is_none()
            && !self.has_a_new_kind_of_request()?
        {
            let in_a_row = self.tx.store.count_mail_without_command(self.player.id)?;
            if in_a_row > ANSWERS_WITHOUT_A_COMMAND {
                stray_words::drop_if_robot(self.tx, &self.player, ANSWERS_WITHOUT_A_COMMAND)?;
                return Ok(false);
            }
            if in_a_row == ANSWERS_WITHOUT_A_COMMAND {
                self.note(Note::LastAnswer);
            }
        }
        Ok(self.is_within_cap(has_commands)? || self.has_a_new_move_to_confirm()?)
    }

    /// A robot repeats itself, so it is asked about each kind of request once a week at most.
    fn has_a_new_kind_of_request(&self) -> Result<bool> {
        let mut open: Vec<PendingRequest> = self.tx.store.open_requests_to(&self.player.address)?;
        open.retain(|request| !request.has_expired(self.arrived));
        let asked = || open.iter().flat_map(|it| it.wanted.commands());
        let is_asked = |new: &ParsedCommand| asked().any(|old| old.command.is_like(&new.command));
        Ok(!self.unconfirmed.iter().all(is_asked))
    }

    fn unconfirmed_move(&self) -> Option<&ParsedCommand> {
        self.unconfirmed.iter().find(|parsed| parsed.command.is_move() && self.asks_again.is_none())
    }

    /// No cap holds back a legal move, unless he has just been asked about that very move.
    fn has_a_new_move_to_confirm(&self) -> Result<bool> {
        let (Some(new), Some(game)) = (self.unconfirmed_move(), &self.game) else {
            return Ok(false);
        };
        let is_the_same = |request: &PendingRequest| {
            request.arrived > later(self.arrived, -HOUR)
                && request
                    .commands_on(game)
                    .is_some_and(|asked| asked.iter().any(|old| old.command == new.command))
        };
        Ok(!self.tx.store.open_requests_to(&self.player.address)?.iter().any(is_the_same))
    }

    fn is_within_cap(&self, has_commands: bool) -> Result<bool> {
        let is_ticketed = matches!(self.trust, Trust::Ticketed | Trust::Confirmed);
        let limit =
            if is_ticketed && has_commands { RateLimit::Idle } else { RateLimit::Unticketed };
        self.tx.allows(limit(&self.player.address))
    }

    /// What goes in his letter about the game, and what in a letter with no board.
    fn answers(&self) -> Result<(Option<Receipt>, Option<Receipt>)> {
        let (mut receipt, me) = (self.receipt.clone(), &self.player);
        let sits_in = |game: &&LoadedGame| me.is_member() && game.state().seat_of(me.id).is_some();
        let Some(game) = self.game.as_ref().filter(sits_in).filter(|_| self.answers_with_board)
        else {
            return Ok((None, Some(self.remembering_list(receipt)?)));
        };
        let is_apart = |note: &mut Note| matches!(note, Note::Answer(it) if !it.goes_with_board());
        let notes: Vec<_> = receipt.notes.extract_if(.., is_apart).collect();
        let about_club = (!notes.is_empty()).then(|| Receipt { notes, ..Receipt::default() });
        receipt.shown = self.remember_preview(game)?;
        Ok((Some(receipt), about_club.map(|it| self.remembering_list(it)).transpose()?))
    }

    pub(super) fn finish(mut self, commands: &[ParsedCommand]) -> Result<Handling> {
        let me = self.player.id;
        if self.reading.has_a_clear_command() {
            self.tx.store.note_mail_with_command(me)?;
        }
        let has_changed = self.has_changed
            || self.game.as_ref().is_some_and(|game| game.update.events.iter().any(is_his_doing));
        let may_answer =
            !self.has_left && (has_changed || self.may_answer(!commands.is_empty())?);
        let asks = may_answer && !self.unconfirmed.is_empty();
        if !has_changed && !self.refusals.is_empty() && self.refusals.len() >= commands.len() {
            self.receipt.lead.get_or_insert(Lead::AllRefused);
        }

        // A question's wait counts only from when it was read, or one an hour would stop its sender's clock.
        // So does any mail's, once he has sent several in one turn.
        let waits = self.game.as_ref().map_or(0, |game| game.state().waits_excused(me));
        let only_asks = !commands.is_empty()
            && commands.iter().all(|it| matches!(it.command, Command::Question(_)));
        let since = if only_asks || waits >= WAITS_IN_A_TURN { self.tx.now } else { self.arrived };
        self.receipt.waiting_since = may_answer.then_some(since);
        if let (Some(game), Some(since)) = (&mut self.game, self.receipt.waiting_since) {
            game.update.excuse_wait(me, since, self.tx.now);
        }

        // A confirmation's ticket serves nothing else, so whatever was done gets a letter of its own.
        let is_apart = has_changed || !self.tried.is_empty();
        let (with_board, without) = match may_answer && (is_apart || !asks) {
            true => self.answers()?,
            false => (None, None),
        };
        if let Some(mut game) = self.game.clone() {
            cases::open_if_repeated(self.tx, &mut game)?;
            let audience = match &with_board {
                Some(receipt) => Audience::TableAnswering(me, receipt),
                None => Audience::TableExcept(me),
            };
            seasons::save_and_advance(self.tx, game, audience)?;
        }
        if let Some(receipt) = without {
            let to = Recipient::member(&self.player).answered();
            self.tx.tell(to, Notice::Answer(Box::new(receipt)));
        }
        if asks {
            if is_apart {
                self.receipt.notes.clear();
            }
            self.ask_to_confirm()?;
        }

        let outcome = match () {
            () if has_changed => Outcome::Done,
            () if !may_answer => Outcome::OverLimit,
            () if asks => Outcome::AskedToConfirm,
            () if self.refusals.is_empty() => Outcome::Answered,
            () => Outcome::Refused,
        };
        let game = self.game.map(|game| game.id).or(self.seen.map(|seen| seen.game));
        let is_private = commands.iter().any(|parsed| parsed.command.is_private());
        let is_suspect =
            matches!(self.trust, Trust::Unverified | Trust::Foreign { is_member: false })
                && !self.unconfirmed.is_empty();
        self.tx.refusals.borrow_mut().extend(self.refusals);
        Ok(Handling { player: Some(me), game, is_private, is_suspect, ..Handling::new(outcome) })
    }
}
