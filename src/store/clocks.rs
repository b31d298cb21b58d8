//! What is known of the machine's clock and the mail server's.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::GameId;
use crate::time::jumps::Jump;
use crate::time::{DAY, Seconds, Time, later};

/// The columns that say when something happened, so that none can be later than now.
const IN_THE_PAST: &[(&str, &[&str])] = &[
    ("addresses", &["bounced_at"]),
    ("back_offs", &["began_at"]),
    ("cases", &["opened_at", "closed_at", "reminded_at"]),
    ("letters", &["queued_at", "next_try_at", "refused_at", "needed_since"]),
    ("mail", &["arrived_at", "handled_at"]),
    ("marks", &["at"]),
    ("messages", &["at"]),
    ("players", &["joined_at"]),
    ("private_notes", &["at"]),
    ("proposals", &["asked_at"]),
    ("refusals", &["at"]),
    ("requests", &["arrived_at", "asked_at"]),
    ("seasons", &["closed_at"]),
    ("sending_pause", &["tried_at"]),
    ("tallies", &["at"]),
    ("withheld_mail", &["noticed_at", "tried_at"]),
];

impl Store {
    /// The latest first, and more than ever count.
    pub fn clock_jumps(&self) -> Result<Vec<Jump>> {
        let sql = "SELECT from_time, to_time FROM clock_jumps ORDER BY from_time DESC LIMIT 300";
        self.all(sql, [], from_row!(Jump { from, to }))
    }

    /// The latest leap that the clock has not come back from.
    pub fn last_clock_jump(&self) -> Result<Option<Jump>> {
        let sql = "SELECT from_time, to_time FROM clock_jumps WHERE NOT is_corrected ORDER BY from_time DESC";
        self.one(sql, [], from_row!(Jump { from, to }))
    }

    pub fn has_mail_since(&self, time: Time) -> Result<bool> {
        self.is_so("SELECT 1 FROM mail WHERE arrived_at > ? ORDER BY id DESC LIMIT 1", [time])
    }

    pub fn add_clock_jump(&self, Jump { from, to }: Jump) -> Result<()> {
        self.run("INSERT OR REPLACE INTO clock_jumps VALUES (?, ?, false)", [from, to])
    }

    /// Redates to `now` whatever a wrong clock dated later. The games' logs stay as they are.
    /// Letters are taken to have gone at `last_right`, so that they do not spend the allowance twice.
    pub fn redate_the_future(&self, now: Time, last_right: Time) -> Result<()> {
        let sql =
            "UPDATE letters SET queued_at = min(queued_at, ?1), sent_at = ?1 WHERE sent_at > ?2";
        self.run(sql, [last_right, now])?;
        self.run("DELETE FROM back_offs WHERE began_at > ?", [now])?;
        // The clock may have come back only part of the way, so the rest of its leap stays in doubt.
        self.run("DELETE FROM clock_jumps WHERE from_time >= ?", [now])?;
        let sql = "UPDATE clock_jumps SET to_time = ?1, is_corrected = true WHERE to_time > ?1";
        self.run(sql, [now])?;
        for (table, columns) in IN_THE_PAST {
            for column in *columns {
                self.run(&format!("UPDATE {table} SET {column} = ?1 WHERE {column} > ?1"), [now])?;
            }
        }
        let sql = "UPDATE absences SET starts_at = min(starts_at, ?1), ends_at = ?1
                   WHERE kind = 'outage' AND ends_at > ?1";
        self.run(sql, [now])?;
        self.run("UPDATE digests SET due_at = ? WHERE due_at > ?", [now, later(now, DAY)])?;
        self.set_mail_clock_lead(0)
    }

    /// The games in play, and those whose last event is dated after `now`.
    pub fn games_to_redate(&self, now: Time) -> Result<Vec<GameId>> {
        let sql = "SELECT games.id FROM games JOIN events ON game = games.id AND seq = event_count
                   WHERE at > ? OR (ended_at IS NULL AND status <> 'cancelled') ORDER BY games.id";
        self.column(sql, [now])
    }

    /// Below zero if the mail server's clock is behind ours.
    pub fn mail_clock_lead(&self) -> Result<Seconds> {
        Ok(self.value("SELECT mail_clock_lead FROM club", [])?.unwrap_or(0))
    }

    pub fn set_mail_clock_lead(&self, lead: Seconds) -> Result<()> {
        let sql = "UPDATE club SET mail_clock_lead = ?1 WHERE mail_clock_lead <> ?1";
        self.run(sql, params![lead])
    }
}
