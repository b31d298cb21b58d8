//! Matters put to the arbiter.

use anyhow::Result;
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{GameId, Store, variant, variant_name};
use crate::game::{PlayerId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CaseKind {
    Dispute,
    Appeal,
    Timeout,
    LateMove,
    Restore,
}

#[derive(Clone, Debug, Serialize)]
pub struct Case {
    pub id: i64,
    pub game: GameId,
    pub kind: CaseKind,
    /// Who brought it, or whom it is about.
    pub player: Option<PlayerId>,
    pub reason: String,
    pub opened: Time,
    pub closed: Option<Time>,
}

impl Store {
    pub fn add_case(
        &self,
        game: GameId,
        kind: CaseKind,
        player: Option<PlayerId>,
        reason: &str,
        now: Time,
    ) -> Result<i64> {
        let sql = "INSERT INTO cases (game, kind, player, words, opened_at) VALUES (?, ?, ?, ?, ?)";
        self.insert(
            sql,
            params![game, variant_name(kind), player, self.add_words(player, reason)?, now],
        )
    }

    fn cases_where(&self, condition: &str, params: impl Params) -> Result<Vec<Case>> {
        let sql = format!(
            "SELECT cases.id, game, kind, cases.player, text, opened_at, closed_at
             FROM cases JOIN words ON words.id = cases.words WHERE {condition} ORDER BY cases.id"
        );
        self.all(&sql, params, |row| {
            Ok(Case {
                id: row.get(0)?,
                game: row.get(1)?,
                kind: variant(row, 2)?,
                player: row.get(3)?,
                reason: row.get(4)?,
                opened: row.get(5)?,
                closed: row.get(6)?,
            })
        })
    }

    pub fn case(&self, id: i64) -> Result<Option<Case>> {
        Ok(self.cases_where("cases.id = ?", [id])?.pop())
    }

    pub fn cases(&self, closed_too: bool) -> Result<Vec<Case>> {
        self.cases_where("closed_at IS NULL OR ?", [closed_too])
    }

    pub fn open_case(&self, game: GameId) -> Result<Option<Case>> {
        Ok(self.cases_where("game = ? AND closed_at IS NULL", [game])?.pop())
    }

    pub fn close_case(&self, game: GameId, now: Time) -> Result<()> {
        self.run(
            "UPDATE cases SET closed_at = ? WHERE game = ? AND closed_at IS NULL",
            params![now, game],
        )
        .map(drop)
    }

    pub fn disputes_since(&self, player: PlayerId, since: Time) -> Result<u32> {
        self.count(
            "SELECT count(*) FROM cases WHERE player = ? AND kind = 'dispute' AND opened_at > ?",
            params![player, since],
        )
    }
}
