//! Asking a member to confirm his commands, and acting on his answer.

use anyhow::Result;

use super::CommandHandler;
use crate::chess::notation::{self, Notation};
use crate::club::{
    AccountAction, Alert, BoardSeen, Command, Confirmation, Decision, Doubt, GameAction, Lead,
    LoadedGame, Note, Notice, ParsedCommand, PendingAction, PendingRequest, Receipt, Recipient,
    RequestOrigin, Risk, Trust, members, refusal_of,
};
use crate::store::Request;
use crate::text::address::same_address;

impl CommandHandler<'_> {
    pub(super) fn needs_confirming(&self, parsed: &ParsedCommand) -> bool {
        let command = &parsed.command;
        match self.trust {
            Trust::Confirmed => false,
            Trust::Unverified | Trust::Unticketed | Trust::Foreign { .. } => true,
            Trust::Ticketed => {
                let wants_to_look = self.player.settings.confirm && command.is_move();
                // Conditions and claims start from the board after the move, so they wait with it.
                let follows_a_move = (matches!(command, Command::Game(GameAction::If(_)))
                    || command.may_claim())
                    && self.proposed.is_some();
                let lacks_ticket = command.is_about_a_game() && self.seen().is_none();
                parsed.doubt.is_some()
                    || command.risk().is_some()
                    || wants_to_look
                    || follows_a_move
                    || lacks_ticket
            }
        }
    }

    /// A yes in reply to a later letter may be meant for a question that is still open, so it takes no draw by itself.
    pub(super) fn doubt_stray_yes(&self, commands: &mut [ParsedCommand]) -> Result<()> {
        let is_offered = |game: &&LoadedGame| game.state().offers_draw_to(self.player.id);
        let yes = commands.iter_mut().find(|it| it.command.is_yes());
        let Some((game, yes)) = self.game.as_ref().filter(is_offered).zip(yes) else {
            return Ok(());
        };
        let asks_otherwise = |request: &PendingRequest| {
            !request.has_expired(self.arrived)
                && request
                    .commands_on(game)
                    .is_some_and(|asked| !asked.iter().any(|it| it.command.may_take_a_draw()))
        };
        if self.tx.store.open_requests_to(&self.player.address)?.iter().any(asks_otherwise) {
            yes.doubt.get_or_insert(Doubt::OpenQuestion);
        }
        Ok(())
    }

    /// Keeps a command to be confirmed, unless it is plain already that it could not be done.
    pub(super) fn put_aside(&mut self, parsed: &ParsedCommand) -> Decision<()> {
        let (mut parsed, me) = (parsed.clone(), self.player.id);
        // A move for a lost seat cannot be played, but once it is confirmed it goes to the arbiter.
        let has_lost_his_seat =
            self.game.as_ref().is_some_and(|game| game.update.seat_lost_by(me).is_some());
        if let Some(text) = parsed.command.as_move().filter(|_| !has_lost_his_seat) {
            let (_, chosen) = self.checked_move(text)?;
            let update = &self.seated()?.0.update;
            let plain = notation::plain(&update.rules, chosen);
            parsed.line = notation::long(&update.rules, &update.state.board, chosen);
            self.proposed =
                Some(update.preview(std::slice::from_ref(&plain), Default::default())?.state);
            parsed.command = GameAction::Move(plain).into();
        } else if parsed.command == GameAction::Resign.into() {
            let (game, seat) = self.seated()?;
            game.update.may_resign(seat)?;
        } else if parsed.command.is_yes() {
            let (game, seat) = self.seated()?;
            game.update.may_agree(seat)?;
        } else if let Command::Account(
            AccountAction::AddAddress(address) | AccountAction::UseAddress(address),
        ) = &parsed.command
        {
            members::free_address(self.tx, address, Some(me))?;
        } else if let Command::Account(AccountAction::Entry(request)) = &mut parsed.command {
            // His yes is for this season, whichever others are open by then.
            let season = self.season_for(request)?;
            request.asker.take_if(|_| request.season != Some(season.uid));
            (request.name, request.season) = (None, Some(season.uid));
            self.note(Note::EntryMeant(season.name));
        }
        self.unconfirmed.push(parsed);
        Ok(())
    }

    pub(super) fn ask_to_confirm(&self) -> Result<()> {
        // A question about his own words stays in the thread of the game where he wrote them.
        let is_about_a_game = self.unconfirmed.iter().any(|parsed| {
            parsed.command.is_about_a_game() || (parsed.doubt.is_some() && self.seen().is_some())
        });
        let game = self.game.as_ref().filter(|_| is_about_a_game);
        let seen = game.map(|game| self.seen().unwrap_or(BoardSeen::of(game.id, game.state())));
        let request = self.asks_again.clone().unwrap_or_else(|| Request {
            id: self.reading.request_id(self.tx),
            player: Some(self.player.id),
            address: self.player.address.clone(),
            game: game.map(|game| game.id),
            arrived: self.counts_from,
            asked: self.tx.now,
            is_open: true,
            wanted: PendingAction::Commands {
                commands: self.unconfirmed.clone(),
                seen,
                words: self.words.clone(),
            },
        });
        self.tx.store.add_request(&request)?;
        let lacks_ticket = (self.trust == Trust::Unticketed && !self.reading.has_ticket)
            || (game.is_some() && self.seen().is_none());
        let origin = match self.trust {
            Trust::Foreign { is_member: true } => RequestOrigin::AnotherMember,
            Trust::Foreign { is_member: false } => {
                RequestOrigin::UnknownAddress(self.reading.from.clone())
            }
            Trust::Unverified => RequestOrigin::Unverified,
            Trust::Ticketed | Trust::Unticketed | Trust::Confirmed => RequestOrigin::Member,
        };
        let mut receipt = Receipt { preview: self.proposed.clone(), ..self.receipt.clone() };
        receipt.notes.extend(self.unconfirmed.iter().filter_map(|it| self.did_you_mean(it)));
        let confirmation = Confirmation {
            request: request.id,
            asked_at: request.asked,
            commands: self.unconfirmed.clone(),
            origin,
            words: self.words.clone(),
            may_talk: game.is_some_and(|game| game.update.may_talk(false).is_ok()),
            is_put_again: self.asks_again.is_some(),
            lacks_ticket: lacks_ticket && self.asks_again.is_none(),
            game: game.map(|game| game.view(self.tx.store)).transpose()?,
            receipt,
        };
        let to = Recipient::member(&self.player).answered();
        self.tx.tell(to, Notice::Confirm(Box::new(confirmation)));
        Ok(())
    }

    fn did_you_mean(&self, parsed: &ParsedCommand) -> Option<Note> {
        let is_move = parsed.command.is_move();
        let record = self.proposed.as_ref().and_then(|state| state.recent.last());
        let forms = record.and_then(|record| record.written.as_ref()).filter(|_| is_move);
        // The list below the question has the long form.
        let chosen = Some(self.player.settings.notation).filter(|&it| it != Notation::Long);
        let meant = forms.map(|forms| forms.shown(chosen.unwrap_or(Notation::Short)));
        let meant = meant.unwrap_or_else(|| parsed.line.clone());
        Some(Note::DidYouMean { meant, is_move, doubt: parsed.doubt? })
    }

    fn adds_the_sender(&self, parsed: &ParsedCommand) -> bool {
        matches!(&parsed.command, Command::Account(AccountAction::AddAddress(address))
            if same_address(address, &self.reading.from))
    }

    /// A yes with the request's own ticket shows that its sender reads the member's letters, wherever he writes from.
    /// If the request was to add his address, that is done. If not, the commands to ask about next are returned.
    fn offer_address(
        &mut self,
        request: &PendingRequest,
        asked: &[ParsedCommand],
    ) -> Result<Option<Vec<ParsedCommand>>> {
        let (tx, address) = (self.tx, self.reading.from.clone());
        let name = self.player.name.clone();
        Alert::OtherAddress { name, address: address.clone() }.raise(tx);
        if asked.iter().any(|it| self.adds_the_sender(it)) {
            tx.store.add_address(self.player.id, &address)?;
            self.note(Note::AddressAdded(address));
            return Ok(None);
        }
        tx.store.close_request(request.id)?;
        // Only the first offer keeps the time, or a run of new addresses would hold off a time-out for ever.
        let is_first = asked.iter().all(|it| it.command.risk() != Some(Risk::ChangingAddress));
        if is_first && self.arrived <= request.in_time_until() {
            self.counts_from = request.arrived;
        }
        let line = format!("address add {address}");
        let command = AccountAction::AddAddress(address.clone());
        let offer = ParsedCommand { game: None, line, command: command.into(), doubt: None };
        self.note(Note::AddressOffered(address));
        Ok(Some(asked.iter().cloned().chain([offer]).collect()))
    }

    /// Deals with a reply to a letter that asked for confirmation, and returns the commands to go on
    /// with. That letter's ticket serves for its request and nothing else.
    pub(super) fn answer_request(
        &mut self,
        mut request: PendingRequest,
    ) -> Result<Vec<ParsedCommand>> {
        let PendingAction::Commands { commands: mut asked, seen, mut words } =
            request.wanted.clone()
        else {
            return Ok(Vec::new());
        };
        let mut is_from_member = self.trust == Trust::Ticketed;
        let (mut said, notation) = (self.reading.commands.clone(), self.player.settings.notation);
        // The question offers this setting, so its ticket serves for that too.
        for setting in said.extract_if(.., |it| is_from_member && it.command.sets_chat()) {
            if let Err(refusal) = refusal_of(self.carry_out(&setting))? {
                self.refuse(None, refusal);
            }
        }
        let game = request.game.map(|game| LoadedGame::load(self.tx, game)).transpose()?;
        // A move waits in plain form, and the member may write it again in any other.
        let as_kept = |command: &Command| {
            let update = &game.as_ref()?.update;
            let read =
                notation::read(&update.rules, &update.state.board, command.as_move()?, notation)
                    .ok()?;
            Some(GameAction::Move(notation::plain(&update.rules, read)).into())
        };
        let agrees = |command: &Command| {
            let kept = as_kept(command).unwrap_or_else(|| command.clone());
            command.is_yes() || asked.iter().any(|asked| asked.command == kept)
        };
        // A question about his yes is itself the one more that he is asked.
        let repeats_yes = asked.iter().all(|it| it.command.is_yes())
            && said.iter().any(|it| it.is_clear() && agrees(&it.command));
        let says_yes = match is_from_member {
            true => repeats_yes || self.reading.agrees(self.tx, request.id, agrees)?,
            false => self.reading.says(agrees),
        };
        let says_no = self.reading.says(Command::is_no);
        let says_more = said.iter().any(|parsed| !agrees(&parsed.command));
        self.seen = seen;
        if is_from_member {
            self.trust = Trust::Unticketed;
        }

        // "Yes, d4" to a question about e4 is no yes to that, and nor is it to one about resigning.
        let has_other_move =
            asked.iter().any(|it| it.command.is_move() || it.command.is_grave(true))
                && said.iter().any(|it| it.command.is_move() && !agrees(&it.command));
        let is_unsure = |it: &ParsedCommand| it.doubt.is_some() && agrees(&it.command);
        if (has_other_move && !says_no) || !(says_yes || says_no || said.iter().all(is_unsure)) {
            return Ok(said.iter().filter(|it| !it.command.is_yes()).cloned().collect());
        }
        if !request.is_open || request.has_expired(self.arrived) {
            self.receipt.lead = Some(Lead::RequestClosed);
            return Ok(Vec::new());
        }
        let is_elsewhere = self.trust == Trust::Foreign { is_member: false };
        if is_elsewhere && says_yes && !says_no && !self.reading.failed_dmarc {
            if let Some(commands) = self.offer_address(&request, &asked)? {
                return Ok(commands);
            }
            asked.retain(|it| !self.adds_the_sender(it));
            (is_from_member, self.has_changed) = (true, true);
        }
        if !is_from_member || says_yes == says_no {
            // The same request is put again. With a new one each time, a time-out could be held off for ever.
            if is_from_member {
                words.add_unknown(self.words.unknown.drain(..));
            }
            let (commands, kept) = (asked.clone(), words.clone());
            request.wanted = PendingAction::Commands { commands, seen, words: kept };
            (self.asks_again, self.words) = (Some(request), words);
            if self.trust == Trust::Unverified {
                let (name, address) = (self.player.name.clone(), self.reading.from.clone());
                Alert::FailsDmarc { name, address }.raise(self.tx);
                self.note(Note::AnswerFailedDmarc);
            } else if !self.has_changed {
                self.note(Note::NeitherYesNorNo);
            }
            return Ok(asked);
        }
        self.tx.store.close_request(request.id)?;
        if says_no {
            let instead: Vec<_> =
                said.iter().filter(|parsed| !parsed.command.is_no()).cloned().collect();
            if instead.is_empty() {
                (self.receipt.lead, self.has_changed) = (Some(Lead::RequestDeclined), true);
            }
            return Ok(instead);
        }
        if self.arrived <= request.in_time_until() {
            self.counts_from = request.arrived;
        }
        self.written = request.arrived;
        words.learn(self.tx, self.player.id)?;
        self.passes_talk = said.iter().any(|it| it.command == GameAction::YesAndPassOn.into());
        (self.trust, self.words) = (Trust::Confirmed, words);
        if says_more {
            self.note(Note::OtherLinesIgnored);
        }
        Ok(asked)
    }
}
