//! All that the database holds on one member, under names that he can read.

use anyhow::Result;
use rusqlite::types::ValueRef;
use serde_json::{Map, Value};

use super::{MailRow, Store};
use crate::ids::PlayerId;

/// Each section's name, and the query for its rows.
const SECTIONS: &[(&str, &str)] = &[
    (
        "membership",
        "SELECT joined_at, turns_timed, turns_late, left_suspended, mails_without_command, is_guest
         FROM players WHERE id = ?1",
    ),
    ("addresses", "SELECT address, is_main, bounced_at FROM addresses WHERE player = ?1"),
    ("ratings", "SELECT variant AS game, rating, games FROM ratings WHERE player = ?1"),
    ("starting_ratings", "SELECT variant AS game, rating FROM starting_ratings WHERE player = ?1"),
    ("rating_changes", "SELECT game, before, after FROM rating_changes WHERE player = ?1"),
    (
        "seasons",
        "SELECT name, withdrawal FROM entrants JOIN seasons ON id = season WHERE player = ?1",
    ),
    (
        "entries",
        "SELECT seasons.name AS season, nullif(players.name, '') AS partner
         FROM entries JOIN seasons ON seasons.id = season LEFT JOIN players ON players.id = partner
         WHERE player = ?1",
    ),
    ("leave", "SELECT starts_at, ends_at FROM absences WHERE kind = 'leave' AND player = ?1"),
    (
        "cases",
        "SELECT cases.id, game, kind, grounds, text AS reason, opened_at, closed_at
         FROM cases JOIN words ON words.id = cases.words WHERE cases.player = ?1",
    ),
    (
        "with_arbiters",
        "SELECT game, at, kind, text FROM private_notes JOIN words ON words.id = private_notes.words
         WHERE private_notes.player = ?1",
    ),
    ("to_the_secretary", "SELECT game, sender, at, text FROM messages
         WHERE player = ?1 AND sender IN (SELECT address FROM addresses WHERE player = ?1)"),
    ("words", "SELECT text FROM words WHERE player = ?1"),
    (
        "requests",
        "SELECT game, address, asked_at, is_open, wanted FROM requests WHERE player = ?1",
    ),
    ("familiar_lines", "SELECT digest FROM familiar_lines WHERE player = ?1"),
    ("notebook", "SELECT game, text FROM notebook WHERE player = ?1"),
    ("watched_games", "SELECT game FROM watchers WHERE player = ?1"),
    ("digests", "SELECT game, due_at FROM digests WHERE player = ?1"),
    (
        "letters",
        "SELECT id, game, recipient, subject, status, queued_at, sent_at, problem, text
         FROM letters LEFT JOIN letter_texts ON letter = id WHERE player = ?1 ORDER BY id",
    ),
];

fn as_json(row: &rusqlite::Row) -> rusqlite::Result<Value> {
    let field = |(index, name): (usize, &str)| {
        let value = match row.get_ref(index)? {
            ValueRef::Integer(flag) if name.starts_with("is_") => (flag != 0).into(),
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
            ValueRef::Null | ValueRef::Blob(_) => Value::Null,
        };
        Ok((name.to_owned(), value))
    };
    let fields = row.as_ref().column_names().enumerate().map(field);
    fields.collect::<rusqlite::Result<_>>().map(Value::Object)
}

impl Store {
    /// But for his settings, games and mail.
    pub fn records_of(&self, player: PlayerId) -> Result<Map<String, Value>> {
        let section = |&(name, sql): &(&str, &str)| {
            Ok((name.into(), self.all(sql, [player], as_json)?.into()))
        };
        SECTIONS.iter().map(section).collect()
    }

    /// What came from his own addresses. Another's mail may have been handled in his name.
    pub fn mail_of(&self, player: PlayerId) -> Result<Vec<MailRow>> {
        let condition = "coalesce(player, ?1) = ?1 AND sender NOT IN (
                SELECT address FROM addresses
                EXCEPT SELECT address FROM addresses WHERE player = ?1)
            AND (player = ?1 OR sender IN (SELECT address FROM addresses WHERE player = ?1))";
        self.mail_where(condition, [player])
    }

    /// Every way of writing the addresses of the other members, unless he has them too.
    pub fn addresses_of_others(&self, player: PlayerId) -> Result<Vec<String>> {
        let sql =
            "SELECT address FROM addresses EXCEPT SELECT address FROM addresses WHERE player = ?";
        let others: Vec<String> = self.column(sql, [player])?;
        Ok(others.iter().flat_map(|address| crate::text::address::spellings(address)).collect())
    }
}
