//! Copying the database to a backup, and putting a restored one in its place.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::open::{format_of, private_file};
use super::set_aside::BEFORE_RESTORE;
use super::{Store, beside, is_damage, is_machine_fault, side_files};
use crate::time::Time;

const DAMAGED: &str = "the database is damaged";

/// A database that is opened without being made, migrated or changed.
pub struct ReadOnlyStore {
    pub store: Store,
    _copy: Option<TempDir>,
}

impl ReadOnlyStore {
    pub fn open(path: &Path) -> Result<Self> {
        ensure!(path.is_file(), "there is no such file");
        let open = |path: &Path, flags| {
            let store = Store::on(Connection::open_with_flags(path, flags)?)?;
            ensure!(format_of(&store.connection)? > 0, "it is empty");
            Ok(store)
        };
        match open(path, OpenFlags::SQLITE_OPEN_READ_ONLY) {
            Err(error) if is_machine_fault(&error) => {}
            opened => return Ok(Self { store: opened?, _copy: None }),
        }
        // Even to read, SQLite must make a file beside the database, which a read-only disk forbids.
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join("copy.db");
        for (from, to) in side_files(path).iter().zip(side_files(&copy)).take(2) {
            if from.exists() {
                std::io::copy(&mut File::open(from)?, &mut private_file(&to)?)?;
            }
        }
        Ok(Self { store: open(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?, _copy: Some(folder) })
    }
}

/// The files whose names go on from this one's after a dot, with the rest of each name.
pub(super) fn files_beside(path: &Path) -> Vec<(PathBuf, String)> {
    let prefix = format!("{}.", path.file_name().unwrap_or_default().to_string_lossy());
    let files = fs::read_dir(folder_of(path)).into_iter().flatten().flatten();
    let with_rest = |file: fs::DirEntry| {
        Some((file.path(), file.file_name().to_string_lossy().strip_prefix(&prefix)?.to_owned()))
    };
    files.filter_map(with_rest).collect()
}

fn folder_of(path: &Path) -> PathBuf {
    Path::new(".").join(path).with_file_name(".")
}

/// A new name survives a power cut only once its folder has been synced, which not every file system can do.
fn rename_for_good(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to)?;
    let _ = File::open(folder_of(to)).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(super) fn remove_database(path: &Path) {
    let journal = [path.as_os_str(), "-journal".as_ref()].join("".as_ref()).into();
    side_files(path).into_iter().chain([journal]).for_each(|file| drop(fs::remove_file(file)));
}

/// Removes what killed backups to this path have left. One that is still running holds a lock.
fn clear_partial_files(path: &Path) {
    for (file, rest) in files_beside(path) {
        let is_ours = rest.strip_suffix(".partial").is_some_and(|pid| pid.parse::<u32>().is_ok());
        if is_ours && File::open(beside(&file, "lock")).map_or(true, |it| it.try_lock().is_ok()) {
            remove_database(&file);
            let _ = fs::remove_file(beside(&file, "lock"));
        }
    }
}

impl Store {
    /// Whether the file is a Fourpost database with another secret.
    pub fn is_another_clubs(&self, path: &Path) -> Result<bool> {
        let ours = self.secret()?;
        let theirs = ReadOnlyStore::open(path).and_then(|other| other.store.secret());
        Ok(theirs.is_ok_and(|theirs| theirs != ours))
    }

    /// In one step, so that the copy is of one moment even while the daemon writes.
    fn copy_to(&self, target: &mut Connection) -> Result<()> {
        let step = Backup::new(&self.connection, target)?.step(-1)?;
        ensure!(step == StepResult::Done, "the database is busy; try again");
        Ok(())
    }

