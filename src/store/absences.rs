//! Leave, club-wide breaks and the server's own outages.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;

use super::{Store, variant_name};
use crate::game::{PlayerId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AbsenceKind {
    Leave,
    Break,
    Outage,
}

#[derive(Clone, Debug, Serialize)]
pub struct Absence {
    pub id: i64,
    pub from: Time,
    pub until: Time,
    pub reason: String,
}

impl Store {
    /// Those that end after `after`, earliest first. Only leave has a player.
    pub fn absences(
        &self,
        kind: AbsenceKind,
        player: Option<PlayerId>,
        after: Time,
    ) -> Result<Vec<Absence>> {
        let sql = "SELECT id, starts_at, ends_at, reason FROM absences
                   WHERE kind = ? AND player IS ? AND ends_at > ? ORDER BY starts_at";
        self.all(sql, params![variant_name(kind), player, after], |row| {
            Ok(Absence {
                id: row.get(0)?,
                from: row.get(1)?,
                until: row.get(2)?,
                reason: row.get(3)?,
            })
        })
    }

    pub fn add_absence(
        &self,
        kind: AbsenceKind,
        player: Option<PlayerId>,
        from: Time,
        until: Time,
        reason: &str,
    ) -> Result<()> {
        let sql = "INSERT INTO absences (kind, player, starts_at, ends_at, reason) VALUES (?, ?, \
                   ?, ?, ?)";
        self.run(sql, params![variant_name(kind), player, from, until, reason]).map(drop)
    }

    /// One that has not begun by `until` is removed.
    pub fn end_absence(&self, id: i64, until: Time) -> Result<()> {
        self.run("DELETE FROM absences WHERE id = ? AND starts_at >= ?", params![id, until])?;
        self.run("UPDATE absences SET ends_at = ? WHERE id = ?", params![until, id]).map(drop)
    }
}
