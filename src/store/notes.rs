//! What arbiters note about a game, and what passes between them and one player. No log or archive
//! shows it.

use anyhow::Result;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::{Store, variant, variant_name};
use crate::ids::{GameId, PlayerId};
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Note,
    Question,
    Warning,
    Answer,
}

#[derive(Clone)]
pub struct PrivateNote {
    pub at: Time,
    pub kind: NoteKind,
    /// The arbiter. Empty for a player's answer, or if the club names none.
    pub by: String,
    /// Who is asked or warned, or who answers.
    pub player: Option<PlayerId>,
    pub text: String,
}

impl Store {
    pub fn add_private_note(&self, game: GameId, note: &PrivateNote) -> Result<()> {
        let (by, text) =
            (self.add_words(None, &note.by)?, self.add_words(note.player, &note.text)?);
        let sql = "INSERT INTO private_notes
                       (game, at, author, words, kind, player, after_event, after_letter)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let (event, letter) = (self.last_event_id()?, self.last_letter_id()?);
        let kind = variant_name(note.kind);
        self.run(sql, params![game, note.at, by, text, kind, note.player, event, letter]).map(drop)
    }

    /// The oldest first.
    pub fn private_notes(&self, game: GameId) -> Result<Vec<PrivateNote>> {
        let sql = "SELECT at, (SELECT text FROM words WHERE words.id = author),
                       (SELECT text FROM words WHERE words.id = private_notes.words), kind, player
                   FROM private_notes WHERE game = ? ORDER BY id";
        self.all(sql, [game], |row| {
            let (at, by, text) = (row.get(0)?, row.get(1)?, row.get(2)?);
            Ok(PrivateNote { at, by, text, kind: variant(row, 3)?, player: row.get(4)? })
        })
    }
}
