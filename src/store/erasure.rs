//! Erasing a member who asks to be forgotten. The game log is never touched.

use std::time::Duration;

use anyhow::Result;
use rusqlite::{ToSql, params};

use super::open::PATIENCE;
use super::{Checkpoint, Mentions, Player, Store};
use crate::ids::{GameId, LetterId, MailId, PlayerId};
use crate::text::address::blotted;
use crate::text::person::PersonName;
use crate::time::Time;

const HIS_ADDRESSES: &str = "(SELECT address FROM addresses WHERE player = ?1)";
const HIS_GAMES: &str = "(SELECT game FROM seats WHERE player = ?1)";
/// Fewer letters and digits than this could stand in a letter by chance.
const SHORTEST_QUOTATION: usize = 10;

/// The lines of the From field, for a mail that could not be read.
fn from_field(raw: &str) -> String {
    let is_from = |line: &&str| line.get(..5).is_some_and(|it| it.eq_ignore_ascii_case("from:"));
    let mut lines = raw.lines().skip_while(|line| !is_from(line));
    lines.next().into_iter().chain(lines.take_while(|it| it.starts_with([' ', '\t']))).collect()
}

impl Store {
    /// Erases what he wrote, and the free text and mail of his games. Returns where others name him.
    pub fn forget(&self, player: &Player, now: Time) -> Result<Mentions> {
        // Letters have gone to any earlier address of his.
        let sql = "INSERT INTO addresses SELECT DISTINCT recipient, ?1, false, NULL FROM letters
                   WHERE player = ?1 AND recipient <> '' AND recipient NOT IN (SELECT address FROM addresses)";
        self.run(sql, [player.id])?;
        // A mailbox that he shares stays the other's, with the other's mail and letters.
        let sql = "DELETE FROM addresses WHERE player = ?1
                       AND address IN (SELECT address FROM addresses WHERE player <> ?1)";
        self.run(sql, [player.id])?;
        let (names, spellings) = (player.names(), self.address_spellings(player.id)?);
        // The statements below search for what `addresses` holds, and the last of them empties it.
        for spelling in &spellings {
            let sql = "INSERT INTO addresses SELECT ?1, ?2, false, NULL
                       WHERE ?1 NOT IN (SELECT address FROM addresses)";
            self.run(sql, params![spelling, player.id])?;
        }
        let has_address = |text: &str| blotted(text.as_bytes(), &spellings).is_some();
        self.erase_our_own_mentions(&names, has_address)?;
        let his_mail = format!("(player = ?1 OR sender IN {HIS_ADDRESSES})");
        self.erase_mail(&format!("{his_mail} OR game IN {HIS_GAMES}"), player.id)?;
        let his_letters = format!("(player = ?1 OR recipient IN {HIS_ADDRESSES})");
        // What went to the secretary and the arbiters may have passed his words on.
        let about_him =
            format!("{his_letters} OR game IN {HIS_GAMES} OR coalesce(player, game) IS NULL");
        // Once he has sat at a table, other players' ratings may rest on his.
        const NEVER_SAT: &str = "player = ?1 AND ?1 NOT IN (SELECT player FROM seats)";
        for sql in [
            format!("DELETE FROM starting_ratings WHERE {NEVER_SAT}"),
            format!("DELETE FROM ratings WHERE {NEVER_SAT}"),
            format!("UPDATE mail SET sender = NULL WHERE {his_mail}"),
            format!("DELETE FROM letter_texts WHERE letter IN (SELECT id FROM letters WHERE {about_him})"),
            format!("UPDATE letters SET subject = '' WHERE {about_him}"),
            format!(
                "UPDATE letters SET recipient = '', problem = NULL,
                     status = iif(status = 'sent', status, 'dropped') WHERE {his_letters}"
            ),
            format!(
                "UPDATE words SET text = '' WHERE player = ?1 OR id IN (
                     SELECT coalesce(event ->> '$.said.words', event ->> '$.ruled.reason') FROM events
                         WHERE typeof(event) = 'text' AND game IN {HIS_GAMES}
                     UNION SELECT words FROM private_notes WHERE game IN {HIS_GAMES}
                     UNION SELECT words FROM cases
                         WHERE game IN {HIS_GAMES} AND kind IN ('dispute', 'appeal'))"
            ),
            format!("DELETE FROM messages WHERE player = ?1 OR game IN {HIS_GAMES}"),
            format!("DELETE FROM proposals WHERE game IN {HIS_GAMES}"),
            // Another player's move that waits for his yes is not lost.
            format!(
                "DELETE FROM requests WHERE player = ?1 OR address IN {HIS_ADDRESSES}
                     OR game IN {HIS_GAMES} AND NOT is_open"
            ),
            "DELETE FROM familiar_lines WHERE player = ?1".into(),
            "DELETE FROM digests WHERE player = ?1".into(),
            "DELETE FROM watchers WHERE player = ?1".into(),
            "DELETE FROM notebook WHERE player = ?1".into(),
            "DELETE FROM absences WHERE player = ?1".into(),
            "DELETE FROM addresses WHERE player = ?1".into(),
        ] {
            self.run(&sql, [player.id])?;
        }
        self.erase_bodies_without_texts()?;
        // Any address in a tally that is no member's may be one that he wrote from.
        self.run("DELETE FROM tallies WHERE who GLOB '*@*' AND who NOT IN (SELECT address FROM addresses)", [])?;
        self.note_erasure(now)?;
        self.mentions(&names, has_address)
    }

    /// A letter that is still to be sent keeps its body until then, but hands no words on to a later one.
    fn erase_bodies_without_texts(&self) -> Result<()> {
        let sql = "UPDATE letter_bodies SET carry = NULL
                   WHERE carry IS NOT NULL AND letter NOT IN (SELECT letter FROM letter_texts)";
        self.run(sql, [])?;
        let sql = "DELETE FROM letter_bodies WHERE letter NOT IN (SELECT letter FROM letter_texts)
                       AND letter NOT IN (SELECT id FROM letters WHERE status = 'waiting')";
        self.run(sql, [])
    }

    /// Erases the letters that passed one of these texts on, however it was wrapped.
    pub(super) fn erase_quotations<'a>(
        &self,
        texts: impl Iterator<Item = &'a String>,
    ) -> Result<()> {
        let bare = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
        let texts =
            Vec::from_iter(texts.map(|it| bare(it)).filter(|it| it.len() >= SHORTEST_QUOTATION));
        let quotes = |_, letter: &str| {
            let letter = bare(letter);
            texts.iter().any(|text| letter.contains(text))
        };
        for (id, _) in self.rows_where("SELECT letter, text FROM letter_texts", quotes)? {
            self.run("DELETE FROM letter_texts WHERE letter = ?", [id])?;
        }
        self.erase_bodies_without_texts()
    }

    /// Our letters and questions are nobody's words, and nor is a bounce.
    fn erase_our_own_mentions(
        &self,
        names: &[PersonName],
        has_address: impl Fn(&str) -> bool,
    ) -> Result<()> {
        for (read, erase) in [
            ("SELECT letter, text FROM letter_texts", "DELETE FROM letter_texts WHERE letter = ?"),
            ("SELECT id, subject FROM letters", "UPDATE letters SET subject = '' WHERE id = ?"),
            (
                "SELECT id, problem FROM letters WHERE problem IS NOT NULL",
                "UPDATE letters SET problem = '' WHERE id = ?",
            ),
            (
                "SELECT id, wanted FROM requests WHERE game IS NULL",
                "DELETE FROM requests WHERE id = ?",
            ),
            ("SELECT id, alert FROM waiting_alerts", "DELETE FROM waiting_alerts WHERE id = ?"),
        ] {
            for (id, _) in self.rows_where(read, |_, it| {
                has_address(it) || names.iter().any(|name| name.stands_in(it))
            })? {
                self.run(erase, [id])?;
            }
        }
        let nobodys =
            "SELECT id, concat(raw, ' ', detail) FROM mail LEFT JOIN mail_bodies ON mail = id
                       WHERE status = 'handled' AND player IS NULL";
        let unread = "SELECT id, raw FROM mail JOIN mail_bodies ON mail = id
                      WHERE status IN ('parked', 'dropped')";
        let mut his = self.rows_where(nobodys, |_, raw| has_address(raw))?;
        his.extend(self.rows_where(unread, |_, raw| has_address(&from_field(raw)))?);
        his.into_iter().try_for_each(|(id, _)| self.erase_mail("id = ?1", id))
    }

    /// What is left says when the mail came, and whether it was done or refused.
    pub(super) fn erase_mail(&self, condition: &str, value: impl ToSql) -> Result<()> {
        let sql = format!("UPDATE mail SET reading = '', detail = '' WHERE {condition}");
        self.run(&sql, [&value])?;
        let sql = format!(
            "DELETE FROM mail_bodies WHERE mail IN (SELECT id FROM mail WHERE {condition})"
        );
        self.run(&sql, [&value])
    }

    /// All that he has had letters at or written from.
    pub fn every_address_of(&self, player: PlayerId) -> Result<Vec<String>> {
        let sql = "SELECT address FROM addresses WHERE player = ?1
                   UNION SELECT recipient FROM letters WHERE player = ?1 AND recipient <> ''
                   UNION SELECT sender FROM mail WHERE player = ?1 AND outcome = 'asked-to-confirm'
                       AND sender NOT IN (SELECT address FROM addresses)";
        self.column(sql, [player])
    }

    pub fn erase_mail_body(&self, id: MailId, now: Time) -> Result<()> {
        self.drop_mail_body(id).and_then(|()| self.note_erasure(now))
    }

    pub fn has_erased_letter(&self, ticket: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM letters WHERE message_id > ?1 || '.' AND message_id < ?1 || '/' AND subject = ''";
        self.is_so(sql, [ticket])
    }

    pub fn has_forgotten_player(&self, game: GameId) -> Result<bool> {
        let sql = "SELECT 1 FROM seats JOIN players ON id = player WHERE game = ? AND standing = 'forgotten'";
        self.is_so(sql, [game])
    }

    /// Marks the letters queued after this one, by erasing their kept text. They are still sent.
    pub fn drop_letter_texts_after(&self, id: LetterId) -> Result<()> {
        self.run("DELETE FROM letter_texts WHERE letter > ?", [id])
    }

    /// A letter that was waiting at an erasure is the last place that has its words, or a farewell its address.
    pub fn erase_letter_if_marked(&self, id: LetterId, now: Time) -> Result<()> {
        if self.is_so("SELECT 1 FROM letter_texts WHERE letter = ?", [id])? {
            return Ok(());
        }
        self.run("DELETE FROM letter_bodies WHERE letter = ?", [id])?;
        let sql = "UPDATE letters SET recipient = '', problem = NULL
                   WHERE id = ? AND player IN (SELECT id FROM players WHERE standing = 'forgotten')";
        self.run(sql, [id])?;
        self.note_erasure(now)
    }

    /// The copy in the mailbox and the write-ahead log still hold what has just been erased.
    pub(super) fn note_erasure(&self, now: Time) -> Result<()> {
        self.run("UPDATE copy_state SET erased_after = reached", [])?;
        self.set_checkpoint(Checkpoint::Erased, now)
    }

    /// After an erasure, writes the file afresh and empties the write-ahead log. `secure_delete` is not enough,
    /// since a page that splits keeps a copy of the rows that left it. A reader that is in the way, or a full disk,
    /// leaves this for the next call.
    pub fn flush_erased(&self) -> Result<()> {
        if !self.connection.is_autocommit() || self.checkpoint(Checkpoint::Erased)?.is_none() {
            return Ok(());
        }
        let empty_log = || anyhow::Ok(self.count("PRAGMA wal_checkpoint(TRUNCATE)", [])? == 0);
        let flush = || {
            if !empty_log()? {
                return Ok(());
            }
            self.connection.execute_batch("VACUUM")?;
            if empty_log()? { self.clear_checkpoint(Checkpoint::Erased) } else { Ok(()) }
        };
        let usual = PATIENCE.replace(Duration::from_millis(200));
        if let Err(error) = flush() {
            tracing::warn!(
                "the database cannot be written afresh yet, so its files keep traces: {error}"
            );
        }
        PATIENCE.set(usual);
        Ok(())
    }
}
