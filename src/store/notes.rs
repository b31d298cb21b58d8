//! What arbiters note about a game for each other. No letter, log or archive shows it.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::GameId;
use crate::time::Time;

pub struct PrivateNote {
    pub at: Time,
    /// Empty if the club names no arbiter.
    pub by: String,
    pub text: String,
}

impl Store {
    pub fn add_private_note(&self, game: GameId, note: &PrivateNote) -> Result<()> {
        let (by, text) = (self.add_words(None, &note.by)?, self.add_words(None, &note.text)?);
        let sql = "INSERT INTO private_notes (game, at, author, words) VALUES (?, ?, ?, ?)";
        self.run(sql, params![game, note.at, by, text]).map(drop)
    }

    pub fn private_notes(&self, game: GameId) -> Result<Vec<PrivateNote>> {
        let sql = "SELECT at, (SELECT text FROM words WHERE words.id = author),
                       (SELECT text FROM words WHERE words.id = private_notes.words)
                   FROM private_notes WHERE game = ? ORDER BY id";
        self.all(sql, [game], |row| {
            Ok(PrivateNote { at: row.get(0)?, by: row.get(1)?, text: row.get(2)? })
        })
    }
}
