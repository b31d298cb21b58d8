//! What is kept of imported games beside their logs.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::chess::pgn::Details;
use crate::ids::GameId;

#[derive(Clone)]
pub struct ImportedGame {
    pub details: Details,
    /// It was over when it came, and no ruling has given it another end.
    pub ends_as_given: bool,
}

impl Store {
    /// The game must have been saved.
    pub fn add_import(&self, game: GameId, digest: &[u8], imported: &ImportedGame) -> Result<()> {
        let sql =
            "INSERT INTO imported_games (game, digest, details, ends_as_given) VALUES (?, ?, ?, ?)";
        let details = serde_json::to_string(&imported.details)?;
        self.run(sql, params![game, digest, details, imported.ends_as_given])
    }

    /// None for a game that began here, or whose tags an earlier release did not keep.
    pub fn imported_game(&self, game: GameId) -> Result<Option<ImportedGame>> {
        let sql = "SELECT details, ends_as_given FROM imported_games WHERE game = ? AND details IS NOT NULL";
        self.one(sql, [game], from_row!(ImportedGame { details: json, ends_as_given }))
    }

    pub fn set_import_details(&self, game: GameId, details: &Details) -> Result<()> {
        let sql = "UPDATE imported_games SET details = ? WHERE game = ?";
        self.run(sql, params![serde_json::to_string(details)?, game])
    }

    /// A withdrawn game does not count, so that it can be imported again rightly.
    pub fn game_with_digest(&self, digest: &[u8]) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM imported_games WHERE digest = ? AND NOT is_withdrawn";
        self.value(sql, [digest])
    }

    pub fn imports_without_digest(&self) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM imported_games WHERE digest IS NULL AND NOT is_withdrawn";
        self.column(sql, [])
    }

    /// Those that did not end in their file.
    pub fn continued_imports(&self) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM imported_games WHERE NOT ends_as_given AND NOT is_withdrawn";
        self.column(sql, [])
    }

    pub fn set_import_digest(&self, game: GameId, digest: &[u8]) -> Result<()> {
        self.run("UPDATE imported_games SET digest = ? WHERE game = ?", params![digest, game])
    }

    /// Whether it ends as its file gave it. None if the game was not imported.
    pub fn ends_as_given(&self, game: GameId) -> Result<Option<bool>> {
        self.value("SELECT ends_as_given FROM imported_games WHERE game = ?", [game])
    }

    /// A game that gets a new end here is the club's own business, and is listed again.
    pub(super) fn note_new_ending(&self, game: GameId) -> Result<()> {
        let sql =
            "UPDATE imported_games SET ends_as_given = false, is_withdrawn = false WHERE game = ?";
        self.run(sql, [game])
    }

    pub fn set_withdrawn(&self, game: GameId, is_withdrawn: bool) -> Result<()> {
        let sql = "UPDATE imported_games SET is_withdrawn = ? WHERE game = ?";
        self.run(sql, params![is_withdrawn, game])
    }

    pub fn is_withdrawn(&self, game: GameId) -> Result<bool> {
        self.is_so("SELECT is_withdrawn FROM imported_games WHERE game = ?", [game])
    }

    /// All the games but the withdrawn ones.
    pub fn listed_games(&self) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games EXCEPT SELECT game FROM imported_games WHERE is_withdrawn ORDER BY 1";
        self.column(sql, [])
    }
}
