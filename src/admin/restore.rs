//! Putting a backup in place. The server then recovers later moves from the mailbox.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::config::Config;
use crate::server::Lock;
use crate::store::{Checkpoint, Store};
use crate::time::Time;

/// Returns where the database that was there has been kept.
pub fn restore(config: &Config, backup: &Path, now: Time) -> Result<Option<PathBuf>> {
    if let Some(folder) = config.database.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let _no_daemon = Lock::daemon(&config.database)?;
    let _no_sender = Lock::sending(&config.database, Duration::from_secs(30))?
        .context("letters are being sent; try again")?;
    Store::restore(backup, &config.database, now, |store| {
        store.write(|| {
            store.drop_letters_of_live_games("written before a restore")?;
            store.clear_checkpoint(Checkpoint::SendingDown)?;
            store.end_sending_pause()?;
            store.clear_checkpoint(Checkpoint::Recollected)?;
            store.set_checkpoint(Checkpoint::Recovering, now)
        })
    })
}
