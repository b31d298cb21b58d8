//! What a restore needs to keep and to look up while it rebuilds the club.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{MailRow, Store, json};
use crate::ids::{GameId, MailId};
use crate::time::Time;

impl Store {
    pub fn recovery_facts<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        self.one("SELECT facts FROM recovery", [], |row| json(row, 0))
    }

    pub fn set_recovery_facts(&self, facts: &impl Serialize) -> Result<()> {
        self.run("REPLACE INTO recovery VALUES (1, ?)", [serde_json::to_string(facts)?]).map(drop)
    }

    pub fn clear_recovery_facts(&self) -> Result<()> {
        self.run("DELETE FROM recovery", []).map(drop)
    }

    /// Keeps a number from every game but the one with this uid. The first word on each stands.
    pub fn reserve_number(&self, number: GameId, uid: Option<u32>) -> Result<()> {
        let sql = "INSERT INTO reserved_numbers SELECT ?1, ?2
                   WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1 OR uid = ?2)
                     AND NOT EXISTS (SELECT 1 FROM reserved_numbers WHERE uid = ?2)
                   ON CONFLICT (number) DO UPDATE SET uid = coalesce(uid, ?2)";
        self.run(sql, params![number, uid]).map(drop)
    }

    pub fn is_reserved(&self, number: GameId) -> Result<bool> {
        Ok(self.count("SELECT count(*) FROM reserved_numbers WHERE number = ?", [number])? > 0)
    }

    /// The number that a new game had before a restore, or else the next that no game has had.
    pub(super) fn number_for(&self, uid: u32) -> Result<GameId> {
        let sql = "SELECT number FROM reserved_numbers WHERE uid = ?";
        if let Some(number) = self.one(sql, [uid], |row| row.get(0))? {
            return Ok(number);
        }
        let mut number = GameId(self.last_game_id()?.0 + 1);
        while self.is_reserved(number)? {
            number.0 += 1;
        }
        Ok(number)
    }

    pub fn last_game_id(&self) -> Result<GameId> {
        Ok(GameId(self.count("SELECT coalesce(max(id), 0) FROM games", [])?.into()))
    }

    /// The same, from another table.
    pub fn last_game_in_logs(&self) -> Result<GameId> {
        Ok(GameId(self.count("SELECT coalesce(max(game), 0) FROM events", [])?.into()))
    }

    /// Marks how far the logs of all games have come.
    pub fn last_event_id(&self) -> Result<u32> {
        self.count("SELECT coalesce(max(id), 0) FROM events", [])
    }

    pub fn games_changed_after(&self, event: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT DISTINCT game FROM events NOT INDEXED WHERE id > ? ORDER BY game";
        self.all(sql, [event], |row| row.get(0))
    }

    pub fn mail_digest(&self, id: MailId) -> Result<Option<[u8; 32]>> {
        self.one("SELECT digest FROM mail WHERE id = ?", [id], |row| row.get(0))
    }

    pub fn mail_with_digest(&self, digest: &[u8; 32]) -> Result<Option<MailRow>> {
        Ok(self.mail_where("digest = ?", [digest])?.pop())
    }

    pub fn is_junk(&self, id: MailId) -> Result<bool> {
        Ok(self.count("SELECT is_junk FROM mail WHERE id = ?", [id])? > 0)
    }

    pub fn mail_handled_as(&self, outcome: &str, since: Time) -> Result<Vec<MailRow>> {
        self.mail_where("outcome = ? AND handled_at >= ?", params![outcome, since])
    }
}
