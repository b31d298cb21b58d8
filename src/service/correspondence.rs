//! Addressing a letter, signing its ticket and putting it in the outbox. Also the caps on writing.

use anyhow::Result;
use serde_json::json;

use super::{Desk, LoadedGame, random};
use crate::game::{DAY, HOUR, Seconds, later};
use crate::mail::tickets::{NOBODY, Scope, Ticket};
use crate::store::{Checkpoint, GameId, LetterFormat, NewLetter, Player, RateLimit};
use crate::wording::{Draft, Envelope};

const ALERTS_A_DAY: u32 = 20;

/// Who a letter goes to, and what its ticket allows.
#[derive(Clone, Copy)]
pub struct To<'a> {
    pub player: Option<&'a Player>,
    pub address: &'a str,
    pub scope: Option<Scope>,
    /// The game whose letters it goes in order with, and that game's uid.
    pub game: Option<(GameId, u32)>,
    pub calls_turn: Option<u32>,
    /// The Message-ID of the mail that it answers.
    pub answers: Option<&'a str>,
}

impl<'a> To<'a> {
    /// Someone who is not written to as a member, with no ticket.
    pub fn address(address: &'a str) -> Self {
        Self { player: None, address, scope: None, game: None, calls_turn: None, answers: None }
    }

    pub fn member(player: &'a Player) -> Self {
        Self { player: Some(player), scope: Some(Scope::Club), ..Self::address(&player.address) }
    }

    /// With a ticket for the board as it now stands.
    pub fn seated(player: &'a Player, open: &LoadedGame) -> Self {
        let table = open.state();
        let is_awaited =
            table.awaited().into_iter().any(|seat| table.player(seat) == Some(player.id));
        Self {
            scope: Some(Scope::Game { uid: open.uid, stamp: table.stamp(), offers: table.offers }),
            game: Some((open.id, open.uid)),
            calls_turn: is_awaited.then_some(table.turn.serial),
            ..Self::member(player)
        }
    }

    pub fn answering(self, answers: Option<&'a str>) -> Self {
        Self { answers, ..self }
    }
}

impl Desk<'_> {
    pub(super) fn write_letter(&self, to: To, draft: &Draft) -> Result<()> {
        // After a restore, old mail is handled again, and has already had its answers.
        if to.address.is_empty() || self.store.mark(Checkpoint::Recovering)?.is_some() {
            return Ok(());
        }
        let (config, (holder, epoch)) =
            (&self.club.config, to.player.map_or((NOBODY, 0), |player| (player.uid, player.epoch)));
        let ticket = to.scope.map(|scope| self.club.signet.sign(Ticket { holder, scope }, epoch));
        let envelope = Envelope {
            club: &config.name,
            club_address: &config.address,
            plus_addressing: config.plus_addressing,
            name: to.player.map(|player| player.name.as_str()),
            address: to.address,
            ticket: ticket.as_deref(),
            thread: to.game.map(|(_, uid)| uid),
            answers: to.answers,
            nonce: random(),
            date: self.now,
            html: to.player.is_none_or(|player| player.settings.format == LetterFormat::Html),
            to_member: to.player.is_some_and(Player::is_member),
        };
        let printed = self.club.press.print(draft, &envelope)?;
        let letter = NewLetter {
            recipient: to.address,
            player: to.player.map(|player| player.id),
            game: to.game.map(|(id, _)| id),
            calls_turn: to.calls_turn,
            message_id: &printed.message_id,
            subject: &draft.subject,
            text: &printed.text,
            raw: &printed.raw,
        };
        self.store.add_letter(&letter, self.now)
    }

    /// A letter of plain paragraphs.
    pub(super) fn write_notes(&self, to: To, subject: &str, notes: &[String]) -> Result<()> {
        self.write_letter(to, &Draft::club("answer", subject, json!({ "notes": notes })))
    }

    /// Counts one more, unless `most` have been counted within `period`.
    pub(super) fn within_cap(
        &self,
        kind: RateLimit,
        who: &str,
        most: u32,
        period: Seconds,
    ) -> Result<bool> {
        // Mail handled again after a restore comes all at once, and writes no letters.
        if self.store.mark(Checkpoint::Recovering)?.is_some() {
            return Ok(true);
        }
        let is_within = self.store.tally(kind, who, later(self.now, -period))? < most;
        if is_within {
            self.store.add_tally(kind, who, self.now)?;
        }
        Ok(is_within)
    }

    /// So that no loop with another robot can run.
    pub(super) fn may_answer(&self, address: &str, kind: RateLimit) -> Result<bool> {
        self.within_cap(kind, address, if kind == RateLimit::Unticketed { 10 } else { 60 }, HOUR)
    }

    /// Logs it, and tells the operator: once a day for each `topic`, and not too often in all.
    pub(super) fn alert(&self, topic: &str, subject: &str, notes: &[String]) -> Result<()> {
        if !self.within_cap(RateLimit::Alert, topic, 1, DAY)? {
            return Ok(());
        }
        tracing::warn!(
            "{}",
            crate::wording::one_line(notes.first().map_or(subject, String::as_str))
        );
        match &self.club.config.operator {
            Some(operator) if self.within_cap(RateLimit::Alert, "", ALERTS_A_DAY, DAY)? => self
                .write_letter(
                    To::address(operator),
                    &Draft::club("alert", subject, json!({ "notes": notes })),
                ),
            _ => Ok(()),
        }
    }
}
