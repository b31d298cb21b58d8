//! How far the copy in the mailbox has come.

use std::collections::HashMap;

use anyhow::{Context, Result};
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::open::FORMAT;
use super::{Checkpoint, Store};
use crate::ids::LetterId;
use crate::time::{Seconds, Time, later};

/// How long letters wait for a copy that cannot be written.
const LETTERS_WAIT: Seconds = 300;

/// db/006_copy_and_privacy.sql explains the columns.
pub struct CopyState {
    pub reached: u32,
    pub superseded: u32,
    pub head: Option<i64>,
    /// The last entry is of the database's present format, so a batch can follow it.
    pub can_extend: bool,
    pub wants_snapshot: bool,
    pub mails: Option<usize>,
    pub last_letter: LetterId,
    pub copied: Option<Time>,
    pub trouble: Option<CopyTrouble>,
    pub not_renewed: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct CopyTrouble {
    pub since: Time,
    pub conflict: Option<CopyConflict>,
    pub reason: String,
}

/// The folder holds a copy that this database must not write over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum CopyConflict {
    #[error(
        "the folder holds the copy of another database. If the club's was lost, run `fourpost \
         restore`. To start a new club instead, delete the folder"
    )]
    OtherDatabase,
    #[error(
        "the folder holds a copy that recovery.key does not open, or that file is missing. Put the \
         club's own recovery.key beside the config, and if the database was lost, run `fourpost \
         restore`. If the key is gone for good, delete the folder, and a new copy is made"
    )]
    WrongKey,
    #[error(
        "the folder holds later changes than this database has made, so a second server is \
         running, or this database is an old one. Stop all servers but one, and run `fourpost \
         restore` on that one"
    )]
    SecondServer,
}

/// An entry that is now whole in the folder.
pub struct WrittenEntry {
    pub id: i64,
    pub number: u32,
    pub is_snapshot: bool,
    pub parts: u32,
    pub bytes: i64,
    /// The last letter that it holds.
    pub last_letter: LetterId,
}

impl CopyTrouble {
    /// A time in the future came from a wrong clock, and must not hold letters for ever.
    pub fn is_overdue(&self, now: Time) -> bool {
        !(self.since..later(self.since, LETTERS_WAIT)).contains(&now)
    }
}

impl Store {
    pub fn copy_state(&self) -> Result<CopyState> {
        let sql =
            "SELECT reached, superseded, head, format IS ?, room < 0 OR erased_after > superseded,
                          mails, last_letter, copied_at, coalesce(trouble, 'null'), not_renewed
                   FROM copy_state";
        let read = from_row!(CopyState {
            reached,
            superseded,
            head,
            can_extend,
            wants_snapshot,
            mails,
            last_letter,
            copied,
            trouble: json,
            not_renewed
        });
        self.one(sql, [FORMAT], read)?.context("the database has lost its record of the copy")
    }

    pub fn want_snapshot(&self) -> Result<()> {
        self.run("UPDATE copy_state SET room = -1", [])
    }

    /// By id, the entries begun since the last snapshot, with the number of parts of those that were written whole.
    pub fn copy_entries(&self) -> Result<HashMap<i64, Option<u32>>> {
        let entries = self.all("SELECT id, parts FROM copy_entries", [], |row| row.try_into())?;
        Ok(entries.into_iter().collect())
    }

    /// Whether it has never taken in a mail, written a copy or been restored.
    pub fn is_new(&self) -> Result<bool> {
        let sql =
            "SELECT reached + superseded = 0 AND NOT EXISTS (SELECT 1 FROM mail) FROM copy_state";
        self.is_so(sql, [])
    }

    /// Whether a letter waits for the changes behind it to be copied.
    pub fn has_uncopied_letters(&self) -> Result<bool> {
        let sql =
            "SELECT 1 FROM letters NOT INDEXED WHERE id > (SELECT last_letter FROM copy_state)
                   AND status = 'waiting' AND purpose <> 'probe'";
        self.is_so(sql, [])
    }

    /// Gives an entry its number. This must be on the disk before the entry is in the folder, or
    /// after a power cut the entry would look like a second server's.
    pub fn begin_entry(&self, id: i64) -> Result<u32> {
        self.write(|| {
            let sql = "UPDATE copy_state SET reached = max(reached, superseded) + 1, mails = NULL
                       RETURNING reached";
            let number = self.count(sql, [])?;
            self.run("INSERT INTO copy_entries VALUES (?, ?, NULL)", params![id, number])?;
            Ok(number)
        })
    }

    /// A row that changed while the entry was being written stays noted, and is copied again.
    pub fn finish_entry(
        &self,
        entry: &WrittenEntry,
        mails: Option<usize>,
        now: Time,
    ) -> Result<()> {
        let WrittenEntry { id, number, is_snapshot, parts, bytes, last_letter } = *entry;
        self.write(|| {
            // The keys of the rows that were erased, such as addresses, go only now.
            if self.is_so("SELECT erased_after > superseded FROM copy_state", [])? {
                self.set_checkpoint(Checkpoint::Erased, now)?;
            }
            self.run("UPDATE copy_entries SET parts = ? WHERE id = ?", params![parts, id])?;
            self.run("DELETE FROM changes WHERE after_entry < ?", [number])?;
            let sql = "UPDATE copy_state SET head = ?, format = ?, room = room - ?, copied_at = ?,
                           last_letter = max(last_letter, ?)";
            self.run(sql, params![id, FORMAT, bytes, now, last_letter])?;
            if is_snapshot {
                self.run("DELETE FROM copy_entries WHERE number < ?", [number])?;
                let sql = "UPDATE copy_state SET superseded = ? - 1, room = ?, not_renewed = NULL";
                self.run(sql, params![number, bytes])?;
            }
            mails.map_or(Ok(()), |mails| self.set_mails_in_copy(mails))
        })
    }

    pub fn set_mails_in_copy(&self, mails: usize) -> Result<()> {
        self.run("UPDATE copy_state SET mails = ?", [mails])
    }

    pub fn set_copy_trouble(&self, trouble: Option<&CopyTrouble>) -> Result<()> {
        let trouble = trouble.map(serde_json::to_string).transpose()?;
        self.run("UPDATE copy_state SET trouble = ?", [trouble])
    }

    pub fn set_copy_not_renewed(&self, reason: &str) -> Result<()> {
        self.run("UPDATE copy_state SET not_renewed = ?", [reason])
    }

    /// Lets every letter go that has been written, copied or not.
    pub fn release_letters(&self) -> Result<()> {
        self.run("UPDATE copy_state SET last_letter = ?", [self.last_letter_id()?])
    }

    /// Forgets the copy, so that the next entry is a snapshot. Entries up to `seen` are then no sign of a second server.
    pub fn start_copy_afresh(&self, reached: u32, seen: u32) -> Result<()> {
        self.write(|| {
            self.connection.execute_batch("DELETE FROM copy_entries; DELETE FROM changes")?;
            let sql =
                "REPLACE INTO copy_state (id, reached, superseded) VALUES (1, ?1, max(?1, ?2) + 1)";
            self.run(sql, [reached, seen])
        })
    }
}
