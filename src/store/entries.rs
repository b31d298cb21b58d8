//! The entries of seasons that have not started.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::{PlayerId, SeasonId};

impl Store {
    /// Each member with the partner whom he has named, in order of entry.
    pub fn entries(&self, season: SeasonId) -> Result<Vec<(PlayerId, Option<PlayerId>)>> {
        let sql = "SELECT player, partner FROM entries WHERE season = ? ORDER BY id";
        self.all(sql, [season], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// An entry that is changed keeps its place.
    pub fn put_entry(
        &self,
        season: SeasonId,
        player: PlayerId,
        partner: Option<PlayerId>,
    ) -> Result<()> {
        let sql = "INSERT INTO entries (season, player, partner) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET partner = ?3";
        self.run(sql, params![season, player, partner]).map(drop)
    }

    /// False if he had not entered.
    pub fn remove_entry(&self, season: SeasonId, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM entries WHERE season = ? AND player = ?";
        Ok(self.run(sql, params![season, player])? > 0)
    }

    pub fn clear_entries(&self, season: SeasonId) -> Result<()> {
        self.run("DELETE FROM entries WHERE season = ?", [season]).map(drop)
    }
}
