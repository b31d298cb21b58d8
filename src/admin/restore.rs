//! Putting a backup in place. The server then recovers later moves from the mailbox.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::club::recovery::{RecoveryFacts, Witness};
use crate::config::Config;
use crate::mail::parse;
use crate::server::Lock;
use crate::store::{Checkpoint, ReadOnlyStore, Store, databases_set_aside};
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
        let witness = last_in_use(&config.database).and_then(|old| {
            let heard = store.write(|| Witness::hear(&old.store, store, parse::digest, now));
            heard.unwrap_or_else(|error| {
                tracing::warn!("only the mailbox can show what happened since: {error:#}");
                None
            })
        });
        store.write(|| {
            store.set_recovery_facts(&RecoveryFacts::new(store, witness)?)?;
            store.drop_letters_of_live_games("written before a restore")?;
            store.forget_damaged_games()?;
            store.clear_checkpoint(Checkpoint::SendingDown)?;
            store.end_sending_pause()?;
            store.clear_checkpoint(Checkpoint::Recollected)?;
            store.set_checkpoint(Checkpoint::Recovering, now)
        })
    })
}

/// The database that is being replaced; or, if that comes from an unfinished restore, the one before it.
fn last_in_use(database: &Path) -> Option<ReadOnlyStore> {
    for path in [database.to_owned()].into_iter().chain(databases_set_aside(database)) {
        let old = ReadOnlyStore::open(&path).ok()?;
        if old.store.checkpoint(Checkpoint::Recovering).ok()?.is_none() {
            return Some(old);
        }
    }
    None
}
