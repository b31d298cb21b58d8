//! Making a backup, which never replaces a file that is worth more than it.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::config::Config;
use crate::store::{Checkpoint, ReadOnlyStore, Store, is_set_aside, side_files};
use crate::time::Time;

pub fn back_up(config: &Config, file: &Path, now: Time) -> Result<()> {
    let (database, name) = (&config.database, file.display());
    // Opening it makes it, if this is the first command. On a read-only disk that may fail.
    let writable = Store::open(database, now);
    let target = file.canonicalize().ok();
    let is_the_database = target.as_ref().is_some_and(|file| {
        database.canonicalize().is_ok_and(|database| side_files(&database).contains(file))
    });
    ensure!(!is_the_database, "{name} is the database itself; name another file");
    ensure!(!file.is_dir(), "{name} is a folder; name a file in it");
    let is_key = target.is_some() && config.key_file.canonicalize().ok() == target;
    let is_config = file.exists() && file.extension().is_some_and(|it| it == "toml");
    ensure!(!is_key && !is_config, "{name} is the club's key or a config; name another file");
    ensure!(
        !(is_set_aside(file) && file.exists()),
        "{name} was set aside by a restore, and is never replaced; name another file"
    );
    let write = || {
        let read_only;
        let store = match &writable {
            Ok(store) => store,
            Err(_) => {
                read_only = ReadOnlyStore::open(database)
                    .with_context(|| format!("cannot open the database {}", database.display()))?;
                &read_only.store
            }
        };
        // A database that is lost is made anew, empty, by the next command; the nightly job must not then destroy the backup.
        ensure!(
            !store.is_another_clubs(file)?,
            "it is a backup of a different database; if yours was lost, `fourpost restore` \
             brings it back, and otherwise name another file"
        );
        store.back_up(file, Store::verify_games)
    };
    write().with_context(|| format!("no backup was made, and {name} is left as it was"))?;
    if let Err(error) = writable.and_then(|store| store.set_checkpoint(Checkpoint::BackedUp, now)) {
        tracing::warn!("the backup is sound, but `status` will not know of it: {error:#}");
    }
    Ok(())
}
