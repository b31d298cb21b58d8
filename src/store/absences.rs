//! Leave, club-wide breaks and the server's own outages.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;

use super::{Store, variant_name};
use crate::ids::{AbsenceId, PlayerId};
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AbsenceKind {
    Leave,
    Break,
    Outage,
}

#[derive(Clone, Debug, Serialize)]
pub struct Absence {
    pub id: AbsenceId,
    pub from: Time,
    pub until: Time,
    pub reason: String,
}

/// Why the server could not do its part for a time.
#[derive(Clone, Copy)]
pub enum OutageCause {
    Unread,
    Unsent,
    Unheard,
    Restore,
}

impl OutageCause {
    /// As it is stored.
    fn reason(self) -> &'static str {
        match self {
            Self::Unread => "the mailbox was not read",
            Self::Unsent => "letters could not be sent",
            Self::Unheard => "mail did not make the round trip",
            Self::Restore => "the club was restored from a backup",
        }
    }
}

impl Store {
    pub fn add_outage(&self, cause: OutageCause, from: Time, until: Time) -> Result<()> {
        let reason = cause.reason();
        tracing::info!(
            "{reason} from {from} to {until}; that time is given back to every running clock"
        );
        self.add_absence(AbsenceKind::Outage, None, from, until, reason)
    }

    /// When the last outage with this cause ended.
    pub fn last_outage_end(&self, cause: OutageCause) -> Result<Option<Time>> {
        let sql =
            "SELECT ends_at FROM absences WHERE kind = 'outage' AND player IS NULL AND reason = ?
                   ORDER BY ends_at DESC LIMIT 1";
        self.value(sql, [cause.reason()])
    }

    /// Those that end after `after`, earliest first. Only leave has a player.
    pub fn absences(
        &self,
        kind: AbsenceKind,
        player: Option<PlayerId>,
        after: Time,
    ) -> Result<Vec<Absence>> {
        let sql = "SELECT id, starts_at, ends_at, reason FROM absences
                   WHERE kind = ? AND player IS ? AND ends_at > ? ORDER BY starts_at";
        self.all(
            sql,
            params![variant_name(kind), player, after],
            from_row!(Absence { id, from, until, reason }),
        )
    }

    pub fn add_absence(
        &self,
        kind: AbsenceKind,
        player: Option<PlayerId>,
        from: Time,
        until: Time,
        reason: &str,
    ) -> Result<()> {
        let sql = "INSERT INTO absences (kind, player, starts_at, ends_at, reason)
                   VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![variant_name(kind), player, from, until, reason])
    }

    /// One that has not begun by `until` is removed.
    pub fn end_absence(&self, id: AbsenceId, until: Time) -> Result<()> {
        self.run("DELETE FROM absences WHERE id = ? AND starts_at >= ?", params![id, until])?;
        self.run("UPDATE absences SET ends_at = ? WHERE id = ?", params![until, id])
    }
}
