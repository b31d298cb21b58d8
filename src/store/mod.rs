//! The database. All SQL is here, and in the migrations under db/.

/// A reader of rows whose columns are these fields, in this order. `field: json` reads one with that function.
macro_rules! from_row {
    ($type:ident { $($field:ident $(: $read:ident)?),* }) => {
        |row: &rusqlite::Row| {
            let mut columns = 0..;
            Ok($type { $($field: from_row!(@ $($read)?)(row, columns.next().unwrap_or(0))?),* })
        }
    };
    (@) => { rusqlite::Row::get };
    (@ $read:ident) => { $crate::store::$read };
}

mod absences;
mod allowance;
mod backup;
mod cases;
mod changes;
mod checkpoints;
mod clocks;
mod copy;
mod damage;
mod erasure;
mod evidence;
mod export;
mod following;
mod games;
mod imports;
mod inbox;
mod ledger;
mod log;
mod mailbox;
mod membership;
mod mentions;
mod notes;
mod open;
mod outbox;
mod players;
pub mod queue;
mod rate_limits;
mod ratings;
mod refusals;
mod requests;
pub mod seasons;
mod secretary;
mod set_aside;
mod timeline;
mod variants;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use rusqlite::types::{FromSql, Type};
use rusqlite::{
    CachedStatement, Connection, ErrorCode, OptionalExtension, Params, Row, TransactionBehavior,
};
use serde::de::DeserializeOwned;

pub use absences::{Absence, AbsenceKind, OutageCause};
use allowance::charge;
pub use allowance::{Charge, Purpose};
pub use backup::{DraftDatabase, ReadOnlyStore, Recency};
pub use cases::{Case, CaseKind, Grounds};
pub use changes::Rows;
pub use checkpoints::Checkpoint;
pub use copy::{CopyConflict, CopyState, CopyTrouble, WrittenEntry};
pub use damage::is_damage;
pub use games::StoredGame;
pub use imports::ImportedGame;
pub use inbox::{Handling, MailRow, MailStatus, Outcome, PendingMail};
pub use ledger::{Ledger, WrittenFile};
pub use log::{LogRows, StoredLog};
pub use mailbox::{BackOff, MailPlace, ServerRole, WithheldMail};
pub use mentions::{Mentions, Place, text_id};
pub use notes::{NoteKind, PrivateNote};
pub use open::{FORMAT, beside, side_files};
pub use outbox::{DueLetter, LetterBody, LetterRow, LetterStatus, NewLetter};
pub use players::{LetterFormat, Membership, Notify, Player, Settings, View};
pub use rate_limits::RateLimit;
pub use ratings::{Rating, RatingChange};
pub use refusals::{OpenRefusal, SendingPause};
pub use requests::Request;
pub use secretary::MemberMessage;
pub use set_aside::{SetAside, is_set_aside};
pub use timeline::TimelineRow;

pub struct Store {
    connection: Connection,
    pulse: Arc<AtomicU64>,
    /// With his number, this is read in place of the name of a member who has been forgotten.
    pub former_member: String,
}

/// Whether the machine is at fault (a full disk, a lock, no memory), so that the same work may succeed later.
pub fn is_machine_fault(error: &anyhow::Error) -> bool {
    use ErrorCode::*;
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<rusqlite::Error>()?.sqlite_error_code())
        .any(|code| {
            matches!(
                code,
                DiskFull
                    | SystemIoFailure
                    | DatabaseBusy
                    | DatabaseLocked
                    | OutOfMemory
                    | CannotOpen
                    | ReadOnly
                    | FileLockingProtocolFailed
                    | PermissionDenied
            )
        })
}

/// For work on many games, where one that is broken must not hold up the rest. Its error is logged, and `check` reports
/// it. A fault of the machine is passed up, since the same work may succeed later.
pub fn passing_over_faults<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if is_machine_fault(&error) => Err(error),
        other => Ok(other.inspect_err(|error| tracing::error!("{error:#}")).ok()),
    }
}

