//! The archive's folder, and the ledger that says which files in it are ours.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

const LEDGER: &str = ".fourpost/files.json";
const LOCK: &str = ".fourpost/lock";
/// Only the holder of the lock writes, so one name will do, and a kill leaves no litter.
const UNFINISHED: &str = ".fourpost/next";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Written {
    fingerprint: String,
    bytes: u64,
}

/// None for a file that is ours but may hold anything.
type Ledger = BTreeMap<String, Option<Written>>;

pub struct Folder {
    top: PathBuf,
    ledger: Ledger,
    is_saved: bool,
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
        let ledger = read_ledger(&top.join(LEDGER)).with_context(|| {
            format!("cannot read {}; publish in a new folder", top.join(LEDGER).display())
        })?;
        Ok(Self { top: top.into(), ledger, is_saved: true, _lock, written: 0, removed: 0 })
    }

    /// The size tells of a file that was deleted, edited, or cut short by a power failure.
    pub fn is_current(&self, path: &str, fingerprint: &str) -> bool {
        let Some(Some(written)) = self.ledger.get(path) else { return false };
        written.fingerprint == fingerprint
            && fs::metadata(self.top.join(path)).is_ok_and(|file| file.len() == written.bytes)
    }

    /// Notes the files about to be written, so that a run that is cut short neither disowns nor trusts them.
    pub fn claim<'a>(&mut self, paths: impl IntoIterator<Item = &'a str>) -> Result<()> {
        for path in paths {
            let file = self.top.join(path);
            if !self.ledger.contains_key(path) && fs::symlink_metadata(&file).is_ok() {
                bail!(
                    "{} is in the way, and was not written by `fourpost publish`; move it, or \
                     publish in a folder of its own",
                    file.display()
                );
            }
            self.ledger.insert(path.into(), None);
            self.is_saved = false;
        }
        self.save()
    }

    /// Removes those of our files that are not `wanted`.
    pub fn retain(&mut self, wanted: impl Fn(&str) -> bool) -> Result<()> {
        let unwanted: Vec<String> =
            self.ledger.keys().filter(|path| !wanted(path)).cloned().collect();
        unwanted.iter().try_for_each(|path| self.remove(path))
    }

    pub fn remove(&mut self, path: &str) -> Result<()> {
        let file = self.top.join(path);
        match fs::remove_file(&file) {
            Ok(()) => self.removed += 1,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => {
                return Err(error).with_context(|| format!("cannot remove {}", file.display()));
            }
        }
        self.ledger.remove(path);
        self.is_saved = false;
        Ok(())
    }

    /// A file that already holds this text keeps its date, so that it is not uploaded again.
    pub fn write(&mut self, path: &str, fingerprint: &str, text: &str) -> Result<()> {
        if !fs::read(self.top.join(path)).is_ok_and(|held| held == text.as_bytes()) {
            self.replace(path, text.as_bytes(), |_| Ok(()))?;
            self.written += 1;
        }
        let written = Written { fingerprint: fingerprint.into(), bytes: text.len() as u64 };
        self.ledger.insert(path.into(), Some(written));
        self.is_saved = false;
        Ok(())
    }

    pub fn save(&mut self) -> Result<()> {
        if !self.is_saved {
            self.replace(LEDGER, &serde_json::to_vec(&self.ledger)?, File::sync_all)?;
            self.is_saved = true;
        }
        Ok(())
    }

    pub fn files(&self) -> usize {
        self.ledger.len()
    }

    fn replace(
        &self,
        path: &str,
        bytes: &[u8],
        settle: fn(&File) -> std::io::Result<()>,
    ) -> Result<()> {
        let (path, unfinished) = (self.top.join(path), self.top.join(UNFINISHED));
        let replace = || {
            let mut file = File::create(&unfinished)?;
            file.write_all(bytes)?;
            settle(&file)?;
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::rename(&unfinished, &path)
        };
        replace().with_context(|| format!("cannot write {}", path.display()))
    }
}

fn read_ledger(path: &Path) -> Result<Ledger> {
    let ledger: Ledger = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ledger::new(),
        read => serde_json::from_slice(&read?)?,
    };
    for path in ledger.keys() {
        let is_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "it names {path:?}, which is outside the archive");
    }
    Ok(ledger)
}
