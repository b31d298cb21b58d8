//! What is kept for the secretary: members' messages, and what his weekly letter draws on beside the games.

use anyhow::Result;
use rusqlite::{Params, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, json};
use crate::ids::{GameId, PlayerId};
use crate::time::Time;

#[derive(Clone)]
pub struct MemberMessage {
    /// Whose ticket it had, or else whose address it came from.
    pub player: PlayerId,
    pub game: Option<GameId>,
    pub sender: String,
    pub has_ticket: bool,
    pub at: Time,
    pub text: String,
    /// It is about none of his games.
    pub is_general: bool,
}

impl Store {
    pub fn add_message(&self, message: &MemberMessage) -> Result<()> {
        let MemberMessage { player, game, sender, has_ticket, at, text, is_general } = message;
        let sql = "INSERT INTO messages (player, game, sender, has_ticket, at, text, is_general)
                   VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(sql, params![player, game, sender, has_ticket, at, text, is_general])
    }

    fn messages_where(&self, condition: &str, params: impl Params) -> Result<Vec<MemberMessage>> {
        let columns = "player, game, sender, has_ticket, at, text, is_general";
        let read =
            from_row!(MemberMessage { player, game, sender, has_ticket, at, text, is_general });
        self.all(
            &format!("SELECT {columns} FROM messages WHERE {condition} ORDER BY id"),
            params,
            read,
        )
    }

    /// Those in his name or from that address, whether sent on or not.
    pub fn messages_since(
        &self,
        player: PlayerId,
        sender: &str,
        since: Time,
    ) -> Result<Vec<MemberMessage>> {
        self.messages_where("(player = ? OR sender = ?) AND at > ?", params![player, sender, since])
    }

    pub fn withhold_messages(&self, player: PlayerId, since: Time) -> Result<()> {
        let sql = "UPDATE messages SET is_sent = true WHERE player = ? AND at >= ?";
        self.run(sql, params![player, since])
    }

    /// Whether one has waited since then.
    pub fn has_unsent_messages(&self, since: Time) -> Result<bool> {
        self.is_so("SELECT 1 FROM messages WHERE NOT is_sent AND at <= ? LIMIT 1", [since])
    }

    /// They are marked as sent.
    pub fn take_messages(&self) -> Result<Vec<MemberMessage>> {
        let unsent = self.messages_where("NOT is_sent", [])?;
        self.run("UPDATE messages SET is_sent = true WHERE NOT is_sent", []).map(|()| unsent)
    }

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
