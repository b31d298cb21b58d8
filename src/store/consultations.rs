//! What has been asked of the computer by mail, and waits for it.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use crate::ids::GameId;

impl Store {
    /// Asking twice gets one answer.
    pub fn add_consultation(&self, game: GameId, wanted: &impl Serialize) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO consultations (game, wanted) VALUES (?, ?)";
        self.run(sql, params![game, serde_json::to_string(wanted)?])
    }

    pub fn first_consultation<T: DeserializeOwned>(&self, game: GameId) -> Result<Option<T>> {
        let sql = "SELECT wanted FROM consultations WHERE game = ? ORDER BY id LIMIT 1";
        Ok(self.value(sql, [game])?.map(|it: String| serde_json::from_str(&it)).transpose()?)
    }

    /// Returns whether it was still waiting.
    pub fn take_consultation(&self, game: GameId, wanted: &impl Serialize) -> Result<bool> {
        let sql = "DELETE FROM consultations WHERE game = ? AND wanted = ?";
        Ok(self.change(sql, params![game, serde_json::to_string(wanted)?])? > 0)
    }
}
