//! Members who leave, come back, go quiet, or turn out to have two records.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use crate::ids::PlayerId;
use crate::time::Time;

impl Store {
    pub fn note_left_suspended(&self, player: PlayerId) -> Result<()> {
        self.run("UPDATE players SET left_suspended = true WHERE id = ?", [player])
    }

    /// Whether he was suspended when he left. It is asked once, as he comes back.
    pub fn take_left_suspended(&self, player: PlayerId) -> Result<bool> {
        let sql = "UPDATE players SET left_suspended = false WHERE id = ? AND left_suspended";
        Ok(self.change(sql, [player])? > 0)
    }

    /// Whatever was written to him and has not gone never will.
    pub fn drop_letters_of(&self, player: PlayerId, why: &str) -> Result<()> {
        let sql = "UPDATE letters SET status = 'dropped', calls_turn = NULL, problem = ?
                   WHERE status IN ('waiting', 'failed') AND player = ?";
        self.run(sql, params![why, player])?;
        self.take_digest(player).map(drop)
    }

    /// The active members who have sent no mail since then, with the time of their last, if any, and of joining.
    pub fn quiet_members(&self, since: Time) -> Result<Vec<(PlayerId, Option<Time>, Time)>> {
        let sql = "SELECT id, last, joined_at FROM players LEFT JOIN (
                       SELECT player, max(arrived_at) AS last FROM mail
                       WHERE outcome NOT IN ('ignored', 'over-limit', 'bounce', 'delay-warning')
                       GROUP BY player) ON player = id
                   WHERE standing = 'active' AND coalesce(last, joined_at) < ?
                   ORDER BY folded_name";
        self.all(sql, [since], |row| row.try_into())
    }

    /// When a letter first asked him for a move since his last mail, if one has.
    pub fn first_unanswered_turn(&self, player: PlayerId) -> Result<Option<Time>> {
        let sql = "SELECT queued_at FROM letters WHERE player = ?1 AND calls_turn IS NOT NULL AND status = 'sent'
                       AND id > (SELECT coalesce(max(after_letter), 0) FROM mail WHERE player = ?1)
                   ORDER BY id LIMIT 1";
        self.value(sql, [player])
    }

    /// Gives `into` all that `from` has, and removes `from`. His games must have been seen to, and
    /// the ratings must be worked out again.
    pub fn merge_players(&self, from: PlayerId, into: PlayerId) -> Result<()> {
        let sql = "UPDATE players SET (turns_timed, turns_late, joined_at) = (
                       SELECT sum(turns_timed), sum(turns_late), min(joined_at) FROM players
                       WHERE id IN (?1, ?2))
                   WHERE id = ?2";
        self.run(sql, [from, into])?;
        let sql = "UPDATE addresses SET is_main = false
                   WHERE player = ?1 AND EXISTS (SELECT 1 FROM addresses WHERE player = ?2)";
        self.run(sql, [from, into])?;
        // These hold his id in their JSON.
        self.run("DELETE FROM requests WHERE player = ?", [from])?;
        self.run("DELETE FROM proposals", [])?;
        self.run("DELETE FROM consultations WHERE wanted ->> 'review' = ?", [from])?;
        // The schema says what points to a player, so that no later table is missed.
        let sql =
            "SELECT name, key.\"from\" FROM sqlite_schema, pragma_foreign_key_list(name) AS key
                   WHERE type = 'table' AND key.\"table\" = 'players'";
        let columns: Vec<(String, String)> = self.all(sql, [], |row| row.try_into())?;
        for (table, column) in columns {
            self.run(
                &format!("UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?"),
                [into, from],
            )?;
            self.run(&format!("DELETE FROM {table} WHERE {column} = ?"), [from])?;
        }
        self.run("DELETE FROM players WHERE id = ?", [from])
    }
}
