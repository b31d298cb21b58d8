//! Commands that act in a game.

use super::CommandHandler;
use crate::chess::notation;
use crate::chess::rules::{Move, Seat};
use crate::club::arbiters::cases;
use crate::club::evidence::timeouts;
use crate::club::{Decision, GameAction, LateMail, Lead, Note, Refusal, Trust};
use crate::game::{ConditionStep, Event, GameRefusal, GameUpdate, LogEntry, MetaCommand, Offer};
use crate::store::{Grounds, RateLimit};

impl CommandHandler<'_> {
    pub(super) fn act_in_game(&mut self, action: &GameAction) -> Decision<()> {
        let (tx, me, arrived) = (self.tx, self.player.id, self.counts_from);
        match action {
            GameAction::Move(text) => self.play(text),
            GameAction::Resign => self.at_his_seat(GameUpdate::resign),
            GameAction::Draw => self.at_his_seat(GameUpdate::draw),
            GameAction::AcceptDraw => self.at_his_seat(GameUpdate::accept_draw),
            GameAction::ClaimDraw => self.at_his_seat(GameUpdate::claim_draw),
            GameAction::DeclineDraw => {
                self.at_his_seat(|game, seat| game.decline_offer(seat, Offer::Draw))
            }
            GameAction::DeclineUndo => {
                self.at_his_seat(|game, seat| game.decline_offer(seat, Offer::Undo))
            }
            GameAction::Decline | GameAction::No => self.decline(),
            GameAction::Yes | GameAction::YesAndPassOn => self.agree(),
            GameAction::Undo(named) => self.undo(named.as_deref()),
            GameAction::Give { seat: to, days } => {
                self.at_his_seat(|game, seat| game.give_time(seat, to.as_deref(), *days))
            }
            GameAction::Say(text) => self.say(None, text),
            GameAction::Tell { seat, text } => self.say(Some(seat), text),
            GameAction::Note(text) => self.keep_note(text.as_deref()),
            GameAction::If(steps) => self.keep_condition(steps),
            GameAction::Cancel => match self.seated()?.0.update.plans.cancel(me) {
                0 => Err(Refusal::NoConditions.into()),
                _ => self.did(Note::ConditionsCleared),
            },
            // These two are open to a player who has lost his seat, since that may be what he objects to.
            GameAction::Dispute(reason) => {
                let game = self.game.as_mut().ok_or(Refusal::NoSeat)?;
                cases::dispute(tx, game, me, reason, arrived)?;
                self.did(Note::DisputeSent { is_private: self.arbiters_as_players("")?.is_empty() })
            }
            GameAction::Appeal(reason) => {
                let game = self.game.as_mut().ok_or(Refusal::NoSeat)?;
                cases::appeal(tx, game, me, reason, arrived)?;
                self.did(Note::AppealSent)
            }
            GameAction::Propose(ways) => self.negotiate(MetaCommand::Propose(ways.clone())),
            GameAction::Pass => self.negotiate(MetaCommand::Pass),
            GameAction::Vote(words) => self.negotiate(MetaCommand::Vote(words.clone())),
            GameAction::Assign(pairs) => self.negotiate(MetaCommand::Assign(pairs.clone())),
            GameAction::Usual => self.negotiate(MetaCommand::Usual),
            GameAction::Rematch => self.rematch(),
        }
    }

    fn at_his_seat(
        &mut self,
        work: impl FnOnce(&mut GameUpdate, Seat) -> Result<(), GameRefusal>,
    ) -> Decision<()> {
        let (game, seat) = self.seated()?;
        Ok(work(&mut game.update, seat)?)
    }

    /// The move, if it is the sender's turn, the ticket is this turn's, and the move is legal.
    pub(super) fn checked_move(&mut self, text: &str) -> Result<(Seat, Move), Refusal> {
        let (seen, notation) = (self.seen(), self.player.settings.notation);
        let (game, seat) = self.seated()?;
        let checked = match seen {
            Some(seen) if seen.version != game.state().version() && game.state().is_live() => {
                Err(Refusal::OldBoard)
            }
            _ => game.update.read_move(seat, text, notation).map_err(Into::into),
        };
        if checked.is_err() {
            self.receipt.lead = Some(Lead::NotPlayed);
        }
        Ok((seat, checked?))
    }

    fn play(&mut self, text: &str) -> Decision<()> {
        let (arrived, me) = (self.counts_from, self.player.id);
        self.withdraw_time_out(text)?;
        if let Some(game) = &mut self.game {
            timeouts::excuse_open_waits(self.tx, game, me, arrived)?;
            if let Some(seat) = game.state().seat_of(me) {
                timeouts::forfeit_if_late(self.tx, game, seat, arrived)?;
            }
            if let Some(seat) = game.update.seat_lost_by(me) {
                return self.keep_late_move(seat, text);
            }
        }
        let (seat, chosen) = self.checked_move(text)?;
        self.seated()?.0.update.play(seat, chosen, arrived);
        Ok(())
    }

    /// A legal move that arrived in time stands, even if it comes to light only after the time-out.
    fn withdraw_time_out(&mut self, text: &str) -> Decision<()> {
        let (store, seen, player) = (self.tx.store, self.seen(), &self.player);
        let Some(game) = &mut self.game else { return Ok(()) };
        let found = timeouts::not_yet_due(store, game, player.id, self.counts_from)?;
        let Some((time_out, log)) = found else { return Ok(()) };
        let (before, rules) = (&time_out.before, &game.update.rules);
        if seen.is_some_and(|seen| seen.version == before.version())
            && notation::read(rules, &before.board, text, player.settings.notation).is_ok()
        {
            game.update.withdraw_time_out(&time_out, &log);
        }
        Ok(())
    }

    fn keep_late_move(&mut self, seat: Seat, text: &str) -> Decision<()> {
        let is_his = |it: &LogEntry| it.event == Event::LateMove { seat };
        if let Some(game) = &mut self.game
            && !(game.state().late_move_seen && self.tx.store.log(game.id)?.iter().any(is_his))
        {
            game.update.record(Event::LateMove { seat });
            let mail = LateMail {
                is_confirmation: self.trust == Trust::Confirmed,
                claimed: self.reading.claimed,
                arrived: self.arrived,
                trail: self.reading.trail.clone(),
            };
            cases::open(self.tx, game, Some(self.player.id), Grounds::LateMove, text, Some(mail))?;
        }
        self.receipt.lead = Some(Lead::NotPlayed);
        Err(Refusal::LateMove.into())
    }

    fn decline(&mut self) -> Decision<()> {
        let me = self.player.id;
        let (game, seat) = self.seated()?;
        game.update.decline(seat)?;
        let has_left = game.state().seat_of(me).is_none().then_some(Note::LeftTable(game.id));
        self.receipt.notes.extend(has_left);
        Ok(())
    }

    /// Consent must be to what is on offer now, not to something that has since lapsed.
    fn check_offers_seen(&mut self) -> Result<(), Refusal> {
        let seen = self.seen().map(|seen| seen.offers);
        (seen == Some(self.seated()?.0.state().offers)).then_some(()).ok_or(Refusal::OldOffers)
    }

    fn agree(&mut self) -> Decision<()> {
        self.check_offers_seen()?;
        let store = self.tx.store;
        let line = self.seated()?.0.line(store)?;
        self.at_his_seat(|game, seat| game.agree(seat, &line))
    }

    fn undo(&mut self, named: Option<&str>) -> Decision<()> {
        if named.is_none() && self.seated()?.0.state().undo.is_some() {
            self.check_offers_seen()?;
        }
        let (store, notation) = (self.tx.store, self.player.settings.notation);
        let line = self.seated()?.0.line(store)?;
        self.at_his_seat(|game, seat| game.undo(seat, named, notation, &line))
    }

    fn negotiate(&mut self, command: MetaCommand) -> Decision<()> {
        let seen = self.seen().map(|seen| seen.version);
        let (game, seat) = self.seated()?;
        if game.update.negotiation().is_some() && seen != Some(game.state().version()) {
            return Err(Refusal::OldQuestion.into());
        }
        Ok(game.update.negotiate(seat, &command)?)
    }

    fn say(&mut self, to: Option<&str>, text: &str) -> Decision<()> {
        let (tx, me) = (self.tx, self.player.id);
        let (game, seat) = self.seated()?;
        game.update.may_talk(to.is_some())?;
        let to = to.map(|name| game.update.seat_named(name)).transpose()?;
        if !tx.allows(RateLimit::Talk(me))? {
            return Err(Refusal::TooMuchTalk.into());
        }
        game.update.record(Event::Said { seat, to, words: tx.store.add_words(Some(me), text)? });
        Ok(())
    }

    fn keep_condition(&mut self, steps: &[ConditionStep]) -> Decision<()> {
        let (store, me, notation, seen) =
            (self.tx.store, self.player.id, self.player.settings.notation, self.seen());
        self.seated()?;
        if self.receipt.lead == Some(Lead::NotPlayed) {
            return Err(Refusal::FollowsUnplayedMove.into());
        }
        let (game, _) = self.seated()?;
        let (line, version) = (game.line(store)?, seen.ok_or(GameRefusal::NotBegun)?.version);
        let kept = game.update.plan(me, steps.to_vec(), notation, version, &line)?;
        self.did(Note::ConditionKept(kept))
    }
}
