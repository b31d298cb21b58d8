//! What arbiters note about a game, and what passes between them and one player. No log or archive
//! shows it.

use anyhow::Result;
use rusqlite::params;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, json, variant_name};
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
        let by = self.add_words(None, &note.by)?;
        let text = self.add_words(note.player, &note.text)?;
        let sql = "INSERT INTO private_notes
                       (game, at, author, words, kind, player, after_event, after_letter)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let (event, letter) = (self.last_event_id()?, self.last_letter_id()?);
        let kind = variant_name(note.kind);
        self.run(sql, params![game, note.at, by, text, kind, note.player, event, letter])
    }

    /// The oldest first.
    pub fn private_notes(&self, game: GameId) -> Result<Vec<PrivateNote>> {
        let sql = "SELECT at, (SELECT text FROM words WHERE words.id = author),
                       (SELECT text FROM words WHERE words.id = private_notes.words), kind, player
                   FROM private_notes WHERE game = ? ORDER BY id";
        self.all(sql, [game], from_row!(PrivateNote { at, by, text, kind: variant, player }))
    }

    pub fn set_proposal(
        &self,
        game: GameId,
        arbiter: &str,
        proposal: &impl Serialize,
        now: Time,
    ) -> Result<()> {
        let values = params![game, arbiter, now, serde_json::to_string(proposal)?];
        self.run("INSERT OR REPLACE INTO proposals VALUES (?, ?, ?, ?)", values)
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
        self.run(sql, params![game, arbiter])
    }
}
