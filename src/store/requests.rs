//! Things that wait for a yes, and the lines of a member's mail that no longer need one.

use anyhow::Result;
use rusqlite::{Params, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use super::players::SAME_LOCAL_PART;
use crate::ids::{GameId, PlayerId, RequestId};
use crate::text::address::{local_part, same_address};
use crate::time::Time;

/// For one member. The oldest make way, and then cost him one more question.
const MOST_FAMILIAR_LINES: u32 = 500;

#[derive(Clone, Debug)]
pub struct Request<Pending> {
    pub id: RequestId,
    /// None while the asker is not a member.
    pub player: Option<PlayerId>,
    /// Where the question went.
    pub address: String,
    pub game: Option<GameId>,
    /// When the mail that asked for it arrived.
    pub arrived: Time,
    pub asked: Time,
    pub is_open: bool,
    pub wanted: Pending,
}

impl<Pending> Request<Pending> {
    /// An open one that belongs to no member and no game.
    pub fn new(id: RequestId, address: String, asked: Time, wanted: Pending) -> Self {
        Self { id, player: None, address, game: None, arrived: asked, asked, is_open: true, wanted }
    }
}

impl Store {
    pub fn add_request(&self, request: &Request<impl Serialize>) -> Result<()> {
        let Request { id, player, address, game, arrived, asked, is_open, wanted } = request;
        let wanted = serde_json::to_string(wanted)?;
        let values = params![id, player, address, game, arrived, asked, is_open, wanted];
        self.run("INSERT OR REPLACE INTO requests VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)
    }

    fn requests_where<W: DeserializeOwned>(
        &self,
        condition: &str,
        params: impl Params,
    ) -> Result<Vec<Request<W>>> {
        let columns = "id, player, address, game, arrived_at, asked_at, is_open, wanted";
        self.all(
            &format!("SELECT {columns} FROM requests WHERE {condition} ORDER BY asked_at"),
            params,
            from_row!(Request { id, player, address, game, arrived, asked, is_open, wanted: json }),
        )
    }

    pub fn request<W: DeserializeOwned>(&self, id: RequestId) -> Result<Option<Request<W>>> {
        Ok(self.requests_where("id = ?", [id])?.pop())
    }

    pub fn open_requests_to<W: DeserializeOwned>(&self, address: &str) -> Result<Vec<Request<W>>> {
        let condition = format!("{SAME_LOCAL_PART} AND is_open");
        let mut requests = self.requests_where(&condition, [local_part(address)])?;
        requests.retain(|request| same_address(&request.address, address));
        Ok(requests)
    }

    pub fn requests_of_strangers<W: DeserializeOwned>(&self) -> Result<Vec<Request<W>>> {
        self.requests_where("player IS NULL", [])
    }

    pub fn close_requests_of(&self, player: PlayerId) -> Result<()> {
        self.run("UPDATE requests SET is_open = false WHERE player = ?", [player])
    }

    pub fn close_request(&self, id: RequestId) -> Result<()> {
        self.run("UPDATE requests SET is_open = false WHERE id = ?", [id])
    }

    pub fn familiar_lines(&self, player: PlayerId) -> Result<Vec<i64>> {
        self.column("SELECT digest FROM familiar_lines WHERE player = ?", [player])
    }

    pub fn add_familiar_lines(&self, player: PlayerId, digests: &[i64]) -> Result<()> {
        for digest in digests {
            let sql = "INSERT OR IGNORE INTO familiar_lines (player, digest) VALUES (?, ?)";
            self.run(sql, params![player, digest])?;
        }
        let sql = "DELETE FROM familiar_lines WHERE id IN (
                       SELECT id FROM familiar_lines WHERE player = ?
                       ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.run(sql, params![player, MOST_FAMILIAR_LINES])
    }
}
