//! Erasing old mail, and the data of a member who asks to be forgotten. The game log is never touched.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::LetterId;
use crate::ids::PlayerId;
use crate::time::{DAY, Seconds, Time, later};

/// How long the bytes of a sent letter are kept.
const KEPT_FOR_A_BOUNCE: Seconds = DAY;

impl Store {
    /// Drops the bodies of mail and letters from before `before`, unless a case was ever opened on their game.
    pub fn prune(&self, before: Time, now: Time) -> Result<()> {
        self.run(
            "DELETE FROM mail_bodies WHERE EXISTS (
                 SELECT 1 FROM mail WHERE id = mail_bodies.mail AND status IN ('handled', \
             'dropped') AND arrived_at < ?
                    AND (game IS NULL OR game NOT IN (SELECT game FROM cases)))",
            [before],
        )?;
        for table in ["letter_texts", "letter_bodies"] {
            let sql = format!(
                "DELETE FROM {table} WHERE EXISTS (
                     SELECT 1 FROM letters WHERE id = letter AND status NOT IN ('waiting', \
                 'failed') AND queued_at < ?)"
            );
            self.run(&sql, [before])?;
        }
        let sql = "DELETE FROM letter_bodies WHERE EXISTS (
                       SELECT 1 FROM letters WHERE id = letter AND status = 'sent' AND sent_at < ?)";
        self.run(sql, [later(now, -KEPT_FOR_A_BOUNCE)])?;
        self.run("DELETE FROM tallies WHERE at < ?", [later(now, -8 * DAY)])?;
        self.run("DELETE FROM requests WHERE asked_at < ?", [later(now, -90 * DAY)]).map(drop)
    }

    /// Erases a player's addresses, mail, letters and words.
    pub fn forget(&self, player: PlayerId) -> Result<()> {
        // The statements below search for what `addresses` holds, and the last of them empties it.
        for spelling in self.address_spellings(player)? {
            let sql = "INSERT OR IGNORE INTO addresses VALUES (?, ?, false, NULL)";
            self.run(sql, params![spelling, player])?;
        }
        const HIS: &str = "(SELECT address FROM addresses WHERE player = ?1)";
        let his_mail = format!("player = ?1 OR sender IN {HIS}");
        let his_letters = format!("player = ?1 OR recipient IN {HIS}");
        // Bounces, alerts and the secretary's post name an address without being its owner's.
        let names_him = |column: &str| {
            format!(
                "EXISTS (SELECT 1 FROM addresses WHERE player = ?1 AND instr(lower(CAST({column} \
                 AS TEXT)), address))"
            )
        };
        for sql in [
            format!(
                "DELETE FROM mail_bodies WHERE mail IN (SELECT id FROM mail WHERE {his_mail})
                    OR ({} AND mail NOT IN (SELECT id FROM mail WHERE status = 'pending'))",
                names_him("raw")
            ),
            format!(
                "UPDATE mail SET sender = NULL, reading = '', outcome = '' WHERE {his_mail} OR {}",
                names_him("outcome")
            ),
            format!(
                "DELETE FROM letter_bodies WHERE letter IN (SELECT id FROM letters WHERE \
                 {his_letters})"
            ),
            format!(
                "DELETE FROM letter_texts WHERE letter IN (SELECT id FROM letters WHERE \
                 {his_letters}) OR {}",
                names_him("text")
            ),
            format!(
                "UPDATE letters SET recipient = '', problem = NULL, status = iif(status = 'sent', \
                 status, 'dropped')
                 WHERE {his_letters}"
            ),
            // Letters to his tables passed his words on.
            "DELETE FROM letter_texts WHERE letter IN (SELECT id FROM letters WHERE game IN \
             (SELECT game FROM seats WHERE player = ?1))"
                .into(),
            format!("DELETE FROM requests WHERE player = ?1 OR address IN {HIS}"),
            format!("DELETE FROM tallies WHERE {}", names_him("who")),
            "UPDATE words SET text = '' WHERE player = ?1".into(),
            "DELETE FROM digests WHERE player = ?1".into(),
            "DELETE FROM absences WHERE player = ?1".into(),
            "DELETE FROM addresses WHERE player = ?1".into(),
        ] {
            self.run(&sql, [player])?;
        }
        // Any copy that is kept for a bounce may quote him.
        let sql = "DELETE FROM letter_bodies WHERE EXISTS (
                       SELECT 1 FROM letters WHERE id = letter AND status IN ('sent', 'bounced'))";
        self.run(sql, []).map(drop)
    }

    /// Erases the kept text of the letters queued after this one. They are still sent.
    pub fn drop_letter_texts_after(&self, id: LetterId) -> Result<()> {
        self.run("DELETE FROM letter_texts WHERE letter > ?", [id]).map(drop)
    }

    /// The farewell to a forgotten player is the last place that has his address.
    pub fn forget_letter(&self, id: LetterId) -> Result<()> {
        self.run("DELETE FROM letter_texts WHERE letter = ?", [id])?;
        self.run("DELETE FROM letter_bodies WHERE letter = ?", [id])?;
        self.run("UPDATE letters SET recipient = '', problem = NULL WHERE id = ?", params![id])
            .map(drop)
    }
}
