//! Erasing a member who asks to be forgotten. The game log is never touched.

use anyhow::Result;
use rusqlite::params;

use super::{MailStatus, Store};
use crate::chess::pgn::Details;
use crate::ids::{LetterId, PlayerId};
use crate::text::address::blotted;
use crate::text::names::{NameMask, surely_names};

/// The lines of the From field, for a mail that could not be read.
fn from_field(raw: &[u8]) -> Vec<&[u8]> {
    let is_from = |line: &&[u8]| line.get(..5).is_some_and(|it| it.eq_ignore_ascii_case(b"from:"));
    let mut lines = raw.split(|&byte| byte == b'\n').skip_while(|line| !is_from(line));
    let goes_on = |line: &&[u8]| line.starts_with(b" ") || line.starts_with(b"\t");
    lines.next().into_iter().chain(lines.take_while(goes_on)).collect()
}

impl Store {
    /// The rows whose value `change` would alter, with the new value.
    fn changes(
        &self,
        table: &str,
        column: &str,
        change: impl Fn(&[u8]) -> Option<Vec<u8>>,
    ) -> Result<Vec<(i64, Vec<u8>)>> {
        let sql = format!("SELECT rowid, {column} FROM {table} WHERE {column} IS NOT NULL");
        let mut statement = self.statement(&sql)?;
        let rows = statement.query_map([], |row| {
            let id: i64 = row.get(0)?;
            Ok(change(row.get_ref(1)?.as_bytes()?).map(|new| (id, new)))
        })?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    fn rewrite(
        &self,
        columns: &[(&str, &str)],
        change: impl Fn(&[u8]) -> Option<Vec<u8>>,
    ) -> Result<()> {
        for (table, column) in columns {
            let sql = format!("UPDATE {table} SET {column} = CAST(? AS TEXT) WHERE rowid = ?");
            for (id, text) in self.changes(table, column, &change)? {
                self.run(&sql, params![text, id])?;
            }
        }
        Ok(())
    }

    /// As [`Self::rewrite`], for the tags and annotations of imported games.
    fn rewrite_records(&self, change: impl Fn(&[u8]) -> Option<Vec<u8>>) -> Result<()> {
        self.rewrite(&[("imported_games", "details")], |json| {
            let old: Details = serde_json::from_slice(json).ok()?;
            let mut new = old.clone();
            new.rewrite(|text| {
                let changed = change(text.as_bytes()).and_then(|it| String::from_utf8(it).ok());
                changed.unwrap_or_else(|| text.into())
            });
            serde_json::to_vec(&new).ok().filter(|_| new != old)
        })
    }

    /// Masks a name, in any letter case, wherever it would be kept for good. Its bearer must
    /// already have his pseudonym.
    pub fn scrub_name(&self, name: &str) -> Result<()> {
        let mut mask = NameMask::default();
        mask.add((), name);
        self.players()?.iter().for_each(|other| mask.spare(&other.name));
        let masked = |text: &[u8]| {
            let text = str::from_utf8(text).ok().filter(|text| mask.may_be_in(text))?;
            Some(mask.masked(text, &[()])).filter(|new| new != text).map(String::into_bytes)
        };
        let columns = [
            ("words", "text"),
            ("messages", "text"),
            ("mail", "reading"),
            ("mail", "outcome"),
            ("letters", "subject"),
            ("letter_texts", "text"),
        ];
        self.rewrite(&columns, masked)?;
        // In other people's games, "White" and "will" seldom mean a member of that name.
        self.rewrite_records(|text| {
            masked(text).filter(|_| surely_names(&String::from_utf8_lossy(text), name))
        })?;
        // An outage's reason is ours, and is looked up by its words.
        for (id, reason) in self.changes("absences", "reason", masked)? {
            let sql =
                "UPDATE absences SET reason = CAST(? AS TEXT) WHERE id = ? AND kind = 'break'";
            self.run(sql, params![reason, id])?;
        }
        self.rename_seasons(masked)
    }

    fn rename_seasons(&self, change: impl Fn(&[u8]) -> Option<Vec<u8>>) -> Result<()> {
        for (id, name) in self.changes("seasons", "name", change)? {
            let mut name = String::from_utf8(name)?;
            while self.season_named(&name)?.is_some() {
                name = format!("{name} ({id})");
            }
            self.rename_season(id.into(), &name)?;
        }
        Ok(())
    }

    /// Erases a player's addresses, mail, letters and words.
    pub fn forget(&self, player: PlayerId) -> Result<()> {
        self.ask_for_snapshot()?;
        // A mailbox that he shares stays the other's, with the other's mail and letters.
        let sql = "DELETE FROM addresses WHERE player = ?1
                       AND address IN (SELECT address FROM addresses WHERE player <> ?1)";
        self.run(sql, [player])?;
        let spellings = self.address_spellings(player)?;
        // The statements below search for what `addresses` holds, and the last of them empties it.
        for spelling in &spellings {
            let sql = "INSERT INTO addresses SELECT ?1, ?2, false, NULL
                       WHERE ?1 NOT IN (SELECT address FROM addresses)";
            self.run(sql, params![spelling, player])?;
        }
        const HIS: &str = "(SELECT address FROM addresses WHERE player = ?1)";
        let his_mail = format!("SELECT id FROM mail WHERE player = ?1 OR sender IN {HIS}");
        let his_letters = format!("SELECT id FROM letters WHERE player = ?1 OR recipient IN {HIS}");
        // Once he has sat at a table, other players' ratings may rest on his.
        const NEVER_SAT: &str = "player = ?1 AND ?1 NOT IN (SELECT player FROM seats)";
        for sql in [
            format!("DELETE FROM starting_ratings WHERE {NEVER_SAT}"),
            format!("DELETE FROM ratings WHERE {NEVER_SAT}"),
            format!("DELETE FROM mail_bodies WHERE mail IN ({his_mail})"),
            format!(
                "UPDATE mail SET sender = NULL, reading = '', outcome = '' WHERE id IN ({his_mail})"
            ),
            format!("DELETE FROM letter_bodies WHERE letter IN ({his_letters})"),
            format!("DELETE FROM letter_texts WHERE letter IN ({his_letters})"),
            format!(
                "UPDATE letters SET recipient = '', problem = NULL,
                     status = iif(status = 'sent', status, 'dropped') WHERE id IN ({his_letters})"
            ),
            // Letters to his tables passed his words on.
            "DELETE FROM letter_texts WHERE letter IN (
                 SELECT id FROM letters WHERE game IN (SELECT game FROM seats WHERE player = ?1))"
                .into(),
            format!("DELETE FROM requests WHERE player = ?1 OR address IN {HIS}"),
            "UPDATE words SET text = '' WHERE player = ?1".into(),
            "DELETE FROM messages WHERE player = ?1".into(),
            "DELETE FROM familiar_lines WHERE player = ?1".into(),
            "DELETE FROM digests WHERE player = ?1".into(),
            "DELETE FROM absences WHERE player = ?1".into(),
            "DELETE FROM addresses WHERE player = ?1".into(),
        ] {
            self.run(&sql, [player])?;
        }
        // So may what went to the secretary and the arbiters, and what waits for an arbiter's yes.
        let sql = "DELETE FROM letter_texts WHERE EXISTS (
                       SELECT 1 FROM letters WHERE id = letter AND player IS NULL)";
        self.run(sql, [])?;
        self.run("DELETE FROM proposals", [])?;
        // Any copy that is kept for a bounce may quote him.
        let sql = "DELETE FROM letter_bodies WHERE EXISTS (
                       SELECT 1 FROM letters WHERE id = letter AND status IN ('sent', 'bounced'))";
        self.run(sql, [])?;
        self.scrub_addresses(&spellings)
    }

    /// Bounces, alerts, rulings and other members' mail can name an address without being its owner's.
    fn scrub_addresses(&self, spellings: &[String]) -> Result<()> {
        let blot = |text: &[u8]| blotted(text, spellings);
        let columns = [
            ("words", "text"),
            ("messages", "text"),
            ("absences", "reason"),
            ("mail", "reading"),
            ("mail", "outcome"),
            ("letters", "problem"),
            ("letter_texts", "text"),
            ("tallies", "who"),
        ];
        self.rewrite(&columns, blot)?;
        self.rewrite_records(blot)?;
        self.rename_seasons(blot)?;
        for (id, raw) in self.changes("mail_bodies", "raw", blot)? {
            let (Some(mail), Some(old)) = (self.mail(id.into())?, self.mail_body(id.into())?)
            else {
                continue;
            };
            let is_anothers = match mail.status {
                MailStatus::Pending => continue,
                MailStatus::Handled => mail.handling.player.is_some(),
                MailStatus::Parked | MailStatus::Dropped => from_field(&old) == from_field(&raw),
            };
            if is_anothers {
                self.run("UPDATE mail_bodies SET raw = ? WHERE mail = ?", params![raw, id])?;
            } else {
                self.drop_mail_body(mail.id)?;
            }
        }
        Ok(())
    }

    /// Erases the kept text of the letters queued after this one. They are still sent.
    pub fn drop_letter_texts_after(&self, id: LetterId) -> Result<()> {
        self.run("DELETE FROM letter_texts WHERE letter > ?", [id]).map(drop)
    }

    /// The farewell to a forgotten player is the last place that has his address.
    pub fn forget_letter(&self, id: LetterId) -> Result<()> {
        self.ask_for_snapshot()?;
        self.run("DELETE FROM letter_texts WHERE letter = ?", [id])?;
        self.run("DELETE FROM letter_bodies WHERE letter = ?", [id])?;
        self.run("UPDATE letters SET recipient = '', problem = NULL WHERE id = ?", params![id])
            .map(drop)
    }
}
