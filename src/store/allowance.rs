//! What has been spent of the sending allowance, and the letters that wait for it.

use anyhow::Result;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::{Store, variant};
use crate::ids::{GameId, LetterId, PlayerId};
use crate::time::Time;

/// What a letter is for. When the allowance is short, letters go in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// A turn's first letter, a reminder, or a request to confirm a move.
    Turn,
    /// To ourselves, to learn that mail gets through.
    Probe,
    /// To the operator or an arbiter.
    Official,
    /// Tells the operator that an address has refused a letter.
    Complaint,
    /// Answers a member's mail, or asks someone to confirm.
    Answer,
    /// Asks nothing.
    News,
    Stranger,
}

/// How a letter counts against the allowance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Charge {
    pub purpose: Purpose,
    /// The member whose share it spends, if anyone's.
    pub member: Option<PlayerId>,
}

/// Reads the columns `purpose` and `charged_to`, the first of which is at `at`.
pub(super) fn charge(row: &Row, at: usize) -> rusqlite::Result<Charge> {
    Ok(Charge { purpose: variant(row, at)?, member: row.get(at + 1)? })
}

/// A waiting letter whose place a later board has taken.
pub struct Overtaken {
    id: LetterId,
    pub charge: Charge,
    pub times_put_back: u32,
    pub needed_since: Option<Time>,
    pub carry: String,
}

impl Store {
    /// One for each letter sent since then.
    pub fn charges_since(&self, since: Time) -> Result<Vec<Charge>> {
        self.all("SELECT purpose, charged_to FROM letters WHERE sent_at >= ?", [since], |row| {
            charge(row, 0)
        })
    }

    /// The count stops at `most`.
    pub fn count_games_in_play(&self, most: u32) -> Result<u32> {
        let sql = "SELECT count(*) FROM (SELECT 1 FROM games INDEXED BY games_in_play
                   WHERE ended_at IS NULL AND status <> 'cancelled' LIMIT ?)";
        self.count(sql, [most])
    }

    pub fn hold_letter(&self, id: LetterId) -> Result<()> {
        self.run("UPDATE letters SET is_held = true WHERE id = ?", [id])
    }

    pub fn held_charges(&self) -> Result<Vec<Charge>> {
        let sql = "SELECT purpose, charged_to FROM letters INDEXED BY letters_waiting WHERE status = 'waiting' AND is_held";
        self.all(sql, [], |row| charge(row, 0))
    }

    /// Drops the boards of this game that are held for this address, and returns them, the oldest first.
    pub fn overtake(
        &self,
        player: PlayerId,
        recipient: &str,
        game: GameId,
    ) -> Result<Vec<Overtaken>> {
        let sql = "SELECT id, times_put_back, carry, needed_since, purpose, charged_to
                   FROM letters INDEXED BY letters_put_off JOIN letter_bodies ON letter = id
                   WHERE status = 'waiting' AND recipient = ? AND game = ? AND player = ?
                       AND is_held AND carry IS NOT NULL
                   ORDER BY id";
        let read = from_row!(Overtaken { id, times_put_back, carry, needed_since, charge: charge });
        let held = self.all(sql, params![recipient, game, player], read)?;
        for &Overtaken { id, .. } in &held {
            // It no longer calls a turn, so that a time-out is not taken to follow from its loss.
            self.run("UPDATE letters SET calls_turn = NULL, problem = 'a later letter took its place' WHERE id = ?", [id])?;
            self.drop_letter(id)?;
        }
        Ok(held)
    }
}
