//! The lines of each member's mail that no longer bring a question, as keyed hashes.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::PlayerId;

/// For one member. The oldest make way, and then cost him one more question.
const MOST_KEPT: u32 = 500;

impl Store {
    pub fn familiar_lines(&self, player: PlayerId) -> Result<Vec<i64>> {
        self.all("SELECT digest FROM familiar_lines WHERE player = ?", [player], |row| row.get(0))
    }

    pub fn add_familiar_lines(&self, player: PlayerId, digests: &[i64]) -> Result<()> {
        for digest in digests {
            let sql = "INSERT OR IGNORE INTO familiar_lines (player, digest) VALUES (?, ?)";
            self.run(sql, params![player, digest])?;
        }
        let sql = "DELETE FROM familiar_lines WHERE id IN (
                       SELECT id FROM familiar_lines WHERE player = ?
                       ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.run(sql, params![player, MOST_KEPT]).map(drop)
    }
}
