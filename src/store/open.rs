//! Opening and migrating the database file.

use std::cell::Cell;
use std::fs::{self, File};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite::functions::FunctionFlags;
use rusqlite_migration::{M, Migrations};

use super::changes::{dropping_triggers, make_triggers};
use super::{Checkpoint, Store, log};
use crate::time::Time;

/// Never edit one that has been released: add the next.
const MIGRATIONS: &[&str] = &[
    include_str!("../../db/001_club.sql"),
    include_str!("../../db/002_seasons.sql"),
    include_str!("../../db/003_providers.sql"),
    include_str!("../../db/004_promises.sql"),
    include_str!("../../db/005_whole_club.sql"),
    include_str!("../../db/006_copy_and_privacy.sql"),
    include_str!("../../db/007_variants.sql"),
    include_str!("../../db/008_society.sql"),
    include_str!("../../db/009_packed_moves.sql"),
    include_str!("../../db/010_grounds.sql"),
];
pub const FORMAT: u32 = MIGRATIONS.len() as u32;
const FORMAT_OF_PACKED_MOVES: usize = 9;
/// "4PST", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x3450_5354;
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

thread_local! {
    /// How long this thread waits for another writer.
    pub(super) static PATIENCE: Cell<Duration> = const { Cell::new(Duration::from_secs(60)) };
}

/// SQLite's own waits grow to 100 ms, and would miss the gaps between the transactions of a long job.
fn wait_for_a_writer(tries: i32) -> bool {
    std::thread::sleep(BETWEEN_TRIES);
    BETWEEN_TRIES * tries.unsigned_abs() < PATIENCE.get()
}

/// `fourpost.db` and `lock` give `fourpost.db.lock`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_added_extension(suffix)
}

/// The database, and the two files that SQLite keeps beside it.
pub fn side_files(path: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|side| [path.as_os_str(), side.as_ref()].join("".as_ref()).into())
}

/// Makes the file, if it is missing, so that only its owner can read it. SQLite gives its side files the same mode.
pub(super) fn private_file(path: &Path) -> Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(File::options().create(true).append(true).mode(0o600).open(path)?)
}

/// The format's version, if this release can read it.
pub(super) fn format_of(connection: &Connection) -> Result<usize> {
    let number =
        |pragma: &str| connection.pragma_query_value(None, pragma, |row| row.get::<_, i32>(0));
    let version = usize::try_from(number("user_version")?)?;
    let is_empty = number("schema_version")? == 0;
    ensure!(
        is_empty || number("application_id")? == APPLICATION_ID,
        "it is not a Fourpost database"
    );
    migrations_to(version).map(<[_]>::len)
}

fn migrations_to(format: usize) -> Result<&'static [&'static str]> {
    MIGRATIONS.get(..format).with_context(|| {
        format!("it has format {format}, from a newer Fourpost; this one reads up to {FORMAT}, so upgrade it")
    })
}

/// The triggers that note changes for the copy are made afresh, in the same transaction.
fn run_migrations(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    let mut steps: Vec<_> = migrations.iter().map(|&sql| sql.to_owned()).collect();
    if let Some(next) = steps.get_mut(format_of(connection)?) {
        next.insert_str(0, &dropping_triggers(connection)?);
    }
    let last = steps.len();
    let step = |(format, sql)| {
        M::up_with_hook(sql, move |tx: &rusqlite::Transaction| {
            if format == FORMAT_OF_PACKED_MOVES {
                log::pack_old_logs(tx)?;
            }
            Ok(if format == last { make_triggers(tx) } else { Ok(()) }?)
        })
    };
    let steps = (1..).zip(steps.iter().map(String::as_str)).map(step).collect();
    Ok(Migrations::new(steps).to_latest(connection)?)
}

impl Store {
    /// Makes the database on first use, and brings an older one up to date after backing it up.
    pub fn open(path: &Path, now: Time) -> Result<Self> {
        Self::open_with(path, MIGRATIONS, now)
            .with_context(|| format!("cannot open the database {}", path.display()))
    }

    /// A new database of that format, with no club in it, for the copy's rows. They come in any order.
    pub fn blank(path: &Path, format: u32) -> Result<Self> {
        private_file(path)?;
        let mut store = Self::on(Connection::open(path)?)?;
        run_migrations(&mut store.connection, migrations_to(format as usize)?)?;
        store.connection.pragma_update(None, "foreign_keys", false)?;
        Ok(store)
    }

