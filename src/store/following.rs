//! The games that a member watches, and his notes on those that he plays.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::{GameId, PlayerId};

impl Store {
    pub fn watch(&self, game: GameId, player: PlayerId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO watchers VALUES (?, ?)", params![game, player])
    }

    /// False if he was not watching it.
    pub fn unwatch(&self, game: GameId, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM watchers WHERE game = ? AND player = ?";
        Ok(self.change(sql, params![game, player])? > 0)
    }

    pub fn watchers(&self, game: GameId) -> Result<Vec<PlayerId>> {
        self.column("SELECT player FROM watchers WHERE game = ?", [game])
    }

    pub fn watched_by(&self, player: PlayerId) -> Result<Vec<GameId>> {
        self.column("SELECT game FROM watchers WHERE player = ?", [player])
    }

    /// The oldest first.
    pub fn notebook(&self, game: GameId, player: PlayerId) -> Result<Vec<String>> {
        let sql = "SELECT text FROM notebook WHERE game = ? AND player = ? ORDER BY id";
        self.column(sql, params![game, player])
    }

    pub fn add_to_notebook(&self, game: GameId, player: PlayerId, text: &str) -> Result<()> {
        let sql = "INSERT INTO notebook (game, player, text) VALUES (?, ?, ?)";
        self.run(sql, params![game, player, text])
    }

    pub fn clear_notebook(&self, game: GameId, player: PlayerId) -> Result<()> {
        self.run("DELETE FROM notebook WHERE game = ? AND player = ?", params![game, player])
    }
}
