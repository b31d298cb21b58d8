//! When things last happened, and how often they have lately.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;

use super::{Store, variant_name};
use crate::game::Time;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Checkpoint {
    Founded,
    /// All mail that had arrived by then is in the inbox: by a complete reading, or as a probe showed.
    Read,
    FirstRead,
    /// The last reading of a mailbox, probes aside.
    MailboxRead,
    Delivered,
    Probed,
    SendingDown,
    /// Set by a restore, until the games have been rebuilt.
    Recovering,
    /// The mailbox has been read again since the restore.
    Recollected,
    Pruned,
    BackedUp,
}

/// Something that is capped.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RateLimit {
    /// Answers to mail with no ticket or no command.
    Unticketed,
    /// Answers to other mail that changed nothing.
    Idle,
    Stranger,
    Alert,
    Talk,
    Invitation,
}

impl Store {
    pub fn mark(&self, mark: Checkpoint) -> Result<Option<Time>> {
        self.one("SELECT at FROM marks WHERE name = ?", [variant_name(mark)], |row| row.get(0))
    }

    pub fn set_mark(&self, mark: Checkpoint, at: Time) -> Result<()> {
        self.run("INSERT OR REPLACE INTO marks VALUES (?, ?)", params![variant_name(mark), at])
            .map(drop)
    }

    pub fn mark_once(&self, mark: Checkpoint, at: Time) -> Result<()> {
        self.run("INSERT OR IGNORE INTO marks VALUES (?, ?)", params![variant_name(mark), at])
            .map(drop)
    }

    pub fn clear_mark(&self, mark: Checkpoint) -> Result<()> {
        self.run("DELETE FROM marks WHERE name = ?", [variant_name(mark)]).map(drop)
    }

    pub fn tally(&self, kind: RateLimit, who: &str, since: Time) -> Result<u32> {
        self.count(
            "SELECT count(*) FROM tallies WHERE kind = ? AND who = ? AND at > ?",
            params![variant_name(kind), who, since],
        )
    }

    pub fn add_tally(&self, kind: RateLimit, who: &str, at: Time) -> Result<()> {
        self.run("INSERT INTO tallies VALUES (?, ?, ?)", params![variant_name(kind), who, at])
            .map(drop)
    }
}
