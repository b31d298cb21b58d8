//! What the archive needs to know of games and players.

use anyhow::Result;

use super::Store;
use crate::ids::GameId;
use crate::ids::{PlayerId, WordsId};

impl Store {
    /// Everyone who has ever sat at a game's table.
    pub fn sitters(&self, game: GameId) -> Result<Vec<PlayerId>> {
        self.all("SELECT player FROM seats WHERE game = ? ORDER BY player", [game], |row| {
            row.get(0)
        })
    }

    pub fn player_ids(&self) -> Result<Vec<PlayerId>> {
        self.all("SELECT id FROM players ORDER BY id", [], |row| row.get(0))
    }

    /// The reasons given for a game's rulings, without the cost of reading its positions.
    pub fn ruling_reasons(&self, game: GameId) -> Result<Vec<WordsId>> {
        let sql = r#"SELECT event ->> '$.ruled.reason' FROM events
                     WHERE game = ? AND event GLOB '{"ruled":*' ORDER BY seq"#;
        self.all(sql, [game], |row| row.get(0))
    }
}
