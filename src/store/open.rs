//! Opening, migrating and copying the database file.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{Checkpoint, Store};
use crate::time::Time;

/// Never edit one that has been released: add the next.
const MIGRATIONS: &[&str] = &[
    include_str!("../../db/001_club.sql"),
    include_str!("../../db/002_seasons.sql"),
    include_str!("../../db/003_providers.sql"),
];
/// "4PST", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x3450_5354;
const WAIT_FOR_A_WRITER: Duration = Duration::from_secs(60);

/// `fourpost.db` and `lock` give `fourpost.db.lock`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_added_extension(suffix)
}

/// The database, and the two files that SQLite keeps beside it.
pub fn side_files(path: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|side| [path.as_os_str(), side.as_ref()].join("".as_ref()).into())
}

/// A new name survives a power cut only once its folder has been synced, which not every file system can do.
fn rename_for_good(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to)?;
    let _ = File::open(Path::new(".").join(to).with_file_name(".")).and_then(|it| it.sync_all());
    Ok(())
}

/// Makes the file, if it is missing, so that only its owner can read it. SQLite gives its side files the same mode.
fn private_file(path: &Path) -> Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(File::options().create(true).append(true).mode(0o600).open(path)?)
}

/// The format's version, if this release can read it.
fn format_of(connection: &Connection) -> Result<usize> {
    let number =
        |pragma: &str| connection.pragma_query_value(None, pragma, |row| row.get::<_, i32>(0));
    let (version, is_empty) =
        (usize::try_from(number("user_version")?)?, number("schema_version")? == 0);
    ensure!(
        is_empty || number("application_id")? == APPLICATION_ID,
        "it is not a Fourpost database"
    );
    let known = MIGRATIONS.len();
    ensure!(
        version <= known,
        "it has format {version}, from a newer Fourpost; this one reads up to {known}, so upgrade \
         it"
    );
    Ok(version)
}

fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    // In one step, so that the copy is of one moment even while the daemon writes.
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => bail!("the database is busy; try again"),
    }
}

impl Store {
    /// Makes the database on first use, and brings an older one up to date after backing it up.
    pub fn open(path: &Path, now: Time) -> Result<Self> {
        Self::open_with(path, MIGRATIONS, now)
            .with_context(|| format!("cannot open the database {}", path.display()))
    }

    fn open_with(path: &Path, migrations: &[&str], now: Time) -> Result<Self> {
        // Closing any handle on the file would drop this process's SQLite locks, so it is opened only to be made.
        if !path.exists() {
            private_file(path)?;
        }
        let connection = Connection::open(path)?;
        connection.busy_timeout(WAIT_FOR_A_WRITER)?;
        connection.set_prepared_statement_cache_capacity(128);
        // Without this, SQLite plans a query on a table with a partial index again for each new set of values.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        let mut store = Self { connection, pulse: Default::default() };
        if format_of(&store.connection).ok() != Some(migrations.len()) {
            store.migrate(path, migrations)?;
        }
        // secure_delete: what `forget me` erases must not linger in free pages.
        store.connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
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
            self.back_up(&beside(path, &format!("format-{version}.backup")))?;
        }
        self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        self.connection.pragma_update(None, "journal_mode", "WAL")?;
        Ok(Migrations::new(migrations.iter().map(|sql| M::up(sql)).collect())
            .to_latest(&mut self.connection)?)
    }

    fn open_to_read(path: &Path) -> Result<Self> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        Ok(Self { connection, pulse: Default::default() })
    }

    /// Fails if the file is read-only or the disk is full. Nothing is changed.
    pub fn try_writing(&self) -> Result<()> {
        self.write(|| self.run("REPLACE INTO club SELECT * FROM club", []).map(drop))
    }

    /// Whether the file is a Fourpost database with another secret.
    pub fn is_another_clubs(&self, path: &Path) -> Result<bool> {
        let ours = self.secret()?;
        Ok(Self::open_to_read(path)
            .and_then(|other| other.secret())
            .is_ok_and(|theirs| theirs != ours))
    }

    pub fn secret(&self) -> Result<Vec<u8>> {
        self.one("SELECT secret FROM club", [], |row| row.get(0))?
            .context("the database has lost the club's secret")
    }

    /// Writes a copy that is one whole file. An earlier backup at `path` is replaced only by a finished one.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        let partial = beside(path, &format!("{}.partial", std::process::id()));
        let write = || {
            drop(private_file(&partial)?);
            let mut target = Connection::open(&partial)?;
            copy(&self.connection, &mut target)?;
            target.pragma_update(None, "journal_mode", "DELETE")?;
            target.close().map_err(|(_, error)| error)?;
            File::open(&partial)?.sync_all()?;
            rename_for_good(&partial, path)
        };
        let written =
            write().with_context(|| format!("cannot write the backup {}", path.display()));
        if written.is_err() {
            let _ = fs::remove_file(&partial);
        }
        written
    }

    /// Puts a backup in place of the database, which no other process may be using. `prepare` runs on the copy first.
    /// Returns where the database that was there has been put.
    pub fn restore(
        backup: &Path,
        path: &Path,
        now: Time,
        prepare: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<Option<PathBuf>> {
        let fresh = beside(path, "restoring");
        // The log of a restore that was cut short would be applied to this copy.
        side_files(&fresh).iter().for_each(|file| drop(fs::remove_file(file)));
        let read = || {
            ensure!(backup.is_file(), "there is no such file");
            let source = Self::open_to_read(backup)?;
            ensure!(format_of(&source.connection)? > 0, "it is empty");
            ensure!(source.damage()?.is_empty(), "it is damaged");
            source.back_up(&fresh)
        };
        read().with_context(|| format!("cannot restore from {}", backup.display()))?;
        let restored = Self::open(&fresh, now)?;
        restored.connection.pragma_update(None, "journal_mode", "WAL")?;
        prepare(&restored)?;
        restored.connection.close().map_err(|(_, error)| error)?;

        let kept = path
            .exists()
            .then(|| beside(path, &now.format("before-restore-%Y%m%dT%H%M%S").to_string()));
        // Run by root, this must still leave a file that the daemon can open. Nobody else can give one away.
        if let Ok(old) = fs::metadata(path).or_else(|_| fs::metadata(path.with_file_name("."))) {
            let _ = std::os::unix::fs::chown(&fresh, Some(old.uid()), Some(old.gid()));
        }
        for (index, file) in side_files(path).iter().enumerate().filter(|(_, file)| file.exists()) {
            match &kept {
                Some(kept) => fs::rename(file, &side_files(kept)[index])?,
                None => fs::remove_file(file)?,
            }
        }
        rename_for_good(&fresh, path)?;
        Ok(kept)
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
        let newer = [MIGRATIONS, &["CREATE TABLE from_the_future (x INTEGER) STRICT"]].concat();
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
