//! When things last happened to the club as a whole.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;

use super::{Store, variant_name};
use crate::time::Time;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Checkpoint {
    Founded,
    /// The last time that the machine's clock was looked at.
    Ran,
    /// All mail that had arrived by then is in the inbox: by a complete reading, or as a probe showed.
    Read,
    FirstRead,
    /// The last reading of a mailbox, probes aside.
    MailboxRead,
    Delivered,
    /// When the last probe was written.
    Probed,
    /// When the first probe went that has not come back.
    ProbeOut,
    ProbeBack,
    /// Something that left us then has come back, or been answered.
    Heard,
    /// Set while probes are being lost, to the last time that we were heard.
    Unheard,
    /// When the operator was told that no probe has ever come back.
    ToldNeverHeard,
    SendingDown,
    /// Set by a restore, until the mailbox has been read again.
    Restored,
    /// When the secretary was last sent what members had written.
    PassedOn,
    /// When the secretary's last week ended.
    Weekly,
    Pruned,
    BackedUp,
    /// When the whole copy was last read back.
    CopyRead,
    /// Set by an erasure, until the write-ahead log has been emptied.
    Erased,
}

impl Store {
    pub fn checkpoint(&self, checkpoint: Checkpoint) -> Result<Option<Time>> {
        self.value("SELECT at FROM marks WHERE name = ?", [variant_name(checkpoint)])
    }

    /// When the mail was last read, or else when the club was founded.
    pub fn read_until(&self) -> Result<Option<Time>> {
        Ok(self.checkpoint(Checkpoint::Read)?.or(self.checkpoint(Checkpoint::Founded)?))
    }

    pub fn set_checkpoint(&self, checkpoint: Checkpoint, at: Time) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO marks VALUES (?, ?)";
        self.run(sql, params![variant_name(checkpoint), at])
    }

    pub fn set_checkpoint_once(&self, checkpoint: Checkpoint, at: Time) -> Result<()> {
        self.run("INSERT OR IGNORE INTO marks VALUES (?, ?)", params![variant_name(checkpoint), at])
    }

    /// The club's address when the server last ran.
    pub fn last_address(&self) -> Result<Option<String>> {
        Ok(self.value("SELECT address FROM club", [])?.flatten())
    }

    pub fn set_last_address(&self, address: &str) -> Result<()> {
        self.run("UPDATE club SET address = ?", [address])
    }

    pub fn clear_checkpoint(&self, checkpoint: Checkpoint) -> Result<()> {
        self.run("DELETE FROM marks WHERE name = ?", [variant_name(checkpoint)])
    }
}
