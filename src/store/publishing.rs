//! What the archive needs to know of games and players.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::{GameId, PlayerId};

impl Store {
    /// Everyone who has ever sat at a game's table.
    pub fn sitters(&self, game: GameId) -> Result<Vec<PlayerId>> {
        self.all("SELECT player FROM seats WHERE game = ? ORDER BY player", [game], |row| {
            row.get(0)
        })
    }

    /// Whether the next letter is to tell him of the archive, since none that reached him has.
    pub fn tell_of_archive(&self, player: PlayerId) -> Result<bool> {
        let sql = "UPDATE players SET told_of_archive = ?1 + 1 WHERE id = ?2 AND NOT EXISTS (
                       SELECT 1 FROM letters WHERE id = told_of_archive AND status IN ('waiting', 'sent'))";
        Ok(self.run(sql, params![self.last_letter_id()?, player])? > 0)
    }

    pub fn player_ids(&self) -> Result<Vec<PlayerId>> {
        self.all("SELECT id FROM players ORDER BY id", [], |row| row.get(0))
    }
}