impl Store {
    /// All of `work` reaches the disk, or none of it. Inside another transaction it is simply part of that one.
    pub fn write<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.write_unless(false, work)
    }

    /// For bookkeeping that a power cut may take back without harm. It survives a kill, and waits for no disk.
    pub fn write_lightly<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if !self.connection.is_autocommit() {
            return work();
        }
        self.connection.pragma_update(None, "synchronous", "NORMAL")?;
        let _restore = FullSync(&self.connection);
        self.write(work)
    }

    /// Does `work` and then takes it all back.
    pub fn dry_run<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.write_unless(true, work)
    }

    pub fn write_unless<T>(&self, is_dry_run: bool, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Immediate, !is_dry_run, work)
    }

    /// As [`Self::dry_run`], for part of a transaction whose other work is kept.
    pub fn dry_run_within<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.connection.execute_batch("SAVEPOINT supposed")?;
        let result = work();
        let undone = self.connection.execute_batch("ROLLBACK TO supposed; RELEASE supposed");
        result.and_then(|value| Ok(undone.map(|()| value)?))
    }

    /// Reads one state of the database, however others write meanwhile.
    pub fn snapshot<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, false, work)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        keep: bool,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if !self.connection.is_autocommit() {
            return work();
        }
        self.pulse.fetch_add(1, Ordering::Relaxed);
        let transaction = rusqlite::Transaction::new_unchecked(&self.connection, behavior)?;
        let result = work();
        if keep && result.is_ok() {
            transaction.commit()?;
        } else if result.as_ref().is_err_and(is_damage) {
            drop(transaction);
            // The caller's own error says more than one from here.
            let _ = self.note_damaged_games();
        }
        result
    }

    #[cfg(test)]
    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    #[cfg(test)]
    pub fn connection_mut(&mut self) -> &mut Connection {
        &mut self.connection
    }

    /// Rises with every statement and transaction, so that another thread can see that this one is at work.
    pub fn pulse(&self) -> Arc<AtomicU64> {
        self.pulse.clone()
    }

    /// A number that changes whenever another connection has written.
    pub fn data_version(&self) -> Result<u32> {
        self.count("PRAGMA data_version", [])
    }

    fn statement(&self, sql: &str) -> rusqlite::Result<CachedStatement<'_>> {
        self.pulse.fetch_add(1, Ordering::Relaxed);
        self.connection.prepare_cached(sql)
    }

    fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        self.change(sql, params).map(drop)
    }

    /// Returns how many rows have changed.
    fn change(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.statement(sql)?.execute(params)?)
    }

    fn insert<Id: From<i64>>(&self, sql: &str, params: impl Params) -> Result<Id> {
        Ok(self.statement(sql)?.insert(params)?.into())
    }

    fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.statement(sql)?.query_row(params, read).optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.statement(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
    }

    /// The first column of the first row.
    fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        self.one(sql, params, |row| row.get(0))
    }

    /// The first column of every row.
    fn column<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.all(sql, params, |row| row.get(0))
    }

    fn count(&self, sql: &str, params: impl Params) -> Result<u32> {
        Ok(self.value(sql, params)?.unwrap_or(0))
    }

    /// Whether the query gives a row, and that is not zero.
    fn is_so(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.count(sql, params)? > 0)
    }

    /// The first uid from `wanted` on that `table` does not have. Zero is kept for "nobody".
    fn free_uid(&self, table: &str, wanted: u32) -> Result<u32> {
        let sql = format!("SELECT count(*) FROM {table} WHERE uid = ?");
        let mut uid = wanted;
        while uid == 0 || self.is_so(&sql, [uid])? {
            uid = uid.wrapping_add(1);
        }
        Ok(uid)
    }
}

/// Puts full syncing back, also after a panic.
struct FullSync<'a>(&'a Connection);

impl Drop for FullSync<'_> {
    fn drop(&mut self) {
        if let Err(error) = self.0.pragma_update(None, "synchronous", "FULL") {
            tracing::error!("cannot turn full syncing back on: {error}");
        }
    }
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| unreadable(column, error))
}

/// Reads a column that holds the name of an enum's variant.
fn variant<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_value(row.get::<_, String>(column)?.into())
        .map_err(|error| unreadable(column, error))
}

/// The name under which a plain enum's variant is stored and shown.
pub fn variant_name(variant: impl serde::Serialize) -> String {
    serde_json::to_value(variant)
        .ok()
        .and_then(|value| value.as_str().map(str::to_owned))
        .unwrap_or_default()
}

fn unreadable(
    column: usize,
    error: impl std::error::Error + Send + Sync + 'static,
) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
}
