//! The games that a club has added.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::Store;
use crate::chess::variants::{Definition, Library};

impl Store {
    pub fn add_variant(&self, game: &Definition, file: &str) -> Result<()> {
        let sql = "INSERT INTO variants (name, version, file, definition) VALUES (?, ?, ?, ?)";
        self.run(sql, (&game.name, game.version, file, game.keys.to_string()))
    }

    /// Of all games together. It only ever grows.
    pub fn variant_versions(&self) -> Result<usize> {
        Ok(self.value("SELECT count(*) FROM variants", [])?.unwrap_or(0))
    }

    pub fn library(&self) -> Result<Library> {
        let sql = "SELECT name, version, definition FROM variants ORDER BY name, version";
        let rows: Vec<(String, u32, String)> = self.all(sql, [], |row| row.try_into())?;
        let read = |(name, version, keys): (String, u32, String)| {
            Definition::stored(&name, version, &keys)
                .map(Arc::new)
                .with_context(|| format!("variant {name}"))
        };
        Ok(Library::new(rows.into_iter().map(read).collect::<Result<_>>()?))
    }

    pub fn variant_file(&self, name: &str, version: u32) -> Result<Option<String>> {
        self.value("SELECT file FROM variants WHERE name = ? AND version = ?", (name, version))
    }
}
