//! What an arbiter has been shown by mail, and has yet to say yes to. He has one such in a game.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, json};
use crate::ids::GameId;
use crate::time::Time;

impl Store {
    pub fn set_proposal(
        &self,
        game: GameId,
        arbiter: &str,
        proposal: &impl Serialize,
        now: Time,
    ) -> Result<()> {
        let values = params![game, arbiter, now, serde_json::to_string(proposal)?];
        self.run("INSERT OR REPLACE INTO proposals VALUES (?, ?, ?, ?)", values).map(drop)
    }

    /// None if it was made before `since`.
    pub fn proposal<P: DeserializeOwned>(
        &self,
        game: GameId,
        arbiter: &str,
        since: Time,
    ) -> Result<Option<P>> {
        let sql = "SELECT proposal FROM proposals WHERE game = ? AND arbiter = ? AND asked_at >= ?";
        self.one(sql, params![game, arbiter, since], |row| json(row, 0))
    }

    pub fn drop_proposal(&self, game: GameId, arbiter: &str) -> Result<()> {
        let sql = "DELETE FROM proposals WHERE game = ? AND arbiter = ?";
        self.run(sql, params![game, arbiter]).map(drop)
    }
}
