//! Locks between processes. The system lets go of each when its holder ends, however that happens.

use std::fs::{File, TryLockError};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::store::beside;

const DAEMON: &str = "serve.lock";

pub struct Lock {
    _file: File,
}

impl Lock {
    /// None if another process still has it after `patience`.
    fn take(database: &Path, name: &str, patience: Duration) -> Result<Option<Self>> {
        let path = beside(database, name);
        let cannot = || format!("cannot lock {}", path.display());
        let file = File::options()
            .create(true)
            .append(true)
            .mode(0o600)
            .open(&path)
            .with_context(cannot)?;
        // One command run by root must not leave a lock that the daemon's own user cannot open.
        if let Ok(about) = std::fs::metadata(database) {
            let _ = fchown(&file, Some(about.uid()), None);
        }
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Self { _file: file })),
                Err(TryLockError::WouldBlock) if began.elapsed() >= patience => return Ok(None),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
                Err(TryLockError::Error(error)) => return Err(error).with_context(cannot),
            }
        }
    }

    /// Held by whoever reads the mailbox. A daemon that has just been stopped gets a moment to go.
    pub fn daemon(database: &Path) -> Result<Self> {
        let taken = Self::take(database, DAEMON, Duration::from_millis(500))?;
        taken.with_context(|| {
            format!(
                "another `fourpost serve` is already running on {}; stop it first",
                database.display()
            )
        })
    }

    pub fn is_daemon_running(database: &Path) -> bool {
        File::open(beside(database, DAEMON))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Held while the copy is written.
    pub fn copying(database: &Path, patience: Duration) -> Result<Option<Self>> {
        Self::take(database, "copy.lock", patience)
    }

    /// Held while letters are on their way, so that no two processes send the same one.
    pub fn sending(database: &Path, patience: Duration) -> Result<Option<Self>> {
        Self::take(database, "send.lock", patience)
    }
}
