//! Ratings. They are only a cache: the starting ratings and the finished games say what they must be.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::{GameId, PlayerId};

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub player: PlayerId,
    pub rating: f64,
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RatingChange {
    pub player: PlayerId,
    pub before: f64,
    pub after: f64,
}

impl Store {
    pub fn rating(&self, variant: &str, player: PlayerId) -> Result<Option<f64>> {
        let sql = "SELECT rating FROM ratings WHERE variant = ? AND player = ?";
        self.value(sql, params![variant, player])
    }

    /// The best first.
    pub fn ratings(&self, variant: &str) -> Result<Vec<Rating>> {
        let sql = "SELECT player, rating, games FROM ratings WHERE variant = ?
                   ORDER BY rating DESC, player";
        self.all(sql, [variant], from_row!(Rating { player, rating, games }))
    }

    pub fn rating_changes(&self, game: GameId) -> Result<Vec<RatingChange>> {
        let sql = "SELECT player, before, after FROM rating_changes WHERE game = ?";
        self.all(sql, [game], from_row!(RatingChange { player, before, after }))
    }

    pub fn add_rating_change(
        &self,
        game: GameId,
        variant: &str,
        change: &RatingChange,
    ) -> Result<()> {
        let RatingChange { player, before, after } = change;
        let sql = "INSERT INTO rating_changes VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![game, player, variant, before, after])?;
        let sql = "INSERT INTO ratings VALUES (?1, ?2, ?3, 1)
                   ON CONFLICT DO UPDATE SET rating = ?3, games = games + 1";
        self.run(sql, params![variant, player, after])
    }

    /// The ratings must then be worked out again.
    pub fn set_starting_rating(&self, variant: &str, player: PlayerId, rating: f64) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO starting_ratings VALUES (?, ?, ?)";
        self.run(sql, params![variant, player, rating])
    }

    /// Puts the ratings back to what they were before any game.
    pub fn clear_ratings(&self, variant: &str) -> Result<()> {
        self.run("DELETE FROM rating_changes WHERE variant = ?", [variant])?;
        self.run("DELETE FROM ratings WHERE variant = ?", [variant])?;
        let sql = "INSERT INTO ratings
                   SELECT variant, player, rating, 0 FROM starting_ratings WHERE variant = ?";
        self.run(sql, [variant])
    }
}
