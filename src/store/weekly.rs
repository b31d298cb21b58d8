//! What the secretary's weekly letter draws on, beside the games.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, json};
use crate::time::Time;

impl Store {
    /// The same alert is kept once.
    pub fn add_waiting_alert(&self, alert: &impl Serialize) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO waiting_alerts (alert) VALUES (?)";
        self.run(sql, [serde_json::to_string(alert)?])
    }

    pub fn take_waiting_alerts<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        let sql = "SELECT alert FROM waiting_alerts ORDER BY id";
        let alerts = self.all(sql, [], |row| json(row, 0))?;
        self.run("DELETE FROM waiting_alerts", []).map(|()| alerts)
    }

    /// The names of the members who have joined since then.
    pub fn joined_since(&self, since: Time) -> Result<Vec<String>> {
        let sql =
            "SELECT name FROM players WHERE standing = 'active' AND NOT is_guest AND joined_at > ?
                   ORDER BY folded_name";
        self.column(sql, [since])
    }

    /// The names of the members whom our letters do not reach.
    pub fn unreachable_members(&self) -> Result<Vec<String>> {
        let sql = "SELECT name FROM players JOIN addresses ON player = id
                   WHERE standing = 'active' AND is_main AND bounced_at IS NOT NULL ORDER BY folded_name";
        self.column(sql, [])
    }
}
