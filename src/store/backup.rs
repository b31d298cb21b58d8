//! Copying the database to a backup, and putting a backup in its place.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::open::{format_of, private_file};
use super::{Store, beside, is_damage, is_machine_fault, side_files};
use crate::time::Time;

const SET_ASIDE: &str = "before-restore-";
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

/// Whether the file is a database that a restore has set aside, or a side file of one.
pub fn is_set_aside(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.to_string_lossy().contains(&format!(".{SET_ASIDE}")))
}

/// The files whose names go on from this one's after a dot, with the rest of each name.
fn files_beside(path: &Path) -> Vec<(PathBuf, String)> {
    let prefix = format!("{}.", path.file_name().unwrap_or_default().to_string_lossy());
    let files = fs::read_dir(folder_of(path)).into_iter().flatten().flatten();
    let with_rest = |file: fs::DirEntry| {
        Some((file.path(), file.file_name().to_string_lossy().strip_prefix(&prefix)?.to_owned()))
    };
    files.filter_map(with_rest).collect()
}

/// The databases that restores have set aside, the latest first.
pub fn databases_set_aside(database: &Path) -> Vec<PathBuf> {
    let mut files = files_beside(database);
    files.retain(|(_, rest)| rest.starts_with(SET_ASIDE) && rest.ends_with(char::is_numeric));
    files.sort_unstable();
    files.into_iter().rev().map(|(file, _)| file).collect()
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

fn remove_database(path: &Path) {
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

    /// A copy that nobody else sees and that vanishes when it is dropped, for a long dry run.
    pub fn scratch_copy(&self) -> Result<Self> {
        let mut connection = Connection::open("")?;
        self.copy_to(&mut connection)?;
        Self::on(connection)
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
        remove_database(&fresh);
        ReadOnlyStore::open(backup)
            .and_then(|source| source.store.back_up(&fresh, |_| Ok(())))
            .with_context(|| format!("cannot restore from {}", backup.display()))?;
        let restored = Self::open(&fresh, now)?;
        restored.connection.pragma_update(None, "journal_mode", "WAL")?;
        prepare(&restored)?;
        restored.connection.close().map_err(|(_, error)| error)?;

        let name = format!("{SET_ASIDE}{}", now.format("%Y%m%dT%H%M%S"));
        let names = [name.clone()].into_iter().chain((2..).map(|count| format!("{name}-{count}")));
        let is_free = |kept: &PathBuf| !side_files(kept).iter().any(|file| file.exists());
        let kept = names.map(|name| beside(path, &name)).find(is_free).filter(|_| path.exists());
        // Run by root, this must still leave a file that the daemon can open. Nobody else can give one away.
        if let Ok(old) = fs::metadata(path).or_else(|_| fs::metadata(folder_of(path))) {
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
