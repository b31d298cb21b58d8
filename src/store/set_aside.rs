//! The old databases that `restore` and upgrades keep for a month. No erasure reaches them.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;

use super::Store;
use super::backup::{files_beside, remove_database};
use crate::time::{DAY, Seconds, Time, later};

pub(super) const BEFORE_RESTORE: &str = "before-restore-";
const KEPT_FOR: Seconds = 30 * DAY;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SetAside {
    pub file: PathBuf,
    pub kept_until: Time,
}

/// Whether the file is a database that a restore has set aside, or a side file of one.
pub fn is_set_aside(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default();
    name.to_string_lossy().contains(&format!(".{BEFORE_RESTORE}"))
}

/// Each file with the name of its mark. Only names that we give count, so that an operator's own copy is safe.
fn files(database: &Path) -> Vec<(PathBuf, String)> {
    let is_ours = |rest: &str| {
        let format = rest.strip_prefix("format-").and_then(|it| it.strip_suffix(".backup"));
        let figures = format.or(rest.strip_prefix(BEFORE_RESTORE));
        figures.is_some_and(|it| it.chars().all(|c| c.is_ascii_digit() || "T-".contains(c)))
    };
    let mut files = files_beside(database);
    files.retain(|(_, rest)| is_ours(rest));
    files.sort();
    files
}

impl Store {
    /// A file's own time says when it was last written, which may be long before it was set aside.
    pub fn note_set_aside(&self, database: &Path, now: Time) -> Result<()> {
        for (_, mark) in files(database) {
            self.run("INSERT OR IGNORE INTO marks VALUES (?, ?)", params![mark, now])?;
        }
        Ok(())
    }

    pub fn set_aside(&self, database: &Path, now: Time) -> Result<Vec<SetAside>> {
        let described = |(file, mark)| {
            let since = self.value("SELECT at FROM marks WHERE name = ?", [mark])?;
            Ok(SetAside { file, kept_until: later(since.unwrap_or(now), KEPT_FOR) })
        };
        files(database).into_iter().map(described).collect()
    }

    /// Does nothing in a dry run, whose transaction could not bring a file back.
    pub fn remove_old_set_aside(&self, database: &Path, now: Time) -> Result<()> {
        if self.connection.is_autocommit() {
            self.note_set_aside(database, now)?;
            let old = self.set_aside(database, now)?.into_iter().filter(|it| it.kept_until <= now);
            old.for_each(|it| remove_database(&it.file));
        }
        Ok(())
    }
}
