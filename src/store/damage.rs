//! Finding damage in the file, and working round it until the operator restores.

use anyhow::{Result, ensure};
use rusqlite::{Error, ErrorCode, ffi};

use super::{Rows, Store};
use crate::ids::GameId;

/// Whether what was stored cannot be read back. Trying again will not help.
pub fn is_damage(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<Error>()).any(|error| {
        matches!(error, Error::FromSqlConversionFailure(..) | Error::Utf8Error(..))
            || error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
    })
}

/// SQL for whether a row of this table is damaged. SQLite keeps no checksums, so it misses a page
/// that holds only the end of a long value.
pub(super) fn unreadable_if(table: &str) -> &'static str {
    match table {
        "games" => "NOT (json_valid(snapshot) AND json_valid(plans))",
        "events" => "NOT iif(typeof(event) = 'blob', is_whole(event), json_valid(event))",
        _ => "false",
    }
}

impl Store {
    /// What SQLite finds wrong with the file and its references.
    pub fn damage(&self) -> Result<Vec<String>> {
        let mut found: Vec<String> = self.column("PRAGMA integrity_check", [])?;
        found.retain(|line| line != "ok");
        found.extend(self.all("PRAGMA foreign_key_check", [], |row| {
            let (table, parent): (String, String) = (row.get(0)?, row.get(2)?);
            Ok(format!("a row of {table} refers to a missing row of {parent}"))
        })?);
        Ok(found)
    }

    /// Fails if SQLite finds anything wrong.
    pub fn verify_file(&self) -> Result<()> {
        let found = self.damage()?;
        ensure!(found.is_empty(), "{}", found.first().map_or("", String::as_str));
        Ok(())
    }

    /// Fails if the file or a game is damaged.
    pub fn verify(&self) -> Result<()> {
        self.verify_file().and_then(|()| self.verify_games())
    }

    /// As [`Self::verify`], but quicker: it leaves out the indexes, which the copy does not hold.
    pub fn verify_rows(&self) -> Result<()> {
        let found: Option<String> = self.value("PRAGMA quick_check(1)", [])?;
        ensure!(found.as_deref() == Some("ok"), "{}", found.unwrap_or_default());
        self.verify_games()
    }

    /// SQLite's own checks pass a text that is no longer UTF-8, though no copy can be made of it.
    pub fn has_unreadable_text(&self) -> bool {
        let read = self.snapshot(|| self.write_rows(Rows::All, &mut std::io::sink()));
        read.is_err_and(|error| {
            is_damage(&error) || error.chain().any(|it| it.is::<std::str::Utf8Error>())
        })
    }

    pub fn verify_games(&self) -> Result<()> {
        let [games, events] = ["games", "events"].map(unreadable_if);
        let sql = format!(
            "SELECT id FROM games WHERE {games} UNION ALL SELECT game FROM events WHERE {events} LIMIT 1"
        );
        let game = self.count(&sql, [])?;
        ensure!(game == 0, "game {game} cannot be read");
        Ok(())
    }

    /// Once a transaction has met a damaged page, SQLite lets it write no more. So that work on
    /// all games can pass over the damaged ones, they are found outside any transaction.
    pub fn note_damaged_games(&self) -> Result<()> {
        for id in self.live_games()? {
            if self.find_game(id).is_err_and(|error| is_damage(&error)) {
                self.run("INSERT OR IGNORE INTO damaged_games VALUES (?)", [id])?;
            }
        }
        Ok(())
    }

    /// Fails as reading a damaged game would, without spoiling the transaction.
    pub(super) fn avoid_damaged_game(&self, id: GameId) -> Result<()> {
        let sql = "SELECT count(*) FROM damaged_games WHERE game = ?";
        if self.connection.is_autocommit() || self.count(sql, [id])? == 0 {
            return Ok(());
        }
        let words = Some("it is damaged in the database".into());
        Err(Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), words).into())
    }

    /// Has them read again, in case the fault has passed.
    pub fn forget_damaged_games(&self) -> Result<()> {
        self.run("DELETE FROM damaged_games", [])
    }
}
