//! A small database beside the published archive, which says which files there are ours.
//! A large club has too many to hold in memory.

use std::path::Path;

use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};

const OPENING: &str = "
    CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, fingerprint TEXT, bytes INTEGER)
        STRICT, WITHOUT ROWID;
    CREATE TEMP TABLE wanted (path TEXT PRIMARY KEY) WITHOUT ROWID;
    BEGIN";

/// What one of our files should hold.
pub struct WrittenFile {
    pub fingerprint: String,
    pub bytes: i64,
}

/// Changes are lost unless they are saved.
pub struct Ledger(Connection);

impl Ledger {
    pub fn open(path: &Path) -> Result<Self> {
        let connection = Connection::open(path)?;
        connection.execute_batch(OPENING)?;
        Ok(Self(connection))
    }

    /// Takes over the files of a ledger in JSON, as earlier releases kept it.
    pub fn import(&self, json: &str) -> Result<()> {
        self.run("INSERT OR REPLACE INTO files (path) SELECT key FROM json_each(?)", [json])
    }

    pub fn has(&self, path: &str) -> Result<bool> {
        Ok(self.0.prepare_cached("SELECT 1 FROM files WHERE path = ?")?.exists([path])?)
    }

    pub fn written(&self, path: &str) -> Result<Option<WrittenFile>> {
        let sql = "SELECT fingerprint, bytes FROM files WHERE path = ? AND fingerprint IS NOT NULL";
        let read = from_row!(WrittenFile { fingerprint, bytes });
        Ok(self.0.prepare_cached(sql)?.query_row([path], read).optional()?)
    }

    /// Notes a file that is ours, but may hold anything.
    pub fn claim(&self, path: &str) -> Result<()> {
        self.run("INSERT OR REPLACE INTO files (path) VALUES (?)", [path])
    }

    pub fn record(&self, path: &str, file: &WrittenFile) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO files VALUES (?, ?, ?)";
        self.run(sql, params![path, file.fingerprint, file.bytes])
    }

    pub fn remove(&self, path: &str) -> Result<()> {
        self.run("DELETE FROM files WHERE path = ?", [path])
    }

    pub fn want(&self, path: &str) -> Result<()> {
        self.run("INSERT OR IGNORE INTO wanted VALUES (?)", [path])
    }

    /// The first of our files after `last` that has not been wanted since the ledger was opened.
    pub fn next_unwanted(&self, last: &str) -> Result<Option<String>> {
        let sql =
            "SELECT path FROM files WHERE path > ? AND path NOT IN wanted ORDER BY path LIMIT 1";
        Ok(self.0.prepare_cached(sql)?.query_row([last], |row| row.get(0)).optional()?)
    }

    pub fn count(&self) -> Result<u32> {
        Ok(self.0.query_row("SELECT count(*) FROM files", [], |row| row.get(0))?)
    }

    pub fn save(&self) -> Result<()> {
        Ok(self.0.execute_batch("COMMIT; BEGIN")?)
    }

    /// Saves, and leaves no trace of removed paths, which may hold a name that is no longer public.
    pub fn save_and_scrub(&self) -> Result<()> {
        Ok(self.0.execute_batch("COMMIT; VACUUM; BEGIN")?)
    }

    fn run(&self, sql: &str, params: impl rusqlite::Params) -> Result<()> {
        Ok(self.0.prepare_cached(sql)?.execute(params).map(drop)?)
    }
}
