//! Noting which rows change, writing rows out for the copy, and reading them back in.
//!
//! All of it is made from the schema, so a new table takes part by having a primary key.
//!
//! What is written is a stream of MessagePack arrays: `[table, key]` for a row that is gone, and
//! `[table, key, values]` for one that stands. Copies are stored, so this must never change.

use std::collections::HashMap;
use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use rmpv::{Value as Packed, ValueRef as PackedRef};
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, params_from_iter};

use super::Store;
use super::damage::unreadable_if;

/// The copy's own records, and what is true only of this machine's disk.
const NOT_COPIED: &str =
    "'changes', 'copy_state', 'copy_entries', 'damaged_games', 'maildir_stamps'";
/// These change at every run and with every probe. Nobody is told anything by that.
const ROUTINE: &str = "'marks', 'clock_jumps', 'imap_cursors', 'maildir_files', 'back_offs', \
                       'mail', 'mail_bodies', 'letter_bodies', 'letter_texts'";

#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    All,
    Changed,
}

struct CopiedTable {
    name: String,
    key: Vec<String>,
}

impl CopiedTable {
    fn all(connection: &Connection) -> rusqlite::Result<Vec<Self>> {
        let sql = format!(
            "SELECT tbl_name, group_concat(field.name, ' ' ORDER BY pk)
             FROM sqlite_schema, pragma_table_info(tbl_name) AS field
             WHERE sqlite_schema.type = 'table' AND pk > 0 AND tbl_name NOT IN ({NOT_COPIED})
             GROUP BY tbl_name"
        );
        let read = |row: &rusqlite::Row| {
            let key = row.get::<_, String>(1)?.split(' ').map(Into::into).collect();
            Ok(Self { name: row.get(0)?, key })
        };
        connection.prepare_cached(&sql)?.query_map([], read)?.collect()
    }

    /// SQL for the key of this row.
    fn key_of(&self, row: &str) -> String {
        let columns: Vec<_> = self.key.iter().map(|column| format!("{row}.{column}")).collect();
        format!("json_array({})", columns.join(", "))
    }

    /// SQL for whether a row has this key.
    fn has_key(&self, key: &str) -> String {
        let is_equal = |(index, column)| format!("{}.{column} = {key} ->> {index}", self.name);
        self.key.iter().enumerate().map(is_equal).collect::<Vec<_>>().join(" AND ")
    }

    /// Nothing is noted until a first snapshot has been begun, since that will hold everything.
    fn triggers(&self) -> String {
        let (name, old, new) = (&self.name, self.key_of("old"), self.key_of("new"));
        let note = |key: &str, condition: &str| {
            format!(
                "INSERT INTO changes SELECT '{name}', {key}, reached FROM copy_state
                 WHERE reached > superseded{condition}
                 ON CONFLICT DO UPDATE SET after_entry = excluded.after_entry;"
            )
        };
        let update = note(&old, "") + &note(&new, &format!(" AND {old} <> {new}"));
        [("insert", note(&new, "")), ("update", update), ("delete", note(&old, ""))]
            .map(|(verb, body)| {
                format!(
                    "CREATE TRIGGER copy_{name}_{verb} AFTER {verb} ON {name} BEGIN {body} END;"
                )
            })
            .concat()
    }

    /// Selects the key, whether the row stands, and its values.
    fn query(&self, rows: Rows) -> String {
        let (name, first) = (&self.name, &self.key[0]);
        match rows {
            Rows::All => format!("SELECT {}, true, * FROM {name}", self.key_of(name)),
            // A damaged row must not take the place of the sound one in the copy.
            Rows::Changed => format!(
                "SELECT row_key, {name}.{first} IS NOT NULL, {name}.*
                 FROM changes LEFT JOIN {name} ON {}
                 WHERE table_name = '{name}' AND ({name}.{first} IS NULL OR NOT ({}))",
                self.has_key("row_key"),
                unreadable_if(name)
            ),
        }
    }
}

pub(super) fn make_triggers(connection: &Connection) -> rusqlite::Result<()> {
    let tables = CopiedTable::all(connection)?;
    tables.iter().try_for_each(|table| connection.execute_batch(&table.triggers()))
}

