//! Erasing old mail. The game log is never touched.

use anyhow::Result;

use super::Store;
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
        self.run("DELETE FROM proposals WHERE asked_at < ?", [later(now, -8 * DAY)])?;
        self.run("DELETE FROM messages WHERE is_sent AND at < ?", [later(now, -8 * DAY)])?;
        self.run("DELETE FROM tallies WHERE at < ?", [later(now, -8 * DAY)])?;
        self.run("DELETE FROM requests WHERE asked_at < ?", [later(now, -90 * DAY)]).map(drop)
    }
}
