//! The facts that a time-out is judged on.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::{GameId, LetterId, PlayerId, RequestId};
use crate::time::Time;

impl Store {
    /// Since when the player has needed a letter that has not gone, about this game or about none.
    pub fn needed_since(&self, player: PlayerId, game: GameId) -> Result<Option<Time>> {
        let sql = "SELECT min(needed_since) FROM letters INDEXED BY letters_needed
                   WHERE status = 'waiting' AND needed_since IS NOT NULL AND player = ?
                       AND coalesce(game = ?, true)";
        Ok(self.value(sql, params![player, game])?.flatten())
    }

    /// When the first letter with this ticket went. Its Message-ID begins with the ticket.
    pub fn first_sent_with_ticket(&self, ticket: &str) -> Result<Option<Time>> {
        let sql = "SELECT min(sent_at) FROM letters INDEXED BY letters_by_message_id
                   WHERE message_id > ?1 || '.' AND message_id < ?1 || '/'";
        Ok(self.value(sql, [ticket])?.flatten())
    }

    /// Whether the last letter to that address that is no longer waiting failed or bounced.
    pub fn last_letter_failed(&self, address: &str) -> Result<bool> {
        let sql = "SELECT status <> 'sent' FROM letters
                   WHERE recipient = ? AND status IN ('sent', 'failed', 'bounced') ORDER BY id DESC LIMIT 1";
        self.is_so(sql, [address])
    }

    pub fn has_delayed_letter(&self, game: GameId, player: PlayerId, since: Time) -> Result<bool> {
        let sql =
            "SELECT 1 FROM letters WHERE game = ? AND player = ? AND is_delayed AND queued_at >= ?";
        self.is_so(sql, params![game, player, since])
    }

    pub fn mark_delayed(&self, id: LetterId) -> Result<()> {
        self.run("UPDATE letters SET is_delayed = true WHERE id = ?", [id])
    }

    pub fn has_waiting_probe(&self) -> Result<bool> {
        let sql = "SELECT 1 FROM letters INDEXED BY letters_waiting
                   WHERE status = 'waiting' AND purpose = 'probe' LIMIT 1";
        self.is_so(sql, [])
    }

    pub fn has_lapse_between(&self, from: Time, until: Time) -> Result<bool> {
        let sql = "SELECT 1 FROM games WHERE lapse_at >= ? AND lapse_at < ? LIMIT 1";
        self.is_so(sql, [from, until])
    }

    /// The letter that puts this request has only now gone.
    pub fn set_request_asked(&self, id: RequestId, at: Time) -> Result<()> {
        self.run("UPDATE requests SET asked_at = ? WHERE id = ? AND is_open", params![at, id])
    }
}
