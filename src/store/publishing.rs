//! What the archive needs to know of many games at once.

use std::collections::HashMap;

use anyhow::Result;

use super::Store;
use crate::ids::GameId;
use crate::ids::{PlayerId, WordsId};

impl Store {
    /// For each game, everyone who has ever sat at its table.
    pub fn sitters(&self) -> Result<HashMap<GameId, Vec<PlayerId>>> {
        let sql = "SELECT game, player FROM seats ORDER BY game, player";
        let mut sitters: HashMap<GameId, Vec<PlayerId>> = HashMap::new();
        for (game, player) in self.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))? {
            sitters.entry(game).or_default().push(player);
        }
        Ok(sitters)
    }

    /// The reasons given for a game's rulings, without the cost of reading its positions.
    pub fn ruling_reasons(&self, game: GameId) -> Result<Vec<WordsId>> {
        let sql = r#"SELECT event ->> '$.ruled.reason' FROM events
                     WHERE game = ? AND event GLOB '{"ruled":*' ORDER BY seq"#;
        self.all(sql, [game], |row| row.get(0))
    }
}