    /// Writes a copy that is one whole file. Whatever is at `path` is replaced only once SQLite
    /// and `verify` have passed the copy.
    pub fn back_up(&self, path: &Path, verify: fn(&Self) -> Result<()>) -> Result<()> {
        clear_partial_files(path);
        let partial = beside(path, &format!("{}.partial", std::process::id()));
        let write = || {
            let running = private_file(&beside(&partial, "lock"))?;
            // Not every file system has locks.
            let _ = running.try_lock();
            drop(private_file(&partial)?);
            let mut connection = Connection::open(&partial)?;
            self.copy_to(&mut connection)?;
            connection.pragma_update(None, "journal_mode", "DELETE")?;
            let copy = Self::on(connection)?;
            match copy.verify_file().and_then(|()| verify(&copy)) {
                Err(error) if !is_machine_fault(&error) && !is_damage(&error) => {
                    return Err(error.context(DAMAGED));
                }
                verified => verified?,
            }
            copy.connection.close().map_err(|(_, error)| error)?;
            File::open(&partial)?.sync_all()?;
            rename_for_good(&partial, path)
        };
        let written = write();
        remove_database(&partial);
        let _ = fs::remove_file(beside(&partial, "lock"));
        written.map_err(|error| if is_damage(&error) { error.context(DAMAGED) } else { error })
    }

    pub fn recency(&self) -> Result<Recency> {
        let sql = "SELECT (SELECT coalesce(max(id), 0) FROM events) + (SELECT coalesce(max(id), 0) FROM mail)
                        + (SELECT coalesce(max(id), 0) FROM letters)";
        // A database from before the copy has no such table.
        let entry = self.count("SELECT reached FROM copy_state", []).unwrap_or(0);
        Ok(Recency { entry, rows: self.count(sql, [])? })
    }
}

/// How far a database has come, to tell the newer of two. No clock is trusted for that.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Recency {
    /// The last entry of the copy that it holds all of.
    pub entry: u32,
    /// Its events, mails and letters, none of which is ever deleted.
    pub rows: u32,
}

/// Where a restore builds the database. Whatever is not put in place is removed.
pub struct DraftDatabase(PathBuf);

impl Drop for DraftDatabase {
    fn drop(&mut self) {
        self.clear();
    }
}

impl DraftDatabase {
    pub fn beside(database: &Path) -> Self {
        let draft = Self(beside(database, "restoring"));
        draft.clear();
        draft
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A migration leaves files beside it too.
    fn clear(&self) {
        remove_database(&self.0);
        files_beside(&self.0).into_iter().for_each(|(file, _)| drop(fs::remove_file(file)));
    }

    pub fn fill_from(&self, source: &Store) -> Result<()> {
        self.clear();
        private_file(&self.0)?;
        source.copy_to(&mut Connection::open(&self.0)?)
    }

    /// No process may have either database open. Returns where the one that was there has been put.
    pub fn put_in_place(self, path: &Path, now: Time) -> Result<Option<PathBuf>> {
        let (fresh, connection) = (&self.0, Connection::open(&self.0)?);
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.close().map_err(|(_, error)| error)?;

        let name = format!("{BEFORE_RESTORE}{}", now.format("%Y%m%dT%H%M%S"));
        let names = [name.clone()].into_iter().chain((2..).map(|count| format!("{name}-{count}")));
        let is_free = |kept: &PathBuf| !side_files(kept).iter().any(|file| file.exists());
        let kept = names.map(|name| beside(path, &name)).find(is_free).filter(|_| path.exists());
        // Run by root, this must still leave a file that the daemon can open. Nobody else can give one away.
        if let Ok(old) = fs::metadata(path).or_else(|_| fs::metadata(folder_of(path))) {
            let _ = std::os::unix::fs::chown(fresh, Some(old.uid()), Some(old.gid()));
        }
        for (index, file) in side_files(path).iter().enumerate().filter(|(_, file)| file.exists()) {
            match &kept {
                Some(kept) => fs::rename(file, &side_files(kept)[index])?,
                None => fs::remove_file(file)?,
            }
        }
        rename_for_good(fresh, path)?;
        Ok(kept)
    }
}
