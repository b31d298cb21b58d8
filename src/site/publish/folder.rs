//! The archive's folder, where only the files in its ledger are ever changed.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::store::{Ledger, WrittenFile};

const LEDGER: &str = ".fourpost/files.db";
/// The ledger of earlier releases.
const JSON_LEDGER: &str = ".fourpost/files.json";
const LOCK: &str = ".fourpost/lock";
/// Only the holder of the lock writes, so one name will do, and a kill leaves no litter.
const UNFINISHED: &str = ".fourpost/next";

/// A run names every file that it wants, then calls [`Self::prepare`], then writes.
pub struct Folder {
    top: PathBuf,
    ledger: Ledger,
    /// Someone else's file, where one of ours belongs.
    in_the_way: Option<PathBuf>,
    _lock: File,
    pub written: usize,
    pub removed: usize,
}

impl Folder {
    /// Waits for any other run on the same folder to end.
    pub fn open(top: &Path) -> Result<Self> {
        let lock = || {
            let path = top.join(LOCK);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let file = File::options().create(true).append(true).open(path)?;
            file.lock().map(|()| file)
        };
        let _lock = lock().with_context(|| format!("cannot publish in {}", top.display()))?;
        let ledger = open_ledger(top).with_context(|| {
            format!("cannot read {}; publish in a new folder", top.join(LEDGER).display())
        })?;
        Ok(Self { top: top.into(), ledger, in_the_way: None, _lock, written: 0, removed: 0 })
    }

    /// The size tells of a file that was deleted, edited, or cut short by a power failure.
    pub fn is_current(&self, path: &str, fingerprint: &str) -> Result<bool> {
        Ok(self.ledger.written(path)?.is_some_and(|written| {
            written.fingerprint == fingerprint
                && fs::metadata(self.top.join(path))
                    .is_ok_and(|file| file.len() == written.bytes as u64)
        }))
    }

    /// Says that the archive should hold this file, and returns whether it must be written.
    /// If so it is claimed, so that a run that is cut short neither disowns nor trusts it.
    pub fn want(&mut self, path: &str, fingerprint: &str) -> Result<bool> {
        self.ledger.want(path)?;
        if self.is_current(path, fingerprint)? {
            return Ok(false);
        }
        let file = self.top.join(path);
        if !self.ledger.has(path)? && fs::symlink_metadata(&file).is_ok() {
            self.in_the_way.get_or_insert(file);
        } else {
            self.ledger.claim(path)?;
        }
        Ok(true)
    }

    /// Removes those of our files that were not wanted, even if the run can go no further, and saves the claims.
    pub fn prepare(&mut self) -> Result<()> {
        let mut last = String::new();
        while let Some(path) = self.ledger.next_unwanted(&last)? {
            self.remove(&path)?;
            last = path;
        }
        if let Some(file) = &self.in_the_way {
            bail!(
                "{} is in the way, and was not written by `fourpost publish`; move it, or \
                 publish in a folder of its own",
                file.display()
            );
        }
        if last.is_empty() { self.ledger.save() } else { self.ledger.save_and_scrub() }
    }

    pub fn remove(&mut self, path: &str) -> Result<()> {
        ensure!(
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_))),
            "{} names {path:?}, which is outside the archive; publish in a new folder",
            self.top.join(LEDGER).display()
        );
        let file = self.top.join(path);
        match fs::remove_file(&file) {
            Ok(()) => self.removed += 1,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => {
                return Err(error).with_context(|| format!("cannot remove {}", file.display()));
            }
        }
        self.ledger.remove(path)
    }

    /// A file that already holds this text keeps its date, so that it is not uploaded again.
    pub fn write(&mut self, path: &str, fingerprint: &str, text: &str) -> Result<()> {
        let (file, unfinished) = (self.top.join(path), self.top.join(UNFINISHED));
        if !fs::read(&file).is_ok_and(|held| held == text.as_bytes()) {
            fs::write(&unfinished, text)
                .and_then(|()| file.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| fs::rename(&unfinished, &file))
                .with_context(|| format!("cannot write {}", file.display()))?;
            self.written += 1;
        }
        let written = WrittenFile { fingerprint: fingerprint.into(), bytes: text.len() as i64 };
        self.ledger.record(path, &written)
    }

    /// Returns how many files the archive holds.
    pub fn finish(&mut self) -> Result<usize> {
        self.ledger.save()?;
        Ok(self.ledger.count()? as usize)
    }
}

fn open_ledger(top: &Path) -> Result<Ledger> {
    let (ledger, old) = (Ledger::open(&top.join(LEDGER))?, top.join(JSON_LEDGER));
    if old.exists() {
        ledger.import(&fs::read_to_string(&old)?)?;
        ledger.save()?;
        fs::remove_file(old)?;
    }
    Ok(ledger)
}
