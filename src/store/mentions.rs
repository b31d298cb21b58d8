//! Other people's texts that name a member who has been forgotten. Only the operator erases them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::Result;
use aws_lc_rs::digest;
use clap::ValueEnum;
use serde::Serialize;

use super::{Store, json};
use crate::chess::pgn::Details;
use crate::ids::GameId;
use crate::text::person::PersonName;
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Talk, a reason, a dispute or an arbiter's note
    Words,
    /// A tag or a note of an imported game
    Note,
    /// A player's note to himself
    Notebook,
    /// The reason for a break
    Break,
    /// A message to the secretary
    Message,
    /// A stored mail
    Mail,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mentions {
    pub texts: BTreeMap<Place, BTreeSet<i64>>,
    pub seasons: Vec<String>,
    pub guests: Vec<String>,
}

/// The number of a text that has no row of its own.
pub fn text_id(text: &str) -> i64 {
    let hash = digest::digest(&digest::SHA256, text.as_bytes());
    hash.as_ref().iter().take(6).fold(0, |id, &byte| id << 8 | i64::from(byte))
}

impl Store {
    fn imported_details(&self) -> Result<Vec<(GameId, Details)>> {
        let sql = "SELECT game, details FROM imported_games WHERE details IS NOT NULL";
        self.all(sql, [], |row| Ok((row.get(0)?, json(row, 1)?)))
    }

    /// The texts in that place that pass the test, by their numbers.
    fn texts(&self, place: Place, test: impl Fn(i64, &str) -> bool) -> Result<Vec<(i64, String)>> {
        let sql = match place {
            // An arbiter's name under a ruling or a note is no mention, and appeals go by it.
            Place::Words => {
                r#"SELECT id, text FROM words WHERE id NOT IN (SELECT author FROM private_notes UNION
                       SELECT coalesce(event ->> '$.ruled.by', 0) FROM events WHERE typeof(event) = 'text' AND event GLOB '{"ruled":*')"#
            }
            Place::Notebook => "SELECT id, text FROM notebook",
            Place::Break => "SELECT id, reason FROM absences WHERE kind = 'break'",
            Place::Message => "SELECT id, text FROM messages",
            Place::Mail => {
                "SELECT id, concat(raw, ' ', reading) FROM mail LEFT JOIN mail_bodies ON mail = id
                 WHERE status <> 'pending'"
            }
            Place::Note => {
                let all = self.imported_details()?;
                let notes =
                    all.iter().flat_map(|(_, it)| it.free_text()).map(|it| (text_id(it), it));
                return Ok(notes
                    .filter(|&(id, it)| test(id, it))
                    .map(|(id, it)| (id, it.into()))
                    .collect());
            }
        };
        self.rows_where(sql, test)
    }

    /// The query gives a number and a text.
    pub(super) fn rows_where(
        &self,
        sql: &str,
        test: impl Fn(i64, &str) -> bool,
    ) -> Result<Vec<(i64, String)>> {
        let mut statement = self.statement(sql)?;
        let rows = statement.query_map([], |row| {
            let (id, text) = (row.get(0)?, String::from_utf8_lossy(row.get_ref(1)?.as_bytes()?));
            Ok(test(id, &text).then(|| (id, text.into_owned())))
        })?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    /// Where his surname or address stands. What has his full name is kept out of the archive from now on.
    pub(super) fn mentions(
        &self,
        names: &[PersonName],
        has_address: impl Fn(&str) -> bool,
    ) -> Result<Mentions> {
        let has_name = |text: &str| names.iter().any(|name| name.stands_in(text));
        let has_surname = |text: &str| names.iter().any(|name| name.surname_stands_in(text));
        let is_named = |text: &str| has_address(text) || has_surname(text) || has_name(text);
        let (mut mentions, mut published) = (Mentions::default(), Vec::new());
        for &place in Place::value_variants() {
            // A mail's dates and quotations would match too many surnames.
            let found = self.texts(place, |_, text| match place {
                Place::Mail => has_address(text) || has_name(text),
                _ => is_named(text),
            })?;
            for (id, text) in found {
                mentions.texts.entry(place).or_default().insert(id);
                published.extend((place == Place::Note).then_some(text));
            }
        }
        for season in self.seasons()? {
            published.extend(season.charter.teams);
            mentions.seasons.extend(Some(season.name).filter(|it| is_named(it)));
        }
        let guests = self.players()?.into_iter().filter(|it| it.is_only_a_name());
        mentions.guests = guests
            .map(|it| it.name)
            .filter(|it| names.iter().any(|name| name.may_be_in(it)))
            .collect();
        for text in published.iter().chain(&mentions.seasons).filter(|it| has_name(it)) {
            self.run("INSERT OR IGNORE INTO withheld_texts VALUES (?)", [text_id(text)])?;
        }
        Ok(mentions)
    }

    pub fn withheld_texts(&self) -> Result<HashSet<i64>> {
        Ok(self.column("SELECT id FROM withheld_texts", [])?.into_iter().collect())
    }

    pub fn texts_numbered(&self, place: Place, ids: &[i64]) -> Result<BTreeMap<i64, String>> {
        Ok(self.texts(place, |id, _| ids.contains(&id))?.into_iter().collect())
    }

    /// The texts are as [`Self::texts_numbered`] gave them.
    pub fn erase_texts(
        &self,
        place: Place,
        texts: &BTreeMap<i64, String>,
        now: Time,
    ) -> Result<()> {
        self.erase_quotations(texts.values())?;
        texts.keys().try_for_each(|&id| self.erase_text(place, id, now))
    }

    fn erase_text(&self, place: Place, id: i64, now: Time) -> Result<()> {
        let run = |sql| self.run(sql, [id]);
        match place {
            Place::Words => run("UPDATE words SET text = '' WHERE id = ?")?,
            Place::Notebook => run("DELETE FROM notebook WHERE id = ?")?,
            Place::Break => run("UPDATE absences SET reason = '' WHERE id = ?")?,
            Place::Message => run("DELETE FROM messages WHERE id = ?")?,
            Place::Mail => self.erase_mail("id = ?1", id)?,
            Place::Note => {
                for (game, mut details) in self.imported_details()? {
                    if details.free_text().any(|text| text_id(text) == id) {
                        details.leave_out(|text| text_id(text) == id);
                        self.set_import_details(game, &details)?;
                    }
                }
            }
        }
        self.note_erasure(now)
    }
}
