//! Commands about the member himself: new games, leave, addresses, settings, and leaving the club.

use anyhow::Result;

use super::CommandHandler;
use crate::club::arbiters::{self, cases};
use crate::club::evidence::timeouts;
use crate::club::games::{self, Audience, challenge, leave, watching};
use crate::club::members::{self, new_address, settings};
use crate::club::seasons::{self, entries};
use crate::club::secretary::departures;
use crate::club::{
    AccountAction, Alert, Decision, LoadedGame, Note, Notice, PendingAction, Receipt, Recipient,
    Refusal,
};
use crate::ids::{GameId, RequestId};
use crate::store::{AbsenceKind, Membership, Player, RateLimit, passing_over_faults};

/// On one game. They all stand in each turn letter.
const MOST_NOTES: usize = 10;

impl CommandHandler<'_> {
    pub(super) fn act_on_account(&mut self, action: &AccountAction) -> Decision<()> {
        let (tx, me, seed) = (self.tx, self.player.id, &self.reading.seed);
        match action {
            AccountAction::Challenge(words) => {
                self.turn_to(challenge::open(tx, me, words, false, seed)?)
            }
            AccountAction::Seek(words) => self.turn_to(challenge::open(tx, me, words, true, seed)?),
            AccountAction::Sit(game) => self.sit(*game),
            &AccountAction::Watch(game) => {
                let view = watching::begin(tx, &self.player, game)?;
                tx.tell_each([&self.player], &Notice::Watched(view.into()));
                self.did(Note::WatchBegun(game))
            }
            &AccountAction::Unwatch(game) if tx.store.unwatch(game, me)? => {
                self.did(Note::WatchEnded(game))
            }
            &AccountAction::Unwatch(game) => Err(Refusal::NotWatching(game).into()),
            AccountAction::Leave(period) => {
                let note = leave::book(tx, &self.player, period, self.written, self.counts_from)?;
                self.withdraw_time_outs_on_leave()?;
                self.change_leave(note)
            }
            AccountAction::Back => {
                self.change_leave(leave::end(tx.store, me, self.written, self.counts_from)?)
            }
            AccountAction::AddAddress(address) => self.add_address(address, false),
            AccountAction::UseAddress(address) => self.add_address(address, true),
            AccountAction::RemoveAddress(address) => {
                members::remove_address(tx.store, &self.player, address)?;
                self.did(Note::AddressRemoved(address.clone()))
            }
            AccountAction::Set { name, value } => self.set(name.to_lowercase(), value.trim()),
            AccountAction::Secretary(words) => self.write_to_secretary(words),
            AccountAction::MyData if !tx.allows(RateLimit::Export(me))? => {
                Err(Refusal::DataSentLately.into())
            }
            AccountAction::MyData => {
                self.tx.tell_each([&self.player], &Notice::PersonalData);
                self.did(Note::DataSent)
            }
            AccountAction::Entry(request) => self.change_entry(request),
            AccountAction::Stop => Ok(self.leave_club(false)?),
            AccountAction::ForgetMe => Ok(self.leave_club(true)?),
        }
    }

    pub(super) fn rematch(&mut self) -> Decision<()> {
        let (tx, me, seed) = (self.tx, self.player.id, &self.reading.seed);
        let game = challenge::rematch(tx, me, self.seated()?.0.state(), seed)?;
        self.turn_to(game)
    }

    pub(super) fn keep_note(&mut self, text: Option<&str>) -> Decision<()> {
        let (store, me, game) = (self.tx.store, self.player.id, self.seated()?.0.id);
        let Some(text) = text else {
            store.clear_notebook(game, me)?;
            return self.did(Note::NotebookCleared);
        };
        if store.notebook(game, me)?.len() >= MOST_NOTES {
            return Err(Refusal::NotebookFull(MOST_NOTES).into());
        }
        store.add_to_notebook(game, me, text)?;
        self.did(Note::AddedToNotebook)
    }

    fn sit(&mut self, id: GameId) -> Decision<()> {
        self.tx.store.find_game(id)?.ok_or(Refusal::NoSuchTable(id))?;
        if let Some(game) = self.game.as_mut().filter(|game| game.id == id) {
            game.update.take_seat_back(self.player.id).ok_or(Refusal::AlreadyAtTable)?;
            self.answers_with_board = true;
            return Ok(());
        }
        let mut game = LoadedGame::load(self.tx, id)?;
        let is_his = game.state().seat_of(self.player.id).is_some();
        if !is_his && games::rivals(self.tx.store, id)?.contains(&self.player.id) {
            return Err(Refusal::RivalsGame.into());
        }
        game.update.sit(self.player.id, &self.player.name)?;
        self.turn_to(game)
    }

    /// Makes this game the one that the answer is about, unless the mail has business with another.
    fn turn_to(&mut self, mut game: LoadedGame) -> Decision<()> {
        let is_idle = |first: &LoadedGame| !self.needs_its_game && first.update.events.is_empty();
        if self.game.as_ref().is_none_or(is_idle) {
            (self.game, self.answers_with_board) = (Some(game), true);
            return Ok(());
        }
        let (id, tx) = (game.id, self.tx);
        cases::open_if_repeated(tx, &mut game)?;
        let audience = Audience::TableAnswering(self.player.id, &Receipt::default());
        let (saved, notices) = tx.holding_notices(|| seasons::save_and_advance(tx, game, audience));
        saved?;
        // The sender must get this game's board, but his mail is answered by the other letter.
        for (to, notice) in notices {
            tx.tell(Recipient { is_answered: false, ..to }, notice);
        }
        self.did(Note::SeparateLetter(id))
    }

    /// The other players of each game are told, while the sender has just the one answer.
    fn in_every_game(&mut self, work: impl Fn(&mut LoadedGame) -> Result<()>) -> Result<()> {
        // The store does not know yet of a seat that this mail has taken.
        let is_his = |game: &&mut LoadedGame| {
            game.state().is_live() && game.state().seat_of(self.player.id).is_some()
        };
        self.game.as_mut().filter(is_his).map_or(Ok(()), &work)?;
        for id in self.tx.store.games_of(self.player.id, true)? {
            if self.game.as_ref().is_none_or(|game| game.id != id) {
                let mut game = LoadedGame::load(self.tx, id)?;
                work(&mut game)?;
                seasons::save_and_advance(self.tx, game, Audience::TableExcept(self.player.id))?;
            }
        }
        Ok(())
    }

    /// Leave that he asked for in time counts, even if his mail comes to light only after a time-out.
    fn withdraw_time_outs_on_leave(&mut self) -> Result<()> {
        let (tx, me, arrived) = (self.tx, self.player.id, self.counts_from);
        let booked = tx.store.absences(AbsenceKind::Leave, Some(me), arrived)?;
        let withdraw = |game: &mut LoadedGame| {
            let found = timeouts::not_yet_due(tx.store, game, me, arrived)?;
            let found = found.filter(|(it, _)| booked.iter().any(|leave| leave.from < it.due));
            let Some((time_out, log)) = found else { return Ok(false) };
            game.update.withdraw_time_out(&time_out, &log);
            leave::stop_clocks_for_absences(tx.store, game).map(|()| true)
        };
        for id in tx.store.all_games_of(me)? {
            if let Some(game) = self.game.as_mut().filter(|game| game.id == id) {
                withdraw(game)?;
            } else if let Some(mut game) = passing_over_faults(LoadedGame::load(tx, id))?
                && withdraw(&mut game)?
            {
                seasons::save_and_advance(tx, game, Audience::Table)?;
            }
        }
        Ok(())
    }

    fn change_leave(&mut self, note: Note) -> Decision<()> {
        let store = self.tx.store;
        self.in_every_game(|game| leave::stop_clocks_for_absences(store, game))?;
        self.did(note)
    }

    /// The member has confirmed that he wants the address. A new one must still show that it is his.
    fn add_address(&mut self, text: &str, as_main: bool) -> Decision<()> {
        let (tx, me) = (self.tx, self.player.id);
        let address = members::free_address(tx, text, Some(me))?;
        if tx.store.player_at(&address)?.is_none() {
            if !tx.allows(RateLimit::NewAddresses(me))? {
                return Err(Refusal::TooManyAddresses.into());
            }
            let id = RequestId(tx.secret.derive(&self.reading.seed, &address));
            let wanted = PendingAction::Address { player: me, as_main };
            new_address::ask_new_address(tx, id, Recipient::address(&address), wanted)?;
            self.did(Note::AddressAsked(address))
        } else if as_main {
            tx.store.use_address(me, &address)?;
            self.player = tx.store.player(me)?;
            self.did(Note::AddressInUse(address))
        } else {
            self.note(Note::AddressAlreadyHis(address));
            Ok(())
        }
    }

    fn set(&mut self, name: String, value: &str) -> Decision<()> {
        let before = self.player.settings.clone();
        let value = settings::change(self.tx.languages, &mut self.player.settings, &name, value)?;
        self.has_changed |= self.player.settings != before;
        self.tx.store.update_player(&self.player)?;
        self.note(Note::SettingChanged { name, value });
        Ok(())
    }

    fn write_to_secretary(&mut self, words: &str) -> Decision<()> {
        let game = self.game.as_ref().map(|game| game.id);
        let reader = arbiters::confidant(self.tx, self.player.id, game)?;
        // With no confidant, he has agreed that the secretary reads it.
        let reader = reader.or(self.tx.config.secretary()).ok_or(Refusal::NoSecretary)?;
        if !self.tx.allows(RateLimit::ToSecretary(self.player.id))? {
            return Err(Refusal::TooMuchForSecretary.into());
        }
        let notice = Notice::ForSecretary { from: self.player.clone(), game, words: words.into() };
        self.tx.tell(Recipient::address(&reader.address), notice);
        self.did(Note::for_arbiter(self.tx.config, &reader).unwrap_or(Note::SentToSecretary))
    }

    fn leave_club(&mut self, is_forgotten: bool) -> Result<()> {
        let (store, me, before) = (self.tx.store, self.player.id, self.player.clone());
        if is_forgotten {
            self.player = departures::disguise(self.tx, &self.player)?;
        } else {
            if self.player.membership == Membership::Suspended {
                store.note_left_suspended(me)?;
            }
            self.player.membership = Membership::Left;
            store.update_player(&self.player)?;
        }
        entries::remove_everywhere(self.tx, me)?;
        self.in_every_game(|game| {
            game.update.give_up(me);
            Ok(())
        })?;
        if is_forgotten {
            let erasure = departures::erase(self.tx, &before)?;
            Alert::Forgotten(Box::new(erasure)).raise(self.tx);
            self.tx.untell(me);
        }
        let Player { name, settings, .. } = before;
        let farewell =
            Notice::Farewell { name, is_forgotten, receipt: Box::new(self.receipt.clone()) };
        // The farewell still has the language and the time zone that are now erased.
        let reader = Player { settings, ..self.player.clone() };
        self.tx.tell(Recipient::member(&reader).answered(), farewell);
        (self.has_changed, self.has_left) = (true, true);
        Ok(())
    }
}