/// SQL that drops them all, so that a migration is free to reshape any table.
pub(super) fn dropping_triggers(connection: &Connection) -> rusqlite::Result<String> {
    let sql = "SELECT coalesce(group_concat('DROP TRIGGER ' || name || ';', ''), '')
               FROM sqlite_schema WHERE type = 'trigger' AND name GLOB 'copy_*'";
    connection.query_row(sql, [], |row| row.get(0))
}

fn packed(value: ValueRef<'_>) -> rusqlite::Result<PackedRef<'_>> {
    Ok(match value {
        ValueRef::Null => PackedRef::Nil,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(_) => value.as_str()?.into(),
        ValueRef::Blob(bytes) => bytes.into(),
    })
}

fn unpacked(value: Packed) -> Option<Value> {
    match value {
        Packed::Nil => Some(Value::Null),
        Packed::Integer(number) => number.as_i64().map(Value::Integer),
        Packed::F64(number) => Some(Value::Real(number)),
        Packed::String(text) => text.into_str().map(Value::Text),
        Packed::Binary(bytes) => Some(Value::Blob(bytes)),
        _ => None,
    }
}

impl Store {
    /// Whether anything but routine has changed since it was copied.
    pub fn has_uncopied_news(&self) -> Result<bool> {
        let sql = format!(
            "SELECT 1 FROM changes WHERE table_name NOT IN ({ROUTINE}) AND NOT EXISTS (
                 SELECT 1 FROM letters
                 WHERE table_name = 'letters' AND id = row_key ->> 0 AND purpose = 'probe')"
        );
        self.is_so(&sql, [])
    }

    /// Call it within [`Self::snapshot`], so that the rows are of one moment.
    pub fn write_rows(&self, rows: Rows, out: &mut impl Write) -> Result<()> {
        let sql = "SELECT DISTINCT table_name FROM changes";
        let changed: Vec<String> = self.column(sql, [])?;
        let tables = CopiedTable::all(&self.connection)?;
        for table in tables.iter().filter(|it| rows == Rows::All || changed.contains(&it.name)) {
            let mut statement = self.statement(&table.query(rows))?;
            let columns = statement.column_count();
            let mut found = statement.query([])?;
            while let Some(row) = found.next()? {
                let mut record = vec![table.name.as_str().into(), packed(row.get_ref(0)?)?];
                if row.get(1)? {
                    let values = (2..columns).map(|column| packed(row.get_ref(column)?));
                    record.push(PackedRef::Array(values.collect::<Result<_, _>>()?));
                }
                rmpv::encode::write_value_ref(out, &PackedRef::Array(record))?;
            }
        }
        Ok(())
    }

    /// Applies what [`Self::write_rows`] wrote from a database of the same format.
    pub fn read_rows(&self, mut input: impl BufRead) -> Result<()> {
        let tables = CopiedTable::all(&self.connection)?;
        let tables: HashMap<_, _> = tables.iter().map(|it| (it.name.as_str(), it)).collect();
        while !input.fill_buf()?.is_empty() {
            let record = Vec::<Packed>::try_from(rmpv::decode::read_value(&mut input)?);
            let mut record = record.unwrap_or_default().into_iter();
            let table = record.next().and_then(|name| tables.get(name.as_str()?));
            // A table that the operator has added is no part of the club.
            let Some((table, key)) = table.zip(record.next()) else { continue };
            let (sql, values) = match record.next() {
                Some(Packed::Array(values)) => {
                    let marks = vec!["?"; values.len()].join(",");
                    (format!("REPLACE INTO {} VALUES ({marks})", table.name), values)
                }
                _ => {
                    (format!("DELETE FROM {} WHERE {}", table.name, table.has_key("?1")), vec![key])
                }
            };
            let values: Option<Vec<_>> = values.into_iter().map(unpacked).collect();
            self.run(
                &sql,
                params_from_iter(values.context("a row holds an unknown kind of value")?),
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_has_a_primary_key_and_so_takes_part() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db"), Default::default()).unwrap();
        let sql = format!(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ({NOT_COPIED})
             EXCEPT SELECT tbl_name FROM sqlite_schema WHERE name GLOB 'copy_*_update'"
        );
        assert_eq!(store.all(&sql, [], |row| row.get::<_, String>(0)).unwrap(), [""; 0]);
    }
}