    pub(super) fn on(mut connection: Connection) -> Result<Self> {
        connection.busy_handler(Some(wait_for_a_writer))?;
        connection.set_prepared_statement_cache_capacity(128);
        // Without this, SQLite plans a query on a table with a partial index again for each new set of values.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.create_scalar_function(
            "is_whole",
            1,
            FunctionFlags::SQLITE_DETERMINISTIC,
            |call| Ok(call.get_raw(0).as_blob().is_ok_and(log::is_whole)),
        )?;
        Ok(Self { connection, pulse: Default::default(), former_member: String::new() })
    }

    fn open_with(path: &Path, migrations: &[&str], now: Time) -> Result<Self> {
        // Closing any handle on the file would drop this process's SQLite locks, so it is opened only to be made.
        if !path.exists() {
            private_file(path)?;
        }
        let mut store = Self::on(Connection::open(path)?)?;
        if format_of(&store.connection).ok() != Some(migrations.len()) {
            store.migrate(path, migrations)?;
            store.note_set_aside(path, now)?;
        }
        // secure_delete: what `forget me` erases must not linger in free pages.
        // recursive_triggers: the copy must hear of a row that REPLACE deletes.
        store.connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
             PRAGMA recursive_triggers = ON",
        )?;
        if store.count("SELECT count(*) FROM club", [])? == 0 {
            let mut secret = [0; 32];
            aws_lc_rs::rand::fill(&mut secret)
                .map_err(|_| anyhow!("the system gives no random numbers"))?;
            store.write(|| {
                store.run("INSERT OR IGNORE INTO club (id, secret) VALUES (1, ?)", [secret])?;
                store.set_checkpoint_once(Checkpoint::Founded, now)
            })?;
        }
        Ok(store)
    }

    fn migrate(&mut self, path: &Path, migrations: &[&str]) -> Result<()> {
        // Two commands may be the first at once.
        let lock = private_file(&beside(path, "migrate.lock"))?;
        lock.lock()?;
        let version = format_of(&self.connection)?;
        if (1..migrations.len()).contains(&version) {
            let backup = beside(path, &format!("format-{version}.backup"));
            self.back_up(&backup, |_| Ok(()))
                .with_context(|| format!("cannot write the backup {}", backup.display()))?;
        }
        self.connection.pragma_update(None, "journal_mode", "WAL")?;
        run_migrations(&mut self.connection, migrations)?;
        // A table that was rebuilt has left its rows in free pages, where no erasure would reach them.
        if version > 0 {
            self.connection.execute_batch("VACUUM")?;
        }
        Ok(())
    }

    /// Fails if the file is read-only or the disk is full. Nothing is changed.
    pub fn try_writing(&self) -> Result<()> {
        self.write(|| self.run("REPLACE INTO club SELECT * FROM club", []))
    }

    pub fn secret(&self) -> Result<Vec<u8>> {
        self.value("SELECT secret FROM club", [])?
            .context("the database has lost the club's secret")
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_new_database_is_private_to_its_owner() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("deep/club.db");
        let _store = Store::open(&path, Time::default()).unwrap();
        for file in ["deep/club.db", "deep/club.db-wal"] {
            assert_eq!(
                fs::metadata(folder.path().join(file)).unwrap().permissions().mode() & 0o777,
                0o600
            );
        }
    }

    #[test]
    fn a_migration_backs_up_first_and_an_older_release_then_leaves_the_file_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.db");
        let secret = Store::open(&path, Time::default()).unwrap().secret().unwrap();
        let newer =
            [MIGRATIONS, &["CREATE TABLE from_the_future (x INTEGER PRIMARY KEY) STRICT"]].concat();
        assert_eq!(
            Store::open_with(&path, &newer, Time::default()).unwrap().secret().unwrap(),
            secret
        );

        let backup = beside(&path, &format!("format-{}.backup", MIGRATIONS.len()));
        assert_eq!(Store::open(&backup, Time::default()).unwrap().secret().unwrap(), secret);
        let before = fs::read(&path).unwrap();
        let refusal = Store::open(&path, Time::default()).err().unwrap();
        assert!(format!("{refusal:#}").contains("from a newer Fourpost"));
        assert_eq!(fs::read(&path).unwrap(), before);
    }

    #[test]
    fn another_programs_database_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("other.db");
        Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (x)").unwrap();
        assert!(
            format!("{:#}", Store::open(&path, Time::default()).err().unwrap())
                .contains("not a Fourpost database")
        );
    }
}
